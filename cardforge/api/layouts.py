"""A game's layout, made once."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

_layouts: WeakKeyDictionary[Game, Layout] = WeakKeyDictionary()


def layout_of(game: Game) -> Layout:
    from cardforge.layout.cards import lay_out

    if game not in _layouts:
        _layouts[game] = lay_out(game)
    return _layouts[game]
