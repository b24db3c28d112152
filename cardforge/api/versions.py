"""Other versions of a game: a copy in another folder or file, or a git revision."""

from __future__ import annotations

import os
import shutil
import weakref
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardforge.api.output_paths import Target
from cardforge.api.selection import as_list
from cardforge.api.workbench import check_readable
from cardforge.load.formats.links import is_link
from cardforge.load.game.locating import bundled_games
from cardforge.load.game.reader import load_game
from cardforge.model.finding import UsageError
from cardforge.model.game import Deck, Game
from cardforge.model.values import slug


def load_revision(game: Target, revision: str, **reading: Any) -> Game:
    """Read a game folder or card file as it was at a git revision, such as "HEAD~1" or a tag.

    The keywords are those of `load_game`. Raises ValueError if there is no such repository, revision or game in it.
    """
    import tempfile

    from cardforge.load.revisions import Revision

    path = Path(game).resolve()
    stored = Revision(revision, path)
    scratch = Path(tempfile.mkdtemp(prefix="cardforge-")).resolve()
    # A game's id comes from its folder's name, which may be the repository's.
    new_top = scratch / stored.top.name

    def in_copy(original: Target) -> Target:
        real = Path(original).resolve()
        is_stored = real.is_relative_to(stored.top) and (real == path or real.exists())
        return new_top / real.relative_to(stored.top) if is_stored else original

    try:
        folders = [path if stored.has_folder(path) else path.parent]
        expansions = as_list(reading.pop("expansions", None))
        own_expansions = [Path(each).resolve() for each in expansions if in_copy(each) != each]
        folders += [each if each.is_dir() else each.parent for each in own_expansions]
        root = reading.pop("root", None)
        if root is not None:
            # Only the part of a root that lies in the repository has a past.
            root = Path(root).resolve() if in_copy(root) != root else stored.top
            folders.append(root)
        for folder in dict.fromkeys(folders):
            stored.copy_out(folder, new_top)
        added = [in_copy(each) for each in expansions]
        loaded = load_game(in_copy(path), expansions=added, root=root and in_copy(root), **reading)
    except BaseException as error:
        shutil.rmtree(scratch, ignore_errors=True)
        if isinstance(error, FileNotFoundError):
            raise UsageError(f"'{game}' is not a game in revision '{revision}'") from None
        raise
    # Pictures and templates are read later, so the copy lasts as long as the game does.
    weakref.finalize(loaded.folder, shutil.rmtree, scratch, ignore_errors=True)
    return loaded


def load_version(version: str, other: str, **reading: Any) -> Game:
    """The game that a command's OLD or NEW stands for: a GAME, REVISION:PATH, or a revision of the `other` one."""
    if names_a_game(version):
        return load_game(version, **reading)
    revision, _, path = version.partition(":")
    if not path:
        path = other if names_a_game(other) else other.partition(":")[2]
    try:
        return load_revision(path or ".", revision, **reading)
    except UsageError as error:
        forms = "a version is a folder, a card file, a git revision, or REVISION:PATH"
        raise UsageError(f"there is no file or folder '{version}', and {error}; {forms}") from None


def earlier_version(game: Game, version: Game | Target, **reading: Any) -> Game:
    """What `since` stands for: a game that is loaded already, a path, or a git revision of `game`."""
    if isinstance(version, Game):
        return version
    folder = game.folder
    source = folder.path / game.place.file
    if folder.root != folder.path:
        reading.setdefault("root", folder.root)
    if game.translation:
        reading.setdefault("lang", game.translation.language)
    return load_version(os.fspath(version), str(source if source.is_file() else folder.path), **reading)


def comparable(old: Game, new: Game) -> Game:
    """`old`, less the differences that come only from the name of its file or folder, such as cards-v1.csv.

    Raises GameError if either could not be read whole, as its missing cards would count as changes.
    """
    for game in (old, new):
        check_readable(game)
    if old.id == new.id:
        return old
    if len(old.decks) == len(new.decks) == 1 and (old.is_bare or new.is_bare):
        (deck,), (successor,) = old.decks, new.decks
        cards = tuple(replace(card, deck=successor.id) for card in deck.cards)
        renamed = replace(deck, id=successor.id, name=successor.name, color=successor.color, cards=cards)
        old = replace(old, decks=(renamed,))
    are_named_after_files = all(slug(game.name) == game.id for game in (old, new))
    return _with_name_of(new, old) if are_named_after_files else old


def _with_name_of(new: Game, old: Game) -> Game:
    """`old` under the name of `new`, on the backs of its decks too."""
    name_on_back = {deck.id: deck.game for deck in new.all_decks}

    def renamed(decks: tuple[Deck, ...]) -> tuple[Deck, ...]:
        return tuple(replace(deck, game=name_on_back.get(deck.id, deck.game)) for deck in decks)

    return replace(old, name=new.name, decks=renamed(old.decks), components=renamed(old.components))


def names_a_game(word: str) -> bool:
    """Whether it is a path, a bundled game or a link. Anything else may be a revision."""
    return os.path.exists(word) or word.lower() in bundled_games() or is_link(word)  # noqa: PTH110 - any name
