"""Waits for a save."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from cardforge.preview.inputs import Inputs, is_scratch

# A save is over when its folder has been quiet for this long; a folder that never is gets the longer wait.
_QUIET_MS = 15
_LONGEST_BURST_MS = 200
# Network drives and some containers send no events, so the files are also looked at this often.
_LOOK_MS = 500
# Looking at thousands of files takes a while; idle, it gets at most one part in this many of the time.
_IDLE_SHARE = 20


def watch(inputs: Callable[[], Inputs], on_change: Callable[[], object], stop: threading.Event) -> None:
    """Calls `on_change`, which renews the inputs, whenever they have changed."""
    next_look = 0.0
    while not stop.is_set():
        folders = _identities(inputs())
        with closing(_wakings(list(folders), inputs, stop)) as wakings:
            for is_event in wakings:
                if not is_event and time.monotonic() < next_look:
                    continue
                start = time.monotonic()
                have_changed = inputs().have_changed()
                next_look = start + (time.monotonic() - start) * _IDLE_SHARE
                if have_changed:
                    on_change()
                if _identities(inputs()) != folders:
                    next_look = 0
                    break


def _identities(inputs: Inputs) -> dict[Path, int]:
    """A folder that is replaced by one of the same name needs a new watch."""
    found = {}
    for folder in inputs.folders:
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found


def _wakings(folders: list[Path], inputs: Callable[[], Inputs], stop: threading.Event) -> Generator[bool]:
    """True after an event that may matter, and False when it is merely time to look."""

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if path in inputs().files:
            return True
        # Any other file matters only if it comes or goes, as the game may have been missing it.
        return change is not watchfiles.Change.modified and not is_scratch(path.name)

    yield False
    if folders:
        # The system may be out of watches, or a folder may have just gone. Looking still works.
        with suppress(OSError, RuntimeError):
            for changes in _events(folders, matters, stop):
                yield bool(changes)
    while not stop.wait(_LOOK_MS / 1000):
        yield False


def _events(
    folders: list[Path], matters: Callable[[watchfiles.Change, str], bool], stop: threading.Event
) -> Iterator[Collection[object]]:
    """The changes of each save, and an empty set whenever it is time to look."""
    return watchfiles.watch(
        *folders,
        watch_filter=matters,
        recursive=False,
        step=_QUIET_MS,
        debounce=_LONGEST_BURST_MS,
        rust_timeout=_LOOK_MS,
        yield_on_timeout=True,
        stop_event=stop,
        ignore_permission_denied=True,
    )
