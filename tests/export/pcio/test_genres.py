"""Rooms for games that are not shaped like the bundled ones."""

from collections import Counter

import pytest
from pytest import approx
from room_games import LOOK, PLAIN, ROLES, STARTERS, VOTES, WHO, game, picture, sizes
from room_reader import Room

import cardforge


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


PERSONAL = "setup: {personal_deck: {from: starters, cards: {tan: 7, navy: 3}}, hand: {2-3: 5, 4: 4}}"
VOTING = "setup: {deal: {votes: {cards: {green: 1, maroon: 1}}}}\ntable: {areas: {vote: {face: down}}}"


@pytest.mark.parametrize(("players", "hand"), [(2, 5), (4, 4)])
def test_each_player_draws_from_a_shuffled_deck_of_their_own(room_of, legacy, players, hand):
    room = room_of(game("2-4", STARTERS, more=PERSONAL), seated=players, legacy=legacy)
    hands = set()
    for _ in range(4):
        room.press(f"New game: {players} players")
        hands.add(tuple(room.hands()[0]))
        for deck, cards in zip(room.piles("Deck")[:players], room.hands(), strict=False):
            assert len(cards) == hand and not any(card["faceup"] for card in deck)
            assert Counter([*cards, *map(room.label, deck)]) == {"tan": 7, "navy": 3}

    assert len(hands) > 1
    assert sizes([*room.piles("Main"), *room.piles("Starters")]) == [40, 40 - 10 * players]
    assert room.misplaced() == []


def test_a_personal_deck_is_discarded_and_reshuffled_by_itself(room_of, legacy):
    room = room_of(game("2-3", STARTERS, more=PERSONAL), legacy=legacy)
    room.press("New game: 3 players")
    deck, discard, in_play = (room.piles(label)[1] for label in ("Deck", "Discard", "In play"))
    room.drag(room.piles("Main")[0][-1:], discard)
    room.drag(room.places["seat-2"][:2], in_play)
    undrawn = list(deck)
    room.press("Discard all", 1)
    assert sizes([discard, in_play, *room.hands()]) == [6, 0, 5, 0, 5]

    room.press("Reshuffle", 1)
    assert deck[6:] == undrawn and not any(card["faceup"] for card in deck)
    room.press("Draw 5", 1)
    room.press("Draw 1", 1)
    assert sizes([*room.piles("Deck"), *room.hands()]) == [5, 5, 5, 5, 6, 5]


def test_a_supply_has_a_face_up_pile_for_each_card_and_no_discard_pile_or_buttons(room_of):
    room = room_of(f"decks: {{{STARTERS}}}")

    assert {holder["label"] for holder in room.of_type("holder")} == {"tan", "navy"}
    assert room.buttons() == {"New game"}
    room.press("New game")
    assert [card["faceup"] for card in room.piles("navy")[0]] == [True] * 12


def test_a_supply_that_a_step_draws_from_is_one_shuffled_pile(room_of):
    room = room_of(game(2, STARTERS, more="table: {new_game: {move: 3, from: starters, to: hand}}"))
    room.press("New game: 2 players")

    assert sizes([*room.piles("Starters"), *room.hands()]) == [34, 3, 3]


def test_votes_are_dealt_by_name_played_face_down_revealed_and_taken_back(room_of, legacy):
    room = room_of(game(4, VOTES, more=VOTING), legacy=legacy)
    room.press("New game: 4 players")
    assert room.hands() == [["green", "maroon"]] * 4

    for seat, area in enumerate(room.piles("Vote"), 1):
        vote = room.places[f"seat-{seat}"][seat % 2]
        room.drag([vote], area)
        vote["faceup"] = "onRemoveFromHand" in room.by_id[vote["deck"]]
    assert [area[0]["faceup"] for area in room.piles("Vote")] == [False] * 4
    room.press("Reveal Vote")
    room.press("Random card")
    assert [area[0]["faceup"] for area in room.piles("Vote")] == [True] * 4
    room.press("Take back Vote")
    assert list(map(sorted, room.hands())) == [["green", "maroon"]] * 4


