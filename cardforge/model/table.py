"""The table that a game declares for its room."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Counter:
    name: str
    start: int = 0
    min: int = 0
    max: int = 9999


@dataclass(frozen=True)
class Table:
    """What a room has beyond what the decks imply."""

    draw: int = 1
    counters: tuple[Counter, ...] = ()
    notes: tuple[str, ...] = ()
