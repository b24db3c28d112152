"""Narrows a print to the cards that are named, or that a number of players need."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.api.selection import as_list
from cardforge.export.copies import Copies, copies_of
from cardforge.model.conditions import folded
from cardforge.model.finding import UsageError, suggest
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, DeckKind, Game, cards_for_role


def wanted_copies(whole: Game, chosen: Game, players: int | None = None, names: Iterable[str] | None = None) -> Copies:
    """The copies to make of the decks and components in `chosen`. Who needs what is judged on the `whole` game."""
    decks = chosen.all_decks
    needed = {} if players is None else _needed(whole, players)
    named = _named(decks, as_list(names))

    def count(card: Card) -> int:
        if named and card not in named:
            return 0
        return needed.get(card, card.count)

    return copies_of(decks, count)


def parts_or_cards(copies: Copies, is_parts: bool) -> Copies:
    """Only the tokens and boards, or only the rest."""
    return {deck: cards for deck, cards in copies.items() if (deck.kind in COMPONENT_KINDS) is is_parts}


def _named(decks: Iterable[Deck], names: list[str]) -> set[Card]:
    """The cards that have one of the names or ids."""
    if not names:
        return set()
    cards = [card for deck in decks for card in deck.cards]
    by_name: dict[str, list[Card]] = {}
    for card in cards:
        for key in (card.label, card.shown.label, card.id):
            by_name.setdefault(folded(key), []).append(card)
    for name in names:
        if folded(name) not in by_name:
            hint = suggest(name, (card.label for card in cards), "`cardforge cards` lists them")
            raise UsageError(f"there is no card '{name}' in what was chosen; {hint}")
    return {card for name in names for card in by_name[folded(name)]}


def _needed(game: Game, players: int) -> dict[Card, int]:
    """The count of each card that depends on the players. Decks to draw or choose from stay whole."""
    game = replace(game, setup=game.setup.at(players))
    needed = _needed_roles(game, players)
    for deck in (*game.decks_of(DeckKind.REFERENCE), *game.components):
        deal = game.deal_of(deck)
        if deal is None or deal.pick or _counts_life(game, deck):
            continue
        if not deal.cards:
            needed |= _shared_out(deck.cards, players * deal.each)
        for name, each in deal.cards.items():
            namesakes = [card for card in deck.cards if card.key == folded(name)]
            needed |= _shared_out(namesakes, players * each)
    return needed


def _needed_roles(game: Game, players: int) -> dict[Card, int]:
    """The count of each card in the decks that roles are dealt from; empty if `roles` has no such row."""
    row = next((row for row in game.roles if row.players == players), None)
    if row is None:
        return {}
    roles = {role for each in game.roles for role in each.copies}
    deck_ids = {card.deck for role in roles for card in cards_for_role(game.decks, role)}
    needed = {card: 0 for deck in game.decks if deck.id in deck_ids for card in deck.cards}
    for role, count in row.copies.items():
        needed |= _shared_out(cards_for_role(game.decks, role), count)
    return needed


def _counts_life(game: Game, deck: Deck) -> bool:
    return game.setup.life is not None and game.setup.life.tokens == deck.id


def _shared_out(cards: Iterable[Card], wanted: int) -> dict[Card, int]:
    """One of each design in turn, so that two aids for each player come out in equal numbers."""
    taken = dict.fromkeys(cards, 0)
    unfinished = list(taken)
    while wanted and unfinished:
        unfinished = [card for card in unfinished if taken[card] < card.count][:wanted]
        for card in unfinished:
            taken[card] += 1
        wanted -= len(unfinished)
    return taken
