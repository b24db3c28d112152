"""The test command."""

from pathlib import Path
from typing import Annotated

import typer

from cardforge.api.scenarios import run_scenarios
from cardforge.cli import messages
from cardforge.cli.app import GAME_HAS_ERRORS, app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import GameName
from cardforge.model.finding import counted
from cardforge.model.scenarios import ScenarioResult

_LONGEST_STORY = 40


@app.command("test", cls=GameCommand)
def play_scenarios(
    context: typer.Context,
    name: GameName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A file of scenarios, instead of the game's own.")
    ] = None,
    tell: Annotated[bool, typer.Option("--tell", help="Say what happened in the scenarios that pass, too.")] = False,
) -> None:
    """Play scenarios, to pin down a game's rulings. Exits 1 if one fails."""
    with opened(context, name) as game:
        results = run_scenarios(game, file)
    for result in results:
        if tell or not result.passed:
            _show(result)
    for sentence in dict.fromkeys(sentence for result in results for sentence in result.not_simulated):
        messages.say(f"note: {sentence}")
    failed = sum(not result.passed for result in results)
    if not results:
        where = f"'{file}' has" if file else "it has"
        messages.say(f"{game.name}: {where} no scenarios. Write some in scenarios.yaml: see docs/scenarios.md.")
    elif failed:
        messages.say(f"{game.name}: {failed} of {counted(len(results), 'scenario')} failed.")
        raise typer.Exit(GAME_HAS_ERRORS)
    else:
        messages.say(f"{game.name}: {counted(len(results), 'scenario')} passed.")


def _show(result: ScenarioResult) -> None:
    outcome = typer.style("passed", "green") if result.passed else typer.style("FAILED", "red", bold=True)
    typer.echo(f"{outcome}: {messages.printable(result.name)}")
    messages.show_findings(result.findings)
    if result.story:
        left_out = max(0, len(result.story) - _LONGEST_STORY)
        lines = [f"({left_out} earlier steps)"] if left_out else []
        lines += result.story[left_out:]
        typer.echo(messages.printable("What happened:\n" + "".join(f"  {line}\n" for line in lines)))
