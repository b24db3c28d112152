import shutil

import pytest
from checking import check
from support import PROJECT, codes, only

import cardforge
from cardforge.checks.pairs.abilities import abilities_of
from cardforge.checks.pairs.verdicts import judgements

ACE, SECOND_BANG = "{use: {rank: A}, as: Missed!}", "{add: {bang limit: 1}}"
# The first 21 are the examples that the vocabulary was designed to decide; their verdicts are model-labelled.
PAIRS = [
    (ACE, "Elena Fuente", "superfluous"),
    ("{use: {name: BANG!, suit: clubs}, as: Missed!}", "Calamity Janet", "superfluous"),
    (SECOND_BANG, "Willy the Kid", "superfluous"),
    ("{at_least: {hand limit: life + 1}}", "Sean Mallory", "superfluous"),
    ("{set: {cards flipped: 2}, for: Jail}", "Lucky Duke", "superfluous"),
    ("{when: elimination, take: {type: weapon}}", "Vulture Sam", "superfluous"),
    ("{immune: Indians!}", "Apache Kid", "superfluous"),
    ("{never: show a drawn card}", "Black Jack", "contradictory"),
    ("{never: lose life, during: own turn}", "Chuck Wengam", "contradictory"),
    ("[{set: {healing: 0}, for: Beer}, {when: play, for: Beer, gain: {cards: 2}}]", "Tequila Joe", "contradictory"),
    ("{set: {cards drawn: 2}}", "Bill Noface", "contradictory"),
    ("{when: play, for: Missed!, gain: {cards: 1}}", "Elena Fuente", "too strong"),
    ("{use: any, as: Missed!, during: last card}", "Suzy Lafayette", "too strong"),
    ("{pay: {cards: 2}, gain: {life: 1}}", "Chuck Wengam", "too strong"),
    ("{add: {distance: 1}}", "Paul Regret", "too strong"),
    (SECOND_BANG, "Slab the Killer", "too strong"),
    (ACE, "Calamity Janet", "fine"),
    ("{use: {rank: A}, as: BANG!}", "Elena Fuente", "fine"),
    (SECOND_BANG, "Doc Holyday", "fine"),
    ("{immune: Indians!}", "Jourdonnais", "fine"),
    ("{set: {healing: 2}, for: Saloon}", "Tequila Joe", "fine"),
    # Near misses, and the other ways to each verdict.
    ("{at_least: {hand limit: life + 6}}", "Sean Mallory", "superfluous"),
    ("{at_least: {hand limit: life + 7}}", "Sean Mallory", "contradictory"),
    ("{add: {hand limit: 1}}", "Sean Mallory", "fine"),
    ("{immune: Panic!}", "Apache Kid", "fine"),
    (f"[{ACE}, {{add: {{sight: 1}}}}]", "Elena Fuente", "fine"),
    ("{use: any, as: Missed!, during: last card}", "Elena Fuente", "superfluous"),
    ("{set: {cards flipped: 3}, for: Jail}", "Lucky Duke", "contradictory"),
    ("{set: {healing: 2}}", "Tequila Joe", "superfluous"),
    ("{add: {healing: 1}, for: Beer}", "Tequila Joe", "too strong"),
    ("{add: {healing: 1}, for: Saloon}", "Tequila Joe", "fine"),
    ("{add: {distance: -1}}", "Paul Regret", "fine"),
    ("{add: {misses needed: 1}}", "Willy the Kid", "too strong"),
    ("{cancel: Barrel, during: own turn}", "Belle Star", "superfluous"),
    ("{cancel: Barrel}", "Belle Star", "fine"),
    ("{never: lose life, during: other turns}", "Chuck Wengam", "fine"),
    ("{never: lose life}", "Bart Cassidy", "contradictory"),
    ("{never: lose life, during: own turn}", "Bart Cassidy", "fine"),
    ("{may: draw from a hand}", "Jesse Jones", "superfluous"),
    ("{pay: {cards: 3}, gain: {life: 1}}", "Sid Ketchum", "superfluous"),
    ("{pay: {cards: 3}, gain: {life: 1}}", "Chuck Wengam", "fine"),
    ("{pay: {cards: 4}, gain: {life: 2}}", "Chuck Wengam", "too strong"),
    ("{pay: {cards: 2}, gain: {life: 1}, limit: 1}", "Chuck Wengam", "fine"),
    ("{pay: {cards: 1}, gain: {life: 1}}", "Suzy Lafayette", "too strong"),
    ("{pay: {cards: 2}, gain: {life: 1}}", "Suzy Lafayette", "fine"),
    ("{when: play, for: Beer, gain: {cards: 1}}", "Elena Fuente", "fine"),
    (ACE, "Suzy Lafayette", "fine"),
    ("{when: elimination, gain: {cards: 1}}", "Herb Hunter", "fine"),
    (ACE, "Vera Custer", "not checked"),
    (f"[{ACE}, {{unchecked: and more}}]", "Elena Fuente", "not checked"),
    ("[{set: {cards drawn: 1}}, {unchecked: and more}]", "Pixie Pete", "contradictory"),
    ("''", "Elena Fuente", "not checked"),
]


