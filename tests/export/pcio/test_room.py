"""A room's files, and what its table looks like."""

import csv
import io
import json
import zipfile

import pytest
from PIL import Image
from pytest import approx
from room_games import LOOK, PALS, PLAIN, ROLES, WHO, game, picture, sizes
from room_reader import Room
from support import codes, image_file

import cardforge
from cardforge.api.rooms import table_png
from cardforge.api.workbench import layout_of


def test_the_two_dialects(room_of):
    new, old = room_of(game(2)), room_of(game(2), legacy=True)

    assert new.files["schemaVersion"] == b"8" and "schemaVersion" not in old.files
    assert len(new.of_type("holder")) == len(old.of_type("cardPile")) > 0
    assert {member.compress_type for member in new.members + old.members} == {zipfile.ZIP_STORED}
    assert ["popupMessage" in room.by_id["new-game-2"]["clickRoutine"] for room in (new, old)] == [True, False]


def test_each_card_type_shows_its_own_face_and_back(room_of):
    room = room_of(game(2))
    (deck,) = room.of_type("cardDeck")

    def color(address):
        return picture(room, address).getpixel((50, 50))

    assert {kind["label"]: (*color(kind["image"]), *color(kind["back"])) for kind in deck["cardTypes"].values()} == {
        "red": approx((255, 0, 0, 0, 0, 0), abs=3),
        "blue": approx((0, 0, 255, 0, 0, 255), abs=3),
    }
    assert deck["enlarge"]


def test_players_makes_a_roomier_table_for_one_count(room_of):
    every, one = room_of(game("2-8", WHO)), room_of(game("2-8", WHO), players=3)

    assert [label for label in one.buttons() if "New" in label] == ["New game: 3 players"]
    assert len(one.seats()) == 3
    assert one.of_type("cardDeck")[0]["cardHeight"] > every.of_type("cardDeck")[0]["cardHeight"]


def test_build_writes_a_room_for_each_count_where_one_table_cannot_hold_all(write, run, tmp_path):
    folder = write({"game.yaml": game("[2, 3, 99]"), **PLAIN})
    result = run("build", folder, "-o", "made")

    assert {path.name: len(Room(path).seats()) for path in tmp_path.glob("made/*.pcio")} == {
        f"game-{count}-players{dialect}.pcio": count for count in (2, 3) for dialect in ("", "-legacy")
    }
    assert "Recommended for 3 players" in result.stderr and "O006" in result.stderr
    assert "--players" in run("room", folder).stderr


def test_a_table_that_is_too_full_is_an_error(room_of):
    with pytest.raises(cardforge.GameError) as error:
        room_of(game(99))

    assert codes(error.value.findings) == ["O002"]


def test_a_room_of_some_decks_leaves_out_what_needs_the_others(room_of):
    more = "table: {actions: {meet: {steps: {move: 1, from: who, to: hand}}}}"

    assert "Meet" in room_of(game(2, WHO, more=more)).buttons()
    assert "Meet" not in room_of(game(2, WHO, more=more), decks=["main"]).buttons()
    assert room_of(game(2, WHO, more=more), decks=["who"]).misplaced() == []


@pytest.mark.parametrize("name", ["hand", "taken", "turn", "mix", "rulebook", "a.pick"])
def test_a_deck_may_have_any_id(room_of, name):
    room = room_of(f"decks: {{{name}: {{{LOOK}, cards: [red]}}}}")
    room.press("Draw 1")

    assert room.hands()[0] == ["red"] and len(room.by_id) == len(room.widgets)


def test_json_has_the_same_widgets_beside_the_same_pictures(room_of, load, tmp_path):
    room = room_of(game(2))
    path = cardforge.write_room(load(game(2), PLAIN), tmp_path / "room", format="json")

    assert json.loads(path.read_bytes()) == room.widgets
    pictures = {f"userassets/{file.name}": file.read_bytes() for file in (tmp_path / "room/userassets").iterdir()}
    assert pictures == {name: data for name, data in room.files.items() if name.startswith("userassets/")}


