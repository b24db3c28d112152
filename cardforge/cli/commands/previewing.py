"""The preview command."""

import os
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.app import Decks, Expansions, GameName, NoBase, Players, Root, app, explained
from cardforge.model.finding import errors

if TYPE_CHECKING:
    from cardforge.preview.reading import Reading

_MOST_ERRORS_SHOWN = 5


@app.command()
def preview(
    name: GameName,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Serve on this port, instead of a free one.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    players: Players = None,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Show the cards in your browser, and redraw them whenever you save."""
    # Ctrl-C is how a preview ends, not a failure.
    with suppress(KeyboardInterrupt), explained():
        from cardforge.preview.reading import Subject
        from cardforge.preview.running import Preview

        load = partial(cardforge.load_game, _pinned(name), expansions=list(map(_pinned, expansions or ())), root=root)
        running = Preview(Subject(load, tuple(decks or ()), no_base, players), port, _report)
        messages.say("Each save shows on this page. Press Ctrl-C to stop.")
        typer.secho(running.url, bold=True)
        if not no_open:
            _open_browser(running.url)
        running.run()


def _pinned(name: str) -> str:
    """A game of the user's own must not turn into the bundled one of that name while it is being saved."""
    is_own = os.path.isfile(name) or os.path.isfile(f"{name}/game.yaml")  # noqa: PTH113 - it answers for any name
    return os.path.abspath(name) if is_own else name  # noqa: PTH100 - links stay links


def _report(reading: "Reading") -> None:
    from cardforge.preview.reading import explain

    # The preview outlives a pipe that was only opened to read its address.
    with suppress(OSError):
        if reading.failure:
            messages.say(f"error: {explain(reading.failure)}")
        elif reading.game:
            messages.show_findings(errors(reading.findings)[:_MOST_ERRORS_SHOWN], to_stderr=True)
            waiting = f"{messages.tally(reading.findings)}. Waiting for the next save."
            messages.say(waiting if reading.is_broken else messages.summary(reading.game, reading.findings))


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
