"""Draws only those of a folder's pictures that are not there already and untouched."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from cardforge.draw.cache import PixelCache
from cardforge.draw.renders import Render, render_files, render_key
from cardforge.export.images.listing import Files
from cardforge.model.progress import Progress


class PictureRefresh:
    """One run over a folder of pictures. The cache holds a stamp of each file, as the last run left it."""

    def __init__(self, folder: Path, files: Files) -> None:
        self.files = dict(files)
        self._folder = folder
        self._cache = PixelCache()
        # Escaped, as a folder's name need not be valid text.
        self._cache_key = f"written {str(folder.resolve())!a}"
        self._renders = {name: content for name, content in self.files.items() if isinstance(content, Render)}
        self._keys = {name: render_key(render) for name, render in self._renders.items()}

    def contents(self, progress: Progress) -> Iterator[tuple[str, bytes | None]]:
        """Each file's name and content; None for a picture that is up to date."""
        last_stamps = json.loads(self._cache.get(self._cache_key) or "{}")
        names_to_draw: dict[Render, list[str]] = {}
        for name, render in self._renders.items():
            if last_stamps.get(name, "") == self._stamp(name):
                yield name, None
            else:
                names_to_draw.setdefault(render, []).append(name)
        # Each picture is drawn once, however many names it goes by.
        pictures = render_files(list(names_to_draw), progress)
        for names, picture in zip(names_to_draw.values(), pictures, strict=True):
            yield from ((name, picture) for name in names)
        yield from ((name, content) for name, content in self.files.items() if isinstance(content, bytes))

    def remember(self) -> None:
        """Stamps the pictures, once they have been saved."""
        stamps = {name: self._stamp(name) for name in self._renders}
        known = {name: stamp for name, stamp in stamps.items() if stamp}
        self._cache.put(self._cache_key, json.dumps(known).encode())

    def _stamp(self, name: str) -> str | None:
        """What a file was drawn from, and what any later change to it would alter."""
        try:
            status = (self._folder / name).stat()
        except OSError:
            return None
        key = self._keys[name]
        return key and f"{key} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
