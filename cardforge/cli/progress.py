"""A progress bar on a terminal, once a command has run for a second."""

from __future__ import annotations

import sys
import time

_QUIET_SECONDS, _SECONDS_BETWEEN, _WIDTH = 1.0, 0.1, 24
# Short loops inside a long one would make the bar flicker.
_FEWEST_STEPS = 20
_is_showing = False


class ProgressBar:
    def __init__(self) -> None:
        self._due = time.monotonic() + _QUIET_SECONDS

    def __call__(self, doing: str, done: int, total: int) -> None:
        global _is_showing
        if total >= _FEWEST_STEPS and (now := time.monotonic()) >= self._due:
            self._due, _is_showing = now + _SECONDS_BETWEEN, True
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, "-")
            print("\r" + f"{doing:<17}[{bar}] {done:,} of {total:,}".ljust(70), end="", file=sys.stderr, flush=True)


def clear() -> None:
    global _is_showing
    if _is_showing:
        print("\r" + " " * 70 + "\r", end="", file=sys.stderr, flush=True)
    _is_showing = False
