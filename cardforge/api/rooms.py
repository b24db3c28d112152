"""Writers for PlayingCards.io."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.selection import ready
from cardforge.api.targets import Target, default_folder, target_file
from cardforge.export.files import write_files
from cardforge.export.option import Option
from cardforge.model.finding import UsageError
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.export.pcio.archive import RoomMaker
    from cardforge.layout.cards import Layout


class RoomFormat(Option):
    PCIO = "pcio"
    JSON = "json"
    CSV = "csv"


def write_room(
    game: Game,
    path: Target | None = None,
    *,
    legacy: bool = False,
    format: str = "pcio",
    players: int | None = None,
    decks: Iterable[str] | None = None,
    no_base: bool = False,
    picture: Target | None = None,
    image_url: str | None = None,
) -> Path:
    """Write a PlayingCards.io room: a .pcio file, or for json a folder with widgets.json and the pictures.

    For csv it is a folder with a file for each deck and their pictures, which you publish at `image_url`.
    A `path` that ends in .json or .csv names one file instead. `picture` names a PNG of the table to write as well.
    """
    from cardforge.export.pcio.archive import RoomMaker, pcio

    kind, name = RoomFormat(format), game.id + "-legacy" * legacy
    _check_options(kind, picture, image_url)
    chosen, faces = ready(game, decks, players, no_base)
    maker = RoomMaker(chosen, faces)
    if kind is RoomFormat.CSV:
        return _write_csv(maker, default_folder(game) / f"{game.id}-csv" if path is None else Path(path), image_url)
    if (files := maker.files(legacy, players)) is None:
        raise maker.too_full(players)
    if kind is RoomFormat.PCIO:
        outputs = {(target := target_file(game, path, f"{name}.pcio")): pcio(files)}
    else:
        target = default_folder(game) / f"{name}-room" if path is None else Path(path)
        target = target if target.suffix.lower() == ".json" else target / "widgets.json"
        outputs = {target.parent / member: data for member, data in files.items() if member.startswith("userassets/")}
        outputs[target] = files["widgets.json"]
    if picture is not None:
        from cardforge.export.pcio.picture import table_picture

        if (png := picture_file(game, picture)).resolve() == target.resolve():
            raise UsageError("the room and its picture need different files")
        outputs[png] = table_picture(files, faces.shaper)
    write_files(outputs, game.folder.used)
    return target


def picture_file(game: Game, picture: Target) -> Path:
    return target_file(game, picture, f"{game.id}-table.png")


def _check_options(kind: RoomFormat, picture: Target | None, image_url: str | None) -> None:
    if kind is RoomFormat.CSV and picture is not None:
        raise UsageError("a CSV file has no table to draw; leave out the picture, or choose another format")
    if image_url is not None and kind is not RoomFormat.CSV:
        raise UsageError("an image URL is for the csv format; a room carries its own pictures")
    if image_url is not None and not re.fullmatch(r"https?://[^\s/]\S*", image_url):
        raise UsageError(f"'{image_url}' is not a web address; write one such as https://example.org/cards")


def _write_csv(maker: RoomMaker, target: Path, image_url: str | None) -> Path:
    from cardforge.export.pcio.deck_csv import IMAGES, by_deck, deck_csv, image_name

    decks = by_deck(maker.pictures)
    every = [kind for types in decks.values() for kind in types]
    if target.suffix.lower() == ".csv":
        folder, outputs = target.parent, {target: deck_csv(every, image_url)}
    else:
        folder, outputs = target, {target / f"{name}.csv": deck_csv(types, image_url) for name, types in decks.items()}
    for member in (member for kind in every for member in (kind.front, kind.back)):
        outputs[folder / IMAGES / image_name(member)] = maker.pictures.files[member]
    write_files(outputs, maker.game.folder.used)
    return target


def room_outputs(game: Game, faces: Layout, players: int | None) -> dict[str, tuple[str, bytes]]:
    """The rooms that `build` writes: a file name and its content for each kind of output.

    A dialect whose table cannot hold every player count gets a room for each count that fits, such as `room_5`.
    """
    from cardforge.export.pcio.archive import RoomMaker, pcio

    maker, outputs = RoomMaker(game, faces), {}
    for kind, legacy in (("room", False), ("legacy_room", True)):
        ending = "-legacy" * legacy + ".pcio"
        if files := maker.files(legacy, players):
            outputs[kind] = game.id + ending, pcio(files)
            continue
        for count in game.players.counts if game.players and not players else ():
            if not (files := maker.files(legacy, count)):
                break
            outputs[f"{kind}_{count}"] = f"{game.id}-{count}-players{ending}", pcio(files)
    if not outputs:
        raise maker.too_full(players)
    return outputs


def table_png(game: Game, faces: Layout, players: int | None = None) -> bytes | None:
    """The table as a picture, or None if the game has no room."""
    from cardforge.export.pcio.archive import RoomMaker
    from cardforge.export.pcio.picture import table_picture

    files = RoomMaker(game, faces).files(False, players) if game.cards else None
    return table_picture(files, faces.shaper) if files else None
