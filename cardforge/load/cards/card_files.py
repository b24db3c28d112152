"""Opens a card file of any format, or a Google Sheet, and reads the lists of cards in it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from cardforge.load.cards import vocabulary
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.document_lists import find_lists
from cardforge.load.cards.keyed_lists import read_inline, read_list
from cardforge.load.cards.list_kinds import lists_of_cards
from cardforge.load.cards.mending import with_unquoted_colors
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.records import read_grid
from cardforge.load.cards.sheets import chosen_sheets, options_for, pick
from cardforge.load.formats import limits, links
from cardforge.load.formats.csv_reader import read_csv
from cardforge.load.formats.json_reader import read_json
from cardforge.load.formats.source import Source
from cardforge.load.formats.yaml_reader import read_yaml
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.folder import Folder, read_bytes
from cardforge.model.values import Items, Place, Record, Text, Value, field_key

TABLES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xltx", ".xls", ".ods", ".ots")
YAML_SUFFIXES = (".yaml", ".yml")
DOCUMENTS = (*YAML_SUFFIXES, ".json", ".jsonl")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP_MARKS = (b"<!doctype", b"<html", b"<?xml", b"<table")
_HINTS_BY_SUFFIX = {
    ".pcio": "make a game of a room with: cardforge new DIR --from ROOM.pcio",
    ".gsheet": "this is only a shortcut; use the sheet's share link",
}


@dataclass(frozen=True)
class CardFile:
    """A card file's bytes, from the disk or from a link."""

    # As findings give it.
    name: str
    data: bytes = field(repr=False)
    # The game's folder, which is handed any pictures that are inside the file.
    folder: Folder = field(repr=False)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()


