"""Random play, with a check of what must hold at every decision."""

from functools import cache

import cardforge
from cardforge.play.match import random_chooser, start_match
from cardforge.play.open_state import Happened
from cardforge.play.preparing import ruleset_of

COMBINATIONS = [
    "bang",
    "dodge-city",
    "two-player",
    "accomplices",
    "zap",
    "two-player+dodge-city",
    "accomplices+dodge-city",
    "dodge-city+accomplices",
]


@cache
def bundled_ruleset(combination):
    name, *expansions = combination.split("+")
    return ruleset_of(cardforge.load_game(name, expansions=expansions))


def checked_match(ruleset, players, seed, **options):
    """A match played at random to its end."""
    match, choose = start_match(ruleset, players, seed, **options), random_chooser(seed)
    while match.decision:
        assert_sound(match)
        assert match.decision.seat.is_alive, match.decision.question
        assert match.decision.moves
        match.apply(choose(match.decision))
    assert_the_dead_did_nothing(match.state.open.history)
    assert_no_card_is_made_or_lost(match.state)
    return match


def assert_no_card_is_made_or_lost(state):
    table = state.open
    piles = [state.deck, table.discards, table.laid_out, *state.hands, *state.on_column]
    cards = [card.index for pile in (*piles, *(seat.in_play for seat in table.seats)) for card in pile]
    assert sorted(cards) == list(range(len(state.ruleset.deck)))


def assert_sound(match):
    state = match.state
    assert_no_card_is_made_or_lost(state)
    for seat in state.open.seats:
        assert 0 <= seat.life <= seat.max_life
        assert seat.is_alive or seat.life == 0
        assert len({card.name for card in seat.in_play}) == len(seat.in_play)
        assert seat.player.hand_size == len(state.hand_of(seat))
        if match.decision.question == "play":
            assert seat.is_alive == (seat.life > 0)
            assert seat.is_alive or not seat.in_play
            assert seat.player.is_alive or not state.hand_of(seat)


def assert_the_dead_did_nothing(history):
    """A card that was played before its player fell may still take effect."""
    acts = {Happened.TURN, Happened.PLAYED, Happened.USED, Happened.DREW, Happened.STOLE, Happened.PICKED}
    suffers = {Happened.ATTACKED, Happened.HURT, Happened.HEALED, Happened.PUT, Happened.ELIMINATED}
    out = set()
    for happening in history:
        assert not (happening.kind in acts and happening.seat in out)
        assert not (happening.kind in suffers and happening.target in out)
        if happening.kind is Happened.ELIMINATED:
            out.add(happening.target)
