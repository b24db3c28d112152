"""The check for a misspelt keyword."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cardforge.checks.ignoring import IgnoreList
from cardforge.checks.registry import check
from cardforge.checks.shortening import shortened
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
    keyword_names = [keyword.name for keyword in game.keywords.declared]
    hints: dict[str, str] = {}
    # Cards that share one text share one finding.
    findings: dict[tuple[Place, str], Finding] = {}
    for words, card in _unknown_words(game):
        if (words.place, words) in findings or ignored.covers(codes.UNKNOWN_KEYWORD.id, card):
            continue
        name, _ = split_amount(words)
        if name not in hints:
            hints[name] = _hint(name, keyword_names if len(hints) < _MOST_SUGGESTIONS else [])
        finding = codes.UNKNOWN_KEYWORD.at(words.place, f"'[{words}]' is not a keyword", hints[name])
        findings[words.place, words] = replace(finding, deck=card.deck, card=card.id) if card else finding
    return shortened(findings.values())


def _unknown_words(game: Game) -> Iterator[tuple[Text, Card | None]]:
    """Whatever stands in square brackets and looks like a keyword, but is neither that nor a card's name."""
    card_names = {card.key for deck in game.all_decks for card in deck.cards}
    for text, card in _printed_texts(game):
        for words in map(plain_text, BRACKETED.findall(text)):
            name, _ = split_amount(words)
            is_a_word = len(name) > 1 and any(char.isalpha() for char in name) and not name.startswith("{")
            is_a_card = folded(words) in card_names or folded(name) in card_names
            if is_a_word and not is_a_card and not game.keywords.find(words):
                yield Text(words, text.place), card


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
