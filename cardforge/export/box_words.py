"""What a tuck box says to players, beyond the game's own name and description."""

from __future__ import annotations

from cardforge.model.game import Game
from cardforge.model.translation import BOX, Phrase
from cardforge.model.values import Place

_ENGLISH = {"card": "1 card", "cards": "{number} cards", "player": "1 player", "players": "{number} players"}


def box_phrases(game: Game) -> dict[str, Phrase]:
    return {name: Phrase(text, BOX + name, Place(game.place.file)) for name, text in _ENGLISH.items()}


def box_facts(game: Game, card_count: int) -> tuple[str, ...]:
    """How many cards the box holds, and for how many players, in the game's language."""
    phrases = box_phrases(game)
    numbers = {"card": str(card_count)}
    if game.players:
        numbers["player"] = str(game.players).replace("-", "–")
    facts = []
    for noun, number in numbers.items():
        phrase = phrases[noun if number == "1" else f"{noun}s"]
        facts.append(game.translation.text(phrase).replace("{number}", number))
    return tuple(facts)
