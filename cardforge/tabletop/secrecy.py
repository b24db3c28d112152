"""Which cards are secret, and so must not be shown when a player moves them."""

from __future__ import annotations

from cardforge.model.game import DeckKind
from cardforge.model.table import MoveStep
from cardforge.model.values import Text
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.places import HAND, Places


def played_face_down(places: Places) -> dict[Text, list[Pile]]:
    """The name of each place that cards are played to in secret, with the piles that they come from."""
    table = places.game.table
    moves = [step for step in table.steps if isinstance(step, MoveStep)]
    filled_in_secret = [move.target for move in moves if move.source == HAND and move.face == "down"]
    return {
        name: places.piles_for(spot)
        for name, spot in table.spots.items()
        if spot.is_face_down or name in filled_in_secret
    }


def is_played_to_in_secret(places: Places, name: Text) -> bool:
    """Whether players lay cards face down there. They do not where a button stores cards, such as won tricks."""
    table = places.game.table
    steps = [step for action in table.actions.values() for step in action.steps]
    is_store = any(step.target == name and step.source != HAND for step in steps if isinstance(step, MoveStep))
    return table.spots[name].is_face_down and not is_store


def turns_down_on_leaving_a_hand(places: Places, pile: Pile) -> bool:
    """Whether the pile's cards turn face down as a player drags them out of a hand. Others are played face up."""
    deal = places.deal(pile)
    is_chosen_from = bool(deal and not deal.pick and deal.kept < deal.each)
    spots = [spot for name, spot in places.game.table.spots.items() if is_played_to_in_secret(places, name)]
    is_played_in_secret = any(pile in places.piles_for(spot) for spot in spots)
    return pile.kind is DeckKind.ROLE or is_chosen_from or is_played_in_secret
