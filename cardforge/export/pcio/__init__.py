"""A PlayingCards.io room that sets itself up.

`plan` says what is on the table and what its buttons do, `table` gives each thing a position, and `archive` adds the
cards and pictures. Lint imports this file, so nothing that draws is imported here.
"""

from cardforge.export.pcio.findings import room_warnings

__all__ = ["room_warnings"]
