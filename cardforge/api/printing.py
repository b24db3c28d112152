"""Writers for paper."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.selection import ready
from cardforge.api.targets import Target, write_one
from cardforge.export.options import Paper, SheetLayout
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def write_pdf(
    game: Game,
    path: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    decks: Iterable[str] | None = None,
    no_base: bool = False,
) -> Path:
    """Write print-and-play sheets. `paper` is a4 or letter; `layout` is duplex, or sheet for fronts only."""
    name, content = printed_outputs(*ready(game, decks, no_base=no_base), paper, layout)["pdf"]
    return write_one(game, path, name, content)


def printed_outputs(game: Game, faces: Layout, paper: str, layout: str) -> dict[str, tuple[str, bytes]]:
    """What `build` prints: a file name and its content for each kind of output."""
    from cardforge.export import sheets

    return {"pdf": (f"{game.id}.pdf", sheets.sheets_pdf(game, faces, Paper(paper), SheetLayout(layout)))}
