"""The bundled games, played in their VirtualTabletop.io files."""

import random
from collections import Counter
from functools import cache

import pytest
from vtt_reader import VttRoom, read_tables

import cardforge

GAMES = ["bang", "dodge-city", "accomplices", "two-player", "zap", "night-market", "wreckers"]


@cache
def game_of(name):
    return cardforge.load_game(name)


@cache
def tables_of(name):
    return read_tables(cardforge.write_room(game_of(name), "game.vtt", format="vtt"))


def dealt(name, *numbers, seed=0):
    room = VttRoom(tables_of(name)[0], seed)
    seats = room.sit(*numbers)
    assert room.press(seats[0], "New game") == []
    return room, seats


def of_deck(room, name, deck_id, place):
    """The cards in that place which are from that deck of the game."""
    (deck,) = [deck for deck in game_of(name).decks if deck.id == deck_id]
    names = {card.label for card in deck.cards}
    return [card for card in room.cards(place) if room.get(card, "label") in names]


def field_of(name, label, field):
    return int(next(card for card in game_of(name).cards if card.label == label).get(field))


def status(room, seat):
    return room.get(f"{seat}-status", "text")


@pytest.mark.parametrize("name", GAMES)
def test_there_is_a_table_for_any_count_and_one_for_each(name):
    players = game_of(name).players
    each = [str(count) for count in players.counts] if len(players.counts) > 1 else []

    assert [table["_meta"]["info"]["players"] for table in tables_of(name)] == [str(players), *each]
    for table in tables_of(name):
        room = VttRoom(table)
        texts = Counter(room.get(button, "text") for button in room.of_type("button"))
        assert texts["New game"] == 1 and all(n == 1 for text, n in texts.items() if text.startswith("Draw"))
        assert len(room.of_type("card")) >= sum(deck.count for deck in game_of(name).decks)


@pytest.mark.parametrize("numbers", [(1, 2, 3, 4), (2, 3, 5, 7, 8), (1, 2, 4, 5, 6, 7, 8), range(1, 9)])
def test_one_new_game_sets_up_for_whoever_is_seated(numbers):
    room, seats = dealt("dodge-city", *numbers, seed=len(numbers))
    row = next(row for row in game_of("dodge-city").roles if row.players == len(seats))
    secret = [room.get(card, "label") for seat in seats for card in of_deck(room, "dodge-city", "roles", seat)]

    assert room.labels(f"{room.on_turn()}-role") == ["Sheriff"]
    assert Counter([*secret, "Sheriff"]) == row.copies
    assert [role for role in row.copies if room.seen_by_all()[role]] == ["Sheriff"]
    for seat in seats:
        (character,) = room.labels(f"{seat}-deck-2-place")
        life = field_of("dodge-city", character, "life") + (seat == room.on_turn())
        assert room.get(f"{seat}-counter-life", "text") == life
        assert len(of_deck(room, "dodge-city", "playing", seat)) == life


@pytest.mark.parametrize("seed", range(3))
def test_three_players_have_open_roles_and_the_deputy_starts(seed):
    room, seats = dealt("dodge-city", 2, 5, 6, seed=seed)

    assert sorted(role for seat in seats for role in room.labels(f"{seat}-role")) == ["Deputy", "Outlaw", "Renegade"]
    assert room.labels(f"{room.on_turn()}-role") == ["Deputy"] and room.seen_by_all()["Renegade"] == 1


def test_a_wrong_count_is_refused_and_a_second_game_is_asked_about():
    room = VttRoom(tables_of("bang")[0])
    room.sit(1, 2, 3)

    assert room.press("seat-1", "New game") == ["Seats taken: 3. This table is for 4 to 7."]
    assert room.cards("seat-1") == []
    room.sit(4)
    room.press("seat-1", "New game")
    hand = room.cards("seat-1")
    assert room.press("seat-2", "New game", agrees=False) == ["Take back every card and start a new game?"]
    assert room.cards("seat-1") == hand


