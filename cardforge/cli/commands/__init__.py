"""A module for each command. Importing one adds its command to the program."""

import importlib

from typer import Typer
from typer.models import CommandInfo

from cardforge.cli.app import app as _program

# `--help` lists the commands in this order.
_ORDER = (
    *("build", "new", "preview", "lint", "explain", "report", "diff", "simulate", "test"),
    *("print", "calibrate", "box", "images", "room", "tts", "translate", "cards", "games", "schema"),
)
# The other commands have modules of their own names.
_MODULES = {"print": "print_sheets", "test": "scenarios"}

app: Typer


def program_for(first_word: str) -> Typer:
    """The program with the command of that name, or with all if there is none. Each takes time to set up."""
    names = (first_word,) if first_word in _ORDER else _ORDER
    for name in names:
        importlib.import_module(f"{__name__}.{_MODULES.get(name, name)}")
    _program.registered_commands.sort(key=_rank)
    return _program


def _rank(command: CommandInfo) -> int:
    return _ORDER.index(command.name or getattr(command.callback, "__name__", ""))


def __getattr__(name: str) -> Typer:
    """`app` is the program with every command."""
    if name == "app":
        return program_for("")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
