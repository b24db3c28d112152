"""Flows a game's rulebook on to pages of any size."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.layout.colors import WHITE, Color, contrast, css_color
from cardforge.layout.face import Face, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text import lines
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.setting import Look, set_text
from cardforge.layout.text.words import Lettering, ShapedText, Shaper
from cardforge.model.finding import Finding, Problem
from cardforge.model.game import Game, Paragraph
from cardforge.model.units import POINT, Size

_INK = Color(29, 28, 33)
_TWO_COLUMNS_FROM = 150
# By heading level, 0 being body text: its size and the room above it, both in ems of the body.
_SCALE, _SPACE_ABOVE = (1, 1.9, 1.3, 1.05), (0.45, 1.6, 1.1, 0.8)
_INDENT, _LINE_HEIGHT = 1.4, 1.28


class _Line(NamedTuple):
    paragraph: Paragraph
    text: ShapedText
    block: lines.Block
    is_first: bool


def rulebook_findings(game: Game, shaper: Shaper) -> list[Finding]:
    findings = []
    for paragraph in game.rulebook:
        try:
            problems = _shaped(game, shaper, paragraph).problems
        except Problem as problem:
            problems = [problem]
        findings += [problem.finding(paragraph.text.place) for problem in problems]
    return findings


def rulebook_pages(game: Game, shaper: Shaper, size: Size, points: float = 9.5, footer: str = "") -> list[Face]:
    """Pages of paper size get two columns. `footer` goes at the foot of each page, with its number."""
    em, margin = points * POINT, min(14, size.width * 0.065)
    foot = 2.6 * em if footer else 1.2 * em
    area = Rect(margin, margin, size.width - 2 * margin, size.height - 2 * margin - foot)
    per_page = 2 if size.width >= _TWO_COLUMNS_FROM else 1
    width = (area.width - 2.4 * em * (per_page - 1)) / per_page
    set_lines = list(_lines(game, shaper, width, em))
    columns = _into_columns(set_lines, area.height, em)
    pages = []
    for start in range(0, len(columns), per_page):
        marks: list[Mark] = [Shape(Outline("box", Rect(0, 0, *size).grown(5)), WHITE)]
        for index, column in enumerate(columns[start : start + per_page]):
            marks += _marks(game, shaper, column, Rect(area.x + index * (area.width - width), area.y, width, 0), em)
        number = f"{start // per_page + 1} / {math.ceil(len(columns) / per_page)}"
        box = Rect(area.x, area.bottom + 0.3 * em, area.width, foot)
        marks += label(
            shaper, f"{footer}\n{number}".strip(), box, points * 0.7, Look(Color(90, 90, 90), valign="bottom")
        )
        pages.append(Face(size, tuple(marks)))
    return pages


def _shaped(game: Game, shaper: Shaper, paragraph: Paragraph) -> ShapedText:
    fonts = (catalogue().default, *map(str, game.fallback_fonts))
    return shaper.shape(str(paragraph.text), Lettering(fonts, 800 if paragraph.level else 400, symbol_size=1.2))


def _lines(game: Game, shaper: Shaper, width: float, em: float) -> Iterator[_Line]:
    for paragraph in game.rulebook:
        text, size = _shaped(game, shaper, paragraph), em * _SCALE[min(paragraph.level, 3)]
        room = Size(width - _INDENT * em * bool(paragraph.marker), math.inf)
        block = lines.fit(text, lines.Setting(size, POINT, _LINE_HEIGHT), room)
        yield from (_Line(paragraph, text, block._replace(lines=(line,)), not n) for n, line in enumerate(block.lines))


def _above(line: _Line, em: float) -> float:
    return em * line.is_first * (0.22 if line.paragraph.marker else _SPACE_ABOVE[min(line.paragraph.level, 3)])


def _into_columns(set_lines: list[_Line], height: float, em: float) -> list[list[_Line]]:
    columns: list[list[_Line]] = []
    used = math.inf
    for index, line in enumerate(set_lines):
        # A heading keeps some lines with it, and a paragraph does not leave its first line behind.
        with_it = 4 if line.paragraph.level else 1 + (line.is_first and not line.block.lines[0].ends_paragraph)
        if used + sum(_above(one, em) + one.block.extent.height for one in set_lines[index : index + with_it]) > height:
            columns.append([])
            used = -_above(line, em)
        columns[-1].append(line)
        used += _above(line, em) + line.block.extent.height
    return columns


def _marks(game: Game, shaper: Shaper, column: list[_Line], at: Rect, em: float) -> Iterator[Mark]:
    accent = (css_color(game.decks[0].color) if game.decks else None) or _INK
    accent = accent if contrast(accent, WHITE) >= 4.5 else _INK
    y = at.y - _above(column[0], em)
    for line in column:
        paragraph, indent = line.paragraph, _INDENT * em * bool(line.paragraph.marker)
        box = Rect(at.x + indent, y + _above(line, em), at.width - indent, line.block.extent.height)
        yield from set_text(line.text, line.block, box, Look(accent if paragraph.level else _INK, "left"))[0]
        if paragraph.marker and line.is_first:
            yield from label(
                shaper, paragraph.marker, box._replace(x=at.x, width=indent), em / POINT, Look(accent, "left"), 700
            )
        if paragraph.level == 2 and line.block.lines[0].ends_paragraph:
            rule = Outline("line", box, points=((box.x, box.bottom), (box.right, box.bottom)))
            yield Shape(rule, None, Stroke(accent._replace(alpha=0.4), 0.2))
        y = box.bottom
