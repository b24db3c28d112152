"""Finds a game by its name or path."""

from __future__ import annotations

import os
from pathlib import Path

from cardforge.load.cards.pictures.files import holds_pictures
from cardforge.model.finding import suggest
from cardforge.model.folder import BUNDLED_GAMES, GAME_FILES


def bundled_games() -> list[str]:
    """The names of the games that ship with cardforge."""
    return sorted(path.parent.name for path in BUNDLED_GAMES.glob("*/game.yaml"))


def locate(game: str | os.PathLike[str], start: Path = Path()) -> Path:
    """The file that a game's name or path stands for. Raises FileNotFoundError.

    A path that exists wins over a bundled game of the same name. A folder of pictures
    gives the game.yaml that it lacks.
    """
    path = start / game
    for candidate in (path, *(path / name for name in GAME_FILES)):
        if os.path.isfile(candidate):  # noqa: PTH113 - unlike Path.is_file, it answers for any name
            # A file named by the user is theirs, wherever it links to; a folder's game.yaml is the game's.
            return candidate.resolve() if candidate is path else candidate.parent.resolve() / candidate.name
    if str(game).lower() in bundled_games():
        return BUNDLED_GAMES / str(game).lower() / "game.yaml"
    if os.path.isdir(path):  # noqa: PTH112
        if holds_pictures(path):
            return path.resolve() / GAME_FILES[0]
        raise FileNotFoundError(f"the folder '{game}' has no game.yaml, and no pictures of cards")
    otherwise = f"name a game folder, a card file or a bundled game: {', '.join(bundled_games())}"
    raise FileNotFoundError(f"there is no game '{game}'; {suggest(str(game), bundled_games(), otherwise)}")


def stem_of(path: Path) -> str:
    """What a game is called on disk: the name of its folder, or of its card file without the suffix."""
    return path.parent.name if path.name in GAME_FILES else path.stem
