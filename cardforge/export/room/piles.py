"""A game's decks as the room's decks, each with a home on the table."""

from __future__ import annotations

from dataclasses import dataclass

from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.units import Size

DEALT_FACE_UP = (DeckKind.CHARACTER, DeckKind.ACCOMPLICE)
DISCARDED = (DeckKind.PLAYING, DeckKind.EVENT)


@dataclass(frozen=True, eq=False)
class Pile:
    id: str
    label: str
    kind: DeckKind
    size: Size
    cards: tuple[Card, ...]

    @property
    def home(self) -> str:
        return f"{self.id}-home"

    @property
    def discard(self) -> str:
        return f"{self.id}-discard"

    @property
    def is_face_up(self) -> bool:
        return self.kind is DeckKind.REFERENCE


def piles_of(game: Game) -> list[Pile]:
    """A button can pick cards by their deck but not by their face, so each role in the role table is a deck."""
    groups: dict[Deck | str, list[tuple[Deck, Card]]] = {}
    for deck in game.decks:
        is_split = deck.kind is DeckKind.ROLE and bool(game.roles)
        for card in deck.cards:
            groups.setdefault(card.name.strip().casefold() if is_split else deck, []).append((deck, card))
    piles = []
    for number, (key, members) in enumerate(groups.items(), 1):
        deck, first = members[0]
        label = deck.name if key is deck else first.label
        piles.append(Pile(f"deck-{number}", label, deck.kind, deck.size, tuple(card for _, card in members)))
    return piles
