"""Rules about cards whose names are the same, or nearly so."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations

from cardforge.checks.pool import copies, pool_of, value_of
from cardforge.checks.registry import rule
from cardforge.model import codes
from cardforge.model.finding import Finding, counted
from cardforge.model.game import Card, DeckKind, Game

# Numbers, numerals and single letters tell the cards of a series apart, as in Potion II or Key B.
_SERIAL = re.compile(r"[-+]?\d+(?:[.,]\d+)*|\b(?:[ivx]+|\w)\b(?<!['’]s)")
_DECORATION = re.compile(r"[\s'’‘\"“”!.,:;_\-–\u0300-\u036f]+")
# Shorter words are often one letter from another real word.
_SHORTEST, _LONGEST = 6, 60
# So many names that differ in one place are a series.
_MOST_ALIKE = 8


@rule(codes.SIMILAR_NAMES)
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
        named: dict[str, list[Card]] = {}
        for card in deck.cards:
            if card.name:
                named.setdefault(card.name.strip(), []).append(card)
        order = {name: index for index, name in enumerate(named)}
        for pair in dict.fromkeys(_alike(named)):
            # The slip is more likely in the name with fewer copies, or else in the later one.
            usual, odd = sorted(pair, key=lambda name: (-copies(named[name]), order[name]))
            card, message = named[odd][0], f"'{odd}' is very like '{usual}' ({named[usual][0].place})"
            ignoring = f"ignore: {{{codes.SIMILAR_NAMES.id}: [{card.id}]}}"
            hint = f"spell them alike; if both are meant, add to the rules: {ignoring}"
            yield codes.SIMILAR_NAMES.at(card.name.place, message, hint, deck.id, card.id)


def _alike(named: dict[str, list[Card]]) -> Iterator[tuple[str, str]]:
    series: dict[tuple[str, ...], list[str]] = {}
    for name in named:
        series.setdefault(tuple(_SERIAL.findall(name.casefold())), []).append(name)
    for names in (names for names in series.values() if len(names) > 1):
        spelt: dict[str, str] = {}
        for name in names:
            letters = _DECORATION.sub("", unicodedata.normalize("NFD", name.casefold())) or name
            if spelt.setdefault(letters, name) != name:
                yield spelt[letters], name
        for one, other in _neighbours([word for word in spelt if _SHORTEST <= len(word) <= _LONGEST]):
            if _is_slip(one, other, named[spelt[one]], named[spelt[other]]):
                yield spelt[one], spelt[other]


def _neighbours(words: list[str]) -> Iterator[tuple[str, str]]:
    """Words one slip apart are the same once a letter is left out, which spares comparing every pair."""
    firsts = {word: word for word in words}
    near: dict[str, dict[str, None]] = {}
    for word in words:
        for at in range(len(word)):
            if (first := firsts.setdefault(key := word[:at] + word[at + 1 :], word)) is not word:
                near.setdefault(key, {first: None})[word] = None
    for group in near.values():
        yield from combinations(group, 2) if len(group) <= _MOST_ALIKE else ()


def _is_slip(one: str, other: str, cards: list[Card], others: list[Card]) -> bool:
    if len(one) != len(other):
        return True
    changed = [at for at in range(len(one)) if one[at] != other[at]]
    if len(changed) > 1:
        return len(changed) == 2 and changed[1] == changed[0] + 1 and sorted(one) == sorted(other)
    fewer, more = sorted((copies(cards), copies(others)))
    shared = any((own := value_of(cards[0], key)) and own == value_of(others[0], key) for key in ("text", "art"))
    return shared or (fewer == 1 and more > 2)


@rule(codes.DIFFERING_TEXT)
def differing_text(game: Game) -> Iterator[Finding]:
    """Usually one copy was reworded and the others were missed. Line breaks and spacing do not count, and reference
    cards are left alone. A deck's `shared` gives every card of a name one text.

    Wrong:
        decks: {main: {cards: [{name: Heal, text: Gain 1.}, {name: Heal, text: Gain 2.}]}}
    Right:
        decks: {main: {cards: [{name: Heal, text: Gain 1., suit: red}, {name: Heal, text: Gain 1., suit: blue}]}}
    """
    for deck in (deck for deck in game.decks if deck.kind is not DeckKind.REFERENCE):
        for name, cards in pool_of(game, deck.cards).column("name").items():
            texts: dict[str, list[Card]] = {}
            for card in cards if name and len(cards) > 1 else ():
                if text := value_of(card, "text"):
                    texts.setdefault(" ".join(str(text).split()), []).append(card)
            if len(texts) > 1:
                (usual, *_), (odd, *_), *more = sorted(texts.values(), key=copies, reverse=True)
                here, there = ((value_of(card, "text") or card).place for card in (odd, usual))
                message = f"this '{odd.name}' has different text from the one at {there}"
                message += (
                    f", and there {'is' if len(more) == 1 else 'are'} {counted(len(more), 'more wording')}" * bool(more)
                )
                hint = "give them one text, or different names"
                yield codes.DIFFERING_TEXT.at(here, message, hint, deck.id, odd.id)
