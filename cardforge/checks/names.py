"""Checks of cards whose names are the same, or nearly so."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations

from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.finding import Finding, counted
from cardforge.model.finished_pictures import FinishedPicture
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.selector import copies, value_of

# Numbers, numerals and single letters tell the cards of a series apart, as in Potion II or Key B.
_SERIAL = re.compile(r"[-+]?\d+(?:[.,]\d+)*|\b(?:[ivx]+|\w)\b(?<!['’]s)")
_DECORATION = re.compile(r"[\s'’‘\"“”!.,:;_\-–\u0300-\u036f]+")
# Shorter words are often one letter from another real word.
_SHORTEST, _LONGEST = 6, 60
# So many names that differ in one place are a series.
_MOST_ALIKE = 8


@check(codes.SIMILAR_NAMES)
def similar_names(game: Game) -> Iterator[Finding]:
    """They differ only in case, spacing, punctuation or accents; or, from six letters up, by a letter dropped, added or
    swapped with its neighbour. A changed letter counts only if the cards share their text or art, or one has several
    copies and the other one. Names that differ by a number, a numeral or a lone letter are a series, and pass.

    Wrong:
        decks: {main: {cards: [Fireball, Firebal]}}
    Right:
        decks: {main: {cards: [Fireball, Fireball II, Firewall]}}
    """
    for deck in game.decks:
        cards_named: dict[str, list[Card]] = {}
        for card in deck.cards:
            # These names were not typed one by one, so a likeness is no slip.
            is_made_in_bulk = card.is_generated or isinstance(card.fields.get("art"), FinishedPicture)
            if card.name and not is_made_in_bulk:
                cards_named.setdefault(card.name.strip(), []).append(card)
        order = {name: index for index, name in enumerate(cards_named)}
        for pair in dict.fromkeys(_alike(cards_named)):
            # The slip is more likely in the name with fewer copies, or else in the later one.
            usual, odd = sorted(pair, key=lambda name: (-copies(cards_named[name]), order[name]))
            card = cards_named[odd][0]
            message = f"'{odd}' is very like '{usual}' ({cards_named[usual][0].place})"
            ignoring = f"ignore: {{{codes.SIMILAR_NAMES.id}: [{card.id}]}}"
            hint = f"spell them alike; if both are meant, add to the rules: {ignoring}"
            yield codes.SIMILAR_NAMES.at(card.name.place, message, hint, deck.id, card.id)


def _alike(cards_named: dict[str, list[Card]]) -> Iterator[tuple[str, str]]:
    """Each pair of names of which one may be a slip for the other."""
    by_serials: dict[tuple[str, ...], list[str]] = {}
    for name in cards_named:
        by_serials.setdefault(tuple(_SERIAL.findall(name.casefold())), []).append(name)
    for names in by_serials.values():
        if len(names) == 1:
            continue
        name_spelt: dict[str, str] = {}
        for name in names:
            letters = _DECORATION.sub("", unicodedata.normalize("NFD", name.casefold())) or name
            if name_spelt.setdefault(letters, name) != name:
                yield name_spelt[letters], name
        for one, other in _neighbours([word for word in name_spelt if _SHORTEST <= len(word) <= _LONGEST]):
            if _is_slip(one, other, cards_named[name_spelt[one]], cards_named[name_spelt[other]]):
                yield name_spelt[one], name_spelt[other]


def _neighbours(words: list[str]) -> Iterator[tuple[str, str]]:
    """The pairs of words that are the same once a letter is left out. Finding them so spares comparing every pair."""
    first_with = {word: word for word in words}
    groups: dict[str, dict[str, None]] = {}
    for word in words:
        for position in range(len(word)):
            shortened = word[:position] + word[position + 1 :]
            first = first_with.setdefault(shortened, word)
            if first != word:
                groups.setdefault(shortened, {first: None})[word] = None
    for group in groups.values():
        if len(group) <= _MOST_ALIKE:
            yield from combinations(group, 2)


def _is_slip(one: str, other: str, cards: list[Card], other_cards: list[Card]) -> bool:
    if len(one) != len(other):
        return True
    changed = [position for position in range(len(one)) if one[position] != other[position]]
    if len(changed) > 1:
        are_adjacent = len(changed) == 2 and changed[1] == changed[0] + 1
        return are_adjacent and sorted(one) == sorted(other)
    for field in ("text", "art"):
        value = value_of(cards[0], field)
        if value and value == value_of(other_cards[0], field):
            return True
    fewer, more = sorted((copies(cards), copies(other_cards)))
    return fewer == 1 and more > 2


@check(codes.DIFFERING_TEXT)
def differing_text(game: Game) -> Iterator[Finding]:
    """Usually one copy was reworded and the others were missed. Line breaks and spacing do not count, and reference
    cards are left alone. A deck's `shared` gives every card of a name one text.

    Wrong:
        decks: {main: {cards: [{name: Heal, text: Gain 1.}, {name: Heal, text: Gain 2.}]}}
    Right:
        decks: {main: {cards: [{name: Heal, text: Gain 1., suit: red}, {name: Heal, text: Gain 1., suit: blue}]}}
    """
    for deck in game.decks:
        if deck.kind is DeckKind.REFERENCE:
            continue
        for name, namesakes in deck.pool.column("name").items():
            wordings = _by_wording(namesakes) if name and len(namesakes) > 1 else []
            if len(wordings) < 2:
                continue
            usual, odd, *others = (cards[0] for cards in wordings)
            message = f"this '{odd.name}' has different text from the one at {usual.fields['text'].place}"
            if others:
                message += f", and there {'is' if len(others) == 1 else 'are'} {counted(len(others), 'more wording')}"
            hint = "give them one text, or different names"
            yield codes.DIFFERING_TEXT.at(odd.fields["text"].place, message, hint, deck.id, odd.id)


def _by_wording(cards: list[Card]) -> list[list[Card]]:
    """The cards that have a text, grouped by it, with the most copies first."""
    groups: dict[str, list[Card]] = {}
    for card in cards:
        text = value_of(card, "text")
        if text and not card.is_generated:
            groups.setdefault(" ".join(str(text).split()), []).append(card)
    return sorted(groups.values(), key=copies, reverse=True)
