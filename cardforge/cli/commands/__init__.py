"""Importing a module adds its commands to the program; `--help` lists them in this order."""

import importlib

from cardforge.cli.app import app
from cardforge.cli.reading import with_reading_options

for _module in ("building", "checking", "printing", "rooms", "previewing", "starting", "listing"):
    importlib.import_module(f"{__name__}.{_module}")

for _command in app.registered_commands:
    if _command.callback and "root" in _command.callback.__annotations__:
        _command.callback = with_reading_options(_command.callback)

__all__ = ["app"]
