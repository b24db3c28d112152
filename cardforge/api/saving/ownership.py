"""Whether a file that is in an output's way is cardforge's to replace."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.saving.ledger import Ledger, digest_of, digest_of_file
from cardforge.api.saving.seals import Seal, seal_of
from cardforge.api.workbench import Workbench
from cardforge.model.file_log import folded_name
from cardforge.model.finding import counted, first_few
from cardforge.model.folder import picture_guesses
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.api.saving.first_release import FirstRelease

GAMES_OWN = "it is one of the game's own files"
_NOT_A_FILE = "it is a folder or a device, not a file"
_BROKEN_LINK = "it is a link that leads nowhere"
_EDITED = "it has been changed since cardforge wrote it"
FOREIGN = "cardforge did not write it, or it has been changed since"


class GuardedFiles:
    """The files that a game reads or names, whether or not they exist. No output may land on one."""

    def __init__(self, game: Game | None) -> None:
        paths = set() if game is None else {*Workbench.of(game).files_read, *_mentioned(game)}
        # The game may move to a disk that ignores case, and finds its pictures in any case even here.
        self._folded = {folded_name(str(path)) for path in paths}

    def __contains__(self, path: Path) -> bool:
        return folded_name(os.path.realpath(path)) in self._folded


class Ownership:
    """Judges the files in and below one folder."""

    def __init__(self, folder: Path, guarded_files: GuardedFiles, ledger: Ledger | None = None) -> None:
        self._folder = folder
        self._guarded_files = guarded_files
        self._ledger = ledger or Ledger({})

    @cached_property
    def first_release(self) -> FirstRelease:
        # Seldom needed, and slow to import.
        from cardforge.api.saving.first_release import FirstRelease

        return FirstRelease(self._folder)

    def objection(self, name: str, replacement: list[bytes] | None = None, is_given_up: bool = False) -> str | None:
        """Why the file must be left alone, or None if it may be replaced or removed.

        `is_given_up` says that the user asked for this very file to be replaced.
        """
        path = self._folder / name
        if path in self._guarded_files:
            return GAMES_OWN
        if not path.exists():
            return _BROKEN_LINK if path.is_symlink() else None
        if not path.is_file():
            return _NOT_A_FILE
        if is_given_up:
            return None
        # Programs often make an empty file, to reserve its name for an output.
        if replacement is not None and path.stat().st_size == 0:
            return None
        seal = seal_of(path)
        if seal is Seal.WHOLE:
            return None
        listed = self._ledger.digests_of(name)
        digest = digest_of_file(path)
        if digest in listed or (replacement is not None and digest == digest_of(replacement)):
            return None
        if listed or seal is Seal.BROKEN:
            return _EDITED
        return None if self.first_release.wrote(path) else FOREIGN


def refusal(objections: dict[Path, str]) -> FileExistsError:
    """The error for an output that files are in the way of. It names the first, and lists the others."""
    first, *others = objections
    message = objections[first]
    if others:
        names = first_few([path.name for path in others], 5)
        message += f". Also in the way: {counted(len(others), 'file')} ({names})"
    message += ". Nothing was written; choose another place with -o"
    if objections[first] != GAMES_OWN:
        message += ", or move what is in the way"
    return FileExistsError(errno.EEXIST, message, str(first))


def _mentioned(game: Game) -> set[str]:
    """Wherever the pictures that the game's rows name could be."""
    paths = set()
    for typed in game.folder.log.mentions:
        guesses = {typed, *picture_guesses(typed)}
        for home in game.folder.all_homes:
            for guess in guesses:
                # The other suffixes that are guessed are of files that no output has.
                if guess.lower().endswith((".png", ".jpg")) or guess == typed:
                    with suppress(OSError, ValueError, RuntimeError):
                        paths.add(game.folder.log.real_path(os.path.join(home, guess)))  # noqa: PTH118
    return paths