def verdicts(game):
    found = abilities_of(game)
    pairs = judgements(game, found.characters, found.accomplices)
    return {(pair.character.name, pair.accomplice.name): pair for pair in pairs}


def with_helpers(*effects, base="dodge-city", more=""):
    cards = "".join(
        f"      - {{name: Helper {index}, count: 8, effects: {each}}}\n" for index, each in enumerate(effects)
    )
    return f"extends: {base}\n{more}\ndecks:\n  helpers:\n    kind: accomplice\n    cards:\n{cards}"


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairs")
    (folder / "game.yaml").write_text(with_helpers(*(effects for effects, *_ in PAIRS)))
    game = cardforge.load_game(folder)
    assert [str(finding) for finding in check(game) if finding.severity == "error" or finding.code == "A006"] == []
    return verdicts(game)


@pytest.mark.parametrize("index", range(len(PAIRS)))
def test_verdicts(judged, index):
    _, character, verdict = PAIRS[index]
    pair = judged[character, f"Helper {index}"]

    assert pair.verdict == verdict, pair.reason


def test_reasons_say_why(judged):
    assert (
        "which is 5 at most, and Sean Mallory already sets hand limit to 10"
        in judged["Sean Mallory", "Helper 3"].reason
    )
    assert "covers Indians! (3 cards)" in judged["Apache Kid", "Helper 6"].reason
    assert "either blocked or free" in judged["Chuck Wengam", "Helper 8"].reason
    assert "misses a turn comes to 4, above its cap of 3" in judged["Slab the Killer", "Helper 15"].reason


def test_a_verdict_survives_renaming(write, tmp_path):
    base = shutil.copytree(PROJECT / "card_data/dodge-city", tmp_path / "game/base")
    characters = base / "characters.yaml"
    characters.write_text(characters.read_text("utf-8").replace("Elena Fuente", "Someone Else"), "utf-8")
    game = cardforge.load_game(write({"game.yaml": with_helpers(ACE, base="base")}))

    finding = only([finding for finding in check(game) if finding.severity != "note"])
    assert finding.message.startswith("'Someone Else' with 'Helper 0' is superfluous")


def test_one_added_card_changes_a_verdict(load):
    indians = "  playing: {cards: [{name: Indians!, suit: clubs, rank: 2}]}\n"

    assert verdicts(load(with_helpers("{immune: Indians!}") + indians))["Apache Kid", "Helper 0"].verdict == "fine"


@pytest.mark.parametrize(
    ("rules", "found"),
    [
        ("{}", ["A001"]),
        ("{banned_pairs: {Helper 0: {Willy the Kid: No use.}}}", []),
        ("{banned_pairs: {willy the kid: {Helper 0: No use.}}}", []),
        ("{banned_pairs: {Helper 0: {Wily the Kid: No use.}}}", ["A001", "C013"]),
        ("{banned_pairs: {Helper 0: {Nobody: {with: absent, reason: No use.}}}}", ["A001"]),
        ("{banned_pairs: {Helper 0: {Nobody: {with: bang, reason: No use.}}}}", ["A001", "C013"]),
        ("{ignore: {A001: [Willy the Kid]}}", []),
    ],
)
def test_bans(load, rules, found):
    game = load(
        with_helpers("{at_least: {bang limit: 1}, during: last life, for: BANG!}", base="bang", more=f"rules: {rules}")
    )

    assert codes(check(game)) == found


def test_the_bundled_accomplices_are_at_fault_only_where_banned():
    game = cardforge.load_game("accomplices", expansions=["dodge-city"])
    pairs = verdicts(game)
    at_fault = {frozenset(names) for names, pair in pairs.items() if pair.verdict not in ("fine", "not checked")}

    assert len(pairs) == 31 * 18
    assert at_fault == {frozenset(ban.names) for ban in game.rules.banned_pairs}
    assert {character for (character, _), pair in pairs.items() if pair.verdict == "not checked"} == {"Vera Custer"}
    assert codes(check(game)) == ["A004"]


@pytest.mark.parametrize(
    ("cell", "found"),
    [
        ("use: any, as: Missed!, during: last card", ["A003"]),
        ("[{immune: Duel}, {immune: Jail}]", []),
        ("use: any", ["L005"]),
        ("imune: Duel", ["L005"]),
        ("immune: Duel, as: Beer", ["L003"]),
        ("set: {sight: lots}", ["L004"]),
        ("set: {sihgt: 1}", ["A005"]),
        ("immune: [Duel", ["L004"]),
        ("immune: &a Duel, during: *a", ["L004"]),
    ],
)
def test_effects_in_a_spreadsheet(load, cell, found):
    game = load(
        "extends: bang\ndecks: {a: {kind: accomplice, cards: a.csv}}",
        {"a.csv": f'name,text,count,effects\nA,Helps.,7,"{cell}"\n'},
    )

    assert [(finding.code, finding.place.line) for finding in check(game)] == [(code, 2) for code in found]


def test_a_field_means_nothing_until_the_rules_name_it(load):
    game = load("decks: {h: {kind: character, cards: [{name: A, effects: burns, flip: upside down}]}}")

    assert (check(game), game.rules.data_fields) == ([], frozenset())
    assert cardforge.load_game("bang").rules.data_fields == {"effects", "flip"}
