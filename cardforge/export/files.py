"""Writes outputs so that a failed or killed run leaves the previous ones whole."""

from __future__ import annotations

import errno
import os
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

# A large file can come in pieces, which saves joining them.
Content = bytes | list[bytes]
_BUFFER = 1 << 20


def write_files(files: Mapping[Path, Content] | Iterable[tuple[Path, Content]], sources: Container[Path]) -> None:
    """Raises OSError, naming the target. Nothing is replaced until every file has been written beside its target."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items() if isinstance(files, Mapping) else files:
            with _naming(path):
                if path.resolve() in sources:
                    raise FileExistsError(errno.EEXIST, "it is one of the game's own files")
                if path.exists() and not path.is_file():
                    raise FileExistsError(errno.EEXIST, "it is a folder or a device, not a file")
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = path.with_name(f".{path.name}.{os.getpid()}.part")
                _write(drafts[path], content)
        for path, draft in drafts.items():
            with _naming(path):
                draft.replace(path)
    finally:
        for draft in drafts.values():
            if os.path.isfile(draft):  # noqa: PTH113 - unlike Path.is_file, it answers for any name
                draft.unlink()


def _write(path: Path, content: Content) -> None:
    with path.open("wb", buffering=_BUFFER) as file:
        file.writelines([content] if isinstance(content, bytes) else content)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
