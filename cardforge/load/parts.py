"""The files that a game is combined from: its bases, any expansions asked for, and itself."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from cardforge.load import bare, cards, parsers
from cardforge.load.locating import GAME_FILES, locate, stem_of
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.folder import BUNDLED_GAMES, Folder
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
    is_bare: bool = False

    @property
    def name(self) -> str:
        name = self.content.get("name")
        return (
            str(name)
            if isinstance(name, Text) and name
            else stem_of(self.path).replace("_", " ").replace("-", " ").title()
        )


def read_parts(game: Path, expansions: list[Path], folder: Folder, findings: list[Finding]) -> list[GameFile]:
    """In the order in which they apply. Raises a Problem if one cannot be read."""
    reader = _Reader(folder, findings)
    main = reader.read(game, ())
    added = [reader.read(path, ()) for path in expansions]
    order = list(dict.fromkeys(part for top in (*main.bases, *added, main) for part in (*top.bases, top)))
    for home in dict.fromkeys(part.path.parent for part in order):
        folder.homes[home] = folder.homes.pop(home)
    findings += _misfits(main, added, order)
    return order


class _Reader:
    def __init__(self, folder: Folder, findings: list[Finding]) -> None:
        self.folder, self.findings = folder, findings
        self.files: dict[Path, GameFile] = {}

    def read(self, path: Path, waiting: tuple[Path, ...]) -> GameFile:
        if path not in self.files:
            self.folder.add_home(path.parent)
            file = self.folder.display(path)
            try:
                content, is_bare = self.content(path)
            except Problem as problem:
                raise Problem(problem.code, problem.message, problem.hint, problem.place or Place(file)) from None
            names = content.get("extends")
            bases = [self.base(name, (*waiting, path)) for name in (parsers.texts(names) if names else ())]
            all_bases = dict.fromkeys(part for base in bases for part in (*base.bases, base))
            self.files[path] = GameFile(path, file, content, tuple(all_bases), is_bare)
        return self.files[path]

    def content(self, path: Path) -> tuple[Record, bool]:
        value = cards.read_file(self.folder.admit(path, path.name), self.folder, self.findings)
        if path.name not in GAME_FILES and (game := bare.as_game(value, path, self.folder, self.findings)):
            return game, True
        if (content := parsers.record(value)).get("format"):
            # The keys of a later format would only add noise.
            parsers.file_format(content["format"])
        entries = dict(content.entries())
        for key, item in content.entries():
            if key in _FILED_KEYS and isinstance(item, Text) and not is_null(item):
                filed = parsers.attempt(
                    lambda name: cards.read_file(self.folder.find(name), self.folder, self.findings),
                    item,
                    self.findings,
                )
                entries[key] = Text("", item.place, is_null=True) if filed is None else filed
        return Record(entries.items(), content.place), False

    def base(self, name: Text, waiting: tuple[Path, ...]) -> GameFile:
        try:
            path = locate(name.replace("\\", "/"), waiting[-1].parent)
            if path.parent.parent != BUNDLED_GAMES:
                self.folder.admit(path, name)
        except FileNotFoundError as error:
            message, _, hint = str(error).partition("; ")
            raise Problem(codes.UNREADABLE_FILE, message, hint or "check the path", name.place) from None
        except Problem as problem:
            raise Problem(problem.code, problem.message, problem.hint, name.place) from None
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
            place = part.content["extends"].place if part.bases else part.content.place
            found.append(codes.BAD_COMBINATION.at(place, message, "leave it out, or give it the right extends"))
    by_stem = {stem_of(part.path).casefold(): part for part in order}
    for part in order:
        for name in parsers.texts(part.content["conflicts"]) if part.content.get("conflicts") else ():
            if other := by_stem.get(name.casefold()):
                message = f"'{part.name}' cannot be combined with '{other.name}'"
                found.append(codes.BAD_COMBINATION.at(name.place, message, "leave one of them out"))
    return found
