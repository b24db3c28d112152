"""Cards and decks that are made of picture files."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class PictureCard(NamedTuple):
    """A card whose sides are files."""

    name: str
    face: Path
    # None leaves the back to the deck, unless the card is known to be one-sided.
    back: Path | None
    copies: int
    is_one_sided: bool = False


class PictureDeck(NamedTuple):
    """The cards of one folder, or of one deck in a counts.csv."""

    name: str
    # The folder that it was read from.
    path: Path
    cards: list[PictureCard]
