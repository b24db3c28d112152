"""What a picture's file name says: whose side it is, and how many copies there are."""

from __future__ import annotations

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

# The Game Crafter's form: NAME[face], NAME[back,3], NAME[all] or NAME[3].
_BRACKETS = re.compile(r"(.*?)\s*\[\s*(face|front|back|all)?\s*,?\s*(\d{1,9})?\s*\]", re.IGNORECASE | re.DOTALL)
# As in 3x Imp and 3xImp, but not in 3x3 grid.
_LEADING_COPIES = re.compile(r"(?P<copies>\d{1,9}) ?[xX×](?:[ _-]+|(?=[A-Z][a-z]))(?P<name>\S.*)", re.DOTALL)
# As in Imp (x3), Imp (3x) and Imp - 3 copies. No card's name ends like that.
_SPELT_OUT_COPIES = re.compile(
    r"(?P<name>.*?[^ _-])[ _-]*(?:[(\[](?:[x×] ?(\d{1,9})|(\d{1,9}) ?(?:[x×]|copies))[)\]]|[ _-](\d{1,9})[ _-]copies)",
    re.IGNORECASE | re.DOTALL,
)
# As in Imp x3, but also in Score x2.
_TRAILING_COPIES = re.compile(r"(.*?[^ _-])[ _-]+(?:[x×](\d{1,2})|(\d{1,2})[x×])", re.IGNORECASE | re.DOTALL)
# The word stands apart, as in Imp-back, Imp (back), 001back and ImpBack, but not in Horseback.
_APART = r"(?:[ _.(-]+|(?<=\d)|(?-i:(?<=[a-z])(?=[A-Z]))|^)"
_TRAILING_SIDE = re.compile(rf"(.*?){_APART}(front|face|back|backside)\)?", re.IGNORECASE | re.DOTALL)
_LEADING_SIDE = re.compile(r"(front|face|back)(?:[_-]+|(?=\d))(.+)", re.IGNORECASE | re.DOTALL)
_CARD_BACK = re.compile(r"(?:(.*)[ _-])?(?:card|deck)[ _-]?back[ _-]+(.+)", re.IGNORECASE | re.DOTALL)
_BACK_OF_ALL = re.compile(
    r"(card|deck)s?back|back[ _-]?(of[ _-]?)?cards?|back side|r(ü|ue)ckseite|verso|reverso|dorso", re.IGNORECASE
)
_FACES_FOLDER = re.compile(r"(cards? ?)?(front|face)s?( ?si[dt]es?)?|vorderseiten?|rectos?|anversos?")
_BACKS_FOLDER = re.compile(r"(cards? ?)?backs?( ?si[dt]es?)?|r(ü|ue)ckseiten?|versos?|reversos?|dorsos?")


class Side(Enum):
    """Which side of a card a picture is."""

    FACE = "face"
    BACK = "back"
    BOTH = "all"


class PictureName(NamedTuple):
    """A file's name taken apart. For `3x Imp-back` it is Imp, Imp-back, the back and 3."""

    name: str
    # With any word for its side left in, as that may be part of a card's name.
    whole: str
    # None if it does not say.
    side: Side | None = None
    copies: int | None = None
    # Whether the side is marked in a way that no card's name would be.
    is_certain: bool = False


def read_name(stem: str) -> PictureName:
    """`stem` is the file's name without its suffix."""
    name, copies = _name_and_copies(unicodedata.normalize("NFC", without_scale(stem)).strip())
    bracketed = _BRACKETS.fullmatch(name)
    if bracketed and (bracketed[2] or bracketed[3]):
        name, copies = bracketed[1], int(bracketed[3]) if bracketed[3] else copies
        return PictureName(name, name, _side(bracketed[2] or "face"), copies, is_certain=True)
    if _BACK_OF_ALL.fullmatch(name):
        return PictureName("", name, Side.BACK, copies)
    among_words = _CARD_BACK.fullmatch(name)
    if among_words:
        return PictureName(" ".join(filter(None, among_words.groups())), name, Side.BACK, copies, is_certain=True)
    trailing, leading = _TRAILING_SIDE.fullmatch(name), _LEADING_SIDE.fullmatch(name)
    if trailing:
        return PictureName(trailing[1], name, _side(trailing[2]), copies)
    if leading:
        return PictureName(leading[2], name, _side(leading[1]), copies)
    return PictureName(name, name, None, copies)


def _name_and_copies(stem: str) -> tuple[str, int | None]:
    leading = _LEADING_COPIES.fullmatch(stem)
    if leading:
        return leading["name"], int(leading["copies"])
    spelt_out = _SPELT_OUT_COPIES.fullmatch(stem)
    if spelt_out:
        return spelt_out["name"], int(spelt_out[2] or spelt_out[3] or spelt_out[4])
    return stem, None


def with_trailing_copies(named: PictureName) -> PictureName | None:
    """The other way to read a name such as `Imp x3`. None if it has no such ending, or is settled already."""
    trailing = _TRAILING_COPIES.fullmatch(named.whole)
    if trailing is None or named.is_certain or named.copies is not None:
        return None
    return read_name(trailing[1])._replace(copies=int(trailing[2] or trailing[3]))


def side_of_folder(name: str) -> Side | None:
    """A folder such as fronts or Card Backs holds one side of its parent's cards, and is no deck."""
    key = name_key(name)
    if _FACES_FOLDER.fullmatch(key):
        return Side.FACE
    return Side.BACK if _BACKS_FOLDER.fullmatch(key) else None


def without_scale(stem: str) -> str:
    """Design tools add @2x to the name of a picture that they export at twice the size."""
    return re.sub(r"(?<=.)@\dx$", "", stem)


def _side(word: str) -> Side:
    return {"back": Side.BACK, "backside": Side.BACK, "all": Side.BOTH}.get(word.lower(), Side.FACE)


def name_key(name: str) -> str:
    """The spelling under which a face and its back match."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name).casefold()).strip()


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts card2 before card10, whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    pieces = re.split(r"([0-9]+)", "".join(char for char in letters if not unicodedata.combining(char)))
    # Text and numbers alternate, so like is always compared with like.
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
