"""Sets a match up as a scenario says."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence

from cardforge.model.codes.effects import IMPOSSIBLE_SCENARIO
from cardforge.model.conditions import folded
from cardforge.model.finding import Problem, suggest
from cardforge.model.play import Phase
from cardforge.model.scenarios import Opening, Scenario, SeatSetup
from cardforge.model.values import Text
from cardforge.play.active_effects import refresh_all
from cardforge.play.compiled import Behaviour
from cardforge.play.dealing import draft, empty_state, seat_character
from cardforge.play.lineups import role_spellings
from cardforge.play.match import PlayMatch
from cardforge.play.moves import Flow
from cardforge.play.open_state import PlaySeat
from cardforge.play.ruleset import Lineup, Ruleset
from cardforge.play.scenarios.finding_cards import CardFinder, behaviour_named, in_words
from cardforge.play.state import MatchState
from cardforge.play.turns import play_turns


def staged(ruleset: Ruleset, scenario: Scenario, finder: CardFinder) -> PlayMatch:
    """The match, at its first decision. Raises a Problem if the game lacks something that the scenario names."""
    seats_each = next(iter(ruleset.lineups.values())).characters_kept
    if len(scenario.seats) % seats_each or len(scenario.seats) < 2 * seats_each:
        message = f"each player has {seats_each} seats, so there cannot be {len(scenario.seats)}"
        raise Problem(IMPOSSIBLE_SCENARIO, message, "list each player's seats side by side", scenario.place)
    roles = [_role(ruleset, setup.role) for setup in scenario.seats[::seats_each]]
    state = empty_state(ruleset, _lineup(ruleset, roles), roles, random.Random(0))
    state.always_asks = True
    if state.roles[state.starter.index] not in ruleset.first_roles:
        state.starter = state.open.players[0]
    if scenario.opening is not Opening.DRAFT:
        for seat, setup in zip(state.open.seats, scenario.seats, strict=True):
            _seat(state, seat, setup)
        _leave_out_the_fallen(state, scenario)
    _lay_cards(state, scenario, finder)
    _lay_events(state, scenario)
    refresh_all(state)
    return PlayMatch(state, _flow(state, scenario))


def _role(ruleset: Ruleset, name: Text | None) -> str | None:
    if name is None:
        return None
    spellings = role_spellings(ruleset.game)
    if folded(name) not in spellings:
        hint = suggest(name, spellings.values()) if spellings else "leave it out: this game has no roles"
        raise Problem(IMPOSSIBLE_SCENARIO, f"the game has no role '{name}'", hint, name.place)
    return spellings[folded(name)]


def _lineup(ruleset: Ruleset, roles: Sequence[str | None]) -> Lineup:
    """The rules for this many players; or, if these roles are not dealt then, for the nearest count that has them."""
    seated = Counter(role for role in roles if role)

    def misfit(lineup: Lineup) -> tuple[bool, bool, int]:
        dealt = Counter(lineup.roles)
        return not seated.keys() <= dealt.keys(), not seated <= dealt, abs(lineup.players - len(roles))

    return min(ruleset.lineups.values(), key=misfit)


def _seat(state: MatchState, seat: PlaySeat, setup: SeatSetup) -> None:
    ruleset = state.ruleset
    seat.character = behaviour_named(setup.character, ruleset.characters, "character") if setup.character else None
    seat.accomplice = behaviour_named(setup.accomplice, ruleset.accomplices, "accomplice") if setup.accomplice else None
    seat.copied = behaviour_named(setup.copies, ruleset.characters, "character") if setup.copies else None
    seat_character(state, seat, None)
    if setup.life is not None:
        if setup.life > seat.max_life:
            message = f"seat {seat.index + 1} cannot have {setup.life} life, as its full life is {seat.max_life}"
            hint = f"write {seat.max_life} or less, or give it a character with more life"
            raise Problem(IMPOSSIBLE_SCENARIO, message, hint, setup.place)
        seat.life = setup.life
        seat.is_alive = setup.life > 0
    if setup.exposed:
        seat.player.exposed = seat


def _leave_out_the_fallen(state: MatchState, scenario: Scenario) -> None:
    table = state.open
    table.close_ring()
    table.history.clear()
    for player in table.players:
        if not player.exposed.is_alive:
            player.exposed = next((seat for seat in player.seats if seat.is_alive), player.exposed)
        if not player.is_alive:
            player.shown_role = state.roles[player.index]
    if sum(player.is_alive for player in table.players) < 2:
        message = "fewer than two players are alive, so the game is already over"
        raise Problem(IMPOSSIBLE_SCENARIO, message, "give another seat some life", scenario.place)


def _lay_cards(state: MatchState, scenario: Scenario, finder: CardFinder) -> None:
    """Puts the scenario's cards into the hands, the play areas, the deck and the discards.

    The cards are chosen together, so that a loose condition does not take the only card that fits another.
    """
    wanted = [*scenario.deck, *scenario.discard]
    for setup in scenario.seats:
        wanted += (*setup.hand, *setup.in_play)
    found = []
    for some, card in zip(wanted, finder.assign(wanted, state.ruleset.deck), strict=True):
        finder.require(some)
        if card is None:
            message = f"the scenario needs one {in_words(some)} more than the game has"
            raise Problem(IMPOSSIBLE_SCENARIO, message, "use another card here", some.place)
        found.append(card)
    cards = iter(found)
    top = [next(cards) for _ in scenario.deck]
    state.deck = [card for card in state.deck if card not in found] + top[::-1]
    state.open.discards = [next(cards) for _ in scenario.discard][::-1]
    for seat, setup in zip(state.open.seats, scenario.seats, strict=True):
        for _ in setup.hand:
            state.give(seat, next(cards))
        seat.in_play = [next(cards) for _ in setup.in_play]


def _lay_events(state: MatchState, scenario: Scenario) -> None:
    events = state.ruleset.events
    if scenario.event:
        state.open.event = behaviour_named(scenario.event, events, "event")
    if scenario.events is not None:
        state.events = [behaviour_named(name, events, "event") for name in reversed(scenario.events)]
        state.has_events = True
        # Events begin with the starting player's second turn.
        state.starter.turns_begun = 1


def _flow(state: MatchState, scenario: Scenario) -> Flow:
    ruleset, first = state.ruleset, state.open.players[0]
    if scenario.opening is Opening.START:
        return play_turns(state, first)
    if scenario.opening is Opening.PLAY:
        return play_turns(state, first, ruleset.turn[ruleset.turn.index(Phase.PLAY) :])
    if not state.open.lineup.draft_places or len(ruleset.characters) < len(scenario.seats):
        raise Problem(IMPOSSIBLE_SCENARIO, "this game has no draft for these seats", "remove 'from'", scenario.place)
    characters = _stacked(scenario.characters, ruleset.characters, "character")
    return draft(state, first, characters, _stacked(scenario.accomplices, ruleset.accomplices, "accomplice"))


def _stacked(names: Sequence[Text], behaviours: Sequence[Behaviour], noun: str) -> list[Behaviour]:
    """A deck with the named cards on top, which is its end."""
    top = [behaviour_named(name, behaviours, noun) for name in names]
    return [*top, *(behaviour for behaviour in behaviours if behaviour not in top)][::-1]
