"""Puts a workbook cell's text into a grid, with what is bold, italic or struck through."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from cardforge.load.formats.grid import CellWriter, Grid, StyledText

# XLSX spells a character that XML cannot hold as _x000D_, and two of them make one beyond U+FFFF.
_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
# In other formats, these are left over from a conversion.
_CONTROL_ESCAPES = re.compile(r"(?:_x00[01][0-9A-Fa-f]_)+")


def unescaped(text: str, only_controls: bool = False) -> str:
    """The text with each escape such as _x000D_ replaced by its character."""
    if "_x" not in text:
        return text
    escapes = _CONTROL_ESCAPES if only_controls else _ESCAPES
    return escapes.sub(lambda match: _characters(match[0]), text)


def _characters(escapes: str) -> str:
    units = bytes.fromhex(escapes.replace("_x", "").replace("_", ""))
    return units.decode("utf-16-be", "replace").replace("\0", "")


def put_styled(writer: CellWriter, grid: Grid, row: int, column: int, pieces: Sequence[StyledText]) -> None:
    visible = [piece for piece in pieces if piece.text.strip()]
    if visible and all(piece.is_struck for piece in visible):
        grid.wholly_struck.append((row, column))
    elif any(piece.is_struck for piece in visible):
        grid.partly_struck.append((row, column))
        pieces = _without_struck(pieces)
    writer.put(grid, row, column, _normal("".join(piece.text for piece in pieces)))
    if any((piece.is_bold or piece.is_italic) and piece.text.strip() for piece in pieces):
        grid.emphasis[row, column] = [piece._replace(text=_normal(piece.text)) for piece in pieces]


def _without_struck(pieces: Sequence[StyledText]) -> list[StyledText]:
    """The pieces that are not struck through, with the gaps closed up."""
    kept: list[StyledText] = []
    follows_gap = False
    for piece in pieces:
        if piece.is_struck:
            follows_gap = True
            continue
        text = piece.text
        if follows_gap and kept and kept[-1].text.endswith((" ", "\n")):
            text = text.removeprefix(kept[-1].text[-1])
            if text.startswith((".", ",")):
                kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip(" "))
        kept.append(piece._replace(text=text))
        follows_gap = False
    return kept


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
