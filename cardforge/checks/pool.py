"""Some cards, indexed by their fields, so that a condition does not cost a pass over all of them."""

from __future__ import annotations

from cardforge.checks.memo import once
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.selector import Pool as Pool
from cardforge.model.selector import copies as copies
from cardforge.model.selector import value_of as value_of
from cardforge.model.values import field_key

BUILT_IN_FIELDS = ("name", "id", "count")


@once
def _pools(game: Game) -> dict[tuple[Card, ...], Pool]:
    return {}


def pool_of(game: Game, cards: tuple[Card, ...]) -> Pool:
    pools = _pools(game)
    return pools.get(cards) or pools.setdefault(cards, Pool(cards))


def all_decks(game: Game) -> dict[str, Deck]:
    return {deck.id: deck for deck in (*game.components, *game.decks)}


def deck_or_playing(game: Game, name: str | None) -> Deck | None:
    """The deck of that id, or by default the first playing deck."""
    return all_decks(game).get(name) if name else next(iter(game.decks_of(DeckKind.PLAYING)), None)


def has_field(deck: Deck, name: str) -> bool:
    return field_key(name) in (*BUILT_IN_FIELDS, *map(field_key, deck.columns))


def is_whole(game: Game) -> bool:
    """Whether every deck could be read. If not, a name that is missing may only be lost."""
    return bool(game.decks) and all(deck.is_whole for deck in all_decks(game).values())
