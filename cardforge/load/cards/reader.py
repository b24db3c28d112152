"""A card list, inline or in a file, to cards."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any

from cardforge.load import parsers
from cardforge.load.cards.art_search import with_found_art
from cardforge.load.cards.card_files import Opener, read_lists
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.cells import copies_in
from cardforge.load.cards.keyed_lists import read_inline
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted, suggest
from cardforge.model.game import Card
from cardforge.model.values import Items, Record, Text, Value, field_key, is_null

_FACE_FIELDS = ("name", "text", "art")


def read_cards(value: Value, deck: str, opener: Opener, options: ReadOptions, findings: list[Finding]) -> CardList:
    """A list, or the list in the file or link that `value` names."""
    if not isinstance(value, Text):
        return read_inline(parsers.items(value), options, findings)
    lists = read_lists(opener.open(value, whole=bool(options.sheets)), options, findings, deck)
    if not lists:
        return CardList(Items((), value.place))
    return with_found_art(lists[0], opener.folder, findings) if options.is_as_shown else lists[0]


def rows_of(cards: Items, findings: list[Finding]) -> list[Record]:
    """The entries, with the reserved keys in lower case."""
    if len(cards) > limits.ROWS:
        raise limits.too_long_list(cards.place)
    rows = (parsers.attempt(as_row, item, findings) for item in cards)
    return [row for row in rows if row is not None]


def as_row(value: Value) -> Record:
    """One entry of a list, checked, with its reserved keys in lower case. A plain text is a card of that name."""
    if isinstance(value, Text) and not value.is_null:
        value = Record([(Text("name", value.place), value)], value.place)
    record = parsers.record(value)
    if _are_plain_keys(tuple(record)) and all(map(_is_plain_text, record.values())):
        return record
    entries: dict[str, tuple[Text, Value]] = {}
    for key, item in record.entries():
        folded = field_key(key)
        if folded in entries:
            raise Problem(codes.REPEATED, f"'{key}' and '{entries[folded][0]}' are one field", "rename one", key.place)
        _check_entry(key, item)
        if folded in RESERVED:
            entries[folded] = Text(folded, key.place), parsers.text(item)
        else:
            entries[folded] = key, item
    return Record(entries.values(), value.place)


@lru_cache(maxsize=256)
def _are_plain_keys(keys: tuple[str, ...]) -> bool:
    """Whether the keys all differ, and the reserved ones are in lower case already, as those of a sheet's rows are."""
    are_as_wanted = all(key in RESERVED or field_key(key) not in RESERVED for key in keys)
    are_short = all(len(key) <= limits.TEXT_LENGTH for key in keys)
    return are_as_wanted and are_short and len(set(map(field_key, keys))) == len(keys)


def _is_plain_text(value: Value) -> bool:
    return isinstance(value, Text) and not value.is_null and len(value) <= limits.TEXT_LENGTH


def _check_entry(key: Text, item: Value) -> None:
    lost = parsers.lost_to_comment(key, item)
    if lost:
        raise Problem(codes.BAD_VALUE, lost.message, lost.hint, lost.place)
    for text in (item, key):
        if isinstance(text, Text) and len(text) > limits.TEXT_LENGTH:
            raise limits.past(f"this text is longer than {limits.TEXT_LENGTH:,} characters", text.place, "shorten it")


def share_fields(rows: list[Record], shared: list[Record], findings: list[Finding]) -> list[Record]:
    """The rows, each with the fields of the `shared` entry that has its name. The row's own values win."""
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
            otherwise = "add the card or remove this; to alter an inherited card, use change"
            hint = suggest(folded, names.values(), otherwise)
            findings.append(codes.NOT_USED.at(entry.place, f"no card listed here is called '{entry['name']}'", hint))
    return [_merged(row, by_name[_folded_name(row)]) if _folded_name(row) in by_name else row for row in rows]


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
    for key in dict.fromkeys(chain.from_iterable(rows)):
        names.setdefault(field_key(key), key)
    return tuple(name for name in names.values() if name not in ("name", "count", "id"))


def make_cards(
    rows: list[Record], deck: str, origin: str, findings: list[Finding], options: ReadOptions
) -> tuple[Card, ...]:
    """A card for each row that has any copies. They have no ids yet, bar those that the rows give."""
    found: list[Finding] = []
    cards = []
    for row in rows:
        try:
            cards.append(_card(row, deck, origin, may_be_blank=options.is_as_shown))
        except Problem as problem:
            found.append(problem.finding(row.place))
    if sum(card.count for card in cards) > limits.CARDS_IN_A_DECK:
        place = max(cards, key=lambda card: card.count).place
        message = f"the deck has more than {limits.CARDS_IN_A_DECK:,} cards"
        found.append(codes.PAST_LIMIT.at(place, message, "check the counts"))
        cards = []
    cards = [card for card in cards if card.count]
    found += _blank_cards(cards, options)
    findings += (replace(finding, deck=deck) for finding in found)
    return tuple(cards)


def _card(row: Record, deck: str, origin: str, may_be_blank: bool) -> Card:
    if not may_be_blank and not any(row.get(key) for key in _FACE_FIELDS):
        hint = "give it a name, or remove it; for blank cards, give the deck as_shown: true"
        raise Problem(codes.MISSING_KEY, "this card has no name, text or art", hint)
    name = parsers.text(row.get("name", Text("", row.place)))
    fields: dict[Any, Value] = {key: value for key, value in row.entries() if not is_null(value)}
    fields.pop("name", None)
    card_id = str(fields.pop("id", ""))
    count = copies(fields.pop("count")) if "count" in fields else 1
    return Card(card_id, deck, name, count, Record(fields.items(), row.place), row.place, origin)


def _blank_cards(cards: list[Card], options: ReadOptions) -> list[Finding]:
    """A warning for a file on its own, where they may be a slip. A game has asked for them, and gets a note."""
    blank = [card for card in cards if not (card.name or card.get("text") or card.get("art"))]
    are_all_stats = len(blank) == len(cards) and all(card.fields for card in cards)
    if not blank or are_all_stats:
        return []
    message = f"{counted(sum(card.count for card in blank), 'card')} with no name, text or art printed all the same"
    code = codes.AMBIGUOUS if options.is_bare else codes.HOW_READ
    return [code.at(blank[0].place, message, "to leave one out, remove it or give it a count of 0")]


def copies(value: Value) -> int:
    """A card's count. An empty one is 1."""
    number = copies_in(value.strip() or "1") if isinstance(value, Text) else None
    if number is None:
        raise parsers.expected("a number of copies", value, "write a whole number; 0 leaves the card out")
    return number
