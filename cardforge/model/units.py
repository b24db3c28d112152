"""Lengths and card sizes. Inside cardforge every length is in millimetres."""

from typing import NamedTuple

INCH = 25.4
POINT = INCH / 72
MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": POINT}

# The most that a print shop asks for: The Game Crafter's US game cards need 4.13.
BLEED = 4.2
SAFE_MARGIN = INCH / 8
# Of a card, a token or a board.
SHORTEST_SIDE, LONGEST_SIDE = 10, 1000


class Size(NamedTuple):
    """A width and a height, in millimetres."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:.4g} x {self.height:.4g} mm"


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "euro-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "us-game": Size(56, 87),
    "euro": Size(59, 92),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "micro": Size(31.75, 44.45),
    "domino": Size(44.45, 88.9),
    "business": Size(50.8, 88.9),
    "tarot": Size(69.85, 120.65),
    "jumbo": Size(88.9, 139.7),
    "small-square": Size(63.5, 63.5),
    "euro-square": Size(70, 70),
    "square": Size(88.9, 88.9),
}
