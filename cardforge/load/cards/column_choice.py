"""The columns that have been taken for the reserved fields, while they are being chosen."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.options import ReadOptions
from cardforge.model import codes
from cardforge.model.finding import Finding


@dataclass
class ColumnChoice:
    """The columns of one table, while they are being taken for the reserved fields."""

    columns: list[Column]
    options: ReadOptions
    findings: list[Finding]
    # By reserved field.
    taken: dict[str, Column] = field(default_factory=dict)
    # For the note on how the table was read.
    remarks: list[str] = field(default_factory=list)

    @property
    def free(self) -> list[Column]:
        """The columns that no field has taken."""
        return [column for column in self.columns if column not in self.taken.values()]

    def is_open(self, name: str) -> bool:
        """Whether the field is still to be guessed."""
        return name not in self.taken and name not in self.options.columns

    def warn_of_rival(self, name: str, rival: Column) -> None:
        message = f"{self.taken[name]} and {rival} could each be the {name}; the first is taken"
        hint = f"say which with {self.options.column_setting(name, rival.reference)}"
        self.findings.append(codes.AMBIGUOUS.at(rival.header.place, message, hint))

    def warn_of_guess(self, name: str) -> None:
        column = self.taken[name]
        message = f"no header says which column is the {name}; {column} is taken"
        hint = f"confirm it with {self.options.column_setting(name, column.reference)}, or name another"
        self.findings.append(codes.AMBIGUOUS.at(column.header.place, message, hint))
