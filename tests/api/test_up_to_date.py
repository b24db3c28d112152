"""A build with nothing to do writes nothing, and any other gives what a fresh one would."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from support import codes, image_file, svg

import cardforge
from cardforge.api.game_digest import game_digest
from cardforge.export.overview import bands, page
from cardforge.system import stamps

GAME = """
    players: 2
    card_size: micro
    rulebook: rules.md
    table: {backdrop: felt.yaml}
    decks: {d: {back: none, cards: [{name: Torch, art: torch, text: 'Gain {star}.'}, Rope]}}
"""
FILES = {
    "game.yaml": GAME,
    "art/torch.png": image_file((300, 300)),
    "rules.md": "# Rules\n\n![Map](map.png)\n",
    "map.png": image_file((300, 300), "green"),
    "felt.yaml": "layers: [{picture: felt.png}]",
    "felt.png": image_file((160, 100), "green"),
}


@pytest.fixture(autouse=True)
def _trusted_stamps(monkeypatch):
    monkeypatch.setattr(stamps, "_FINE_TICK", 0)


def built(game, folder="o", **choices):
    """Each output's content with its stamp, and the findings."""
    found = []
    loaded = cardforge.load_game(game) if isinstance(game, Path) else game
    paths = cardforge.build(loaded, folder, on_finding=found.append, **choices)
    return {kind: (path.read_bytes(), stamps.stamp_of(path)) for kind, path in paths.items()}, found


def contents(outputs):
    return {kind: content for kind, (content, _) in outputs.items()}


def test_a_second_build_writes_nothing_and_says_the_same(write):
    game = write(FILES)
    first = built(game)

    assert built(game) == first and codes(first[1]) == ["P001"]


@pytest.mark.parametrize(
    "change",
    [
        {"game.yaml": GAME.replace("players: 2", "players: 3")},
        {"game.yaml": GAME.replace("Rope", "{name: Rope, count: 2}")},
        {"art/torch.png": image_file((300, 300), "blue")},
        {"torch.png": image_file((300, 300), "blue")},
        {"symbols/star.svg": svg()},
        {"map.png": image_file((300, 300), "blue")},
        {"felt.png": image_file((160, 100), "blue")},
    ],
    ids=["players", "count", "art", "art that comes first", "new symbol", "rulebook picture", "backdrop picture"],
)
def test_any_change_gives_what_a_fresh_build_does(write, tmp_path, monkeypatch, change):
    before, _ = built(write(FILES))
    after, _ = built(write(change))
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("CARDFORGE_JOBS", "1")

    assert contents(before) != contents(after) == contents(built(write({}), "fresh")[0])


def test_other_options_a_changed_game_object_or_a_lost_output_are_built_for(write):
    folder = write(FILES)
    first = contents(built(folder)[0])

    assert contents(built(folder, paper="letter")[0])["pdf"] != first["pdf"]
    assert contents(built(folder)[0]) == first
    assert contents(built(replace(cardforge.load_game(folder), name="Other"))[0])["pdf"] != first["pdf"]
    built(folder)
    Path("o/game.pdf").unlink()
    assert contents(built(folder)[0]) == first


def test_a_games_digest_is_the_same_in_every_run():
    script = (
        "import cardforge; from cardforge.api.game_digest import game_digest;"
        "print(game_digest(cardforge.load_game('zap', expansions=['accomplices'], lang='de')))"
    )
    game = cardforge.load_game("zap", expansions=["accomplices"], lang="de")
    cardforge.lint(game)
    elsewhere = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})

    assert elsewhere.decode().strip() == game_digest(game)


def test_an_edit_redraws_one_band_of_an_overview_that_stays_small(load, monkeypatch):
    def overview(last_name):
        cards = ", ".join([*(f"C{number}" for number in range(29)), last_name])
        return Image.open(cardforge.write_overview(load(f"decks: {{d: {{cards: [{cards}]}}}}")))

    monkeypatch.setattr(page, "_MOST_PIXELS", 300_000)
    monkeypatch.setenv("CARDFORGE_JOBS", "1")
    with overview("Rope") as picture:
        before = picture.tobytes()
    drawn, draw = [], bands._strip
    monkeypatch.setattr(bands, "_strip", lambda band, renders: drawn.append(band) or draw(band, renders))
    with overview("Torch") as picture:
        assert picture.tobytes() != before and 250_000 < picture.width * picture.height < 303_000
    assert len(drawn) == 1


@pytest.mark.parametrize("home", ["", "relative", "game/game.yaml/inside"])
def test_an_unusable_home_does_not_stop_a_build(write, tmp_path, home):
    game = write({"game.yaml": "card_size: micro\ndecks: {d: {cards: [Rope]}}"})
    environment = {name: value for name, value in os.environ.items() if "CACHE" not in name or "PYTHON" in name}
    environment["HOME"] = str(tmp_path / home) if "/" in home else home
    subprocess.run([sys.executable, "-m", "cardforge", "build", game], env=environment, check=True, capture_output=True)

    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "out"]


def test_print_imports_no_other_output(write):
    game = write({"game.yaml": "decks: {d: {cards: [Rope]}}"})
    command = [sys.executable, "-X", "importtime", "-m", "cardforge", "print", game]
    imported = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    unwanted = ["export.pcio", "export.report", "export.balance", "cardforge.play", "layout.adaptive", "pypdfium2"]

    assert [name for name in unwanted if name in imported] == []
