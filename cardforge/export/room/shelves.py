"""Packs widgets into centred rows."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.export.room.dialect import Json

GAP = 10


class Item(NamedTuple):
    """A widget with its size, and the room that the site draws its caption or menu in."""

    widget: Json
    width: float
    height: float
    above: float = 0
    below: float = 0
    # Extra room on each side, for a caption wider than the widget or to part two groups.
    beside: float = 0

    @property
    def span(self) -> float:
        return self.width + 2 * self.beside


def span(items: list[Item]) -> float:
    return sum(item.span + GAP for item in items) - GAP


def into_rows(groups: list[list[Item]], width: float) -> list[list[Item]]:
    """A group stays on one row if any row could hold it."""
    rows: list[list[Item]] = []
    for group in groups:
        for part in [group] if span(group) <= width else [[item] for item in group]:
            if not rows or span(rows[-1] + part) > width:
                rows.append([])
            rows[-1] += part
    return [row for row in rows if row]


def height(rows: list[list[Item]]) -> float:
    return sum(sum(_bands(row)) for row in rows)


def place(rows: list[list[Item]], centre: float, top: float) -> list[Json]:
    widgets = []
    for row in rows:
        above, body, below = _bands(row)
        x = centre - span(row) / 2
        for item in row:
            widgets.append(
                item.widget | {"x": round(x + item.beside), "y": round(top + above + (body - item.height) / 2)}
            )
            x += item.span + GAP
        top += above + body + below
    return widgets


def _bands(row: list[Item]) -> tuple[float, float, float]:
    return max(item.above for item in row), max(item.height for item in row), max(item.below for item in row)
