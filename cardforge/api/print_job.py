"""One run of `print`: which cards, on what sheets, and what the record makes of it."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardforge.api.narrowing import parts_or_cards, wanted_copies
from cardforge.api.selection import checked_selection
from cardforge.api.targets import Target, default_folder, target_file, write_one
from cardforge.export.copies import Copies, OnFinding, blank_backs, total
from cardforge.export.options import SheetLayout, SheetSetup
from cardforge.model.finding import UsageError
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

_SUFFIXES = {"pdf": ".pdf", "parts": "-parts.pdf", "rules": "-rules.pdf"}


class PrintJob(NamedTuple):
    setup: SheetSetup
    low_ink: bool
    changed: bool
    record: Target | None
    players: int | None
    decks: Iterable[str] | None
    cards: Iterable[str] | None
    parts: bool
    rules: bool
    no_base: bool


class Printout(NamedTuple):
    # None if there was nothing to print.
    path: Path | None
    kind: str
    pieces: int = 0
    sheets: int = 0


def run_job(game: Game, path: Target | None, job: PrintJob, on_finding: OnFinding) -> Printout:
    if job.rules and (job.parts or job.changed or job.cards):
        raise UsageError("the rules are printed on their own; leave out --parts, --changed and --card")
    chosen, layout = checked_selection(game, job.decks, job.players, job.no_base)
    if job.rules:
        return Printout(write_one(game, path, file_name(game, "rules"), rulebook_pdf(game, layout, job.setup)), "rules")
    wanted, kind = _one_kind(wanted_copies(game, chosen, job.players, job.cards), job.parts)
    target = target_file(game, path, file_name(game, kind))

    def printed(copies: Copies) -> Printout:
        if not copies:
            return Printout(None, kind)
        content, sheets = imposed_pdf(chosen, copies, layout, job.setup, on_finding, job.low_ink)
        return Printout(write_one(game, path, target.name, content), kind, total(copies), sheets)

    if job.record is None and not job.changed:
        return printed(wanted)

    from cardforge.api import recording
    from cardforge.export.record.changes import Scope

    record = default_record(game) if job.record is None else Path(job.record)
    if record.resolve() == target.resolve():
        raise UsageError("the PDF and the print record cannot be the same file")
    is_parts, has_backs = kind == "parts", job.setup.layout is not SheetLayout.SHEET
    ids = frozenset(deck.id for deck in chosen.all_decks) if job.decks or is_parts else None
    scope = Scope(wanted, ids, not job.cards and not job.no_base, is_parts, has_backs)
    changes = recording.changes_since(record, game, layout, scope, job.changed, on_finding)
    printout = printed(changes.missing if changes and job.changed else wanted)
    if changes:
        recording.tell_what_to_take_out(record, changes.to_take_out if job.changed else [], game, on_finding)
        recording.save_record(record, changes.record, game, on_finding)
    return printout


def imposed_pdf(
    game: Game, copies: Copies, layout: Layout, setup: SheetSetup, on_finding: OnFinding, low_ink: bool = False
) -> tuple[list[bytes], int]:
    """The PDF, and how many sheets of paper it takes."""
    from cardforge.export.sheets import imposition, sheets_pdf

    sheets, credits = imposition.impose(copies, layout, setup), " ".join(layout.credits(game))
    if setup.layout is not SheetLayout.SHEET:
        blank_backs(copies, layout, on_finding)
    if low_ink:
        from cardforge.export.low_ink import low_ink_layout

        layout = low_ink_layout(layout, copies)
    return sheets_pdf(game, sheets, layout, setup, credits, on_finding), len(sheets)


def rulebook_pdf(game: Game, layout: Layout, setup: SheetSetup) -> bytes:
    from cardforge.export.sheets import rules_pdf

    if not game.rulebook:
        raise UsageError(f"{game.name} has no rulebook; name one in its game.yaml with `rulebook: rules.md`")
    return rules_pdf(game, layout, setup.paper)


def file_name(game: Game, kind: str) -> str:
    return game.id + _SUFFIXES[kind]


def default_record(game: Game) -> Path:
    return default_folder(game) / "printed.json"


def _one_kind(wanted: Copies, parts: bool) -> tuple[Copies, str]:
    """Cards and parts never share a PDF. Asking for a token or a board alone is as good as `parts`."""
    cards, pieces = parts_or_cards(wanted, False), parts_or_cards(wanted, True)
    if not (pieces if parts else wanted):
        raise UsageError(f"there are no {'tokens or boards' if parts else 'cards to print'} in what was chosen")
    return (pieces, "parts") if parts or not cards else (cards, "pdf")
