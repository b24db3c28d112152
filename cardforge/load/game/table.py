"""The `table` part of game.yaml."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.table import Action, Count, Counter, Move, Per, Recall, Shuffle, Spot, Step, Table
from cardforge.model.values import Items, Record, Text, Value, is_null

T = TypeVar("T")
Keys = dict[str, parsers.Parser]
# The site's own bounds for a counter.
_counter_value = parsers.whole_number(-9999, 9999)
_few = parsers.whole_number(0, 99)


def _per(*choices: Per) -> parsers.Parser:
    return lambda value: Per(parsers.one_of(choices)(value))


def _some_or_all(value: Value) -> int | str:
    if isinstance(value, Text) and value.lower() == "all":
        return "all"
    try:
        return parsers.whole_number(1, 999)(value)
    except Problem:
        raise parsers.expected("a number, or all", value, "write a number from 1 to 999, or all") from None


PILE_KEYS: Keys = {"name": parsers.text, "deck": parsers.text, "spread": parsers.whole_number(1, 12)}
AREA_KEYS: Keys = PILE_KEYS | {"per": _per(Per.SEAT, Per.CHARACTER), "forward": parsers.switch}
COUNTER_KEYS: Keys = {"name": parsers.text, "per": _per(*Per)} | dict.fromkeys(("start", "min", "max"), _counter_value)
# By the key that says what kind of step it is.
STEP_KEYS: dict[str, Keys] = {
    "move": {
        "move": _some_or_all,
        "from": parsers.text,
        "to": parsers.text,
        "face": parsers.one_of(("up", "down", "same")),
        "under": parsers.switch,
        "fill": parsers.switch,
        "for": _per(Per.SEAT, Per.TABLE),
    },
    "shuffle": {"shuffle": parsers.text, "for": _per(Per.SEAT, Per.TABLE)},
    "recall": {"recall": parsers.text},
    "counter": {
        "counter": parsers.text,
        "set": _counter_value,
        "add": _counter_value,
        "for": _per(Per.SEAT, Per.TABLE),
    },
}


def action_keys(findings: list[Finding]) -> Keys:
    steps = partial(_steps, findings=findings)
    return {"name": parsers.text, "steps": steps, "per": _per(*Per), "ask": parsers.text, "optional": parsers.switch}


def table_keys(findings: list[Finding]) -> Keys:
    return {
        "color": parsers.color,
        "draw": lambda value: tuple(dict.fromkeys(filter(None, map(_few, parsers.texts(value))))),
        "deal": _few,
        "random_card": parsers.switch,
        "turn": parsers.switch,
        "piles": partial(_by_id, read=_pile, findings=findings),
        "areas": partial(_by_id, read=_area, findings=findings),
        "counters": partial(_by_id, read=_counter, findings=findings),
        "tokens": _tokens,
        "new_game": partial(_steps, findings=findings),
        "actions": partial(_by_id, read=_action, findings=findings),
        "notes": lambda value: tuple(str(parsers.text(note)) for note in _entries(value)),
    }


def read_table(value: Value, findings: list[Finding]) -> Table:
    return Table(**parsers.read_keys(value, table_keys(findings), "the table", findings))


def _entries(value: Value) -> list[Value]:
    """A list, or a mapping so that an expansion can change one entry."""
    entries = value.values() if isinstance(value, Record) else value if isinstance(value, Items) else [value]
    return [entry for entry in entries if not is_null(entry)]


def _by_id(value: Value, read: Callable[[Text, Value, list[Finding]], T], findings: list[Finding]) -> dict[Text, T]:
    if not isinstance(value, Record):
        raise parsers.expected("entries under their ids", value, "write each as id: {name: …}, or id: {}")
    return {key: read(key, entry, findings) for key, entry in value.entries() if not is_null(entry)}


def _named(key: Text, keys: dict[str, Any]) -> dict[str, Any]:
    name = key.replace("_", " ")
    return keys | {"name": str(keys.get("name", name[:1].upper() + name[1:]))}


def _pile(key: Text, value: Value, findings: list[Finding]) -> Spot:
    return Spot(per=Per.TABLE, **_named(key, parsers.read_keys(value, PILE_KEYS, "a pile", findings)))


def _area(key: Text, value: Value, findings: list[Finding]) -> Spot:
    return Spot(**{"per": Per.SEAT, **_named(key, parsers.read_keys(value, AREA_KEYS, "an area", findings))})


def _counter(key: Text, value: Value, findings: list[Finding]) -> Counter:
    keys = _named(key, parsers.read_keys(value, COUNTER_KEYS, "a counter", findings))
    counter = Counter(**{"start": min(max(0, keys.get("min", 0)), keys.get("max", 9999)), **keys})
    if not counter.min <= counter.start <= counter.max:
        message = f"the counter starts at {counter.start}, outside {counter.min} to {counter.max}"
        findings.append(codes.BAD_VALUE.at(value.place, message, "change start, min or max"))
    return counter


def _tokens(value: Value) -> dict[Text, int | None]:
    copies = {key: _some_or_all(entry) for key, entry in parsers.record(value).entries() if not is_null(entry)}
    return {key: number if isinstance(number, int) else None for key, number in copies.items()}


def _action(key: Text, value: Value, findings: list[Finding]) -> Action:
    keys = parsers.read_keys(value, action_keys(findings), "an action", findings, required=["steps"])
    return Action(**{"steps": (), **_named(key, keys)})


def _steps(value: Value, findings: list[Finding]) -> tuple[Step, ...]:
    is_one = isinstance(value, Record) and any(isinstance(value.get(kind), Text) for kind in STEP_KEYS)
    entries = [value] if is_one else _entries(value)
    steps = (parsers.attempt(partial(_step, findings=findings), entry, findings) for entry in entries)
    return tuple(step for step in steps if step)


def _step(value: Value, findings: list[Finding]) -> Step | None:
    entries = parsers.record(value)
    if (kind := next((kind for kind in STEP_KEYS if kind in entries), None)) is None:
        hint = suggest(next(iter(entries), ""), STEP_KEYS, "for example {move: 1, from: playing, to: hand}")
        raise Problem(codes.MISSING_KEY, f"a step needs one of: {', '.join(STEP_KEYS)}", hint)
    required, before = [kind, "from", "to"] if kind == "move" else [kind], len(findings)
    keys = parsers.read_keys(value, STEP_KEYS[kind], f"a {kind} step", findings, required)
    if len(findings) > before:
        return None
    scope = keys.pop("for", None)
    if kind == "shuffle":
        return Shuffle(keys[kind], scope)
    if kind == "recall":
        return Recall(keys[kind])
    if kind == "counter":
        if ("set" in keys) == ("add" in keys):
            raise Problem(codes.MISSING_KEY, "a counter step needs either 'set' or 'add'", "write set: 3 or add: -1")
        return Count(keys[kind], keys.get("set", keys.get("add", 0)), "add" in keys, scope)
    cards = keys.pop(kind)
    return Move(keys.pop("from"), keys.pop("to"), None if cards == "all" else cards, scope=scope, **keys)
