"""Keeps the print record in step with what is printed."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.saving import save_record_file
from cardforge.api.workbench import Workbench
from cardforge.export.copies import OnFinding
from cardforge.export.diff.matching import CardData
from cardforge.export.record.changes import as_printed
from cardforge.export.record.stored import Printed, PrintRecord, read_record, record_bytes
from cardforge.model import codes
from cardforge.model.finding import GameError, Problem, counted
from cardforge.model.game import Game
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def open_record(path: Path, is_needed: bool, on_finding: OnFinding) -> PrintRecord | None:
    """Empty if there is none yet, and None if it is unusable. That stops only a print that needs it."""
    try:
        return read_record(path) or PrintRecord([], {})
    except Problem as problem:
        if is_needed:
            raise GameError([problem.finding(Place(str(path)))]) from None
        message = f"{problem.message}; it was left as it is"
        on_finding(codes.RECORD_NOT_UPDATED.at(Place(str(path)), message, problem.hint))
        return None


def record_of(game: Game) -> PrintRecord:
    """The record that printing the whole game would leave."""
    layout = Workbench.of(game).layout
    entries = as_printed(game, layout, (card for deck in game.all_decks for card in deck.cards))
    box = [entry._replace(copies=card.count) for card, entry in entries.items()]
    return with_fields(box, PrintRecord([], {}), game, layout)


def with_fields(box: list[Printed], earlier: PrintRecord, game: Game, layout: Layout) -> PrintRecord:
    """The cards with their fields: the game's for those that are up to date, and the earlier record's for the rest."""
    deck_ids = {entry.deck for entry in box}
    cards = (card for deck in game.all_decks if deck.id in deck_ids for card in deck.cards)
    current = {entry.version: CardData.of(card).fields for card, entry in as_printed(game, layout, cards).items()}
    known = earlier.fields | current
    return PrintRecord(box, {entry.version: known[entry.version] for entry in box if entry.version in known})


def save_record(path: Path, record: PrintRecord, game: Game, on_finding: OnFinding) -> None:
    """A failure is only a warning, as the PDF is written already and is no less use."""
    try:
        save_record_file(game, path, record_bytes(record))
    except OSError as error:
        message = f"the print record cannot be written: {error.strerror}"
        on_finding(codes.RECORD_NOT_UPDATED.at(Place(str(path)), message, "name another file with --record"))


def say_what_to_take_out(path: Path, stale: list[Printed], game: Game, on_finding: OnFinding) -> None:
    if not stale:
        return
    cards = [card for deck in game.all_decks for card in deck.cards]
    ids = {(card.deck, card.id) for card in cards}
    namesakes = Counter((card.deck, card.label) for card in cards)
    namesakes.update((entry.deck, entry.name) for entry in stale if (entry.deck, entry.id) not in ids)
    lines = [f"take {counted(sum(entry.copies for entry in stale), 'card')} out of the box:"]
    for entry in stale:
        which = f" ({entry.id})" if namesakes[entry.deck, entry.name] > 1 else ""
        lines.append(f"  {entry.copies} × {entry.name}{which}, from {entry.deck}")
    hint = "they have changed, have fewer copies or have left the game since they were printed"
    on_finding(codes.TAKE_OUT.at(Place(str(path)), "\n".join(lines), hint))
