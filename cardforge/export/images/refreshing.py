"""Writes pictures into a folder, leaving alone those that are there already and untouched."""

from __future__ import annotations

import json
from collections.abc import Container, Iterator
from pathlib import Path

from cardforge.draw.cache import Cache
from cardforge.draw.renders import Render, render_files, render_key
from cardforge.export.files import write_files
from cardforge.export.images.listing import Files


def refresh(folder: Path, files: Files, sources: Container[Path]) -> list[Path]:
    """Returns every path, written or not."""
    wanted, cache, ledger_key = dict(files), Cache(), f"written {folder.resolve()}"
    keys = {name: render_key(content) for name, content in wanted.items() if isinstance(content, Render)}
    ledger = json.loads(cache.get(ledger_key) or "{}")
    stale: dict[Render, list[str]] = {}
    for name, content in wanted.items():
        if isinstance(content, Render) and ledger.get(name, "") != _stamp(folder / name, keys[name]):
            stale.setdefault(content, []).append(name)

    def contents() -> Iterator[tuple[Path, bytes]]:
        # Each picture is drawn once, however many names it goes by.
        for names, picture in zip(stale.values(), render_files(list(stale)), strict=True):
            yield from ((folder / name, picture) for name in names)
        yield from ((folder / name, content) for name, content in wanted.items() if isinstance(content, bytes))

    write_files(contents(), sources)
    stamps = {name: stamp for name, key in keys.items() if (stamp := _stamp(folder / name, key))}
    cache.put(ledger_key, json.dumps(stamps).encode())
    return [folder / name for name in wanted]


def _stamp(path: Path, key: str | None) -> str | None:
    """What a file was drawn from, and what any later change to it would alter."""
    try:
        status = path.stat()
    except OSError:
        return None
    return key and f"{key} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
