"""Writers of online rooms."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardforge.api.on_finding import logged_unless_given
from cardforge.api.output_paths import Target, default_folder, means_folder, named_outright, target_file
from cardforge.api.saving import save_files, save_folder
from cardforge.api.selection import checked_selection
from cardforge.export.choice import WordChoice
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError, UsageError, counted
from cardforge.model.game import Game
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.export.table_art import TableArt
    from cardforge.layout.cards import Layout
    from cardforge.tabletop.arranging import LaidTable


class RoomFormat(WordChoice):
    """What `room` can write."""

    PCIO = "pcio"
    JSON = "json"
    CSV = "csv"
    VTT = "vtt"


class _BuiltRoom(NamedTuple):
    """One of the rooms that `build` writes."""

    table: LaidTable
    is_legacy: bool
    # None for the room that serves every count.
    players: int | None

    @property
    def kind(self) -> str:
        kind = "legacy_room" if self.is_legacy else "room"
        return f"{kind}_{self.players}" if self.players else kind

    def file_name(self, game: Game) -> str:
        name = f"{game.id}-{self.players}-players" if self.players else game.id
        return f"{name}-legacy.pcio" if self.is_legacy else f"{name}.pcio"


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
    on_finding: Callable[[Finding], None] | None = None,
) -> Path:
    """Write a PlayingCards.io room: a .pcio file, or for json a folder with widgets.json and the pictures.

    For vtt it is a VirtualTabletop.io game, with a table for any number of players and one for each number.
    For csv it is a folder with a file for each deck and their pictures, which you publish at `image_url`.
    A `path` that ends in .json or .csv names one file instead. `picture` names a PNG of the table to write as well.
    `on_finding` hears where the game meets the site's limits.
    """
    from cardforge.export.pcio.archive import pcio_room, pcio_table

    room_format, on_finding = RoomFormat(format), logged_unless_given(on_finding)
    _check_options(room_format, legacy, picture, image_url)
    chosen, layout = checked_selection(game, decks, players, no_base)
    art = _art_of(chosen, layout)
    is_whole = chosen is game and not players
    for finding in partial_room(game, no_base):
        on_finding(finding)
    if room_format is RoomFormat.CSV:
        return _save_csv(game, art, path, image_url, is_whole, on_finding)
    if room_format is RoomFormat.VTT:
        return _save_vtt(game, art, path, players, on_finding)
    table = pcio_table(art, legacy, players)
    if table is None:
        raise _too_full(art, players)
    room = pcio_room(table, art, legacy)
    name = f"{game.id}-legacy" if legacy else game.id
    if room_format is RoomFormat.PCIO:
        target = target_file(game, path, f"{name}.pcio")
    else:
        target = _file_in_folder(path, default_folder(game) / f"{name}-room", ".json", "widgets.json")
    also = {} if picture is None else {picture_file(game, picture): _picture_of(table, art)}
    if any(file.resolve() == target.resolve() for file in also):
        raise UsageError("the room and its picture need different files")
    named = named_outright(path, picture)
    if room_format is RoomFormat.PCIO:
        save_files(game, {target: room.zipped(), **also}, named)
    else:
        files = [(target.name, room.files["widgets.json"])]
        files += [(member, data) for member, data in room.files.items() if member.startswith("userassets/")]
        output = f"room {target.name}"
        save_folder(game, target.parent, output, files, also=also, named=named, on_finding=on_finding)
    for finding in [*room.findings, *_scenery_faults(art)]:
        on_finding(finding)
    return target


def _save_vtt(
    game: Game,
    art: TableArt,
    path: Target | None,
    players: int | None,
    on_finding: Callable[[Finding], None],
) -> Path:
    from cardforge.export.vtt.archive import vtt_file, vtt_tables
    from cardforge.export.vtt.findings import vtt_findings

    tables = vtt_tables(art, players)
    if not tables:
        raise _too_full(art, players)
    target = target_file(game, path, f"{game.id}.vtt")
    art.draw_tables(tables)
    save_files(game, {target: vtt_file(tables, art)}, named_outright(path))
    for finding in [*vtt_findings(tables, players), *_scenery_faults(art)]:
        on_finding(finding)
    return target


def picture_file(game: Game, picture: Target) -> Path:
    return target_file(game, picture, f"{game.id}-table.png")


def partial_room(game: Game, no_base: bool) -> list[Finding]:
    """A warning, if the base game's cards are left out of an expansion's room."""
    if not no_base or not any(pack.bases for pack in game.packs):
        return []
    message = "the room lacks the base game's cards, so its buttons cannot deal a game"
    return [codes.PARTIAL_ROOM.at(Place(game.place.file), message, "leave out --no-base for a room to play in")]


def room_outputs(
    game: Game, layout: Layout, players: int | None, on_finding: Callable[[Finding], None] | None = None
) -> dict[str, tuple[str, list[bytes]]]:
    """The rooms that `build` writes: a file name and its content for each kind of output.

    `room` and `legacy_room` serve every player count. `room_5` is for five alone, and so is `legacy_room_5`,
    which is only written where one legacy table cannot hold every count. `vtt` is the VirtualTabletop.io game.
    Raises GameError if no room fits.
    """
    from cardforge.export.pcio.archive import pcio_room
    from cardforge.export.vtt.archive import vtt_file, vtt_tables
    from cardforge.export.vtt.findings import vtt_findings

    art = _art_of(game, layout)
    wanted = _rooms_of_a_build(art, players)
    if not wanted:
        raise _too_full(art, players)
    for_vtt = vtt_tables(art, players)
    art.draw_tables([*(room.table for room in wanted), *for_vtt])
    outputs = {}
    # One finding of each kind is enough, as the rooms share their faults.
    findings: dict[str, Finding] = {}
    for one in wanted:
        room = pcio_room(one.table, art, one.is_legacy)
        outputs[one.kind] = one.file_name(game), room.zipped()
        findings = {finding.code: finding for finding in room.findings} | findings
    if for_vtt:
        outputs["vtt"] = f"{game.id}.vtt", vtt_file(for_vtt, art)
        findings |= {finding.code: finding for finding in vtt_findings(for_vtt, players)}
    for finding in [*findings.values(), *_counts_without_a_room(game, wanted), *_scenery_faults(art)]:
        logged_unless_given(on_finding)(finding)
    return outputs


def _rooms_of_a_build(art: TableArt, players: int | None) -> list[_BuiltRoom]:
    """Those that fit, the recommended ones first."""
    from cardforge.export.pcio.archive import pcio_table

    counts = art.game.players.counts if art.game.players and not players else ()

    def for_all(is_legacy: bool) -> list[_BuiltRoom]:
        table = pcio_table(art, is_legacy, players)
        return [_BuiltRoom(table, is_legacy, None)] if table else []

    def for_each(is_legacy: bool) -> Iterator[_BuiltRoom]:
        if len(counts) < 2:
            return
        for count in counts:
            table = pcio_table(art, is_legacy, count)
            if table is None:
                return
            yield _BuiltRoom(table, is_legacy, count)

    return [*for_each(False), *for_all(False), *(for_all(True) or for_each(True))]


def _counts_without_a_room(game: Game, rooms: list[_BuiltRoom]) -> list[Finding]:
    served = {room.players for room in rooms}
    if not game.players or None in served:
        return []
    left_out = [count for count in game.players.counts if count not in served]
    hint = "there is a room for each count below that"
    return [
        codes.COUNT_WITHOUT_ROOM.at(game.players.place, f"{counted(count, 'seat')} do not fit on a table", hint)
        for count in left_out[:1]
    ]


def table_png(game: Game, layout: Layout, players: int | None = None) -> bytes | None:
    """A picture of the table after a deal, or None if the game has no room."""
    from cardforge.export.pcio.archive import pcio_table

    if not game.cards:
        return None
    art = _art_of(game, layout)
    table = pcio_table(art, False, players)
    return _picture_of(table, art) if table else None


def _art_of(game: Game, layout: Layout) -> TableArt:
    from cardforge.export.table_art import TableArt

    if not game.cards:
        raise UsageError("a room needs a deck of cards, and only components were chosen")
    return TableArt(game, layout)


def _picture_of(table: LaidTable, art: TableArt) -> bytes:
    from cardforge.export.table_picture import dealt, table_picture

    return table_picture(dealt(table, art), art)


def _check_options(room_format: RoomFormat, legacy: bool, picture: Target | None, image_url: str | None) -> None:
    if room_format is RoomFormat.VTT and legacy:
        raise UsageError("the legacy format is PlayingCards.io's; leave it out for vtt")
    if room_format is RoomFormat.VTT and picture is not None:
        raise UsageError("the picture is of a PlayingCards.io table; leave it out for vtt")
    if room_format is RoomFormat.CSV and picture is not None:
        raise UsageError("a CSV file has no table to draw; leave out the picture, or choose another format")
    if image_url is not None and room_format is not RoomFormat.CSV:
        raise UsageError("an image URL is for the csv format; a room carries its own pictures")
    if image_url is not None and not re.fullmatch(r"https?://[^\s/]\S*", image_url):
        raise UsageError(f"'{image_url}' is not a web address; write one such as https://example.org/cards")


def _too_full(art: TableArt, players: int | None) -> GameError:
    game = art.game
    most = players or (game.players.counts[-1] if game.players else None)
    seats = counted(most, "seat") if most else "the seats"
    message = f"{seats} and {counted(len(art.piles), 'pile')} do not fit on one table"
    hint = "make a room for one player count (--players) or fewer decks (--deck), or declare less in table"
    return GameError([codes.TABLE_FULL.at(game.players.place if game.players else game.place, message, hint)])


def _scenery_faults(art: TableArt) -> list[Finding]:
    """What could not be drawn on the tables, as warnings: the room can be played all the same."""
    faults = dict.fromkeys((fault.message, fault.hint) for fault in art.faults)
    return [codes.FAULTY_SCENERY.at(art.game.place, message, hint) for message, hint in faults]


def _names_a_file(path: Target | None, suffix: str) -> bool:
    return path is not None and not means_folder(path) and Path(path).suffix.lower() == suffix


def _file_in_folder(path: Target | None, usual_folder: Path, suffix: str, name: str) -> Path:
    """The file that `path` names, or else the one called `name` in the folder that it names."""
    if path is None:
        return usual_folder / name
    return Path(path) if _names_a_file(path, suffix) else Path(path, name)


def _save_csv(
    game: Game,
    art: TableArt,
    path: Target | None,
    image_url: str | None,
    is_whole: bool,
    on_finding: Callable[[Finding], None],
) -> Path:
    from cardforge.export.pcio.deck_csv import IMAGES, deck_csv, image_name, kinds_by_deck

    decks = kinds_by_deck(art)
    every_kind = [kind for kinds in decks.values() for kind in kinds]
    target = default_folder(game) / f"{game.id}-csv" if path is None else Path(path)
    if _names_a_file(path, ".csv"):
        folder, output, files = target.parent, f"room {target.name}", {target.name: deck_csv(every_kind, image_url)}
    else:
        folder, output = target, "room csv"
        files = {f"{name}.csv": deck_csv(kinds, image_url) for name, kinds in decks.items()}
    for kind in every_kind:
        files |= {f"{IMAGES}/{image_name(asset)}": asset.data for asset in (kind.front, kind.back)}
    save_folder(game, folder, output, files.items(), is_whole=is_whole, on_finding=on_finding)
    return target
