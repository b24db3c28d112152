"""Starts and stops the preview's threads."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress

from cardforge.preview.reading import Reading, Subject
from cardforge.preview.routes import Routes
from cardforge.preview.server import listen
from cardforge.preview.session import Session
from cardforge.preview.watcher import watch
from cardforge.preview.worker import Urgency, Worker

_STOP_SECONDS = 0.05


class Preview:
    """One preview. Making it takes the port and reads the game, or raises UsageError or OSError."""

    def __init__(self, subject: Subject, port: int | None, on_news: Callable[[Reading], None]) -> None:
        self._worker, self._session = Worker(), Session(subject, on_news)
        self._server = listen(port, Routes(self._session, self._worker))
        self._is_over = threading.Event()
        self.url = self._server.url
        try:
            self._session.begin()
        except BaseException:
            self._server.server_close()
            raise

    def run(self) -> None:
        """Serves until `stop` or Ctrl-C. All layout and drawing happens on the calling thread."""
        threads = [threading.Thread(target=target, daemon=True) for target in (self._serve, self._watch)]
        try:
            for thread in threads:
                thread.start()
            self._worker.run()
        finally:
            self.stop()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
            self._server.server_close()

    def stop(self) -> None:
        self._is_over.set()
        self._worker.stop()
        self._session.close()

    def _serve(self) -> None:
        self._server.timeout = _STOP_SECONDS
        while not self._is_over.is_set():
            self._server.handle_request()

    def _watch(self) -> None:
        session = self._session
        with suppress(CancelledError):
            watch(lambda: session.inputs, lambda: self._worker.ask(Urgency.RELOAD, session.reload), self._is_over)
