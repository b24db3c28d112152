"""The bundled games agree with the card lists and the role table in the shared folder."""

import csv
from collections import Counter

import pytest

import cardforge

BOXES = {"bang": ["bang"], "two-player": ["bang"], "accomplices": ["bang"], "dodge-city": ["bang", "dodge-city"]}
# For each deck: how its list's file name ends, and the card field for each of the list's columns.
LISTS = {
    "playing": ("cards", {"name": "name", "colour": "color", "suit": "suit", "rank": "rank", "range": "range"}),
    "characters": ("characters", {"name": "name", "life": "life"}),
}


def rows(shared, file):
    return list(csv.DictReader((shared / "rules" / file).read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("deck_id", LISTS)
@pytest.mark.parametrize("name", BOXES)
def test_a_deck_has_the_listed_cards(shared, name, deck_id):
    ending, fields = LISTS[deck_id]
    listed = [row for box in BOXES[name] for row in rows(shared, f"{box}-{ending}.csv")]
    cards = [card for card in cardforge.load_game(name).deck(deck_id).cards for _ in range(card.count)]

    ours = Counter(tuple(str(card.get(field) or "") for field in fields.values()) for card in cards)

    assert ours == Counter(tuple(row[column] for column in fields) for row in listed)


@pytest.mark.parametrize(
    ("name", "sources"), [("bang", ["BANG!"]), ("accomplices", ["BANG!"]), ("dodge-city", ["BANG!", "Dodge City"])]
)
def test_the_roles_are_the_listed_ones(shared, name, sources):
    listed = {}
    for row in rows(shared, "roles.csv"):
        players, source = int(row.pop("players")), row.pop("source")
        if source in sources:
            listed[players] = {role.capitalize(): int(copies) for role, copies in row.items() if int(copies)}

    assert {row.players: row.copies for row in cardforge.load_game(name).roles} == listed
