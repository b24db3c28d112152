"""Runs a scenario, and compares its end with what was expected."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardforge.model.codes.effects import FAILED_SCENARIO, IMPOSSIBLE_SCENARIO
from cardforge.model.conditions import folded
from cardforge.model.finding import Problem, counted, first_few
from cardforge.model.scenarios import ExpectedCards, ExpectedEnd, ExpectedSeat, Scenario, ScenarioResult
from cardforge.model.values import Place
from cardforge.play.compiled import PlayCard
from cardforge.play.match import PlayMatch
from cardforge.play.narration import tell
from cardforge.play.open_state import PlaySeat
from cardforge.play.ruleset import Ruleset
from cardforge.play.scenarios.directing import Director
from cardforge.play.scenarios.finding_cards import CardFinder, behaviour_named, in_words, is_named
from cardforge.play.scenarios.staging import staged
from cardforge.play.state import Ending

_HINT = "see what happened, below; then change the cards' effects, or the scenario"


def run_scenario(ruleset: Ruleset, scenario: Scenario) -> ScenarioResult:
    finder = CardFinder(ruleset.deck)
    match = None
    try:
        _require_what_is_named(ruleset, scenario, finder)
        match = staged(ruleset, scenario, finder)
        Director(match, scenario, finder).play()
        findings = [
            FAILED_SCENARIO.at(place, words, _HINT) for place, words in _differences(match, scenario.expect, finder)
        ]
    except Problem as problem:
        findings = [problem.finding(scenario.place)]
    story = tuple(tell(happening) for happening in match.state.open.history) if match else ()
    return ScenarioResult(scenario.name, tuple(findings), story, _not_simulated(ruleset, scenario))


def _not_simulated(ruleset: Ruleset, scenario: Scenario) -> tuple[str, ...]:
    """A warning for each card in the scenario that the engine leaves out.

    Such a card does nothing, so a scenario about it could pass for the wrong reason.
    """
    names = [name for seat in scenario.seats for name in (seat.character, seat.accomplice, seat.copies)]
    names += [scenario.event, *(scenario.events or ())]
    cards = [card for seat in scenario.seats for card in (*seat.hand, *seat.in_play)]
    cards += [move.play for move in scenario.moves if move.play]
    named = {folded(name) for name in names if name} | {folded(card.word) for card in cards}
    left_out = [entry for entry in ruleset.not_simulated if folded(entry.name) in named]
    return tuple(f"{entry.name} is not simulated: {entry.reason}" for entry in left_out)


def _require_what_is_named(ruleset: Ruleset, scenario: Scenario, finder: CardFinder) -> None:
    """Raises a Problem for a seat or a card that does not exist, even in a move that is marked illegal."""
    numbers = [(number, expected.place) for number, expected in scenario.expect.seats.items()]
    numbers += [(number, move.place) for move in scenario.moves for number in (move.seat, move.at) if number]
    for number, place in numbers:
        if number > len(scenario.seats):
            hint = f"seats count from 1 to {len(scenario.seats)}"
            raise Problem(IMPOSSIBLE_SCENARIO, f"there is no seat {number}", hint, place)
    usable = [*ruleset.characters, *ruleset.accomplices, *(card.behaviour for card in ruleset.deck)]
    for move in scenario.moves:
        for card in filter(None, (move.play, *(move.pay or ()), *move.discard)):
            finder.require(card)
        if move.use:
            behaviour_named(move.use, usable, "character or accomplice")


def _differences(match: PlayMatch, expect: ExpectedEnd, finder: CardFinder) -> Iterator[tuple[Place, str]]:
    state, table = match.state, match.state.open
    if match.ending in (Ending.LOOP, Ending.STALL):
        yield expect.place, f"the game was stopped as a {match.ending}"
    for number, expected in expect.seats.items():
        yield from _seat_differences(match, table.seats[number - 1], expected, finder)
    yield from _card_differences("the deck", state.deck[::-1], expect.deck, finder)
    yield from _card_differences("the discard pile", table.discards[::-1], expect.discard, finder)
    on_turn = table.on_turn.exposed.index + 1 if table.on_turn else None
    if expect.turn is not None and expect.turn != on_turn:
        yield expect.place, f"it is the turn of seat {on_turn}; expected seat {expect.turn}"
    if expect.winners is not None and not _are_the_winners(match, expect.winners):
        names = [state.roles[player.index] or f"seat {player.seats[0].index + 1}" for player in match.winners]
        outcome = f"the winners are {', '.join(dict.fromkeys(names))}" if names else "nobody has won"
        place = expect.winners[0].place if expect.winners else expect.place
        yield place, f"{outcome}; expected {', '.join(expect.winners) or 'nobody'}"


def _are_the_winners(match: PlayMatch, names: Sequence[str]) -> bool:
    """Whether these names are those of the winners.

    Each winner must be named, by role, team or seat. No other name may be, bar a role of theirs with no seat.
    """
    wanted = set(map(folded, names))
    allowed: set[str] = set()
    for player in match.winners:
        role = match.state.roles[player.index]
        own = {folded(role or ""), *(str(seat.index + 1) for seat in player.seats)}
        goal = match.state.open.lineup.goal_of(role)
        if goal:
            own.add(folded(goal.team))
            allowed.update(map(folded, goal.roles))
        if own.isdisjoint(wanted):
            return False
        allowed |= own
    return wanted <= allowed


def _seat_differences(
    match: PlayMatch, seat: PlaySeat, expected: ExpectedSeat, finder: CardFinder
) -> Iterator[tuple[Place, str]]:
    who = f"seat {seat.index + 1}"
    if expected.life is not None and expected.life != seat.life:
        yield expected.place, f"{who} has {seat.life} life; expected {expected.life}"
    if expected.alive is not None and expected.alive != seat.is_alive:
        yield expected.place, f"{who} is {'still in the game' if seat.is_alive else 'out'}"
    if expected.character and not is_named(seat.character, expected.character):
        character = seat.character.name if seat.character else "no character"
        yield expected.character.place, f"{who} has {character}; expected {expected.character}"
    yield from _card_differences(f"the hand of {who}", match.state.hand_of(seat), expected.hand, finder)
    yield from _card_differences(f"the play area of {who}", seat.in_play, expected.in_play, finder)


def _card_differences(
    holder: str, cards: Sequence[PlayCard], expected: ExpectedCards | None, finder: CardFinder
) -> Iterator[tuple[Place, str]]:
    if expected is None or (len(cards) == len(expected.cards) and finder.has_all(expected.cards, cards)):
        return
    found = f"{counted(len(cards), 'card')} ({first_few([card.name for card in cards])})" if cards else "no cards"
    is_a_number = not any(some.where for some in expected.cards)
    wanted = str(len(expected.cards)) if is_a_number else first_few([in_words(some) for some in expected.cards])
    yield expected.place, f"{holder} has {found}; expected {wanted}"
