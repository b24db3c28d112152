"""A table's column: its header, and what its cells are like."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardforge.load.cards import cells
from cardforge.model.values import Items, Text, Value, field_key

# Enough cells to judge any column by.
_SAMPLE_SIZE = 300
_MOST_TYPES = 14


@dataclass(frozen=True, eq=False)
class Column:
    """A column of a table, or a key of a list of mappings, with what it holds."""

    header: Text
    # The cells that hold something.
    cells: list[str]
    letter: str = ""
    is_named: bool = True
    # In YAML and JSON: whether values are lists of texts, which are not among the cells.
    holds_lines: bool = False

    def __str__(self) -> str:
        return f"'{self.header}'" if self.is_named else f"column {self.letter}"

    @property
    def reference(self) -> str:
        """What an option calls this column."""
        return str(self.header) if self.is_named else self.letter

    @property
    def title(self) -> str:
        """The header's text, which is empty where there is no header."""
        return str(self.header) if self.is_named else ""

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether at least half of the cells pass. An empty column does."""
        return 2 * sum(bool(test(cell)) for cell in self.cells) >= len(self.cells)

    @cached_property
    def values(self) -> list[str]:
        """The cells that say something, unlike `-` and `#N/A`."""
        silent = {cell for cell in set(self.cells) if cells.is_placeholder(cell) or cells.is_sheet_error(cell)}
        return [str(cell) for cell in self.cells if cell not in silent]

    @cached_property
    def distinct(self) -> int:
        return len(set(self.values))

    def share(self, test: Callable[[str], object]) -> float:
        """The fraction of the values that pass, which is 0 in an empty column."""
        passed = sum(times for value, times in self._sample.items() if test(value))
        return passed / max(1, self._sample.total())

    @cached_property
    def _sample(self) -> Counter[str]:
        """Values from all down the column, with how often each was met."""
        return Counter(self.values[:: len(self.values) // _SAMPLE_SIZE + 1])

    def holds(self, test: Callable[[str], object]) -> bool:
        """Whether there are values, and at least half of them pass."""
        return self.share(test) >= 0.5

    @cached_property
    def is_prose(self) -> bool:
        # Rules are often short, so a third of them being sentences is enough.
        return self.share(cells.is_prose) >= 0.34

    @property
    def is_varied(self) -> bool:
        """Whether most values differ from the others."""
        return self.distinct > 0.5 * len(self.values)

    @property
    def is_few_words(self) -> bool:
        """Whether a few short words repeat down the column, as types do."""
        is_repeating = self.distinct <= min(_MOST_TYPES, 0.6 * len(self.values))
        return is_repeating and not self.is_prose and self.share(cells.could_be_name) >= 0.8

    @property
    def is_numbering(self) -> bool:
        """Whether the values count upwards, nearly always by one, as row numbers do."""
        if len(self.values) < 2 or not all(value.isdecimal() and len(value) < 10 for value in self.values):
            return False
        steps = [int(after) - int(before) for before, after in pairwise(self.values)]
        return min(steps) > 0 and steps.count(1) >= 0.8 * len(steps)


def find_column(columns: Iterable[Column], wanted: str) -> Column | None:
    """The column with this header, or else with this letter."""
    columns = list(columns)
    by_header = [column for column in columns if column.is_named and field_key(column.header) == field_key(wanted)]
    by_letter = [column for column in columns if column.letter == wanted.upper()]
    return next(iter(by_header + by_letter), None)


def as_cell(value: Value) -> str:
    """A value on one line, much as a card would show it."""
    if isinstance(value, Text):
        return "" if value.is_null else value.strip()
    if isinstance(value, Items):
        return ", ".join(map(as_cell, value))
    return ", ".join(f"{key}: {as_cell(item)}" for key, item in value.items())
