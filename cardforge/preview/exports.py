"""The table picture and the downloads, made when they are asked for."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.api.printing import write_pdf
from cardforge.api.rooms import table_png, write_room
from cardforge.api.selection import checked_selection
from cardforge.model.finding import UsageError
from cardforge.model.game import Game
from cardforge.preview.reading import Subject


class Download(NamedTuple):
    """A file for the browser to save."""

    name: str
    content: bytes


def table(game: Game, subject: Subject) -> bytes:
    chosen, layout = checked_selection(game, subject.decks, subject.players, subject.no_base)
    picture = table_png(chosen, layout, subject.players) if chosen.cards else None
    if picture is None:
        raise UsageError("there is no table for what was chosen")
    return picture


def pdf(game: Game, subject: Subject, options: dict[str, Any]) -> Download:
    """`options` are those of `write_pdf`."""
    with tempfile.TemporaryDirectory(prefix="cardforge-") as folder:
        path = write_pdf(game, folder, players=subject.players, decks=subject.decks, no_base=subject.no_base, **options)
        assert path is not None, "only a print of what changed can be empty"
        return _download(path)


def room(game: Game, subject: Subject, is_legacy: bool) -> Download:
    with tempfile.TemporaryDirectory(prefix="cardforge-") as folder:
        path = write_room(
            game, folder, legacy=is_legacy, players=subject.players, decks=subject.decks, no_base=subject.no_base
        )
        return _download(path)


def _download(path: Path) -> Download:
    return Download(path.name, path.read_bytes())
