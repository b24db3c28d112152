"""A card's cells, sorted into the parts of the adaptive card."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from cardforge.layout.adaptive.abilities import AbilityColumns, find_abilities
from cardforge.layout.adaptive.estimates import length_of, typical
from cardforge.layout.adaptive.tidying import all_end_in_point_zero, as_list, unescaped
from cardforge.load.cards import cells
from cardforge.model.game import Card, Deck
from cardforge.model.translation import Bilingual, original_of
from cardforge.model.values import Items, Record, Text, Value, field_key, slug

# Headers that say only that their column is the card's text, which needs no label.
_PLAIN_HEADER = re.compile(
    r"((card|game|rules?|main|body)-?)?"
    r"(text[eo]?|tekst|txt|desc|descri[a-z]+|beschreibung|kartentext|body|rules?|content|line|текст|описание)-?\d*"
)
# These words tell the columns of a sheet apart, and say nothing on a card.
_ABOUT_THE_SHEET = re.compile(
    r"^card (?=[a-z]{4,}$)(?!text|draw|limit|count)|(?<!card)(?<!game) (text|desc|description)$", re.IGNORECASE
)
_LINE_HEADER = re.compile(r":?line[ _]?\d+", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_IS_OR_HAS = re.compile(r"^(is|has) ", re.IGNORECASE)
# "Creature — Elf" and "Tool, Heavy" are coloured by their first words.
_AFTER_MAIN_TYPE = re.compile(r"\s+[-–—/|]\s+|[,;:\n]|—")
# No card holds this much. A longer cell in a file on its own is cut here, so that it stays within a template's limits.
_LONGEST_CELL = 4000
_CARDS_WITH_FIRST_CELLS = 20
# In characters.
_LONGEST_HEADLINE = 90
_STOPS = (":", ".", "!", "?", "：", "。")


class Labelled(NamedTuple):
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
    rules: tuple[Labelled, ...]
    # Whether the first of the rules is the card's `text`.
    has_text: bool
    flavour: tuple[Text, ...]
    footer: tuple[Text, ...]

    @property
    def main_type(self) -> str:
        """What colours the frame. It is equal for types that differ only in case or in their later words."""
        first = self.types[0] if self.types else self.color
        return _AFTER_MAIN_TYPE.split(original_of(first), 1)[0].strip().casefold()

    @property
    def has_only_a_type(self) -> bool:
        has_more = self.name or self.art or self.rules or self.stats or self.ticks or self.flavour
        return bool(self.types) and not has_more


def contents_of(deck: Deck, is_bare: bool) -> dict[Card, Contents]:
    """The contents of each of the deck's cards."""
    rows = {card: _CardCells(card, _LONGEST_CELL if is_bare else None) for card in deck.cards}
    slots = deck.slots
    tick_columns = [column for column in slots.stats if _holds_ticks([row.cell(column) for row in rows.values()])]
    rule_labels = _rule_labels(deck)
    abilities = _abilities(deck, rule_labels, [column for column in slots.stats if column not in tick_columns])
    joined = {column for ability in abilities.values() for column in (ability.name, *ability.numbers)}
    rule_labels = {column: label for column, label in rule_labels.items() if column not in joined}
    stat_columns = [column for column in slots.stats if column not in tick_columns and column not in joined]
    tick_labels = {column: capitalised(_IS_OR_HAS.sub("", label_of(column))) for column in tick_columns}
    labels = labels_of(deck)
    numbers = [*slots.cost, *stat_columns]
    with_points = [column for column in numbers if all_end_in_point_zero(row.cell(column) for row in rows.values())]

    def whole(cell: Text, column: str) -> Text:
        return Text(cell.removesuffix(".0"), cell.place) if column in with_points else cell

    contents = {
        card: Contents(
            name=row.text("name"),
            art=row.cell("art"),
            color=original_of(next(iter(row.cells(slots.color).values()), "")),
            types=_without_repeats(map(as_list, row.cells(slots.type).values())),
            costs={column: whole(cell, column) for column, cell in row.cells(slots.cost).items()},
            stats={column: as_list(whole(cell, column)) for column, cell in row.cells(stat_columns).items()},
            ticks=tuple(label for column, label in tick_labels.items() if cells.is_yes(row.cell(column))),
            rules=_rules(row, rule_labels, abilities, labels),
            has_text=next(iter(rule_labels)) == "text" and bool(row.cell("text")),
            flavour=tuple(row.cells(slots.flavour).values()),
            footer=tuple(_small_print(labels[column], cell) for column, cell in row.cells(slots.footer).items()),
        )
        for card, row in rows.items()
    }
    if _has_headlines(list(contents.values())):
        return {card: _with_headline(parts) for card, parts in contents.items()}
    return contents


