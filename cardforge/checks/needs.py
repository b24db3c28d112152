"""How much of each deck and component a set-up can use, at worst."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.checks.pool import all_decks, deck_or_playing, value_of
from cardforge.model.game import Card, Deck, DeckKind, Game, same
from cardforge.model.values import Place


class Need(NamedTuple):
    deck: Deck
    amount: int
    # What it is for, and where that is set.
    reason: str
    place: Place
    is_for_hands: bool = False


def life_field(game: Game) -> str:
    return game.setup.life.field if game.setup.life else "life"


def life_of(game: Game, card: Card) -> int | None:
    typed = str(value_of(card, life_field(game)) or "").strip()
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 5 else None


def living_deck(game: Game) -> Deck | None:
    """The character deck that has the life field."""
    decks = game.decks_of(DeckKind.CHARACTER)
    return next((deck for deck in decks if any(life_of(game, card) is not None for card in deck.cards)), None)


def life_bonuses(game: Game, players: int | None = None) -> list[int]:
    """One for each role with extra life that is dealt at that count, or at any."""
    rows = [row for row in game.roles if players in (None, row.players)]
    bonus = game.setup.life.bonus if game.setup.life else {}
    return [
        extra
        for role, extra in bonus.items()
        for row in rows
        for dealt, copies in row.copies.items()
        if same(dealt, role)
        for _ in range(min(copies, row.players))
    ]


def _most_life(game: Game, players: int, each: int) -> int:
    """The most life that can be on the table when each player has that many characters."""
    deck, wanted = living_deck(game), players * each
    lives = [life_of(game, card) or 0 for card in (deck.cards if deck else ()) for _ in range(min(card.count, wanted))]
    return sum(sorted(lives, reverse=True)[:wanted]) + sum(life_bonuses(game, players))


def needs(game: Game, players: int) -> list[Need]:
    """One for each deck or component that the set-up takes from."""
    found: dict[str, Need] = {}
    for need in _uses(game, players):
        if (other := found.get(need.deck.id)) is not None:
            need = need._replace(amount=other.amount + need.amount, reason=f"{other.reason}, and {need.reason}")
        found[need.deck.id] = need
    return list(found.values())


def _uses(game: Game, players: int) -> list[Need]:
    setup, decks, uses = game.setup, all_decks(game), []
    draft, playing, living = setup.draft, deck_or_playing(game, None), living_deck(game)
    for deck in game.all_decks:
        if draft and deck.id in draft.decks:
            reason = f"a column of {draft.places} that is refilled after every pick but the last"
            uses.append(Need(deck, players + draft.places - 1, reason, draft.place))
        elif (deal := game.deal_of(deck)) and deal.each:
            how = f" to keep {deal.kept}" if deal.kept < deal.each else " laid face up" * deal.pick
            uses.append(Need(deck, players * deal.each, f"{deal.each} each{how}", deal.place))
    # A draft is paid out of the opening hand, if that comes from the same deck.
    if draft and (payer := decks.get(draft.paid_from or "")) and not (payer is playing and setup.hand):
        uses.append(Need(payer, players * (draft.places - 1), "the dearest picks of the draft", draft.place))
    if playing and (hand := setup.hand):
        if hand != "life":
            uses.append(Need(playing, players * int(hand), f"hands of {hand}", hand.place, is_for_hands=True))
        elif living:
            reason = f"hands as large as the highest {life_field(game)}"
            uses.append(Need(playing, _most_life(game, players, 1), reason, hand.place, is_for_hands=True))
    if setup.life and setup.life.tokens and living and (tokens := decks.get(setup.life.tokens)):
        each = deal.kept if (deal := game.deal_of(living)) else 1
        reason = f"the characters with the highest {life_field(game)}"
        uses.append(Need(tokens, _most_life(game, players, each), reason, setup.life.tokens.place))
    return uses


def hand_sizes(game: Game) -> list[int]:
    """Every size that an opening hand can have, before any draft is paid for."""
    if game.setup.hand != "life":
        sizes = {int(game.setup.hand or 0)}
        playing = deck_or_playing(game, None)
        if playing and (deal := game.deal_of(playing)):
            sizes = {size + deal.each for size in sizes}
        return sorted(sizes - {0})
    deck = living_deck(game)
    lives = {life for card in (deck.cards if deck else ()) if (life := life_of(game, card))}
    return sorted({life + extra for life in lives for extra in (0, *life_bonuses(game))})
