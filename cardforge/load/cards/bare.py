"""Makes a game of a card file on its own, which has no game.yaml."""

from __future__ import annotations

import re
from dataclasses import asdict, replace
from itertools import chain
from pathlib import PurePath

from cardforge.load.cards.art_search import with_found_art
from cardforge.load.cards.card_files import (
    DOCUMENTS,
    YAML_SUFFIXES,
    CardFile,
    document_lists,
    read_document,
    read_lists,
)
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.cells import copies_in, is_bulky_data
from cardforge.load.cards.document_lists import find_lists
from cardforge.load.cards.options import ReadOptions, as_typed
from cardforge.load.cards.slots import slots_of_rows
from cardforge.load.cards.translations import split_language
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted, first_few
from cardforge.model.folder import readable_name
from cardforge.model.values import Items, Place, Record, Text, Value, slug

# What spreadsheet programs call a new sheet.
_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuil|feuille|hoja|foglio|folha|planilha|página|blad|ark|arkusz|list|munka|sayfa|лист|аркуш"
    r"|シート|工作表|시트) ?\d*"
)


def read_bare(file: CardFile, options: ReadOptions, findings: list[Finding]) -> Value | dict[str, CardList]:
    """The lists of cards by deck id; or the file's content, if it is a game under another name."""
    if file.suffix in DOCUMENTS:
        remarks: list[Finding] = []
        try:
            content = read_document(file, options, remarks, mends=True)
        except Problem:
            findings += remarks
            raise
        if _is_game(content, file):
            # A game's slips are errors, which only a second reading finds.
            return read_document(file, options, findings) if remarks else content
        findings += remarks
        lists = document_lists(content, file, options, findings)
    else:
        lists = read_lists(file, options, findings)
    decks: dict[str, CardList] = {}
    for cards in lists:
        is_unnamed = not cards.name or (len(lists) == 1 and _UNNAMED_SHEET.fullmatch(cards.name.casefold()))
        deck_id = slug(readable_name(PurePath(file.name).stem) if is_unnamed else cards.name) or "cards"
        while deck_id in decks:
            deck_id += f"-{len(decks) + 1}"
        decks[deck_id] = _with_slots(with_found_art(cards, file.folder, findings))
        findings += _without_copies(cards.rows)
    findings += _columns_left_off(list(decks.values()), file)
    return decks


def _is_game(content: Value, file: CardFile) -> bool:
    if not isinstance(content, Record):
        return False
    decks = content.get("decks")
    has_decks = isinstance(decks, Record) and not all(isinstance(deck, Items) for deck in decks.values())
    is_misspelt_game = file.suffix in YAML_SUFFIXES and not find_lists(content, True, [])
    return has_decks or "extends" in content or is_misspelt_game


def _records(rows: Items) -> list[Record]:
    return [row for row in rows if isinstance(row, Record)]


def _has_no_copies(row: Record) -> bool:
    return "count" in row and copies_in(str(row["count"])) == 0


def _with_slots(cards: CardList) -> CardList:
    rows = [row for row in _records(cards.rows) if not _has_no_copies(row)]
    headers = dict.fromkeys(chain.from_iterable(_records(cards.rows)))
    return replace(cards, slots=slots_of_rows(headers, rows, cards.aliases, taken=cards.columns))


def _without_copies(rows: Items) -> list[Finding]:
    unused = [row for row in _records(rows) if _has_no_copies(row)]
    if not unused:
        return []
    names = first_few([str(row.get("name") or row.get("text") or row.get("art"))[:30] for row in unused])
    message = f"{counted(len(unused), 'card')} with a count of 0 left out: {names}"
    return [codes.HOW_READ.at(unused[0]["count"].place, message, "raise the count to print a card")]


def _columns_left_off(lists: list[CardList], file: CardFile) -> list[Finding]:
    """One note for the whole file, and a warning for each column that no card would have room for."""
    # Nobody expects a translation on the original's card.
    hidden = {column: cards for cards in lists for column in cards.slots.hidden if not split_language(column)[1]}
    file_name = as_typed(PurePath(file.name).name)
    hint = f"to show it, run `cardforge new DIR --from {file_name}` and move it out of `hidden`"
    findings = []
    others = []
    for column, cards in hidden.items():
        cells = (row.get(column) for row in _records(cards.rows))
        unprintable = next((cell for cell in cells if isinstance(cell, Text) and is_bulky_data(cell)), None)
        if unprintable:
            message = f"'{column}' holds data that is too long for a card, and is left off"
            findings.append(codes.NOT_USED.at(unprintable.place, message, hint))
        else:
            others.append(column)
    if others:
        names = first_few([f"'{column.removeprefix('own ')}'" for column in others], 20)
        message = f"{counted(len(others), 'column')} not meant for players left off the cards: {names}"
        findings.append(codes.HOW_READ.at(hidden[others[0]].rows.place, message, hint))
    return findings


def deck_name(list_name: str) -> str:
    """The name of a sheet or a list, as it is printed: `white_cards` is "White cards"."""
    words = list_name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def as_game(decks: dict[str, CardList], place: Place) -> Record:
    """The content of a game.yaml that has these decks."""

    def record(**entries: Value) -> Record:
        return Record([(Text(key, place), value) for key, value in entries.items()], place)

    def texts(words: tuple[str, ...]) -> Items:
        return Items([Text(word, place) for word in words], place)

    specs = []
    for deck_id, cards in decks.items():
        slots = {slot: texts(columns) for slot, columns in asdict(cards.slots).items() if columns}
        keys: dict[str, Value] = {"cards": cards.rows, "slots": record(**slots)}
        if slug(cards.name) == deck_id:
            keys["name"] = Text(deck_name(cards.name), place)
        specs.append((Text(deck_id, cards.rows.place), record(**keys)))
    return record(decks=Record(specs, place))
