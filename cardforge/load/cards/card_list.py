"""A list of cards whose columns have been settled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardforge.model.values import Items


@dataclass(frozen=True)
class CardList:
    rows: Items
    # The sheet or key that held it, if the file can hold several.
    name: str = ""
    # For each reserved field, the header or letter of the column that was taken for it.
    columns: Mapping[str, str] = field(default_factory=dict)
    header_row: int | None = None
    encoding: str | None = None
