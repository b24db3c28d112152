"""Cards and decks that are made of picture files."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class PictureCard(NamedTuple):
    name: str
    face: Path
    # None leaves the back to the deck, unless the card is known to be one-sided.
    back: Path | None
    count: int
    is_one_sided: bool = False


class PictureDeck(NamedTuple):
    name: str
    # The folder that it was read from.
    path: Path
    cards: list[PictureCard]
