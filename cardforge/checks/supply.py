"""Checks that the box holds enough for `setup`, at every player count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cardforge.checks.needs import Need, named_deals, needs
from cardforge.checks.registry import check, findings_with
from cardforge.model import codes
from cardforge.model.codes.supply import TOO_FEW_BY_NAME
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, counted
from cardforge.model.game import COMPONENT_KINDS, DeckKind, Game
from cardforge.model.values import Text


@check(codes.TOO_FEW_TO_DEAL, is_per_count=True)
def too_few_to_deal(game: Game) -> list[Finding]:
    """Dealing two to keep one takes two for each player. A draft takes one for each player, and one for each place but
    the last. Characters and accomplices are dealt one each unless `setup` says otherwise.

    Given:
        players: 2-3
        setup: {deal: {heroes: {each: 2, keep: 1}}}
    Wrong:
        decks: {heroes: {kind: character, cards: [Ada, Bo, Cy, Di, Ed]}}
    Right:
        decks: {heroes: {kind: character, cards: [Ada, Bo, Cy, Di, Ed, Flo]}}
    """
    return findings_with(codes.TOO_FEW_TO_DEAL, _shortages, game)


@check(codes.TOO_FEW_FOR_HANDS, is_per_count=True)
def too_few_for_hands(game: Game) -> list[Finding]:
    """With `hand: life`, the worst case is that the characters with the most life are all dealt, and every role with a
    bonus gets it.

    Given:
        players: 2
        setup: {hand: life}
    Wrong:
        decks:
          main: {cards: [{name: Hit, count: 8}]}
          heroes: {kind: character, cards: [{name: Ada, life: 3}, {name: Bo, life: 4}, {name: Cy, life: 5}]}
    Right:
        decks:
          main: {cards: [{name: Hit, count: 9}]}
          heroes: {kind: character, cards: [{name: Ada, life: 3}, {name: Bo, life: 4}, {name: Cy, life: 5}]}
    """
    return findings_with(codes.TOO_FEW_FOR_HANDS, _shortages, game)


@check(codes.TOO_FEW_PIECES, is_per_count=True)
def too_few_pieces(game: Game) -> list[Finding]:
    """Life tokens are counted for the characters with the most life. Players can share or make do, so it is a warning.

    Given:
        players: 2-4
        decks: {main: {cards: [Hit]}}
        setup: {deal: {coins: 3}}
    Wrong:
        components: {coins: {cards: [{name: Coin, count: 11}]}}
    Right:
        components: {coins: {cards: [{name: Coin, count: 12}]}}
    """
    return findings_with(codes.TOO_FEW_PIECES, _shortages, game)


@check(TOO_FEW_BY_NAME, is_per_count=True)
def too_few_by_name(game: Game) -> list[Finding]:
    """Every player needs their own copies, for a personal deck and for the hand together.

    Given:
        players: 2-4
        setup: {personal_deck: {from: starters, cards: {Copper: 7, Dagger: 3}}}
    Wrong:
        decks: {starters: {kind: supply, cards: [{name: Copper, count: 30}, {name: Dagger, count: 10}]}}
    Right:
        decks: {starters: {kind: supply, cards: [{name: Copper, count: 28}, {name: Dagger, count: 12}]}}
    """
    return findings_with(TOO_FEW_BY_NAME, _shortages, game)


def _shortages(game: Game) -> list[Finding]:
    """A finding for each card, and each other deck, that runs short. It is about the count that needs the most."""
    cards: dict[tuple[str, str], dict[int, Need]] = {}
    decks: dict[str, dict[int, Need]] = {}
    counts = game.players.counts if game.players else ()
    for players in counts:
        for name, need in _needs_by_name(game, players):
            if need.deck.is_whole and 0 < _copies_called(need, name) < need.amount:
                cards.setdefault((need.deck.id, name), {})[players] = need
        for need in needs(game, players):
            if need.deck.is_whole and need.amount > need.deck.count:
                decks.setdefault(need.deck.id, {})[players] = need
    findings = [_shortage(by_count, name) for (_, name), by_count in cards.items()]
    # A deck that is short of a named card is not reported as a whole too.
    reported = {deck_id for deck_id, _ in cards}
    return findings + [_shortage(by_count) for deck_id, by_count in decks.items() if deck_id not in reported]


def _needs_by_name(game: Game, players: int) -> Iterator[tuple[Text, Need]]:
    each: Counter[tuple[str, str]] = Counter()
    spelling: dict[tuple[str, str], Text] = {}
    for deck_id, cards in named_deals(game.setup.at(players)):
        for name, copies in cards.items():
            each[deck_id, folded(name)] += copies
            spelling.setdefault((deck_id, folded(name)), name)
    for key, name in spelling.items():
        deck = game.deck(key[0])
        if deck:
            yield name, Need(deck, players * each[key], f"{each[key]} each", name.place)


def _copies_called(need: Need, name: str) -> int:
    return sum(card.count for card in need.deck.cards if card.key == folded(name))


def _shortage(by_count: dict[int, Need], card_name: str = "") -> Finding:
    """The finding for a deck, or for one of its cards, that is short at those counts."""
    players, need = max(by_count.items(), key=lambda entry: entry[1].amount)
    stock = _copies_called(need, card_name) if card_name else need.deck.count
    wanted = f"{counted(players, 'player')} can need {need.amount} of '{card_name or need.deck.id}' ({need.reason})"
    hint = f"add {need.amount - stock} more, or narrow players"
    if min(by_count) != players:
        hint += f": it runs short from {counted(min(by_count), 'player')}"
    if need.deck.kind in (*COMPONENT_KINDS, DeckKind.REFERENCE):
        code = codes.TOO_FEW_PIECES
    elif card_name:
        code = TOO_FEW_BY_NAME
    else:
        code = codes.TOO_FEW_FOR_HANDS if need.is_for_hands else codes.TOO_FEW_TO_DEAL
    return code.at(need.place, f"{wanted}, but the game has {stock}", hint, need.deck.id)
