import io
import itertools
import json
import zipfile

import pytest
from PIL import Image
from pytest import approx
from room_reader import Room
from support import codes

import cardforge

PLAIN = {"p.yaml": "background: '{{ name }}'", "b.yaml": "background: black"}
GAME = """
players: %s
decks:
  main: {template: p.yaml, back: b.yaml, cards: [{name: red, count: 5}, {name: blue, back: p.yaml}]}
  who: {kind: character, template: p.yaml, back: b.yaml, card_size: poker landscape, cards: [{name: lime, count: 9}]}
table: {draw: 2, counters: [{name: Gold, start: 3}]}
"""
SIZES = {"seat": (180, 44), "counter": (140, 44), "automationButton": (80, 80), "hand": (1500, 180)}


@pytest.fixture
def room_of(load, tmp_path):
    return lambda game, **options: Room(cardforge.write_room(load(game, PLAIN), tmp_path / "a.pcio", **options))


def test_the_two_dialects(room_of):
    new, old = room_of(GAME % 2), room_of(GAME % 2, legacy=True)

    assert new.files["schemaVersion"] == b"8" and "schemaVersion" not in old.files
    assert len(new.of_type("holder")) == len(old.of_type("cardPile")) > 0
    assert {member.compress_type for member in new.members + old.members} == {zipfile.ZIP_STORED}


def test_each_card_type_shows_its_own_face_and_back(room_of):
    room = room_of(GAME % 2)
    deck = room.of_type("cardDeck")[0]

    def color(address):
        return Image.open(io.BytesIO(room.files[address.removeprefix("package://")])).getpixel((50, 50))

    assert {kind["label"]: (*color(kind["image"]), *color(kind["back"])) for kind in deck["cardTypes"].values()} == {
        "red": approx((255, 0, 0, 0, 0, 0), abs=3),
        "blue": approx((0, 0, 255, 0, 0, 255), abs=3),
    }


@pytest.mark.parametrize("legacy", [False, True])
def test_drawing_flipping_and_reshuffling_keep_every_card(room_of, legacy):
    room = room_of(GAME % 2, legacy=legacy)
    (pile,), (discard,) = room.piles("Main"), room.piles("Discard")
    for label in ("Draw 2", "Flip top card", "Flip top card"):
        room.press(label)
    undrawn = list(pile)
    assert (len(room.hands()[0]), [card["faceup"] for card in discard]) == (2, [True, True])

    room.press("Reshuffle discards")
    assert (pile[2:], discard, {card["faceup"] for card in pile}) == (undrawn, [], {False})

    room.counters = dict.fromkeys(room.counters, 0)
    room.press("New game: 2 players")
    assert (len(pile), room.hands(), list(room.counters.values())) == (6, [[], []], [3, 3])


@pytest.mark.parametrize("players", [1, 2, 3, 5, 8, 10, 12])
def test_nothing_overlaps_or_leaves_the_table_and_cards_fit_their_holders(room_of, players):
    room, rects = room_of(GAME % players), []
    for widget in room.of_type(*SIZES, "holder", "labelText"):
        width, height = SIZES.get(widget["type"]) or (widget["width"], widget["height"])
        caption = {"holder": 22, "seat": 40, "counter": 28}.get(widget["type"], 0)
        rects.append((widget["x"], widget["y"] - caption, widget["x"] + width, widget["y"] + height))

    assert len(room.of_type("seat")) == players
    assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in rects)
    for a, b in itertools.combinations(rects, 2):
        assert min(a[2], b[2]) - max(a[0], b[0]) <= 1 or min(a[3], b[3]) - max(a[1], b[1]) <= 1
    for deck in room.of_type("cardDeck"):
        home = room.by_id[deck["parent"]]
        assert (home["width"], home["height"]) == (deck["cardWidth"] + 8, deck["cardHeight"] + 8)


def test_seats_run_clockwise(room_of):
    seats = sorted(room_of(GAME % 5).of_type("seat"), key=lambda seat: seat["seatIndex"])
    xs, ys = [seat["x"] for seat in seats], [seat["y"] for seat in seats]

    assert xs[0] < xs[1] < xs[2] and xs[3] > xs[4]
    assert ys[0] == ys[1] == ys[2] < ys[3] == ys[4]


def test_players_narrows_the_room_to_one_count(room_of):
    room = room_of(GAME % "2-6", players=3)

    assert [b["label"] for b in room.of_type("automationButton") if "New" in b["label"]] == ["New game: 3 players"]
    assert len(room.of_type("seat")) == 3


def test_json_has_the_same_widgets_beside_the_same_pictures(room_of, load, tmp_path):
    room = room_of(GAME % 2)
    path = cardforge.write_room(load(GAME % 2, PLAIN), tmp_path / "room", format="json")

    assert json.loads(path.read_bytes()) == room.widgets
    pictures = {f"userassets/{file.name}": file.read_bytes() for file in (tmp_path / "room/userassets").iterdir()}
    assert pictures == {name: data for name, data in room.files.items() if name.startswith("userassets/")}


def test_a_table_that_is_too_full_is_an_error(room_of):
    with pytest.raises(cardforge.GameError) as error:
        room_of(GAME % 60)

    assert codes(error.value.findings) == ["O002"]


def test_too_many_widgets_is_a_warning(lint):
    assert codes(lint("decks: {d: {cards: [{name: A, count: 1200}]}}")) == ["O003"]
    assert codes(lint("decks: {d: {cards: [{name: A, count: 1100}]}}")) == []
