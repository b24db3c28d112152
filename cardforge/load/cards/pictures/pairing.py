"""Pairs the pictures of a folder into faces and backs, and makes a deck of each subfolder."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from cardforge.load.cards.pictures.backs import NamedFile, backs_by_family, backs_by_number, deck_key, other_designs
from cardforge.load.cards.pictures.card import PictureCard, PictureDeck
from cardforge.load.cards.pictures.counts import read_counts
from cardforge.load.cards.pictures.extras import without_extras
from cardforge.load.cards.pictures.files import Directory, list_pictures, place_of
from cardforge.load.cards.pictures.names import (
    Side,
    name_key,
    natural_order,
    read_name,
    side_of_folder,
    with_trailing_copies,
    without_scale,
)
from cardforge.load.formats.pictures import SUFFIXES
from cardforge.model import codes
from cardforge.model.finding import Code, Finding, counted, first_few
from cardforge.model.folder import Folder, readable_name

_LETTERED_SIDE = re.compile(r"(.*\d) ?[ab]")


def read_decks(path: Path, folder: Folder, findings: list[Finding]) -> list[PictureDeck]:
    """The folder's own cards, if it has any, and then each subfolder's. Raises a Problem."""
    top = without_extras(list_pictures(path, folder, findings), folder, findings)
    return _Pairer(top.path, folder, findings).decks(top, None, {})


class _Pairer:
    """Makes the decks of one tree of folders, and tells of each guess."""

    def __init__(self, top: Path, folder: Folder, findings: list[Finding]) -> None:
        self._top, self._folder, self._findings = top, folder, findings

    def decks(
        self, directory: Directory, outer_back: Path | None, named_backs: Mapping[str, Path]
    ) -> list[PictureDeck]:
        """A deck with no back of its own takes the one that is named after it further up, or else `outer_back`."""
        listed = read_counts(directory, self._folder, self._findings) if directory.has_counts else None
        if listed is not None:
            return listed
        pictures = self._with_copies(self._one_of_each(_named_pictures(directory)))
        faces = [picture for picture in pictures if picture.named.side is not Side.BACK]
        own_backs, spare = _claimed_backs(faces, [picture for picture in pictures if picture.named.side is Side.BACK])
        folder_backs, spare = _folders_backs(directory, spare)
        own_backs |= self._guessed_backs([face for face in faces if face not in own_backs], spare)
        taken = set(own_backs.values())
        spare = [back for back in spare if back not in taken]

        is_only_back = len(spare) == 1 and not own_backs and not folder_backs
        has_cards = bool(faces or _deck_folders(directory))
        common_back, spare = self._common_back(spare, directory, is_alone=is_only_back and has_cards)
        faces += self._faces_among(spare)
        deck_back = common_back or named_backs.get(deck_key(directory.path.name), outer_back)
        if not deck_back and not own_backs:
            self._doubt_lettered_sides(faces)

        cards = _cards(faces, own_backs, deck_back)
        decks = [PictureDeck(self._deck_name(directory), directory.path, cards)] if cards else []
        for subfolder in _deck_folders(directory):
            decks += self.decks(subfolder, deck_back, {**named_backs, **folder_backs})
        return decks

    def _deck_name(self, directory: Directory) -> str:
        steps = [step for step in directory.path.relative_to(self._top).parts if not side_of_folder(step)]
        return readable_name(" ".join(steps) or self._top.name)

    def _one_of_each(self, pictures: list[NamedFile]) -> list[NamedFile]:
        """A card is often kept as both an SVG and a PNG, or at two scales. The one that prints best is used."""
        best: dict[tuple[Path, str], NamedFile] = {}
        largest_first = sorted(pictures, key=lambda picture: picture.path.stem, reverse=True)
        for picture in sorted(largest_first, key=lambda picture: SUFFIXES.index(picture.path.suffix.lower())):
            best.setdefault((picture.path.parent, without_scale(picture.path.stem)), picture)
        kept = set(best.values())
        doubles = [picture for picture in pictures if picture not in kept]
        if doubles:
            message = f"{counted(len(doubles), 'picture')} left out, as another has the same name: {_names(doubles)}"
            self._tell(codes.PICTURE_DOUBT, doubles[0], message, "if they are different cards, rename one")
        return [picture for picture in pictures if picture in kept]

    def _with_copies(self, pictures: list[NamedFile]) -> list[NamedFile]:
        """`Goblin x3` is three Goblins if that is the folder's habit. Score x2 and Score x3 are two cards."""
        readings = {picture: with_trailing_copies(picture.named) for picture in pictures}
        counted_names = {picture: named for picture, named in readings.items() if named}
        if not counted_names:
            return pictures
        marked = list(counted_names)
        reread = [picture._replace(named=counted_names.get(picture, picture.named)) for picture in pictures]
        face_keys = [picture.key for picture in reread if picture.named.side is not Side.BACK]
        if len(marked) > 1 and len(set(face_keys)) == len(face_keys):
            message = f"the x at the end of a name is taken for its copies: {_names(marked)}"
            self._tell(codes.HOW_READ, marked[0], message, "if it is part of a card's name, add [face] after it")
            return reread
        message = f"the x at the end of a name is taken for part of it, and not for copies: {_names(marked)}"
        hint = "for three copies, write '3x Goblin.png'; if it is part of the name, add [face] after it"
        self._tell(codes.PICTURE_DOUBT, marked[0], message, hint)
        return pictures

    def _guessed_backs(self, faces: list[NamedFile], spare: list[NamedFile]) -> dict[NamedFile, NamedFile]:
        backs = backs_by_number(faces, spare) or backs_by_family(faces, spare)
        if backs:
            used = list(dict.fromkeys(backs.values()))
            message = f"each of these is taken for the back of the cards that are named like it: {_names(used)}"
            self._tell(codes.HOW_READ, used[0], message, "add [face] to the name of any that is a card")
        return backs

    def _common_back(
        self, spare: list[NamedFile], directory: Directory, is_alone: bool
    ) -> tuple[Path | None, list[NamedFile]]:
        """The one for the whole deck, among the backs that are no one card's; and those that are still unexplained."""
        own_key = deck_key(directory.path.name)
        plainly_named = [back for back in spare if back.has_no_cards_name or deck_key(back.named.name) == own_key]
        designs = other_designs(spare)
        if plainly_named:
            chosen = min(plainly_named, key=lambda back: len(back.key))
        elif designs:
            chosen = designs[0]
        elif is_alone and (spare[0].named.is_certain or not spare[0].may_be_a_phrase):
            chosen = spare[0]
            if chosen.path.parent == directory.path:
                message = "no card goes with this picture, so it is taken for the back of them all"
                hint = "rename it back.png if it is, or add [face] to its name if it is a card"
                self._tell(codes.PICTURE_DOUBT, chosen, message, hint)
        else:
            return None, spare
        unused = [back for back in designs if back != chosen]
        if unused:
            message = f"of several backs, this one is used, and not {_names(unused)}"
            self._tell(codes.PICTURE_DOUBT, chosen, message, "call the one that you want back.png")
        return chosen.path, [back for back in spare if back != chosen and back not in unused]

    def _faces_among(self, backs: list[NamedFile]) -> list[NamedFile]:
        """Pictures that seemed backs but are nobody's are cards, such as Strike Back, or else are left out."""
        unused = [back for back in backs if back.named.is_certain or back.has_no_cards_name]
        if unused:
            message = f"{counted(len(unused), 'back')} of no card left out: {_names(unused)}"
            hint = "name a deck's back back.png, and one card's after it, as in Goblin-back.png"
            self._tell(codes.PICTURE_DOUBT, unused[0], message, hint)
        faces = [back for back in backs if back not in unused]
        for face in faces:
            code = codes.HOW_READ if face.may_be_a_phrase else codes.PICTURE_DOUBT
            message = f"there is no card '{face.named.name}' for this to be the back of, so it is read as a card"
            self._tell(code, face, message, "add [face] to its name if it is one; a deck's back is back.png")
        return [face._replace(named=face.named._replace(name=face.named.whole, side=None)) for face in faces]

    def _doubt_lettered_sides(self, faces: list[NamedFile]) -> None:
        """01a and 01b are the two sides of one card in some games, and two cards in others."""
        lettered = [_LETTERED_SIDE.fullmatch(face.key) for face in faces if not face.named.is_certain]
        numbers = {match[1] for match in lettered if match}
        if numbers and all(lettered) and len(lettered) == 2 * len(numbers):
            message = f"the pictures come in pairs, such as {_names(faces[:2])}, and each is read as a card"
            hint = "if a pair is one card, name its sides 01.png and 01-back.png; if not, add a back.png"
            self._tell(codes.PICTURE_DOUBT, faces[0], message, hint)

    def _tell(self, code: Code, picture: NamedFile, message: str, hint: str) -> None:
        self._findings.append(code.at(place_of(picture.path, self._folder), message, hint))


