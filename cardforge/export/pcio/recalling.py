"""Lets a recall take one packet of a pile, however a site reads that step.

A packet is a part of a pile that the site knows as a deck of its own.

The step names decks, but VirtualTabletop.io's importer recalls every deck that has the same home holder. So where the
deal depends on it, each packet's home is a tiny holder of its own, a dock, and its cards go on from there to the pile.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardforge.layout.geometry import Rect
from cardforge.tabletop.dealing import parked_piles
from cardforge.tabletop.furniture import Button
from cardforge.tabletop.places import Places
from cardforge.tabletop.site import TABLE
from cardforge.tabletop.steps import Facing, MoveCards, RecallPackets, TableStep

# Docks stand in the margin along the table's bottom edge, which no other widget enters.
_DOCK_SIDE = 4


class Dock(NamedTuple):
    """A holder that cards only pass through, on their way to the holder `pile_home`."""

    id: str
    box: Rect
    pile_home: str


def docks_of(places: Places) -> dict[str, Dock]:
    """The dock of each packet that needs one, by the packet's id."""
    docks: dict[str, Dock] = {}
    for pile in parked_piles(places):
        for packet in pile.packets:
            box = Rect(len(docks) * _DOCK_SIDE, TABLE.height - _DOCK_SIDE, _DOCK_SIDE, _DOCK_SIDE)
            docks[packet.id] = Dock(f"{packet.id}-dock", box, pile.home)
    return docks


def by_way_of(docks: dict[str, Dock], button: Button) -> Button:
    """The button, with steps that empty the docks after each recall."""

    def steps() -> Iterator[TableStep]:
        for step in button.steps:
            yield step
            if isinstance(step, RecallPackets):
                filled = (docks[packet] for packet in step.packets if packet in docks)
                yield from (MoveCards(dock.id, (dock.pile_home,), None, Facing.SAME) for dock in filled)

    return replace(button, steps=tuple(steps()))
