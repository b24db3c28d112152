"""Works out whose back a picture is, when no card has its very name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardforge.load.cards.pictures.names import PictureName, name_key

# A back that goes by such a name, as in card-back or 00-back, is that of the whole deck.
_NO_CARDS_NAME = re.compile(r"[0 ]*(cards?|deck|common|default|shared|all|back|card ?back)?")
# What tells one design of back from another, as in back-blue or back2.
_COLOURS = "red|blue|green|yellow|black|white|purple|orange|brown|pink|gr[ae]y|gold|silver|dark|light|plain|alt"
_DESIGN = re.compile(rf"({_COLOURS}|v|[a-d])? ?\d*")
_LAST_NUMBER = re.compile(r"(\d{1,9})\D*$")


class NamedFile(NamedTuple):
    """A picture, with what its name says."""

    path: Path
    named: PictureName

    @property
    def key(self) -> str:
        return name_key(self.named.name)

    @property
    def has_no_cards_name(self) -> bool:
        return bool(_NO_CARDS_NAME.fullmatch(self.key))

    @property
    def may_be_a_phrase(self) -> bool:
        """As in Strike Back or back-alley."""
        whole = self.named.whole.lower()
        return whole.endswith(" back") or whole.startswith("back")


def deck_key(name: str) -> str:
    """The spelling under which a back and its deck's folder match, such as Hero and heroes."""
    return re.sub(r"(?<=..)(ies|e?s|e|y)$", "", name_key(name).removesuffix(" cards").removesuffix(" card"))


def backs_by_number(faces: Sequence[NamedFile], spare: Sequence[NamedFile]) -> dict[NamedFile, NamedFile]:
    """Each face's back, if card1, card2 and so on have exactly the numbers of back1, back2 and so on."""
    backs = {_number(back): back for back in spare if back.key.isdigit()}
    numbers = [_number(face) for face in faces]
    if len(backs) < 2 or len(numbers) != len(backs) or set(numbers) != set(backs):
        return {}
    return {face: backs[number] for face, number in zip(faces, numbers, strict=True)}


def backs_by_family(faces: Sequence[NamedFile], spare: Sequence[NamedFile]) -> dict[NamedFile, NamedFile]:
    """The back of each face whose name starts with a back's, as hero-01 does with hero-back. The longest name wins."""
    backs = {back.key: back for back in spare if not back.has_no_cards_name}
    found = {}
    for face in faces:
        starts = [gap.start() for gap in re.finditer(r" |(?<=[^\d ])\d", face.key)]
        for length in reversed(starts):
            back = backs.get(face.key[:length])
            if back and _is_of_family(face.key[length:].strip(), back):
                found[face] = back
                break
    return found


def other_designs(spare: Sequence[NamedFile]) -> list[NamedFile]:
    """The backs that are a choice of designs for one deck. One alone, such as Red Back, may be a card."""
    designs = [back for back in spare if _DESIGN.fullmatch(back.key) or back.has_no_cards_name]
    return designs if len(designs) > 1 else []


def _is_of_family(rest_of_name: str, back: NamedFile) -> bool:
    """Strike Back is no back for Strike First, but Hero Back is one for Hero 2."""
    is_two_words = " " in back.named.whole and back.may_be_a_phrase and not back.named.is_certain
    return rest_of_name[:1].isdigit() or not is_two_words


def _number(picture: NamedFile) -> int | None:
    found = _LAST_NUMBER.search(picture.key)
    return int(found[1]) if found else None
