"""The choices for printing, read from what a person types."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from cardforge.export.choice import WordChoice
from cardforge.model.finding import UsageError, suggest
from cardforge.model.units import BLEED, MM_PER_UNIT, Size

# Millimetres, or text with a unit.
Length = float | str

PAPER_SIZES = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
# What most home printers leave blank.
MARGIN = 5
_SMALLEST_PAPER = 100
_LARGEST_PAPER = 1500
_MOST_MARGIN = 100
_MOST_GAP = 50
_MOST_OFFSET = 15
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))\s*(mm|cm|in|pt)?")
_PAPER = re.compile(r"(\d+(?:\.\d+)?)\s*(mm|cm|in)?\s*[x×]\s*(\d+(?:\.\d+)?)\s*(mm|cm|in)")


class SheetLayout(WordChoice):
    """Where the backs go: nowhere, behind the fronts, or beside them."""

    SHEET = "sheet"
    DUPLEX = "duplex"
    FOLD = "fold"


class FlipEdge(WordChoice):
    """The edge on which a printer turns the paper over."""

    LONG = "long"
    SHORT = "short"

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return super()._missing_(str(value).lower().removesuffix("-edge"))


class PageOrder(WordChoice):
    """How pages of backs are mixed with pages of fronts."""

    PAIRED = "paired"
    FRONTS_FIRST = "fronts-first"
    BACKS_REVERSED = "backs-reversed"


class CutMarks(WordChoice):
    """How cuts are marked."""

    TICKS = "ticks"
    LINES = "lines"
    NONE = "none"


class Vendor(WordChoice):
    """A print shop."""

    TGC = "tgc"
    MPC = "mpc"
    DTC = "dtc"


class Paper(NamedTuple):
    """A paper size. It is always upright: it is the cards that are turned."""

    name: str
    size: Size


def read_paper(text: str) -> Paper:
    name = str(text).strip().lower()
    if name in PAPER_SIZES:
        return Paper(name.capitalize(), PAPER_SIZES[name])
    match = _PAPER.fullmatch(name)
    if not match:
        choices = f"choose from {', '.join(PAPER_SIZES)}, or write a size such as 330x480mm or 13x19in"
        raise UsageError(f"'{text}' is not a paper size; {suggest(name, PAPER_SIZES, choices)}")
    width, width_unit, height, unit = match.groups()
    sides = float(width) * MM_PER_UNIT[width_unit or unit], float(height) * MM_PER_UNIT[unit]
    size = Size(*sorted(round(side, 4) for side in sides))
    if size.width < _SMALLEST_PAPER or size.height > _LARGEST_PAPER:
        raise UsageError(f"the paper's sides must be {_SMALLEST_PAPER} to {_LARGEST_PAPER} mm, not {size}")
    return Paper(str(size), size)


def read_length(value: Length, what: str, least: float, most: float) -> float:
    """The length in millimetres. `what` names it in the UsageError for one that is out of range."""
    if isinstance(value, str):
        match = _LENGTH.fullmatch(value.strip().lower())
        if not match:
            raise UsageError(f"'{value}' is not a length for the {what}; write 3, 3mm or 0.125in")
        value = float(match[1]) * MM_PER_UNIT[match[2] or "mm"]
    if not least <= value <= most:
        raise UsageError(f"the {what} must be {least:g} to {most:g} mm, not {value:g}")
    return value


def read_bleed(value: Length) -> float:
    return read_length(value, "bleed", 0, BLEED)


def read_offset(value: str | Sequence[Length]) -> tuple[float, float]:
    parts = value.split(",") if isinstance(value, str) else value
    if not isinstance(parts, Sequence) or len(parts) != 2:
        raise UsageError(f"'{value}' is not an offset; write millimetres right and down, such as 1.5,-0.5")
    right, down = (read_length(part, "offset", -_MOST_OFFSET, _MOST_OFFSET) for part in parts)
    return right, down


@dataclass(frozen=True)
class SheetSetup:
    """Everything that decides where cards lie on sheets."""

    paper: Paper
    layout: SheetLayout
    flip: FlipEdge
    order: PageOrder
    margin: float
    # None leaves it to the grid: touching cards get bleed round the outside of their block.
    bleed: float | None
    gap: float
    offset: tuple[float, float]
    marks: CutMarks


def read_sheet_setup(
    paper: str,
    layout: str,
    flip: str = "long",
    order: str = "paired",
    margin: Length = MARGIN,
    bleed: Length | None = None,
    gap: Length = 0,
    offset: str | Sequence[Length] = (0, 0),
    marks: str = "ticks",
) -> SheetSetup:
    return SheetSetup(
        read_paper(paper),
        SheetLayout(layout),
        FlipEdge(flip),
        PageOrder(order),
        read_length(margin, "margin", 0, _MOST_MARGIN),
        None if bleed is None else read_bleed(bleed),
        read_length(gap, "gap", 0, _MOST_GAP),
        read_offset(offset),
        CutMarks(marks),
    )
