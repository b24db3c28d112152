"""Which card lies where on which sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardforge.export.copies import Copies
from cardforge.export.print_options import SheetLayout, SheetSetup
from cardforge.export.sheets.grid import CardGrid, best_grid
from cardforge.export.sheets.shared_sheets import Leftover, shared_sheets
from cardforge.export.sheets.sheet import PaperSheet, WaitingCard, filled
from cardforge.export.sheets.tiling import tiled_sheets, tiling_for
from cardforge.layout.cards import Layout
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import COMPONENT_KINDS, Deck, DeckKind

# With this much bleed of its own, a back that drifts shows no neighbour.
_SAFE_BLEED = 1.5


class _SheetRun(NamedTuple):
    """What decks must have in common to follow on from each other without a gap."""

    grid: CardGrid
    is_parts: bool
    # The id of a deck that must have its sheets to itself.
    kept_apart: str | None


def impose(copies: Copies, layout: Layout, setup: SheetSetup) -> list[PaperSheet]:
    """Full grids first, then the sheets that small parts share, then large boards. Raises GameError for a misfit."""
    misfits = [misfit(deck, setup) for deck in copies if not fits(deck, layout, setup)]
    if misfits:
        raise GameError(misfits)
    runs: dict[_SheetRun, list[WaitingCard]] = {}
    boards: list[PaperSheet] = []
    for deck, cards in copies.items():
        waiting = [WaitingCard(card, deck.size) for card, count in cards.items() for _ in range(count)]
        grid = grid_for(deck, layout, setup)
        if grid:
            run = _SheetRun(grid, deck.kind in COMPONENT_KINDS, deck.id if _could_be_marked(deck, setup) else None)
            runs.setdefault(run, []).extend(waiting)
        else:
            boards += [sheet for card, _ in waiting for sheet in tiled_sheets(card, deck, layout, setup)]
    sheets, leftovers = [], []
    for run, waiting in runs.items():
        grid = run.grid
        for start in range(0, len(waiting), grid.places):
            batch = waiting[start : start + grid.places]
            # A board that is alone on its sheet may leave room for tokens.
            if run.is_parts and (len(batch) < grid.places or grid.places == 1):
                leftovers.append(Leftover(grid, batch))
            else:
                sheets.append(PaperSheet(grid, [filled(grid, batch, grid.fold)]))
    return [*sheets, *shared_sheets(leftovers, setup), *boards]


def fits(deck: Deck, layout: Layout, setup: SheetSetup) -> bool:
    """Whether the deck can be printed on this paper. A token or board may be spread over several sheets."""
    can_be_tiled = deck.kind in COMPONENT_KINDS and tiling_for(deck.size, setup) is not None
    return can_be_tiled or grid_for(deck, layout, setup) is not None


def grid_for(deck: Deck, layout: Layout, setup: SheetSetup) -> CardGrid | None:
    # A board with no back has nothing to fold behind it, and may need the whole sheet.
    is_one_sided = deck.kind in COMPONENT_KINDS and not any(layout.sides[card].back.marks for card in deck.cards)
    return best_grid(deck.size, replace(setup, layout=SheetLayout.SHEET) if is_one_sided else setup, deck.shape)


def misfit(deck: Deck, setup: SheetSetup) -> Finding:
    """The error for a deck that does not fit."""
    name, size = setup.paper
    paper = name if name == str(size) else f"{name} ({size})"
    noun = deck.kind if deck.kind in COMPONENT_KINDS else "card"
    if setup.layout is SheetLayout.FOLD:
        paper = f"half of {paper}"
    bleed = f" with {setup.bleed:g} mm of bleed" if setup.bleed else ""
    message = f"a {deck.size} {noun}{bleed} does not fit on {paper} inside a {setup.margin:g} mm margin"
    hint = f"choose a larger --paper, or make the {noun}s smaller; they are never shrunk to fit"
    return codes.CARD_EXCEEDS_PAPER.at(deck.place, message, hint, deck.id)


def _could_be_marked(deck: Deck, setup: SheetSetup) -> bool:
    """If the backs drift, a role beside another deck's card gets a sliver of that back, which gives it away."""
    return deck.kind is DeckKind.ROLE and setup.layout is SheetLayout.DUPLEX and (setup.bleed or 0) < _SAFE_BLEED
