"""Compares two versions of a game."""

from __future__ import annotations

from pathlib import Path

from cardforge.api.output_paths import Target, write_one
from cardforge.api.versions import comparable
from cardforge.api.workbench import Workbench
from cardforge.export.diff.result import Diff
from cardforge.model.game import Game


def diff(old: Game, new: Game) -> Diff:
    """The cards that were added, removed, renamed or changed, and the shifts in composition and odds.

    Raises GameError if a version's files cannot be read. Other errors, such as a broken rule, do not stop it.
    """
    from cardforge.export.diff.changes import find_changes

    earlier = comparable(old, new)
    return find_changes(earlier, Workbench.of(earlier).layout, new, Workbench.of(new).layout)


def write_diff(changes: Diff, path: Target | None = None, *, old_name: str = "Before", new_name: str = "After") -> Path:
    """Write one self-contained HTML page of what `diff` found, with each card before and after.

    The names are what the page calls the two versions.
    """
    from cardforge.export.diff.page import diff_html

    old, new = changes.old, changes.new
    page = diff_html(changes, Workbench.of(old).layout, Workbench.of(new).layout, old_name, new_name)
    return write_one(new, path, f"{new.id}-diff.html", page)
