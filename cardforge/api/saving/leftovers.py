"""Files that an earlier run wrote and this one did not. They are removed or named, so that none is used by mistake."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardforge.api.saving.ownership import GuardedFiles, Ownership
from cardforge.export.copies import OnFinding
from cardforge.model import codes
from cardforge.model.finding import counted, first_few
from cardforge.model.game import Game
from cardforge.model.values import Place


def settle_leftovers(game: Game, folder: Path, names: list[str], *, is_whole: bool, on_finding: OnFinding) -> None:
    """For files that stand alone. They are only named if `is_whole` is False, as just some cards were chosen."""
    if not names:
        return
    guarded_files = GuardedFiles(game)
    names = [name for name in names if folder / name not in guarded_files]
    if is_whole:
        names = remove_leftovers(folder, names, Ownership(folder, guarded_files), on_finding)
    name_leftovers(folder, names, on_finding)


def remove_leftovers(folder: Path, names: Iterable[str], ownership: Ownership, on_finding: OnFinding) -> list[str]:
    """Removes those that are cardforge's own and untouched, and returns the names of the rest."""
    removed, kept = [], []
    for name in sorted(names):
        if _remove(folder, name, ownership):
            removed.append(name)
        else:
            kept.append(name)
    if removed:
        message = f"removed {counted(len(removed), 'file')} that an earlier run wrote: {first_few(removed, 3)}"
        hint = "the game no longer gives them; to keep each version, write it to a folder of its own with -o"
        on_finding(codes.LEFTOVERS_REMOVED.at(Place(str(folder)), message, hint))
    return kept


def name_leftovers(folder: Path, names: list[str], on_finding: OnFinding) -> None:
    if not names:
        return
    are_pictures = all(name.lower().endswith((".png", ".jpg")) for name in names)
    count = counted(len(names), "picture" if are_pictures else "file")
    message = f"the folder also holds {count} that this run did not write: {first_few(sorted(names), 3)}"
    hint = "leave them out when you print or upload, or write to a folder of its own with -o"
    on_finding(codes.STRAY_FILES.at(Place(str(folder)), message, hint))


def name_kept_files(folder: Path, names: list[str], on_finding: OnFinding) -> None:
    """For cardforge's own earlier files, which a saved game may point at."""
    if names:
        message = f"kept {counted(len(names), 'file')} that an earlier run wrote: {first_few(sorted(names), 3)}"
        hint = "a game that you saved with the old cards still needs them; if you have none, they can go"
        on_finding(codes.EARLIER_FILES_KEPT.at(Place(str(folder)), message, hint))


def _remove(folder: Path, name: str, ownership: Ownership) -> bool:
    path = folder / name
    # Somebody made any link on the way, and what lies behind it is in another folder.
    is_linked = Path(os.path.realpath(path)) != Path(os.path.realpath(folder), name)
    try:
        if is_linked or ownership.objection(name):
            return False
        path.unlink()
    except OSError:
        return False
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            # Only a folder that is empty can be removed.
            (folder / parent).rmdir()
    return True
