"""Differences in words, such as "Knight: cost 2 → 3"."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from cardforge.export.diff.result import CardChange, DeckShift, Diff, FieldShift
from cardforge.model.finding import counted, first_few
from cardforge.model.game import Card, Game

# A longer value is shown in quotes, and only around the words that differ.
_LONGEST_PLAIN = 20
_WORDS_OF_CONTEXT = 3
_LONGEST_QUOTED = 120


def diff_text(diff: Diff) -> str:
    if not diff:
        return "The cards are the same."
    old_names, new_names = names_of(diff.old), names_of(diff.new)
    has_several_decks = len({deck.id for game in (diff.old, diff.new) for deck in game.all_decks}) > 1

    def listed(card: Card, names: dict[Card, str]) -> str:
        count = f"{card.count} × " if card.count > 1 else ""
        return f"{count}{names[card]}, in {card.deck}" if has_several_decks else count + names[card]

    renamed, changed = renamed_and_others(diff.changed)
    redrawn_names = [new_names[change.new] for change in diff.redrawn]
    sections = {
        "Added": [listed(card, new_names) for card in diff.added],
        "Removed": [listed(card, old_names) for card in diff.removed],
        "Renamed": [_rename_line(change) for change in renamed],
        "Changed": [f"{new_names[change.new]}: {describe_fields(change.fields)}" for change in changed],
        "Redrawn, with the same fields": [first_few(redrawn_names, 12)] if redrawn_names else [],
        "Settings": [f"{name}: {_describe_values(old, new)}" for name, old, new in diff.settings],
        "Rulebook": [f"{heading}: {_describe_values(old, new)}" for heading, old, new in diff.rulebook],
        "Composition": [line for shift in diff.composition for line in _deck_lines(shift)],
        "Odds": [
            f"{first_few(shift.cards, 5)} {shift.event}: {' → '.join(percents(shift.old, shift.new))}"
            for shift in diff.odds
        ],
    }
    blocks = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([*blocks, summary(diff)])


def summary(diff: Diff) -> str:
    counts = [f"{count} {kind}" for kind, count in tally(diff).items() if count]
    parts = [", ".join(counts) or "the same cards"]
    if diff.settings:
        parts.append(f"{counted(len(diff.settings), 'setting')} changed")
    if diff.rulebook:
        parts.append(f"{counted(len(diff.rulebook), 'section')} of the rulebook changed")
    return f"{diff.new.name}: {'; '.join(parts)}."


def tally(diff: Diff) -> dict[str, int]:
    """How many different cards there are of each kind of change."""
    renamed, changed = renamed_and_others(diff.changed)
    return {
        "changed": len(changed),
        "renamed": len(renamed),
        "added": len(diff.added),
        "removed": len(diff.removed),
        "redrawn": len(diff.redrawn),
    }


def renamed_and_others(changes: Sequence[CardChange]) -> tuple[list[CardChange], list[CardChange]]:
    renamed = [change for change in changes if "name" in change.fields]
    others = [change for change in changes if "name" not in change.fields]
    return renamed, others


def names_of(game: Game) -> dict[Card, str]:
    """What to call each card: its name, with its id if it has namesakes, and its deck if they are in another."""
    cards = [card for deck in game.all_decks for card in deck.cards]
    in_game = Counter(card.shown.label for card in cards)
    in_deck = Counter((card.deck, card.shown.label) for card in cards)
    names = {}
    for card in cards:
        label = " ".join(card.shown.label.split())
        if in_deck[card.deck, card.shown.label] > 1:
            label += f" ({card.id})"
        elif in_game[card.shown.label] > 1:
            label += f" ({card.deck})"
        names[card] = label
    return names


def describe_fields(fields: Mapping[str, tuple[Any, Any]]) -> str:
    return "; ".join(f"{name} {_describe_values(as_text(old), as_text(new))}" for name, (old, new) in fields.items())


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def percents(old: Fraction, new: Fraction) -> tuple[str, str]:
    """Two chances, with as many decimals as it takes to tell them apart and from never and always."""
    for decimals in range(1, 6):
        before, after = (f"{float(100 * chance):.{decimals}f}" for chance in (old, new))
        if before != after and not _seems_certain(old, before) and not _seems_certain(new, after):
            break
    return f"{before}%", f"{after}%"


def _seems_certain(chance: Fraction, percent: str) -> bool:
    return 0 < chance < 1 and float(percent) in (0, 100)


def mean_text(mean: Fraction) -> str:
    return f"{float(mean):.2f}"


def _rename_line(change: CardChange) -> str:
    line = _describe_values(change.old.shown.label, change.new.shown.label, are_names=True)
    others = {name: values for name, values in change.fields.items() if name != "name"}
    return f"{line}: {describe_fields(others)}" if others else line


def _describe_values(old: str, new: str, are_names: bool = False) -> str:
    before, after = old.split(), new.split()
    if before == after:
        return "spaced differently"
    if are_names or max(len(old), len(new)) <= _LONGEST_PLAIN:
        return f"{' '.join(before) or '(none)'} → {' '.join(after) or '(none)'}"
    same_start = _common_length(before, after)
    same_end = _common_length(before[same_start:][::-1], after[same_start:][::-1])
    return " → ".join(_quoted(words, same_start, same_end) for words in (before, after))


def _common_length(one: list[str], other: list[str]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _quoted(words: list[str], same_start: int, same_end: int) -> str:
    """The words that differ, with a few on each side."""
    if not words:
        return "(none)"
    start = max(0, same_start - _WORDS_OF_CONTEXT)
    end = len(words) - max(0, same_end - _WORDS_OF_CONTEXT)
    whole = " ".join(words[start:end])
    opening = "…" if start else ""
    closing = "…" if end < len(words) or len(whole) > _LONGEST_QUOTED else ""
    return f'"{opening}{whole[:_LONGEST_QUOTED]}{closing}"'


def _deck_lines(shift: DeckShift) -> list[str]:
    size = counted(shift.new, "card")
    heading = f"{shift.deck}: {size}" if shift.old == shift.new else f"{shift.deck}: {shift.old} → {size}"
    return [heading, *(f"  {_field_line(each)}" for each in shift.fields)]


def _field_line(shift: FieldShift) -> str:
    moved = [f"{shift.field} {value}: {old} → {new}" for value, old, new in shift.values if old != new]
    if shift.means and shift.means[0] != shift.means[1]:
        moved.append(f"mean {mean_text(shift.means[0])} → {mean_text(shift.means[1])}")
    return ", ".join(moved)
