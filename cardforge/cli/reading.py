"""The options that say how to read a bare card file. Every command that takes a GAME gets them."""

import inspect
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Annotated, Any

import typer

_PANEL = "Reading a spreadsheet that has no game.yaml"
_OPTIONS: dict[str, tuple[Any, str, str, str]] = {
    "columns": (list[str], "--column", "FIELD=HEADER", "Which column is the name, count, text, art, back or id."),
    "sheets": (list[str], "--sheet", "NAME", "Only this sheet of a workbook; repeat it for more."),
    "header_row": (int, "--header-row", "N", "The row that holds the headers; 0 if there is none."),
    "encoding": (str, "--encoding", "NAME", "The file's encoding, such as cp1251."),
}
# Keywords for `load_game`.
chosen: ContextVar[dict[str, Any]] = ContextVar("chosen")


def with_reading_options(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _OPTIONS}
        chosen.set({name: value for name, value in given.items() if value not in (None, [])})
        command(**arguments)

    types = {
        name: Annotated[kind | None, typer.Option(flag, metavar=metavar, help=text, rich_help_panel=_PANEL)]
        for name, (kind, flag, metavar, text) in _OPTIONS.items()
    }
    signature = inspect.signature(command, eval_str=True)
    added = [inspect.Parameter(n, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=t) for n, t in types.items()]
    run.__signature__ = signature.replace(parameters=[*signature.parameters.values(), *added])  # type: ignore[attr-defined]
    run.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()} | types
    return run