def _names(pictures: list[NamedFile]) -> str:
    return first_few([picture.path.name for picture in pictures], 4)


def _deck_folders(directory: Directory) -> list[Directory]:
    decks = []
    for subfolder in directory.subfolders:
        decks += subfolder.subfolders if side_of_folder(subfolder.path.name) else [subfolder]
    return decks


def _deck_keys_below(directory: Directory) -> set[str]:
    keys = set()
    for subfolder in _deck_folders(directory):
        keys |= {deck_key(subfolder.path.name), *_deck_keys_below(subfolder)}
    return keys


def _named_pictures(directory: Directory) -> list[NamedFile]:
    """The folder's own, with those in its fronts/ and backs/."""
    pictures = [NamedFile(path, read_name(path.stem)) for path in directory.pictures]
    for subfolder in directory.subfolders:
        side = side_of_folder(subfolder.path.name)
        if side is None:
            continue
        for path in subfolder.pictures:
            named = read_name(path.stem)
            if side is Side.BACK:
                named = named._replace(side=side, is_certain=True)
            pictures.append(NamedFile(path, named))
    return pictures


def _claimed_backs(
    faces: list[NamedFile], backs: list[NamedFile]
) -> tuple[dict[NamedFile, NamedFile], list[NamedFile]]:
    """The back that is named after each face that has one; and the rest of the backs."""
    by_key = {back.key: back for back in reversed(backs) if back.key}
    claimed = {}
    for face in faces:
        back = by_key.get(face.key) or by_key.get(name_key(face.named.whole))
        if back:
            claimed[face] = back
    taken = set(claimed.values())
    return claimed, [back for back in backs if back not in taken]


