import csv
import io
import json
import math
import re
import subprocess
import sys
import zipfile

import pytest
from PIL import Image
from pytest import approx
from room_reader import Room
from support import PROJECT, codes

import cardforge
from cardforge.api.layouts import layout_of
from cardforge.api.rooms import table_png
from cardforge.load.game import table

PLAIN = {"p.yaml": "background: '{{ name }}'", "b.yaml": "background: black", "r.md": "# Rules\n\n" + "Play. " * 400}
LOOK = "template: p.yaml, back: b.yaml"
MAIN = f"main: {{{LOOK}, cards: [{{name: red, count: 39}}, {{name: blue, back: p.yaml}}]}}"
WHO = f"who: {{kind: character, {LOOK}, cards: [{{name: lime, count: 16, life: 3}}]}}"
ROLES = f"roles: {{kind: role, {LOOK}, cards: [gold, {{name: gray, count: 7}}]}}"
PALS = f"pals: {{kind: accomplice, card_size: poker landscape, {LOOK}, cards: [{{name: pink, count: 11}}]}}"
HIDDEN = "roles: {3: {gold: 1, gray: 2}, 4: {gold: 1, gray: 3}}\nsetup: {reveal: gold, open_roles: 3}"
both_dialects = pytest.mark.parametrize("legacy", [False, True])


def game(players, *decks, more=""):
    return f"players: {players}\ndecks: {{{', '.join([MAIN, *decks])}}}\n{more}"


@pytest.fixture
def room_of(load, tmp_path):
    return lambda text, **options: Room(cardforge.write_room(load(text, PLAIN), tmp_path / "a.pcio", **options))


def picture(room, address):
    return Image.open(io.BytesIO(room.files[address.removeprefix("package://")]))


def sizes(piles):
    return list(map(len, piles))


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


@both_dialects
def test_with_nothing_declared_a_deck_is_drawn_dealt_discarded_and_reshuffled(room_of, legacy):
    room = room_of(f"decks: {{{MAIN}}}", legacy=legacy)
    (pile,), (discard,) = room.piles("Main"), room.piles("Discard")
    for label in ("Deal 1", "Draw 1", "Flip", "Flip"):
        room.press(label)
    undrawn = list(pile)
    assert (sizes(room.hands()), [card["faceup"] for card in discard]) == ([2, 1, 1, 1], [True, True])

    room.press("Reshuffle")
    assert (pile[2:], discard, {card["faceup"] for card in pile}) == (undrawn, [], {False})

    room.press("New game")
    assert (len(pile), sizes(room.hands())) == (40, [0] * 4)


@both_dialects
def test_roles_are_open_or_revealed_as_the_dialect_allows(room_of, legacy):
    room = room_of(game("3-4", ROLES, more=HIDDEN), legacy=legacy)
    for _ in range(3):
        room.press("New game: 3 players")
        assert (sizes(room.piles("Role")), sizes(room.hands())) == ([1, 1, 1, 0], [0] * 4)
        assert all(card["faceup"] for pile in room.piles("Role") for card in pile)

        room.press("New game: 4 players")
        assert sorted(room.dealt()) == [["gold"], ["gray"], ["gray"], ["gray"]]
        assert [room.label(card) for pile in room.piles("Role") for card in pile] == ["gold"] * (not legacy)
    assert ("gold: drag your card to Role" in room.notes()) == legacy


@both_dialects
def test_random_card_takes_any_playing_card_and_never_the_role(room_of, legacy):
    room = room_of(game(2, ROLES, more="setup: {hand: 2}"), legacy=legacy)
    positions = set()
    for _ in range(12):
        room.press("New game: 2 players")
        role, *cards = room.places["seat-2"]
        room.press("Random card", 1)
        positions.add(cards.index(room.piles("Taken")[0][0]))
        room.press("Random card", 1)
        room.press("Random card", 1)
        assert (room.places["seat-2"], sizes(room.piles("Taken")), room.piles("Shuffler")) == ([role], [2], [[]])
    assert positions == {0, 1}


