"""Ids, and the name that rules go by."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import cardforge
from cardforge.model.selector import Pool
from cardforge.model.values import Record, Text

RELEASED = json.loads(Path(__file__).with_name("released_ids.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["a game that asks", "a file on its own"])
def stable_ids(request, write):
    def stable_ids(rows):
        sheet = "\n".join(["name,suit,rank,text", *map(",".join, rows)])
        folder = write({"game.yaml": "ids: stable\ndecks: {d: {cards: c.csv}}", "c.csv": sheet})
        game = cardforge.load_game(folder if request.param == "a game that asks" else folder / "c.csv")
        return [card.id for card in game.cards]

    return stable_ids


@pytest.mark.parametrize("number", range(len(RELEASED)))
def test_a_stored_game_keeps_the_ids_that_the_first_release_gave(load, number):
    game = load(json.dumps({"decks": {"d": {"cards": RELEASED[number]["cards"]}}}, ensure_ascii=False))

    assert [card.id for card in game.cards] == RELEASED[number]["ids"]


def test_the_first_of_a_name_has_the_plain_id_and_the_others_say_how_they_differ(stable_ids):
    rows = [
        ("Hit", "red", "7", "Deal 1."),
        ("Hit", "blue", "7", "Deal 1."),
        ("Hit", "blue", "9", "Deal 2."),
        ("Hit", "red", "7", "Deal 3."),
        ("Hit 2", "red", "7", "Deal 4."),
    ]

    assert stable_ids(rows) == ["hit", "hit-blue", "hit-9-blue", "hit-3", "hit-2"]


def test_no_id_shifts_when_a_namesake_is_added_or_a_text_is_edited(stable_ids):
    dice = random.Random(12)

    def wording():
        return dice.choice(["", "Draw", f"Deal {dice.randint(1, 99)} damage to a player."])

    def row():
        return dice.choice(["Hit", "Heal", "hit!"]), dice.choice(["red", "blue"]), dice.choice("JQK"), wording()

    rows = [("Hit", "red", "J", "Deal 1 damage.")]
    for _ in range(30):
        before = stable_ids(rows)
        rows = [(*kept, wording()) for *kept, _ in rows] + [row()]
        after = stable_ids(rows)

        assert after[:-1] == before
        assert len(set(after)) == len(rows)


def test_a_namesake_can_be_inserted_anywhere_below_the_first(stable_ids):
    first, last = ("Hit", "red", "7", "Deal 1."), ("Hit", "blue", "8", "Deal 1.")

    assert stable_ids([first, ("Hit", "green", "7", "Deal 1."), last])[::2] == stable_ids([first, last])


def test_an_expansions_choice_leaves_its_bases_ids_alone(load):
    base = [card.id for card in cardforge.load_game("bang").decks[0].cards]
    game = load("extends: bang\nids: stable\ndecks: {playing: {cards: [{name: Beer, rank: A}, {name: Beer, rank: K}]}}")

    assert [card.id for card in game.decks[0].cards] == [*base, "beer", "beer-k"]


def test_a_translation_is_shown_while_conditions_and_ids_go_by_the_original(load):
    game = load(
        "decks: {d: {cards: [{name: Outlaw, Side: bad, text: Hide.}]}}\nexpect: [{deck: d, where: outlaw, count: 1}]"
    )
    (card,), place = game.cards, game.place
    words = {"name": "Bandit", "side": "böse"}
    german = replace(card, translation=Record([(Text(k, place), Text(v, place)) for k, v in words.items()], place))

    assert card.shown is card
    assert german.to_dict() == card.to_dict() | {"name": "Bandit", "fields": {"Side": "böse", "text": "Hide."}}
    assert (german.key, german.shown.key, german.get("side")) == ("outlaw", "outlaw", "bad")
    assert Pool([german]).select(game.expectations[0].where) == {german}
