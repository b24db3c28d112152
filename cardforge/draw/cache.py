"""The part of the cache that holds finished pixels."""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path

from cardforge.system.cache import Cache
from cardforge.system.libraries import installed_libraries

MOST_BYTES = 2_000_000_000
_SOURCES = ("draw/*.py", "layout/art/**/*.py", "load/formats/pictures.py", "export/overview/*.py")


class PixelCache(Cache):
    """Drawn SVGs, reduced pictures and finished pictures of faces."""

    def __init__(self) -> None:
        super().__init__("pixels", _drawing_version(), MOST_BYTES)


@cache
def _drawing_version() -> str:
    """A name for the code and the libraries that make pixels."""
    package = Path(__file__).parent.parent
    sources = [path.read_bytes() for pattern in _SOURCES for path in sorted(package.glob(pattern))]
    return hashlib.sha256(b"".join([*sources, ascii(installed_libraries()).encode()])).hexdigest()
