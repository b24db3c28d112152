"""Saves files that stand alone, such as a PDF, a room or a page."""

from __future__ import annotations

import errno
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from cardforge.api.saving.drafts import Drafts, blaming
from cardforge.api.saving.ownership import GAMES_OWN, GuardedFiles, Ownership, refusal
from cardforge.api.saving.seals import sealed, suffixes_for
from cardforge.model.game import Game
from cardforge.system.background import in_background, relay

# A large file can come in pieces, which are written as they come.
Content = bytes | Iterable[bytes]


def save_files(game: Game | None, files: Mapping[Path, Content], named: Collection[Path] = ()) -> None:
    """Writes PDFs, PNGs, zip archives and HTML pages, each with a seal by which the next run knows it.

    `named` has the paths that the user gave in full. One of the output's own kind is replaced, whoever wrote it.
    """
    with Drafts() as drafts:
        draft_sealed(drafts, GuardedFiles(game), files, named)
        drafts.publish()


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
    drafts: Drafts, guarded_files: GuardedFiles, files: Mapping[Path, Content], named: Collection[Path]
) -> None:
    whole: dict[Path, Iterable[bytes | memoryview]] = {}
    # Files that are still being made: the first piece of each, and the rest.
    growing: dict[Path, tuple[bytes, Iterator[bytes]]] = {}
    objections = {}
    for path, content in files.items():
        pieces = filter(None, [content] if isinstance(content, bytes) else content)
        start = next(pieces, b"")
        suffixes = suffixes_for(start)
        # A file that is the same as a sealed one has its seal, so only other kinds need comparing.
        replacement = [] if suffixes else [start, *pieces]
        if not suffixes:
            whole[path] = replacement
        elif isinstance(content, bytes):
            whole[path] = sealed(start, ())
        else:
            growing[path] = start, pieces
        is_given_up = path in named and path.suffix.lower() in suffixes
        with blaming(path):
            objection = Ownership(path.parent, guarded_files).objection(path.name, replacement, is_given_up)
        if objection:
            objections[path] = objection
    if objections:
        raise refusal(objections)
    with in_background(partial(_draft_whole, drafts, whole)) if whole else nullcontext():
        for path, (start, rest) in growing.items():
            relay(rest, partial(_draft_growing, drafts, path, start))


def _draft_whole(drafts: Drafts, files: Mapping[Path, Iterable[bytes | memoryview]]) -> None:
    for path, parts in files.items():
        drafts.add(path, parts)


def _draft_growing(drafts: Drafts, path: Path, start: bytes, rest: Iterator[bytes]) -> None:
    drafts.add(path, sealed(start, rest))


def pieces_of(content: Content) -> list[bytes]:
    return [content] if isinstance(content, bytes) else list(content)
