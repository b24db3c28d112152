"""The writer of tuck boxes."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from cardforge.api.output_paths import Target, write_one
from cardforge.api.selection import checked_selection
from cardforge.export.copies import copies_of
from cardforge.export.print_options import Length, read_length, read_paper
from cardforge.model.finding import UsageError
from cardforge.model.game import Game

# In millimetres: a shop's card, or home-printed card stock.
CARD_THICKNESS = 0.32
_THINNEST, _THICKEST = 0.05, 5
_MOST_CARDS = 10_000


def write_box(
    game: Game,
    path: Target | None = None,
    *,
    paper: str = "a4",
    sleeved: bool = False,
    thickness: Length = CARD_THICKNESS,
    count: int | None = None,
    decks: Iterable[str] | None = None,
    no_base: bool = False,
) -> Path:
    """Write a PDF of a tuck box for the game's cards, or one for each size if they differ.

    `thickness` is that of one card without its sleeve. With `count`, the box holds that many cards instead.
    """
    from cardforge.export.box import BoxOptions, box_pdf

    if count is not None and not 1 <= count <= _MOST_CARDS:
        raise UsageError(f"a box holds 1 to {_MOST_CARDS:,} cards, not {count}")
    options = BoxOptions(read_paper(paper), read_length(thickness, "thickness", _THINNEST, _THICKEST), sleeved, count)
    chosen, layout = checked_selection(game, decks, no_base=no_base)
    copies = copies_of(chosen.decks)
    if not copies:
        raise UsageError("a box is for cards, and there are only tokens or boards in what was chosen")
    return write_one(game, path, f"{game.id}-box.pdf", box_pdf(game, copies, layout, options))