def test_a_step_lays_cards_face_down_in_a_face_down_place(room_of):
    more = "table: {piles: {pot: {face: down}}, new_game: {move: 2, from: main, to: pot}}"
    room = room_of(game(2, more=more))
    room.press("New game: 2 players")

    assert [card["faceup"] for card in room.piles("Pot")[0]] == [False] * 2


def test_a_named_card_comes_on_top_of_the_hand_and_a_step_deals_both_again(room_of, legacy):
    cards = "[{name: red, count: 20}, {name: teal, count: 3}]"
    more = "setup: {deal: {d: {cards: {teal: 1}}}, hand: 2}\ntable: {actions: {again: {steps: {deal: d}}}}"
    room = room_of(f"players: 3\ndecks: {{d: {{{LOOK}, cards: {cards}}}}}\n{more}", legacy=legacy)
    for label in ("New game: 3 players", "Again"):
        room.press("Flip")
        room.press(label)
        assert room.hands() == [["teal", "red", "red"]] * 3
        assert sizes([*room.piles("D"), *room.piles("Discard")]) == [14, 0]


def test_a_deal_varies_by_player_count(room_of):
    room = room_of(game("2-4", WHO, more="setup: {deal: {main: {2: 6, 3+: 4}, who: {each: {2-3: 3, 4: 2}, keep: 1}}}"))
    for players, cards, characters in ((2, 6, 3), (3, 4, 3), (4, 4, 2)):
        room.press(f"New game: {players} players")
        assert [(len(hand), hand.count("lime")) for hand in room.hands() if hand] == [
            (cards + characters, characters)
        ] * players


def test_a_draft_whose_length_varies_has_a_room_for_each_count(load, tmp_path):
    loaded = load(game("2-3", WHO, more="setup: {draft: {decks: who, places: {2: 3, 3: 4}}}"), PLAIN)
    paths = cardforge.build(loaded, tmp_path / "made")

    assert "room" not in paths
    assert ["Slide up to D" in Room(paths[kind]).buttons() for kind in ("room_2", "room_3")] == [False, True]


def test_a_moderator_has_a_seat_and_is_dealt_nothing(room_of, legacy):
    more = "roles: {3: {gold: 1, gray: 2}}\nsetup: {moderator: true, hand: 1}"
    room = room_of(game(3, ROLES, more=more), legacy=legacy)
    room.press("New game: 3 players")
    room.press("Deal 1")

    assert sizes(room.hands()) == [3, 3, 3, 0]
    assert room.seats()[-1]["seatLabel"] == "Moderator" and room.misplaced() == []


def test_dice_have_a_picture_for_each_face_and_one_button_rolls_them(room_of, legacy):
    room = room_of(game(2, more="table: {dice: {d6: 2, d20: 1}}"), legacy=legacy)
    dice = room.of_type("dice")
    faces = [room.by_id[die["deck"]]["cardTypes"] for die in dice]
    room.press("Roll")

    assert [len({face["image"] for face in own.values()}) for own in faces] == [6, 6, 20]
    assert all(die["diceValue"] in own for die, own in zip(dice, faces, strict=True))
    assert room.rolled == [die["id"] for die in dice] and room.misplaced() == []


