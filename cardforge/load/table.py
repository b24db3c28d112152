"""The `table` part of game.yaml."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.table import Counter, Table
from cardforge.model.values import Value

# The site's own bounds for a counter.
_counter_value = parsers.whole_number(-9999, 9999)
COUNTER_KEYS: dict[str, parsers.Parser] = {
    "name": parsers.text,
    "start": _counter_value,
    "min": _counter_value,
    "max": _counter_value,
}
TABLE_KEYS: dict[str, parsers.Parser] = {
    "draw": parsers.whole_number(1, 99),
    "counters": parsers.items,
    "notes": parsers.texts,
}


def read_table(value: Value, findings: list[Finding]) -> Table:
    keys = parsers.read_keys(value, TABLE_KEYS, "the table", findings)
    counters = []
    for entry in keys.pop("counters", ()):
        settings = parsers.read_keys(entry, COUNTER_KEYS, "a counter", findings, required=["name"])
        if "name" not in settings:
            continue
        counter = Counter(**{"start": max(0, settings.get("min", 0)), **settings})
        if not counter.min <= counter.start <= counter.max:
            message = f"the counter starts at {counter.start}, outside {counter.min} to {counter.max}"
            findings.append(codes.BAD_VALUE.at(entry.place, message, "change start, min or max"))
        counters.append(counter)
    return Table(counters=tuple(counters), **keys)
