"""Packs the part-filled sheets of tokens and small boards together, whatever their sizes."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge.export.print_options import SheetLayout, SheetSetup
from cardforge.export.sheets.cut_marks import MARK_REACH
from cardforge.export.sheets.grid import ACROSS, GUTTER, MOST_OUTER_BLEED, CardGrid, how_many_fit
from cardforge.export.sheets.margins import ROOM_FOR_NOTES
from cardforge.export.sheets.sheet import PaperSheet, WaitingCard, filled
from cardforge.layout.geometry import Point, Rect
from cardforge.model.units import Size


class Leftover(NamedTuple):
    """The copies that do not fill a sheet of their own grid."""

    grid: CardGrid
    copies: list[WaitingCard]


class _Parcel(NamedTuple):
    """A leftover in the smallest grid that holds it."""

    leftover: Leftover
    grid: CardGrid
    # Round the grid, for its bleed and its cut marks.
    padding: float

    @property
    def size(self) -> Size:
        return Size(*(side + 2 * self.padding for side in self.grid.extent))


@dataclass
class _PageShelf:
    """A shelf across a sheet, which is filled from the left."""

    top: float
    height: float
    used: float = 0


@dataclass
class _SharedPage:
    """A page that is being filled with small parts, shelf by shelf."""

    area: Rect
    shelves: list[_PageShelf] = field(default_factory=list)
    placed: list[tuple[_Parcel, Point]] = field(default_factory=list)

    def take(self, parcel: _Parcel) -> bool:
        """Places the parcel on the first shelf that has room, or on a new one. False if it does not fit."""
        width, height = parcel.size
        top = self.shelves[-1].top + self.shelves[-1].height if self.shelves else self.area.y
        new_shelf = [_PageShelf(top, height)] if top + height <= self.area.bottom else []
        for shelf in (*self.shelves, *new_shelf):
            if height <= shelf.height and shelf.used + width <= self.area.width + 1e-6:
                self.placed.append((parcel, (self.area.x + shelf.used + parcel.padding, shelf.top + parcel.padding)))
                shelf.used += width
                if shelf not in self.shelves:
                    self.shelves.append(shelf)
                return True
        return False


def shared_sheets(leftovers: list[Leftover], setup: SheetSetup) -> list[PaperSheet]:
    """As few sheets as shelves allow. A leftover that shares with none keeps its own centred grid."""
    area = _area(setup)
    parcels = [_parcel(leftover, area, setup) for leftover in leftovers]
    pages: list[_SharedPage] = []
    alone = []
    for parcel in sorted(parcels, key=lambda parcel: -parcel.size.height):
        if any(page.take(parcel) for page in pages):
            continue
        page = _SharedPage(area)
        if page.take(parcel):
            pages.append(page)
        else:
            alone.append(parcel.leftover)
    alone += [page.placed[0][0].leftover for page in pages if len(page.placed) == 1]
    own_sheets = [PaperSheet(grid, [filled(grid, copies, grid.fold)]) for grid, copies in alone]
    return [*own_sheets, *(_sheet(page, setup) for page in pages if len(page.placed) > 1)]


def _area(setup: SheetSetup) -> Rect:
    """Where parcels may lie. Their cut marks may run into the margin; if the sheet folds, they keep to its left."""
    width, height = setup.paper.size
    left = max(0, setup.margin - MARK_REACH)
    top = left + ROOM_FOR_NOTES + MARK_REACH
    right = width / 2 - GUTTER / 2 if setup.layout is SheetLayout.FOLD else width - left
    return Rect(left, top, right - left, height - 2 * top)


def _parcel(leftover: Leftover, area: Rect, setup: SheetSetup) -> _Parcel:
    grid, count = leftover.grid, len(leftover.copies)
    touches = not grid.space and setup.bleed is None
    bleed = MOST_OUTER_BLEED if touches else grid.bleed.width
    padding = bleed + MARK_REACH

    def smallest_grid(cell: Size) -> CardGrid:
        columns = max(1, min(count, how_many_fit(area.width - 2 * padding, cell.width, grid.space)))
        rows = math.ceil(count / columns)
        return grid._replace(cell=cell, columns=columns, rows=rows, bleed=Size(bleed, bleed), fold=None)

    def is_too_wide(option: CardGrid) -> bool:
        return option.extent.width + 2 * padding > area.width

    options = [smallest_grid(cell) for cell in (grid.cell, Size(grid.cell.height, grid.cell.width))]
    return _Parcel(leftover, min(options, key=lambda option: (is_too_wide(option), option.extent.height)), padding)


def _sheet(page: _SharedPage, setup: SheetSetup) -> PaperSheet:
    fold = ACROSS if setup.layout is SheetLayout.FOLD else None
    blocks = [filled(parcel.grid._replace(corner=at), parcel.leftover.copies, fold) for parcel, at in page.placed]
    trims = page.area.grown(-MARK_REACH)
    corner = trims.x, trims.y
    frame = CardGrid(setup.paper.size, trims.size, columns=1, rows=1, corner=corner, space=0, bleed=Size(0, 0))
    return PaperSheet(frame._replace(fold=fold), blocks)
