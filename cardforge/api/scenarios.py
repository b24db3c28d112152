"""Runs a game's scenarios."""

from __future__ import annotations

import os
from pathlib import Path

from cardforge.api.workbench import check_readable
from cardforge.model.finding import GameError, Problem, UsageError
from cardforge.model.game import Game
from cardforge.model.scenarios import Scenario, ScenarioResult

_FILE_NAME = "scenarios.yaml"
_FOLDER_NAME = "scenarios"


def run_scenarios(game: Game, file: str | os.PathLike[str] | None = None) -> list[ScenarioResult]:
    """Plays each scenario in `file`, or in the game's own scenarios.yaml and scenarios folder.

    Raises GameError if the game's files cannot be read, and ValueError if it is not a game that can be played.
    """
    from cardforge.load.game.scenarios import read_scenarios
    from cardforge.play.preparing import ruleset_of
    from cardforge.play.scenarios.judging import run_scenario

    check_readable(game)
    ruleset = ruleset_of(game)
    files = _own_files(game) if file is None else _given_files(Path(file))
    entries = [entry for path, shown_as in files.items() for entry in read_scenarios(path, shown_as)]
    return [run_scenario(ruleset, entry) if isinstance(entry, Scenario) else entry for entry in entries]


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(path for pattern in ("*.yaml", "*.yml") for path in folder.glob(pattern) if path.is_file())


def _given_files(path: Path) -> dict[Path, str]:
    """The file, or the YAML files of a folder, each with its name for findings."""
    if not path.exists():
        raise UsageError(f"there is no file '{path}'")
    files = _yaml_files(path) if path.is_dir() else [path]
    return {file: str(file) for file in files}


def _own_files(game: Game) -> dict[Path, str]:
    """The game's own files of scenarios. A base's are left out, as an expansion may change its rulings on purpose."""
    folder = game.folder
    paths = [folder.path / _FILE_NAME, *_yaml_files(folder.path / _FOLDER_NAME)]
    try:
        return {folder.admit(path, path.name): folder.display(path) for path in paths if path.is_file()}
    except Problem as problem:
        raise GameError([problem.finding(game.place)]) from None
