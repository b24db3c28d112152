"""A card's cells, sorted into the parts of the adaptive card."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardforge.load.cards import cells
from cardforge.model.game import Card, Deck
from cardforge.model.values import Items, Record, Text, Value, field_key, slug

# Headers that say only that their column is the card's text, which needs no label.
_PLAIN_HEADER = re.compile(
    r"((card|game|rules?|main|body)-?)?"
    r"(text[eo]?|tekst|txt|desc|descri[a-z]+|beschreibung|kartentext|body|rules?|content|текст|описание)-?\d*"
)
_TICKS = ("x", "true", "yes", "y", "✓", "✔", "✅", "ja", "oui", "sí", "wahr", "vrai")
_CROSSES = ("false", "no", "n", "nein", "non", "falsch", "faux")
# "Creature — Elf" and "Tool, Heavy" are coloured by their first words.
_AFTER_MAIN_TYPE = re.compile(r"\s+[-–—/|]\s+|[,;:\n]|—")
# No card holds this much. A longer cell in a file on its own is cut here, so that it stays within a template's limits.
_LONGEST_CELL = 4000


class Entry(NamedTuple):
    """A cell with the label that it is shown under, which may be empty."""

    label: str
    value: str


@dataclass(frozen=True)
class Contents:
    """What one card has to show. Empty cells are left out."""

    name: Text
    art: Text
    color: str
    types: tuple[Text, ...]
    # By column.
    costs: dict[str, Text]
    stats: dict[str, Text]
    # The labels of the yes-or-no columns that hold a yes.
    ticks: tuple[str, ...]
    rules: tuple[Entry, ...]
    flavour: tuple[Text, ...]
    footer: tuple[Text, ...]

    @property
    def main_type(self) -> str:
        """What colours the frame. It is equal for types that differ only in case or in their later words."""
        first = self.types[0] if self.types else self.color
        return _AFTER_MAIN_TYPE.split(first, 1)[0].strip().casefold()


def contents_of(deck: Deck, is_bare: bool) -> dict[Card, Contents]:
    """The contents of each of the deck's cards."""
    rows = {card: _Row(card, _LONGEST_CELL if is_bare else None) for card in deck.cards}
    slots = deck.slots
    tick_columns = [column for column in slots.stats if _holds_ticks([row.cell(column) for row in rows.values()])]
    stat_columns = [column for column in slots.stats if column not in tick_columns]
    tick_labels = {column: capitalised(label_of(column)) for column in tick_columns}
    rule_labels = _rule_labels(deck)
    return {
        card: Contents(
            name=row.text("name"),
            art=row.cell("art"),
            color=next(iter(row.cells(slots.color).values()), ""),
            types=_without_repeats(row.cells(slots.type).values()),
            costs=row.cells(slots.cost),
            stats=row.cells(stat_columns),
            ticks=tuple(label for column, label in tick_labels.items() if row.cell(column).casefold() in _TICKS),
            rules=tuple(Entry(rule_labels[column], text) for column, text in row.cells(rule_labels).items()),
            flavour=tuple(row.cells(slots.flavour).values()),
            footer=tuple(row.cells(slots.footer).values()),
        )
        for card, row in rows.items()
    }


def label_of(header: str) -> str:
    """A header as a player would read it: `hit_points` and `hitPoints` are "hit points"."""
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|\d+(_|$))", " ", header.removeprefix("own "))
    return " ".join(words.replace("_", " ").split()).rstrip(":")


def capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]


def labels_of(deck: Deck) -> dict[str, str]:
    """The label of each of the deck's columns. A sheet with no headers has only letters, which would say nothing."""
    # Such a column's letter is placed at its first cell.
    first_cells = deck.cards[0].fields.entries() if deck.cards else []
    has_headers = not any(len(key) == 1 and key.place == value.place for key, value in first_cells)
    return {column: label_of(column) if has_headers else "" for column in deck.columns}


def _rule_labels(deck: Deck) -> dict[str, str]:
    """The label of each rules column, in the order in which they are shown."""
    columns = list(deck.slots.rules)
    placed = {field_key(column) for slot in vars(deck.slots).values() for column in slot}
    if "text" not in placed:
        columns.insert(0, "text")
    labels = labels_of(deck)
    # Among other rules, the text keeps the header that it had in the sheet.
    text_header = next((header for header, name in deck.aliases.items() if name == "text"), "")
    labels["text"] = label_of(text_header) if len(columns) > 1 and len(text_header) > 1 else ""
    return {column: "" if _PLAIN_HEADER.fullmatch(slug(labels[column])) else labels[column] for column in columns}


def _holds_ticks(column: list[Text]) -> bool:
    return all(cell.casefold() in ("", *_TICKS, *_CROSSES) for cell in column)


def _without_repeats(types: Iterable[Text]) -> tuple[Text, ...]:
    distinct: dict[str, Text] = {}
    for words in types:
        distinct.setdefault(words.casefold(), words)
    return tuple(distinct.values())


class _Row:
    """One card's cells as text, each with its place."""

    def __init__(self, card: Card, longest: int | None) -> None:
        self._values = {field_key(column): value for column, value in card.shown.fields.items()}
        self._values["name"] = card.shown.name
        self._empty = Text("", card.place)
        self._longest = longest

    def text(self, column: str) -> Text:
        value = self._values.get(field_key(column))
        if value is None:
            return self._empty
        text = _flattened(value).strip()
        if self._longest and len(text) > self._longest:
            text = text[: self._longest] + "…"
        return Text(text, value.place)

    def cell(self, column: str) -> Text:
        """The text, which is empty if the cell only says that there is nothing, as a dash or #N/A does."""
        text = self.text(column)
        return self._empty if cells.is_placeholder(text) or cells.is_sheet_error(text) else text

    def cells(self, columns: Iterable[str]) -> dict[str, Text]:
        """Those of the columns that hold something."""
        found = {column: self.cell(column) for column in columns}
        return {column: text for column, text in found.items() if text}


def _flattened(value: Value) -> str:
    """A list or mapping, from YAML or JSON, as text. Sentences get a line each."""
    if isinstance(value, Items):
        parts = [_flattened(item) for item in value]
    elif isinstance(value, Record):
        parts = [f"{label_of(key)}: {_flattened(item)}" for key, item in value.items() if item]
    else:
        return value
    separator = "\n" if any(map(cells.is_prose, parts)) else ", "
    return separator.join(filter(None, parts))
