"""The preview command."""

import gc
import os
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.app import app, explained
from cardforge.cli.game_command import GameCommand, reading_keywords
from cardforge.cli.options import Decks, GameName, NoBase, Players
from cardforge.model.finding import Severity

if TYPE_CHECKING:
    from cardforge.preview.reading import Reading

_MOST_SHOWN = 5


@app.command(cls=GameCommand)
def preview(
    context: typer.Context,
    name: GameName,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Serve on this port, instead of a free one.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    players: Players = None,
    decks: Decks = None,
    no_base: NoBase = False,
) -> None:
    """Show the cards in your browser, and redraw them whenever you save."""
    # Ctrl-C is how a preview ends, not a failure.
    with suppress(KeyboardInterrupt), explained():
        from cardforge.preview.reading import Subject
        from cardforge.preview.running import Preview

        keywords = reading_keywords(context)
        keywords["expansions"] = [_pinned(expansion) for expansion in keywords.get("expansions", ())]
        load = partial(cardforge.load_game, _pinned(name), **keywords)
        running = Preview(Subject(load, tuple(decks or ()), no_base, players), port, partial(_report, set()))
        gc.enable()
        messages.say("Each save shows on this page. Press Ctrl-C to stop.")
        typer.secho(running.url, bold=True)
        if not no_open:
            _open_browser(running.url)
        running.run()


def _pinned(name: str) -> str:
    """A game of the user's own must not turn into the bundled one of that name while it is being saved."""
    is_own = os.path.isfile(name) or os.path.isfile(f"{name}/game.yaml")  # noqa: PTH113 - it answers for any name
    return os.path.abspath(name) if is_own else name  # noqa: PTH100 - links stay links


def _report(said: set[tuple[str, str]], news: "Reading") -> None:
    """The terminal gets the worst findings that are new since the last save; the page has them all."""
    from cardforge.preview.reading import explain

    # The preview outlives a pipe that was only opened to read its address.
    with suppress(OSError):
        if news.failure:
            messages.say(f"error: {explain(news.failure)}")
        elif news.game:
            new = [finding for finding in news.findings if (finding.code, finding.message) not in said]
            new.sort(key=lambda finding: list(Severity).index(finding.severity))
            said.clear()
            said.update((finding.code, finding.message) for finding in news.findings)
            messages.show_findings(new[:_MOST_SHOWN], to_stderr=True)
            waiting = f"{messages.tally(news.findings)}. Waiting for the next save."
            messages.say(waiting if news.is_broken else messages.summary(news.game, news.findings))


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
