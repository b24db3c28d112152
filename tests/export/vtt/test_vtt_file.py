"""VirtualTabletop.io files of small games of any genre."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from vtt_reader import VttRoom, read_tables

import cardforge

PILE = "  main: {cards: [{name: Card, count: 30}]}\n"
HEROES = "  heroes: {kind: character, cards: [{name: Ant, life: 1}, {name: Bee, life: 1}, {name: Cat, life: 1}]}\n"


@pytest.fixture
def opened(load):
    """The first table of a game, with its findings in `found`."""

    def opened(game_yaml, seed=0, **choices):
        game, found = load(f"card_size: micro\n{game_yaml}"), []
        path = cardforge.write_room(game, format="vtt", on_finding=found.append, **choices)
        room = VttRoom(read_tables(path)[0], seed)
        room.found = [finding.code for finding in found]
        return room

    return opened


def start(room, *numbers):
    seats = room.sit(*numbers)
    room.press(seats[0], "New game")
    return seats


def test_the_command_writes_the_same_bytes_as_build(write, run):
    write({"game.yaml": f"card_size: micro\nplayers: 2\ndecks:\n{PILE}"})
    path = Path(run("room", "game", "--format", "vtt").stdout.strip())
    written = path.read_bytes()
    path.unlink()
    run("build", "game")

    assert path.name == "game.vtt" and path.read_bytes() == written
    assert read_tables(path)[0]["_meta"]["version"] == 16


@pytest.mark.parametrize("choice", [{"legacy": True}, {"picture": "t.png"}, {"image_url": "https://example.org"}])
def test_the_other_sites_options_are_refused(load, choice):
    with pytest.raises(ValueError, match=r"leave it out|for the csv format"):
        cardforge.write_room(load(f"decks:\n{PILE}"), format="vtt", **choice)


def test_a_bare_list_of_cards_serves_any_number_up_to_four(write):
    path = cardforge.write_room(cardforge.load_game(write({"c.csv": "name\nA\nB\nC"}) / "c.csv"), format="vtt")
    room = VttRoom(read_tables(path)[0])
    start(room, 3)
    room.press("seat-3", "Deal 1")
    room.press("seat-3", "Draw 1")

    assert (len(room.cards("seat-3")), len(room.cards("deck-1-home"))) == (2, 1)


def test_numbers_follow_the_count_that_is_seated(opened):
    room = opened(f"players: 2-4\ndecks:\n{PILE}setup: {{hand: {{2-3: 5, 4: 3}}}}")
    seats = start(room, 2, 4)

    assert [len(room.cards(seat)) for seat in seats] == [5, 5]
    assert [len(room.cards(seat)) for seat in seats + start(room, 1, 3)] == [3, 3, 3, 3]


def test_the_moderator_gets_no_card_and_no_turn(opened):
    room = opened("""players: 3
decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Sheep, count: 2}]}}
roles: {3: {Wolf: 2, Sheep: 2}}
setup: {moderator: true}""")
    moderator, *players = start(room, 4, 1, 2, 3)
    turns = set()
    for _ in range(4):
        room.press(moderator, "End turn")
        turns.add(room.on_turn())

    assert [len(room.cards(place)) for place in (moderator, *players, "spare-roles")] == [0, 1, 1, 1, 1]
    assert turns == set(players) and not room.seen_by_all()


def test_several_cards_are_kept_out_of_a_hand(opened):
    room = opened(f"players: 2\ndecks:\n{PILE}setup: {{deal: {{main: {{each: 5, keep: 2}}}}}}")
    start(room, 1, 2)
    first, second = room.cards("seat-1")[1:3]
    room.click("seat-1", first)
    room.click("seat-1", first)

    assert len(room.cards("seat-1")) == 5
    room.click("seat-1", second)
    assert room.cards("seat-1") == [first, second] and len(room.cards("deck-1-home")) == 30 - 5 - 2
    assert room.get(first, "css") is None


def test_a_row_that_costs_more_than_the_hand_is_refused(opened):
    setup = "setup: {draft: {decks: [heroes], places: 3}, life: {field: life}, hand: life}"
    room = opened(f"players: 1\ndecks:\n{PILE}{HEROES}{setup}")
    start(room, 1)

    assert "costs more than your opening hand" in room.click("seat-1", "draft-row-2")[0]
    assert room.click("seat-1", "draft-row-1") == [] and room.cards("seat-1") == []
    assert len(room.cards("seat-1-deck-2-place")) == 1


@pytest.mark.parametrize("how", ["draft: {decks: [heroes, pets], places: 2}", "deal: {heroes: 1, pets: 1}"])
def test_a_banned_pair_is_never_dealt(opened, how):
    pets = "  pets: {kind: accomplice, cards: [Eel, Fox, Gnu, Hen, Jay]}\n"
    rules = "rules: {banned_pairs: {Eel: {Ant: Odd., Bee: Odd., Cat: Odd.}}}\n"
    room = opened(f"players: 2\ndecks:\n{PILE}{HEROES}{pets}{rules}setup: {{{how}}}")
    room.sit(1, 2)
    for _ in range(8):
        room.press("seat-1", "New game")
        shown = room.seen_by_all()

        assert shown["Eel"] == 0 and sum(shown[pet] for pet in ("Fox", "Gnu", "Hen", "Jay")) == 2


def test_a_ban_may_name_its_cards_by_id(opened):
    heroes = "  heroes: {kind: character, cards: [{name: Ant, id: h1}, {name: Bee, id: h2}]}\n"
    pets = "  pets: {kind: accomplice, cards: [{name: Eel, id: p1}, Fox, Gnu]}\n"
    rules = "rules: {banned_pairs: {p1: {h1: Odd., Bee: Odd.}}}\n"
    room = opened(f"players: 2\ndecks:\n{PILE}{heroes}{pets}{rules}")
    room.sit(1, 2)
    for _ in range(8):
        room.press("seat-1", "New game")
        shown = room.seen_by_all()

        assert [shown[pet] for pet in ("Eel", "Fox", "Gnu")] == [0, 1, 1]


def test_life_does_not_give_a_secret_role_away(opened):
    roles = "  roles: {kind: role, cards: [Boss, Spy]}\nroles: {2: {Boss: 1, Spy: 1}}\n"
    setup = "setup: {deal: {heroes: 1}, life: {field: life, bonus: {Spy: 2}}, hand: life}"
    room = opened(f"players: 2\ndecks:\n{PILE}{HEROES}{roles}{setup}")
    seats = start(room, 1, 2)

    assert [room.get(f"{seat}-counter-life", "text") for seat in seats] == [1, 1]
    assert [len(room.cards(seat)) for seat in seats] == [2, 2] and room.found == ["O030"]


BOSS_AND_SPIES = """  roles: {kind: role, cards: [Boss, {name: Spy, count: 2}]}
roles: {2: {Boss: 1, Spy: 1}, 3: {Boss: 1, Spy: 2}}
"""


@pytest.mark.parametrize(("seated", "lives"), [((1, 3), [1, 3]), ((1, 2, 3), [1, 1, 2])])
def test_a_bonus_of_life_is_the_one_for_those_seated(opened, seated, lives):
    setup = "setup: {reveal: Boss, life: {bonus: {Boss: {2: 2, 3: 1}}}, hand: life}"
    room = opened(f"players: 2-3\ndecks:\n{PILE}{HEROES}{BOSS_AND_SPIES}{setup}")
    seats = start(room, *seated)

    assert sorted(room.get(f"{seat}-counter-life", "text") for seat in seats) == lives
    assert sorted(room.labels(seat).count("Card") for seat in seats) == lives


def test_a_secret_bonus_is_reported_at_any_count(opened):
    setup = "setup: {life: {bonus: {Boss: {2: 1, 3: 0}}}}"
    room = opened(f"players: 2-3\ndecks:\n{PILE}{HEROES}{BOSS_AND_SPIES}{setup}")

    assert room.found == ["O030"]


def test_a_games_own_steps_skip_empty_seats_and_keep_counters_in_bounds(opened):
    room = opened(f"""players: 2-4