def _abilities(deck: Deck, rules: Iterable[str], stats: list[str]) -> dict[str, AbilityColumns]:
    """The name and the numbers of each rules column that has any."""
    rule_headers = {column: _in_words(column) for column in rules}
    if "text" in rule_headers:
        rule_headers["text"] = _in_words(_text_header(deck))
    abilities = find_abilities(rule_headers, {column: _in_words(column) for column in stats})
    taken = {column for text, ability in abilities.items() for column in (text, ability.name, *ability.numbers)}
    for rule, stat in _numbers_of_rules(deck).items():
        if rule not in taken and stat not in taken:
            abilities[rule] = AbilityColumns("", (stat,))
    return abilities


def _numbers_of_rules(deck: Deck) -> dict[str, str]:
    """For each rules column such as `Action 1`, the stat that follows it and has its number, such as `Cost 1`."""
    return {
        rule: stat
        for rule, stat in pairwise(deck.columns)
        if rule in deck.slots.rules and stat in deck.slots.stats and has_same_digits(rule, stat)
    }


def has_same_digits(header: str, other: str) -> bool:
    digits = _DIGITS.findall(header)
    return bool(digits) and digits == _DIGITS.findall(other)


def _rules(
    row: _CardCells, rule_labels: dict[str, str], abilities: dict[str, AbilityColumns], labels: dict[str, str]
) -> tuple[Labelled, ...]:
    """The card's paragraphs. One that has a number of its own carries it in its label: "Action 1 · Cost 2"."""
    rules: list[Labelled] = []
    for column, label in rule_labels.items():
        text = row.cell(column)
        numbers = {}
        if column in abilities:
            ability = abilities[column]
            text = _after_its_name(text, row.cell(ability.name)) if ability.name else text
            numbers = row.cells(ability.numbers)
            label = _with_numbers(label, [Labelled(labels[header], number) for header, number in numbers.items()])
        if text and rules and _LINE_HEADER.fullmatch(column) and not (label or rules[-1].label):
            rules[-1] = Labelled("", Text(f"{rules[-1].value}\n{text}", text.place))
        elif text or numbers:
            rules.append(Labelled(label, text or "–"))
    return tuple(rules)


def _after_its_name(text: Text, name: Text) -> Text:
    if not name:
        return text
    is_name = "\n" not in name and not cells.is_prose(name.rstrip(".!"))
    if not text:
        return Text(f"<b>{name}</b>", name.place) if is_name else name
    stop = "" if name.endswith(_STOPS) else ":"
    return Text(f"<b>{name}{stop}</b> {text}" if is_name else f"{name}\n{text}", text.place)


def _with_numbers(label: str, numbers: list[Labelled]) -> str:
    """Each number has those words of its own label that the paragraph's lacks."""
    parts = [label] if label else []
    for number in numbers:
        own_words = [word for word in _LETTERS.findall(number.label) if word not in label.split()]
        parts.append(" ".join([*own_words, number.value]))
    return " · ".join(parts)


