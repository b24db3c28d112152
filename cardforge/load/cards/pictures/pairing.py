"""Pairs the pictures of a folder into faces and backs, and makes a deck of each subfolder."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from cardforge.load.cards.pictures.card import PictureCard, PictureDeck
from cardforge.load.cards.pictures.counts import read_counts
from cardforge.load.cards.pictures.files import Directory, list_pictures, place_of
from cardforge.load.cards.pictures.names import PictureName, Side, name_key, natural_order, read_name, without_scale
from cardforge.load.formats.pictures import SUFFIXES
from cardforge.model import codes
from cardforge.model.finding import Code, Finding, counted, first_few
from cardforge.model.folder import Folder, readable_name

# These subfolders hold one side of their parent's cards, and are no decks.
SIDE_FOLDERS = {
    **dict.fromkeys(("front", "fronts", "face", "faces"), Side.FACE),
    **dict.fromkeys(("back", "backs"), Side.BACK),
}
# A back that goes by such a name, as in card-back or 00-back, is that of the whole deck.
_NO_CARDS_NAME = re.compile(r"[0 ]*(cards?|deck|common|default|shared|all|back|card ?back)?")


class _NamedFile(NamedTuple):
    path: Path
    named: PictureName

    @property
    def key(self) -> str:
        return name_key(self.named.name)


def read_decks(path: Path, folder: Folder, findings: list[Finding]) -> list[PictureDeck]:
    """The folder's own cards, if it has any, and then each subfolder's. Raises a Problem."""
    top = list_pictures(path, folder, findings)
    return _Pairer(top.path, folder, findings).decks(top, None)


class _Pairer:
    def __init__(self, top: Path, folder: Folder, findings: list[Finding]) -> None:
        self._top, self._folder, self._findings = top, folder, findings

    def decks(self, directory: Directory, outer_back: Path | None) -> list[PictureDeck]:
        """A deck with no back of its own takes `outer_back`."""
        listed = read_counts(directory, self._folder, self._findings) if directory.has_counts else None
        if listed is not None:
            return listed
        subfolders = _deck_folders(directory)
        pictures = self._one_of_each(_named_pictures(directory))
        faces = [picture for picture in pictures if picture.named.side is not Side.BACK]
        owners = {name_key(name) for face in faces for name in (face.named.name, face.named.whole)}
        owners |= {name_key(subfolder.path.name) for subfolder in subfolders}
        backs, spare = _claimed_backs(pictures, owners)
        common_back = self._common_back(spare, directory, is_alone=len(spare) == 1 and not backs and bool(owners))
        faces += self._faces_among([back for back in spare if back is not common_back])
        deck_back = common_back.path if common_back else outer_back
        cards = _cards(faces, backs, deck_back)
        decks = [PictureDeck(self._deck_name(directory), directory.path, cards)] if cards else []
        for subfolder in subfolders:
            own_back = backs.get(name_key(subfolder.path.name))
            decks += self.decks(subfolder, own_back.path if own_back else deck_back)
        return decks

    def _deck_name(self, directory: Directory) -> str:
        steps = [step for step in directory.path.relative_to(self._top).parts if step.lower() not in SIDE_FOLDERS]
        return readable_name(" ".join(steps) or self._top.name)

    def _one_of_each(self, pictures: list[_NamedFile]) -> list[_NamedFile]:
        """A card is often kept as both an SVG and a PNG, or at two scales. The one that prints best is used."""
        best: dict[tuple[Path, str], _NamedFile] = {}
        largest_first = sorted(pictures, key=lambda picture: picture.path.stem, reverse=True)
        for picture in sorted(largest_first, key=lambda picture: SUFFIXES.index(picture.path.suffix.lower())):
            best.setdefault((picture.path.parent, without_scale(picture.path.stem)), picture)
        kept = set(best.values())
        doubles = [picture.path for picture in pictures if picture not in kept]
        if doubles:
            names = first_few([path.name for path in doubles], 4)
            message = f"{counted(len(doubles), 'picture')} left out, as another has the same name: {names}"
            self._tell(codes.PICTURE_DOUBT, doubles[0], message, "if they are different cards, rename one")
        return [picture for picture in pictures if picture in kept]

    def _common_back(self, spare: list[_NamedFile], directory: Directory, is_alone: bool) -> _NamedFile | None:
        """The one for the whole deck, among the backs that are no one card's."""
        for back in sorted(spare, key=lambda back: len(back.key)):
            is_named_for_deck = back.key.removesuffix("s") == name_key(directory.path.name).removesuffix("s")
            if _NO_CARDS_NAME.fullmatch(back.key) or is_named_for_deck:
                return back
        if not is_alone or (_may_be_a_phrase(spare[0]) and not spare[0].named.is_certain):
            return None
        if spare[0].path.parent == directory.path:
            message = "no card goes with this picture, so it is taken for the back of them all"
            hint = "rename it back.png if it is, or add [face] to its name if it is a card"
            self._tell(codes.PICTURE_DOUBT, spare[0].path, message, hint)
        return spare[0]

    def _faces_among(self, backs: list[_NamedFile]) -> list[_NamedFile]:
        """Pictures that seemed backs but are nobody's are cards, such as Strike Back, or else are left out."""
        unused = [back for back in backs if back.named.is_certain or _NO_CARDS_NAME.fullmatch(back.key)]
        if unused:
            names = first_few([back.path.name for back in unused], 4)
            message = f"{counted(len(unused), 'back')} of no card left out: {names}"
            hint = "name a deck's back back.png, and one card's after it, as in Goblin-back.png"
            self._tell(codes.PICTURE_DOUBT, unused[0].path, message, hint)
        faces = [back for back in backs if back not in unused]
        for face in faces:
            code = codes.HOW_READ if _may_be_a_phrase(face) else codes.PICTURE_DOUBT
            message = f"there is no card '{face.named.name}' for this to be the back of, so it is read as a card"
            self._tell(code, face.path, message, "add [face] to its name if it is one; a deck's back is back.png")
        return [face._replace(named=face.named._replace(name=face.named.whole, side=None)) for face in faces]

    def _tell(self, code: Code, path: Path, message: str, hint: str) -> None:
        self._findings.append(code.at(place_of(path, self._folder), message, hint))


