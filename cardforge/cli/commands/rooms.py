"""The room command."""

from typing import Annotated

import typer

import cardforge
from cardforge.api.rooms import RoomFormat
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

_IMPORT = "Import it at https://playingcards.io/import, take the seats from the first, and press New game."


def advice(kind: str) -> str:
    """What to do with one of `build`'s outputs; empty if it is not a room."""
    return {"room": _IMPORT, "legacy_room": "Import this one instead if the first room fails to import."}.get(kind, "")


@app.command()
def room(
    name: GameName,
    output: Annotated[
        str | None, output_option("PATH", "The file to write (for json, the folder), instead of in out/GAME.")
    ] = None,
    legacy: Annotated[
        bool, typer.Option("--legacy", help="Write the older format, if the site refuses the new.")
    ] = False,
    format: Annotated[
        RoomFormat, typer.Option(help="pcio to import; json to read, beside the pictures.")
    ] = RoomFormat.PCIO,
    players: Players = None,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a PlayingCards.io room with seats, piles and buttons that deal."""
    with opened(name, expansions, root) as game:
        path = cardforge.write_room(
            game, output, legacy=legacy, format=format, players=players, decks=decks, no_base=no_base
        )
        what_next = _IMPORT + " If that fails, try --legacy." * (not legacy)
        if format is RoomFormat.JSON:
            what_next = "The room's widgets, to read or compare; its pictures are in userassets beside it."
        report_written(game, decks, no_base, {path: what_next})
