"""Settles which key of the cards in a YAML or JSON list holds each reserved field."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load import parsers
from cardforge.load.cards import vocabulary
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.column_profile import Column, as_cell
from cardforge.load.cards.columns import choose, field_names, missed_count, settled
from cardforge.load.cards.document_shapes import with_sentences_whole
from cardforge.load.cards.mending import mended
from cardforge.load.cards.nested_rules import with_rules_as_lines
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.cards.records import read_grid
from cardforge.load.cards.translations import is_language
from cardforge.load.cards.vocabulary import HeaderMatch
from cardforge.load.cards.word_lists import with_word_lists_as_lines
from cardforge.load.formats import limits
from cardforge.load.formats.grid import CellWriter, Grid
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.values import Items, Record, Text, Value, field_key


def read_inline(cards: Items, options: ReadOptions, findings: list[Finding]) -> CardList:
    """A list that was written for cardforge: its keys are taken as typed, bar what `columns` says."""
    if options.columns:
        return read_list("", cards, replace(options, supplied=frozenset(RESERVED)), findings)
    if not options.is_bare:
        findings += _ignored_counts(cards, options)
    return CardList(cards)


def _ignored_counts(cards: Items, options: ReadOptions) -> list[Finding]:
    uncounted = [card for card in cards if isinstance(card, Record) and "count" not in map(field_key, card)]
    columns = list(_columns_of(uncounted).values())
    findings = []
    for key in (column.header for column in columns):
        if vocabulary.meanings(key).get("count") is HeaderMatch.SYNONYM or field_key(key) in ("cuont", "conut"):
            hint = f"call it 'count' if it should, or use {options.column_setting('count', key)}"
            findings.append(codes.NOT_USED.at(key.place, f"'{key}' does not set the number of copies", hint))
    has_counts = len(uncounted) < sum(isinstance(card, Record) for card in cards) or "count" in options.supplied
    return findings if findings or has_counts else missed_count(columns, columns, options)


def read_list(name: str, cards: Items, options: ReadOptions, findings: list[Finding]) -> CardList:
    """A list that any tool may have written. `name` is the key that it is under."""
    if cards and all(isinstance(row, Items) for row in cards):
        return replace(read_grid(_as_grid(cards), options, findings), name=name)
    if options.is_as_shown:
        cards = with_sentences_whole(cards)
    entries = [with_rules_as_lines(_with_languages_apart(card)) if options.is_as_shown else card for card in cards]
    records = [card for card in entries if isinstance(card, Record)]
    by_key = _columns_of(records)
    if len(by_key) > limits.COLUMNS:
        place = list(by_key.values())[limits.COLUMNS].header.place
        raise limits.past(f"these cards have more than {limits.COLUMNS} fields", place, "remove some")
    if not by_key:
        return CardList(cards, name)
    columns = list(by_key.values())
    taken = choose(columns, options, cards[0].place, findings)
    names = field_names(columns, taken, findings)
    fields = {key: names[column] for key, column in by_key.items()}
    rows = [_renamed(card, fields, options, findings) if isinstance(card, Record) else card for card in entries]
    if options.is_as_shown:
        rows = mended(with_word_lists_as_lines(rows), taken.get("count"), findings)
    return CardList(Items(rows, cards.place), name, settled(columns, taken, options))


def _columns_of(records: list[Record]) -> dict[str, Column]:
    """A column for each key, with the cards' plain values as its cells."""
    columns: dict[str, Column] = {}
    for record in records:
        for key, item in record.entries():
            if field_key(key) not in columns:
                columns[field_key(key)] = Column(key, [])
            if isinstance(item, Text) and item.strip() and not item.is_null:
                columns[field_key(key)].cells.append(item)
            elif isinstance(item, Items) and item and all(isinstance(line, Text) for line in item):
                columns[field_key(key)] = replace(columns[field_key(key)], holds_lines=True)
    return columns


def _with_languages_apart(card: Value) -> Value:
    """Makes `name: {en: Rope, de: Seil}` into `name (en)` and `name (de)`."""
    if not isinstance(card, Record):
        return card
    entries: list[tuple[Text, Value]] = []
    for key, item in card.entries():
        if isinstance(item, Record) and item and all(map(is_language, item)):
            entries += [(Text(f"{key} ({language})", language.place), text) for language, text in item.entries()]
        else:
            entries.append((key, item))
    return Record(entries, card.place)


def _renamed(card: Record, fields: dict[str, list[Text]], options: ReadOptions, findings: list[Finding]) -> Record:
    entries: dict[str, tuple[Text, Value]] = {}
    for key, item in card.entries():
        for name in fields[field_key(key)]:
            if name in entries:
                code = codes.AMBIGUOUS if options.is_as_shown else codes.REPEATED
                findings.append(code.at(key.place, f"'{key}' and '{name}' are one field", "rename one"))
            is_own = name not in RESERVED and field_key(name) == field_key(key)
            value = _as_text(item, name, options) if name in RESERVED else item
            entries[name] = key if is_own else Text(name, key.place), value
    return Record(entries.values(), card.place)


def _as_text(item: Value, name: str, options: ReadOptions) -> Value:
    """A reserved field's value. A list of texts is the lines of the card's text."""
    if isinstance(item, Text):
        return item
    if name == "text" and isinstance(item, Items):
        are_all_texts = all(isinstance(line, Text) for line in item)
        if are_all_texts or options.is_as_shown:
            lines = (line if isinstance(line, Text) else as_cell(line) for line in item)
            return Text("\n".join(lines), item.place)
    return Text(as_cell(item), item.place) if options.is_as_shown else item


def _as_grid(rows: Items) -> Grid:
    table = [row for row in rows if isinstance(row, Items)]
    grid, writer = Grid(rows.place, lambda row, column: table[row - 1][column].place), CellWriter()
    for number, row in enumerate(table, 1):
        for column, cell in enumerate(row):
            if not isinstance(cell, Text):
                raise parsers.expected("text", cell, "a row is a list of plain values")
            writer.put(grid, number, column, "" if cell.is_null else str(cell))
    return grid
