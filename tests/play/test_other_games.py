"""The engine on cards and games that were not written with it."""

import json

import pytest
from effect_maker import EffectMaker
from matches import checked_match

from cardforge.play.match import start_match
from cardforge.play.moves import PASS
from cardforge.play.preparing import NotPlayable, ruleset_of
from cardforge.play.state import Ending
from cardforge.play.wording.sentences import effect_sentences

SKIRMISH = """
    players: 2-4
    decks:
      main: {cards: [%s]}
      heroes: {kind: character, cards: [{name: Ada, count: 4, life: 3, effects: %s}]}
    setup: {hand: 3}
    rules: {abilities: {field: effects}, play: {}}
"""
HITS = "{name: Hit, count: 30, effects: {play: {attack: another player}}}"


def played_eagerly(ruleset):
    match = start_match(ruleset, 2, 0)
    match.play_out([lambda decision: decision.moves[0]] * 2)
    return match


def test_a_game_with_no_base_and_no_roles_is_won_by_the_last_alive(load):
    match = checked_match(ruleset_of(load(SKIRMISH % (HITS, "{add: {sight: 1}}"))), 4, 0)

    assert match.ending is Ending.WON
    assert list(match.winners) == [player for player in match.state.open.players if player.is_alive]
    assert len(match.winners) == 1


def test_a_game_of_another_kind_is_told_so(load, run, write):
    game = load("decks: {main: {cards: [Copper, Silver]}}")

    with pytest.raises(NotPlayable, match="plays only games in which players draw"):
        ruleset_of(game)
    result = run("test", write({}))
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)


def test_a_game_that_nobody_can_win_is_stopped_as_a_stall(load):
    match = played_eagerly(ruleset_of(load(SKIRMISH % ("{name: Rest, count: 30}", "{add: {sight: 1}}"))))

    assert (match.ending, match.winners, match.state.open.turns) == (Ending.STALL, (), 500)


@pytest.mark.parametrize(
    "ability",
    ["{pay: {cards: 1}, draw: 1}", "{when: lose life, then: [{heal: 1}, {lose: {life: 1}}]}"],
    ids=["a trade", "a chain"],
)
def test_an_endless_turn_is_stopped_as_a_loop(load, ability):
    cards = HITS if "when" in ability else "{name: Rest, count: 30}"

    match = played_eagerly(ruleset_of(load(SKIRMISH % (cards, ability))))

    assert (match.ending, match.state.open.turns) == (Ending.LOOP, 1)


@pytest.mark.parametrize(
    ("deck", "effects", "reason"),
    [
        ("playing", None, "it has no 'effects'"),
        ("playing", "{banana: 7}", "its effects cannot be read"),
        ("playing", "{play: {gain: {gold: 1}}}", "do not say what 'gold' does"),
        ("playing", "{play: {draw: 1}, pay: {gold: 1}}", "only cards and life can be paid"),
        ("playing", "[{play: {draw: 1}}, {add: {sight: 1}}]", "its lasting effects never apply"),
        ("playing", "{when: attacked, flip: its own, then: block}", "states no flip"),
        ("characters", "{unchecked: he sings}", "he sings"),
        ("characters", "{when: dusk, draw: 1}", "does not know when 'dusk' happens"),
        ("characters", "{add: {sight: 1}, during: dusk}", "does not know when it is 'dusk'"),
        ("characters", "{add: {luck: 1}}", "nothing in play depends on the stat 'luck'"),
        ("characters", "{set: {cards drawn: {min: 1, max: 3}}}", "nothing to say when it is which"),
        ("characters", "{play: {draw: 1}}", "it is never played"),
        ("characters", "{may: dusk}", "does not know 'may: dusk'"),
        ("characters", "{use: Beer, as: Barrel}", "which stays in play"),
        ("characters", "{when: hit, then: block}", "no attack to block"),
        ("characters", "{pay: {cards: 2}, gain: {stolen card: 1}}", "it acts on 'them'"),
        ("characters", "{when: turn ends, attack: them}", "it acts on 'them'"),
        ("characters", "{add: {bang limit: 1}, for: {suit: hearts}}", "'bang limit' is about no card"),
        ("characters", "{when: turn starts, for: Beer, draw: 1}", "'turn starts' is about no card"),
        ("playing", "{play: {extra_draw: 1}}", "only before the turn's draw"),
        ("roles", "{add: {sight: 1}}", "effects on role cards are not played"),
        ("treasure", "{play: {draw: 1}}", "only deck 'playing' is drawn from"),
    ],
)
def test_what_cannot_be_played_is_listed_and_the_game_goes_on(load, deck, effects, reason):
    fields = "name: Novelty, life: 4, suit: clubs, rank: 2" + (f", effects: {effects}" if effects else "")
    game = load(f"""
        extends: bang
        decks: {{{deck}: {{cards: [{{{fields}}}]}}}}
        rules: {{abilities: {{stats: {{luck: {{base: 0}}}}, terms: {{gold: A coin., dusk: A round ends.}}}}}}
    """)

    ruleset = ruleset_of(game)

    assert [(entry.name, reason in entry.reason) for entry in ruleset.not_simulated] == [("Novelty", True)]
    assert checked_match(ruleset, 5, 0).ending is Ending.WON


def test_a_role_with_no_goal_in_data_is_listed(load):
    game = load("""
        extends: bang
        decks: {roles: {cards: [Drifter]}}
        roles: {5: {Deputy: null, Drifter: 1}}
        rules: {teams: {Drifter: {goal: See the sunset.}}}
    """)

    assert [entry.name for entry in ruleset_of(game).not_simulated] == ["Drifter"]


def test_a_draft_never_offers_a_pair_that_costs_more_than_the_hand(load):
    game = load("""
        extends: accomplices
        decks: {characters: {change: [{where: any, set: {life: 1}}]}}
        setup: {life: {bonus: null}}
    """)

    moves = start_match(ruleset_of(game), 4, 0).decision.moves

    assert PASS not in moves
    assert [move.offer.price for move in moves] == [0, 1]


@pytest.mark.parametrize("seed", range(12))
def test_any_effects_at_all_keep_the_rules(load, seed):
    maker = EffectMaker(seed)
    decks = {
        "playing": {"cards": maker.cards("Card", 30, suit="clubs", rank=2, color=maker.pick(["blue", "green"]))},
        "characters": {"cards": maker.cards("Hero", 30, life=3)},
        "news": {"kind": "event", "cards": maker.cards("Event", 6)},
    }
    game = load(json.dumps({"extends": maker.pick(["dodge-city", "two-player", "accomplices"]), "decks": decks}))
    ruleset = ruleset_of(game)

    assert not any(written.faults for written in game.rules.card_effects.values())
    assert all(effect_sentences(game, card) for card in game.deck("news").cards + game.deck("playing").cards)
    for number in range(12):
        assert checked_match(ruleset, maker.pick(ruleset.lineups), number).ending
