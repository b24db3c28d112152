"""A new game from a spreadsheet or from another game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.options import NO_COLUMN
from cardforge.load.formats.links import is_link
from cardforge.load.formats.source import Source
from cardforge.load.game.parts import GameFile
from cardforge.model.folder import BUNDLED_GAMES, read_bytes
from cardforge.model.game import Game
from cardforge.starting.draft import Draft, game_yaml

_COMMENTS = [
    "`cardforge preview .` shows each edit as you save it, and `cardforge build .` makes the PDF and the room.",
    "A deck can also have a template, a back, a card_size, a color and a kind.",
]


def from_card_file(game: Game, lists: Mapping[str, CardList], source: str, name: str) -> Draft:
    """The file is copied as it is, with what was guessed about it written down. The game must have been laid out."""
    draft = Draft(_used_files(game))
    decks = {}
    for deck in game.decks:
        cards = lists[deck.id]
        keys = {
            "name": deck.name if cards.name and deck.name.casefold() != deck.id.replace("-", " ") else None,
            "cards": source if is_link(source) else game.parts[-1].file,
            "sheet": cards.name or None,
            "encoding": cards.encoding,
            "header_row": cards.header_row,
            "columns": dict(sorted(cards.columns.items(), key=lambda item: item[1] == NO_COLUMN)) or None,
        }
        decks[deck.id] = {key: value for key, value in keys.items() if value is not None}
    draft.add_yaml("game.yaml", "game", game_yaml(name, {"decks": decks}, _COMMENTS))
    return draft


def from_game(game: Game, main: GameFile) -> Draft:
    """The game must have been laid out, so that its folder knows which files it uses."""
    home = game.folder.path
    draft = Draft(_used_files(game))
    if home.parent == BUNDLED_GAMES:
        # Its licence and spare symbols too.
        draft.files |= {p.relative_to(home).as_posix(): p.read_bytes() for p in sorted(home.rglob("*")) if p.is_file()}
    draft.files.pop(main.file, None)
    draft.add_yaml("game.yaml", "game", Source(main.path, main.file).text)
    return draft


def _used_files(game: Game) -> dict[str, bytes]:
    home: Path = game.folder.path
    paths = sorted(path for path in game.folder.used if path.is_relative_to(home) and path.is_file())
    return {path.relative_to(home).as_posix(): read_bytes(path) for path in paths}
