"""A module for each command. Importing one adds its command to the program, and all are imported here."""

import importlib
import pkgutil

from typer.models import CommandInfo

from cardforge.cli.app import app

# `--help` lists the commands in this order, and any others after them.
_ORDER = (
    *("build", "new", "preview", "lint", "explain", "report", "diff", "simulate", "test"),
    *("print", "calibrate", "box", "images", "room", "tts", "translate", "cards", "games", "schema"),
)


def _rank(command: CommandInfo) -> int:
    name = command.name or getattr(command.callback, "__name__", "")
    return _ORDER.index(name) if name in _ORDER else len(_ORDER)


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
app.registered_commands.sort(key=_rank)

__all__ = ["app"]
