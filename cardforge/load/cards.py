"""A card list, inline or in a file, to cards."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from cardforge.load import parsers
from cardforge.load.csv_reader import read_csv
from cardforge.load.source import Source
from cardforge.load.yaml_reader import read_yaml
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.folder import Folder
from cardforge.model.game import Card
from cardforge.model.values import Items, Record, Text, Value, field_key, is_null

MAX_CARDS = 50_000
RESERVED = ("name", "count", "text", "art", "back", "id")
_READERS = {".csv": read_csv, ".tsv": read_csv, ".txt": read_csv, ".yaml": read_yaml, ".yml": read_yaml}
_COUNT = re.compile(r"[x×]?\s*([0-9]{1,9})(?:[.,]0{1,2})?\s*[x×]?", re.IGNORECASE)
_LIKE_COUNT = re.compile(r"(?:.*_)?(qty|quantit.*|copies|cuont|conut|counts?)")


def read_file(path: Path, folder: Folder, findings: list[Finding]) -> Value:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise Problem(codes.UNREADABLE_FILE, f"cannot read cards from '{path.name}'", "save it as CSV or YAML")
    return reader(Source(path, folder.display(path)), findings)


def read_rows(value: Value, folder: Folder, findings: list[Finding]) -> list[Record]:
    """The entries of a list, or of the file that `value` names, with the reserved keys in lower case."""
    if isinstance(value, Text):
        value = read_file(folder.find(value), folder, findings)
    rows = (parsers.attempt(as_row, item, findings) for item in parsers.items(value))
    return [row for row in rows if row is not None]


def as_row(value: Value) -> Record:
    if isinstance(value, Text) and not value.is_null:
        return Record([(Text("name", value.place), value)], value.place)
    entries: dict[str, tuple[Text, Value]] = {}
    for key, item in parsers.record(value).entries():
        if (folded := field_key(key)) in entries:
            raise Problem(codes.REPEATED, f"'{key}' and '{entries[folded][0]}' are one field", "rename one", key.place)
        if lost := parsers.lost_to_comment(key, item):
            raise Problem(codes.BAD_VALUE, lost.message, lost.hint, lost.place)
        entries[folded] = (Text(folded, key.place), parsers.text(item)) if folded in RESERVED else (key, item)
    return Record(entries.values(), value.place)


def share_fields(rows: list[Record], shared: list[Record], findings: list[Finding]) -> list[Record]:
    """Give each row the fields of the `shared` entry with its name. The row's own values win."""
    by_name: dict[str, Record] = {}
    for entry in shared:
        if not entry.get("name"):
            findings.append(codes.MISSING_KEY.at(entry.place, "a shared entry needs 'name'", "add name: …"))
        elif by_name.setdefault(_folded_name(entry), entry) is not entry:
            findings.append(codes.REPEATED.at(entry.place, f"'{entry['name']}' is shared twice", "merge the entries"))
    names = {_folded_name(row): str(row["name"]) for row in rows if row.get("name")}
    for folded, entry in by_name.items():
        if folded not in names:
            hint = suggest(folded, names.values(), "add the card, or remove this entry")
            findings.append(codes.NOT_USED.at(entry.place, f"no card is called '{entry['name']}'", hint))
    return [_merged(row, by_name[name]) if (name := _folded_name(row)) in by_name else row for row in rows]


def _folded_name(row: Record) -> str:
    return str(row.get("name", "")).strip().casefold()


def _merged(row: Record, shared: Record) -> Record:
    entries = {field_key(key): (key, value) for key, value in row.entries()}
    for key, value in shared.entries():
        if field_key(key) not in entries or is_null(entries[field_key(key)][1]):
            entries[field_key(key)] = key, value
    return Record(entries.values(), row.place)


def columns_of(rows: list[Record]) -> tuple[str, ...]:
    """Every field name that any row has, even empty, as first typed."""
    names: dict[str, str] = {}
    for row in rows:
        for key in row:
            names.setdefault(field_key(key), key)
    return tuple(name for name in names.values() if name not in ("name", "count", "id"))


def make_cards(rows: list[Record], deck: str, findings: list[Finding]) -> tuple[Card, ...]:
    found = _miscalled_count(rows)
    cards = [card for row in rows if (card := parsers.attempt(lambda row: _card(row, deck), row, found))]
    if len(cards) > 1 and _is_total(cards[-1], cards[:-1]):
        hint = "remove the row; if it is a card, move it up"
        found.append(codes.NOT_USED.at(cards.pop().place, "the totals row is left out", hint))
    if sum(card.count for card in cards) > MAX_CARDS:
        place = max(cards, key=lambda card: card.count).place
        found.append(codes.PAST_LIMIT.at(place, f"the deck has more than {MAX_CARDS:,} cards", "check the counts"))
    findings += (replace(finding, deck=deck) for finding in found)
    return tuple(card for card in cards if card.count)


def _card(row: Record, deck: str) -> Card:
    if not any(row.get(key) for key in ("name", "text", "art")):
        raise Problem(codes.MISSING_KEY, "this card has no name, text or art", "give it a name, or remove it")
    name = parsers.text(row.get("name", Text("", row.place)))
    given = {key: value for key, value in row.entries() if not is_null(value)}
    fields = Record(((key, value) for key, value in given.items() if key not in ("name", "count", "id")), row.place)
    card_id = str(row["id"]) if "id" in given else ""
    return Card(card_id, deck, name, copies(row["count"]) if "count" in given else 1, fields, row.place)


def copies(value: Value) -> int:
    if isinstance(value, Items | Record) or not (match := _COUNT.fullmatch(value.strip() or "1")):
        raise parsers.expected("a number of copies", value, "write a whole number; 0 leaves the card out")
    return int(match[1])


def _is_total(last: Card, others: list[Card]) -> bool:
    is_called_total = last.name.casefold().strip(": ") in ("total", "totals", "sum", "grand total")
    return is_called_total and not last.get("text") and last.count in (1, sum(card.count for card in others))


def _miscalled_count(rows: list[Record]) -> list[Finding]:
    """A column such as `qty` is the designer's own field, which would silently give one copy of each card."""
    has_count = any("count" in row for row in rows)
    suspects = {key: key for row in reversed(rows) if "count" not in row for key, _ in row.entries()}
    return [
        codes.NOT_USED.at(key.place, f"'{key}' does not set the number of copies", "call it 'count' if it should")
        for key in suspects
        if (match := _LIKE_COUNT.fullmatch(field_key(key))) and not (has_count and match[0] != match[1])
    ]