def _folders_backs(directory: Directory, backs: list[NamedFile]) -> tuple[dict[str, Path], list[NamedFile]]:
    """The backs that are named after a folder further down, by its key; and the rest of the backs."""
    folder_keys = _deck_keys_below(directory)
    claimed: dict[str, Path] = {}
    spare = []
    for back in backs:
        key = deck_key(back.named.name)
        if key in folder_keys and key not in claimed and not back.has_no_cards_name:
            claimed[key] = back.path
        else:
            spare.append(back)
    return claimed, spare


def _cards(faces: list[NamedFile], backs: Mapping[NamedFile, NamedFile], deck_back: Path | None) -> list[PictureCard]:
    are_all_marked = len(faces) > 1 and all(face.named.side for face in faces)
    cards = []
    for face in faces:
        named, own_back = face.named, backs.get(face)
        # Cold Front keeps its whole name, unless there is a Cold Back.
        is_marked = named.is_certain or are_all_marked or (own_back is not None and own_back.key == face.key)
        name = (named.name if is_marked else named.whole) or face.path.stem
        back = own_back.path if own_back else deck_back
        if named.side is Side.BOTH:
            back = face.path
        cards.append(PictureCard(name, face.path, back, 1 if named.copies is None else named.copies))
    return sorted(cards, key=lambda card: natural_order(card.name))