def test_deal_two_keep_one_goes_to_the_hand(room_of):
    room = room_of(game(3, WHO, more="setup: {deal: {who: {each: 2, keep: 1}}, life: {}, hand: life}"))
    room.press("New game: 3 players")

    assert (room.hands(), sizes(room.piles("Character"))) == ([["lime", "lime"]] * 3, [0] * 3)
    assert list(room.counters.values()) == [3] * 3
    assert "Keep 1 of your 2" in room.notes() and "Draw as many cards as your Life" in room.notes()


@both_dialects
def test_two_characters_each_stand_clockwise_and_one_is_pushed_forward(room_of, legacy):
    more = """
setup: {deal: {who: {each: 2, pick: true}}, life: {}}
table:
  areas: {front: {deck: who, per: character, forward: true}}
  actions:
    push:
      per: character
      steps: [{move: all, from: front, to: who.place, for: seat}, {move: 1, from: who.place, to: front}]
"""
    room = room_of(game(2, WHO, more=more), legacy=legacy)
    room.press("New game: 2 players")
    (row,) = room.piles("Pick from these who")
    assert [card["faceup"] for card in row] == [True] * 4 and len(room.counters) == 4
    for place in room.piles("Character"):
        place.append(row.pop())
    for index in (0, 2, 1):
        room.press("Push", index)
    assert (sizes(room.piles("Front")), sizes(room.piles("Character"))) == ([0, 1, 1, 0], [1, 0, 0, 1])

    places, fronts = (room.labelled(label, "holder", "cardPile") for label in ("Character", "Front"))
    assert places[0]["x"] < places[1]["x"] and places[2]["x"] > places[3]["x"]
    assert places[0]["y"] < fronts[0]["y"] < fronts[2]["y"] < places[2]["y"]
    assert room.misplaced() == []


@both_dialects
def test_a_draft_pays_slides_and_clears_up(room_of, legacy):
    room = room_of(game(4, WHO, PALS, more="setup: {draft: {decks: [who, pals], paid_from: main}}"), legacy=legacy)
    room.press("New game: 4 players")
    column = [room.piles(f"{letter}: cost {cost}")[0] for cost, letter in enumerate("ABCD")]
    paid = [room.piles(f"Paid on {letter}")[0] for letter in "ABC"]
    pals, gains = room.piles("Pal")[:4], []
    for cost, after in ((2, [1, 1, 0]), (1, [2, 0, 0]), (3, [3, 1, 1]), (0, [1, 1, 0])):
        letter, staying = "ABCD"[cost], [slot[0] for index, slot in enumerate(column) if index != cost]
        if cost:
            room.press(f"Pay {cost} for {letter}")
        gains.append(len(paid[cost]) if cost < 3 else 0)
        for pile in (column[cost], pals[cost], *paid[cost : cost + 1]):
            pile.clear()
        room.press(f"Slide up to {letter}")
        assert ([slot[0] for slot in column[:3]], sizes(column + pals), sizes(paid)) == (staying, [1] * 8, after)
    room.press("Clear draft")

    assert gains == [0, 1, 0, 3]
    assert (sizes(column + pals + paid), sizes(room.piles("Discard"))) == ([0] * 11, [2])


@both_dialects
def test_a_games_own_piles_counters_and_steps(room_of, legacy):
    more = """
table:
  piles: {market: {spread: 3}}
  counters: {gold: {start: 3}, round: {per: table, start: 1}}
  new_game: {stock: {move: 3, from: main, to: market}}
  actions:
    buy:
      per: seat
      steps: [{move: 1, from: market, to: hand}, {counter: gold, add: -2}]
    next_round:
      steps: [{move: 3, from: main, to: market, fill: true}, {counter: round, add: 1}, {counter: gold, add: 1}]
    gather: {steps: [{recall: main}, {shuffle: main}]}
"""
    room = room_of(game(2, more=more), legacy=legacy)
    room.press("New game: 2 players")
    room.press("Buy", 1)
    assert (sizes(room.piles("Market")), sizes(room.hands())) == ([2], [0, 1])
    room.press("Next round")
    assert sizes(room.piles("Market")) == [3]
    assert room.counters == {"seat-1-counter-gold": 4, "seat-2-counter-gold": 2, "counter-round": 2}
    room.press("Gather")
    assert sizes(room.piles("Main")) == [40]
    room.press("New game: 2 players")
    assert sorted(room.counters.values()) == [1, 3, 3]


