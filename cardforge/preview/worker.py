"""The one thread that lays out and draws. Neither is thread-safe, so other threads queue their work for it."""

from __future__ import annotations

import itertools
import queue
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from enum import IntEnum
from typing import Any, TypeVar

_Result = TypeVar("_Result")
# Windows delivers Ctrl-C only between waits.
_LONGEST_WAIT = 0.1


class Urgency(IntEnum):
    """What goes first."""

    RELOAD = 0
    PICTURE = 1
    EXPORT = 2


class Worker:
    """Runs other threads' jobs one at a time, the most urgent first."""

    def __init__(self) -> None:
        self._jobs: queue.PriorityQueue[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._waiting: set[Future[Any]] = set()
        self._lock = threading.Lock()
        self._is_stopped = False

    def ask(self, urgency: Urgency, job: Callable[[], _Result]) -> _Result:
        """Waits for the job's result. Raises what the job does, or CancelledError if the worker stops."""
        future: Future[_Result] = Future()
        with self._lock:
            if self._is_stopped:
                raise CancelledError
            self._waiting.add(future)
            self._jobs.put((urgency, next(self._order), job, future))
        return future.result()

    def run(self) -> None:
        """Works until stopped. On the main thread, Ctrl-C ends even a long job at once, and lets it clean up."""
        while not self._is_stopped:
            try:
                _, _, job, future = self._jobs.get(timeout=_LONGEST_WAIT)
            except queue.Empty:
                continue
            try:
                self._settle(future, future.set_result, job())
            except Exception as error:
                self._settle(future, future.set_exception, error)

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            while self._waiting:
                self._waiting.pop().cancel()

    def _settle(self, future: Future[Any], settle: Callable[[Any], None], outcome: object) -> None:
        with self._lock:
            if future in self._waiting:
                self._waiting.remove(future)
                settle(outcome)
