import csv
import io
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
from pdf_reader import read_pages
from PIL import Image
from room_reader import Room
from support import BLUE, RED, extent_of, image_file

import cardforge
from cardforge.cli import progress
from cardforge.cli.commands import app

TINY = {"game.yaml": "decks: {d: {cards: [{name: Torch, count: 3, text: '=1+1'}]}, e: {cards: [Rope]}}"}
NIGHT_VILLAGE = {
    "game.yaml": """
        format: 1
        name: Night Village
        players: 5-7
        card_size: poker
        decks:
          roles:
            kind: role
            cards:
              - {name: Wolf, count: 2, art: 🐺}
              - {name: Seer, text: "Each night, look at one role."}
              - {name: Villager, count: 4}
          actions:
            cards: actions.csv
            template: action.yaml
            back: art/back.png
        roles:
          5: {Wolf: 1, Seer: 1, Villager: 3}
          6: {Wolf: 2, Seer: 1, Villager: 3}
          7: {Wolf: 2, Seer: 1, Villager: 4}
        expect:
          - {deck: actions, count: 40}
          - {deck: actions, where: {suit: hearts}, share: 25%}
          - {deck: actions, where: {type: attack}, count: {min: 10, max: 14}}
    """,
    "actions.csv": "name,count,suit,type\nBite,10,hearts,attack\nHide,30,clubs,defence\n",
    "action.yaml": "background: red\nlayers: [{text: '{{ name }} {{ type }}'}]",
    "art/back.png": image_file((750, 1050), "blue"),
}


def test_a_second_game_builds_with_no_python_of_its_own(run, write):
    result = run("build", write(NIGHT_VILLAGE))
    written = result.stdout.split()
    names = ("game.pdf", "game.pcio", "game-legacy.pcio", "overview.png")
    pdf, room, legacy, overview = (Path("out/game", name) for name in names)

    assert result.exit_code == 0
    assert {str(path) for path in (pdf, room, legacy, overview)} <= set(written)
    assert "playingcards.io/import" in result.stderr and "if the first room fails" in result.stderr
    assert sum(len(page.cards) for page in read_pages(pdf)[::2]) == 47
    for table in (Room(room), Room(legacy)):
        table.press("New game: 6 players")
        assert Counter(name for hand in table.hands() for name in hand) == {"Wolf": 2, "Seer": 1, "Villager": 3}
    with Image.open(overview) as picture:
        fronts, back = extent_of(picture, RED, 9), extent_of(picture, BLUE, 9)
    assert fronts[2] - fronts[0] > 2 * (back[2] - back[0]) > 400


def test_the_same_input_gives_the_same_bytes(write, tmp_path):
    for seed in "12":
        command = [sys.executable, "-m", "cardforge", "build", write(TINY), "-o", seed]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True, capture_output=True)
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / seed).iterdir()} for seed in "12")

    assert len(first) == 5 and first == second


def test_lint_json_and_exit_codes(run, write):
    folder = write({"game.yaml": "decks:\n  d: {cards: [A]}\n  e: {cards: []}\n"})
    result = run("lint", folder, "--format", "json")

    assert json.loads(result.stdout)["findings"] == [
        {
            "code": "C004",
            "severity": "warning",
            "message": "deck 'e' has no cards",
            "hint": "add some, or remove it",
            "file": "game.yaml",
            "line": 3,
            "column": 3,
            "sheet": None,
            "cell": None,
            "deck": "e",
            "card": None,
        }
    ]
    assert (result.exit_code, run("lint", folder, "--strict").exit_code) == (0, 1)


def test_cards_in_each_format(run, write):
    folder = write(TINY)

    assert json.loads(run("cards", folder, "--format", "json", "--deck", "d").stdout) == {
        "cards": [{"id": "torch", "deck": "d", "name": "Torch", "count": 3, "fields": {"text": "=1+1"}}]
    }
    assert list(csv.reader(io.StringIO(run("cards", folder, "--format", "csv").stdout)))[1] == [
        "torch",
        "d",
        "Torch",
        "3",
        "'=1+1",
    ]
    assert "3      Torch  =1+1" in run("cards", folder).stdout


def test_print_takes_a_bare_card_file_and_its_options(run, write):
    result = run(
        "print", write({"c.csv": "name,count\nA,2\n"}) / "c.csv", "--paper", "Letter", "--layout", "sheet", "-o", "x/"
    )
    (page,) = read_pages(Path(result.stdout.strip()))

    assert (round(page.width), len(page.cards)) == (216, 2)


def test_games_and_version(run):
    assert ["bang", "BANG!", "4-7", "110"] in [line.split()[:4] for line in run("games").stdout.splitlines()]
    assert run("--version").stdout == f"cardforge {cardforge.__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["lint", "bnag"], "did you mean 'bang'"),
        (["print", "game", "--deck", "x"], "no deck 'x'"),
        (["room", "game", "--players", "0"], "not 0"),
        (["print", "game", "-o", "game/game.yaml"], "the game's own files"),
        (["build", "game", "-o", "game/game.yaml"], "cannot write"),
    ],
)
def test_wrong_usage_exits_2_and_changes_nothing(run, write, arguments, says):
    folder = write(TINY)
    result = run(*arguments)

    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr
    assert (folder / "game.yaml").read_text() == TINY["game.yaml"]


def test_a_table_that_is_too_full_does_not_cost_a_build_its_pdf(run, write):
    result = run("build", write({"game.yaml": "players: 60\ndecks: {d: {cards: [A]}}"}))

    assert (result.exit_code, [Path(line).name for line in result.stdout.split()]) == (0, ["game.pdf", "overview.png"])
    assert "warning[O007]" in result.stderr


def test_progress_shows_only_after_a_second_and_is_wiped(monkeypatch, capsys):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    bar = progress.ProgressBar()
    bar("Drawing", 10, 100)
    assert capsys.readouterr().err == ""

    clock.now = 1.5
    bar("Drawing", 50, 100)
    bar("Drawing", 100, 100)
    shown, wiped = filter(None, capsys.readouterr().err.split("\r"))
    assert "[############------------] 50 of 100" in shown and wiped == " " * len(shown)


def test_every_command_that_reads_a_game_has_the_reading_options():
    commands = typer.main.get_command(app).commands.values()
    readers = [command for command in commands if command.params and command.params[0].metavar in ("GAME", "OLD")]

    assert len(readers) >= 10
    for command in readers:
        flags = {flag for each in command.params for flag in each.opts}
        assert {"--with", "--root", "--column", "--card-size", "--image-bleed"} <= flags, command.name


def test_a_reading_option_reaches_the_game_and_does_not_outlive_its_command(run, write):
    cards = write({"c.csv": "name\nA\n"}) / "c.csv"
    run("print", cards, "--card-size", "50x70mm", "-o", "small.pdf")
    run("print", cards, "-o", "usual.pdf")

    assert [round(read_pages(Path(name))[0].cards[0].height) for name in ("small.pdf", "usual.pdf")] == [70, 89]
