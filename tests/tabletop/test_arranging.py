"""Where things stand, and what the table says. Nothing is drawn."""

import math
import random
from dataclasses import fields
from itertools import combinations, pairwise

import pytest
from pytest import approx
from room_games import PLAIN, ROLES, WHO, game, laid

import cardforge
from cardforge.tabletop.furniture import Button
from cardforge.tabletop.piles import piles_of
from cardforge.tabletop.places import Detail, Places
from cardforge.tabletop.plan import plan_table
from cardforge.tabletop.site import Site
from cardforge.tabletop.steps import MoveCards
from cardforge.tabletop.words import Words, words_for


def faults_of(table):
    """Whatever leaves the table, or overlaps another thing or another seat's mat."""
    mats = [
        (f"{mat.kind} {mat.seat}", mat.box)
        for mat in table.mats
        if mat.kind in ("seat", "middle", "foot", "shelf", "corner")
    ]
    faults = [name for name, box in table.boxes.items() if min(box) < 0 or box.right > 1600 or box.bottom > 1000]
    for group in (table.boxes.items(), mats):
        for (one, a), (other, b) in combinations(group, 2):
            if min(a.right, b.right) > max(a.x, b.x) and min(a.bottom, b.bottom) > max(a.y, b.y):
                faults.append(f"{one} overlaps {other}")
    return faults


def turns_round_the_middle(table):
    """The angle from each seat to the next, clockwise, in degrees."""
    (x, y), seats = next(mat.box.centre for mat in table.mats if mat.kind == "middle"), table.plan.places.seats
    centres = {mat.seat: mat.box.centre for mat in table.mats if mat.kind == "seat"}
    angles = [math.degrees(math.atan2(centres[seat][1] - y, centres[seat][0] - x)) for seat in range(1, seats + 1)]
    return [(after - before) % 360 for before, after in pairwise([*angles, angles[0]])]


@pytest.mark.parametrize("legacy", [False, True])
@pytest.mark.parametrize("players", range(2, 13))
def test_the_seats_go_once_round_the_middle(load, players, legacy):
    table = laid(load(game(players, WHO, more="setup: {life: {}}"), PLAIN), legacy=legacy)

    assert sum(turns_round_the_middle(table)) == approx(360)
    assert faults_of(table) == []


def test_sixteen_seats_are_a_ring_in_which_neighbours_in_number_are_nearest(load):
    table = laid(load("players: 16\ndecks: {roles: {kind: role, cards: [{name: Wolf, count: 16}]}}"))
    seats = [table.boxes[f"seat-{number}"] for number in range(1, 17)]

    assert sum(turns_round_the_middle(table)) == approx(360)
    assert max(math.dist(one.centre, other.centre) for one, other in pairwise([*seats, seats[0]])) < 330
    assert len({box.y for box in seats}) == 4 and faults_of(table) == []


@pytest.mark.parametrize("name", ["bang", "dodge-city", "zap"])
def test_cards_in_play_have_room_at_every_count(name):
    loaded = cardforge.load_game(name)
    for players in loaded.players.counts:
        table = laid(loaded, players)
        card_width, card_height = table.measures.card_size(table.plan.places.main)
        widths = [table.boxes[f"seat-{seat}-place-play"].width for seat in range(1, players + 1)]

        assert min(widths) >= card_width * (4 if players <= 5 else 3) and card_height >= 90
        assert max(turns_round_the_middle(table)) < 180 and faults_of(table) == []


def random_game(chance):
    sizes = ["poker", "tarot landscape", "70x70mm", "40x110mm"]
    decks = [
        f"d{number}: {{kind: {kind}, card_size: {chance.choice(sizes)}, cards: [{{name: A, count: 99, life: 3}}, B]}}"
        for number, kind in enumerate(
            chance.choices(["playing", "role", "character", "event", "supply", "reference"], k=4)
        )
    ]
    forward = chance.choice(["true", "false"])
    table = [
        f"areas: {{a: {{spread: {chance.randint(1, 4)}}}, b: {{per: character, forward: {forward}, face: down}}}}",
        f"piles: {{a_pile_with_a_very_long_name_indeed: {{spread: {chance.randint(1, 12)}}}}}",
        "counters: {gold: {}, round: {per: table}}",
        "dice: {d6: 5}",
        "board: map, tokens: {pawns: all}",
        "draw: [1, 2, 3]",
        f"notes: {'Mind the gap. ' * chance.randint(1, 60)}",
    ]
    setup = ["moderator: true", "deal: {d0: 2}", "draft: {decks: [d1, d2]}", "hand: 3"]
    return f"""
players: {chance.randint(1, 9)}
decks: {{{", ".join(decks)}}}
components: {{map: {{kind: board, card_size: 400x300mm, cards: [Map]}}, pawns: {{cards: [A, B]}}}}
setup: {{{", ".join(chance.sample(setup, chance.randint(0, 2)))}}}
table: {{{", ".join(chance.sample(table, chance.randint(0, 4)))}}}
"""


@pytest.mark.parametrize("seed", range(40))
def test_any_game_has_a_place_for_all_that_its_buttons_name_and_nothing_overlaps(load, seed):
    table = laid(load(random_game(random.Random(seed))), legacy=seed % 2 == 1)
    steps = [step for thing, _ in table.placed if isinstance(thing, Button) for step in thing.steps]
    moves = [step for step in steps if isinstance(step, MoveCards)]
    named = {name for move in moves for name in (move.source, *move.targets)}

    assert named | set(table.plan.places.holders) <= set(table.boxes)
    assert len(table.boxes) == len(table.placed) and faults_of(table) == []


