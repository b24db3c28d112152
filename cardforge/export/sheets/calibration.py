"""A two-sided sheet from which to read how far a printer shifts its second side."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.draw.pdf import PdfInfo, draw_pdf
from cardforge.export.page_marks import line
from cardforge.export.print_options import FlipEdge, Paper
from cardforge.layout.colors import BLACK
from cardforge.layout.face import Face, Group, Mark, Stroke
from cardforge.layout.geometry import Point, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper
from cardforge.model.finding import UsageError
from cardforge.model.units import Size

_SMALLEST_PAPER = Size(140, 200)
# In millimetres: from the paper's edge to a corner's cross, a cross's arm, and a ruler.
_INSET = 20
_ARM = 14
_RULER = 100
# A scale runs this far either side of zero, and lies this far from its target's centre, where an arm crosses it.
_RANGE = 5
_ASIDE = 7.5
_TOP_FROM_CENTRE = 24
# The crosses must show through paper.
_BOLD = Stroke(BLACK, 0.3)
_FINE = Stroke(BLACK, 0.1)

_FRONT_WORDS = (
    "Print both pages on one sheet of {paper} at 100% (actual size), two-sided, flipping on the {flip} edge. "
    "Use the tray and the paper that you will use for cards.\n"
    "Each ruler must measure 100 mm. If one does not, turn off “fit to page”. Then turn the sheet over."
)
_BACK_WORDS = (
    "1. Hold the sheet to a light, with this side towards you and these words upright.\n"
    "2. The two words TOP must cover each other. If they do not, use --flip {other}.\n"
    "3. At the centre, read where the front's cross cuts the x scale and the y scale.\n"
    "4. This sheet was made with --offset {offset}. Add your readings to those two numbers, "
    "and give the result to cardforge print as --offset X,Y."
)
_CORNER_WORDS = (
    "The corners should read the same as the centre. If they do not, the paper is skewed or scaled and no offset "
    "helps: print with --bleed 2, or with --layout fold."
)


def calibration_pdf(paper: Paper, flip: FlipEdge, offset: Point, shaper: Shaper) -> bytes:
    size = paper.size
    if size.width < _SMALLEST_PAPER.width or size.height < _SMALLEST_PAPER.height:
        raise UsageError(f"the calibration sheet needs paper of at least {_SMALLEST_PAPER}")
    front = Face(size, tuple(_front(paper, flip, shaper)))
    back = Face(size, tuple(_back(size, flip, offset, shaper)))
    about = PdfInfo("Printer calibration", "", is_duplex=True, flips_short=flip is FlipEdge.SHORT)
    return draw_pdf([front, back], about)


def _targets(size: Size) -> list[Point]:
    """The centres of the crosses. They are symmetrical, so each has another behind it however the sheet flips."""
    page = Rect(0, 0, *size)
    return [page.centre, *page.grown(-_INSET).corners]


def _front(paper: Paper, flip: FlipEdge, shaper: Shaper) -> Iterator[Mark]:
    width, height = paper.size
    for x, y in _targets(paper.size):
        yield from (line((x - _ARM, y), (x + _ARM, y), _BOLD), line((x, y - _ARM), (x, y + _ARM), _BOLD))
    yield from _word(shaper, "TOP", (width / 2, height / 2 - _TOP_FROM_CENTRE), 22, 800)
    yield from _word(shaper, "Calibration: front", (width / 2, _INSET), 15, 800)
    words = _FRONT_WORDS.format(paper=paper.name, flip=flip)
    yield from label(shaper, words, _words_box(paper.size), 10, TextLook(BLACK, "left", "top"))
    yield from _ruler(shaper, (width / 2, height - 38))
    beside = 12, height / 2
    yield Group(tuple(_ruler(shaper, beside)), rotation=270, pivot=beside)


def _back(size: Size, flip: FlipEdge, offset: Point, shaper: Shaper) -> Iterator[Mark]:
    for x, y in _targets(size):
        yield from _scales(shaper, x + offset[0], y + offset[1])
    is_long = flip is FlipEdge.LONG
    # Flipped on its short edge, the sheet has its top at the foot of this page.
    from_centre = -_TOP_FROM_CENTRE if is_long else _TOP_FROM_CENTRE
    top = size.width / 2 + offset[0], size.height / 2 + offset[1] + from_centre
    yield Group(tuple(_word(shaper, "TOP", top, 22, 800)), rotation=0 if is_long else 180, pivot=top)
    yield from _word(shaper, "Calibration: back", (size.width / 2, size.height - _INSET), 15, 800)
    words = _BACK_WORDS.format(other=FlipEdge.SHORT if is_long else FlipEdge.LONG, offset="{:g},{:g}".format(*offset))
    box = _words_box(size)
    # In the half where the front has no words to show through.
    box = box._replace(y=size.height - box.bottom) if is_long else box
    yield from label(shaper, f"{words}\n{_CORNER_WORDS}", box, 10, TextLook(BLACK, "left", "top"))


def _words_box(size: Size) -> Rect:
    width, top = min(140, size.width - 2 * _INSET), _INSET + _ARM + 10
    return Rect((size.width - width) / 2, top, width, size.height / 2 - _TOP_FROM_CENTRE - 6 - top)


def _scales(shaper: Shaper, x: float, y: float) -> Iterator[Mark]:
    """An x scale below a target and a y scale beside it, in half millimetres."""
    below, beside = y + _ASIDE, x + _ASIDE
    for half in range(-2 * _RANGE, 2 * _RANGE + 1):
        at, length = half / 2, _tick_length(half, medium_every=2, long_every=4)
        yield line((x + at, below), (x + at, below + length), _FINE)
        yield line((beside, y + at), (beside + length, y + at), _FINE)
        if half % 4 == 0:
            number = f"{half // 2}".replace("-", "−")
            yield from _word(shaper, number, (x + at, below + 4.2), 4.5)
            yield from _word(shaper, number, (beside + 4.4, y + at), 4.5)
    yield from _word(shaper, "x", (x - _RANGE - 2, below + 1), 8, 700)
    yield from _word(shaper, "y", (beside + 1, y - _RANGE - 2.5), 8, 700)


def _ruler(shaper: Shaper, centre: Point) -> Iterator[Mark]:
    left, y = centre[0] - _RULER / 2, centre[1]
    yield line((left, y), (left + _RULER, y), _FINE)
    for mm in range(_RULER + 1):
        yield line((left + mm, y), (left + mm, y - _tick_length(mm, medium_every=5, long_every=10)), _FINE)
        if mm % 10 == 0:
            yield from _word(shaper, str(mm), (left + mm, y + 2), 6)


def _tick_length(step: int, medium_every: int, long_every: int) -> float:
    if step % long_every == 0:
        return 3
    return 2 if step % medium_every == 0 else 1.2


def _word(shaper: Shaper, text: str, centre: Point, points: float, weight: int = 400) -> list[Mark]:
    return label(shaper, text, Rect(centre[0] - 32, centre[1] - 6, 64, 12), points, TextLook(BLACK), weight)
