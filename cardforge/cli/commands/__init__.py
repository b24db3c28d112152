"""Importing a module adds its commands to the program; `--help` lists them in this order."""

import importlib

from cardforge.cli.app import app

for _module in ("building", "checking", "printing", "rooms", "previewing", "starting", "listing"):
    importlib.import_module(f"{__name__}.{_module}")

__all__ = ["app"]
