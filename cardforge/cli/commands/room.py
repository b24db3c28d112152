"""The room command."""

from typing import Annotated

import typer

import cardforge
from cardforge.api.rooms import RoomFormat, picture_file
from cardforge.cli import messages
from cardforge.cli.app import app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import Decks, GameName, NoBase, Players, output_option
from cardforge.model.finding import Finding

_IMPORT = "Import it at https://playingcards.io/import, take the seats from the first, and press New game."
_UPLOAD = "Upload it at https://virtualtabletop.io (Game Shelf, Add game), take any seats, and press New game."


def advice(kind: str) -> str:
    """What to do with one of `build`'s outputs; empty if it is not a room."""
    dialect, _, players = kind.rpartition("_")
    if dialect == "room" and players.isdigit():
        return f"Recommended for {players} players. Import it at https://playingcards.io/import."
    if dialect == "legacy_room" and players.isdigit():
        return f"For {players} players, if the first room fails to import."
    by_kind = {
        "room": f"One table for any number of players. {_IMPORT}",
        "vtt": f"For VirtualTabletop.io, where one button does the whole set-up. {_UPLOAD}",
        "legacy_room": "Import this one instead if the first room fails to import.",
    }
    return by_kind.get(kind, "")


def _what_next(room_format: RoomFormat, legacy: bool, image_url: str | None) -> str:
    if room_format is RoomFormat.JSON:
        return "The room's widgets, to read or compare; its pictures are in userassets beside it."
    if room_format is RoomFormat.VTT:
        return _UPLOAD
    if room_format is RoomFormat.PCIO:
        return _IMPORT if legacy else f"{_IMPORT} If that fails, try --legacy."
    if image_url:
        return f"Publish the files in images at {image_url}, then import a CSV file in the site's deck editor."
    return "For the site's deck editor. Pictures need a public address: publish images, and pass it as --image-url."


@app.command(cls=GameCommand)
def room(
    context: typer.Context,
    name: GameName,
    output: Annotated[
        str | None, output_option("PATH", "The file to write (for json and csv, the folder), instead of in out/GAME.")
    ] = None,
    legacy: Annotated[
        bool, typer.Option("--legacy", help="Write the older format, if the site refuses the new.")
    ] = False,
    format: Annotated[
        RoomFormat,
        typer.Option(
            help="pcio for PlayingCards.io, json to read it, csv for its deck editor; vtt for VirtualTabletop.io."
        ),
    ] = RoomFormat.PCIO,
    picture: Annotated[str | None, typer.Option(metavar="FILE", help="Also draw the table as a PNG.")] = None,
    image_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For csv: where you will publish the pictures.")
    ] = None,
    players: Players = None,
    decks: Decks = None,
    no_base: NoBase = False,
) -> None:
    """Write a room for PlayingCards.io or VirtualTabletop.io, with seats, piles and buttons that deal."""
    with opened(context, name) as game:
        found: list[Finding] = []
        path = cardforge.write_room(
            game,
            output,
            legacy=legacy,
            format=format,
            players=players,
            decks=decks,
            no_base=no_base,
            picture=picture,
            image_url=image_url,
            on_finding=found.append,
        )
        written = {path: _what_next(format, legacy, image_url)}
        if picture is not None:
            written[picture_file(game, picture)] = "The table after a deal. The site draws its own buttons."
        messages.report_written(game, decks, no_base, written, found, players)
