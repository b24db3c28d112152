"""An expansion's keys laid over those of its base."""

from __future__ import annotations

from cardforge.load.parsers import lost_to_comment
from cardforge.model.values import Record, is_null


def merged(base: Record, own: Record) -> Record:
    """Mappings merge by key, null removes, and anything else replaces."""
    entries = {key: (key, value) for key, value in base.entries()}
    for key, value in own.entries():
        inherited = base.get(key)
        if inherited is not None and is_null(value) and not lost_to_comment(key, value):
            del entries[key]
        elif isinstance(inherited, Record) and isinstance(value, Record):
            entries[key] = key, merged(inherited, value)
        else:
            entries[key] = key, value
    return Record(entries.values(), own.place)


def without(record: Record, *keys: str) -> Record:
    return Record(((key, value) for key, value in record.entries() if key not in keys), record.place)
