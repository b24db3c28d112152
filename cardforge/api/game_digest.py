"""A name for all that a loaded game holds, however it was loaded or changed."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from pathlib import PurePath
from typing import Any

from cardforge.model.file_log import FileLog
from cardforge.model.game import Game
from cardforge.model.memo import Memo
from cardforge.model.values import Place, Record, Text


def game_digest(game: Game) -> str:
    """The same in every run for the same game, with every value at the same place."""
    describer = _Describer()
    describer.add(game)
    return hashlib.sha256("\0".join(describer.words).encode(errors="backslashreplace")).hexdigest()


class _Describer:
    """Spells a value out in words. An object that comes up again is given by its number."""

    def __init__(self) -> None:
        self.words: list[str] = []
        # With the object itself, so that its id is not given to another meanwhile.
        self._seen: dict[int, tuple[int, object]] = {}

    def add(self, value: Any) -> None:
        kind = type(value)
        if kind is Text:
            self.words += [str(value), f"{len(value)} {value.is_null} {_place(value.place)}"]
        elif kind is Place:
            self.words.append(f"{_place(value)} {value.excerpt}")
        elif kind in (str, int, float, bool) or value is None or isinstance(value, Enum | PurePath | range):
            self.words.append(repr(value))
        elif kind is bytes:
            self.words.append(hashlib.sha256(value).hexdigest())
        elif isinstance(value, set | frozenset):
            self.words += ["set", *sorted(map(_described, value)), "end"]
        elif id(value) in self._seen:
            self.words.append(f"again {self._seen[id(value)][0]}")
        elif not isinstance(value, Memo | FileLog):
            self._seen[id(value)] = len(self._seen), value
            self.words.append(kind.__qualname__)
            for part in _parts_of(value):
                self.add(part)
            self.words.append("end")


def _parts_of(value: Any) -> list[Any]:
    if isinstance(value, Record):
        return [value.place, *(part for entry in value.entries() for part in entry)]
    if is_dataclass(value) and not isinstance(value, type):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, Mapping):
        return [part for entry in value.items() for part in entry]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if hasattr(value, "__qualname__"):
        return [value.__qualname__]
    # A list or a string of one of the model's own kinds has a place or a translation too.
    own = [getattr(value, "place", None), *getattr(value, "__dict__", {}).values()]
    return [*value, *own] if isinstance(value, list | tuple) else [str(value), *own]


def _described(value: Any) -> str:
    describer = _Describer()
    describer.add(value)
    return "\0".join(describer.words)


def _place(place: Place) -> str:
    return f"{place.file} {place.line} {place.column} {place.width} {place.sheet} {place.cell}"