def test_csv_has_a_row_for_each_card_type(write, run, tmp_path):
    odd = f'odd: {{{LOOK}, cards: [{{name: teal, count: 2, Text: "a, \\"b\\"\\nc", Label: mine}}]}}'
    folder = write({"game.yaml": game(2, odd), **PLAIN})
    run("room", folder, "--format", "csv", "--image-url", "https://example.org/c/", "-o", "decks")
    with (tmp_path / "decks/odd.csv").open(encoding="utf-8", newline="") as file:
        (row,) = csv.DictReader(file)
    base, _, name = row.pop("image").rpartition("/")

    assert base == "https://example.org/c" and row.pop("back").startswith(base)
    assert row == {"label": "teal", "item-count": "2", "text": 'a, "b"\nc', "card-label": "mine"}
    assert Image.open(tmp_path / "decks/images" / name).getpixel((9, 9)) == approx((0, 128, 128), abs=3)
    assert (tmp_path / "decks/main.csv").is_file()


@pytest.mark.parametrize(
    "options",
    [
        "--image-url https://example.org",
        "--format csv --image-url example.org",
        "--format csv --picture a.png",
        "-o a.png --picture a.png",
    ],
)
def test_options_that_do_not_go_together_write_nothing(write, run, tmp_path, options):
    result = run("room", write({"game.yaml": game(2), **PLAIN}), *options.split())

    assert result.exit_code == 2 and [path.name for path in tmp_path.iterdir()] == ["game"]


def test_the_picture_shows_each_pile_where_the_file_puts_it(write, run, tmp_path):
    folder = write({"game.yaml": game(2, f"help: {{kind: reference, {LOOK}, cards: [lime]}}"), **PLAIN})
    run("room", folder, "-o", "a.pcio", "--picture", "a.png")
    room, pixels = Room(tmp_path / "a.pcio"), Image.open(tmp_path / "a.png").convert("RGB")
    (card,) = room.piles("Help")[0]
    loaded = cardforge.load_game(folder)

    assert pixels.size == (1600, 1000)
    assert pixels.getpixel((card["x"] + 20, card["y"] + 20)) == approx((0, 255, 0), abs=4)
    assert Image.open(io.BytesIO(table_png(loaded, layout_of(loaded)))).convert("RGB").tobytes() == pixels.tobytes()


def test_an_expansion_changes_the_table_by_key(write, tmp_path):
    base = game(2, more="table: {counters: {a: {start: 1}, b: {}}, notes: {x: Old., y: Kept.}}")
    own = "extends: base\ntable: {counters: {a: {name: Renamed}, b: null}, notes: {x: null}}"
    folder = write({"game.yaml": own, "base/game.yaml": base, **{f"base/{name}": text for name, text in PLAIN.items()}})
    room = Room(cardforge.write_room(cardforge.load_game(folder), tmp_path / "a.pcio"))

    assert [(one["label"], one["counterValue"]) for one in room.of_type("counter")] == [("Renamed", 1)] * 2
    assert cardforge.load_game(folder).table.notes == ("Kept.",)


def test_eight_seats_fit_beside_a_draft(room_of, legacy):
    more = "setup: {draft: {decks: [who, pals]}, life: {}}\ntable: {draw: [2, 1]}\nrulebook: r.md"
    room = room_of(game("3-8", WHO, PALS, ROLES, more=more), legacy=legacy)
    room.press("New game: 8 players")
    deck = room.of_type("cardDeck")[0]

    assert room.misplaced() == []
    assert deck["cardWidth"] >= 64 and deck["cardHeight"] >= 90
    assert [len(room.labelled(label, "automationButton")) for label in ("Draw 2", "Draw 1")] == [8, 8]
    assert "Random card" in room.buttons()


def test_a_long_draft_and_decks_of_other_shapes_fit_too(room_of, legacy):
    wide = f"wide: {{card_size: tarot landscape, {LOOK}, cards: [teal]}}"
    room = room_of(game(3, WHO, wide, more="setup: {draft: {decks: who, places: 8}}\nrulebook: r.md"), legacy=legacy)
    room.press("New game: 3 players")
    room.press("Deal 1 Wide")
    room.press("Random card")

    assert sizes([*room.piles("H: cost 7"), *room.piles("Taken")]) == [1, 1]
    assert room.misplaced() == []


def test_build_recommends_a_room_for_each_count(load, tmp_path):
    paths = cardforge.build(load(game("2-3"), PLAIN), tmp_path / "made")
    seats = {kind: (path.name, len(Room(path).seats())) for kind, path in paths.items() if path.suffix == ".pcio"}

    assert seats == {
        "room_2": ("game-2-players.pcio", 2),
        "room_3": ("game-3-players.pcio", 3),
        "room": ("game.pcio", 3),
        "legacy_room": ("game-legacy.pcio", 3),
    }


