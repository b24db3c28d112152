"""Reads a game, with whatever it extends, into one `Game`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import partial, reduce
from pathlib import Path
from typing import Any

from cardforge.load import parsers
from cardforge.load.cards.card_files import CardFile, Opener
from cardforge.load.cards.options import ReadOptions, bare_options
from cardforge.load.formats import links
from cardforge.load.game import rules
from cardforge.load.game.ban_card import with_ban_card
from cardforge.load.game.decks import DeckStack
from cardforge.load.game.locating import locate, stem_of
from cardforge.load.game.merging import merged, without
from cardforge.load.game.parts import GameFile, read_parts
from cardforge.load.game.rulebook import read_rulebook
from cardforge.load.game.setup import read_setup
from cardforge.load.game.table import read_table
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.folder import Folder
from cardforge.model.game import Game, Part, Players
from cardforge.model.units import CARD_SIZES
from cardforge.model.values import Place, Record, slug

GamePath = str | os.PathLike[str]
# Each part's value is added to those before it, instead of replacing them.
_ACCUMULATING = ("expect", "credits", "rulebook")


def game_keys(folder: Folder, findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "format": parsers.file_format,
        "extends": parsers.texts,
        "conflicts": parsers.texts,
        "name": parsers.text,
        "description": parsers.text,
        "players": rules.players,
        "card_size": parsers.card_size,
        "decks": parsers.record,
        "components": parsers.record,
        "roles": partial(rules.role_rows, findings=findings),
        "setup": partial(read_setup, findings=findings),
        "expect": partial(rules.expectations, findings=findings),
        "rules": partial(rules.read_rules, findings=findings),
        "table": partial(read_table, findings=findings),
        "rulebook": partial(read_rulebook, folder=folder),
        "credits": lambda value: map(str, parsers.texts(value)),
        "fallback_fonts": parsers.texts,
    }


def load_game(
    game: GamePath,
    *,
    expansions: Iterable[GamePath] = (),
    root: GamePath | None = None,
    columns: Mapping[str, str] | Iterable[str] | None = None,
    sheets: Iterable[str] | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> Game:
    """Read a bundled game by name, a game folder, a game.yaml, a card file or a Google Sheet, with any expansions.

    Faults in the files do not raise: `lint` reports them. A game reads no file outside its own folder,
    or outside `root` if that is given. Raises FileNotFoundError if there is no such game.

    The last four say how to read a card file where a guess would be wrong, as in `columns={"name": "Titel"}`.
    """
    return read_game(game, expansions, root, bare_options(columns, sheets, header_row, encoding))[0]


def read_game(
    game: GamePath, expansions: Iterable[GamePath], root: GamePath | None, options: ReadOptions
) -> tuple[Game, list[GameFile]]:
    """The game, and the files that it was combined from."""
    # A sheet on the web is read as if it had been saved in the current folder.
    path = Path.cwd() / "Google Sheet" if links.is_link(game) else locate(game)
    added = list(map(locate, [expansions] if isinstance(expansions, str) else expansions))
    opener = Opener(Folder(path.parent, path.parent if root is None else Path(root).resolve()))
    findings: list[Finding] = []
    try:
        main: Path | CardFile = path
        if links.is_link(game):
            main = opener.open(str(game), whole=bool(options.sheets))
            path = path.with_name(main.name)
            if main.suffix == ".csv":
                hint = "for a deck from each tab, end the link at /edit"
                findings.append(
                    codes.HOW_READ.at(Place(main.name), "the link is to one tab, which alone is read", hint)
                )
        files = read_parts(main, added, opener, options, findings)
    except Problem as problem:
        found = (*findings, problem.finding(Place(path.name)))
        return Game(_id_of(path), stem_of(path), opener.folder, Place(path.name), read_findings=found), []
    return with_ban_card(_combined(_id_of(path), files, opener, findings)), files


def _id_of(path: Path) -> str:
    return slug(stem_of(path)) or "game"


def _combined(game_id: str, files: list[GameFile], opener: Opener, findings: list[Finding]) -> Game:
    folder = opener.folder
    valid, last = game_keys(folder, findings), files[-1]
    settings = reduce(merged, (without(file.content, "decks", "components", *_ACCUMULATING) for file in files))
    keys = parsers.read_keys(settings, valid, "a game", findings)
    if not findings and not any(file.content.get("decks") for file in files):
        findings.append(codes.MISSING_KEY.at(last.content.place, "a game needs 'decks' or 'extends'", "add decks: …"))
    decks, components = (DeckStack(key, opener, findings) for key in ("decks", "components"))
    parts = []
    gathered: dict[str, list[Any]] = {key: [] for key in _ACCUMULATING}
    for file in files:
        own = Record(((key, value) for key, value in file.content.entries() if key in gathered), file.content.place)
        for key, values in parsers.read_keys(own, valid, "a game", findings).items():
            gathered[key] += values
        decks.apply(file)
        components.apply(file)
        bases = frozenset(base.file for base in file.bases)
        added, standing = (
            decks.cards_from(of) | components.cards_from(of) for of in ({file.file}, {file.file, *bases})
        )
        parts.append(Part(file.file, file.name, bases, added, standing))
    size, roles = keys.get("card_size", CARD_SIZES["poker"]), keys.get("roles", ())
    implied_players = Players(tuple(row.players for row in roles), roles[0].place) if roles else None
    tops = [file.name for file in files if not any(file in other.bases for other in files)]
    return Game(
        id=game_id,
        name=" + ".join(reversed(tops)),
        folder=folder,
        place=last.content.place,
        decks=decks.decks(size),
        components=components.decks(size),
        description=str(keys.get("description", "")),
        players=keys.get("players", implied_players),
        roles=roles,
        expectations=tuple(gathered["expect"]),
        rulebook=tuple(gathered["rulebook"]),
        credits=tuple(dict.fromkeys(gathered["credits"])),
        parts=tuple(parts),
        is_bare=last.is_bare,
        read_findings=tuple(dict.fromkeys(findings)),
        **{key: keys[key] for key in ("rules", "setup", "table", "fallback_fonts") if key in keys},
    )