def _has_headlines(cards: list[Contents]) -> bool:
    """Whether cards with no names start with a short text: a question with more below it, or a phrase with numbers."""
    if any(card.name for card in cards):
        return False
    headed = [card for card in cards if _headline(card)]
    with_more = sum(len(card.rules) > 1 or bool(card.flavour) or _is_a_numbered_phrase(card) for card in headed)
    is_short = typical([len(_headline(card)) for card in headed], 0.9) <= _LONGEST_HEADLINE
    return is_short and with_more > len(cards) / 2


def _is_a_numbered_phrase(card: Contents) -> bool:
    return bool(card.stats or card.costs) and cells.could_be_name(_headline(card))


def _headline(card: Contents) -> str:
    return card.rules[0].value if card.rules and card.has_text else ""


def _with_headline(card: Contents) -> Contents:
    headline = _headline(card)
    if not isinstance(headline, Text) or length_of(headline) > 2 * _LONGEST_HEADLINE:
        return card
    return replace(card, name=headline, rules=card.rules[1:])


def _small_print(label: str, cell: Text) -> Text:
    """A number alone would say nothing."""
    return Text(f"{capitalised(label)} {cell}".strip(), cell.place) if cells.is_number(cell) else cell


def label_of(header: str) -> str:
    """A header as a player would read it: `hit_points` and `hitPoints` are "hit points"."""
    if isinstance(header, Bilingual) and not header.missing:
        return str(header.shown)
    return _ABOUT_THE_SHEET.sub("", _in_words(header))


def _in_words(header: str) -> str:
    words = re.sub(
        r"(?<=[a-z]{2})(?=[A-Z][a-z]|\d+(_|$|[A-Z][a-z]))|(?<=\d)(?=[A-Z][a-z]{2})", " ", header.removeprefix("own ")
    )
    return " ".join(words.replace("_", " ").split()).strip(":")


def capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]


def labels_of(deck: Deck) -> dict[str, str]:
    """The label of each of the deck's columns. A sheet with no headers has only letters, which would say nothing."""
    # Such a column's letter is placed at its first cell.
    first_cells = (entry for card in deck.cards[:_CARDS_WITH_FIRST_CELLS] for entry in card.fields.entries())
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
    text_header = _text_header(deck)
    labels["text"] = label_of(text_header) if len(columns) > 1 and len(text_header) > 1 else ""
    return {column: "" if _PLAIN_HEADER.fullmatch(slug(labels[column])) else labels[column] for column in columns}


def _text_header(deck: Deck) -> str:
    return next((header for header, name in _aliases(deck).items() if name == "text"), "")


def _aliases(deck: Deck) -> Mapping[str, str]:
    """The sheet's headers for the reserved fields. Those of a file on its own have no translation."""
    is_translated = any(card.translation for card in deck.cards)
    return deck.aliases if is_translated else {**deck.bare_aliases, **deck.aliases}


def _holds_ticks(column: list[Text]) -> bool:
    return all(cells.is_yes_or_no(cell) for cell in column if cell)


def _without_repeats(types: Iterable[Text]) -> tuple[Text, ...]:
    distinct: dict[str, Text] = {}
    for words in types:
        distinct.setdefault(words.casefold(), words)
    return tuple(distinct.values())


class _CardCells:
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
        if isinstance(value, Text) and value.isalnum() and len(value) < _LONGEST_CELL:
            return value
        text = unescaped(_flattened(value)).strip()
        if self._longest and len(text) > self._longest:
            text = text[: self._longest] + "…"
        # A translated cell knows its original.
        return value if isinstance(value, Text) and value == text else Text(text, value.place)

    def cell(self, column: str) -> Text:
        """The text, which is empty if the cell only says that there is nothing, as a dash or #N/A does."""
        text = self.text(column)
        return self._empty if cells.is_placeholder(text) or cells.is_sheet_error(text) else text

    def cells(self, columns: Iterable[str]) -> dict[str, Text]:
        """Those of the columns that hold something."""
        found = {}
        for column in columns:
            text = self.cell(column)
            if text:
                found[column] = text
        return found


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
