"""What a room's buttons do."""

import pytest
from room_games import HIDDEN, LOOK, MAIN, PALS, PLAIN, ROLES, WHO, game, sizes
from room_reader import Room
from support import codes

import cardforge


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


def test_roles_are_open_or_revealed_as_the_dialect_allows(room_of, legacy):
    room = room_of(game("3-4", ROLES, more=HIDDEN), legacy=legacy)
    for _ in range(3):
        room.press("New game: 3 players")
        assert (sizes(room.piles("Role")), sizes(room.hands())) == ([1, 1, 1, 0], [0] * 4)
        assert all(card["faceup"] for pile in room.piles("Role") for card in pile)

        room.press("New game: 4 players")
        assert sorted(room.dealt()) == [["gold"], ["gray"], ["gray"], ["gray"]]
        assert [room.label(card) for pile in room.piles("Role") for card in pile] == ["gold"] * (not legacy)


def test_random_card_takes_any_playing_card_and_never_the_role(room_of):
    room = room_of(game(2, ROLES, more="setup: {hand: 2}"))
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

    for seat, place in enumerate(room.piles("Character"), 1):
        room.drag(room.places[f"seat-{seat}"][:1], place)
        place[0]["faceup"] = False
    room.press("Show Who")
    assert room.hands() == [[]] * 3
    assert [card["faceup"] for place in room.piles("Character") for card in place] == [True] * 3
    assert [card["faceup"] for card in room.piles("Who")[0]] == [False] * 13
    # Without this field, one that is dragged back from a hand turns face down too.
    assert "onRemoveFromHand" not in room.by_id[room.piles("Who")[0][0]["deck"]]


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


def test_the_rulebook_turns_page_by_page(room_of):
    room = room_of(game(2, more="rulebook: r.md"))
    (book,), seen = room.piles("Rulebook"), []
    for _ in range(len(book) + 1):
        seen.append((room.label(book[-1]), book[-1]["faceup"]))
        room.press("Next page")

    assert len(book) > 1
    assert seen == [(f"Page {number}", True) for number in (*range(1, len(book) + 1), 1)]


def test_a_legacy_random_card_stays_out_of_a_hand_that_has_a_role(room_of):
    room = room_of(game(2, ROLES, more="setup: {hand: 3}"), legacy=True)
    room.press("New game: 2 players")
    role, *cards = room.places["seat-2"]
    room.press("Random card", 1)
    assert room.places["seat-2"] == [role, *cards]

    room.drag(cards, room.piles("Shuffler")[0])
    room.press("Random card", 1)
    (taken,) = room.piles("Taken")[0]
    assert taken in cards and not taken["faceup"]
    assert len(room.places["seat-2"]) == 3 and role in room.places["seat-2"]


def test_a_legacy_random_card_reaches_into_a_hand_that_has_no_secret(room_of):
    room = room_of(game(2, more="setup: {hand: 3}"), legacy=True)
    room.press("New game: 2 players")
    room.press("Random card", 1)

    assert sizes([*room.hands(), *room.piles("Taken")]) == [3, 2, 1]


def test_a_games_own_step_leaves_the_role_in_the_hand(load, tmp_path, legacy):
    more = """
setup: {hand: 2}
table:
  actions:
    fold: {per: seat, steps: {move: all, from: hand, to: main.discard}}
    sweep: {steps: {move: all, from: hand, to: main.discard}}
"""
    told = []
    loaded = load(game(2, ROLES, more=more), PLAIN)
    room = Room(cardforge.write_room(loaded, tmp_path / "a.pcio", legacy=legacy, on_finding=told.append))
    room.press("New game: 2 players")
    roles = [hand[:1] for hand in room.hands()]
    if legacy:
        room.drag(room.places["seat-1"][1:], room.piles("Shuffler")[0])
    room.press("Fold")

    assert room.hands()[0] == roles[0] and sizes(room.piles("Discard")) == [2]
    assert ("Sweep" in room.buttons(), codes(told)) == ((False, ["O011"]) if legacy else (True, []))


def test_a_step_that_is_meant_for_the_role_still_moves_it(room_of, legacy):
    more = "table: {actions: {confess: {per: seat, steps: {move: all, from: hand, to: roles.place}}}}"
    room = room_of(game(2, ROLES, more=more), legacy=legacy)
    room.press("New game: 2 players")
    room.press("Confess", 1)

    assert sizes(room.piles("Role")) == [0, 1]


def test_one_button_discards_a_players_hand_and_cards_in_play_but_not_their_role_or_token(room_of):
    more = "setup: {life: {}, hand: 3}\ncomponents: {crown: {cards: [Crown]}}\ntable: {tokens: {crown: 1}}"
    room = room_of(game(2, WHO, ROLES, more=more))
    room.press("New game: 2 players")
    role, played, *_ = room.places["seat-2"]
    (crown,), in_play = room.piles("Crown")[0], room.piles("In play")[1]
    room.drag([played, crown], in_play)
    room.press("Discard all", 1)

    assert (room.places["seat-2"], in_play, len(room.hands()[0])) == ([role], [crown], 4)
    assert [card["faceup"] for card in room.piles("Discard")[0]] == [True] * 3


def test_new_game_says_which_seats_must_be_filled(room_of):
    room = room_of(game("2-5"))

    assert "seats 1 to 5" in room.by_id["new-game-5"]["clickRoutine"]["popupMessage"]
    assert "seats 1 and 2" in room.by_id["new-game-2"]["clickRoutine"]["popupMessage"]


@pytest.mark.parametrize(("seated", "left"), [(3, 1), (4, 0)])
def test_a_short_deal_leaves_a_role_in_plain_sight_apart_from_the_spare_ones(room_of, legacy, seated, left):
    room = room_of(game(4, ROLES, more="roles: {4: {gold: 1, gray: 5}}"), seated=seated, legacy=legacy)
    room.press("New game: 4 players")

    assert [card["faceup"] for card in room.piles("Not dealt")[0]] == [False] * left
    assert sizes([*room.piles("Set aside"), *room.piles("Roles")]) == [2, 2]