def test_draw_serves_whoever_presses_and_reshuffles_an_empty_pile():
    room, _ = dealt("bang", 1, 3, 5, 7)
    while len(room.cards("deck-1-home")) > 1:
        room.press("seat-1", "Flip")
    (last,), discards, held = room.cards("deck-1-home"), room.cards("deck-1-discard"), room.cards("seat-5")
    room.press("seat-5", "Draw 2")
    first, second = room.cards("seat-5")[len(held) :]

    assert first == last and second in discards and room.cards("deck-1-discard") == []
    assert room.cards("deck-1-home") != [card for card in discards if card != second]
    assert {room.get(card, "activeFace") for card in room.cards("deck-1-home")} == {0}
    assert room.press("a guest", "Draw 2") == ["Take a player's seat first."]


def test_a_steal_goes_to_the_thief_and_never_takes_the_role():
    room, seats = dealt("bang", 1, 2, 3, 4)
    victim = next(seat for seat in seats if seat != room.on_turn())
    thief = room.on_turn()
    loot, own = of_deck(room, "bang", "playing", victim), room.cards(thief)
    for _ in loot:
        room.press(thief, "Random card", victim)
    stolen = room.cards(thief)[len(own) :]

    assert sorted(stolen) == sorted(loot) and room.cards(victim) == of_deck(room, "bang", "roles", victim) != []
    room.press(thief, "Discard it")
    room.press(thief, "Discard it")
    assert room.cards("deck-1-discard") == stolen[-1:]
    room.press(thief, "Random card", victim)
    assert room.get("news", "text").endswith(f"{victim} has no card to take.") and len(room.cards(victim)) == 1


def test_distances_and_turns_count_only_the_living():
    room, seats = dealt("bang", 1, 2, 3, 5, 6, 7)
    first = seats.index(room.on_turn())
    ring = seats[first:] + seats[:first]

    def states():
        return [status(room, seat).partition(" · ")[2].removeprefix("Distance ") for seat in ring]

    assert states() == ["On turn", "1", "2", "3", "2", "1"]
    room.type_in(ring[1], f"{ring[1]}-counter-life", 1)
    room.press(ring[1], "−", ring[1])
    room.press(ring[1], "−", ring[1])
    assert states() == ["On turn", "Out", "1", "2", "2", "1"] and room.get(f"{ring[1]}-counter-life", "text") == 0
    room.press(ring[0], "End turn")
    assert states() == ["1", "Out", "On turn", "1", "2", "2"]
    room.type_in(ring[2], f"{ring[2]}-counter-life", 0)
    assert states() == ["1", "Out", "Out", "1", "2", "2"]


def test_a_role_is_only_shown_by_its_own_player_after_a_question():
    room, seats = dealt("bang", 1, 2, 3, 4)
    seat = next(seat for seat in seats if seat != room.on_turn())
    (role,) = of_deck(room, "bang", "roles", seat)

    assert not any(room.drag(seat, role, place) for place in (f"{seat}-place-play", "deck-1-discard", "place-store"))
    assert room.drag(seat, role, f"{seat}-role")
    room.click(room.on_turn(), role)
    room.click(seat, role, agrees=False)
    assert room.get(role, "activeFace") == 0
    assert room.click(seat, role) == ["Turn this card face up for everyone?"] and room.get(role, "activeFace") == 1


def test_a_skill_is_kept_with_a_click_or_by_dragging_it():
    room, seats = dealt("zap", 1, 2, 3, 4)
    for number, seat in enumerate(seats):
        other, kept = of_deck(room, "zap", "skills", seat)
        assert status(room, seat) == "Hand 0 · Choosing"
        if number % 2:
            room.click(seat, kept)
        else:
            room.drag(seat, kept, f"{seat}-deck-2-place")
        hearts = field_of("zap", room.get(kept, "label"), "hearts") + (seat == room.on_turn())

        assert room.cards(f"{seat}-deck-2-place") == [kept] and room.get(kept, "activeFace") == 1
        assert other in room.cards("deck-2-home") and room.get(other, "activeFace") == 0
        assert room.get(f"{seat}-counter-life", "text") == hearts == len(of_deck(room, "zap", "playing", seat))