def test_an_event_deck_has_its_own_discard(room_of):
    room = room_of(game(2, f"sky: {{name: Sky cards, kind: event, {LOOK}, cards: [teal, navy]}}"))
    room.press("Next Sky card")

    assert sizes([*room.piles("Sky discard"), *room.piles("Discard")]) == [1, 0]


def test_a_round_token_is_a_cut_out_piece_that_a_new_game_takes_back(room_of):
    more = "components: {crown: {round: true, cards: [{name: gold, count: 5}]}}\ntable: {tokens: {crown: 2}}"
    room = room_of(game(2, more=more))
    (home,) = room.piles("Crown")
    deck = room.by_id[home[0]["deck"]]
    (kind,) = deck["cardTypes"].values()
    room.piles("In play")[0].append(home.pop())
    room.press("New game: 2 players")

    assert [piece["type"] for piece in home] == ["piece"] * 2
    assert deck["collectionType"] == "pieces" and "backTemplate" not in deck
    assert [picture(room, kind["image"]).getpixel(at)[3] for at in ((0, 0), (80, 80))] == [0, 255]


def test_the_rulebook_turns_page_by_page(room_of):
    room = room_of(game(2, more="rulebook: r.md"))
    (book,), seen = room.piles("Rulebook"), []
    for _ in range(len(book) + 1):
        seen.append((room.label(book[-1]), book[-1]["faceup"]))
        room.press("Next page")

    assert len(book) > 1
    assert seen == [(f"Page {number}", True) for number in (*range(1, len(book) + 1), 1)]


@both_dialects
@pytest.mark.parametrize("players", [1, 2, 3, 5, 8, 10, 12])
def test_nothing_overlaps_and_the_seats_run_clockwise(room_of, players, legacy):
    room = room_of(game(players, WHO, more="setup: {life: {}}"), legacy=legacy)
    room.press(next(label for label in room.buttons() if label.startswith("New game")))
    top = [seat for seat in room.seats() if seat["y"] < 400]
    bottom = room.seats()[len(top) :]

    assert room.misplaced() == []
    assert len(top) == math.ceil(players / 2) and all(seat["y"] > 400 for seat in bottom)
    assert [seat["x"] for seat in top] == sorted(seat["x"] for seat in top)
    assert [seat["x"] for seat in bottom] == sorted((seat["x"] for seat in bottom), reverse=True)


@both_dialects
def test_eight_seats_fit_beside_a_draft(room_of, legacy):
    more = "setup: {draft: {decks: [who, pals]}, life: {}}\ntable: {draw: 2}\nrulebook: r.md"
    room = room_of(game("3-8", WHO, PALS, ROLES, more=more), legacy=legacy)
    room.press("New game: 8 players")
    deck = room.of_type("cardDeck")[0]

    assert room.misplaced() == []
    assert deck["cardWidth"] >= 64 and deck["cardHeight"] >= 90
    assert [len(room.labelled(label, "automationButton")) for label in ("Draw 2", "Random card")] == [8, 8]


@both_dialects
def test_a_long_draft_and_decks_of_other_shapes_fit_too(room_of, legacy):
    wide = f"wide: {{card_size: tarot landscape, {LOOK}, cards: [teal]}}"
    room = room_of(game(3, WHO, wide, more="setup: {draft: {decks: who, places: 8}}\nrulebook: r.md"), legacy=legacy)
    room.press("New game: 3 players")
    room.press("Deal 1 Wide")
    room.press("Random card")

    assert sizes([*room.piles("H: cost 7"), *room.piles("Taken")]) == [1, 1]
    assert room.misplaced() == []


