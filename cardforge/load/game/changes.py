"""An expansion's `remove` and `change`, applied to the cards that it inherits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardforge.load import parsers
from cardforge.load.cards.reader import as_row, copies
from cardforge.load.game import conditions
from cardforge.load.keys import Custom, Key, Keys
from cardforge.model import codes
from cardforge.model.conditions import Where, folded
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.game import Card, same
from cardforge.model.selector import Pool
from cardforge.model.values import Place, Record, Text, Value, field_key, is_null


@dataclass(frozen=True)
class Selection:
    """A condition on inherited cards, with the place to blame if it selects none."""

    where: Where
    place: Place
    # The lone word that was typed, if it was one. `any` means every card, unless a card is called that.
    word: Text | None = None


@dataclass(frozen=True)
class Change:
    """New fields for some inherited cards."""

    where: Selection
    set: Record


def _selection(value: Value, findings: list[Finding]) -> Selection:
    return Selection(conditions.where(value), value.place, value if isinstance(value, Text) else None)


SELECTION = Custom(_selection, conditions.where)
CHANGE = Keys(
    "a change",
    {
        "where": Key(SELECTION, "The inherited cards to change.", required=True),
        "set": Key(parsers.record, "Their new fields. `null` removes a field.", required=True),
    },
    build=Change,
)


def with_changes(
    inherited: list[Card], removals: Iterable[Selection], changes: Iterable[Change], file: str, findings: list[Finding]
) -> list[Card]:
    """The inherited cards as the expansion in `file` leaves them. Conditions go by the cards before any change."""
    pool = Pool(inherited)
    removed = {card for selection in removals for card in _selected(pool, selection, findings)}
    results = {card: card for card in inherited if card not in removed}
    for change in changes:
        try:
            for card in _selected(pool, change.where, findings) - removed:
                results[card] = replace(_with_fields(results[card], change.set), changed_by=file)
        except Problem as problem:
            findings.append(problem.finding(change.set.place))
    return [card for card in results.values() if card.count]


def _selected(pool: Pool, selection: Selection, findings: list[Finding]) -> frozenset[Card]:
    named = pool.column("name").get(folded(selection.word)) if selection.word else None
    chosen = frozenset(named) if named else pool.select(selection.where)
    if not chosen:
        hint = _hint(pool, selection.where)
        findings.append(codes.BAD_VALUE.at(selection.place, "no inherited card matches this", hint))
    return chosen


def _hint(pool: Pool, where: Where) -> str:
    names = [name for field, wanted in where.items() if field_key(field) == "name" for name in wanted.values]
    if names and not any(same(card.name, name) for card in pool.cards for name in names):
        return suggest(names[0], pool.spellings("name").values(), "check its name")
    return pool.slip_in(where) or "check its fields"


def _with_fields(card: Card, fields: Record) -> Card:
    entries = {field_key(key): (key, value) for key, value in (*card.fields.entries(), *as_row(fields).entries())}
    _, name = entries.pop("name", ("", card.name))
    _, count = entries.pop("count", ("", None))
    _, card_id = entries.pop("id", ("", card.id))
    kept = Record(((key, value) for key, value in entries.values() if not is_null(value)), card.fields.place)
    new_count = card.count if count is None else copies(count)
    return replace(card, id=str(card_id), name=parsers.text(name), count=new_count, fields=kept)
