"""Makes a game of each real room in ../shared (or the folder given), and builds each sample card file there."""

import json
import sys
import tempfile
from pathlib import Path

import cardforge

SHARED = Path(sys.argv[1] if len(sys.argv) > 1 else "../shared")
ROOMS = {"eop-text": [87], "av-2020": [27, 94], "ai-2023": [68, 99], "ai-2025-v3": [68, 99]}


def check_room(name, counts, scratch):
    (room,) = SHARED.glob(f"pcio/samples/*/{name}.pcio")
    game = cardforge.load_game(cardforge.new_game(scratch / name, room))
    assert [deck.count for deck in game.decks] == counts, name
    assert all(card.get("text") or card.get("art") for card in game.cards), name
    exported = cardforge.build(game, scratch / "out")["room"]
    again = cardforge.load_game(cardforge.new_game(scratch / f"{name}-again", exported))
    assert sorted(deck.count for deck in again.decks) == counts, name


def check_file(name, expected, scratch):
    game = cardforge.load_game(SHARED / "inputs" / name)
    try:
        cardforge.build(game, scratch / "out")
    except cardforge.GameError as error:
        assert {found.place.line for found in error.findings} >= set(expected["error_lines"]), name
    else:
        cards = [[card.name, card.count] for card in game.cards]
        assert cards == expected["cards"] if "cards" in expected else len(cards) == expected["total"], name


with tempfile.TemporaryDirectory() as folder:
    for name, expected in json.loads((SHARED / "inputs/expected.json").read_text(encoding="utf-8")).items():
        check_file(name, expected, Path(folder))
    for name, counts in ROOMS.items():
        check_room(name, counts, Path(folder))
print("The sample files and rooms come through.")
