"""A game's decks, tokens and rulebook as the room's decks, each with a home on the table."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardforge.model.conditions import folded
from cardforge.model.game import Card, Deck, DeckKind, Game, same
from cardforge.model.units import CARD_SIZES, Size

RULEBOOK = "rulebook"
PAGE = Size(*(side * 1.25 for side in CARD_SIZES["poker"]))
_TOKEN_SHARE, _SMALLEST_TOKEN, _NARROWEST = 0.5, 48, 30


@dataclass(frozen=True, eq=False)
class Pile:
    id: str
    label: str
    kind: DeckKind
    size: Size
    # The rulebook has no deck, and no cards until its pages are set.
    deck: Deck | None = None
    cards: tuple[Card, ...] = ()

    @property
    def home(self) -> str:
        return f"{self.id}-home"

    @property
    def discard(self) -> str:
        return f"{self.id}-discard"

    @property
    def pick(self) -> str:
        return f"{self.id}-pick"

    @property
    def is_token(self) -> bool:
        return self.kind is DeckKind.TOKEN

    @property
    def face(self) -> str:
        """How it lies at home."""
        return "same" if self.is_token else "up" if self.kind is DeckKind.REFERENCE else "down"

    def card_size(self, longest: int) -> tuple[int, int]:
        """On the table every deck's longer side is the same, since any card can be enlarged."""
        scale = (max(_SMALLEST_TOKEN, longest * _TOKEN_SHARE) if self.is_token else longest) / max(self.size)
        return max(_NARROWEST, round(self.size.width * scale)), max(_NARROWEST, round(self.size.height * scale))


def piles_of(game: Game) -> list[Pile]:
    groups: dict[Deck | str, list[tuple[Deck, Card]]] = {}
    for deck in game.decks:
        for card in deck.cards:
            key = folded(card.name) if _stands_alone(game, deck, card) else deck
            groups.setdefault(key, []).append((deck, card))
    piles = []
    for number, (key, members) in enumerate(groups.items(), 1):
        deck, first = members[0]
        label = deck.name if key is deck else first.label
        piles.append(Pile(f"deck-{number}", label, deck.kind, deck.size, deck, tuple(card for _, card in members)))
    for number, (name, copies) in enumerate(game.table.tokens.items(), 1):
        for deck in (deck for deck in game.components if deck.id == name and deck.cards):
            cards = tuple(replace(card, count=min(card.count, copies or card.count)) for card in deck.cards)
            piles.append(Pile(f"tokens-{number}", deck.name, DeckKind.TOKEN, deck.size, deck, cards))
    return piles + [Pile(RULEBOOK, "Rulebook", DeckKind.REFERENCE, PAGE)] * bool(game.rulebook)


def _stands_alone(game: Game, deck: Deck, card: Card) -> bool:
    """A button can pick cards by their deck but not by their face, so a role that is counted or revealed is a deck."""
    if deck.kind is not DeckKind.ROLE:
        return False
    is_revealed = any(same(card.name, role) for role in game.setup.reveal)
    return bool(game.roles) or (is_revealed and len(game.decks_of(DeckKind.ROLE)) == 1)
