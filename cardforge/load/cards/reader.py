"""A card list, inline or in a file, to cards."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load import parsers
from cardforge.load.cards.card_files import Opener, read_lists
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.columns import copies_in
from cardforge.load.cards.keyed_lists import read_inline
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.game import Card
from cardforge.model.values import Items, Record, Text, Value, field_key, is_null


def read_cards(value: Value, deck: str, opener: Opener, options: ReadOptions, findings: list[Finding]) -> CardList:
    """A list, or the list in the file or link that `value` names."""
    if not isinstance(value, Text):
        return read_inline(parsers.items(value), options, findings)
    lists = read_lists(opener.open(value, whole=bool(options.sheets)), options, findings, deck)
    return lists[0] if lists else CardList(Items((), value.place))


def rows_of(cards: Items, findings: list[Finding]) -> list[Record]:
    """The entries, with the reserved keys in lower case."""
    if len(cards) > limits.ROWS:
        raise limits.too_long_list(cards.place)
    rows = (parsers.attempt(as_row, item, findings) for item in cards)
    return [row for row in rows if row is not None]


def as_row(value: Value) -> Record:
    if isinstance(value, Text) and not value.is_null:
        value = Record([(Text("name", value.place), value)], value.place)
    entries: dict[str, tuple[Text, Value]] = {}
    for key, item in parsers.record(value).entries():
        if (folded := field_key(key)) in entries:
            raise Problem(codes.REPEATED, f"'{key}' and '{entries[folded][0]}' are one field", "rename one", key.place)
        if lost := parsers.lost_to_comment(key, item):
            raise Problem(codes.BAD_VALUE, lost.message, lost.hint, lost.place)
        if len(longest := item if isinstance(item, Text) and len(item) > len(key) else key) > limits.TEXT_LENGTH:
            message = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
            raise limits.past(message, longest.place, "shorten it")
        if folded in RESERVED:
            key, item = key if key == folded else Text(folded, key.place), parsers.text(item)
        entries[folded] = key, item
    return Record(entries.values(), value.place)


def share_fields(rows: list[Record], shared: list[Record], findings: list[Finding]) -> list[Record]:
    """Give each row the fields of the `shared` entry with its name. The row's own values win."""
    if not shared:
        return rows
    by_name: dict[str, Record] = {}
    for entry in shared:
        if not entry.get("name"):
            findings.append(codes.MISSING_KEY.at(entry.place, "a shared entry needs 'name'", "add name: …"))
        elif by_name.setdefault(_folded_name(entry), entry) is not entry:
            findings.append(codes.REPEATED.at(entry.place, f"'{entry['name']}' is shared twice", "merge the entries"))
    names = {_folded_name(row): str(row["name"]) for row in rows if row.get("name")}
    for folded, entry in by_name.items():
        if folded not in names:
            hint = suggest(
                folded, names.values(), "add the card or remove this; to alter an inherited card, use change"
            )
            findings.append(codes.NOT_USED.at(entry.place, f"no card listed here is called '{entry['name']}'", hint))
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


def make_cards(
    rows: list[Record], deck: str, origin: str, findings: list[Finding], options: ReadOptions | None = None
) -> tuple[Card, ...]:
    found: list[Finding] = []
    cards = [card for row in rows if (card := parsers.attempt(lambda row: _card(row, deck, origin), row, found))]
    if sum(card.count for card in cards) > limits.CARDS_IN_A_DECK:
        place = max(cards, key=lambda card: card.count).place
        message = f"the deck has more than {limits.CARDS_IN_A_DECK:,} cards"
        found.append(codes.PAST_LIMIT.at(place, message, "check the counts"))
        cards = []
    findings += (replace(finding, deck=deck) for finding in found)
    return tuple(card for card in cards if card.count)


def _card(row: Record, deck: str, origin: str) -> Card:
    if not any(row.get(key) for key in ("name", "text", "art")):
        raise Problem(codes.MISSING_KEY, "this card has no name, text or art", "give it a name, or remove it")
    name = parsers.text(row.get("name", Text("", row.place)))
    given = {key: value for key, value in row.entries() if not is_null(value)}
    fields = Record(((key, value) for key, value in given.items() if key not in ("name", "count", "id")), row.place)
    card_id = str(row["id"]) if "id" in given else ""
    return Card(card_id, deck, name, copies(row["count"]) if "count" in given else 1, fields, row.place, origin)


def copies(value: Value) -> int:
    if isinstance(value, Items | Record) or (number := copies_in(value.strip() or "1")) is None:
        raise parsers.expected("a number of copies", value, "write a whole number; 0 leaves the card out")
    return number
