"""One object holds what is worked out about a game, and the commands work it out once."""

import copy
import gc
import importlib
import os
import weakref

import pytest
from pdf_reader import read_pages
from support import codes, image_file

import cardforge
from cardforge import checks
from cardforge.api.workbench import Workbench
from cardforge.layout import cards
from cardforge.model import folder

GAME = "decks: {d: {cards: [{name: Torch, art: torch.png}, Rope]}}"
ART = {"torch.png": image_file((600, 600))}
SHORT_OF_WOLVES = """
    card_size: micro
    decks: {roles: {kind: role, cards: [Wolf, {name: Lamb, count: 4}]}}
    roles: {4: {Wolf: 1, Lamb: 3}, 5: {Wolf: 2, Lamb: 3}}
"""


@pytest.mark.parametrize("command", ["build", "print", "images --dpi 20", "tts", "room", "report"])
def test_a_command_lays_out_and_lints_once_and_only_for_its_player_count(write, run, monkeypatch, command):
    # The table's scenery is laid out apart. Imported now, it keeps the real `lay_out`, and is not counted.
    importlib.import_module("cardforge.tabletop.scenery")
    calls = []
    lay_out, at_count = cards.lay_out, checks.narrowed_to
    monkeypatch.setattr(cards, "lay_out", lambda *arguments: calls.append("layout") or lay_out(*arguments))
    monkeypatch.setattr(checks, "narrowed_to", lambda game, count: calls.append(count) or at_count(game, count))
    game = write({"game.yaml": SHORT_OF_WOLVES})
    result = run(*command.split(), game, "--players", 4)

    assert result.exit_code == 0 and "error" not in result.stderr
    assert sorted(calls, key=str) == [4, "layout"]
    assert run("lint", game).exit_code == 1


def test_layout_adds_to_the_workbenchs_files_and_not_to_the_games(load):
    game = load(GAME, ART)
    workbench, loaded = Workbench.of(game), set(game.folder.log.paths)
    cardforge.lint(game)

    assert game.folder.log.paths == loaded
    assert {game.folder.path / "game.yaml", game.folder.path / "torch.png"} <= workbench.files_read


def test_faces_are_reused_only_from_the_workbench_that_is_followed(load):
    first, stranger, follower = (load(GAME, ART) for _ in range(3))

    def front(game):
        return Workbench.of(game).layout.sides[game.cards[0]].front

    original = front(first)
    Workbench.of(follower).follow(Workbench.of(first))
    assert front(stranger) is not original and front(follower) is original


def test_a_linted_game_can_be_copied_and_is_freed(load):
    game = load(GAME, ART)
    cardforge.lint(game)
    assert cardforge.lint(copy.deepcopy(game)) == []

    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None


def test_progress_goes_to_the_games_own_listener(load):
    game, heard = load(GAME, ART), []
    Workbench.of(game).progress = lambda *step: heard.append(step)
    cardforge.write_images(game, dpi=20)
    cardforge.write_pdf(load(GAME, ART))

    assert [step[1:] for step in heard if step[0] == "Laying out cards"] == [(0, 2), (1, 2), (2, 2)]
    assert ("Drawing cards", 3, 3) in heard


@pytest.fixture
def expansion(write):
    base = "decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}\n"
    added = "extends: base\ndecks: {roles: {cards: [{name: Lamb, count: 3}]}}\n"
    files = {
        "base/game.yaml": base + "roles: {4: {Wolf: 1, Lamb: 3}, 5: {Wolf: 2, Lamb: 3}}",
        "game.yaml": added + "roles: {6: {Wolf: 2, Lamb: 4}, 8: {Wolf: 2, Lamb: 6}}",
    }
    return cardforge.load_game(write(files))


def test_build_and_print_agree_on_what_a_player_count_needs_of_an_expansion(expansion):
    choices = {"layout": "sheet", "no_base": True, "players": 4}
    paths = [cardforge.build(expansion, "b", **choices)["pdf"], cardforge.write_pdf(expansion, "p.pdf", **choices)]

    assert [len(read_pages(path)[0].cards) for path in paths] == [1, 1]


@pytest.mark.parametrize("writer", [cardforge.build, cardforge.write_room])
def test_python_callers_hear_that_a_room_lacks_its_base(expansion, writer):
    found = []
    writer(expansion, no_base=True, on_finding=found.append)

    assert codes(found).count("O008") == 1


def test_missing_pictures_cost_one_listing_of_their_folder_and_a_few_comparisons_each(load, monkeypatch):
    rows = "".join(f"Card {number},art/hero-{number:03}x.png\n" for number in range(200))
    files = {f"art/hero-{number:03}.png": b"" for number in range(200)}
    game = load("decks: {d: {cards: c.csv}}", {"c.csv": "name,art\n" + rows, **files})
    listed, compared, scandir, suggest = [], [], os.scandir, folder.suggest
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(str(path)) or scandir(path))
    monkeypatch.setattr(
        folder, "suggest", lambda name, near, *rest: compared.append(len(near)) or suggest(name, near, *rest)
    )
    hints = [finding.hint for finding in cardforge.lint(game)]

    assert listed.count(str(game.folder.path / "art")) == 1 and max(compared) <= 60
    assert "did you mean 'hero-150.png'?" in hints
