"""Real rooms become games, and those games' rooms come back."""

import pytest

import cardforge

DECK_SIZES = {"eop-text": [87], "av-2020": [27, 94], "ai-2023": [68, 99], "ai-2025-v3": [68, 99]}


@pytest.mark.parametrize("name", DECK_SIZES)
def test_a_real_room_comes_through(shared, name):
    (room,) = shared.glob(f"pcio/samples/*/{name}.pcio")
    game = cardforge.load_game(cardforge.new_game("game", room))

    assert [deck.count for deck in game.decks] == DECK_SIZES[name]
    assert all(card.get("text") or card.get("art") for card in game.cards)
    assert [str(finding) for finding in cardforge.lint(game) if finding.severity == "error"] == []


def test_a_real_room_goes_out_and_comes_back(shared):
    (room,) = shared.glob("pcio/samples/*/eop-text.pcio")
    exported = cardforge.write_room(cardforge.load_game(cardforge.new_game("game", room)), "out.pcio")

    assert [deck.count for deck in cardforge.load_game(cardforge.new_game("again", exported)).decks] == [87]
