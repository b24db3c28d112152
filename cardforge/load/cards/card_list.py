"""A list of cards whose columns have been settled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardforge.load.cards.options import NO_COLUMN
from cardforge.model.slots import Slots
from cardforge.model.values import Items


@dataclass(frozen=True)
class CardList:
    """The rows of one sheet or list, and what was settled in reading them."""

    rows: Items
    # The sheet or key that held it, if the file can hold several.
    name: str = ""
    # For each reserved field, the header or letter of the column that was taken for it.
    columns: Mapping[str, str] = field(default_factory=dict)
    # These two are None unless a game.yaml would have to be told.
    header_row: int | None = None
    encoding: str | None = None
    # The pictures in the sheet, by the names that its rows give them.
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    # Of a file on its own: where its other columns go on the cards.
    slots: Slots = field(default_factory=Slots)

    @property
    def aliases(self) -> list[str]:
        """The headers of the columns that were taken for reserved fields."""
        return [header for header in self.columns.values() if header != NO_COLUMN]
