"""Expansions as a stranger writes them: cards of kinds that no bundled game has, and cards from before the engine."""

import textwrap

import pytest
from matches import checked_match
from support import PROJECT

import cardforge
from cardforge.api.scenarios import run_scenarios
from cardforge.play.preparing import ruleset_of
from cardforge.play.wording.sentences import effect_sentences

SHOT = "{seat: 1, play: BANG!, at: 2}"


@pytest.fixture
def faults(load, tmp_path):
    """What goes wrong in a scenario, in BANG! with these cards added."""

    def faults(deck, cards, scenario):
        game = load(f"extends: bang\ndecks: {{{deck}: {{cards: [{cards}]}}}}")
        path = tmp_path / "trial.yaml"
        path.write_text(textwrap.dedent(scenario), encoding="utf-8")
        (result,) = run_scenarios(game, path)
        assert sum("is eliminated" in line for line in result.story) <= 1
        return [str(finding) for finding in result.findings] + list(result.not_simulated)

    return faults


@pytest.mark.parametrize(
    ("effects", "first", "second", "moves", "expect"),
    [
        ("{when: you hit, draw: 1}", "character: Ada", "life: 2", SHOT, "1: {hand: 1}"),
        ("{when: you hit, draw: 1}", "character: Ada", "life: 1", SHOT, "1: {hand: 1}, 2: {life: 0}"),
        ("{when: you eliminate, draw: 2}", "character: Ada", "life: 2", SHOT, "1: {hand: 0}"),
        ("{when: you eliminate, draw: 2}", "character: Ada", "life: 1", SHOT, "1: {hand: 2}"),
        (
            "{when: you block, attack: them}",
            "life: 5",
            "character: Ada, hand: [Missed!]",
            SHOT + ", {seat: 2, play: Missed!}",
            "1: {life: 4}, 2: {life: 4}",
        ),
        (
            "{when: gain life, draw: 1}",
            "life: 5",
            "character: Ada, life: 1, hand: [Beer]",
            SHOT + ", {seat: 2, play: Beer}",
            "2: {life: 1, hand: 1}",
        ),
        (
            "{when: dying, lose: {life: 1}, who: everyone}",
            "life: 5",
            "character: Ada, life: 1",
            SHOT,
            "1: {life: 4}, 2: {life: 0}, 3: {life: 3}",
        ),
        ("{when: dying, flip: any, then: {heal: 1}}", "life: 5", "character: Ada, life: 1", SHOT, "2: {life: 1}"),
        (
            "{cancel: Missed!, during: own turn}",
            "character: Ada",
            "character: Calamity Janet, hand: [Missed!, BANG!]",
            SHOT + ", {seat: 2, play: any, illegal: true}",
            "2: {life: 3}",
        ),
        (
            "{when: hit, attack: others, except: Sheriff}",
            "life: 5",
            "character: Ada",
            SHOT,
            "1: {life: 5}, 3: {life: 3}",
        ),
        (
            "{when: dying, limit: 1, then: [{heal: 1}, {lose: {life: 1}}]}",
            "life: 5",
            "character: Ada, life: 1",
            SHOT + ", {seat: 1, end: true}",
            "1: {hand: 0}, 2: {life: 0}, 3: {hand: 2}",
        ),
        ("[]", "character: Ada", "life: 2", SHOT, "2: {life: 1}"),
    ],
)
def test_an_ability_does_what_it_says(faults, effects, first, second, moves, expect):
    scenario = f"""
        - seats:
            - {{role: Sheriff, hand: [BANG!], {first}}}
            - {{role: Renegade, {second}}}
            - {{role: Outlaw}}
            - {{role: Outlaw}}
          moves: [{moves}]
          expect: {{{expect}}}
    """

    assert faults("characters", f"{{name: Ada, life: 4, effects: {effects}}}", scenario) == []


