"""Writers for PlayingCards.io."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.selection import ready
from cardforge.api.targets import Target, default_folder, write_one
from cardforge.export.files import write_files
from cardforge.export.option import Option
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


class RoomFormat(Option):
    PCIO = "pcio"
    JSON = "json"


def write_room(
    game: Game,
    path: Target | None = None,
    *,
    legacy: bool = False,
    format: str = "pcio",
    players: int | None = None,
    decks: Iterable[str] | None = None,
    no_base: bool = False,
) -> Path:
    """Write a PlayingCards.io room: a .pcio file, or for json a folder with widgets.json and the pictures.

    With json, a `path` that ends in .json names that file instead, and the pictures go beside it.
    """
    from cardforge.export import room

    is_json, name = RoomFormat(format) is RoomFormat.JSON, game.id + "-legacy" * legacy
    chosen, faces = ready(game, decks, players, no_base)
    files = room.room_files(chosen, faces, room.room_pictures(chosen, faces), legacy, players)
    if not is_json:
        return write_one(game, path, f"{name}.pcio", room.pcio(files))
    target = default_folder(game) / f"{name}-room" if path is None else Path(path)
    widgets = target if target.suffix.lower() == ".json" else target / "widgets.json"
    pictures = {widgets.parent / member: data for member, data in files.items() if member.startswith("userassets/")}
    write_files({widgets: files["widgets.json"], **pictures}, game.folder.used)
    return widgets


def room_outputs(game: Game, faces: Layout, players: int | None) -> dict[str, tuple[str, bytes]]:
    """The rooms that `build` writes: a file name and its content for each kind of output."""
    from cardforge.export import room

    pictures = room.room_pictures(game, faces)
    return {
        "room": (f"{game.id}.pcio", room.pcio(room.room_files(game, faces, pictures, False, players))),
        "legacy_room": (f"{game.id}-legacy.pcio", room.pcio(room.room_files(game, faces, pictures, True, players))),
    }


def table_png(game: Game, faces: Layout, players: int | None = None) -> bytes | None:
    """The table as a picture."""
    return None
