"""Finds the lists of cards in YAML or JSON, whatever tool wrote them."""

from __future__ import annotations

from cardforge.load.cards import vocabulary
from cardforge.load.cards.document_shapes import cards_in_other_shape
from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.finding import Finding, first_few
from cardforge.model.values import Items, Record, Text, Value, field_key

# Keys that hold cards, but are no name for a deck.
_WRAPPERS = ("cards", "data", "items", "rows", "records", "decks", "deck")
_ABOUT_CARDS = ("tags", "keywords", "credits", "authors", "players", "meta", "metadata", "columns", "fields")


def find_lists(value: Value, is_as_shown: bool, findings: list[Finding]) -> dict[str, Items]:
    """Each list of cards, by the key that it is under."""
    finder = _ListFinder(is_as_shown)
    found = finder.lists_in(value, "")
    if found and finder.left_out:
        keys = first_few([f"'{key}'" for key in dict.fromkeys(finder.left_out)])
        has_lists = isinstance(value, Record) and any(isinstance(value.get(key), Items) for key in finder.left_out)
        code = codes.NOT_USED if has_lists else codes.HOW_READ
        message = f"only the cards are read, not {keys}"
        findings.append(code.at(finder.left_out[0].place, message, "a card's fields go inside it"))
    return found


class _ListFinder:
    """Searches one document for its lists."""

    def __init__(self, is_as_shown: bool) -> None:
        self.is_as_shown = is_as_shown
        # The keys under which no cards were found.
        self.left_out: list[Text] = []

    def lists_in(self, value: Value, name: str) -> dict[str, Items]:
        if isinstance(value, Text):
            return {}
        if isinstance(value, Items):
            return self.lists_in_list(value, name)
        if "cards" not in value:
            reshaped = cards_in_other_shape(value) if self.is_as_shown else None
            if reshaped:
                return {name: reshaped}
            if _holds_cards_by_name(value):
                return {name: Items([_with_its_key(key, card) for key, card in value.entries()], value.place)}
        found: dict[str, Items] = {}
        for key, item in value.entries():
            inner = self.lists_under(key, item, name, is_beside_cards="cards" in value)
            _add(found, inner)
            if not inner:
                self.left_out.append(key)
        return found

    def lists_in_list(self, items: Items, name: str) -> dict[str, Items]:
        """A list holds cards, unless each entry is a deck with `cards` of its own."""
        decks = [deck for deck in items if isinstance(deck, Record) and isinstance(deck.get("cards"), Items)]
        if not decks or len(decks) < len(items):
            return {name: items}
        found: dict[str, Items] = {}
        for number, deck in enumerate(decks, 1):
            title = deck.get("name") or deck.get("title") or deck.get("id")
            _add(found, self.lists_in(deck, str(title) if isinstance(title, Text) else f"deck {number}"))
        return found

    def lists_under(self, key: Text, item: Value, outer_name: str, is_beside_cards: bool) -> dict[str, Items]:
        name = outer_name if key in _WRAPPERS else str(key)
        if _has_records(item) or key == "cards":
            return self.lists_in(item, name)
        if not item or is_beside_cards or field_key(key) in _ABOUT_CARDS:
            return {}
        # A list of plain words is a deck too. What else is in here is not worth a finding.
        return _ListFinder(self.is_as_shown).lists_in(item, name)


def _add(found: dict[str, Items], more: dict[str, Items]) -> None:
    for name, cards in more.items():
        unique_name = f"{name or 'deck'} {len(found) + 1}" if name in found else name
        found[unique_name] = cards
        if len(found) > limits.SHEETS:
            raise limits.past(f"this file holds more than {limits.SHEETS} lists", cards.place)


def _has_records(value: Value) -> bool:
    if isinstance(value, Items):
        return any(not isinstance(item, Text) for item in value)
    return isinstance(value, Record) and (_holds_cards_by_name(value) or any(map(_has_records, value.values())))


def _holds_cards_by_name(value: Record) -> bool:
    """As in {Torch: {count: 2}, Rope: {text: Climb.}}."""
    cards = [card for card in value.values() if isinstance(card, Record) and "cards" not in card]
    if not cards or len(cards) < len(value) or any(key in _WRAPPERS for key in value):
        return False
    return all(not card or any(isinstance(item, Text) for item in card.values()) for card in cards)


def _with_its_key(key: Text, card: Value) -> Record:
    """A card with the key that it is under as its name, or as its id if it has a name."""
    assert isinstance(card, Record)
    if not any("name" in vocabulary.meanings(field) for field in card):
        field = "name"
    elif "id" in map(field_key, card):
        field = "key"
    else:
        field = "id"
    return Record([(Text(field, key.place), key), *card.entries()], key.place)
