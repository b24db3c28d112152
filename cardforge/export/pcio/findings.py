"""What lint says of a room. It draws nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardforge.export.pcio.dialect import Dialect
from cardforge.export.pcio.plan import Plan
from cardforge.export.pcio.table import fits
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, errors, suggest
from cardforge.model.game import Game
from cardforge.model.table import Count, Move, Recall
from cardforge.model.values import Text
from cardforge.tabletop.piles import piles_of
from cardforge.tabletop.places import HAND, TAKEN, Places
from cardforge.tabletop.things import Detail

MOST_WIDGETS = 1200
# The hand, the backdrop and lines of text, which are only known once the table is laid.
_FIXTURES, _LETTERS_ON_A_PAGE = 12, 700


def room_warnings(game: Game) -> list[Finding]:
    piles, counts = piles_of(game), counts_of(game, None)
    plan = Plan(game, piles, Dialect(False), counts, max(Detail))
    # What could not be read is not missing, so its references are not reported too.
    findings = [] if errors(game.read_findings) else [*_clashes(game), *_wrong_references(plan.places)]
    pages = sum(len(paragraph.text) for paragraph in game.rulebook) // _LETTERS_ON_A_PAGE
    cards = sum(card.count for pile in piles for card in pile.cards)
    if (total := cards + pages + len(piles) + len(plan.things) + 2 * len(plan.seats) + _FIXTURES) > MOST_WIDGETS:
        message = f"the room has about {total:,} cards and other widgets; the site is said to take {MOST_WIDGETS:,}"
        hint = "if it will not import, make a room of fewer decks (--deck)"
        findings.append(codes.TOO_MANY_WIDGETS.at(game.place, message, hint))
    if game.players and len(counts) > 1 and counts[-1] > 8:
        largest = Plan(game, piles, Dialect(True), counts[-1:], Detail.BARE)
        if not fits(largest, " ".join(game.credits)):
            message = f"{counted(counts[-1], 'seat')} do not fit on a table"
            hint = "build writes a room for each count that fits"
            findings.append(codes.COUNT_WITHOUT_ROOM.at(game.players.place, message, hint))
    return findings


def counts_of(game: Game, players: int | None) -> tuple[int, ...]:
    return (players,) if players else game.players.counts if game.players else ()


def _clashes(game: Game) -> Iterator[Finding]:
    table = game.table
    taken = {HAND, TAKEN, *(deck.id for deck in game.decks), *table.tokens}
    for name in (*table.piles, *(table.areas or ())):
        is_default = name == "play" and table.areas is None
        if name in taken or is_default or "." in name:
            yield codes.NAME_TAKEN.at(name.place, f"'{name}' already names a place", "give it another id, with no dot")
        taken.add(name)


def _wrong_references(places: Places) -> Iterator[Finding]:
    game, table = places.game, places.game.table
    decks = [*(deck.id for deck in game.decks), *table.tokens]
    named = [name for name in places.named if not name.startswith(".")]
    spots = {**table.piles, **(table.areas or {})}
    yield from _unknown(table.tokens, [deck.id for deck in game.components], "component")
    yield from _unknown((spot.deck for spot in spots.values() if spot.deck), decks, "deck")
    for step in (*table.new_game, *(step for action in table.actions.values() for step in action.steps)):
        if isinstance(step, Recall):
            yield from _unknown([step.deck], decks, "deck")
        elif isinstance(step, Count):
            yield from _unknown([step.counter], list(places.counters), "counter")
        else:
            ends = [step.source, step.target] if isinstance(step, Move) else [step.source]
            yield from _unknown(ends, [*named, *spots, *table.tokens], "place")


def _unknown(names: Iterable[Text], known: list[str], kind: str) -> Iterator[Finding]:
    for name in names:
        if name not in known:
            hint = suggest(name, known) if known else f"declare the {kind}, or remove this"
            yield codes.UNKNOWN_ON_TABLE.at(name.place, f"the table has no {kind} '{name}'", hint)
