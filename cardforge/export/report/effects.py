"""Each card's own text beside its effects in words, so that a designer sees where the two have drifted apart."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.model.game import Deck, Game
from cardforge.model.markup import plain_text
from cardforge.play.wording.sentences import effect_sentences

_MOST_ROWS = 500


class EffectRow(NamedTuple):
    """A card's own text, beside its effects in words."""

    name: str
    text: str
    # Empty for a card that has no effects.
    sentences: tuple[str, ...]


def effect_tables(game: Game) -> list[tuple[Deck, list[EffectRow]]]:
    """A table for each deck in which any card has effects. Namesakes that say and do the same share a row."""
    tables = [(deck, _rows(game, deck)) for deck in game.decks]
    return [(deck, rows[:_MOST_ROWS]) for deck, rows in tables if any(row.sentences for row in rows)]


def _rows(game: Game, deck: Deck) -> list[EffectRow]:
    rows = []
    for card in deck.cards:
        text = card.shown.get("text")
        words = plain_text(text) if isinstance(text, str) else ""
        sentences = effect_sentences(game, card)
        written = game.rules.card_effects.get((card.deck, card.id))
        if written and written.faults:
            sentences.append(f"Not understood: {written.faults[0].message}.")
        rows.append(EffectRow(card.shown.label, words, tuple(sentences)))
    return list(dict.fromkeys(rows))
