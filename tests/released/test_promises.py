"""What was made with a release, or written against it, still works.

Everything beside this file was made by or for commit 911cb52. Never make it again with a later version: add to it.
"""

import inspect
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
import typer

import cardforge
from cardforge.cli.commands import app

RELEASED = Path(__file__).parent
OWN_GAMES = ["harbour", "ghost-town"]


def stored(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def printed_names(pdf, game):
    """The names of the game's cards, bar the playing cards that texts mention, that are in the file."""
    with pdfplumber.open(pdf) as document:
        letters = "".join(char["text"] for page in document.pages for char in page.chars).replace(" ", "").upper()
    cards = [card for card in game.cards if card.deck != "playing"]
    return {card.name for card in cards if card.name.replace(" ", "").upper() in letters}


def test_a_game_folder_has_the_same_cards(run):
    cards = json.loads(run("cards", RELEASED / "harbour", "--format", "json").stdout)["cards"]

    assert cards == stored("read/harbour.json")["cards"]


def test_an_expansion_has_the_same_cards(run):
    cards = json.loads(run("cards", RELEASED / "ghost-town", "--format", "json").stdout)["cards"]
    # Inherited cards may gain fields, such as effects, with their base.
    for card in cards:
        card["fields"] = {
            key: value for key, value in card["fields"].items() if key in ("suit", "rank", "life", "color")
        }

    assert cards == stored("read/ghost-town.json")["cards"]


@pytest.mark.parametrize("name", OWN_GAMES)
def test_lint_gives_the_same_codes(name):
    findings = cardforge.lint(cardforge.load_game(RELEASED / name))

    assert [finding.code for finding in findings] == stored(f"read/{name}.json")["codes"]


@pytest.mark.parametrize("name", [*OWN_GAMES, "dodge-city"])
def test_a_print_record_leaves_nothing_to_print(name, tmp_path):
    game = cardforge.load_game(RELEASED / name if name in OWN_GAMES else name)
    record = shutil.copy(RELEASED / "records" / f"{name}.json", tmp_path)

    assert cardforge.write_pdf(game, tmp_path / "changed.pdf", changed=True, record=record) is None


def test_a_print_record_of_zap_leaves_only_the_retuned_skills_to_print(tmp_path):
    game = cardforge.load_game("zap")
    record = shutil.copy(RELEASED / "records/zap.json", tmp_path)

    pdf = cardforge.write_pdf(game, tmp_path / "changed.pdf", changed=True, record=record)

    assert printed_names(pdf, game) == {"Acrobat", "Botanist"}


def test_a_print_record_of_accomplices_leaves_only_the_retuned_ones_to_print(tmp_path):
    game = cardforge.load_game("accomplices")
    record = shutil.copy(RELEASED / "records/accomplices.json", tmp_path)

    pdf = cardforge.write_pdf(game, tmp_path / "changed.pdf", changed=True, record=record)

    retuned = {
        *("Barkeep", "Blacksmith", "Bloodhound", "Card Sharp", "Cook", "Gunsmith", "Horse Trader"),
        *("Pianist", "Preacher", "Prospector", "Stable Hand", "Telegraphist", "Tracker"),
    }
    assert printed_names(pdf, game) == retuned


def test_a_print_record_still_tells_an_edit(tmp_path):
    folder = shutil.copytree(RELEASED / "harbour", tmp_path / "harbour")
    goods = folder / "goods.csv"
    goods.write_bytes(goods.read_bytes().replace(b"your left, then", b"your right, then"))
    record = shutil.copy(RELEASED / "records/harbour.json", tmp_path)

    pdf = cardforge.write_pdf(cardforge.load_game(folder), tmp_path / "changed.pdf", changed=True, record=record)

    with pdfplumber.open(pdf) as document:
        words = " ".join(page.extract_text() for page in document.pages)
    assert words.count("Rope") == 4
    assert "Almanac" not in words


def test_a_script_gives_the_same_answers():
    command = [sys.executable, RELEASED / "script.py", RELEASED / "harbour"]

    answers = subprocess.run(command, capture_output=True, check=True).stdout

    assert json.loads(answers) == stored("script.json")


def test_every_command_and_flag_is_still_there():
    commands = typer.main.get_command(app).commands

    for name, flags in stored("interface.json")["commands"].items():
        assert {flag for option in commands[name].params for flag in option.opts} >= set(flags), name


def test_every_function_takes_the_same_arguments():
    for name, released in stored("interface.json")["functions"].items():
        parameters = inspect.signature(getattr(cardforge, name)).parameters.values()
        present = [each.name if each.default is each.empty else f"{each.name}={each.default!r}" for each in parameters]

        assert [argument for argument in present if argument in released] == released, name


def test_every_code_is_still_explained(run):
    listed = {line.split()[0] for line in run("explain").stdout.splitlines()}

    assert listed >= set(stored("interface.json")["codes"]["all"])
