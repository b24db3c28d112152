"""Turns each passage of a rulebook into strips. Lengths in the tables here are in ems of the body text."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from cardforge.layout.face import Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.rulebook.style import BOLD, GREY, HEAVY, INK, BookStyle, Strip, TextLine, line_across, panel
from cardforge.layout.rulebook.tables import table_strips
from cardforge.model.finding import Problem
from cardforge.model.markup import escape_always
from cardforge.model.rulebook import Passage, PassageKind
from cardforge.model.units import INCH, Size

# By the heading's level; deeper ones are like the last.
_HEADING_SIZES = (1.9, 1.3, 1.05, 1)
_SPACE_ABOVE_HEADINGS = (1.6, 1.1, 0.8, 0.7)
_SPACE_ABOVE_TEXT = 0.45
_SPACE_ABOVE_ITEM = 0.22
_SPACE_ROUND_BLOCKS = 0.8
_BLOCKS = (PassageKind.CODE, PassageKind.TABLE, PassageKind.PICTURE, PassageKind.DIVIDER)
_LIST_INDENT = 1.4
_WIDE_LIST_INDENT = 1.9
_QUOTE_INDENT = 1.0
_QUOTE_BAR = 0.22
_SMALL_PRINT = 0.88
_CODE_PADDING = 0.5
_EMPTY_FRAME_HEIGHT = 4
# Shares of a column.
_MOST_INDENT = 0.5
_TALLEST_PICTURE = 0.6
# A picture is not enlarged beyond this, and an SVG's own units are CSS pixels.
_LEAST_DPI = 150
_SVG_DPI = 96


class StripMaker:
    """Makes the strips for columns of one size, with body text `em` millimetres high."""

    def __init__(self, style: BookStyle, column: Size, em: float) -> None:
        self._style, self._column, self._em = style, column, em

    def strips(self, passages: Sequence[Passage]) -> list[Strip]:
        has_long_numbers = any(len(passage.marker) > 2 for passage in passages)
        step = self._em * (_WIDE_LIST_INDENT if has_long_numbers else _LIST_INDENT)
        strips = []
        for previous, passage in zip([None, *passages], passages, strict=False):
            quote_indent = _QUOTE_INDENT * self._em if passage.is_quoted else 0
            indent = min(quote_indent + passage.depth * step, self._column.width * _MOST_INDENT)
            own = self._own_strips(passage, self._column.width - indent)
            own[0] = own[0]._replace(space_above=self._space_between(previous, passage))
            if passage.marker:
                own[0] = own[0]._replace(draw=partial(self._with_marker, own[0], passage.marker, step))
            strips += [self._indented(strip, indent, passage.is_quoted) for strip in own]
        return strips

    def _space_between(self, previous: Passage | None, passage: Passage) -> float:
        if passage.kind is PassageKind.HEADING:
            return self._em * _by_level(_SPACE_ABOVE_HEADINGS, passage)
        if previous and (
            passage.kind in _BLOCKS or previous.kind in _BLOCKS or passage.is_quoted != previous.is_quoted
        ):
            return self._em * _SPACE_ROUND_BLOCKS
        return self._em * (_SPACE_ABOVE_ITEM if passage.marker else _SPACE_ABOVE_TEXT)

    def _own_strips(self, passage: Passage, width: float) -> list[Strip]:
        match passage.kind:
            case PassageKind.HEADING:
                return self._heading(passage, width)
            case PassageKind.CODE:
                return self._code(passage, width)
            case PassageKind.TABLE:
                return table_strips(passage, self._style, width, self._em)
            case PassageKind.PICTURE:
                return self._picture(passage, width)
            case PassageKind.DIVIDER:
                return [Strip(self._em / 2, lambda box: [line_across(box, box.centre[1], GREY._replace(alpha=0.5))])]
        return self._paragraph(passage, width)

    def _paragraph(self, passage: Passage, width: float) -> list[Strip]:
        style = self._style
        lines = style.wrapped(style.shaped(passage.text or "&nbsp;"), self._em, width)
        strips = [Strip(line.height, partial(line.marks, color=INK, align=style.start)) for line in lines]
        # Neither its first line nor its last is left alone in a column.
        if len(strips) > 1:
            strips[0] = strips[0]._replace(keeps_with_next=True)
            strips[-2] = strips[-2]._replace(keeps_with_next=True)
        return strips

    def _heading(self, passage: Passage, width: float) -> list[Strip]:
        style = self._style
        lines = style.wrapped(style.shaped(passage.text, HEAVY), self._em * _by_level(_HEADING_SIZES, passage), width)

        def draw(line: TextLine, box: Rect) -> list[Mark]:
            marks = line.marks(box, style.accent if passage.level < len(_HEADING_SIZES) else INK, style.start)
            if passage.level == 2 and line is lines[-1]:
                marks.append(line_across(box, box.bottom, style.accent._replace(alpha=0.4)))
            return marks

        return [Strip(line.height, partial(draw, line), keeps_with_next=True) for line in lines]

    def _code(self, passage: Passage, width: float) -> list[Strip]:
        style, padding = self._style, self._em * _CODE_PADDING
        lines = style.wrapped(style.shaped(passage.text), self._em * _SMALL_PRINT, width - 2 * padding)

        def draw(line: TextLine, box: Rect) -> list[Mark]:
            inner = box._replace(x=box.x + padding, width=box.width - 2 * padding)
            return [panel(box, style.tint), *line.marks(inner, INK, "left")]

        edge = Strip(padding, lambda box: [panel(box, style.tint)])
        return [edge._replace(keeps_with_next=True), *(Strip(line.height, partial(draw, line)) for line in lines), edge]

    def _picture(self, passage: Passage, width: float) -> list[Strip]:
        assert passage.picture
        style = self._style
        caption = self._small_print(passage.text, width) if passage.text else []
        try:
            image = style.image(passage.picture)
        except Problem:
            # `rulebook_findings` reports it.
            return [self._empty_frame(passage.picture.description or passage.picture.path, width), *caption]
        own_width = image.width / (_SVG_DPI if image.is_svg else _LEAST_DPI) * INCH
        shown = min(width, own_width, self._column.height * _TALLEST_PICTURE * image.aspect)

        def draw(box: Rect) -> list[Mark]:
            return [Picture(image.inked(INK), box._replace(x=box.centre[0] - shown / 2, width=shown))]

        return [Strip(shown / image.aspect, draw, keeps_with_next=bool(caption)), *caption]

    def _small_print(self, text: str, width: float) -> list[Strip]:
        lines = self._style.wrapped(self._style.shaped(text), self._em * _SMALL_PRINT, width)
        strips = [Strip(line.height, partial(line.marks, color=GREY, align="center")) for line in lines]
        return [strips[0]._replace(space_above=self._em * _SPACE_ABOVE_ITEM), *strips[1:]]

    def _empty_frame(self, description: str, width: float) -> Strip:
        label = self._small_print(escape_always(description), width)[0]

        def draw(box: Rect) -> list[Mark]:
            return [Shape(Outline("box", box, 1), None, Stroke(GREY._replace(alpha=0.4), 0.2)), *label.draw(box)]

        return Strip(self._em * _EMPTY_FRAME_HEIGHT, draw)

    def _with_marker(self, strip: Strip, marker: str, step: float, box: Rect) -> list[Mark]:
        """The first strip of an item, with its bullet or number in the indent before it."""
        style = self._style
        # The right-to-left mark puts a number's full stop on its left.
        text = style.shaped(f"\u200f{marker}" if style.is_right_to_left else marker, BOLD)
        line = style.wrapped(text, self._em, self._column.width)[0]
        place = style.part_of(box, -step, step)._replace(height=min(box.height, 2 * line.height))
        return [*line.marks(place, style.accent, style.start), *strip.draw(box)]

    def _indented(self, strip: Strip, indent: float, is_quoted: bool) -> Strip:
        style = self._style

        def draw(box: Rect) -> list[Mark]:
            marks = strip.draw(style.part_of(box, indent, box.width - indent))
            if is_quoted:
                bar = style.part_of(box, 0, _QUOTE_BAR * self._em)
                # It reaches over the gap between two paragraphs of one quotation.
                if strip.space_above <= self._em * _SPACE_ABOVE_TEXT:
                    bar = bar._replace(y=bar.y - strip.space_above, height=bar.height + strip.space_above)
                marks.append(panel(bar, style.accent.mixed(style.tint, 0.5)))
            return marks

        header = tuple(self._indented(one, indent, is_quoted) for one in strip.header)
        return strip._replace(draw=draw, header=header)


def _by_level(values: tuple[float, ...], heading: Passage) -> float:
    return values[min(heading.level, len(values)) - 1]
