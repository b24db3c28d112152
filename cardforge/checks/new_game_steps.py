"""Holds the table's own `new_game` steps to the cards that there are."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.needs import needs
from cardforge.checks.registry import check
from cardforge.model.codes.supply import TOO_FEW_FOR_STEPS
from cardforge.model.finding import Finding, counted
from cardforge.model.game import Deck, DeckKind, Game
from cardforge.model.table import DealStep, MoveStep, Per, RecallStep
from cardforge.model.values import Text


@check(TOO_FEW_FOR_STEPS, is_per_count=True)
def too_few_for_steps(game: Game) -> Iterator[Finding]:
    """A step that moves cards to the seats moves that many to each, on top of what `setup` deals. A short pile gives
    what it has, so some players would start with less.

    Given:
        players: 2-4
        table: {areas: {mine: {}}, new_game: {move: 7, from: coppers, to: mine}}
    Wrong:
        decks: {coppers: {cards: [{name: Copper, count: 27}]}}
    Right:
        decks: {coppers: {cards: [{name: Copper, count: 28}]}}
    """
    if not game.players or not game.table.new_game:
        return
    counts = game.players.counts
    for deck in game.all_decks:
        stock = _stock(game, deck)
        taken = {players: _taken(game, deck, players) for players in counts}
        players = max(reversed(counts), key=lambda count: taken[count][0])
        amount, last_source = taken[players]
        if deck.is_whole and last_source and amount > stock:
            message = f"a new game for {counted(players, 'player')} takes {amount} of '{deck.id}'"
            hint = f"add {amount - stock} more, move fewer, or narrow players"
            yield TOO_FEW_FOR_STEPS.at(last_source.place, f"{message}, but the table has {stock}", hint, deck.id)


def _stock(game: Game, deck: Deck) -> int:
    """How many of the deck's cards are on the table."""
    wanted = next((copies for name, copies in game.table.tokens.items() if name == deck.id), None)
    return sum(min(card.count, wanted or card.count) for card in deck.cards)


def _taken(game: Game, deck: Deck, players: int) -> tuple[int, Text | None]:
    """The cards that a new game takes from the deck, and the last step's name for it if any step takes some."""
    is_dealt = deck in game.decks and deck.kind is not DeckKind.REFERENCE
    amount = sum(need.amount for need in needs(game, players) if is_dealt and need.deck is deck)
    last_source = None
    filled = {"hand"}
    for step in game.table.new_game:
        is_recalled = isinstance(step, RecallStep | DealStep) and step.deck == deck.id
        if is_recalled or (isinstance(step, MoveStep) and step.target == deck.id):
            # From here on the pile's size depends on the cards' luck.
            break
        if isinstance(step, MoveStep):
            # Topping up a place that has cards already may take none.
            is_certain = not step.fill or step.target not in filled
            if step.source == deck.id and step.cards and is_certain:
                amount += step.cards * _copies_of_place(game, step.target, players)
                last_source = step.source
            filled.add(step.target)
    return amount, last_source


def _copies_of_place(game: Game, name: Text, players: int) -> int:
    """How many of that place there are, at least."""
    spot = game.table.spots.get(name)
    if spot:
        return 1 if spot.per is Per.TABLE else players
    is_at_seats = name in ("hand", "play") or name.endswith(".place") or name.startswith("personal.")
    return players if is_at_seats else 1
