"""Keeps the print record in step with what is printed."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.export.copies import OnFinding
from cardforge.export.files import write_files
from cardforge.export.record.changes import Changes, Scope, compare
from cardforge.export.record.stored import Printed, read_record, record_bytes
from cardforge.model import codes
from cardforge.model.finding import GameError, Problem, counted
from cardforge.model.game import Game
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def changes_since(
    path: Path, game: Game, layout: Layout, scope: Scope, changed: bool, on_finding: OnFinding
) -> Changes | None:
    """None if the record is unusable: it then stays as it is, and stops only a print that depends on it."""
    try:
        record = read_record(path)
    except Problem as problem:
        if changed:
            raise GameError([problem.finding(Place(str(path)))]) from None
        on_finding(
            codes.RECORD_NOT_UPDATED.at(Place(str(path)), f"{problem.message}; it was left as it is", problem.hint)
        )
        return None
    return compare(record, game, layout, scope, is_reprint=not changed)


def save_record(path: Path, record: list[Printed], game: Game, on_finding: OnFinding) -> None:
    """The PDF is already written, and is no less use for a failure here."""
    try:
        write_files({path: record_bytes(record)}, game.folder.used)
    except OSError as error:
        message = f"the print record cannot be written: {error.strerror}"
        on_finding(codes.RECORD_NOT_UPDATED.at(Place(str(path)), message, "name another file with --record"))


def tell_what_to_take_out(path: Path, stale: list[Printed], game: Game, on_finding: OnFinding) -> None:
    if not stale:
        return
    decks = game.all_decks
    namesakes = Counter((card.deck, card.label) for deck in decks for card in deck.cards)
    ids = {(card.deck, card.id) for deck in decks for card in deck.cards}
    namesakes.update((entry.deck, entry.name) for entry in stale if (entry.deck, entry.id) not in ids)
    lines = [f"take {counted(sum(entry.copies for entry in stale), 'card')} out of the box:"]
    for entry in stale:
        which = f" ({entry.id})" if namesakes[entry.deck, entry.name] > 1 else ""
        lines.append(f"  {entry.copies} × {entry.name}{which}, from {entry.deck}")
    hint = "they have changed, have fewer copies or have left the game since they were printed"
    on_finding(codes.TAKE_OUT.at(Place(str(path)), "\n".join(lines), hint))
