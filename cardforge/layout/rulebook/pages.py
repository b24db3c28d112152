"""Fills a rulebook's columns with strips, and puts the columns on pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardforge.layout.colors import WHITE
from cardforge.layout.face import Face, Mark, Shape
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.rulebook.passages import StripMaker
from cardforge.layout.rulebook.style import GREY, BookStyle, Strip
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper
from cardforge.model.game import Game
from cardforge.model.units import POINT, Size

# In millimetres.
_TWO_COLUMNS_FROM = 150
_WIDEST_MARGIN = 14
_GROUND_BEYOND_THE_PAGE = 5
_MARGIN_SHARE = 0.065
# In ems of the body text.
_GUTTER = 2.4
_FOOT = 1.2
_FOOT_WITH_CREDITS = 2.6
_GAP_ABOVE_FOOT = 0.3
_FOOTER_SIZE = 0.7


def rulebook_pages(game: Game, shaper: Shaper, size: Size, points: float = 9.5, footer: str = "") -> list[Face]:
    """Pages of paper size get two columns. `footer` goes at the foot of each page, with its number."""
    style, em = BookStyle(game, shaper), points * POINT
    margin = min(_WIDEST_MARGIN, size.width * _MARGIN_SHARE)
    foot = em * (_FOOT_WITH_CREDITS if footer else _FOOT)
    area = Rect(margin, margin, size.width - 2 * margin, size.height - 2 * margin - foot)
    per_page = 2 if size.width >= _TWO_COLUMNS_FROM else 1
    width = (area.width - _GUTTER * em * (per_page - 1)) / per_page
    strips = StripMaker(style, Size(width, area.height), em).strips(game.rulebook)
    columns = _into_columns(strips, area.height)
    spreads = [columns[start : start + per_page] for start in range(0, len(columns), per_page)]
    footer_box = Rect(area.x, area.bottom + _GAP_ABOVE_FOOT * em, area.width, foot)
    pages = []
    for number, spread in enumerate(spreads, 1):
        marks: list[Mark] = [Shape(Outline("box", Rect(0, 0, *size).grown(_GROUND_BEYOND_THE_PAGE)), WHITE)]
        for index, column in enumerate(spread):
            marks += _column_marks(column, style.part_of(area, index * (area.width - width), width))
        words = f"{footer}\n{number} / {len(spreads)}".strip()
        marks += label(shaper, words, footer_box, points * _FOOTER_SIZE, TextLook(GREY, valign="bottom"))
        pages.append(Face(size, tuple(marks)))
    return pages


def _into_columns(strips: list[Strip], height: float) -> list[list[Strip]]:
    columns: list[list[Strip]] = []
    used = height
    for group in _kept_together(strips):
        # A group that would leave half a column empty is divided after all.
        parts = [group] if _height(group) <= height / 2 else _loosened(group, height / 2)
        for part in parts:
            if not columns or used + _height(part) > height:
                first = part[0]
                header = first.header if _height(first.header) < height / 3 else ()
                part = [*header, first._replace(space_above=0), *part[1:]]
                columns.append([])
                used = 0
            columns[-1] += part
            used += _height(part)
    return columns


def _kept_together(strips: list[Strip]) -> Iterator[list[Strip]]:
    group = []
    for strip in strips:
        group.append(strip)
        if not strip.keeps_with_next:
            yield group
            group = []
    if group:
        yield group


def _loosened(group: list[Strip], tall: float) -> list[list[Strip]]:
    """Each strip on its own; but a tall picture still keeps its heading and its caption."""
    has_tall_strip = any(strip.height > tall / 2 for strip in group)
    return [group] if has_tall_strip and _height(group) < 2 * tall else [[strip] for strip in group]


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.space_above + strip.height for strip in strips)


def _column_marks(column: list[Strip], box: Rect) -> Iterator[Mark]:
    y = box.y
    for strip in column:
        y += strip.space_above
        yield from strip.draw(Rect(box.x, y, box.width, strip.height))
        y += strip.height