def test_a_click_on_a_pair_pays_for_it_and_takes_what_was_paid_on_it():
    room, seats = dealt("accomplices", 1, 2, 3, 4)
    gains = []
    for seat, (cost, letter) in zip(seats, [(2, "C"), (1, "B"), (0, "A"), (1, "B")], strict=True):
        assert room.get("draft", "display")
        (character,) = room.cards(f"draft-{letter}-deck-2")
        assert not room.drag(seat, character, f"{seat}-deck-2-place")
        room.click(seat, character)
        life = field_of("accomplices", room.get(character, "label"), "life") + (seat == room.on_turn())
        gains.append(len(room.cards(f"{seat}-place-play")))

        assert room.cards(f"{seat}-deck-2-place") == [character] and room.get(character, "movable")
        assert room.get(f"{seat}-counter-life", "text") == life
        assert len(of_deck(room, "accomplices", "playing", seat)) == life - cost
        assert room.click(seat, "draft-row-0") == ["You have nothing more to choose here."]

    assert gains == [0, 1, 2, 0] and len(room.cards("deck-1-discard")) == 1
    assert not room.get("draft", "display") and len(room.cards("deck-2-home")) == 16 - 4


def test_two_players_pick_two_characters_and_draw_by_the_one_they_expose():
    room, seats = dealt("two-player", 1, 2)
    for seat in seats * 2:
        room.click(seat, room.cards("deck-2-pick")[0])
    (second,) = room.cards("seat-1-character-2-deck-2-place")
    life = field_of("two-player", room.get(second, "label"), "life")

    assert room.cards("seat-1") == [] and room.get("seat-1-character-2-counter-life", "text") == life
    room.click("seat-1", second)
    assert len(room.cards("seat-1")) == life and room.cards("seat-1-character-2-place-exposed") == [second]
    room.press("seat-1", "Expose", "seat-1-character-1")
    assert room.cards("seat-1-character-2-deck-2-place") == [second]


def test_a_personal_deck_is_drawn_and_reshuffled_by_its_own_player():
    room, seats = dealt("night-market", 2, 4)
    own = {seat: room.cards(seat) + room.cards(f"{seat}-deck") for seat in seats}
    bought = room.cards("place-stalls")[0]
    room.drag("seat-4", bought, "seat-4-discard")
    for label in ["Restock", "Discard all", "Draw 5", "Discard all", "Draw 5"]:
        room.press("seat-4", label)

    assert Counter(room.get(card, "label") for card in own["seat-2"]) == {"Penny": 7, "Candle": 3}
    assert room.cards("seat-2") + room.cards("seat-2-deck") == own["seat-2"]
    assert sorted(room.cards("seat-4") + room.cards("seat-4-deck")) == sorted([*own["seat-4"], bought])
    assert (len(room.cards("seat-4")), len(room.cards("place-stalls")), room.cards("seat-1-deck")) == (5, 5, [])


def test_votes_lie_face_down_until_they_are_revealed_and_go_back_to_their_voters():
    room, seats = dealt("wreckers", 1, 3, 5, 7, 10)
    hands = {seat: sorted(room.labels(seat)) for seat in seats}
    for seat in seats:
        room.drag(seat, room.card_named("Nay" if seat == "seat-10" else "Aye", seat), f"{seat}-place-vote")
        room.drag(seat, room.card_named("Tend", seat), "place-lamp")

    assert not {"Aye", "Nay", "Tend"} & set(room.seen_by_all())
    room.press("seat-1", "Reveal Vote")
    assert (room.seen_by_all()["Aye"], room.seen_by_all()["Nay"]) == (4, 1)
    room.press("seat-1", "Take back Vote")
    room.press("seat-1", "Dawn")
    assert {seat: sorted(room.labels(seat)) for seat in seats} == hands


@pytest.mark.parametrize("name", GAMES)
def test_no_sequence_of_clicks_loses_a_card_or_shows_a_role(name):
    game, chance = game_of(name), random.Random(name)
    counts = game.players.counts
    room, seats = dealt(name, *sorted(chance.sample(range(1, counts[-1] + 1), counts[len(counts) // 2])))
    cards = room.of_type("card")
    secret = {role for row in game.roles for role in row.copies} - set(game.setup.reveal)
    for _ in range(60):
        player = chance.choice(seats)
        held = room.cards(player)
        room.click(player, chance.choice(held if held and chance.random() < 0.2 else room.of_type("button")))

        assert not secret & set(room.seen_by_all())
        assert all(room.get(room.get(card, "parent"), "display") for card in cards)
        assert all(room.get(card, "owner") in seats for card in cards if room.get(card, "parent") == "hand")
        for seat in seats if secret else ():
            assert sum(room.get(card, "sort") == "role" for card in room.cards(seat) + room.cards(f"{seat}-role")) == 1
