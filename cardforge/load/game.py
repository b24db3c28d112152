"""Find a game and read its game.yaml, or make a game of a bare card file."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from cardforge.load import cards, parsers, rules
from cardforge.load.decks import read_deck
from cardforge.load.table import read_table
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.folder import BUNDLED_GAMES, Folder
from cardforge.model.game import Game, Players, Table
from cardforge.model.units import CARD_SIZES
from cardforge.model.values import Items, Place, Record, Text, Value, slug

_GAME_FILES = ("game.yaml", "game.yml")


def game_keys(findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "format": parsers.file_format,
        "name": parsers.text,
        "description": parsers.text,
        "players": rules.players,
        "card_size": parsers.card_size,
        "decks": parsers.record,
        "roles": partial(rules.role_rows, findings=findings),
        "expect": partial(rules.expectations, findings=findings),
        "table": partial(read_table, findings=findings),
        "credits": parsers.texts,
        "fallback_fonts": parsers.texts,
    }


def bundled_games() -> list[str]:
    """The names of the games that ship with cardforge."""
    return sorted(path.parent.name for path in BUNDLED_GAMES.glob("*/game.yaml"))


def load_game(game: str | os.PathLike[str], *, root: str | os.PathLike[str] | None = None) -> Game:
    """Read a bundled game by name, a game folder, a game.yaml or a card file.

    Faults in the files do not raise: `lint` reports them. A game reads no file outside its own folder,
    or outside `root` if that is given. Raises FileNotFoundError if there is no such game.
    """
    path = _locate(game)
    folder = Folder(path.parent, path.parent if root is None else Path(root).resolve())
    place = Place(path.name)
    stem = path.parent.name if path.name in _GAME_FILES else path.stem
    findings: list[Finding] = []
    try:
        content = cards.read_file(folder.admit(path, path.name), folder, findings)
        if isinstance(content, Items) and path.name not in _GAME_FILES:
            content = _one_deck_game(content, stem, place)
        elif isinstance(content, Record) and content.get("format"):
            # The keys of a later format would only add noise.
            parsers.file_format(content["format"])
    except Problem as problem:
        return Game(slug(stem) or "game", stem, folder, place, read_findings=(*findings, problem.finding(place)))
    return _read_game(content, stem, folder, findings)


def _locate(game: str | os.PathLike[str]) -> Path:
    path = Path(game)
    for candidate in (path, *(path / name for name in _GAME_FILES)):
        if os.path.isfile(candidate):  # noqa: PTH113 - unlike Path.is_file, it answers for any name
            # A file named by the user is theirs, wherever it links to; a folder's game.yaml is the game's.
            return candidate.resolve() if candidate is path else candidate.parent.resolve() / candidate.name
    if str(game).lower() in bundled_games():
        return BUNDLED_GAMES / str(game).lower() / "game.yaml"
    if os.path.isdir(path):  # noqa: PTH112
        raise FileNotFoundError(f"the folder '{game}' has no game.yaml")
    otherwise = f"name a game folder, a card file or a bundled game: {', '.join(bundled_games())}"
    raise FileNotFoundError(f"there is no game '{game}'; {suggest(str(game), bundled_games(), otherwise)}")


def _one_deck_game(card_list: Items, stem: str, place: Place) -> Record:
    def record(key: str, value: Value) -> Record:
        return Record([(Text(key, place), value)], place)

    return record("decks", record(slug(stem) or "cards", record("cards", card_list)))


def _read_game(content: Value, stem: str, folder: Folder, findings: list[Finding]) -> Game:
    keys = parsers.read_keys(content, game_keys(findings), "a game", findings, required=["decks"])
    size = keys.get("card_size", CARD_SIZES["poker"])
    entries = keys["decks"].entries() if "decks" in keys else []
    decks = tuple(read_deck(key, value, n, size, folder, findings) for n, (key, value) in enumerate(entries))
    roles = keys.get("roles", ())
    implied_players = Players(tuple(row.players for row in roles), roles[0].place) if roles else None
    return Game(
        id=slug(stem) or "game",
        name=str(keys.get("name", stem.replace("_", " ").replace("-", " ").title())),
        folder=folder,
        place=content.place,
        decks=decks,
        description=str(keys.get("description", "")),
        players=keys.get("players", implied_players),
        roles=roles,
        expectations=keys.get("expect", ()),
        table=keys.get("table", Table()),
        credits=tuple(map(str, keys.get("credits", ()))),
        fallback_fonts=keys.get("fallback_fonts", ()),
        read_findings=tuple(findings),
    )
