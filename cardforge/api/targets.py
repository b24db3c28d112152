"""Where outputs go."""

from __future__ import annotations

import os
from pathlib import Path

from cardforge.export.files import Content, write_files
from cardforge.model.game import Game

Target = str | os.PathLike[str]


def default_folder(game: Game) -> Path:
    return Path("out", game.id)


def target_file(game: Game, path: Target | None, name: str) -> Path:
    """`path` may be a folder, if it exists or ends in a slash."""
    if path is None:
        return default_folder(game) / name
    return Path(path, name) if Path(path).is_dir() or os.fspath(path).endswith(("/", os.sep)) else Path(path)


def write_one(game: Game, path: Target | None, name: str, content: Content) -> Path:
    write_files({(target := target_file(game, path, name)): content}, game.folder.used)
    return target
