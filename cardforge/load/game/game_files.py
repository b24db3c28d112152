"""The files that a game is combined from: its bases, any expansions asked for, and itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardforge.load import parsers
from cardforge.load.cards import bare
from cardforge.load.cards.card_files import CardFile, Opener, read_document
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.options import BARE, ReadOptions
from cardforge.load.game.deck_draft import GameWide
from cardforge.load.game.locating import locate, stem_of
from cardforge.load.game.picture_decks import pictures_as_game, with_picture_decks
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, UsageError
from cardforge.model.folder import BUNDLED_GAMES, GAME_FILES, readable_name
from cardforge.model.values import Place, Record, Text, Value, is_null

MOST_PACKS = 32
# These may name a YAML file that holds them.
_FILED_KEYS = ("rules", "table")
_CARD_FILE_OPTIONS = "--column, --sheet, --header-row and --encoding are for a card file"
# For a game with no game.yaml, how each deck's list was read, by the deck's id.
CardLists = Mapping[str, CardList]


@dataclass(frozen=True, eq=False)
class GameFile:
    """One game.yaml as it was typed, or the one that a card file or a folder of pictures stands for."""

    path: Path
    # As findings name it.
    file: str
    content: Record
    # All that it extends, at any remove, in the order in which they apply.
    bases: tuple[GameFile, ...]
    lists: CardLists | None = field(default=None, repr=False)

    @property
    def is_bare(self) -> bool:
        return self.lists is not None

    @property
    def name(self) -> str:
        """Its `name`, or else that of its folder or card file."""
        name = self.content.get("name")
        if isinstance(name, Text) and name:
            return str(name)
        return readable_name(stem_of(self.path)).replace("_", " ").replace("-", " ").title()


def read_game_files(
    game: Path | CardFile,
    expansions: list[Path],
    opener: Opener,
    options: ReadOptions,
    asked: GameWide,
    findings: list[Finding],
) -> list[GameFile]:
    """The files, in the order in which they apply. Raises a Problem if one cannot be read.

    `options` are for `game` alone, which is a `CardFile` if it was fetched from the web.
    """
    folder = opener.folder
    reader = _GameFileReader(opener, asked, findings)
    if isinstance(game, CardFile):
        main = reader.read(folder.path / game.name, options=options, fetched=game)
    else:
        main = reader.read(game, options=options)
    added = [reader.read(path) for path in expansions]
    files = _with_bases([*main.bases, *added, main])
    # Symbols and fonts are looked for in this order too, so each home is moved to the end in its turn.
    for home in dict.fromkeys(file.path.parent for file in files):
        folder.homes[home] = folder.homes.pop(home)
    findings += _for_other_games(main, added)
    findings += _conflicts(files)
    return list(files)


class _GameFileReader:
    """Reads each file once, however many others extend it."""

    def __init__(self, opener: Opener, asked: GameWide, findings: list[Finding]) -> None:
        self.opener = opener
        self.folder = opener.folder
        self.asked = asked
        self.findings = findings
        self._files: dict[Path, GameFile] = {}

    def read(
        self, path: Path, waiting: tuple[Path, ...] = (), options: ReadOptions = BARE, fetched: CardFile | None = None
    ) -> GameFile:
        """`waiting` are the files that extend this one and are still being read."""
        if path in self._files:
            return self._files[path]
        self.folder.add_home(path.parent)
        name = self.folder.display(path)
        try:
            content, lists = self._content(path, options, fetched)
        except Problem as problem:
            raise problem.at(problem.place or Place(name)) from None
        bases = _with_bases(self._base(base, (*waiting, path)) for base in _listed(content, "extends"))
        inherited = [base.content for base in bases]
        content = with_picture_decks(content, inherited, self.folder, self.asked, self.findings)
        self._files[path] = GameFile(path, name, content, bases, lists)
        return self._files[path]

    def _content(self, path: Path, options: ReadOptions, fetched: CardFile | None) -> tuple[Record, CardLists | None]:
        is_game_file = path.name in GAME_FILES
        if is_game_file and not path.is_file():
            if options != BARE:
                raise UsageError(f"{_CARD_FILE_OPTIONS}, not for pictures")
            return pictures_as_game(path.parent, self.folder, self.asked, self.findings), {}
        file = fetched or self.opener.file(self.folder.admit(path, path.name))
        read = read_document if is_game_file else bare.read_bare
        value = read(file, options, self.findings)
        if isinstance(value, dict):
            return bare.as_game(value, Place(file.name)), value
        if options != BARE:
            raise UsageError(f"{_CARD_FILE_OPTIONS}; here, set the deck's keys")
        content = parsers.record(value)
        if content.get("format"):
            # This raises for a later format, whose keys would only add noise.
            parsers.file_format(content["format"])
        entries = [(key, self._filed(item) if key in _FILED_KEYS else item) for key, item in content.entries()]
        return Record(entries, content.place), None

    def _filed(self, value: Value) -> Value:
        """The content of the file that a value names, or the value itself if it names none."""
        if not isinstance(value, Text) or is_null(value):
            return value
        try:
            return read_document(self.opener.file(self.folder.find(value)), BARE, self.findings)
        except Problem as problem:
            self.findings.append(problem.finding(value.place))
            return Text("", value.place, is_null=True)

    def _base(self, name: Text, waiting: tuple[Path, ...]) -> GameFile:
        try:
            path = locate(name.replace("\\", "/"), waiting[-1].parent)
            if path.parent.parent != BUNDLED_GAMES:
                self.folder.admit(path, name)
        except FileNotFoundError as error:
            message, _, hint = str(error).partition("; ")
            raise Problem(codes.UNREADABLE_FILE, message, hint or "check the path", name.place) from None
        except Problem as problem:
            raise problem.at(name.place) from None
        if path in waiting:
            raise Problem(codes.BAD_VALUE, f"'{name}' extends itself", "remove one extends from the circle", name.place)
        if len(waiting) + len(self._files) >= MOST_PACKS:
            raise Problem(codes.PAST_LIMIT, f"more than {MOST_PACKS} games are combined", "merge some", name.place)
        return self.read(path, waiting)


def _listed(content: Record, key: str) -> tuple[Text, ...]:
    return parsers.texts(content[key]) if content.get(key) else ()


def _with_bases(files: Iterable[GameFile]) -> tuple[GameFile, ...]:
    """The files, each after its bases, and none twice."""
    return tuple(dict.fromkeys(each for file in files for each in (*file.bases, file)))


def _for_other_games(main: GameFile, added: list[GameFile]) -> Iterator[Finding]:
    """A finding for each added expansion that shares no base with the game."""
    family = {main, *main.bases}
    for expansion in added:
        has_empty_extends = "extends" in expansion.content and not expansion.bases
        if has_empty_extends or family & {expansion, *expansion.bases}:
            continue
        base = expansion.bases[0].name if expansion.bases else "no game"
        if base == main.name:
            message = f"'{expansion.name}' is an expansion of the original {base}, and this is a copy"
            hint = "use extends, rather than a copy, to change a game that has expansions"
        else:
            message = f"'{expansion.name}' is an expansion of {base}, not of {main.name}"
            hint = "leave it out, or give it the right extends"
        yield codes.BAD_COMBINATION.at(expansion.content.get("extends", expansion.content).place, message, hint)


def _conflicts(files: tuple[GameFile, ...]) -> Iterator[Finding]:
    by_stem = {stem_of(file.path).casefold(): file for file in files}
    for file in files:
        for name in _listed(file.content, "conflicts"):
            if name.casefold() in by_stem:
                message = f"'{file.name}' cannot be combined with '{by_stem[name.casefold()].name}'"
                yield codes.BAD_COMBINATION.at(name.place, message, "leave one of them out")
