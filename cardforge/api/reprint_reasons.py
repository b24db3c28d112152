"""Why `print --changed` prints each card, in the words of `diff`."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cardforge.export.copies import Copies
from cardforge.export.diff.matching import CardData, changed_fields, match_cards
from cardforge.export.diff.text import describe_fields, names_of
from cardforge.export.record.changes import as_printed
from cardforge.export.record.stored import Printed, PrintRecord
from cardforge.model.finding import counted
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def reprint_reasons(missing: Copies, record: PrintRecord, game: Game, layout: Layout) -> list[tuple[str, str]]:
    """The name of each card that the box lacks, and what has changed on it since the record's print."""
    # Every card takes part, so that one that has not changed is not mistaken for the past of one that is new.
    now = {card: CardData.of(card) for deck in game.all_decks for card in deck.cards}
    now = {card: replace(data, name=card.label) for card, data in now.items()}
    before = {
        CardData(entry.deck, entry.id, entry.name, record.fields.get(entry.version, {})): entry
        for entry in record.cards
    }
    # Without fields a card can only be known by its id and name, on both sides alike.
    to_match = {card: data if record.fields else replace(data, fields={}) for card, data in now.items()}
    old_of = match_cards(list(before), list(to_match.values()))

    counts = {card: count for cards in missing.values() for card, count in cards.items()}
    names = names_of(game)
    reasons = []
    for card, entry in as_printed(game, layout, counts).items():
        old = old_of.get(to_match[card])
        if old is None:
            reason = "new"
        elif before[old].front == entry.front:
            reason = _reason_for_same_front(before[old], entry, counts[card], card.count)
        elif before[old].version not in record.fields:
            reason = "looks different"
        else:
            changes = changed_fields(old, now[card])
            if not card.name:
                # Its label is the start of its text, which is listed anyway.
                changes.pop("name", None)
            reason = describe_fields(changes) or "redrawn, with the same fields"
        reasons.append((names[card], reason))
    return reasons


def _reason_for_same_front(before: Printed, now: Printed, lacking: int, count: int) -> str:
    if before.deck != now.deck:
        return f"deck {before.deck} → {now.deck}"
    if before.back != now.back and lacking > count - before.copies:
        return "a new back"
    return counted(lacking, "more copy", "more copies")