@pytest.mark.parametrize("table", ["{tokens: {map: 1, pawn: 1}}", "{board: map, tokens: {pawn: 1}}"])
def test_a_board_lies_under_its_pieces_and_to_their_scale(room_of, table):
    board = "map: {kind: board, card_size: 270x170mm, cards: [Score track]}"
    room = room_of(
        game(2, more=f"components: {{{board}, pawn: {{card_size: 27x27mm, cards: [Pawn]}}}}\ntable: {table}")
    )
    board, (pawn,) = room.by_id["board-1"], room.of_type("piece")

    assert board["width"] / board["height"] == approx(270 / 170, rel=0.01)
    assert board["width"] / room.by_id[pawn["deck"]]["cardWidth"] == approx(10, rel=0.03)
    assert board["width"] > 500 and room.by_id["backdrop"]["z"] < board["z"] < pawn["z"]


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_cards_that_are_not_rectangles_have_clear_corners_on_both_sides(room_of, shape):
    room = room_of(f"decks: {{tiles: {{shape: {shape}, card_size: 60x60mm, {LOOK}, cards: [red]}}}}")
    (deck,) = room.of_type("cardDeck")
    (kind,), (back,) = deck["cardTypes"].values(), deck["backTemplate"]["objects"]

    for side in (picture(room, kind["image"]), picture(room, back["value"])):
        assert [side.getpixel(at)[3] for at in ((4, 4), (side.width // 2, side.height // 2))] == [0, 255]
    assert not deck["faceTemplate"]["includeBorder"] and back["color"] != "white"


TRICKS = """
setup: {hand: 3}
table:
  areas: {trick: {forward: true}, won: {face: down}}
  actions: {take: {per: seat, steps: {move: all, from: trick, to: won, gather: true}}}
"""


def test_the_winner_of_a_trick_gathers_it_from_every_seat(room_of, legacy):
    room = room_of(game(4, more=TRICKS), legacy=legacy)
    room.press("New game: 4 players")
    for seat, trick in enumerate(room.piles("Trick"), 1):
        room.drag(room.places[f"seat-{seat}"][:1], trick)
    room.press("Take", 2)

    assert sizes([*room.piles("Trick"), *room.piles("Won")]) == [0, 0, 0, 0, 0, 0, 4, 0]
    assert not any(card["faceup"] for card in room.piles("Won")[2]) and room.misplaced() == []


def test_a_store_of_face_down_cards_does_not_make_play_secret(room_of):
    room = room_of(game(4, more=TRICKS))

    assert all(deck["onRemoveFromHand"] is None for deck in room.of_type("cardDeck"))
    assert not any("Won" in label for label in room.buttons())


def test_a_forward_place_is_nearer_the_middle_than_all_else_at_its_seat(room_of):
    room = room_of(game(4, more=TRICKS))
    for seat, axis, inwards in ((1, "y", 1), (2, "x", -1), (3, "y", -1), (4, "x", 1)):
        own = [one for one in room.widgets if one.get("linkedSeat") == f"seat-{seat}" and one["type"] != "board"]

        assert max(own, key=lambda one: one[axis] * inwards)["label"] == "Trick"


def test_gathering_from_hands_leaves_the_secret_roles(room_of, legacy):
    tax = "tax: {per: seat, steps: {move: all, from: hand, to: play, gather: true}}"
    more = f"setup: {{hand: 2}}\ntable: {{actions: {{{tax}}}}}"
    told = []
    room = room_of(game(3, ROLES, more=more), legacy=legacy, on_finding=told.append)
    room.press("New game: 3 players")

    if legacy:
        assert "Tax" not in room.buttons() and [finding.code for finding in told] == ["O011"]
    else:
        room.press("Tax", 1)
        assert sizes([*room.piles("In play"), *room.hands()]) == [0, 6, 0, 1, 1, 1]


def test_a_lone_player_sits_by_the_hand_and_has_nobody_to_steal_from(room_of):
    room = room_of(game(1))

    assert room.labelled("Main", "holder")[0]["y"] < room.by_id["seat-1"]["y"] < room.by_id["hand"]["y"]
    assert "Random card" not in room.buttons() and room.piles("Shuffler") == []


@pytest.mark.parametrize(("step", "piles"), [("", {"Red": 3, "Blue": 2}), (", new_game: {shuffle: army}", {"Army": 5})])
def test_a_few_kinds_of_token_have_a_pile_each_unless_a_step_needs_one(room_of, step, piles):
    army = "army: {cards: [{name: Red, count: 3}, {name: Blue, count: 2}]}"
    room = room_of(game(2, more=f"components: {{{army}}}\ntable: {{tokens: {{army: all}}{step}}}"))

    assert {label: len(room.piles(label)[0]) for label in piles} == piles
