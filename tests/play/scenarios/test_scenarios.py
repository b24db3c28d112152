"""`cardforge test`: the games' own scenarios, and the format's promises."""

import re
import textwrap

import pytest
import yaml
from matches import bundled_ruleset
from support import PROJECT

import cardforge
from cardforge.api.scenarios import run_scenarios

# The other bundled games are examples of tables, and have no effects.
PLAYED_GAMES = [name for name in cardforge.bundled_games() if (PROJECT / "card_data" / name / "scenarios").is_dir()]
SEATS = """
    - seats:
        - {role: Sheriff, hand: [BANG!, BANG!, Panic!, Missed!]}
        - {role: Outlaw, character: Bart Cassidy, life: 3, hand: [Missed!, Beer], in_play: [Barrel]}
        - {role: Outlaw}
        - {role: Renegade}
"""


@pytest.fixture
def play(tmp_path):
    def play(text, game="bang"):
        path = tmp_path / "rulings.yaml"
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return run_scenarios(bundled_ruleset(game).game, path)

    return play


def problems(results):
    return [(finding.code, finding.message) for result in results for finding in result.findings]


@pytest.mark.parametrize("name", PLAYED_GAMES)
def test_each_game_passes_its_own_scenarios(name):
    results = run_scenarios(bundled_ruleset(name).game)

    assert len(results) > 10
    assert [str(finding) for result in results for finding in result.findings] == []


@pytest.mark.parametrize("combination", ["dodge-city", "accomplices+dodge-city"])
def test_the_rulings_of_the_base_game_hold_with_expansions(combination):
    assert (
        problems(run_scenarios(bundled_ruleset(combination).game, PROJECT / "card_data/bang/scenarios/rulings.yaml"))
        == []
    )


def test_every_spelling_of_a_move_is_understood():
    results = run_scenarios(bundled_ruleset("dodge-city").game, PROJECT / "tests/play/spellings.yaml")

    assert len(results) > 10
    assert problems(results) == []


@pytest.mark.parametrize("name", PLAYED_GAMES)
def test_every_name_in_a_game_is_in_one_of_its_scenarios(name):
    game = bundled_ruleset(name).game
    text = "".join(path.read_text(encoding="utf-8") for path in (game.folder.path / "scenarios").iterdir())
    abilities = [
        card for deck in game.decks if deck.kind in ("character", "accomplice", "event") for card in deck.cards
    ]

    assert [card.name for card in abilities if not game.is_base(card.origin) and card.name not in text] == []


def spoiled(scenario):
    """Copies of a scenario, each with one expectation or one `illegal` made wrong."""
    for index, move in enumerate(scenario.get("moves", ())):
        if move.get("illegal"):
            # Without the later moves, the turn cannot come round to make it legal.
            yield scenario | {"moves": [*scenario["moves"][:index], move | {"illegal": False}], "expect": {"turn": 30}}
        elif "play" in move and index == len(scenario["moves"]) - 1 and move["seat"] == 1:
            yield scenario | {"moves": [*scenario["moves"][:index], move | {"illegal": True}]}
    for seat, expected in scenario.get("expect", {}).items():
        for key, value in expected.items() if isinstance(expected, dict) else ():
            if key != "character":
                wrong = value + 1 if isinstance(value, int) else [*value, "any"]
                yield scenario | {"expect": {seat: {key: wrong}, "winners": scenario["expect"].get("winners")}}


@pytest.mark.parametrize("file", ["rulings.yaml", "disputes.yaml", "close-calls.yaml"])
@pytest.mark.parametrize("name", ["bang", "dodge-city"])
def test_a_ruling_that_is_made_wrong_fails(play, name, file):
    rulings = yaml.safe_load((PROJECT / "card_data" / name / "scenarios" / file).read_text(encoding="utf-8"))
    wrong = [copy for scenario in rulings for copy in spoiled(scenario)]

    results = play("".join(yaml.safe_dump([copy]) for copy in wrong), name)

    assert len(results) == len(wrong) > 50
    assert {result.findings and result.findings[0].code for result in results} == {"E001", "E002"}


