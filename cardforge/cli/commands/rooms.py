"""The room command."""

from typing import Annotated

import typer

import cardforge
from cardforge.api.rooms import RoomFormat, picture_file
from cardforge.cli.app import (
    Decks,
    Expansions,
    GameName,
    NoBase,
    Players,
    Root,
    app,
    opened,
    output_option,
    report_written,
)
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import Game
from cardforge.model.values import Place

_IMPORT = "Import it at https://playingcards.io/import, take the seats from the first, and press New game."
_ADVICE = {"room": _IMPORT, "legacy_room": "Import this one instead if the first room fails to import."}


def advice(kind: str) -> str:
    """What to do with one of `build`'s outputs; empty if it is not a room."""
    dialect, _, players = kind.rpartition("_")
    if dialect in _ADVICE and players.isdigit():
        return f"For {players} players, as one table cannot hold every count. {_ADVICE[dialect]}"
    return _ADVICE.get(kind, "")


def _what_next(format: RoomFormat, legacy: bool, image_url: str | None) -> str:
    if format is RoomFormat.JSON:
        return "The room's widgets, to read or compare; its pictures are in userassets beside it."
    if format is RoomFormat.PCIO:
        return _IMPORT + " If that fails, try --legacy." * (not legacy)
    if image_url:
        return f"Publish the files in images at {image_url}, then import a CSV file in the site's deck editor."
    return "For the site's deck editor. Pictures need a public address: publish images, and pass it as --image-url."


def without_base(game: Game, no_base: bool) -> list[Finding]:
    if not no_base or not any(part.bases for part in game.parts):
        return []
    message = "the room lacks the base game's cards, so its buttons cannot deal a game"
    return [codes.PARTIAL_ROOM.at(Place(game.place.file), message, "leave out --no-base for a room to play in")]


@app.command()
def room(
    name: GameName,
    output: Annotated[
        str | None, output_option("PATH", "The file to write (for json and csv, the folder), instead of in out/GAME.")
    ] = None,
    legacy: Annotated[
        bool, typer.Option("--legacy", help="Write the older format, if the site refuses the new.")
    ] = False,
    format: Annotated[
        RoomFormat, typer.Option(help="pcio to import; json to read; csv for the site's deck editor.")
    ] = RoomFormat.PCIO,
    picture: Annotated[str | None, typer.Option(metavar="FILE", help="Also draw the table as a PNG.")] = None,
    image_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For csv: where you will publish the pictures.")
    ] = None,
    players: Players = None,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a PlayingCards.io room with seats, piles and buttons that deal."""
    with opened(name, expansions, root) as game:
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
        )
        written = {path: _what_next(format, legacy, image_url)}
        if picture is not None:
            written[picture_file(game, picture)] = "The table as it is imported. The site draws its own buttons."
        report_written(game, decks, no_base, written, without_base(game, no_base), players)
