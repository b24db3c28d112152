"""Starts a game in a folder."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.layouts import layout_of
from cardforge.api.targets import Target
from cardforge.export.files import write_files
from cardforge.load.cards.options import BARE, ReadOptions, bare_options
from cardforge.load.game.locating import GAME_FILES
from cardforge.load.game.reader import read_game
from cardforge.model.finding import GameError, Problem, UsageError, errors
from cardforge.model.folder import read_bytes
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.starting.draft import Draft


def new_game(
    folder: Target,
    source: Target | None = None,
    *,
    columns: Mapping[str, str] | Iterable[str] | None = None,
    sheets: Iterable[str] | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> Path:
    """Write a game to edit into `folder`, and return the path of its game.yaml.

    `source` is a card file, a Google Sheets link, a game or a .pcio room; the keywords are those of `load_game`.
    Raises FileExistsError rather than overwrite a file, and GameError if the source cannot be read.
    """
    start(Path(folder), source, bare_options(columns, sheets, header_row, encoding))
    return Path(folder, "game.yaml")


def start(folder: Path, source: Target | None, options: ReadOptions) -> Draft:
    """Writes all of the files or none, and returns what was written."""
    draft, home = _draft(folder.resolve().name, source, options)
    if home == folder.resolve():
        # The spreadsheet and its art are in place already.
        draft.files = {"game.yaml": draft.files["game.yaml"]}
    draft.with_schemas()
    for path in (folder / name for name in (*GAME_FILES, *draft.files)):
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "it exists already, and nothing is overwritten", str(path))
    write_files({folder / name: content for name, content in draft.files.items()}, ())
    return draft


def _draft(stem: str, source: Target | None, options: ReadOptions) -> tuple[Draft, Path | None]:
    """With the folder that its files were copied from."""
    from cardforge.starting import blank, copies, draft, rooms

    name, is_room = draft.title_of(stem), str(source).lower().endswith(".pcio")
    if options != BARE and (source is None or is_room):
        raise UsageError("--column, --sheet, --header-row and --encoding are for starting from a card file")
    if source is None:
        return blank.blank_game(name), None
    try:
        if is_room:
            if not os.path.isfile(source):  # noqa: PTH113 - unlike Path.is_file, it answers for any name
                raise FileNotFoundError(f"there is no room '{source}'")
            return rooms.from_room(read_bytes(Path(source)), name), None
        game, files = read_game(source, (), None, options)
        if errors(game.read_findings):
            raise GameError(game.read_findings)
        # Laying it out finds the pictures, fonts and templates that it uses.
        layout_of(game)
        if (lists := files[-1].lists) is None:
            return copies.from_game(game, files[-1]), game.folder.path
        return copies.from_card_file(game, lists, str(source), name), game.folder.path
    except Problem as problem:
        raise GameError([problem.finding(Place(Path(source).name))]) from None