@pytest.mark.parametrize(
    ("moves", "expect"),
    [
        ("{seat: 1, play: BANG!, at: 2}", "{2: {life: 2, hand: 3}}"),
        ("{seat: 1, play: bang!}", "{2: {life: 2}}"),
        ("{seat: 1, play: {color: brown}, at: 4}", "{4: {life: 3}, 1: {hand: [Missed!, Panic!, BANG!]}}"),
        ("{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Barrel}, {seat: 2, play: Missed!, at: 1}", "{2: {life: 3}}"),
        ("{seat: 1, play: BANG!, at: 2}, {seat: 2, pass: true}, {seat: 2, use: Bart Cassidy}", "{2: {life: 2}}"),
        ("{seat: 1, play: Panic!, at: 2}", "{2: {hand: 1, in_play: [Barrel]}}"),
        ("{seat: 1, play: Panic!, at: 2}, {seat: 1, take: Barrel}", "{2: {hand: 2, in_play: []}}"),
        ("{seat: 2, play: Beer, at: 2}", "{2: {life: 4, hand: 3}, turn: 2, winners: []}"),
        (
            "{seat: 1, play: BANG!, at: 4, end: true}, {seat: 4, end: true}, {seat: 1, play: BANG!, at: 4}",
            "{4: {life: 2}}",
        ),
    ],
    ids=[
        "declines, but takes free gains",
        "first target",
        "a condition",
        "names a free check",
        "names a free gain",
        "first choice",
        "a choice of its own",
        "passes the turn",
        "a round later",
    ],
)
def test_what_a_move_may_say(play, moves, expect):
    results = play(f"{SEATS}      deck: [{{suit: clubs}}]\n      moves: [{moves}]\n      expect: {expect}")

    assert problems(results) == []


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        ("moves: [{seat: 1, play: BANG!, at: 3}]", "E002", "seat 3 is at distance 2"),
        ("moves: [{seat: 1, play: BANG!, at: 4}, {seat: 1, play: BANG!, at: 4}]", "E002", "'limit'"),
        ("moves: [{seat: 1, play: Missed!}]", "E002", "only stops an attack"),
        ("moves: [{seat: 1, play: Duel, at: 2}]", "E002", "the seat has BANG!, BANG!, Panic!, Missed!"),
        ("moves: [{seat: 3, play: Missed!}]", "E002", "not legal that seat 3 plays Missed!"),
        (
            "moves: [{seat: 1, play: BANG!, at: 2, illegal: true}]",
            "E002",
            "it is legal that seat 1 plays BANG! at seat 2",
        ),
        ("moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Barrel, illegal: true}]", "E002", "it is legal"),
        ("moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Barrel, at: 3}]", "E002", "plays Barrel at seat 3"),
        ("moves: [{seat: 1, play: Panic!, at: 2, take: Scope}]", "E002", "can choose from: hand, Barrel"),
        ("moves: [{seat: 1, play: Bnag!, illegal: true}]", "E003", "did you mean 'BANG!'?"),
        ("moves: [{seat: 1, use: Bart Casidy, illegal: true}]", "E003", "did you mean 'Bart Cassidy'?"),
        ("moves: [{seat: 1, use: Sid Ketchum}]", "E002", "the seat has no ability"),
        ("moves: [{seat: 5, play: Beer}]", "E003", "there is no seat 5"),
        ("deck: [Gatling, Gatling]", "E003", "needs one Gatling more"),
        ("from: draft", "E003", "no draft"),
        ("expect: {2: {hand: [Beer, Beer]}}", "E001", "has 2 cards (Missed!, Beer); expected Beer, Beer"),
        ("expect: {winners: Sheriff}", "E001", "nobody has won; expected Sheriff"),
        ("expect: {2: {lfie: 1}}", "L", "did you mean 'life'?"),
        ("moves: [{seat: 1}]", "L", "does not say what the seat does"),
        ("moves: [{play: Beer}]", "L", "needs 'seat'"),
        ("moves: Beer", "L", "expected a list"),
    ],
)
def test_a_fault_is_pointed_at_and_explained(play, more, code, words):
    (result,) = play(f"{SEATS}      {more}")
    (finding,) = result.findings

    assert finding.code.startswith(code)
    assert words in str(finding)
    assert finding.place.line == (1 if "draft" in more else 6)


