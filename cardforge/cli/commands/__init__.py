"""Importing a module adds its commands to the program; `--help` lists them in this order."""

import importlib

from cardforge.cli.app import app
from cardforge.cli.reading import with_reading_options

_MODULES = [
    f"{__name__}.{name}" for name in ("building", "starting", "previewing", "checking", "printing", "rooms", "listing")
]
for _module in _MODULES:
    importlib.import_module(_module)
app.registered_commands.sort(key=lambda command: _MODULES.index(command.callback.__module__))

for _command in app.registered_commands:
    if _command.callback and "root" in _command.callback.__annotations__:
        _command.callback = with_reading_options(_command.callback)

__all__ = ["app"]
