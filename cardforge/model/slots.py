"""Which of a deck's columns goes where on the adaptive template."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Slots:
    """The columns in each part of a card, by their names in `Deck.columns`. `load/game/deck_keys.py` explains each."""

    color: tuple[str, ...] = ()
    type: tuple[str, ...] = ()
    cost: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    flavour: tuple[str, ...] = ()
    footer: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
