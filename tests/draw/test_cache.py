"""Reusing work, and sharing it among processes, never changes a result."""

import io
import os

import pytest
from PIL import Image
from support import block_font, image_file, pixels, svg

import cardforge
from cardforge.draw import rasterising
from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.layout.cards import lay_out
from cardforge.layout.fingerprint import fingerprint
from cardforge.system import forking, workers

FILES = {
    "t.yaml": """
        layers:
          - {picture: '{{ art }}', height: 30, top: 0}
          - {text: 'H{gem}', font: Block, top: 40}
          - {text: '{{ name }} {{ deck.name }}', bottom: 5}
    """,
    "a.png": image_file((400, 400), right="blue"),
    "symbols/gem.svg": svg(),
    "fonts/b.ttf": block_font("Block", "H"),
}


def game_yaml(count=1, name="Card", deck="D"):
    cards = ", ".join(f"{{name: {name} {number}, art: a.png}}" for number in range(count))
    return f"decks: {{d: {{name: {deck}, template: t.yaml, cards: [{cards}]}}}}"


def fronts(game):
    return [sides.front for sides in lay_out(game).sides.values()]


def files(game):
    return list(render_files([Render(face, at_dpi(face, 60)) for face in fronts(game)]))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/pixels"


def test_a_png_holds_exactly_the_drawn_pixels(load, folder):
    game = load(game_yaml(), FILES)
    picture = Image.open(io.BytesIO(files(game)[0]))

    assert picture.tobytes() == pixels(fronts(game)[0], 60).tobytes()
    assert round(picture.info["dpi"][0]) == 60


@pytest.mark.parametrize("can_fork", [True, False])
def test_fresh_cached_and_parallel_output_are_the_same_bytes(load, tmp_path, monkeypatch, can_fork):
    game, results = load(game_yaml(40), FILES), []
    monkeypatch.setattr(workers, "_TO_SPAWN", 0)
    if not can_fork:
        monkeypatch.setattr(forking, "is_safe", lambda: False)
    for jobs, name in (("1", "a"), ("3", "b"), ("3", "a")):
        monkeypatch.setenv("CARDFORGE_JOBS", jobs)
        monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / name))
        results.append(files(game))

    assert results[0] == results[1] == results[2]
    assert len(set(results[0])) == 40


def test_only_an_edited_card_is_drawn_again(load, folder, monkeypatch):
    before, drawn = files(load(game_yaml(5), FILES)), []
    encode = rasterising._encoded
    monkeypatch.setattr(rasterising, "_encoded", lambda *given: drawn.append(1) or encode(*given))
    after = files(load(game_yaml(5).replace("Card 2", "Edited"), FILES))

    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, True, True]
    assert len(drawn) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"a.png": image_file((400, 400), right="green")},
        {"symbols/gem.svg": svg('<circle r="9"/>')},
        {"fonts/b.ttf": block_font("Block", "H", side=400)},
        {"t.yaml": FILES["t.yaml"].replace("top: 40", "top: 50")},
        {"game.yaml": game_yaml(deck="Other")},
    ],
    ids=lambda change: next(iter(change)),
)
def test_whatever_affects_a_face_is_noticed(load, folder, change):
    game = load(game_yaml(), FILES)
    before = fingerprint(fronts(game)[0]), files(game)
    game = load(game_yaml(), FILES | change)

    assert fingerprint(fronts(game)[0]) != before[0]
    assert files(game) != before[1]


def test_a_picture_that_has_gone_is_noticed_on_a_reused_card(load, tmp_path):
    assert cardforge.lint(load(game_yaml(), FILES)) == []
    (tmp_path / "game/a.png").unlink()

    assert [finding.code for finding in cardforge.lint(load(game_yaml()))] == ["T006"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:50] + b"?" + data[51:]]
)
def test_a_damaged_cache_changes_nothing(load, folder, damage):
    game = load(game_yaml(3), FILES)
    before = files(game)
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))

    assert files(game) == before


def test_a_cache_that_cannot_be_written_changes_nothing(load, folder, tmp_path, monkeypatch):
    game = load(game_yaml(), FILES)
    before = files(game)
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "game/game.yaml"))

    assert files(game) == before


def test_images_rewrites_only_what_was_edited_touched_or_deleted(load, folder, tmp_path):
    def written(text):
        paths = cardforge.write_images(load(text, FILES), tmp_path / "o", dpi=30)
        return {path.stem: (path.stat().st_mtime_ns, path.read_bytes()) for path in paths if "card" in path.name}

    before = written(game_yaml(4))
    (tmp_path / "o/card-1.png").unlink()
    os.utime(tmp_path / "o/card-2.png", (0, 0))
    after = written(game_yaml(4).replace("Card 3", "CARD 3"))

    assert [after[name] == before[name] for name in sorted(before)] == [True, False, False, False]
    assert [after[name][1] == before[name][1] for name in sorted(before)] == [True, True, True, False]


def test_fingerprints_stay_as_print_records_stored_them(design):
    template = """
        background: {linear: [red, blue]}
        layers:
          - {shape: ellipse, width: 30, height: 20, stroke: black, rotate: 10}
          - {picture: a.svg, left: 5, top: 5, width: 9, height: 9}
    """

    assert fingerprint(fronts(design(template, files={"a.svg": svg()}))[0]) == "bb17e73117316b9cb3582459f5c240c1"
