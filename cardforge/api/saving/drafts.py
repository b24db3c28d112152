"""Files are written beside their targets first, so that a failed or killed run leaves the previous ones whole."""

from __future__ import annotations

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType

_BUFFER = 1 << 20
_DRAFT_NAME = re.compile(r"\.(?P<target>.+)\.(?P<process>\d{1,10})\.part", re.DOTALL)
_WRITTEN_SUFFIXES = (".pdf", ".png", ".jpg", ".pcio", ".vtt", ".json", ".csv", ".txt", ".html", ".yaml")
_IN_USE = "it is open in another program, or read-only; close it there and run again. Nothing was replaced"


class Drafts:
    """A batch of files. Leaving the `with` block before `publish` removes every trace of it."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self._made_folders: list[Path] = []
        self._process = os.getpid()

    def __enter__(self) -> Drafts:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        for draft in self._drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._made_folders):
            # Only a folder that has stayed empty can be removed.
            with suppress(OSError):
                folder.rmdir()

    def add(self, target: Path, pieces: Iterable[bytes | memoryview]) -> None:
        """Raises OSError, naming the target. A target that is a link stays one: the file behind it is replaced."""
        draft = self.reserve(target)
        with blaming(target):
            draft.unlink(missing_ok=True)
            with draft.open("xb", buffering=_BUFFER) as file:
                file.writelines(pieces)

    def reserve(self, target: Path) -> Path:
        """Makes the target's draft one of the batch, so that a copy of this process can `add` it."""
        with blaming(target):
            real = target.resolve() if target.is_symlink() else target
            self._make_folder(real.parent)
        self._drafts[real] = real.with_name(f".{real.name}.{self._process}.part")
        return self._drafts[real]

    def check_targets(self) -> None:
        """Raises PermissionError if a target cannot be replaced, as when a viewer on Windows holds a PDF open."""
        for target in self._drafts:
            if _is_held_open(target):
                raise PermissionError(errno.EACCES, _IN_USE, str(target))

    def publish(self) -> None:
        """Puts every draft in its target's place."""
        self.check_targets()
        for target, draft in self._drafts.items():
            with blaming(target):
                draft.replace(target)
        names = {target.name for target in self._drafts}
        for folder in {target.parent for target in self._drafts}:
            _clear_abandoned_drafts(folder, names)
        self._drafts.clear()

    def _make_folder(self, folder: Path) -> None:
        if folder.is_dir():
            return
        missing = [each for each in (folder, *folder.parents) if not os.path.lexists(each)]
        self._made_folders += reversed(missing)
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Makes any OSError name `path`, rather than a draft or a folder on the way to it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _is_held_open(path: Path) -> bool:
    """Only Windows refuses to replace an open file, and it refuses to rename one too, even to its own name."""
    if not _is_windows() or not path.exists():
        return False
    try:
        path.rename(path)
    except PermissionError:
        return True
    return not os.access(path, os.W_OK)


def _is_windows() -> bool:
    return os.name == "nt"


def _clear_abandoned_drafts(folder: Path, target_names: set[str]) -> None:
    """Removes the drafts of runs that were killed. Those of a run that is still going are left to it."""
    with suppress(OSError):
        for path in folder.glob(".*.part"):
            draft = _DRAFT_NAME.fullmatch(path.name)
            if draft is None:
                continue
            is_of_an_output = draft["target"] in target_names or draft["target"].endswith(_WRITTEN_SUFFIXES)
            if is_of_an_output and not _is_running(int(draft["process"])):
                path.unlink()


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        import ctypes

        # There, `os.kill` would end the process whatever the signal.
        query_limited_information = 0x1000
        handle = ctypes.windll.kernel32.OpenProcess(query_limited_information, False, process)
        if handle:
            ctypes.windll.kernel32.CloseHandle(handle)
        return bool(handle)
    try:
        # Signal 0 is never sent: it only asks whether the process exists.
        os.kill(process, 0)
    except PermissionError:
        return True
    except (OSError, OverflowError):
        return False
    return True
