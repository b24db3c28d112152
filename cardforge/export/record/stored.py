"""The print record as a file. Records live in people's folders, so every format stays readable."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.model import codes
from cardforge.model.finding import Problem

FORMAT = 1


class Printed(NamedTuple):
    """Copies of one card, as it looked when they were printed."""

    deck: str
    id: str
    name: str
    # The expansion or base that it came from; empty for the game's own.
    source: str
    front: str
    back: str
    copies: int


def read_record(path: Path) -> list[Printed]:
    """Empty if there is none yet. Raises a Problem if it cannot be used."""
    try:
        if not path.exists():
            return []
        if not path.is_file():
            raise _unusable("is not a file")
        stored = json.loads(path.read_bytes())
        if type(version := stored["format"]) is int and version > FORMAT:
            message = f"the print record has format {version}; this cardforge reads up to format {FORMAT}"
            raise Problem(codes.RECORD_UNREADABLE, message, "upgrade cardforge, or name another file with --record")
        if version != FORMAT or not isinstance(stored["cards"], list):
            raise ValueError(version)
        return [_printed(entry) for entry in stored["cards"]]
    except OSError as error:
        raise _unusable(f"cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _unusable("is damaged, or is some other file") from None


def record_bytes(record: list[Printed]) -> bytes:
    """A line for each card, so that it compares well under version control."""
    lines = ",\n".join(json.dumps(entry._asdict()) for entry in record)
    return f'{{"format": {FORMAT}, "cards": [\n{lines}\n]}}\n'.encode()


def _printed(stored: Any) -> Printed:
    entry = Printed(*(stored[key] for key in Printed._fields))
    if not all(isinstance(text, str) for text in entry[:-1]) or type(entry.copies) is not int or entry.copies < 1:
        raise ValueError(entry)
    return entry


def _unusable(fault: str) -> Problem:
    hint = "restore it, delete it to start again, or name another file with --record"
    return Problem(codes.RECORD_UNREADABLE, f"the print record {fault}", hint)
