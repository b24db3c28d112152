"""Reads a game, with whatever it extends, into one `Game`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cardforge.load import parsers
from cardforge.load.cards.card_files import CardFile, Opener
from cardforge.load.cards.options import NO_COLUMN, ReadOptions, bare_options
from cardforge.load.formats import links
from cardforge.load.game.combining import combined_game
from cardforge.load.game.deck_draft import GameWide
from cardforge.load.game.game_files import GameFile, read_game_files
from cardforge.load.game.locating import locate, stem_of
from cardforge.load.translation.languages import asked_language
from cardforge.load.translation.reader import in_language
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, UsageError
from cardforge.model.folder import Folder
from cardforge.model.game import Game
from cardforge.model.values import Place, Text, Value, slug

T = TypeVar("T")
GamePath = str | os.PathLike[str]


def load_game(
    game: GamePath,
    *,
    expansions: Iterable[GamePath] = (),
    lang: str | None = None,
    root: GamePath | None = None,
    columns: Mapping[str, str] | Iterable[str] | None = None,
    sheets: Iterable[str] | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    card_size: str | None = None,
    image_bleed: str | float | None = None,
) -> Game:
    """Read a bundled game by name, a game folder, a game.yaml, a card file or a Google Sheet, with any expansions.

    Faults in the files do not raise: `lint` reports them. A game reads no file outside its own folder,
    or outside `root` if that is given. Raises FileNotFoundError if there is no such game.

    With `lang`, such as "de", all that players read is translated, and outputs are named after the language. Rules,
    ids and `Card.name` keep the originals; `Card.shown` has the translation.

    `columns`, `sheets`, `header_row` and `encoding` say how to read a card file where a guess would be wrong, as in
    `columns={"name": "Titel"}`. `card_size` and `image_bleed` hold for each deck that does not state its own.
    """
    options = bare_options(columns, sheets, header_row, encoding)
    asked = None if lang is None else asked_language(lang)
    as_written, files = read_game(game, expansions, root, options, card_size, image_bleed)
    return in_language(_with_bare_aliases(as_written, files), asked)


def _with_bare_aliases(game: Game, files: list[GameFile]) -> Game:
    """`Title (de)` can be seen to translate the name only if the deck knows that `Title` was taken for it."""
    lists = files[-1].lists if files else None
    if not lists:
        return game
    decks = []
    for deck in game.decks:
        columns = lists[deck.id].columns if deck.id in lists else {}
        aliases = {header: field for field, header in columns.items() if header != NO_COLUMN}
        decks.append(replace(deck, bare_aliases=aliases))
    return replace(game, decks=tuple(decks))


def read_game(
    game: GamePath,
    expansions: Iterable[GamePath],
    root: GamePath | None,
    options: ReadOptions,
    card_size: str | None = None,
    image_bleed: str | float | None = None,
) -> tuple[Game, list[GameFile]]:
    """The game, and the files that it was combined from."""
    asked = GameWide(_argument(parsers.card_size, card_size), _argument(parsers.bleed, image_bleed))
    # A sheet on the web is read as if it had been saved in the current folder.
    path = Path.cwd() / "Google Sheet" if links.is_link(game) else locate(game)
    expansion_names = [expansions] if isinstance(expansions, str) else expansions
    expansion_paths = [locate(name) for name in expansion_names]
    opener = Opener(Folder(path.parent, path.parent if root is None else Path(root).resolve()))
    findings: list[Finding] = []
    try:
        main: Path | CardFile = path
        if links.is_link(game):
            main = _fetched_sheet(str(game), opener, options, findings)
            path = path.with_name(main.name)
        files = read_game_files(main, expansion_paths, opener, options, asked, findings)
    except Problem as problem:
        place = Place(path.name)
        findings.append(problem.finding(place))
        return Game(_id_of(path), stem_of(path), opener.folder, place, read_findings=tuple(findings)), []
    return combined_game(_id_of(path), files, opener, asked, findings), files


def _fetched_sheet(link: str, opener: Opener, options: ReadOptions, findings: list[Finding]) -> CardFile:
    sheet = opener.open(link, whole=bool(options.sheets))
    if sheet.suffix == ".csv":
        hint = "for a deck from each tab, end the link at /edit"
        findings.append(codes.HOW_READ.at(Place(sheet.name), "the link is to one tab, which alone is read", hint))
    return sheet


def _argument(parse: Callable[[Value], T], given: object) -> T | None:
    """An argument, parsed as the key of the same name would be. Raises UsageError."""
    try:
        return None if given is None else parse(Text(str(given), Place("")))
    except Problem as problem:
        raise UsageError(f"{problem.message}; {problem.hint}") from None


def _id_of(path: Path) -> str:
    return slug(stem_of(path)) or "game"
