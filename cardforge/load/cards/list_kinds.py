"""Judges which lists in a YAML or JSON file on its own hold cards."""

from __future__ import annotations

from cardforge.load.cards import topics
from cardforge.load.cards.judged_list import judged_list
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.sheet_kinds import NO_FACE, is_called_no_cards, reasons_by_content
from cardforge.load.cards.sheets import left_out, without_doubtful
from cardforge.model.finding import Finding
from cardforge.model.values import Items, Record, Text, slug

_ABOUT_CARDS = (topics.TYPE, topics.GROUP, topics.SMALL_PRINT, topics.TOOLING, topics.TOOLING_ALONE)


def lists_of_cards(
    found: dict[str, Items], options: ReadOptions, deck: str | None, findings: list[Finding]
) -> list[str]:
    """The names of the lists to read. One that is left out, or read in doubt, gets a warning."""
    reasons = {name: _why_no_cards(name, found) for name in found}
    if all(reasons.values()):
        return list(found)
    names = [name for name in found if not reasons[name]]
    for name, reason in reasons.items():
        if reason:
            findings.append(left_out(f"the list '{name}'", name, reason, found[name].place, options))
    is_named_after_a_list = deck is not None and any(slug(name) == slug(deck) for name in names)
    if len(names) < 2 or is_named_after_a_list:
        return names
    return _judged_as_sheets({name: found[name] for name in names}, options, findings)


def _judged_as_sheets(lists: dict[str, Items], options: ReadOptions, findings: list[Finding]) -> list[str]:
    # The list with no name is the one under `cards`.
    judged = {judged_list(name or "cards", entries): name for name, entries in lists.items()}
    reasons = reasons_by_content(list(judged), options)
    # Unlike a sheet, a list needs no known header; and an empty one is reported when it is read.
    kept = [
        sheet
        for sheet, reason in zip(judged, reasons, strict=True)
        if reason in ("", NO_FACE) or not sheet.row_count or not judged[sheet]
    ]
    if not kept:
        return list(lists)
    for sheet, reason in zip(judged, reasons, strict=True):
        if sheet not in kept:
            findings.append(left_out(f"the list '{judged[sheet]}'", judged[sheet], reason, sheet.grid.place, options))
    return [judged[sheet] for sheet in without_doubtful(kept, "list", options, findings)]


def _why_no_cards(name: str, lists: dict[str, Items]) -> str:
    """Why the list under `name` holds no cards; or an empty text if it does."""
    others = [cards for other, cards in lists.items() if other != name]
    if not name or not others:
        return ""
    singular = name.removesuffix("s").removesuffix("ie") + ("y" if name.endswith("ies") else "")
    is_about_cards = "" in lists and any(topic.is_all_of(singular) or topic.is_all_of(name) for topic in _ABOUT_CARDS)
    if is_called_no_cards(name) or is_about_cards:
        return "its name says that it holds no cards"
    words = {item.casefold() for item in lists[name] if isinstance(item, Text)}
    if words and len(words) == len(lists[name]) and words <= _field_values(others):
        return "it only lists words that the cards use"
    return ""


def _field_values(lists: list[Items]) -> set[str]:
    cards = (card for items in lists for card in items if isinstance(card, Record))
    return {value.casefold() for card in cards for value in card.values() if isinstance(value, Text)}
