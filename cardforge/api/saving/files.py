"""Saves files that stand alone, such as a PDF, a room or a page."""

from __future__ import annotations

import errno
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, nullcontext
from functools import partial
from pathlib import Path
from types import TracebackType

from cardforge.api.saving.drafts import Drafts, blaming
from cardforge.api.saving.ownership import GAMES_OWN, GuardedFiles, Ownership, refusal
from cardforge.api.saving.seals import sealed, suffixes_for
from cardforge.model.game import Game
from cardforge.system.background import in_background, joined, relay
from cardforge.system.workers import in_a_copy

# A large file can come in pieces, which are written as they come.
Content = bytes | Iterable[bytes]


def save_files(game: Game | None, files: Mapping[Path, Content], named: Collection[Path] = ()) -> None:
    """Writes PDFs, PNGs, zip archives and HTML pages, each with a seal by which the next run knows it.

    `named` has the paths that the user gave in full. One of the output's own kind is replaced, whoever wrote it.
    """
    with FileBatch(game, named) as batch:
        batch.save(files)


class FileBatch:
    """`save_files` in two steps, so that another core can write a large file while the rest are being made."""

    def __init__(self, game: Game | None, named: Collection[Path] = ()) -> None:
        self._game = game
        self._named = named
        self._drafts = Drafts()
        self._begun: list[Path] = []
        self._writers = ExitStack()

    def __enter__(self) -> FileBatch:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        # The writers stop first, or one could start a draft that nobody removes.
        with self._drafts:
            self._writers.__exit__(kind, error, trace)

    def begin(self, path: Path, content: Content) -> None:
        """Starts on one of the files that `save` will be given. Its kind has to take a seal, and to suit its name."""
        self._drafts.reserve(path)
        self._begun.append(path)
        self._writers.enter_context(in_a_copy(partial(_draft_alone, self._drafts, path, content)))

    def save(self, files: Mapping[Path, Content]) -> None:
        draft_sealed(self._drafts, GuardedFiles(self._game), files, self._named, self._begun)
        self._writers.close()
        self._drafts.publish()


def save_record_file(game: Game, path: Path, content: bytes) -> None:
    """Writes a print record, over one that the caller has read and built on, so that nothing in it is lost."""
    if path in GuardedFiles(game):
        raise FileExistsError(errno.EEXIST, GAMES_OWN, str(path))
    with Drafts() as drafts:
        drafts.add(path, [content])
        drafts.publish()


def save_new_files(files: Mapping[Path, Content]) -> None:
    """Writes files that are the user's from then on, such as a new game's. None of them may exist yet."""
    for path in files:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "it exists already, and nothing is overwritten", str(path))
    with Drafts() as drafts:
        for path, content in files.items():
            drafts.add(path, pieces_of(content))
        drafts.publish()


def draft_sealed(
    drafts: Drafts,
    guarded_files: GuardedFiles,
    files: Mapping[Path, Content],
    named: Collection[Path],
    begun: Collection[Path] = (),
) -> None:
    """Drafts all but those that are `begun`, unless a file is in the way of any."""
    whole: dict[Path, Iterable[bytes | memoryview]] = {}
    # Files that are still being made: the first piece of each, and the rest.
    growing: dict[Path, tuple[bytes, Iterator[bytes]]] = {}
    objections = {}
    for path, content in files.items():
        # A file that is the same as a sealed one has its seal, so only other kinds need comparing.
        replacement = []
        suffixes: tuple[str, ...] = (path.suffix.lower(),)
        if path not in begun:
            start, rest = _start_and_rest(content)
            suffixes = suffixes_for(start)
            if not suffixes:
                whole[path] = replacement = [start, *rest]
            elif isinstance(content, bytes | list):
                whole[path] = sealed(start, joined(rest))
            else:
                growing[path] = start, rest
        is_given_up = path in named and path.suffix.lower() in suffixes
        with blaming(path):
            objection = Ownership(path.parent, guarded_files).objection(path.name, replacement, is_given_up)
        if objection:
            objections[path] = objection
    if objections:
        raise refusal(objections)
    with in_background(partial(_draft_whole, drafts, whole)) if whole else nullcontext():
        for path, (start, rest) in growing.items():
            _draft_growing(drafts, path, start, rest)


def _start_and_rest(content: Content) -> tuple[bytes, Iterator[bytes]]:
    pieces = filter(None, [content] if isinstance(content, bytes) else content)
    return next(pieces, b""), pieces


def _draft_alone(drafts: Drafts, path: Path, content: Content) -> None:
    _draft_growing(drafts, path, *_start_and_rest(content))


def _draft_whole(drafts: Drafts, files: Mapping[Path, Iterable[bytes | memoryview]]) -> None:
    for path, parts in files.items():
        drafts.add(path, parts)


def _draft_growing(drafts: Drafts, path: Path, start: bytes, rest: Iterator[bytes]) -> None:
    """Makes the rest in this thread, while another seals and writes it."""
    relay(rest, lambda made: drafts.add(path, sealed(start, made)))


def pieces_of(content: Content) -> list[bytes]:
    return [content] if isinstance(content, bytes) else list(content)
