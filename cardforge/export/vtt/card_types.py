"""Card types, the site's word for a deck's different cards: their ids, and the fields that routines read from them.

The ids are numbered and never made from a card's name, as some characters have a meaning in a routine.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardforge.checks.needs import life_of
from cardforge.model.conditions import folded
from cardforge.model.game import Card, DeckKind, is_called
from cardforge.tabletop.piles import Packet, Pile
from cardforge.tabletop.places import AT_SEATS, Places


def card_type(packet: Packet, index: int) -> str:
    """The id of one of the packet's different cards, from 0."""
    return f"{packet.id}-type-{index + 1}"


def types_named(piles: Iterable[Pile], name: str) -> list[str]:
    """The ids of the card types that have that name."""
    return [type_id for type_id, card in _types_of(piles) if card.key == folded(name)]


def facts_of(places: Places, pile: Pile, card: Card) -> dict[str, object]:
    """The fields of a card's type that the set-up goes by."""
    facts: dict[str, object] = {}
    life = places.setup.life
    if life and pile.kind is DeckKind.CHARACTER:
        own_life = life_of(places.game, card)
        if own_life is not None:
            facts["life"] = own_life
    if life and pile.kind is DeckKind.ROLE:
        facts["lifeBonus"] = sum(extra for role, extra in life.bonus.items() if folded(role) == card.key)
    if pile.kind is DeckKind.ACCOMPLICE:
        facts["bannedWith"] = _banned_with(places, card)
    return facts


def _banned_with(places: Places, card: Card) -> list[str]:
    """The ids of the card types that are a banned pair with this card."""
    banned_types = []
    for ban in places.game.rules.banned_pairs:
        first, second = ban.names
        if is_called(card, first) or is_called(card, second):
            other_name = second if is_called(card, first) else first
            at_seats = _types_of(places.of_kind(*AT_SEATS))
            banned_types += [type_id for type_id, other in at_seats if is_called(other, other_name)]
    return banned_types


def _types_of(piles: Iterable[Pile]) -> Iterator[tuple[str, Card]]:
    """Each different card of the piles, after the id of its type."""
    for pile in piles:
        for packet in pile.packets:
            for index, card in enumerate(packet.copies):
                yield card_type(packet, index), card
