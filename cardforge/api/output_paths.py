"""Where outputs go."""

from __future__ import annotations

import os
from pathlib import Path

from cardforge.api.saving import Content, save_files
from cardforge.model.game import Game

Target = str | os.PathLike[str]


def default_folder(game: Game) -> Path:
    return Path("out", game.id)


def overview_name(game: Game) -> str:
    """The other outputs have the language in their names as part of the game's id."""
    is_translated = game.translation and not game.translation.is_original
    return f"overview-{game.language}.png" if is_translated else "overview.png"


def means_folder(path: Target) -> bool:
    """Whether it is a folder already, or ends in a slash."""
    return os.path.isdir(path) or os.fspath(path).endswith(("/", os.sep))  # noqa: PTH112 - it answers for any name


def target_file(game: Game, path: Target | None, name: str) -> Path:
    """The file that `path` names, or the one called `name` in the folder that it names or in out/GAME."""
    if path is None:
        return default_folder(game) / name
    return Path(path, name) if means_folder(path) else Path(path)


def named_outright(*paths: Target | None) -> list[Path]:
    """Those of a caller's arguments that name a file, rather than leave its name to cardforge."""
    return [Path(path) for path in paths if path is not None and not means_folder(path)]


def write_one(game: Game, path: Target | None, name: str, content: Content) -> Path:
    """Saves an output that is one file at `target_file`, and returns where that is."""
    target = target_file(game, path, name)
    save_files(game, {target: content}, named_outright(path))
    return target
