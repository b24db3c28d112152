"""The simulate command, and the functions behind it."""

import gc
import json
import re

import pytest
from effect_maker import EffectMaker

import cardforge
from cardforge.play.balance.playtest import RunPlan, tally_games
from cardforge.play.open_state import PlaySeat
from cardforge.system import forking

OVERPOWERED = """
    extends: bang
    name: Overkill
    decks:
      characters:
        cards: [{name: Greedy Gus, life: 4, text: "<b>Draws</b> & draws.", effects: {set: {cards drawn: 9}}}]
      playing:
        cards:
          - name: Doom
            suit: spades
            rank: 2
            color: brown
            effects: {play: [{draw: 9}, {lose: {life: 3}, who: others}]}
          - {name: Banjo, suit: clubs, rank: 2, color: brown}
"""
DUEL = """
    players: 2
    decks:
      main: {cards: [%s]}
      heroes: {kind: character, cards: [{name: Ada, count: 2, life: 2, effects: %s}]}
    setup: {hand: 2}
    rules: {abilities: {field: effects}, play: {}}
"""
HITS = "{name: Hit, count: 20, effects: {play: {attack: another player}, limit: 1}}"
NO_ABILITY = "{add: {sight: 0}}"


def as_json(run, *arguments):
    return json.loads(run("simulate", *arguments, "--format", "json").stdout)


def test_the_json_has_the_promised_keys_and_adds_up(run):
    result = as_json(run, "bang", "--players", 5, "--games", 30, "--seed", 7)

    heading = {key: result[key] for key in ("players", "games", "seed", "bots", "unfinished")}
    assert heading == {"players": 5, "games": 30, "seed": 7, "bots": "both", "unfinished": 0}
    assert (result["accomplices"], result["not_simulated"]) == ({}, [])
    assert result["turns"]["low"] < result["turns"]["mean"] < result["turns"]["high"]
    roles, characters = result["roles"], result["characters"].values()
    assert {name: role["played"] for name, role in roles.items()} == {
        "Sheriff": 30,
        "Deputy": 30,
        "Outlaw": 60,
        "Renegade": 30,
    }
    assert roles["Sheriff"]["won"] + roles["Outlaw"]["won"] / 2 + roles["Renegade"]["won"] == 30
    assert all(role["low"] <= role["rate"] <= role["high"] for role in roles.values())
    assert sum(each["played"] for each in characters) == 150
    assert sum(each["won"] for each in characters) == sum(role["won"] for role in roles.values())
    assert sum(each["edge"] * each["played"] for each in characters) == pytest.approx(0, abs=0.02)
    assert all(each["low"] <= each["edge"] <= each["high"] for each in characters)
    assert all(each["uses_low"] <= each["uses"] <= each["uses_high"] for each in characters)


def test_without_players_there_is_a_run_for_each_count(run):
    runs = as_json(run, "accomplices", "--games", 4)["runs"]

    assert [each["players"] for each in runs] == [4, 5, 6, 7]
    assert runs[1] == as_json(run, "accomplices", "--games", 4, "--players", 5)
    assert sum(pair["played"] for pair in runs[1]["pairs"].values()) == 20


