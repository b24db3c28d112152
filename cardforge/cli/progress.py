"""A progress bar on a terminal, once a command has run for a second."""

from __future__ import annotations

import sys
import time

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.1
_BAR_WIDTH, _LINE_WIDTH = 24, 70
# Short loops inside a long one would make the bar flicker.
_FEWEST_STEPS = 20


class ProgressBar:
    """A `Progress` that draws a bar.

    It shows nothing unless the messages go to a terminal, and wipes itself when a loop ends.
    """

    def __init__(self) -> None:
        self._is_wanted = sys.stderr.isatty()
        self._is_showing = False
        self._due = time.monotonic() + _QUIET_SECONDS

    def __call__(self, doing: str, done: int, total: int) -> None:
        if not self._is_wanted or total < _FEWEST_STEPS:
            return
        if done == total:
            self.clear()
        elif time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN
            self._is_showing = True
            bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-")
            _overwrite_line(f"{doing:<17}[{bar}] {done:,} of {total:,}")

    def clear(self) -> None:
        if self._is_showing:
            _overwrite_line("")
        self._is_showing = False


def _overwrite_line(text: str) -> None:
    print(f"\r{text:<{_LINE_WIDTH}}\r", end="", file=sys.stderr, flush=True)
