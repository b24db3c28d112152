"""Makes a game of a card file that has no game.yaml."""

from __future__ import annotations

import re
from pathlib import PurePath

from cardforge.load.cards.card_files import DOCUMENTS, CardFile, document_lists, read_document, read_lists
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.columns import copies_in
from cardforge.load.cards.keyed_lists import find_lists
from cardforge.load.cards.options import ReadOptions
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few
from cardforge.model.values import Items, Place, Record, Text, Value, slug

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|folha|planilha|blad|ark|arkusz|list|лист) ?\d*")


def read_bare(file: CardFile, options: ReadOptions, findings: list[Finding]) -> Value | dict[str, CardList]:
    """The lists of cards by deck id; or the file's content, if it is a game under another name."""
    if file.suffix not in DOCUMENTS:
        lists = read_lists(file, options, findings)
    elif _is_game(content := read_document(file, options, findings), file):
        return content
    else:
        lists = document_lists(content, file, options, findings)
    decks: dict[str, CardList] = {}
    for cards in lists:
        is_unnamed = not cards.name or (len(lists) == 1 and _UNNAMED_SHEET.fullmatch(cards.name.casefold()))
        deck_id = slug(PurePath(file.name).stem if is_unnamed else cards.name) or "cards"
        while deck_id in decks:
            deck_id += f"-{len(decks) + 1}"
        decks[deck_id] = cards
        findings += _without_copies(cards.rows)
    return decks


def _is_game(content: Value, file: CardFile) -> bool:
    if not isinstance(content, Record):
        return False
    decks = content.get("decks")
    has_decks = isinstance(decks, Record) and not all(isinstance(deck, Items) for deck in decks.values())
    is_misspelt_game = file.suffix in (".yaml", ".yml") and not find_lists(content, [])
    return has_decks or "extends" in content or is_misspelt_game


def _without_copies(rows: Items) -> list[Finding]:
    unused = [row for row in rows if isinstance(row, Record) and copies_in(str(row.get("count", ""))) == 0]
    if not unused:
        return []
    names = first_few([str(row.get("name") or row.get("text") or row.get("art"))[:30] for row in unused])
    message = f"{counted(len(unused), 'card')} with a count of 0 left out: {names}"
    return [codes.HOW_READ.at(unused[0]["count"].place, message, "raise the count to print a card")]


def as_game(decks: dict[str, CardList], place: Place) -> Record:
    def record(**entries: Value) -> Record:
        return Record([(Text(key, place), value) for key, value in entries.items()], place)

    specs = []
    for deck_id, cards in decks.items():
        name = {"name": Text(cards.name[:1].upper() + cards.name[1:], place)} if slug(cards.name) == deck_id else {}
        specs.append((Text(deck_id, cards.rows.place), record(cards=cards.rows, **name)))
    return record(decks=Record(specs, place))
