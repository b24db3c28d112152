"""One run of `print`: which cards, on what sheets, and what the record makes of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.output_paths import Target, default_folder, target_file, write_one
from cardforge.api.selection import checked_selection
from cardforge.api.wanted_copies import parts_or_cards, wanted_copies
from cardforge.export.copies import Copies, OnFinding, total, warn_of_blank_backs
from cardforge.export.print_options import SheetLayout, SheetSetup
from cardforge.model.finding import UsageError
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.export.record.changes import PrintScope
    from cardforge.export.record.stored import PrintRecord
    from cardforge.layout.cards import Layout

_ENDINGS = {"pdf": ".pdf", "parts": "-parts.pdf", "rules": "-rules.pdf"}


@dataclass(frozen=True, kw_only=True)
class PrintChoices:
    """The arguments of `write_pdf`."""

    path: Target | None
    setup: SheetSetup
    low_ink: bool
    stamp: str | None
    changed: bool
    since: Game | None
    record: Target | None
    players: int | None
    decks: list[str]
    cards: list[str]
    parts: bool
    rules: bool
    no_base: bool


@dataclass(frozen=True)
class Printout:
    """What a print came to."""

    # None if there was nothing to print.
    path: Path | None
    # "pdf" for cards, "parts" or "rules".
    kind: str
    pieces: int = 0
    sheets: int = 0
    # For a print of what changed: each card's name, and what changed on it.
    reasons: tuple[tuple[str, str], ...] = ()
    # The record that a print of what changed looked for in vain, so that it printed everything.
    missing_record: Path | None = None
    # Whether a PDF of only some cards took the place of an earlier one.
    replaced_earlier: bool = False


def run_print(game: Game, choices: PrintChoices, on_finding: OnFinding) -> Printout:
    if not choices.rules:
        return _PrintJob(game, choices, on_finding).run()
    if choices.parts or choices.changed or choices.cards or choices.stamp:
        raise UsageError("the rules are printed on their own; leave out --parts, --changed, --card and --stamp")
    _, layout = checked_selection(game, choices.decks, choices.players, choices.no_base)
    content = rulebook_pdf(game, layout, choices.setup)
    return Printout(write_one(game, choices.path, file_name(game, "rules"), content), "rules")


class _PrintJob:
    """A print of cards or parts."""

    def __init__(self, game: Game, choices: PrintChoices, on_finding: OnFinding) -> None:
        self.game = game
        self.choices = choices
        self.on_finding = on_finding
        self.chosen, self.layout = checked_selection(game, choices.decks, choices.players, choices.no_base)
        copies = wanted_copies(game, self.chosen, choices.players, choices.cards)
        self.wanted, self.kind = _one_kind(copies, choices.parts)
        self.target = target_file(game, choices.path, file_name(game, self.kind))

    def run(self) -> Printout:
        if self.choices.record is None and not self.choices.changed:
            return self._print(self.wanted)
        return self._print_and_record()

    def _print_and_record(self) -> Printout:
        from cardforge.api import print_record
        from cardforge.export.record.changes import compare

        game, choices = self.game, self.choices
        record_path = default_record(game) if choices.record is None else Path(choices.record)
        if record_path.resolve() == self.target.resolve():
            raise UsageError("the PDF and the print record cannot be the same file")
        goes_by_record = choices.changed and choices.since is None
        record = print_record.open_record(record_path, goes_by_record, self.on_finding)

        if choices.since is not None:
            printout = self._print_changes(print_record.record_of(choices.since), Path(game.place.file))
        elif goes_by_record and record and record.cards:
            printout = self._print_changes(record, record_path)
        else:
            printout = replace(self._print(self.wanted), missing_record=record_path if goes_by_record else None)

        if record:
            # After --since the box holds every wanted card, whatever the record took it to hold.
            box = compare(record.cards, game, self.layout, self._scope(), is_reprint=not goes_by_record).after
            updated = print_record.with_fields(box, record, game, self.layout)
            print_record.save_record(record_path, updated, game, self.on_finding)
        return printout

    def _print_changes(self, before: PrintRecord, source: Path) -> Printout:
        """Prints what a box that holds `before` lacks. `source` is the place for the note on what to take out."""
        from cardforge.api.print_record import say_what_to_take_out
        from cardforge.api.reprint_reasons import reprint_reasons
        from cardforge.export.record.changes import compare

        changes = compare(before.cards, self.game, self.layout, self._scope(), is_reprint=False)
        is_partial = 0 < total(changes.missing) < total(self.wanted)
        replaces_earlier = is_partial and self.target.is_file()
        printout = self._print(changes.missing)
        say_what_to_take_out(source, changes.to_take_out, self.game, self.on_finding)
        reasons = reprint_reasons(changes.missing, before, self.game, self.layout) if changes.missing else []
        return replace(printout, reasons=tuple(reasons), replaced_earlier=replaces_earlier)

    def _print(self, copies: Copies) -> Printout:
        if not copies:
            return Printout(None, self.kind)
        choices = self.choices
        content, sheets = imposed_pdf(
            self.chosen, copies, self.layout, choices.setup, self.on_finding, choices.low_ink, choices.stamp
        )
        path = write_one(self.game, choices.path, self.target.name, content)
        return Printout(path, self.kind, total(copies), sheets)

    def _scope(self) -> PrintScope:
        from cardforge.export.record.changes import PrintScope

        choices = self.choices
        is_parts = self.kind == "parts"
        return PrintScope(
            wanted=self.wanted,
            decks=frozenset(deck.id for deck in self.chosen.all_decks) if choices.decks or is_parts else None,
            has_whole_decks=not choices.cards,
            is_parts=is_parts,
            has_backs=choices.setup.layout is not SheetLayout.SHEET,
            is_without_base=choices.no_base,
        )


def imposed_pdf(
    game: Game,
    copies: Copies,
    layout: Layout,
    setup: SheetSetup,
    on_finding: OnFinding,
    low_ink: bool = False,
    stamp: str | None = None,
) -> tuple[Iterator[bytes], int]:
    """The PDF, and how many sheets of paper it takes."""
    from cardforge.export.sheets import imposition, sheets_pdf

    sheets = imposition.impose(copies, layout, setup)
    credits = " ".join(layout.credits(game))
    if setup.layout is not SheetLayout.SHEET:
        warn_of_blank_backs(copies, layout, on_finding)
    if low_ink:
        from cardforge.export.low_ink import low_ink_layout

        layout = low_ink_layout(layout, copies)
    if stamp is not None:
        from cardforge.export.stamp import stamped_layout

        layout = stamped_layout(layout, copies, stamp)
    return sheets_pdf(game, sheets, layout, setup, credits, on_finding), len(sheets)


def rulebook_pdf(game: Game, layout: Layout, setup: SheetSetup) -> bytes:
    from cardforge.export.sheets import rules_pdf

    if not game.rulebook:
        raise UsageError(f"{game.name} has no rulebook; name one in its game.yaml with `rulebook: rules.md`")
    return rules_pdf(game, layout, setup.paper)


def file_name(game: Game, kind: str) -> str:
    return game.id + _ENDINGS[kind]


def default_record(game: Game) -> Path:
    return default_folder(game) / "printed.json"


def _one_kind(wanted: Copies, is_for_parts: bool) -> tuple[Copies, str]:
    """Cards and parts never share a PDF. Asking for a token or a board alone is as good as asking for parts."""
    cards = parts_or_cards(wanted, is_parts=False)
    parts = parts_or_cards(wanted, is_parts=True)
    if cards and not is_for_parts:
        return cards, "pdf"
    if not parts:
        raise UsageError(f"there are no {'tokens or boards' if is_for_parts else 'cards to print'} in what was chosen")
    return parts, "parts"