@pytest.mark.parametrize("may_fork", [True, False], ids=["as this system does", "with new processes"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(load, monkeypatch, may_fork):
    if not may_fork:
        monkeypatch.setattr(forking, "is_safe", lambda: False)
    game = load(DUEL % (HITS + ", {name: Duck, count: 9, effects: {play: block}}", NO_ABILITY))

    def with_cores(cores, seed):
        monkeypatch.setenv("CARDFORGE_JOBS", str(cores))
        return cardforge.simulate(game, players=2, games=400, seed=seed).to_dict()

    alone = with_cores(1, 0)
    assert with_cores(2, 0) == alone
    assert with_cores(1, 1)["turns"] != alone["turns"]


def test_finished_games_are_not_kept_while_the_collector_is_off(load):
    game = load(DUEL % (HITS, NO_ABILITY))
    gc.collect()
    before = sum(isinstance(each, PlaySeat) for each in gc.get_objects())
    gc.disable()
    try:
        tally_games(game, RunPlan(2, 0, "both"), range(1, 401))
        after = sum(isinstance(each, PlaySeat) for each in gc.get_objects())
    finally:
        gc.enable()

    assert after - before < 50


def test_an_overpowered_expansion_stands_out_against_its_base(load):
    balance = cardforge.simulate(load(OVERPOWERED), players=5, games=400, against=cardforge.load_game("bang"))
    result, text = balance.to_dict(), " ".join(str(balance).split())

    assert result["characters"]["Greedy Gus"]["certainty"] == result["cards"]["Doom"]["certainty"] == "clear"
    assert next(iter(result["cards"])) == "Doom"
    assert sorted(result["against"]["added"]) == ["Banjo", "Doom", "Greedy Gus"]
    assert result["against"]["turns"]["high"] < 0
    assert result["not_simulated"] == ["Banjo"]
    assert re.search(r"Of what is new, Doom \(\+\S+\) and Greedy Gus \(\+\S+\) are clearly strong", text)
    assert re.search(r"Against BANG!, .*the number of turns in a game falls from", text)
    assert "That holds with both styles of bot." in text
    assert "results of bots, not of people" in text


def test_a_game_against_itself_has_not_changed(run):
    changes = as_json(run, "bang", "--against", "bang", "--players", 4, "--games", 20)["against"]

    assert {change["change"] for change in (changes["turns"], *changes["roles"].values())} == {0}


def test_a_replay_is_the_game_that_was_counted(run):
    result = as_json(run, "bang", "--players", 5, "--games", 3)

    endings = [run("simulate", "bang", "--players", 5, "--replay", game).stdout.splitlines()[-1] for game in (1, 2, 3)]

    turns = [int(re.match(r"After (\d+) turns", ending)[1]) for ending in endings]
    assert sum(turns) / 3 == pytest.approx(result["turns"]["mean"], abs=0.001)
    assert {role: " ".join(endings).count(f"({role})") for role in result["roles"]} == {
        role: figures["won"] for role, figures in result["roles"].items()
    }


def test_a_replay_reads_as_a_story(load):
    story = cardforge.replay(load("name: Duel\n" + (DUEL % (HITS, NO_ABILITY)).replace("\n    ", "\n")), 1)

    first, second = ("Seat 1", "Seat 2") if "Turn 1: Seat 1" in story else ("Seat 2", "Seat 1")
    assert story.startswith("Duel, game 1 for 2 players (seed 0, bold bots)\n")
    assert f"  In hand: Hit ×4.\n  {first} plays Hit on {second}; {second} loses 1 life (1 left).\n" in story
    assert f"{second} loses 1 life (0 left) and is eliminated by {first}." in story
    assert story.endswith(f"After 3 turns, {first} (player {first[-1]}) wins.")


def test_a_replay_says_that_a_hand_was_empty_when_it_was_looked_at(load):
    ability = "{when: you hit, look: them}"
    game = load((DUEL % (HITS, ability)).replace("hand: 2", "hand: 0"))

    story = " ".join(cardforge.replay(game, 1).split())

    assert re.search(r"sees that Seat \d holds no cards", story)
    assert re.search(r"looks at 1 card of Seat \d", story)
    assert "0 cards" not in story


@pytest.mark.parametrize(
    ("effects", "uses"),
    [
        ("{add: {cards drawn: 0}}", 0),
        ("{set: {cards drawn: 2}}", 0),
        ("{at_least: {cards drawn: 1}}", 0),
        ("{add: {cards drawn: 1}}", 1.5),
    ],
)
def test_a_blank_effect_gets_no_uses_from_a_real_one_beside_it(load, effects, uses):
    rules = "play: {everyone: {plenty: {add: {cards drawn: 1}}}}"
    game = load((DUEL % (HITS, effects)).replace("play: {}", rules))

    result = cardforge.simulate(game, players=2, games=2).to_dict()

    # A game has three turns, and two players who are both Ada.
    assert result["characters"]["Ada"]["uses"] == uses


@pytest.mark.parametrize(
    ("cards", "ability", "ending", "last_line"),
    [
        ("{name: Rest, count: 20}", NO_ABILITY, "stall", "Unfinished: nobody had won after 500 turns."),
        (
            "{name: Rest, count: 20}",
            "{pay: {cards: 1}, draw: 2}",
            "loop",
            "Unfinished: turn 1 went on without end.",
        ),
    ],
)
def test_unfinished_games_are_counted_and_can_be_replayed(load, cards, ability, ending, last_line):
    game = load(DUEL % (cards, ability))

    result = cardforge.simulate(game, players=2, games=2).to_dict()

    assert result["unfinished"] == 2
    assert result["unfinished_games"][0] == {"players": 2, "game": 1, "ending": ending}
    assert "--replay 1" in result["conclusions"][0]
    assert cardforge.replay(game, 1).splitlines()[-1] == last_line


def test_one_style_alone_is_said_to_be_unchecked(run):
    printed = run("simulate", "bang", "--players", 4, "--games", 2, "--bots", "random").stdout

    assert "Only one style of bot played" in printed
    assert "too few games" in printed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--games", 0], "must be from 1 to 10,000,000, not 0"),
        (["--games", 10_000_001], "must be from 1 to 10,000,000"),
        (["--players", 9], "is for 4-7 players, not 9"),
        (["--bots", "carefull"], "careful"),
        (["--replay", 0], "must be from 1"),
        (["--replay", 11, "--games", 10], "a run of 10 has no game 11"),
        (["--replay", 1, "-o", "page.html"], "goes with neither"),
        (["--against", "two-player"], "no table of two or more"),
        (["--against", "nowhere"], "there is no file or folder 'nowhere'"),
    ],
)
def test_a_wrong_option_is_explained(run, options, message):
    result = run("simulate", "bang", *options)

    assert result.exit_code == 2
    assert message in result.stderr


def test_a_game_of_another_kind_is_told_so(run, write):
    result = run("simulate", write({"game.yaml": "decks: {main: {cards: [Copper, Silver]}}"}))

    assert result.exit_code == 2
    assert "plays only games in which players draw" in result.stderr


@pytest.mark.parametrize("seed", range(6))
def test_any_effects_at_all_can_be_measured_and_told(load, seed, tmp_path):
    maker = EffectMaker(seed)
    decks = {
        "playing": {"cards": maker.cards("Card", 30, suit="clubs", rank=2, color=maker.pick(["blue", "green"]))},
        "characters": {"cards": maker.cards("Hero", 30, life=3)},
        "news": {"kind": "event", "cards": maker.cards("Event", 6)},
    }
    game = load(json.dumps({"extends": ["dodge-city", "two-player", "accomplices"][seed % 3], "decks": decks}))

    balance = cardforge.simulate(game, games=2)

    assert json.loads(json.dumps(balance.to_dict(), allow_nan=False))["runs"]
    assert "What stands out" in str(balance)
    assert "Hero 29" in cardforge.write_balance(balance, tmp_path).read_text(encoding="utf-8")
    assert cardforge.replay(game, 1).splitlines()[-1].startswith(("After", "Unfinished"))