class Opener:
    """Opens what one game names. A link is fetched once, however many decks it serves."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._fetched: dict[links.SheetLink, CardFile | Problem] = {}

    def file(self, path: Path) -> CardFile:
        suffix = path.suffix.lower()
        if suffix not in (*TABLES, *DOCUMENTS):
            hint = _HINTS_BY_SUFFIX.get(suffix, "save it as CSV, TSV, XLSX, XLS, ODS, JSON or YAML")
            raise Problem(codes.UNREADABLE_FILE, f"cannot read cards from '{path.name}'", hint)
        return CardFile(self.folder.display(path), read_bytes(path), self.folder)

    def open(self, name: str, whole: bool = False) -> CardFile:
        """The file or link of this name. With `whole`, a link to one tab gives the workbook that it is in."""
        if not links.is_link(name):
            return self.file(self.folder.find(name))
        link = links.sheet_link(name)
        if whole:
            link = link._replace(tab=None)
        if link not in self._fetched:
            if len(self._fetched) >= limits.LINKS:
                raise limits.past(f"the game has more than {limits.LINKS} links", hint="put the decks in one workbook")
            self._fetched[link] = self._fetch(link)
        fetched = self._fetched[link]
        if isinstance(fetched, Problem):
            raise fetched
        return fetched

    def _fetch(self, link: links.SheetLink) -> CardFile | Problem:
        from cardforge.load.formats.google_sheets import download

        try:
            title, data = download(link)
        except Problem as problem:
            return problem
        return CardFile(title + (".xlsx" if link.tab is None else ".csv"), data, self.folder)


def read_document(file: CardFile, options: ReadOptions, findings: list[Finding], mends: bool = False) -> Value:
    """The content of a YAML or JSON file; with `mends`, despite a lost comma in JSON. Raises a Problem."""
    if file.suffix not in DOCUMENTS:
        raise Problem(codes.UNREADABLE_FILE, f"'{file.name}' is not a YAML or JSON file", "name a .yaml file")
    source = _source(file, options, findings)
    return read_yaml(source, findings) if file.suffix in YAML_SUFFIXES else read_json(source, findings, mends)


def read_lists(
    file: CardFile, options: ReadOptions, findings: list[Finding], deck: str | None = None
) -> list[CardList]:
    """Every list of cards in the file, or for a `deck` the one that is its own. Raises a Problem."""
    try:
        if file.suffix in DOCUMENTS:
            content = read_document(file, options, findings, mends=options.is_as_shown)
            return document_lists(content, file, options, findings, deck)
        if file.data.startswith(_WORKBOOK_MARKS):
            return _workbook_lists(file, options, findings, deck)
        # Also for a workbook's suffix: many tools call their CSV export XLS.
        return [_text_table(file, options, findings)]
    except Problem as problem:
        raise problem.at(problem.place or Place(file.name)) from None


def _workbook_lists(file: CardFile, options: ReadOptions, findings: list[Finding], deck: str | None) -> list[CardList]:
    from cardforge.load.formats.workbooks import read_workbook

    grids = chosen_sheets(read_workbook(file.data, file.name), options, deck, findings)
    lists = []
    for grid in grids:
        found: list[Finding] = []
        try:
            lists.append(read_grid(grid, options_for(grid, grids, options), found))
        except Problem as problem:
            found.append(problem.finding(grid.place))
        findings += _not_yet_noted(found, findings, options)
    for cards in lists:
        for name, data in cards.pictures.items():
            file.folder.embed(name, data)
    return lists


def _not_yet_noted(found: list[Finding], earlier: list[Finding], options: ReadOptions) -> list[Finding]:
    """In a file on its own, lists with the same headers are read alike, which is said once."""
    noted = {finding.message for finding in earlier if options.is_bare and finding.code == codes.HOW_READ.id}
    return [finding for finding in found if finding.message not in noted]


def document_lists(
    value: Value, file: CardFile, options: ReadOptions, findings: list[Finding], deck: str | None = None
) -> list[CardList]:
    """As `read_lists`, for a YAML or JSON file whose content has been read."""
    found = find_lists(value, options.is_as_shown, findings)
    is_one_card = isinstance(value, Record) and "name" in map(field_key, value)
    if not found and is_one_card:
        found = {"": Items([value], value.place)}
    if not found:
        hint = 'write a list such as [{"name": "Torch", "count": 2}]'
        raise Problem(codes.BAD_VALUE, "this file holds no list of cards", hint, value.place)
    is_yaml = file.suffix in YAML_SUFFIXES
    if is_yaml and options.is_as_shown:
        found = {name: with_unquoted_colors(cards, findings) for name, cards in found.items()}
    if is_yaml and not options.is_as_shown and _is_written_for_cardforge(value):
        return [read_inline(found[""], options, findings)]
    names = (
        lists_of_cards(found, options, deck, findings) if options.is_as_shown and not options.sheets else list(found)
    )
    lists = []
    for name in pick(names, options, deck, value.place):
        remarks: list[Finding] = []
        try:
            lists.append(read_list(name, found[name], options, remarks))
        finally:
            findings += _not_yet_noted(remarks, findings, options)
    return lists


def _is_written_for_cardforge(value: Value) -> bool:
    """Whether this is a list whose cards use `name`. Their other keys are then the designer's own."""
    return isinstance(value, Items) and any(
        isinstance(card, Text) or (isinstance(card, Record) and "name" in map(field_key, card) and "cards" not in card)
        for card in value
    )


def _text_table(file: CardFile, options: ReadOptions, findings: list[Finding]) -> CardList:
    if file.data.lstrip(b"\xef\xbb\xbf \r\n")[:9].lower().startswith(_MARKUP_MARKS):
        hint = "open it in a spreadsheet program and save it as XLSX or CSV"
        raise Problem(codes.UNREADABLE_FILE, "this is a web page or XML, not a spreadsheet", hint)
    if options.sheets:
        findings.append(codes.NOT_USED.at(Place(file.name), "this file has no sheets to choose from", "name none"))
    source = _source(file, options, findings)
    grid = read_csv(source, findings, _count_headers, mends_rows=options.is_as_shown)
    encoding = source.encoding if source.is_guessed else options.encoding
    return replace(read_grid(grid, options, findings), encoding=encoding)


def _count_headers(cells: list[str]) -> int:
    """How many of the reserved fields these cells could name."""
    return len({name for cell in cells for name in vocabulary.meanings(cell)})


def _source(file: CardFile, options: ReadOptions, findings: list[Finding]) -> Source:
    source = Source(file.data, file.name, options.encoding)
    if source.is_guessed:
        line = next((number for number, text in enumerate(source.lines, 1) if not text.isascii()), 1)
        setting = options.setting("encoding", "cp1252")
        hint = f"if this line looks wrong, save the file as UTF-8, or name its encoding, as in {setting}"
        findings.append(codes.HOW_READ.at(source.place(line), f"the file is read as {source.encoding}", hint))
    return source
