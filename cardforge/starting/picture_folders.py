"""A new game from a folder of finished pictures."""

from __future__ import annotations

import os
import re
from collections import Counter
from pathlib import Path

from cardforge.load.cards.pictures.names import PictureName, name_key, read_name, side_of_folder, with_trailing_copies
from cardforge.load.game.picture_decks import size_name
from cardforge.model.finished_pictures import FinishedPicture
from cardforge.model.folder import read_bytes
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, Game
from cardforge.starting.draft import BlockMapping, NewFiles, game_yaml

_COMMENTS = [
    "Each picture in a deck's folder is a card. `3x Goblin.png` is three copies, and `Goblin-back.png` its own back.",
    "`cardforge preview .` shows the cards, and `cardforge build .` makes the PDF and the room.",
]
# What some disk does not allow in a name.
_FORBIDDEN = re.compile(r'[\x00-\x1f\\/:*?"<>|]')
_LONGEST_NAME = 60


def is_picture_folder(game: Game) -> bool:
    """Whether the game was read from a folder of pictures with no game.yaml."""
    cards = [card for deck in game.all_decks for card in deck.cards]
    return game.is_bare and any(isinstance(card.get("art"), FinishedPicture) for card in cards)


def from_pictures(game: Game, name: str, target: Path) -> NewFiles:
    """The files of a game with the pictures: a folder of copies for each deck, and a game.yaml with their sizes.

    If `target` is the folder that the pictures are in, only decks that share a folder are copied.
    """
    draft = NewFiles()
    is_in_place = target.resolve() == game.folder.path
    decks = [deck for deck in game.all_decks if deck.cards]
    decks_in = Counter(map(_faces_folder, decks))
    copies_home = f"{_unused_folder(target)}/" if is_in_place else ""
    groups = {"decks": BlockMapping(), "components": BlockMapping()}
    for deck in decks:
        is_component = deck.kind in COMPONENT_KINDS
        keys = BlockMapping()
        if deck.name.casefold() != deck.id.replace("-", " "):
            keys["name"] = deck.name
        if is_component:
            keys["kind"] = str(deck.kind)
        if is_in_place and decks_in[_faces_folder(deck)] == 1:
            keys |= _keys_in_place(deck)
        else:
            keys |= _copy_pictures(deck, game, draft, copies_home + deck.id)
        keys["card_size"] = size_name(deck.size)
        if deck.image_bleed is not None:
            keys["image_bleed"] = deck.image_bleed
        groups["components" if is_component else "decks"][deck.id] = keys
    filled = {key: group for key, group in groups.items() if group}
    comments = list(_COMMENTS)
    if is_in_place and draft.files:
        comments.append(f"Decks that shared a folder were copied to {copies_home}. Edit their pictures there.")
    draft.add_yaml("game.yaml", "game", game_yaml(name, filled, comments))
    return draft


def _unused_folder(target: Path) -> str:
    name, number = "decks", 1
    while os.path.lexists(target / name):
        number += 1
        name = f"decks-{number}"
    return name


def _copy_pictures(deck: Deck, game: Game, draft: NewFiles, home: str) -> dict[str, object]:
    """Adds the deck's pictures to the draft's `home` under names that say what each is, and returns its keys."""

    def copy(picture: str, stem: str) -> None:
        path = game.folder.find(picture)
        draft.files[f"{home}/{stem}{path.suffix.lower()}"] = read_bytes(path)

    backs = [_back_picture(card) for card in deck.cards]
    common_back, sharers = Counter(backs).most_common(1)[0]
    # A card with no back of its own would get back.png too.
    has_common_back = all(backs) and (sharers > 1 or len(backs) == 1)
    if common_back and has_common_back:
        copy(common_back, "back")
    taken: set[str] = set()
    for card, back in zip(deck.cards, backs, strict=True):
        stem = _unused_stem(card.name, taken)
        # A name such as "3x Goblin" would be misread as a count or a side, unless the file states both.
        named = read_name(stem)
        is_plain = named == PictureName(stem, stem) and with_trailing_copies(named) is None
        face = stem if is_plain else f"{stem}[face]"
        copy(str(card.get("art")), face if card.count == 1 and is_plain else f"{card.count}x {face}")
        if back and not (has_common_back and back == common_back):
            copy(back, f"{stem}-back" if is_plain else f"1x {stem}[back]")
    is_one_sided = any(card.get("back") == "none" for card in deck.cards)
    return {"cards": home, "back": "none"} if is_one_sided else {"cards": home}


def _keys_in_place(deck: Deck) -> dict[str, object]:
    """The keys of a deck whose pictures stay put."""
    home = _faces_folder(deck)
    backs = [_back_picture(card) for card in deck.cards]
    outer_backs = [back for back in backs if back and not Path(back).is_relative_to(home)]
    return {"cards": home.as_posix(), "back": outer_backs[0]} if outer_backs else {"cards": home.as_posix()}


def _faces_folder(deck: Deck) -> Path:
    """The folder that the deck's faces are in, within the game's."""
    folder = Path(os.path.commonpath([Path(str(card.get("art"))).parent for card in deck.cards]))
    return folder.parent if side_of_folder(folder.name) else folder


def _back_picture(card: Card) -> str | None:
    back = card.get("back")
    return str(back) if isinstance(back, FinishedPicture) else None


def _unused_stem(name: str, taken: set[str]) -> str:
    """A file name for the card, without a suffix, that is not yet in `taken`. It is added there."""
    wanted = _FORBIDDEN.sub("", name[:_LONGEST_NAME]).strip(". ") or "card"
    stem, number = wanted, 1
    while name_key(stem) in taken:
        number += 1
        stem = f"{wanted} {number}"
    taken.add(name_key(stem))
    return stem
