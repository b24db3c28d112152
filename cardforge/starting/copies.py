"""A new game from a card file or from another game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.options import NO_COLUMN
from cardforge.load.formats.source import Source
from cardforge.load.game.game_files import GameFile
from cardforge.model.folder import BUNDLED_GAMES, read_bytes
from cardforge.model.game import Deck, Game
from cardforge.starting.draft import TRY_IT, BlockMapping, Commented, NewFiles, game_yaml

_MEANINGS = {
    "as_shown": "With the sheet's bold, italic and pictures, and its blank cards.",
    "columns": "The columns that hold the name, count, text, art, back and id.",
    "template": "Or a template of your own, which can extend this one.",
    "slots": "Where the other columns go. To move one, put it on another line.",
}
_SLOT_MEANINGS = {
    "color": "Colours for the frame; with none, each type gets one.",
    "type": "The type line.",
    "cost": "Badges beside the name.",
    "stats": "Short values, with their labels.",
    "rules": "A paragraph each.",
    "flavour": "In italics.",
    "footer": "Small print.",
    "hidden": "Left off the card.",
}


def from_card_file(
    game: Game, lists: Mapping[str, CardList], cards_file: str, name: str, settings: Mapping[str, object]
) -> str:
    """A game.yaml that writes down all that was guessed about a card file. `settings` are further keys for it."""
    decks = BlockMapping()
    for deck in game.decks:
        is_one_of_several = len(lists) > 1
        keys = _deck_keys(deck, lists[deck.id], cards_file, is_one_of_several)
        decks[deck.id] = keys if decks else _explained(keys)
    comments = [TRY_IT, "A deck can also have a back, a card_size, a color and a kind."]
    return game_yaml(name, {**settings, "decks": decks}, comments)


def _deck_keys(deck: Deck, cards: CardList, cards_file: str, is_one_of_several: bool) -> BlockMapping:
    is_name_its_id = deck.name == deck.id.replace("-", " ").capitalize()
    taken_first = sorted(cards.columns.items(), key=lambda item: item[1] == NO_COLUMN)
    keys = {
        "name": deck.name if cards.name and not is_name_its_id else None,
        "cards": cards_file,
        "sheet": cards.name if cards.name or is_one_of_several else None,
        "encoding": cards.encoding,
        "header_row": cards.header_row,
        "as_shown": True,
        "columns": BlockMapping(taken_first) or None,
        "template": "adaptive",
        "slots": BlockMapping(asdict(deck.slots)),
    }
    return BlockMapping({key: value for key, value in keys.items() if value is not None})


def _explained(keys: BlockMapping) -> BlockMapping:
    """A deck's keys with a comment each, which the first deck gets."""
    slots = keys["slots"]
    assert isinstance(slots, BlockMapping)
    commented_slots = BlockMapping({slot: Commented(columns, _SLOT_MEANINGS[slot]) for slot, columns in slots.items()})
    return BlockMapping(
        {key: Commented(value, _MEANINGS.get(key, "")) for key, value in (keys | {"slots": commented_slots}).items()}
    )


def from_game(game: Game, main: GameFile, files_read: Iterable[Path]) -> NewFiles:
    home = game.folder.path
    # A bundled game's licence and spare symbols come along too.
    paths = home.rglob("*") if home.parent == BUNDLED_GAMES else files_read
    new = copies_of(paths, home)
    new.files.pop(main.file, None)
    new.add_yaml("game.yaml", "game", Source(main.path, main.file).text)
    return new


def copies_of(paths: Iterable[Path], home: Path) -> NewFiles:
    """Those of the paths that are files inside `home`."""
    own = sorted(path for path in paths if path.is_relative_to(home) and path.is_file())
    return NewFiles({path.relative_to(home).as_posix(): read_bytes(path) for path in own})
