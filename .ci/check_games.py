"""Holds the bundled games to the card lists and role table in the shared folder: check_games.py SHARED."""

import csv
import sys
from collections import Counter
from pathlib import Path

import cardforge

rules = Path(sys.argv[1]) / "rules"


def rows(*files):
    return [row for name in files for row in csv.DictReader((rules / name).read_text(encoding="utf-8").splitlines())]


def compare(game, deck_id, wanted, columns):
    """`columns` maps each of the list's columns to the cards' field."""
    cards = [card for card in game.cards if card.deck == deck_id for _ in range(card.count)]
    ours = Counter(tuple(str(card.get(field) or "") for field in columns.values()) for card in cards)
    theirs = Counter(tuple(row[column] for column in columns) for row in wanted)
    assert ours == theirs, f"{game.name}, {deck_id}: extra {ours - theirs}, missing {theirs - ours}"
    print(f"{game.name}: the {len(cards)} cards of '{deck_id}' match")


CARD = {"name": "name", "colour": "color", "suit": "suit", "rank": "rank", "range": "range"}
for name, boxes in {
    "bang": ["bang"],
    "two-player": ["bang"],
    "accomplices": ["bang"],
    "dodge-city": ["bang", "dodge-city"],
}.items():
    game = cardforge.load_game(name)
    compare(game, "playing", rows(*(f"{box}-cards.csv" for box in boxes)), CARD)
    compare(game, "characters", rows(*(f"{box}-characters.csv" for box in boxes)), {"name": "name", "life": "life"})

for name, sources in {"bang": ["BANG!"], "accomplices": ["BANG!"], "dodge-city": ["BANG!", "Dodge City"]}.items():
    table = {int(row.pop("players")): row for row in rows("roles.csv") if row.pop("source") in sources}
    wanted = {n: {role.capitalize(): int(k) for role, k in row.items() if int(k)} for n, row in table.items()}
    assert {row.players: row.copies for row in cardforge.load_game(name).roles} == wanted, name
    print(f"{name}: the roles for {len(wanted)} player counts match")
