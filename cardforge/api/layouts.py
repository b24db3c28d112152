"""A game's layout, made once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardforge.api.workbench import Workbench
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def layout_of(game: Game) -> Layout:
    return Workbench.of(game).layout
