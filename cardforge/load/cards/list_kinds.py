"""Judges which lists in a YAML or JSON file on its own hold cards."""

from __future__ import annotations

from cardforge.load.cards import topics
from cardforge.load.cards.sheet_kinds import is_called_no_cards
from cardforge.model.values import Items, Record, Text

_ABOUT_CARDS = (topics.TYPE, topics.GROUP, topics.SMALL_PRINT, topics.TOOLING, topics.TOOLING_ALONE)


def why_no_cards(name: str, lists: dict[str, Items]) -> str:
    """Why the list under `name` holds no cards; or an empty text if it does."""
    others = [cards for other, cards in lists.items() if other != name]
    if not name or not others:
        return ""
    singular = name.removesuffix("s").removesuffix("ie") + ("y" if name.endswith("ies") else "")
    is_about_cards = "" in lists and any(topic.is_all_of(singular) or topic.is_all_of(name) for topic in _ABOUT_CARDS)
    if is_called_no_cards(name) or is_about_cards:
        return "its name says that it holds no cards"
    words = {item.casefold() for item in lists[name] if isinstance(item, Text)}
    if words and len(words) == len(lists[name]) and words <= _field_values(others):
        return "it only lists words that the cards use"
    return ""


def _field_values(lists: list[Items]) -> set[str]:
    cards = (card for items in lists for card in items if isinstance(card, Record))
    return {value.casefold() for card in cards for value in card.values() if isinstance(value, Text)}
