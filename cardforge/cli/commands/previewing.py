"""The preview command."""

import gc
import os
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

import cardforge
from cardforge.cli import messages, reading
from cardforge.cli.app import Decks, Expansions, GameName, NoBase, Players, Root, app, explained
from cardforge.model.finding import Severity
from cardforge.model.progress import listener

if TYPE_CHECKING:
    from cardforge.preview.reading import Reading

_MOST_SHOWN = 5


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

        added = list(map(_pinned, expansions or ()))
        load = partial(cardforge.load_game, _pinned(name), expansions=added, root=root, **reading.chosen.get({}))
        running = Preview(Subject(load, tuple(decks or ()), no_base, players), port, partial(_report, set()))
        # Only the first reading, before there is a page, shows its progress.
        listener.set(None)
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
