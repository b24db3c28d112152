"""The game as last saved, and as last fit to show."""

from __future__ import annotations

import hashlib
import json
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from cardforge.layout.face import Face
from cardforge.model.finding import GameError, UsageError
from cardforge.model.game import Game
from cardforge.preview.inputs import Inputs
from cardforge.preview.reading import Reading, Subject, explain, read
from cardforge.preview.state import describe

# Some programs empty or remove a file for a moment while they save it.
_SAVE_SECONDS = 0.15


class State(NamedTuple):
    version: str
    json: bytes


class Session:
    """`reload` belongs to the worker's thread; the rest may be called from any."""

    def __init__(self, subject: Subject, on_news: Callable[[Reading], None]) -> None:
        self.subject, self._on_news = subject, on_news
        self.inputs = Inputs()
        self._latest = self._shown = self._shown_before = Reading()
        self._state = State("", b"")
        self._news = threading.Condition()
        self._is_closed = False

    def begin(self) -> None:
        """Raises if there is no such game, deck or player count."""
        reading = self._read()
        if isinstance(reading.failure, UsageError | OSError):
            raise reading.failure
        self._publish(reading)

    def reload(self) -> None:
        reading = self._read()
        if reading.is_broken and not self._latest.is_broken:
            time.sleep(_SAVE_SECONDS)
            if self.inputs.have_changed():
                reading = self._read()
        self._publish(reading)

    def state(self, after: str | None = None, patience: float = 0) -> State:
        """Waits up to `patience` seconds for a version other than `after`."""
        with self._news:
            self._news.wait_for(lambda: self._state.version != after or self._is_closed, patience)
            return self._state

    def face(self, name: str) -> Face | None:
        """A page may be one save behind."""
        return self._shown.faces.get(name) or self._shown_before.faces.get(name)

    def game(self) -> Game:
        """The game to export, which is never the last good one: a download must be what was saved."""
        latest = self._latest
        if latest.failure:
            raise UsageError(explain(latest.failure))
        if latest.game is None or latest.is_broken:
            raise GameError(latest.findings)
        return latest.game

    def close(self) -> None:
        with self._news:
            self._is_closed = True
            self._news.notify_all()

    def _read(self) -> Reading:
        before = self.inputs.now()
        reading = read(self.subject, earlier=self._latest.game)
        self.inputs = before.after_reading(reading.game) if reading.game else before
        return reading

    def _publish(self, reading: Reading) -> None:
        # A game that has never been good shows whatever could be read of it.
        is_kept = reading.is_broken and bool(self._shown.sides) and not (self._shown.is_broken and reading.sides)
        if not is_kept:
            self._shown_before, self._shown = self._shown, reading
        self._latest = reading
        content = json.dumps(describe(self._shown, reading), separators=(",", ":"))
        # A save can change the table or a download, and no card.
        version = hashlib.sha256(f"{content}{self.inputs.digest()}".encode()).hexdigest()[:16]
        if version != self._state.version:
            with self._news:
                self._state = State(version, f'{{"version":"{version}",{content[1:]}'.encode())
                self._news.notify_all()
            self._on_news(reading)
