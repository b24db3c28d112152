"""Every output at once."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.on_finding import logged_unless_given
from cardforge.api.output_paths import Target, default_folder, overview_name, write_one
from cardforge.api.printing import printed_outputs
from cardforge.api.rooms import partial_room, room_outputs
from cardforge.api.saving import Content, FileBatch, settle_leftovers
from cardforge.api.selection import as_list, checked_selection
from cardforge.api.wanted_copies import wanted_copies
from cardforge.export.copies import Copies, OnFinding
from cardforge.export.print_options import read_sheet_setup
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import Game
from cardforge.system.workers import is_worth_forking

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

_OUTPUT_ENDINGS = r"(-parts|-rules)?\.pdf|(-\d+-players)?(-legacy)?\.(pcio|vtt)"
# Roughly what a face adds to drawing the PDF.
_SECONDS_A_FACE = 0.0007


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
    from cardforge.api.receipts import Receipt

    on_finding = logged_unless_given(on_finding)
    decks = as_list(decks)
    chosen, card_layout = checked_selection(game, decks, players, no_base)
    folder = default_folder(game) if folder is None else Path(folder)
    setup = read_sheet_setup(paper, layout)
    receipt = Receipt(game, folder, (setup, players, decks, no_base))
    if receipt.is_current:
        names = receipt.names
        for finding in receipt.findings:
            on_finding(finding)
    else:
        found: list[Finding] = []

        def tell(finding: Finding) -> None:
            found.append(finding)
            on_finding(finding)

        copies = wanted_copies(game, chosen, players)
        outputs = printed_outputs(chosen, copies, card_layout, setup, tell)
        # Those that are untouched need not be read through to check their seals.
        with FileBatch(game, named=receipt.untouched) as batch:
            if "pdf" in outputs and _is_work_for_one_core(copies, card_layout):
                name, content = outputs["pdf"]
                batch.begin(folder / name, content)
            outputs |= _rooms(chosen, card_layout, players, tell)
            for partial in partial_room(game, no_base):
                tell(partial)
            outputs["overview"] = overview_name(game), _overview(chosen, card_layout)
            batch.save({folder / name: content for name, content in outputs.values()})
        names = {kind: name for kind, (name, _) in outputs.items()}
        receipt.write(names, found)
    leftovers = [name for name in _names_of_outputs(game, folder) if name not in names.values()]
    settle_leftovers(game, folder, leftovers, is_whole=not (decks or players or no_base), on_finding=on_finding)
    return {kind: folder / name for kind, name in names.items()}


def _is_work_for_one_core(copies: Copies, layout: Layout) -> bool:
    """Whether the PDF should be drawn beside the rooms. If many pictures are new, both would make the same ones."""
    from cardforge.draw.bitmap_store import needs_every_core, requests_of
    from cardforge.draw.medium import Medium

    faces = {face for cards in copies.values() for card in cards for face in layout.sides[card]}
    if not is_worth_forking(len(faces) * _SECONDS_A_FACE):
        return False
    return not needs_every_core(requests_of(faces, Medium.PAPER))


def _rooms(game: Game, layout: Layout, players: int | None, on_finding: OnFinding) -> Mapping[str, tuple[str, Content]]:
    try:
        return room_outputs(game, layout, players, on_finding) if game.cards else {}
    except GameError as error:
        # A table that is too full should not cost a game its cards.
        for full in error.findings:
            on_finding(codes.NO_ROOM.at(full.place, f"no room was written: {full.message}", full.hint))
        return {}


def _overview(game: Game, layout: Layout) -> Content:
    from cardforge.export.overview import overview_png

    return overview_png(game, layout)


def write_overview(
    game: Game, path: Target | None = None, *, decks: Iterable[str] | None = None, no_base: bool = False
) -> Path:
    """Write one PNG of every distinct face and back."""
    chosen, layout = checked_selection(game, decks, no_base=no_base)
    return write_one(game, path, overview_name(game), _overview(chosen, layout))


def _names_of_outputs(game: Game, folder: Path) -> list[str]:
    """The files in `folder` that have a name which `build` gives, to this game as it is or as it once was."""
    pattern = re.compile(f"{re.escape(game.id)}({_OUTPUT_ENDINGS})")
    return [path.name for path in folder.iterdir() if pattern.fullmatch(path.name)]
