"""The files that a game is combined from: its bases, any expansions asked for, and itself."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardforge.load import parsers
from cardforge.load.cards import bare
from cardforge.load.cards.card_files import CardFile, Opener, read_document
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.options import BARE, ReadOptions
from cardforge.load.game.deck_draft import GameWide
from cardforge.load.game.locating import GAME_FILES, locate, stem_of
from cardforge.load.game.picture_decks import pictures_as_game, with_picture_decks
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, UsageError
from cardforge.model.folder import BUNDLED_GAMES
from cardforge.model.values import Place, Record, Text, is_null

MAX_PARTS = 32
# These may name a YAML file that holds them.
_FILED_KEYS = ("rules", "table")


@dataclass(frozen=True, eq=False)
class GameFile:
    path: Path
    file: str
    content: Record
    bases: tuple[GameFile, ...]
    # For a card file with no game.yaml: how each deck was read.
    lists: Mapping[str, CardList] | None = field(default=None, repr=False)

    @property
    def is_bare(self) -> bool:
        return self.lists is not None

    @property
    def name(self) -> str:
        name = self.content.get("name")
        return (
            str(name)
            if isinstance(name, Text) and name
            else stem_of(self.path).replace("_", " ").replace("-", " ").title()
        )


def read_parts(
    game: Path | CardFile,
    expansions: list[Path],
    opener: Opener,
    options: ReadOptions,
    asked: GameWide,
    findings: list[Finding],
) -> list[GameFile]:
    """In the order in which they apply. `options` are for `game` alone. Raises a Problem if one cannot be read."""
    reader, folder = _Reader(opener, asked, findings), opener.folder
    if isinstance(game, CardFile):
        main = reader.read(folder.path / game.name, (), options, game)
    else:
        main = reader.read(game, (), options)
    added = [reader.read(path, ()) for path in expansions]
    order = list(dict.fromkeys(part for top in (*main.bases, *added, main) for part in (*top.bases, top)))
    for home in dict.fromkeys(part.path.parent for part in order):
        folder.homes[home] = folder.homes.pop(home)
    findings += _misfits(main, added, order)
    return order


class _Reader:
    def __init__(self, opener: Opener, asked: GameWide, findings: list[Finding]) -> None:
        self.asked = asked
        self.opener, self.folder, self.findings = opener, opener.folder, findings
        self.files: dict[Path, GameFile] = {}

    def read(
        self, path: Path, waiting: tuple[Path, ...], options: ReadOptions = BARE, fetched: CardFile | None = None
    ) -> GameFile:
        if path not in self.files:
            self.folder.add_home(path.parent)
            file = self.folder.display(path)
            try:
                if path.name in GAME_FILES and not path.is_file():
                    content, lists = self.pictures(path.parent, options)
                else:
                    card_file = fetched or self.opener.file(self.folder.admit(path, path.name))
                    content, lists = self.content(card_file, path.name in GAME_FILES, options)
            except Problem as problem:
                raise problem.at(problem.place or Place(file)) from None
            names = content.get("extends")
            bases = [self.base(name, (*waiting, path)) for name in (parsers.texts(names) if names else ())]
            all_bases = dict.fromkeys(part for base in bases for part in (*base.bases, base))
            inherited = [base.content for base in all_bases]
            content = with_picture_decks(content, inherited, self.folder, self.asked, self.findings)
            self.files[path] = GameFile(path, file, content, tuple(all_bases), lists)
        return self.files[path]

    def pictures(self, path: Path, options: ReadOptions) -> tuple[Record, dict[str, CardList] | None]:
        """A folder of pictures is a game with no game.yaml and no card lists."""
        if options != BARE:
            raise UsageError("--column, --sheet, --header-row and --encoding are for a card file, not for pictures")
        return pictures_as_game(path, self.folder, self.asked, self.findings), {}

    def content(self, file: CardFile, is_game: bool, options: ReadOptions) -> tuple[Record, dict[str, CardList] | None]:
        value = (read_document if is_game else bare.read_bare)(file, options, self.findings)
        if isinstance(value, dict):
            return bare.as_game(value, Place(file.name)), value
        if options != BARE:
            raise UsageError(
                "--column, --sheet, --header-row and --encoding are for a card file; here, set the deck's keys"
            )
        if (content := parsers.record(value)).get("format"):
            # The keys of a later format would only add noise.
            parsers.file_format(content["format"])
        entries = dict(content.entries())
        for key, item in content.entries():
            if key in _FILED_KEYS and isinstance(item, Text) and not is_null(item):
                filed = parsers.attempt(
                    lambda name: read_document(self.opener.file(self.folder.find(name)), BARE, self.findings),
                    item,
                    self.findings,
                )
                entries[key] = Text("", item.place, is_null=True) if filed is None else filed
        return Record(entries.items(), content.place), None

    def base(self, name: Text, waiting: tuple[Path, ...]) -> GameFile:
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
        if len(waiting) + len(self.files) >= MAX_PARTS:
            raise Problem(codes.PAST_LIMIT, f"more than {MAX_PARTS} games are combined", "merge some", name.place)
        return self.read(path, waiting)


def _misfits(main: GameFile, added: list[GameFile], order: list[GameFile]) -> list[Finding]:
    found, family = [], {main, *main.bases}
    for part in added:
        if part not in family and (part.bases or "extends" not in part.content) and not family & set(part.bases):
            base = part.bases[0].name if part.bases else "no game"
            message = f"'{part.name}' is an expansion of {base}, not of {main.name}"
            hint = "leave it out, or give it the right extends"
            if base == main.name:
                message = f"'{part.name}' is an expansion of the original {base}, and this is a copy"
                hint = "use extends, rather than a copy, to change a game that has expansions"
            place = part.content["extends"].place if part.bases else part.content.place
            found.append(codes.BAD_COMBINATION.at(place, message, hint))
    by_stem = {stem_of(part.path).casefold(): part for part in order}
    for part in order:
        for name in parsers.texts(part.content["conflicts"]) if part.content.get("conflicts") else ():
            if other := by_stem.get(name.casefold()):
                message = f"'{part.name}' cannot be combined with '{other.name}'"
                found.append(codes.BAD_COMBINATION.at(name.place, message, "leave one of them out"))
    return found
