"""Every output at once."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from cardforge.api.narrowing import wanted_copies
from cardforge.api.on_finding import logged_unless_given
from cardforge.api.printing import printed_outputs
from cardforge.api.rooms import partial_room, room_outputs
from cardforge.api.saving import save_files, settle_leftovers
from cardforge.api.selection import checked_selection
from cardforge.api.targets import Target, default_folder, overview_name, write_one
from cardforge.export.copies import OnFinding
from cardforge.export.options import read_setup
from cardforge.model import codes
from cardforge.model.finding import GameError
from cardforge.model.game import Game

_OUTPUT_ENDINGS = r"(-parts|-rules)?\.pdf|(-\d+-players)?(-legacy)?\.(pcio|vtt)"


def build(
    game: Game,
    folder: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    players: int | None = None,
    decks: Iterable[str] | None = None,
    no_base: bool = False,
    on_finding: OnFinding | None = None,
) -> dict[str, Path]:
    """Write every output to `folder`, by default out/<game>, and return the path of each."""
    from cardforge.export.overview import overview_png

    on_finding = logged_unless_given(on_finding)
    chosen, card_layout = checked_selection(game, decks, players, no_base)
    folder = default_folder(game) if folder is None else Path(folder)
    wanted = wanted_copies(game, chosen, players)
    outputs = printed_outputs(chosen, wanted, card_layout, read_setup(paper, layout), on_finding)
    try:
        outputs |= room_outputs(chosen, card_layout, players, on_finding) if chosen.cards else {}
    except GameError as error:
        # A table that is too full should not cost a game its cards.
        for full in error.findings:
            on_finding(codes.NO_ROOM.at(full.place, f"no room was written: {full.message}", full.hint))
    for partial in partial_room(game, no_base):
        on_finding(partial)
    outputs["overview"] = overview_name(game), overview_png(chosen, card_layout)

    contents = dict(outputs.values())
    save_files(game, {folder / name: content for name, content in contents.items()})
    leftovers = [name for name in _names_of_outputs(game, folder) if name not in contents]
    settle_leftovers(game, folder, leftovers, is_whole=not (decks or players or no_base), on_finding=on_finding)
    return {output: folder / name for output, (name, _) in outputs.items()}


def write_overview(
    game: Game, path: Target | None = None, *, decks: Iterable[str] | None = None, no_base: bool = False
) -> Path:
    """Write one PNG of every distinct face and back."""
    from cardforge.export.overview import overview_png

    chosen, layout = checked_selection(game, decks, no_base=no_base)
    return write_one(game, path, overview_name(game), overview_png(chosen, layout))


def _names_of_outputs(game: Game, folder: Path) -> list[str]:
    """The files in `folder` that have a name which `build` gives, to this game as it is or as it once was."""
    pattern = re.compile(f"{re.escape(game.id)}({_OUTPUT_ENDINGS})")
    return [path.name for path in folder.iterdir() if pattern.fullmatch(path.name)]
