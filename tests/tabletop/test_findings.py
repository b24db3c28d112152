"""What lint says of a table."""

import subprocess
import sys

import pytest
from room_games import PLAIN, VOTES, game
from support import only


@pytest.mark.parametrize(
    ("declared", "code", "at", "hint"),
    [
        ("actions: {a: {steps: {move: 1, from: mian, to: hand}}}", "O004", "mian", "'main'"),
        ("new_game: [{move: 1, from: main, to: main.discards}]", "O004", "main.discards", "'main.discard'"),
        ("new_game: [{counter: gold, set: 1}]", "O004", "gold", "declare the counter"),
        ("new_game: [{recall: mane}]", "O004", "mane", "'main'"),
        ("piles: {a: {deck: man}}", "O004", "man", "'main'"),
        ("tokens: {coin: 1}", "O004", "coin", "declare the component"),
        ("piles: {main: {}}", "O005", "main", "another id"),
        ("new_game: [{mvoe: 1}]", "L005", "{mvoe", "'move'"),
        ("new_game: [{move: 1, to: hand}]", "L005", "{move", "from"),
        ("new_game: [{move: most, from: main, to: hand}]", "L004", "most", "all"),
        ("new_game: [{counter: a}]", "L005", "{counter", "set: 3"),
        ("counters: {a: {start: 9, max: 5}}", "L004", "{start", "max"),
        ("board: map", "O004", "map", "declare the component"),
        ("new_game: [{turn: pot}]", "O004", "pot", "main"),
        ("new_game: [{deal: mane}]", "O004", "mane", "'main'"),
        ("dice: {d1: 2}", "L004", "d1", "d6"),
        ("dice: {six: 2}", "L004", "six", "d6"),
        ("dice: {d6: 200}", "L004", "200", "12"),
        ("areas: {a: {face: dwon}}", "L004", "dwon", "'down'"),
        ("counters: [a]", "L004", "[a]", "id:"),
    ],
)
def test_a_fault_in_the_table_has_its_place_and_a_hint(lint, declared, code, at, hint):
    (finding,) = lint(game(2, more=f"table: {{{declared}}}"), PLAIN)

    assert (finding.code, finding.place.line) == (code, 3)
    assert finding.place.excerpt[finding.place.column - 1 :].startswith(at) and hint in finding.hint


YES_AND_NO = "aye: {kind: supply, cards: [{name: Aye, count: 2}]}, nay: {kind: supply, cards: [{name: Nay, count: 2}]}"


@pytest.mark.parametrize(
    "table",
    [
        "{areas: {vote: {face: down}}}",
        "{piles: {vote: {face: down, deck: [aye, nay]}}}",
        "{areas: {vote: {}}, actions: {cast: {per: seat, steps: {move: 1, from: hand, to: vote, face: down}}}}",
    ],
)
def test_cards_that_are_played_face_down_need_one_back(lint, table):
    finding = only(lint(f"players: 2\ndecks: {{{YES_AND_NO}}}\nsetup: {{deal: {{aye: 1, nay: 1}}}}\ntable: {table}"))

    assert (finding.code, finding.severity, finding.place.line) == ("O010", "warning", 4)
    assert "'Aye' and 'Nay'" in finding.message and "one deck" in finding.hint


def test_votes_from_one_deck_keep_their_secret_beside_other_decks(lint):
    more = "setup: {deal: {votes: {cards: {green: 1, maroon: 1}}}}\ntable: {areas: {vote: {face: down}}}"

    assert lint(game(2, VOTES, more=more), PLAIN) == []


@pytest.mark.parametrize("declared", ["backdrop: nowhere.png", "backdrop: table/flet", "mats: nowhere.yaml"])
def test_a_backdrop_or_mats_that_cannot_be_found_is_an_error_at_its_key(lint, declared):
    finding = only(lint(game(2, more=f"table: {{{declared}}}"), PLAIN))

    assert (finding.severity, finding.place.line) == ("error", 3)


def test_lint_imports_no_exporter():
    script = "import sys, cardforge; cardforge.lint(cardforge.load_game('two-player')); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()

    assert "cardforge.tabletop.findings" in modules
    assert [name for name in modules if name.startswith("cardforge.export.pcio")] == []