def test_the_notice_says_what_no_button_can_do(load):
    more = """
roles: {3: {gold: 1, gray: 2}}
setup: {deal: {who: {each: 2, keep: 1}}, reveal: gold, life: {bonus: {gold: 1}}, hand: life}
table: {notes: Gold starts.}
"""
    loaded = load(game(3, WHO, ROLES, more=more), PLAIN)
    new, old = (laid(loaded, legacy=legacy).plan.notice for legacy in (False, True))

    assert new.heading == "Take seats 1 to 3, then press New game."
    for note in ("Keep 1 of your 2", "(gold +1)", "Draw as many cards as your Life", "Gold starts.", "Not dealt"):
        assert note in new.text and note in old.text
    for note in ("gold: drag your card to Role", "lay your playing cards on Shuffler"):
        assert note not in new.text and note in old.text


def test_all_that_the_table_says_comes_from_its_words_or_from_the_game():
    loaded = cardforge.load_game("accomplices")
    marked = Words(**{field.name: f"«{field.default}»" for field in fields(Words)})
    plan = plan_table(Places(loaded, piles_of(loaded, marked), (5,), Site(), marked, Detail.FULL), [])
    draft = [thing for row in plan.draft.rows for thing in (*row.holders, *row.buttons)]
    things = [*plan.at_seats, *plan.start, *draft, *(thing for some in (*plan.middle, *plan.shelf) for thing in some)]
    table = loaded.table
    own = [*loaded.decks, *table.spots.values(), *table.actions.values(), *table.counters.values()]
    names = {one.name for one in own} | {one.name.removesuffix("s") for one in loaded.decks}

    assert {thing.label for thing in things if "«" not in getattr(thing, "label", "«")} <= names
    assert "«" in plan.notice.heading and "«" in plan.small_print


def test_the_small_print_says_how_to_deal_by_hand_and_gives_the_credits():
    small_print = laid(cardforge.load_game("bang")).plan.small_print

    assert "6 players: 1 Sheriff, 1 Deputy, 3 Outlaw, 1 Renegade" in small_print
    assert "daVinci Editrice" in small_print


@pytest.mark.parametrize("players", range(1, 13))
def test_the_table_top_is_under_the_middle_and_reaches_every_seat(load, players):
    table = laid(load(game(players, WHO, more="setup: {life: {}}"), PLAIN))
    surface, *mats = table.mats
    middle = next(mat.box for mat in mats if mat.kind == "middle")

    assert surface.kind == "surface" and all(map(surface.box.grown(1).holds, middle.corners))
    assert all(any(map(surface.box.holds, mat.box.corners)) for mat in mats if mat.kind == "seat")


def test_a_note_that_holds_for_some_player_counts_names_them(load):
    loaded = load("""
        players: 2-4
        decks:
          main: {cards: [{name: Card, count: 40}]}
          heroes: {kind: character, cards: [{name: Ann, count: 4, life: 3}]}
          roles: {kind: role, cards: [Boss, {name: Spy, count: 3}]}
        roles: {2: {Boss: 1, Spy: 1}, 3: {Boss: 1, Spy: 2}, 4: {Boss: 1, Spy: 3}}
        setup: {life: {bonus: {Boss: {2: 2, 3-4: 1}}}, hand: life}
    """)

    notes = laid(loaded).plan.notice.text.split("\n")

    assert [note for note in notes if "Life" in note] == [
        "2 players: Set Life from your Character card (Boss +2).",
        "3 or 4 players: Set Life from your Character card (Boss +1).",
        "Draw as many cards as your Life.",
    ]


@pytest.mark.parametrize(
    ("name", "one"), [("Zombies", "Zombie"), ("Allies", "Ally"), ("Species", "Card"), ("Spells", "Spell")]
)
def test_one_card_is_called_by_its_decks_name(load, name, one):
    loaded = load(f"decks: {{d: {{name: {name}, cards: [A]}}}}")

    assert words_for(loaded).one_card_of(loaded.decks[0]) == one


def test_notes_are_a_list_where_there_is_room_and_else_a_paragraph(load):
    def drawn_notes(notes):
        table = laid(load(game(2, more=f"table: {{random_card: false, notes: {notes}}}"), PLAIN))
        return next(thing.text for thing, _ in table.placed if thing.id == "start")

    assert drawn_notes(["Draw.", "Play."]) == "Draw.\nPlay."
    assert drawn_notes(["Go."] * 30) == " ".join(["Go."] * 30)


def test_a_button_that_only_parks_cards_on_the_shuffler_asks_nothing_of_the_players():
    assert "Shuffler" not in laid(cardforge.load_game("wreckers"), legacy=True).plan.notice.text


@pytest.mark.parametrize("name", ["bang", "dodge-city", "accomplices", "two-player", "zap"])
def test_every_seat_of_a_room_for_one_count_can_discard_all(name):
    loaded = cardforge.load_game(name)
    for players in loaded.players.counts:
        boxes = laid(loaded, players).boxes

        assert all(f"seat-{seat}-discard-all" in boxes for seat in range(1, players + 1))
