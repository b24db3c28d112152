"""A rulebook, as the passages that follow one another down its pages."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from cardforge.model.values import Text


class PassageKind(StrEnum):
    """The kinds of block that a rulebook is made of."""

    PARAGRAPH = "paragraph"
    HEADING = "heading"
    CODE = "code"
    TABLE = "table"
    PICTURE = "picture"
    DIVIDER = "divider"


@dataclass(frozen=True)
class RulebookPicture:
    """A picture that stands on its own in a rulebook."""

    # As typed; it starts at `folder`, where the rulebook lies.
    path: Text
    folder: Path
    # What stands in its place if it cannot be drawn.
    description: str


@dataclass(frozen=True)
class Passage:
    """One block of a rulebook. Its texts are in the markup of cards, whatever Markdown they were typed in."""

    kind: PassageKind
    # The caption of a picture; empty for a table or a divider.
    text: Text
    # Of a heading, from 1.
    level: int = 0
    # How many lists it lies in, and the bullet or number if it starts an item.
    depth: int = 0
    marker: str = ""
    is_quoted: bool = False
    # Of a table: its rows, the header first, and each column's alignment.
    rows: tuple[tuple[Text, ...], ...] = ()
    alignments: tuple[str, ...] = ()
    picture: RulebookPicture | None = None

    @property
    def texts(self) -> list[Text]:
        """All that a player reads in it."""
        cells = [cell for row in self.rows for cell in row]
        return [text for text in (self.text, *cells) if text]
