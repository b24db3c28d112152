"""The libraries that are installed, on which all that is cached depends."""

from __future__ import annotations

import os
import sys
from contextlib import suppress


def installed_libraries() -> list[str]:
    """Python's version, and each library's name with its version. `importlib.metadata` is much slower at this."""
    names = set()
    for folder in filter(None, sys.path):
        with suppress(OSError):
            names |= {name for name in os.listdir(folder) if name.endswith(".dist-info")}  # noqa: PTH208
    return [sys.version, *sorted(names)]