@pytest.mark.parametrize(
    ("effects", "moves", "expect"),
    [
        ("{play: {give: another player}}", "{at: 3, pick: Duel}", "1: {hand: [Beer, BANG!]}, 3: {hand: [Duel]}"),
        ("{play: {give: within 1, cards: 2}}", "{at: 4, pick: [BANG!, Duel]}", "1: {hand: [Beer]}, 4: {hand: 2}"),
        ("{play: {give: another player, cards: 9}}", "{at: 2}", "1: {hand: 0}, 2: {hand: 3}"),
        ("{play: {give: others}}", "{}", "1: {hand: 0}, 2: {hand: [Beer]}, 4: {hand: [Duel]}"),
        ("{play: {give: any player}}", "{at: 1}", "1: {hand: 3}"),
        ("{play: {draw: 1, from: discards}}", "{}", "1: {hand: [Beer, BANG!, Duel, Jail]}, discard: [Gift, Scope]"),
        ("{play: {draw: 9, from: discards}, pay: {cards: 1}}", "{pay: [Duel]}", "1: {hand: 4}, discard: [Gift, Duel]"),
        ("{play: {draw: 2}, pay: {cards: 1}, for: BANG!}", "{}", "1: {hand: 4}, discard: [Gift, BANG!, Jail, Scope]"),
        ("{play: {draw: 2}, pay: {cards: 1}, for: BANG!}", "{pay: [Beer], illegal: true}", "1: {hand: 4}"),
        ("{play: {draw: 2}, pay: {cards: 1}, for: Saloon}", "{illegal: true}", "1: {hand: 4}"),
    ],
)
def test_a_card_moves_the_cards_that_it_says(faults, effects, moves, expect):
    scenario = f"""
        - seats: [{{role: Sheriff, hand: [Gift, Beer, BANG!, Duel]}}, {{role: Outlaw}}, {{role: Outlaw}}, {{}}]
          discard: [Jail, Scope]
          moves: [{{seat: 1, play: Gift, {moves[1:]}]
          expect: {{{expect}}}
    """

    assert faults("playing", f"{{name: Gift, suit: clubs, rank: 2, color: brown, effects: {effects}}}", scenario) == []


@pytest.mark.parametrize(
    ("effects", "left_out"),
    [
        ("", ["Musket is not simulated: it has no 'effects', so only its printed stats count"]),
        (", effects: []", []),
        (", effects: {set: {misses needed: 2}}", []),
        (", effects: {set: {range: 5}}", []),
    ],
)
def test_a_weapon_reaches_as_far_as_is_printed_on_it(faults, effects, left_out):
    musket = f"{{name: Musket, suit: clubs, rank: 2, color: blue, type: weapon, range: 2{effects}}}"
    scenario = """
        - seats: [{hand: [Musket, BANG!], in_play: [Winchester]}, {}, {}, {}, {}, {}]
          moves:
            - {seat: 1, play: Musket}
            - {seat: 1, play: BANG!, at: 4, illegal: true}
            - {seat: 1, play: BANG!, at: 3}
          expect: {1: {in_play: [Musket]}, 3: {life: 3}}
    """

    assert faults("playing", musket, scenario) == left_out


def test_a_range_on_a_card_that_acts_once_sets_nothing(load):
    spear = "{name: Spear, suit: clubs, rank: 2, color: brown, range: 2, effects: {play: {attack: within 2}}}"

    assert ruleset_of(load(f"extends: bang\ndecks: {{playing: {{cards: [{spear}]}}}}")).not_simulated == ()


def test_a_changed_range_is_told_and_played_by_all_copies(load):
    game = load("extends: bang\ndecks: {playing: {change: [{where: Schofield, set: {range: 3}}]}}")

    cards = [card for card in ruleset_of(game).deck if card.name == "Schofield"]

    assert len(cards) == 3
    assert len({card.behaviour for card in cards}) == 1
    assert effect_sentences(game, cards[0].card) == ["Your range is 3."]


@pytest.mark.parametrize(
    ("start", "effects", "hint"),
    [
        ("extends: bang", "{when: sundown, draw: 1}", "choose from: turn starts, before drawing"),
        ("extends: bang", "{never: sundown}", "choose from: show a drawn card, play"),
        ("extends: bang", "{add: {sight: 1}, during: sundown}", "choose from: own turn, other turns"),
        ("rules: {abilities: {field: effects}}", "{when: hit, draw: 1}", "add play: {} to the rules"),
    ],
)
def test_an_unknown_word_is_answered_with_those_that_can_be_played(load, start, effects, hint):
    heroes = f"{{kind: character, cards: [{{name: Ada, life: 4, effects: {effects}}}]}}"

    findings = cardforge.lint(load(f"{start}\ndecks: {{characters: {heroes}}}"))

    assert [hint in finding.hint for finding in findings if finding.code == "A005"] == [True]


def test_an_expansion_from_before_the_engine_plays_where_it_can():
    ruleset = ruleset_of(cardforge.load_game(PROJECT / "tests/released/ghost-town"))

    assert [(entry.name, entry.reason) for entry in ruleset.not_simulated] == [("Lasso", "it has no 'effects'")]
    assert checked_match(ruleset, 7, 0).winners
