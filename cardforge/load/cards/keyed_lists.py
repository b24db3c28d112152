"""Finds the lists of cards in YAML or JSON, whatever tool wrote them, and settles their keys."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load import parsers
from cardforge.load.cards import vocabulary
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.columns import Column, choose, field_names, settled
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.cards.records import read_grid
from cardforge.load.cards.vocabulary import Match
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Budget, Grid
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.values import Items, Record, Text, Value, field_key

_WRAPPERS = ("cards", "data", "items", "rows", "records", "decks", "deck")
_ABOUT_CARDS = ("tags", "keywords", "credits", "authors", "players", "meta", "metadata", "columns", "fields")


def find_lists(value: Value, findings: list[Finding]) -> dict[str, Items]:
    """Each list of cards, by the key that it is under."""
    left_out: list[Text] = []
    found = _lists(value, "", left_out)
    if found and left_out:
        keys = ", ".join(f"'{key}'" for key in list(dict.fromkeys(left_out))[:8])
        has_lists = any(isinstance(value, Record) and isinstance(value.get(key), Items) for key in left_out)
        code = codes.NOT_USED if has_lists else codes.HOW_READ
        findings.append(
            code.at(left_out[0].place, f"only the cards are read, not {keys}", "a card's fields go inside it")
        )
    return found


def _lists(value: Value, name: str, left_out: list[Text]) -> dict[str, Items]:
    if isinstance(value, Text):
        return {}
    if isinstance(value, Items):
        decks = [deck for deck in value if isinstance(deck, Record) and isinstance(deck.get("cards"), Items)]
        if not decks or len(decks) < len(value):
            return {name: value}
        found: dict[str, Items] = {}
        for number, deck in enumerate(decks, 1):
            title = deck.get("name") or deck.get("title") or deck.get("id")
            _add(found, _lists(deck, str(title) if isinstance(title, Text) else f"deck {number}", left_out))
        return found
    if "cards" not in value and _holds_cards_by_name(value):
        return {name: Items([_named(key, card) for key, card in value.entries()], value.place)}
    found = {}
    for key, item in value.entries():
        if _has_records(item) or key == "cards":
            inner = _lists(item, name if key in _WRAPPERS else str(key), left_out)
        else:
            # A list of plain words is a deck too, unless it is about the cards.
            is_deck = item and "cards" not in value and field_key(key) not in _ABOUT_CARDS
            inner = _lists(item, name if key in _WRAPPERS else str(key), []) if is_deck else {}
        _add(found, inner)
        if not inner:
            left_out.append(key)
    return found


def _add(found: dict[str, Items], more: dict[str, Items]) -> None:
    for name, cards in more.items():
        found[f"{name or 'deck'} {len(found) + 1}" if name in found else name] = cards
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


def _named(key: Text, card: Value) -> Record:
    assert isinstance(card, Record)
    has_name = any("name" in vocabulary.meanings(field) for field in card)
    field = "name" if not has_name else "key" if "id" in map(field_key, card) else "id"
    return Record([(Text(field, key.place), key), *card.entries()], key.place)


def read_inline(cards: Items, options: ReadOptions, findings: list[Finding]) -> CardList:
    """A list that was written for cardforge: its keys are taken as typed, bar what `columns` says."""
    if options.columns:
        return read_list("", cards, replace(options, supplied=frozenset(RESERVED)), findings)
    if not options.is_bare:
        records = [card for card in cards if isinstance(card, Record) and "count" not in map(field_key, card)]
        for key in {key: key for card in reversed(records) for key, _ in card.entries()}.values():
            if vocabulary.meanings(key).get("count") is Match.SYNONYM or field_key(key) in ("cuont", "conut"):
                hint = f"call it 'count' if it should, or use {options.column_setting('count', key)}"
                findings.append(codes.NOT_USED.at(key.place, f"'{key}' does not set the number of copies", hint))
    return CardList(cards)


def read_list(name: str, cards: Items, options: ReadOptions, findings: list[Finding]) -> CardList:
    if cards and all(isinstance(row, Items) for row in cards):
        table = read_grid(_as_grid(cards), options, findings)
        return CardList(table.rows, name, table.columns, table.header_row)
    records = [card for card in cards if isinstance(card, Record)]
    columns: dict[str, Column] = {}
    for record in records:
        for key, item in record.entries():
            if (folded := field_key(key)) not in columns:
                columns[folded] = Column(key, [])
            if isinstance(item, Text) and item.strip() and not item.is_null:
                columns[folded].cells.append(item)
        if len(columns) > limits.COLUMNS:
            raise limits.past(f"these cards have more than {limits.COLUMNS} fields", record.place, "remove some")
    if not columns:
        return CardList(cards, name)
    taken = choose(list(columns.values()), options, cards[0].place, findings)
    names = field_names(list(columns.values()), taken, findings)
    fields = {key: names[column] for key, column in columns.items()}
    rows = [_renamed(card, fields, findings) if isinstance(card, Record) else card for card in cards]
    return CardList(Items(rows, cards.place), name, settled(list(columns.values()), taken))


def _renamed(card: Record, fields: dict[str, list[Text]], findings: list[Finding]) -> Record:
    entries: dict[str, tuple[Text, Value]] = {}
    for key, item in card.entries():
        for name in fields[field_key(key)]:
            if name in entries:
                findings.append(codes.REPEATED.at(key.place, f"'{key}' and '{name}' are one field", "rename one"))
            if name == "text" and isinstance(item, Items) and all(isinstance(line, Text) for line in item):
                item = Text("\n".join(map(str, item)), item.place)
            is_own = name not in RESERVED and field_key(name) == field_key(key)
            entries[name] = key if is_own else Text(name, key.place), item
    return Record(entries.values(), card.place)


def _as_grid(rows: Items) -> Grid:
    table = [row for row in rows if isinstance(row, Items)]
    grid, budget = Grid(rows.place, lambda row, column: table[row - 1][column].place), Budget()
    for number, row in enumerate(table, 1):
        for column, cell in enumerate(row):
            if not isinstance(cell, Text):
                raise parsers.expected("text", cell, "a row is a list of plain values")
            budget.put(grid, number, column, "" if cell.is_null else str(cell))
    return grid