def test_a_seats_things_go_with_it_and_no_others_do(room_of, legacy):
    room = room_of(game(3, WHO, ROLES, more="setup: {life: {}}"), legacy=legacy)
    linked = [widget for widget in room.widgets if widget.get("linkedSeat") == "seat-2"]
    (mat,) = (widget for widget in linked if widget["type"] == "board")

    assert {widget.get("label") for widget in linked if widget is not mat} == {
        *("Character", "Role", "In play", "Life"),
        *("Draw 1", "Random card", "Discard all"),
    }
    for widget in linked:
        assert mat["x"] <= widget["x"] < mat["x"] + mat["width"] and mat["y"] <= widget["y"] < mat["y"] + mat["height"]
        assert widget["z"] >= mat["z"]


def test_the_backdrop_is_felt_in_the_games_colour_and_labels_have_pale_plates(room_of):
    room = room_of(game(3, more="table: {color: '#0000c0'}"))
    backdrop, (pile,) = room.by_id["backdrop"], room.labelled("Main", "holder")
    pixels = picture(room, backdrop["boardImage"]).resize((1600, 1000))
    red, _, blue = pixels.getpixel((200, 400))

    assert [backdrop[key] for key in ("x", "y", "z", "width", "height")] == [0, 0, 0, 1600, 1000]
    assert blue > 110 and red < 60
    assert min(pixels.getpixel((pile["x"] + pile["width"] // 2, pile["y"] - 10))) > 190
    assert room.of_type("labelText") == []


@pytest.mark.parametrize("backdrop", ["wood.png", "wood.yaml"])
def test_a_game_can_supply_its_own_backdrop_and_mats(room_of, backdrop):
    files = {
        "wood.png": image_file((160, 100), "#ff8000"),
        "wood.yaml": "background: '#ff8000'",
        "mats.yaml": "extends: table/mats\nlayers: [{id: seat, fill: lime}]",
    }
    room = room_of(game(3, more=f"table: {{backdrop: {backdrop}, mats: mats.yaml}}"), files=files)
    floor, mat = (picture(room, room.by_id[name]["boardImage"]) for name in ("backdrop", "seat-1-mat"))

    assert floor.getpixel((2, 2)) == approx((255, 128, 0), abs=6)
    assert mat.getpixel((5, mat.height // 2)) == approx((0, 255, 0, 255), abs=3)
    assert mat.getpixel((0, 0))[3] == 0


def test_the_usual_table_top_does_not_hide_a_backdrop_of_the_games_own(room_of):
    room = room_of(game(2, more="table: {backdrop: lawn.png}"), files={"lawn.png": image_file((160, 100), "lime")})
    pixels = picture(room, room.by_id["backdrop"]["boardImage"]).resize((1600, 1000))

    assert pixels.getpixel((200, 400)) == approx((0, 255, 0), abs=6)


@pytest.mark.parametrize("color", ["white", "yellow", "black"])
def test_the_cloth_is_neither_glaring_nor_black(room_of, color):
    room = room_of(game(2, more=f"table: {{color: {color}}}"))
    greys = picture(room, room.by_id["backdrop"]["boardImage"]).convert("L").resize((1600, 1000))

    assert 40 < greys.getpixel((200, 400)) < 120


def test_notes_that_look_like_markup_are_drawn_as_typed(load, tmp_path):
    told = []
    loaded = load(game(2, more="table: {notes: 'Pay {gold} * 2.'}"), PLAIN)
    cardforge.write_room(loaded, tmp_path / "a.pcio", on_finding=told.append)

    assert told == []


def test_the_sites_limit_is_told_when_a_room_is_written_and_not_by_lint(write, run, tmp_path):
    folder = write({"game.yaml": f"decks: {{d: {{{LOOK}, cards: [{{name: red, count: 1300}}]}}}}", **PLAIN})
    told = []
    cardforge.build(cardforge.load_game(folder), tmp_path / "made", on_finding=told.append)

    assert run("lint", folder, "--strict").exit_code == 0
    assert "O003" in run("room", folder).stderr
    assert codes(told).count("O003") == 1


def test_csv_never_holds_a_formula(load, tmp_path):
    loaded = load(f"decks: {{d: {{{LOOK}, cards: [{{name: red, text: '=1+1'}}]}}}}", PLAIN)
    path = cardforge.write_room(loaded, tmp_path / "d.csv", format="csv")

    assert next(csv.DictReader(path.read_text().splitlines()))["text"] == "'=1+1"
