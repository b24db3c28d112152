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


class PageState(NamedTuple):
    """What the page is told, and a name that changes whenever that does."""

    version: str
    json: bytes


class Session:
    """The latest reading of a game, and the one that the page shows.

    `reload` and `switch_language` belong to the worker's thread; the rest may be called from any.
    """

    def __init__(self, subject: Subject, on_news: Callable[[Reading], None]) -> None:
        self.subject = subject
        self._on_news = on_news
        self.inputs = Inputs()
        self._latest = Reading()
        # The reading whose cards are on the page, and the one that it replaced.
        self._shown = self._latest
        self._shown_before = self._latest
        self._state = PageState("", b"")
        self._news = threading.Condition()
        self._is_closed = False

    def begin(self) -> None:
        """Reads the game for the first time. Raises if there is no such game, deck or player count."""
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

    def switch_language(self, code: str | None) -> None:
        """Shows the game in that language from now on, or with None as it was written."""
        self.subject = self.subject.in_language(code)
        self._publish(self._read())

    def state(self, after: str | None = None, patience: float = 0) -> PageState:
        """Waits up to `patience` seconds for a version other than `after`."""
        with self._news:
            self._news.wait_for(lambda: self._state.version != after or self._is_closed, patience)
            return self._state

    def face(self, name: str) -> Face | None:
        """The face with that fingerprint, in this reading or the last, as a page may be one save behind."""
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
        if self._is_worth_showing(reading):
            self._shown_before = self._shown
            self._shown = reading
        self._latest = reading
        state = self._state_of(reading)
        if state.version == self._state.version:
            return
        with self._news:
            self._state = state
            self._news.notify_all()
        self._on_news(reading)

    def _is_worth_showing(self, reading: Reading) -> bool:
        if not reading.is_broken or not self._shown.sides:
            return True
        # A game that has never been good shows whatever could be read of it.
        return self._shown.is_broken and bool(reading.sides)

    def _state_of(self, latest: Reading) -> PageState:
        content = json.dumps(describe(self._shown, latest), separators=(",", ":"))
        # A save can change the table or a download, and no card.
        digest = hashlib.sha256((content + self.inputs.digest()).encode())
        version = digest.hexdigest()[:16]
        # The version goes in as text, which saves encoding thousands of cards a second time.
        entries = content.removeprefix("{")
        return PageState(version, f'{{"version":"{version}",{entries}'.encode())
