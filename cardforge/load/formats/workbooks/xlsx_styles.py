"""The number format and the font of each of an XLSX file's cell styles."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardforge.load.formats.grid import StyledText
from cardforge.load.formats.workbooks.number_formats import BUILT_IN
from cardforge.load.formats.workbooks.xml_parts import Attributes, Element, XmlParts, whole_number

PLAIN = StyledText("")
_FONT_SWITCHES = {"b": "is_bold", "i": "is_italic", "strike": "is_struck"}


class CellStyle(NamedTuple):
    """What a cell's style changes about the text that it shows."""

    number_format: str = ""
    # With no text.
    font: StyledText = PLAIN


def read_styles(parts: XmlParts) -> dict[int, CellStyle]:
    """The styles, by the number that cells know them by."""
    styles = parts.tree("xl/styles.xml")
    formats = dict(BUILT_IN)
    for entry in styles.first("numFmts").children:
        formats[whole_number(entry.keys.get("numFmtId"), -1)] = entry.keys.get("formatCode", "")
    fonts = dict(enumerate(map(_font, styles.first("fonts").children)))
    return {
        number: CellStyle(
            formats.get(whole_number(style.keys.get("numFmtId")), ""),
            fonts.get(whole_number(style.keys.get("fontId")), PLAIN),
        )
        for number, style in enumerate(styles.first("cellXfs").children)
    }


def _font(element: Element) -> StyledText:
    font = PLAIN
    for child in element.children:
        font = with_switch(font, child.tag, child.keys)
    return font


def with_switch(font: StyledText, tag: str, keys: Attributes) -> StyledText:
    """The font after an element such as `<b/>` or `<strike val="0"/>`. Other elements leave it as it is."""
    if tag not in _FONT_SWITCHES:
        return font
    switches: dict[str, Any] = font._asdict() | {_FONT_SWITCHES[tag]: keys.get("val") not in ("0", "false")}
    return StyledText(**switches)
