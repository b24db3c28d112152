"""What a picture's file name says: whose side it is, and how many copies there are."""

from __future__ import annotations

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

# The Game Crafter's form: NAME[face], NAME[back,3], NAME[all] or NAME[3].
_BRACKETS = re.compile(r"(.*?)\s*\[\s*(face|front|back|all)?\s*,?\s*(\d{1,9})?\s*\]", re.IGNORECASE | re.DOTALL)
_LEADING_COPIES = re.compile(r"(\d{1,9}) ?[x×][ _-]+(\S.*)", re.IGNORECASE | re.DOTALL)
# The word stands apart, as in Imp-back, Imp (back), 001back and ImpBack, but not in Horseback.
_APART = r"(?:[ _.(-]+|(?<=\d)|(?-i:(?<=[a-z])(?=[A-Z]))|^)"
_TRAILING_SIDE = re.compile(rf"(.*?){_APART}(front|face|back|backside)\)?", re.IGNORECASE | re.DOTALL)
_LEADING_SIDE = re.compile(r"(front|face|back)(?:[_-]+|(?=\d))(.+)", re.IGNORECASE | re.DOTALL)
_CARD_BACK = re.compile(r"(?:(.*)[ _-])?(?:card|deck)[ _-]?back[ _-]+(.+)", re.IGNORECASE | re.DOTALL)
_BACK_OF_ALL = re.compile(r"(card|deck)s?back|back side|r(ü|ue)ckseite|verso|reverso|dorso", re.IGNORECASE)


class Side(Enum):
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
    name, copies = unicodedata.normalize("NFC", without_scale(stem)).strip(), None
    counted = _LEADING_COPIES.fullmatch(name)
    if counted:
        name, copies = counted[2], int(counted[1])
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
