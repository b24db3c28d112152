"""Starts a game in a folder."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.on_finding import OnFinding, logged_unless_given
from cardforge.api.output_paths import Target
from cardforge.api.saving import save_new_files
from cardforge.api.workbench import Workbench, check_readable
from cardforge.load.cards.options import BARE, ReadOptions, bare_options
from cardforge.load.formats.links import is_link
from cardforge.load.game.reader import read_game
from cardforge.model import codes
from cardforge.model.finding import GameError, Problem, UsageError
from cardforge.model.folder import GAME_FILES, read_bytes
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.starting.draft import NewFiles


def new_game(
    folder: Target,
    source: Target | None = None,
    *,
    extends: Target | None = None,
    columns: Mapping[str, str] | Iterable[str] | None = None,
    sheets: Iterable[str] | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    card_size: str | None = None,
    image_bleed: str | float | None = None,
    on_finding: OnFinding | None = None,
) -> Path:
    """Write a game to edit into `folder`, and return the path of its game.yaml.

    `source` is a card file, a Google Sheets link, a folder of pictures, a game or a .pcio room; the keywords from
    `columns` on are those of `load_game`. With `extends`, the new game is a small expansion of that game.
    `on_finding` hears of what in a room did not come through.
    Raises FileExistsError rather than overwrite a file, and GameError if the source cannot be read.
    """
    folder = Path(folder)
    options = bare_options(columns, sheets, header_row, encoding)
    sizes = {"card_size": card_size, "image_bleed": image_bleed}
    stated_sizes = {key: value for key, value in sizes.items() if value is not None}
    if source is not None and extends is not None:
        raise UsageError("give --from to copy a game, or --extends to add to one, but not both")
    is_room = str(source).lower().endswith(".pcio")
    if (source is None or is_room) and (options != BARE or stated_sizes):
        raise UsageError(
            "--column, --sheet, --header-row, --encoding, --card-size and --image-bleed "
            "are for starting from a card file or from pictures"
        )
    origin = Place(Path(source or extends or folder).name)
    try:
        if extends is not None:
            new = _expansion(folder, extends)
        elif source is None:
            new = _blank(folder)
        elif is_room:
            new = _from_room(folder, source)
        else:
            new = _from_files(folder, source, options, stated_sizes)
    except Problem as problem:
        raise GameError([problem.finding(origin)]) from None
    _save(new.with_schemas(), folder)
    for remark in new.remarks:
        logged_unless_given(on_finding)(codes.NOT_USED.at(origin, remark, "add it to the new game by hand"))
    return folder / "game.yaml"


def _name_for(folder: Path) -> str:
    from cardforge.starting.draft import title_of

    return title_of(folder.resolve().name)


def _blank(folder: Path) -> NewFiles:
    from cardforge.starting.blank import blank_game

    return blank_game(_name_for(folder))


def _expansion(folder: Path, base: Target) -> NewFiles:
    from cardforge.starting.expansions import expansion_of

    game, files = read_game(base, (), None, BARE)
    check_readable(game)
    if files[-1].is_bare:
        raise UsageError(f"'{base}' has no game.yaml to extend; make a game of it first, with --from")
    return expansion_of(game, files, folder.resolve(), _name_for(folder))


def _from_room(folder: Path, room: Target) -> NewFiles:
    from cardforge.starting.rooms import from_room

    if not os.path.isfile(room):  # noqa: PTH113 - unlike Path.is_file, it answers for any name
        raise FileNotFoundError(f"there is no room '{room}'")
    return from_room(read_bytes(Path(room)), _name_for(folder))


def _from_files(folder: Path, source: Target, options: ReadOptions, sizes: dict[str, str | float]) -> NewFiles:
    """From a game, a card file or a folder of pictures, with a copy of each file that it uses."""
    from cardforge.starting import copies, picture_folders

    card_size = str(sizes["card_size"]) if "card_size" in sizes else None
    game, files = read_game(source, (), None, options, card_size, sizes.get("image_bleed"))
    check_readable(game)
    if picture_folders.is_picture_folder(game):
        return picture_folders.from_pictures(game, _name_for(folder), folder)
    workbench = Workbench.of(game)
    # Laying it out finds the pictures, fonts and templates that it uses.
    _ = workbench.layout
    main, home = files[-1], game.folder.path
    if main.lists is None:
        if sizes:
            raise UsageError("--card-size and --image-bleed are not for copying a game; set them in its game.yaml")
        return copies.from_game(game, main, workbench.files_read)
    # A game can start beside its spreadsheet and its art.
    new = copies.copies_of([] if home == folder.resolve() else workbench.files_read, home)
    cards_file = str(source) if is_link(source) else main.file
    new.add_yaml("game.yaml", "game", copies.from_card_file(game, main.lists, cards_file, _name_for(folder), sizes))
    return new


def _save(new: NewFiles, folder: Path) -> None:
    """Writes all of the files or none."""
    for path in (folder / name for name in GAME_FILES):
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "it exists already, and nothing is overwritten", str(path))
    save_new_files({folder / name: content for name, content in new.files.items()})