def _deck_folders(directory: Directory) -> list[Directory]:
    decks = []
    for subfolder in directory.subfolders:
        decks += subfolder.subfolders if subfolder.path.name.lower() in SIDE_FOLDERS else [subfolder]
    return decks


def _named_pictures(directory: Directory) -> list[_NamedFile]:
    """The folder's own, with those in its fronts/ and backs/."""
    pictures = [_NamedFile(path, read_name(path.stem)) for path in directory.pictures]
    for subfolder in directory.subfolders:
        side = SIDE_FOLDERS.get(subfolder.path.name.lower())
        for path in subfolder.pictures if side else ():
            named = read_name(path.stem)
            if side is Side.BACK:
                named = named._replace(side=side, is_certain=True)
            pictures.append(_NamedFile(path, named))
    return pictures


def _claimed_backs(pictures: list[_NamedFile], owners: set[str]) -> tuple[dict[str, _NamedFile], list[_NamedFile]]:
    """The backs that are named after a card or a subfolder, by that name's key; and the rest of the backs."""
    claimed: dict[str, _NamedFile] = {}
    spare = []
    for back in (picture for picture in pictures if picture.named.side is Side.BACK):
        if back.key and back.key in owners and back.key not in claimed:
            claimed[back.key] = back
        else:
            spare.append(back)
    return claimed, spare


def _may_be_a_phrase(back: _NamedFile) -> bool:
    """As in Strike Back or back-alley."""
    whole = back.named.whole.lower()
    return whole.endswith(" back") or whole.startswith("back")


def _cards(faces: list[_NamedFile], backs: dict[str, _NamedFile], deck_back: Path | None) -> list[PictureCard]:
    are_all_marked = len(faces) > 1 and all(face.named.side for face in faces)
    cards = []
    for face in faces:
        named = face.named
        # Cold Front keeps its whole name, unless there is a Cold Back.
        is_marked = named.is_certain or are_all_marked or face.key in backs
        name = (named.name if is_marked else named.whole) or face.path.stem
        back = backs.get(name_key(name))
        back_path = face.path if named.side is Side.BOTH else back.path if back else deck_back
        cards.append(PictureCard(name, face.path, back_path, 1 if named.copies is None else named.copies))
    return sorted(cards, key=lambda card: natural_order(card.name))
