"""How much of each deck and component a set-up can use, at worst."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardforge.model.game import Card, Deck, DeckKind, Game, same
from cardforge.model.selector import value_of
from cardforge.model.setup import Setup
from cardforge.model.values import Place, Text


class Need(NamedTuple):
    """So many cards of a deck."""

    deck: Deck
    amount: int
    # What they are for, and where that is set.
    reason: str
    place: Place
    is_for_hands: bool = False


class NamedDeal(NamedTuple):
    """The copies of cards, by name, that each player gets from one deck."""

    deck_id: Text
    cards: dict[Text, int]


def setups_of(game: Game) -> list[Setup]:
    """The set-up at each of the game's player counts, or the only one if no number varies."""
    if not game.setup.by_count:
        return [game.setup]
    counts = game.players.counts if game.players else game.setup.by_count
    return [game.setup.at(players) for players in counts]


def named_deals(setup: Setup) -> list[NamedDeal]:
    """The deals that name their cards: those into hands, and that of the personal deck."""
    deals = [NamedDeal(deck_id, deal.cards) for deck_id, deal in setup.deal.items() if deal.cards]
    if setup.personal_deck:
        deals.append(NamedDeal(setup.personal_deck.source, setup.personal_deck.cards))
    return deals


def life_field(game: Game) -> str:
    return game.setup.life.field if game.setup.life else "life"


def life_of(game: Game, card: Card) -> int | None:
    """The character's life, or None if it has no whole number for it."""
    typed = str(value_of(card, life_field(game)) or "").strip()
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 5 else None


def deck_with_life(game: Game) -> Deck | None:
    """The character deck that has the life field."""
    decks = game.decks_of(DeckKind.CHARACTER)
    return next((deck for deck in decks if any(life_of(game, card) is not None for card in deck.cards)), None)


def life_bonuses(game: Game, players: int | None = None) -> list[int]:
    """The extra life of each role card that has some and is dealt at that count, or at any."""
    bonuses = []
    for row in game.roles:
        life = game.setup.at(row.players).life
        if life and players in (None, row.players):
            for role, extra in life.bonus.items():
                dealt = sum(copies for name, copies in row.copies.items() if same(name, role))
                bonuses += [extra] * min(dealt, row.players)
    return bonuses


def needs(game: Game, players: int) -> list[Need]:
    """How much the set-up for so many players takes from each deck or component."""
    found: dict[str, Need] = {}
    for need in _uses(replace(game, setup=game.setup.at(players)), players):
        earlier = found.get(need.deck.id)
        if earlier:
            need = need._replace(amount=earlier.amount + need.amount, reason=f"{earlier.reason}, and {need.reason}")
        found[need.deck.id] = need
    return list(found.values())


def hand_sizes(game: Game) -> list[int]:
    """Every size that an opening hand from the playing deck can have, before any draft is paid for."""
    sizes: set[int] = set()
    playing = game.deck_or_playing(None)
    for setup in setups_of(game):
        if setup.personal_deck:
            continue
        if setup.hand == "life":
            lives = filter(None, (life_of(game, card) for card in _cards_with_life(game)))
            sizes |= {life + extra for life in lives for extra in (0, *life_bonuses(game))}
        else:
            deal = replace(game, setup=setup).deal_of(playing) if playing else None
            sizes.add(int(setup.hand or 0) + (deal.each if deal and not deal.cards else 0))
    return sorted(sizes - {0})


def _most_life(game: Game, players: int, each: int) -> int:
    """The most life that can be on the table when each player has that many characters."""
    wanted = players * each
    lives: list[int] = []
    for card in _cards_with_life(game):
        lives += [life_of(game, card) or 0] * min(card.count, wanted)
    highest = sorted(lives, reverse=True)[:wanted]
    return sum(highest) + sum(life_bonuses(game, players))


def _cards_with_life(game: Game) -> tuple[Card, ...]:
    deck = deck_with_life(game)
    return deck.cards if deck else ()


def _uses(game: Game, players: int) -> Iterator[Need]:
    """Each thing that the set-up takes. The game's own `setup` is the one for that count."""
    yield from _dealing(game, players)
    setup, characters = game.setup, deck_with_life(game)
    personal, draft, hand = setup.personal_deck, setup.draft, setup.hand
    starters = game.deck(personal.source) if personal else None
    if personal and starters:
        each = sum(personal.cards.values())
        yield Need(starters, players * each, f"a deck of {each} each", personal.place)
    hands_from = None if personal else game.deck_or_playing(None)
    paid_from = game.deck(draft.paid_from) if draft and draft.paid_from else None
    # A draft is paid out of the opening hand, if that comes from the same deck.
    if draft and paid_from and not (paid_from is hands_from and hand):
        yield Need(paid_from, players * (draft.places - 1), "the dearest picks of the draft", draft.place)
    if hands_from and hand and hand != "life":
        yield Need(hands_from, players * int(hand), f"hands of {hand}", hand.place, is_for_hands=True)
    elif hands_from and hand and characters:
        reason = f"hands as large as the highest {life_field(game)}"
        yield Need(hands_from, _most_life(game, players, 1), reason, hand.place, is_for_hands=True)
    tokens_id = setup.life.tokens if setup.life else None
    tokens = game.deck(tokens_id) if tokens_id else None
    if tokens_id and tokens and characters:
        deal = game.deal_of(characters)
        reason = f"the characters with the highest {life_field(game)}"
        yield Need(tokens, _most_life(game, players, deal.kept if deal else 1), reason, tokens_id.place)


def _dealing(game: Game, players: int) -> Iterator[Need]:
    draft = game.setup.draft
    for deck in game.all_decks:
        deal = game.deal_of(deck)
        if draft and deck.id in draft.decks:
            reason = f"a column of {draft.places} that is refilled after every pick but the last"
            yield Need(deck, players + draft.places - 1, reason, draft.place)
        elif deal and deal.each:
            reason = f"{deal.each} each"
            if deal.kept < deal.each:
                reason += f" to keep {deal.kept}"
            elif deal.pick:
                reason += " laid face up"
            yield Need(deck, players * deal.each, reason, deal.place)
