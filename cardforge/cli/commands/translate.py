"""The translate command."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.translating import SheetSummary
from cardforge.cli import messages
from cardforge.cli.app import app, explained
from cardforge.cli.game_command import GameCommand, reading_keywords
from cardforge.cli.options import GameName, output_option
from cardforge.model.finding import UsageError, counted


@app.command(cls=GameCommand)
def translate(
    context: typer.Context,
    name: GameName,
    output: Annotated[str | None, output_option("FILE.csv", "Keep the sheet here, instead of in lang/.")] = None,
) -> None:
    """Write a sheet for a translator, lang/CODE.csv, or bring it up to date. It needs --lang."""
    with explained():
        reading = reading_keywords(context)
        if "lang" not in reading:
            raise UsageError("say which language to translate into, as in --lang de")
        language = reading.pop("lang")
        summary = cardforge.translate(cardforge.load_game(name, **reading), language, output)
    messages.say(_outcome(summary))
    for advice in _advice(summary):
        messages.say(advice)
    messages.say(f"To check it: cardforge lint {shlex.quote(name)} --lang {language}")


def _outcome(summary: SheetSummary) -> str:
    lines = counted(summary.lines, "line")
    path = summary.path.relative_to(Path.cwd()) if summary.path.is_relative_to(Path.cwd()) else summary.path
    if not summary.was_written:
        return f"{path} is up to date: {lines}."
    return f"Wrote {path}: {lines}, {summary.new} new."


def _advice(summary: SheetSummary) -> list[str]:
    advice = {
        "to translate: fill in `translation`, and save as CSV UTF-8.": summary.untranslated,
        "at the end can wait until you want a room or a box.": summary.untranslated_for_rooms,
        "marked `changed`: `was` has the old original. Mend the translation, then clear the mark.": summary.changed,
        "marked `unused`: no longer in the game, and kept.": summary.unused,
    }
    return [f"  {counted(count, 'line')} {words}" for words, count in advice.items() if count]
