"""The explain command."""

from typing import Annotated

import typer

from cardforge.cli.app import app, explained
from cardforge.model.finding import UsageError, suggest


@app.command()
def explain(
    code: Annotated[str | None, typer.Argument(metavar="CODE", help="Such as R001. Leave it out to list all.")] = None,
) -> None:
    """Say what a finding's code means, and how to put it right."""
    from cardforge.checks.explanations import explanations

    known = explanations()
    if code is None:
        typer.echo("\n".join(f"{name}  {page.code.severity:7}  {page.code.about}" for name, page in known.items()))
        return
    with explained():
        page = known.get(code.strip().upper())
        if page is None:
            raise UsageError(f"there is no code '{code}'; {suggest(code, known, 'cardforge explain lists them', 0.7)}")
    typer.echo(str(page))
