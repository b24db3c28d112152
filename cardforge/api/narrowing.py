"""Narrows a print to the cards that are named, or that a number of players need."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.export.copies import Copies, copies_of
from cardforge.model.conditions import folded
from cardforge.model.finding import UsageError, suggest
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, DeckKind, Game, cards_for_role


def wanted_copies(whole: Game, chosen: Game, players: int | None = None, names: Iterable[str] | None = None) -> Copies:
    """Of the decks and components in `chosen`. Who needs what is judged on the whole game."""
    decks = chosen.all_decks
    needed = {} if players is None else _needed(whole, players)
    named = _named(decks, [names] if isinstance(names, str) else list(names or ()))
    return copies_of(decks, lambda card: needed.get(card, card.count) if named is None or card in named else 0)


def parts_or_cards(copies: Copies, is_parts: bool) -> Copies:
    return {deck: cards for deck, cards in copies.items() if (deck.kind in COMPONENT_KINDS) is is_parts}


def _named(decks: Iterable[Deck], names: list[str]) -> set[Card] | None:
    if not names:
        return None
    cards = [card for deck in decks for card in deck.cards]
    by_name: dict[str, list[Card]] = {}
    for card in cards:
        for key in (card.label, card.id):
            by_name.setdefault(folded(key), []).append(card)
    if unknown := [name for name in names if folded(name) not in by_name]:
        hint = suggest(unknown[0], (card.label for card in cards), "`cardforge cards` lists them")
        raise UsageError(f"there is no card '{unknown[0]}' in what was chosen; {hint}")
    return {card for name in names for card in by_name[folded(name)]}


def _needed(game: Game, players: int) -> dict[Card, int]:
    """The count of each card that depends on the players. Decks to draw or choose from stay whole."""
    needed: dict[Card, int] = {}
    if row := next((row for row in game.roles if row.players == players), None):
        dealt = {card.deck for each in game.roles for role in each.copies for card in cards_for_role(game.decks, role)}
        needed = {card: 0 for deck in game.decks if deck.id in dealt for card in deck.cards}
        for role, count in row.copies.items():
            needed |= _shared_out(cards_for_role(game.decks, role), count)
    for deck in (*game.decks_of(DeckKind.REFERENCE), *game.components):
        if (deal := game.deal_of(deck)) and not deal.pick and not _counts_life(game, deck):
            needed |= _shared_out(deck.cards, players * deal.each)
    return needed


def _counts_life(game: Game, deck: Deck) -> bool:
    return game.setup.life is not None and game.setup.life.tokens == deck.id


def _shared_out(cards: Iterable[Card], wanted: int) -> dict[Card, int]:
    """One of each design in turn, so that two aids for each player come out in equal numbers."""
    taken = dict.fromkeys(cards, 0)
    left = list(taken)
    while wanted and (left := [card for card in left if taken[card] < card.count][:wanted]):
        for card in left:
            taken[card] += 1
        wanted -= len(left)
    return taken
