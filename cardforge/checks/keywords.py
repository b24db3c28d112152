"""The check for a misspelt keyword."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.capping import capped
from cardforge.checks.ignoring import IgnoreList
from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, nearest
from cardforge.model.game import Card, Game
from cardforge.model.keywords import BRACKETED, split_amount
from cardforge.model.markup import plain_text
from cardforge.model.values import Place, Text, field_key, texts_in

# How alike a word must be to a keyword to be taken for a slip of it.
_LIKELY_SLIP = 0.7
# Each suggestion costs a pass over the keywords.
_MOST_SUGGESTIONS = 200


@check(codes.UNKNOWN_KEYWORD)
def unknown_keyword(game: Game) -> list[Finding]:
    """In a game that has `keywords`, it would print with its brackets, and without a style or a reminder. A card's
    name in brackets passes, as do a number, a lone letter, and a bracket with a backslash before it.

    Given:
        keywords: {Guard: {reminder: Must be attacked first.}}
    Wrong:
        decks: {units: {cards: [{name: Wall, text: "[Gaurd]"}]}}
    Right:
        decks: {units: {cards: [{name: Wall, text: "[Guard]"}]}}
    """
    if not game.keywords:
        return []
    ignored = IgnoreList(game)
    card_names = {card.key for deck in game.all_decks for card in deck.cards}
    keyword_names = [keyword.name for keyword in game.keywords.declared]
    hints: dict[str, str] = {}
    # Cards that share one text share one finding.
    findings: dict[tuple[Place, str], Finding] = {}
    for text, card in _printed_texts(game):
        for words in BRACKETED.findall(text):
            name, _ = split_amount(plain_text(words))
            is_a_word = len(name) > 1 and any(char.isalpha() for char in name) and not name.startswith("{")
            is_known = game.keywords.find(plain_text(words)) or card_names & {folded(words), folded(name)}
            if is_known or not is_a_word or ignored.covers(codes.UNKNOWN_KEYWORD.id, card):
                continue
            if name not in hints:
                hints[name] = _hint(name, keyword_names if len(hints) < _MOST_SUGGESTIONS else [])
            deck_id, card_id = (card.deck, card.id) if card else (None, None)
            message = f"'[{words}]' is not a keyword"
            findings.setdefault(
                (text.place, words), codes.UNKNOWN_KEYWORD.at(text.place, message, hints[name], deck_id, card_id)
            )
    return capped(findings.values())


def _printed_texts(game: Game) -> Iterator[tuple[Text, Card | None]]:
    """Every text that may be printed with keywords in it, with its card if it has one."""
    for keyword in game.keywords.declared:
        if keyword.reminder:
            yield keyword.reminder, None
    unprinted = {"name", "art", "back", *game.rules.data_fields}
    for deck in game.all_decks:
        skipped = unprinted | {field_key(column) for column in deck.slots.hidden}
        for card in deck.cards:
            for name, value in card.fields.items():
                if field_key(name) not in skipped:
                    yield from ((text, card) for text in texts_in(value) if "[" in text)


def _hint(name: str, keyword_names: list[Text]) -> str:
    meant = nearest(name, keyword_names, _LIKELY_SLIP)
    if meant:
        return f"did you mean '[{meant}]'?"
    return f"add {name} to keywords, or write \\[ to print the bracket as it is"