def test_an_ability_of_the_draw_is_refused_after_it_with_a_hint(play):
    (result,) = play("""
        - seats: [{role: Sheriff, character: Jesse Jones}, {role: Outlaw, hand: [Beer]}]
          moves: [{seat: 1, use: Jesse Jones, at: 2}]
    """)

    assert "add from: start" in str(result.findings[0])


@pytest.mark.parametrize(
    ("seat", "full"), [("role: Outlaw", 4), ("role: Sheriff", 5), ("role: Outlaw, character: El Gringo", 3)]
)
def test_life_above_full_is_refused(play, seat, full):
    scenario = "- seats: [{role: Renegade}, {%s, life: %d}, {role: Outlaw}, {role: Outlaw}]"

    assert problems(play(scenario % (seat, full))) == []
    assert problems(play(scenario % (seat, full + 1))) == [
        ("E003", f"seat 2 cannot have {full + 1} life, as its full life is {full}")
    ]


def test_cards_are_found_so_that_every_condition_is_met(play):
    results = play("""
        - seats: [{role: Sheriff, hand: [{suit: spades, rank: A}, BANG!]}, {role: Outlaw, in_play: [Scope]}]
          expect: {1: {hand: [BANG!, {name: BANG!, suit: spades}]}}
    """)

    assert problems(results) == []


def test_a_move_after_the_end_fails_unless_the_end_is_expected(play):
    scenario = """
        - seats: [{role: Outlaw, hand: [BANG!]}, {role: Sheriff, life: 1, hand: [Saloon]}, {role: Renegade}]
          moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Saloon}]
    """

    assert problems(play(scenario)) == [("E002", "it is all over before seat 2 plays Saloon")]
    assert problems(play(scenario + "      expect: {winners: [Outlaw]}")) == []
    assert problems(play(scenario + "      expect: {2: {life: 0}}")) == []
    assert problems(play(scenario + "      expect: {winners: [Outlaw, Renegade]}")) != []


@pytest.mark.parametrize(
    "text", ["name: x", "- 3", "- {seats: [", "- {seats: [{}]}", "- {seats: [3, 4]}", "\0\0\0\0\0\0"]
)
def test_a_file_that_is_no_list_of_scenarios_is_a_finding(play, text):
    assert [result.passed for result in play(text)] == [False]


def test_the_command_shows_the_place_and_what_happened(run, tmp_path):
    passing = textwrap.dedent(SEATS).lstrip()
    failing = (
        f"{passing}  name: Too hopeful\n  moves: [{{seat: 1, play: BANG!, at: 4}}]\n  expect: {{4: {{life: 4}}}}\n"
    )
    (tmp_path / "mine.yaml").write_text(passing + failing, encoding="utf-8")

    result = run("test", "bang", "mine.yaml")

    assert result.exit_code == 1
    assert result.stdout.startswith(
        "FAILED: Too hopeful\nmine.yaml:13:15: error[E001]: seat 4 has 3 life; expected 4\n"
    )
    assert "  seat 1 plays BANG! on seat 4\n  seat 1 attacks seat 4\n  seat 4 loses 1 life\n" in result.stdout
    assert result.stderr == "BANG!: 1 of 2 scenarios failed.\n"
    assert run("test", "bang", "absent.yaml").exit_code == 2


def test_an_expansion_runs_its_own_scenarios_and_not_its_bases(run, write):
    folder = write({"game.yaml": "extends: bang"})
    assert re.search("no scenarios", run("test", folder).stderr)

    write({"scenarios.yaml": SEATS, "scenarios/more.yaml": SEATS})
    result = run("test", folder)

    assert (result.exit_code, result.stderr) == (0, "Game: 2 scenarios passed.\n")


def test_a_scenario_says_when_one_of_its_cards_is_not_simulated(run, write):
    folder = write(
        {
            "game.yaml": "extends: bang\ndecks: {characters: {cards: [{name: Mute, life: 4}]}}",
            "scenarios.yaml": "- seats: [{role: Sheriff, character: Mute}, {role: Outlaw}]",
        }
    )

    assert "Mute is not simulated: it has no 'effects'" in run("test", folder).stderr
