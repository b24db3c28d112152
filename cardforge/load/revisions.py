"""Copies a folder, as it was at a git revision, out of its repository.

Git is only asked for stored objects. That changes nothing in the repository, and runs none of its hooks or filters.
"""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cardforge.model.finding import UsageError

MOST_FILES, MOST_MEGABYTES = 50_000, 2000
_BYTES_IN_A_BATCH = 50_000_000
_LINK_MODE = b"120000"
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\noid sha256:([0-9a-f]{64})\nsize \d+\n")


class _StoredFile(NamedTuple):
    """A file as git lists it in a revision."""

    # From the top of the repository.
    path: str
    object_id: bytes
    size: int
    is_link: bool


class Revision:
    """One commit of the repository that a path lies in. Raises UsageError if there is no such thing."""

    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        # The path may have been deleted or renamed since.
        self._start = next(folder for folder in (path, *path.parents) if folder.is_dir())
        top = self._git("rev-parse", "--show-toplevel", failure=f"'{self._start}' is not in a git repository")
        self.top = Path(os.fsdecode(top).removesuffix("\n")).resolve()
        self._start = self.top
        failure = f"the git repository '{self.top}' has no revision '{name}'"
        commit = self._git("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}", failure=failure)
        self._commit = commit.decode().strip()

    def has_folder(self, path: Path) -> bool:
        """Whether `path` was a folder rather than a file. Raises UsageError if it was neither."""
        inside = path.relative_to(self.top).as_posix()
        stored_name = f"{self._commit}:{'' if inside == '.' else inside}"
        kind = self._git("cat-file", "-t", stored_name, failure=f"there is no '{inside}' in revision '{self.name}'")
        return kind.strip() == b"tree"

    def copy_out(self, folder: Path, new_top: Path) -> None:
        """Writes what `folder` held to the same place under `new_top`."""
        files = self._files_in(folder)
        if len(files) > MOST_FILES or sum(file.size for file in files) > MOST_MEGABYTES * 1_000_000:
            limit = f"{MOST_FILES:,} files or {MOST_MEGABYTES:,} MB"
            raise UsageError(f"'{folder}' has more than {limit} in '{self.name}'; give the game a folder of its own")
        # Links come last, so that no file is written through one.
        for file, content in self._contents(sorted(files, key=lambda file: file.is_link)):
            target = new_top / file.path
            if not target.parent.resolve().is_relative_to(new_top):
                continue
            # A file that this system cannot hold is reported as missing, if the game needs it.
            with suppress(OSError, ValueError):
                target.parent.mkdir(parents=True, exist_ok=True)
                if file.is_link:
                    target.symlink_to(os.fsdecode(content))
                else:
                    target.write_bytes(self._past_lfs(content))

    def _files_in(self, folder: Path) -> list[_StoredFile]:
        inside = folder.relative_to(self.top).as_posix()
        listing = self._git("ls-tree", "-r", "-z", "--long", self._commit, "--", inside)
        files = []
        for entry in filter(None, listing.split(b"\0")):
            details, _, raw_path = entry.partition(b"\t")
            mode, kind, object_id, size = details.split()
            path = os.fsdecode(raw_path)
            if kind == b"blob" and size.isdigit() and ".." not in PureWindowsPath(path).parts:
                files.append(_StoredFile(path, object_id, int(size), mode == _LINK_MODE))
        return files

    def _contents(self, files: list[_StoredFile]) -> Iterator[tuple[_StoredFile, bytes]]:
        for batch in _batches(files):
            stream = self._git("cat-file", "--batch", stdin=b"".join(file.object_id + b"\n" for file in batch))
            end = 0
            for file in batch:
                # Each is a line about it, its content, and a line break.
                start = stream.index(b"\n", end) + 1
                end = start + file.size + 1
                yield file, stream[start : end - 1]

    def _past_lfs(self, content: bytes) -> bytes:
        """Git LFS stores a pointer in place of a large picture, and keeps the picture beside the repository."""
        pointer = _LFS_POINTER.fullmatch(content)
        if pointer is None:
            return content
        digest = pointer[1].decode()
        stored = self.top / ".git" / "lfs" / "objects" / digest[:2] / digest[2:4] / digest
        return stored.read_bytes() if stored.is_file() else content

    def _git(self, *arguments: str, stdin: bytes = b"", failure: str = "") -> bytes:
        # A partial clone would otherwise go to the network for what it lacks.
        environment = os.environ | {"GIT_NO_LAZY_FETCH": "1", "GIT_LITERAL_PATHSPECS": "1"}
        command = ["git", "-C", str(self._start), *arguments]
        try:
            result = subprocess.run(command, input=stdin, capture_output=True, env=environment, check=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"git, which reads revisions, cannot be run: {error}") from None
        if result.returncode:
            raise UsageError(failure or f"git failed: {result.stderr.decode(errors='replace').strip()}")
        return result.stdout


def _batches(files: list[_StoredFile]) -> Iterator[list[_StoredFile]]:
    """The files in groups that are small enough to hold in memory."""
    batch: list[_StoredFile] = []
    size = 0
    for file in files:
        batch.append(file)
        size += file.size
        if size >= _BYTES_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
