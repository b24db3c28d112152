"""Every output at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from cardforge.api.printing import printed_outputs
from cardforge.api.rooms import room_outputs
from cardforge.api.selection import ready
from cardforge.api.targets import Target, default_folder, write_one
from cardforge.api.telling import teller
from cardforge.export.files import write_files
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import Game


def build(
    game: Game,
    folder: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    players: int | None = None,
    decks: Iterable[str] | None = None,
    no_base: bool = False,
    on_finding: Callable[[Finding], None] | None = None,
) -> dict[str, Path]:
    """Write every output to `folder`, by default out/<game>, and return the path of each."""
    from cardforge.export.overview import overview_png

    chosen, faces = ready(game, decks, players, no_base)
    folder = default_folder(game) if folder is None else Path(folder)
    outputs = printed_outputs(chosen, faces, paper, layout, players, on_finding)
    try:
        outputs |= room_outputs(chosen, faces, players) if chosen.cards else {}
    except GameError as error:
        # A table that is too full should not cost a game its cards.
        for full in error.findings:
            teller(on_finding)(codes.NO_ROOM.at(full.place, f"no room was written: {full.message}", full.hint))
    outputs["overview"] = "overview.png", overview_png(chosen, faces)
    write_files({folder / name: content for name, content in outputs.values()}, game.folder.used)
    return {output: folder / name for output, (name, _) in outputs.items()}


def write_overview(
    game: Game, path: Target | None = None, *, decks: Iterable[str] | None = None, no_base: bool = False
) -> Path:
    """Write one PNG of every distinct face and back."""
    from cardforge.export.overview import overview_png

    return write_one(game, path, "overview.png", overview_png(*ready(game, decks, no_base=no_base)))
