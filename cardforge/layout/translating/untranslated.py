"""Finds the words of an adaptive card that have no translation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardforge.layout.adaptive.contents import label_of
from cardforge.layout.template.fields import Fields
from cardforge.model.game import Card, Deck
from cardforge.model.translation import Bilingual, Phrase, Translated
from cardforge.model.values import field_key, texts_in

# A text counts as shown if this much of its start is.
_COMPARED_LENGTH = 200


def untranslated_in(slots: Fields, card: Card, deck: Deck) -> list[Phrase]:
    """The phrases that a card prints without a translation.

    Which cells and labels it shows is decided as it is composed, so they are looked for in its `slots`.
    """
    shown = "\n".join(_texts(slots)).casefold()
    unprinted = {field_key(column) for column in (*deck.slots.hidden, *deck.slots.color)}
    missing: list[Phrase] = []
    for header in (*deck.aliases, *deck.columns):
        field = field_key(deck.aliases.get(header, header))
        value = card.shown.get(field)
        if not value or field in unprinted:
            continue
        if isinstance(header, Bilingual) and _is_a_label(label_of(header).casefold(), slots):
            missing += header.missing
        for text in texts_in(value):
            if isinstance(text, Translated) and text.is_missing and text.strip().casefold()[:_COMPARED_LENGTH] in shown:
                missing.append(text.phrase)
    return missing


def _is_a_label(label: str, slots: Fields) -> bool:
    """Whether the card prints the label: on its own, in bold before a text, or after a tick."""
    run_in = (f"<b>{label}</b>", f"<b>{label}:</b>", f"</span>\xa0{label}")
    texts = [text.casefold() for text in _texts(slots)]
    return label in texts or any(form in text for text in texts for form in run_in)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Fields):
        for name in value:
            yield from _texts(value[name])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