def test_the_board_lies_lowest_in_the_games_colour_with_pale_panels_under_all_else(room_of):
    room = room_of(game(3, more="table: {color: '#0000ff'}"))
    (board,) = room.of_type("board")
    pixels = picture(room, board["boardImage"]).convert("RGB")

    assert board["z"] < min(widget["z"] for widget in room.widgets if widget is not board)
    assert (board["x"], board["y"], board["width"], board["height"]) == (0, 0, *pixels.size)
    assert pixels.getpixel((1, 1)) == approx((0, 0, 204), abs=2)
    for left, top, right, bottom in room.boxes().values():
        assert min(pixels.getpixel((int(left + right) // 2, int(top + bottom) // 2))) > 170


def test_players_makes_a_roomier_table_for_one_count(room_of):
    every, one = room_of(game("2-8", WHO)), room_of(game("2-8", WHO), players=3)

    assert [label for label in one.buttons() if "New" in label] == ["New game: 3 players"]
    assert len(one.seats()) == 3 and "take seats 1 to 3" in one.notes()
    assert one.of_type("cardDeck")[0]["cardHeight"] > every.of_type("cardDeck")[0]["cardHeight"]


def test_build_writes_a_room_for_each_count_where_one_table_cannot_hold_all(write, run, tmp_path):
    folder = write({"game.yaml": game("[2, 3, 60]"), **PLAIN})
    result = run("build", folder, "-o", "made")

    assert {path.name: len(Room(path).seats()) for path in tmp_path.glob("made/*.pcio")} == {
        f"game-{count}-players{dialect}.pcio": count for count in (2, 3) for dialect in ("", "-legacy")
    }
    assert "For 3 players" in result.stderr and "O006" in result.stderr
    assert "--players" in run("room", folder).stderr


def test_a_table_that_is_too_full_is_an_error(room_of):
    with pytest.raises(cardforge.GameError) as error:
        room_of(game(60))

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
    assert table_png(loaded, layout_of(loaded)) == (tmp_path / "a.png").read_bytes()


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
        ("counters: [a]", "L004", "[a]", "id:"),
    ],
)
def test_a_fault_in_the_table_has_its_place_and_a_hint(lint, declared, code, at, hint):
    (finding,) = lint(game(2, more=f"table: {{{declared}}}"), PLAIN)

    assert (finding.code, finding.place.line) == (code, 3)
    assert finding.place.excerpt[finding.place.column - 1 :].startswith(at) and hint in finding.hint


def test_an_expansion_changes_the_table_by_key(write, tmp_path):
    base = game(2, more="table: {counters: {a: {start: 1}, b: {}}, notes: {x: Old., y: Kept.}}")
    own = "extends: base\ntable: {counters: {a: {name: Renamed}, b: null}, notes: {x: null}}"
    folder = write({"game.yaml": own, "base/game.yaml": base, **{f"base/{name}": text for name, text in PLAIN.items()}})
    room = Room(cardforge.write_room(cardforge.load_game(folder), tmp_path / "a.pcio"))

    assert [(one["label"], one["counterValue"]) for one in room.of_type("counter")] == [("Renamed", 1)] * 2
    assert "Kept." in room.notes() and "Old." not in room.notes()


def test_too_many_widgets_is_a_warning(lint):
    (finding,) = lint("decks: {d: {cards: [{name: A, count: 1200}]}}")

    assert finding.code == "O003" and "--deck" in finding.hint
    assert codes(lint("decks: {d: {cards: [{name: A, count: 1100}]}}")) == []


def test_what_lint_needs_of_a_room_draws_nothing():
    script = "import sys, cardforge.export.pcio; print(*{name.partition('.')[0] for name in sys.modules})"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()

    assert "cardforge" in modules and not {"reportlab", "pypdfium2", "fontTools"} & set(modules)


def test_every_key_is_documented_and_the_example_works(room_of):
    page = (PROJECT / "docs/rooms.md").read_text(encoding="utf-8")
    keys = [*table.table_keys([]), *table.action_keys([]), *table.AREA_KEYS, *table.COUNTER_KEYS]
    keys += [key for own in table.STEP_KEYS.values() for key in own]
    assert [key for key in keys if not re.search(rf"`{key}[`:]", page)] == []

    (example,) = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    room = room_of(game(2, more="components: {crown: {cards: [Crown]}}\n" + example))
    room.press("New game: 2 players")
    room.press("Buy")
    assert sizes([*room.piles("Market"), *room.hands()]) == [3, 1, 0]