decks:
{PILE}table:
  dice: {{d6: 1, d20: 1}}
  counters: {{gold: {{max: 5}}}}
  new_game: {{pay: {{counter: gold, set: 2}}}}
  actions:
    wage: {{steps: {{counter: gold, add: 2}}}}
    share: {{steps: {{move: all, from: main, to: hand}}}}""")
    seats = start(room, 1, 2, 4)
    gold = []
    for _ in range(2):
        room.press("seat-1", "Wage")
        gold.append(room.get("seat-4-counter-gold", "text"))
    room.press("seat-1", "Share")
    room.press("seat-1", "Roll")

    assert gold == [4, 5] and [len(room.cards(seat)) for seat in seats] == [10, 10, 10]
    assert [(len(room.get(die, "faces")), room.get(die, "rollCount")) for die in room.of_type("dice")] == [
        (6, 1),
        (20, 1),
    ]


def test_a_full_hand_or_row_is_drawn_closer_to_stay_in_its_holder(opened):
    room = opened(f"players: 1\ndecks:\n{PILE}setup: {{hand: 30}}")
    start(room, 1)
    cards = room.cards("seat-1")

    def reach(holder, number):
        return room.get(holder, "stackOffsetX") * (number - 1) + room.get(cards[0], "width")

    assert reach("hand", 30) == pytest.approx(room.get("hand", "width") - 16)
    for card in cards[:20]:
        room.drag("seat-1", card, "seat-1-place-play")
    assert reach("seat-1-place-play", 20) == pytest.approx(room.get("seat-1-place-play", "width") - 8)
    assert room.get("seat-1-status", "text") == "Hand 10"


def test_text_stays_text(load):
    text = "${playerName} <b>&"
    game = load(f"""
        description: "{text}"
        players: 1
        card_size: micro
        credits: ["{text}"]
        decks: {{main: {{cards: [A]}}}}
        table:
          notes: {{one: "{text}"}}
          piles: {{"{text}é": {{}}}}
          counters: {{"{text}": {{}}}}
          actions:
            "{text}":
              ask: "{text}"
              steps: [{{move: 1, from: main, to: "{text}é"}}, {{counter: "{text}", add: 1}}]
        """)
    (table,) = read_tables(cardforge.write_room(game, "g.vtt", format="vtt"))
    room, info = VttRoom(table), table["_meta"]["info"]

    assert room.press("007", text) == [text] and room.get("news", "text").endswith(f"007: {text}")
    assert room.seen_by_all() == {"A": 1}
    assert info["description"] == text
    assert all("<p>${playerName} &lt;b&gt;&amp;</p>" in info[page] for page in ("attribution", "helpText"))


def test_nothing_overlaps_or_leaves_the_table(opened):
    room = opened(f"players: 2-8\ndecks:\n{PILE}table: {{counters: {{gold: {{}}}}, discard_all: true}}", players=8)
    things = [name for kind in ("holder", "button", "seat") for name in room.of_type(kind) if room.get(name, "display")]
    boxes = [[room.get(name, field) for field in ("x", "y", "width", "height")] for name in things]

    assert Counter(room.get(name, "type") for name in things)["seat"] == 8
    assert all(0 <= x <= 1600 - width and 0 <= y <= 1000 - height for x, y, width, height in boxes)
    for (x, y, width, height), (left, top, across, down) in combinations(boxes, 2):
        assert x + width <= left or left + across <= x or y + height <= top or top + down <= y


def test_a_count_that_does_not_fit_is_told(opened):
    room = opened(f"players: [2, 60]\ndecks:\n{PILE}")

    assert room.found == ["O031"] and len(room.of_type("seat")) == 2
