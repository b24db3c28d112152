"""The print record as a file. Records live in people's folders, so every format stays readable."""

from __future__ import annotations

import json
from collections.abc import Iterable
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
    # The fingerprints of its faces.
    front: str
    back: str
    copies: int

    @property
    def version(self) -> CardVersion:
        return CardVersion(self.deck, self.id, self.front)


class CardVersion(NamedTuple):
    """One look of one card. A box may hold several."""

    deck: str
    id: str
    front: str


class PrintRecord(NamedTuple):
    """What has been printed of a game so far."""

    cards: list[Printed]
    # What the cards said, which only serves to tell what has changed. The first release did not store it.
    fields: dict[CardVersion, dict[str, Any]]


def read_record(path: Path) -> PrintRecord | None:
    """None if there is none yet. Raises a Problem if it cannot be used."""
    try:
        if not path.exists():
            return None
        if not path.is_file():
            raise _unusable("is not a file")
        stored = json.loads(path.read_bytes())
        version = stored["format"]
        if type(version) is int and version > FORMAT:
            message = f"the print record has format {version}; this cardforge reads up to format {FORMAT}"
            raise Problem(codes.RECORD_UNREADABLE, message, "upgrade cardforge, or name another file with --record")
        if version != FORMAT or not isinstance(stored["cards"], list):
            raise ValueError(version)
        cards = [_printed(entry) for entry in stored["cards"]]
        return PrintRecord(cards, dict(_card_fields(entry) for entry in stored.get("fields", ())))
    except OSError as error:
        raise _unusable(f"cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _unusable("is damaged, or is some other file") from None


def record_bytes(record: PrintRecord) -> bytes:
    """A line for each card, so that it compares well under version control."""
    cards = _lines(entry._asdict() for entry in record.cards)
    fields = _lines(version._asdict() | {"fields": record.fields[version]} for version in sorted(record.fields))
    return f'{{"format": {FORMAT}, "cards": [\n{cards}\n], "fields": [\n{fields}\n]}}\n'.encode()


def _lines(entries: Iterable[dict[str, Any]]) -> str:
    return ",\n".join(map(json.dumps, entries))


def _printed(stored: Any) -> Printed:
    entry = Printed(*(stored[key] for key in Printed._fields))
    *texts, copies = entry
    if not all(isinstance(text, str) for text in texts) or type(copies) is not int or copies < 1:
        raise ValueError(entry)
    return entry


def _card_fields(stored: Any) -> tuple[CardVersion, dict[str, Any]]:
    if not isinstance(stored["fields"], dict):
        raise ValueError(stored)
    return CardVersion(*(str(stored[key]) for key in CardVersion._fields)), stored["fields"]


def _unusable(fault: str) -> Problem:
    hint = "restore it, move it aside to start again, or name another file with --record"
    return Problem(codes.RECORD_UNREADABLE, f"the print record {fault}", hint)
