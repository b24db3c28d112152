"""Tells apart the columns that share a header, by what each of them follows."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from cardforge.load.cards import topics
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.cards.tables import CardTable
from cardforge.model import codes
from cardforge.model.finding import Finding, first_few
from cardforge.model.values import field_key

# A repeated header about one of these says something about the column before it.
_DETAILS = (topics.COST, topics.COPIES, topics.AMOUNT, topics.VALUE, topics.TYPE)
# After one of these, a cost or a type is the card's own.
_ABOUT_THE_CARD = (topics.NAME, topics.TYPE, topics.GROUP, topics.PICTURE, topics.SMALL_PRINT, topics.FLAVOUR)


def with_headers_told_apart(table: CardTable, options: ReadOptions, findings: list[Finding]) -> CardTable:
    """Makes `Attack, Cost, Spell, Cost, Spell, Cost` into `Attack, Attack Cost, Spell 1, Spell 1 Cost, Spell 2…`."""
    titles = _told_apart(table.titles)
    changed = [index for index in titles if titles[index] != table.titles[index]]
    told = set(map(field_key, options.columns.values()))
    loses_a_told_header = told.intersection(map(field_key, table.titles.values())) - set(
        map(field_key, titles.values())
    )
    if not changed or loses_a_told_header:
        return table
    names = first_few([f"'{titles[index]}'" for index in changed], 12)
    message = f"columns that share a header are read as {names}"
    findings.append(codes.HOW_READ.at(table.grid.locate(table.header, changed[0]), message, "rename any that is wrong"))
    # A repeat of the header further down has to stay one.
    rows = {row: titles if cells == table.titles else cells for row, cells in table.rows.items()}
    return replace(table, titles=titles, rows=rows)


def _told_apart(titles: dict[int, str]) -> dict[int, str]:
    keys = {index: field_key(title) for index, title in titles.items()}
    times = Counter(keys.values())
    # `Cost, Cost` is one value in two cells, or a slip.
    doubled = {key for key, following in pairwise(keys.values()) if key == following}
    renamed = dict(titles)
    for owner, details in _details_by_owner(titles, {key for key in times if times[key] > 1} - doubled).items():
        if times[keys[owner]] > 1:
            number = sum(keys[index] == keys[owner] for index in keys if index <= owner)
            renamed[owner] = f"{titles[owner]} {number}"
        renamed |= {index: f"{renamed[owner]} {titles[index]}" for index in details}
    return renamed


def _details_by_owner(titles: dict[int, str], repeated: set[str]) -> dict[int, list[int]]:
    details: dict[int, list[int]] = {}
    owner = None
    for index, title in titles.items():
        if index - 1 not in titles:
            owner = None
        if field_key(title) not in repeated or not any(topic.is_all_of(title) for topic in _DETAILS):
            owner = None if _is_about_the_card(title) else index
        elif owner is not None:
            details.setdefault(owner, []).append(index)
    return details


def _is_about_the_card(title: str) -> bool:
    return field_key(title) in RESERVED or any(topic.is_all_of(title) for topic in (*_ABOUT_THE_CARD, *_DETAILS))
