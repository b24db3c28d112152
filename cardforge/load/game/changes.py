"""An expansion's `remove` and `change`, applied to the cards that it inherits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.load import parsers
from cardforge.load.cards import reader as cards
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.game import Card, same
from cardforge.model.values import Record, Text, Value, field_key, is_null

CHANGE_KEYS: dict[str, parsers.Parser] = {"where": lambda value: value, "set": parsers.record}


def changed(
    inherited: list[Card], removals: Iterable[Value], changes: Iterable[Value], file: str, findings: list[Finding]
) -> list[Card]:
    def select(where: Value) -> set[Card]:
        return parsers.attempt(lambda where: _selected(inherited, where), where, findings) or set()

    removed = {card for where in removals for card in select(where)}
    results = {card: card for card in inherited if card not in removed}
    for change in changes:
        keys = parsers.read_keys(change, CHANGE_KEYS, "a change", findings, required=CHANGE_KEYS)
        chosen = select(keys["where"]) if len(keys) == len(CHANGE_KEYS) else set()
        for card in [card for card in results if card in chosen]:
            if new := parsers.attempt(lambda fields, old=results[card]: _with(old, fields), keys["set"], findings):  # type: ignore[misc]
                results[card] = replace(new, changed_by=file)
    return [card for card in results.values() if card.count]


def _selected(inherited: list[Card], where: Value) -> set[Card]:
    """By a name, or by fields and the values that they may have."""
    wanted = (
        {"name": (where,)}
        if isinstance(where, Text)
        else {k: parsers.texts(v) for k, v in parsers.record(where).items()}
    )
    chosen = {
        card
        for card in inherited
        if all(any(same(str(card.get(key) or ""), value) for value in values) for key, values in wanted.items())
    }
    if not chosen:
        name = next(iter(wanted.get("name", ())), "")
        hint = suggest(name, (card.name for card in inherited if not same(card.name, name)), "check its fields")
        raise Problem(codes.BAD_VALUE, "no inherited card matches this", hint, where.place)
    return chosen


def _with(card: Card, fields: Record) -> Card:
    entries = {field_key(key): (key, value) for key, value in card.fields.entries()}
    entries |= {field_key(key): (key, value) for key, value in cards.as_row(fields).entries()}
    _, name = entries.pop("name", ("", card.name))
    _, count = entries.pop("count", ("", None))
    _, card_id = entries.pop("id", ("", card.id))
    kept = Record(((key, value) for key, value in entries.values() if not is_null(value)), card.fields.place)
    copies = card.count if count is None else cards.copies(count)
    return replace(card, id=str(card_id), name=parsers.text(name), count=copies, fields=kept)
