"""Writes out as lines of text the rules that YAML and JSON hold in mappings of their own."""

from __future__ import annotations

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import as_cell
from cardforge.model.values import Items, Record, Text, Value

_LABELS = (topics.NAME, topics.TYPE, topics.TIMING, topics.Topic("tag label keyword"))


def with_rules_as_lines(card: Value) -> Value:
    """Makes `moves: [{name: Peck, text: Deal 1., css: red}]` into `moves: "**Peck:** Deal 1."`."""
    if not isinstance(card, Record) or all(isinstance(value, Text) for value in card.values()):
        return card
    return Record([(key, _as_lines(value)) for key, value in card.entries()], card.place)


def _as_lines(value: Value) -> Value:
    parts = value if isinstance(value, Items) else [value]
    lines = [_as_line(part) if isinstance(part, Record) else "" for part in parts]
    return Text("\n".join(lines), value.place) if lines and all(lines) else value


def _as_line(part: Record) -> str:
    """The part's sentence behind its label; or an empty text if it has no sentence."""
    shown = {key: as_cell(value) for key, value in part.entries() if not _is_for_a_program(key)}
    shown = {key: cell for key, cell in shown.items() if cell and not cells.is_for_machines(cell)}
    text_key = next((key for key in shown if _is_called_text(key) and _is_phrase(part[key])), None)
    if text_key is None:
        return ""
    text = shown.pop(text_key)
    labels = [cell for key, cell in shown.items() if _is_called_label(key)]
    details = [f"{key} {cell}" for key, cell in shown.items() if not _is_called_label(key)]
    label = f"**{', '.join(labels)}:** " if labels else ""
    return f"{label}{text} ({', '.join(details)})" if details else f"{label}{text}"


def _is_phrase(value: Value) -> bool:
    return isinstance(value, Text) and cells.is_words(value) and (" " in value or not value.isascii())


def _is_for_a_program(key: str) -> bool:
    return topics.TOOLING.is_in(key) or topics.TOOLING_ALONE.is_all_of(key) or topics.ICON.is_in(key)


def _is_called_text(key: str) -> bool:
    return topics.TEXT.is_all_of(key) or topics.DESCRIPTION.is_all_of(key)


def _is_called_label(key: str) -> bool:
    return any(topic.is_all_of(key) for topic in _LABELS)
