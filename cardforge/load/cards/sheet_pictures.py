"""Makes the pictures in and over a workbook's cells the art of their rows."""

from __future__ import annotations

import hashlib
from collections import Counter
from dataclasses import replace
from pathlib import PurePath

from cardforge.load.cards import cells, topics
from cardforge.load.cards.formatting import AS_SHOWN_HINT
from cardforge.load.cards.options import ReadOptions
from cardforge.load.formats.grid import Grid, SheetPicture
from cardforge.model import codes
from cardforge.model.finding import Finding, counted

_SUFFIXES = {b"\xff\xd8": ".jpg", b"GI": ".gif", b"BM": ".bmp", b"RI": ".webp", b"II": ".tif", b"MM": ".tif"}


def picture_name(file: str, data: bytes) -> str:
    """What a card calls a picture in a workbook. The name changes when the picture does."""
    is_svg = b"<svg" in data[:1000]
    suffix = ".svg" if is_svg else _SUFFIXES.get(data[:2], ".png")
    return f"{PurePath(file).name}/pictures/{hashlib.sha256(data).hexdigest()[:10]}{suffix}"


def with_pictures(
    grid: Grid, header: int, options: ReadOptions, findings: list[Finding]
) -> tuple[Grid, dict[str, bytes]]:
    """The grid with a name in each cell that has a picture, and the pictures by those names."""
    pictures = [picture for picture in grid.pictures if picture.position[0] > header]
    pictures = _without_margin_sketches(pictures, grid, header)
    floating = [picture for picture in pictures if not picture.is_in_cell]
    if floating and not options.is_as_shown:
        message = f"{counted(len(floating), 'picture')} floating over the cells left out"
        findings.append(codes.NOT_USED.at(grid.locate(*floating[0].position), message, AS_SHOWN_HINT))
        pictures = [picture for picture in pictures if picture.is_in_cell]
    if not pictures:
        return grid, {}
    rows = {row: dict(content) for row, content in grid.rows.items()}
    targets = _target_columns(grid, header, pictures)
    names = {data: picture_name(grid.place.file, data) for data in {picture.data for picture in pictures}}
    placed: set[tuple[int, int]] = set()
    # Of several pictures in one cell, the last lies on top.
    for picture in reversed(pictures):
        row, column = picture.position
        target = column if picture.is_in_cell else targets[column]
        if (row, target) not in placed and (row in rows or targets[column] == column):
            rows.setdefault(row, {})[target] = names[picture.data]
            placed.add((row, target))
    if len(placed) < len(pictures):
        message = f"{counted(len(pictures) - len(placed), 'picture')} left out, for lying under another or by no card"
        findings.append(codes.NOT_USED.at(grid.place, message, "place each picture over its card's art cell"))
    in_order = {row: dict(sorted(rows[row].items())) for row in sorted(rows)}
    return replace(grid, rows=in_order), {name: data for data, name in names.items()}


def _without_margin_sketches(pictures: list[SheetPicture], grid: Grid, header: int) -> list[SheetPicture]:
    """A few pictures that float beside a long table, under no header, are the designer's notes."""
    last_column = max(grid.rows.get(header, {}), default=None)
    if last_column is None:
        return pictures
    beside = [picture for picture in pictures if picture.position[1] > last_column]
    if 3 * len(beside) >= sum(row > header for row in grid.rows):
        return pictures
    return [picture for picture in pictures if picture.position[1] <= last_column]


def _target_columns(grid: Grid, header: int, pictures: list[SheetPicture]) -> dict[int, int]:
    """For each column that pictures lie over, the one that gets their names, so that no text is lost."""
    titles = grid.rows.get(header, {})
    art_columns = [index for index, title in titles.items() if topics.PICTURE.is_in(title)]
    in_use = [index for index, _ in Counter(picture.position[1] for picture in pictures).most_common()]
    suitable = [
        index for index in dict.fromkeys([*in_use, *art_columns]) if _has_room(grid, header, index, art_columns)
    ]
    spare = max(index for content in grid.rows.values() for index in content) + 1
    main = suitable[0] if suitable else spare
    # A picture with no header above it has only drifted out of its column.
    return {index: index if index in suitable and (index in titles or index == main) else main for index in in_use}


def _has_room(grid: Grid, header: int, index: int, art_columns: list[int]) -> bool:
    """Whether the column holds nothing but what pictures can replace."""
    held = (content[index] for row, content in grid.rows.items() if row > header and index in content)
    if index in art_columns:
        return not topics.SMALL_PRINT.is_in(grid.rows[header][index])
    return all(cells.is_picture_file(cell) or cells.is_sheet_error(cell) or cells.is_placeholder(cell) for cell in held)
