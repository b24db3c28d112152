"""The tokens, boards and dice that come with a game's cards."""

from __future__ import annotations

from cardforge.export.copies import Copies, OnFinding
from cardforge.export.tts.saved_object import DIE_SIDES
from cardforge.model import codes
from cardforge.model.game import COMPONENT_KINDS, Game


def without_unused_parts(game: Game, copies: Copies) -> Copies:
    """The cards, and the tokens and boards that the game's table or set-up names."""
    setup = game.setup
    used = {*game.table.tokens, game.table.board, *setup.deal, setup.life.tokens if setup.life else None}
    return {deck: cards for deck, cards in copies.items() if deck.kind not in COMPONENT_KINDS or deck.id in used}


def dice_of(game: Game, on_finding: OnFinding) -> list[int]:
    """The number of sides of each of the table's dice that Tabletop Simulator has."""
    dice = []
    for kind, number in game.table.dice.items():
        sides = int(kind.removeprefix("d"))
        if sides in DIE_SIDES:
            dice += [sides] * number
        elif number:
            known = ", ".join(f"d{sides}" for sides in DIE_SIDES)
            message = f"Tabletop Simulator has no {kind}, so it is left out"
            on_finding(codes.DIE_LEFT_OUT.at(kind.place, message, f"use one of {known}, or a deck of numbers"))
    return dice
