"""An expansion's keys laid over those of its base."""

from __future__ import annotations

from cardforge.load.parsers import lost_to_comment
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, suggest
from cardforge.model.values import Items, Record, Text, Value, is_null, plain

LIST_EDITS = ("add", "remove")


def merged(base: Record, own: Record, findings: list[Finding]) -> Record:
    """Mappings merge by key, `add` and `remove` edit a list, null removes a key, and anything else replaces."""
    entries = {key: (key, value) for key, value in base.entries()}
    for key, value in own.entries():
        inherited = base.get(key)
        if inherited is not None and is_null(value) and not lost_to_comment(key, value):
            del entries[key]
        elif not isinstance(value, Record):
            entries[key] = key, value
        elif isinstance(inherited, Record):
            entries[key] = key, merged(inherited, value, findings)
        elif _is_list_edit(value, inherited):
            entries[key] = key, _edited(inherited, value, findings)
        else:
            # Nothing is inherited here, but a list further in may still be written as an edit.
            entries[key] = key, merged(Record((), value.place), value, findings)
    return Record(entries.values(), own.place)


def only(record: Record, *keys: str) -> Record:
    return Record(((key, value) for key, value in record.entries() if key in keys), record.place)


def without(record: Record, *keys: str) -> Record:
    return Record(((key, value) for key, value in record.entries() if key not in keys), record.place)


def _is_list_edit(value: Record, inherited: Value | None) -> bool:
    """With no list to edit it must hold lists itself, since a game may call a keyword or a role `add`."""
    if not value or any(key not in LIST_EDITS for key in value):
        return False
    return inherited is not None or all(isinstance(entries, Items) for entries in value.values())


def _edited(inherited: Value | None, edit: Record, findings: list[Finding]) -> Items:
    entries = _entries(inherited)
    for unwanted in _entries(edit.get("remove")):
        kept = [entry for entry in entries if _meaning(entry) != _meaning(unwanted)]
        if len(kept) == len(entries):
            hint = suggest(str(unwanted), [entry for entry in entries if isinstance(entry, Text)], "remove this")
            findings.append(codes.NOT_USED.at(unwanted.place, "the inherited list has no such entry to remove", hint))
        entries = kept
    # Two expansions may add the same word. A step that is listed twice is done twice.
    words = {folded(entry) for entry in entries if isinstance(entry, Text)}
    added = [entry for entry in _entries(edit.get("add")) if not isinstance(entry, Text) or folded(entry) not in words]
    return Items([*entries, *added], edit.place)


def _entries(value: Value | None) -> list[Value]:
    """A single value stands for a list of one."""
    if value is None or is_null(value):
        return []
    return list(value) if isinstance(value, Items) else [value]


def _meaning(entry: Value) -> object:
    return folded(entry) if isinstance(entry, Text) else plain(entry)
