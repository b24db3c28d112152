"""What an ODS file's named styles say of fonts, sizes and hidden sheets."""

from __future__ import annotations

import re

from cardforge.load.formats.grid import StyledText
from cardforge.load.formats.workbooks.xml_parts import Attributes

_LENGTH = re.compile(r"(-?\d{1,6}(?:\.\d+)?)(cm|mm|in|pt|pc|px)")
_POINTS_PER_UNIT = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_MOST_PARENTS = 10


def points(length: str | None) -> float:
    """A length such as `2.5cm`; 0 for anything else."""
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _POINTS_PER_UNIT[match[2]] if match else 0


class OdsStyles:
    """The named styles of an ODS file."""

    def __init__(self) -> None:
        self._properties: dict[str, Attributes] = {}
        self._current: Attributes = {}

    def start(self, tag: str, keys: Attributes) -> None:
        """Takes in an element, if it is a style or a part of one."""
        if tag.endswith("style"):
            self._current = dict(keys)
            if tag == "style":
                self._properties[keys.get("style:name", "")] = self._current
        elif tag.endswith("-properties"):
            self._current.update(keys)

    def get(self, style: str, key: str) -> str | None:
        """The style's own value, or the one that it inherits."""
        for _ in range(_MOST_PARENTS):
            properties = self._properties.get(style)
            if properties is None:
                return None
            if key in properties:
                return properties[key]
            style = properties.get("style:parent-style-name", "")
        return None

    def font(self, style: str, around: StyledText) -> StyledText:
        """The font `around`, with the changes that the style makes."""
        if not style:
            return around
        weight = self.get(style, "fo:font-weight")
        slant = self.get(style, "fo:font-style")
        # A style may give either of these alone.
        line = self.get(style, "style:text-line-through-style") or self.get(style, "style:text-line-through-type")
        return StyledText(
            "",
            around.is_bold if weight is None else weight in _BOLD_WEIGHTS,
            around.is_italic if slant is None else slant != "normal",
            around.is_struck if line is None else line != "none",
        )
