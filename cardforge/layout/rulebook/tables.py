"""A rulebook's table as strips: columns as wide as their text needs, and a header that repeats."""

from __future__ import annotations

import math
from functools import partial
from itertools import accumulate, zip_longest

from cardforge.layout.face import Mark
from cardforge.layout.geometry import Rect
from cardforge.layout.rulebook.style import BOLD, INK, REGULAR, BookStyle, Strip, TextLine, line_across, panel
from cardforge.layout.text.shaped import ShapedText
from cardforge.layout.text.wrapping import Wrapper
from cardforge.model.rulebook import Passage

# Shares of the body text's size.
_SIZE = 0.94
_SMALLEST_SIZE = 0.6
# In ems of the table's own text.
_PADDING_ACROSS = 0.45
_PADDING_DOWN = 0.22
# Columns spread further than this are hard to read across.
_MOST_STRETCH = 1.8
_MIRRORED = {"left": "right", "right": "left"}


def table_strips(table: Passage, style: BookStyle, width: float, em: float) -> list[Strip]:
    header, *body = table.rows
    rows = [[style.shaped(cell, BOLD) for cell in header]]
    rows += [[style.shaped(cell, REGULAR) for cell in row] for row in body]
    columns = list(zip(*rows, strict=True))
    least = [max(_width_in(cell, 0) for cell in column) for column in columns]
    wanted = [max(_width_in(cell, math.inf) for cell in column) for column in columns]
    size = max(em * _SMALLEST_SIZE, min(em * _SIZE, width / sum(least)))
    widths = [share * size for share in _shared_out(width / size, least, wanted)]
    grid = _TableColumns(style, size, widths, table.alignments)
    # Markdown has no table without a header, so an empty one stands for none.
    header_strips = grid.row(rows[0], is_header=True) if any(header) or not body else []
    body_strips = [strip for row in rows[1:] for strip in grid.row(row, is_header=False)]
    return [*header_strips, *(strip._replace(header=tuple(header_strips)) for strip in body_strips)]


def _width_in(cell: ShapedText, room: float) -> float:
    """A cell's width in ems, with its padding, when its lines are wrapped to `room`."""
    return max(line.width for line in Wrapper(cell, 1).lines(room)) + 2 * _PADDING_ACROSS + 0.01


def _shared_out(total: float, least: list[float], wanted: list[float]) -> list[float]:
    """Each column gets its longest word, and the rest goes to those whose text would wrap, as in a browser."""
    if sum(wanted) <= total:
        return [width * min(total / sum(wanted), _MOST_STRETCH) for width in wanted]
    if sum(least) >= total:
        return [width * total / sum(least) for width in least]
    share = (total - sum(least)) / (sum(wanted) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]


class _TableColumns:
    """A table's columns, once their widths are settled."""

    def __init__(self, style: BookStyle, size: float, widths: list[float], alignments: tuple[str, ...]) -> None:
        self._style, self._size, self._width = style, size, sum(widths)
        paddings = [min(size * _PADDING_ACROSS, width / 4) for width in widths]
        self._starts = [start + padding for start, padding in zip(accumulate([0.0, *widths]), paddings, strict=False)]
        self._text_widths = [width - 2 * padding for width, padding in zip(widths, paddings, strict=True)]
        self._alignments = [_MIRRORED.get(align, align) if style.is_right_to_left else align for align in alignments]

    def row(self, cells: list[ShapedText], is_header: bool) -> list[Strip]:
        """A strip for each line, so that even a row taller than the page is printed whole."""
        pairs = zip(cells, self._text_widths, strict=True)
        wrapped = [self._style.wrapped(cell, self._size, width) for cell, width in pairs]
        padding = self._size * _PADDING_DOWN
        strips = [Strip(padding, partial(self._marks, (), is_header), keeps_with_next=True)]
        for across in zip_longest(*wrapped):
            height = max(line.height for line in across if line)
            strips.append(Strip(height, partial(self._marks, across, is_header), keeps_with_next=True))
        return [*strips, Strip(padding, partial(self._bottom_edge, is_header), keeps_with_next=is_header)]

    def _marks(self, across: tuple[TextLine | None, ...], is_header: bool, box: Rect) -> list[Mark]:
        style = self._style
        marks: list[Mark] = [panel(style.part_of(box, 0, self._width), style.tint)] if is_header else []
        for column, line in enumerate(across):
            if line:
                cell = style.part_of(box, self._starts[column], self._text_widths[column])
                marks += line.marks(cell, style.accent if is_header else INK, self._alignments[column])
        return marks

    def _bottom_edge(self, is_header: bool, box: Rect) -> list[Mark]:
        color = self._style.accent if is_header else self._style.accent._replace(alpha=0.25)
        rule = line_across(self._style.part_of(box, 0, self._width), box.bottom, color, 0.25 if is_header else 0.15)
        return [*self._marks((), is_header, box), rule]
