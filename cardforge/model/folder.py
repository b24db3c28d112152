"""The one door through which a game reaches files."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from cardforge.model import codes
from cardforge.model.finding import Code, Problem, suggest
from cardforge.model.values import Place, Text

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUNDLED_GAMES = DATA / "card_data"
BUNDLED_TEMPLATES = DATA / "templates"
MOST_MEGABYTES = 100
_FULL_PATH = re.compile(r"[A-Za-z]:/|/|~/")
_ART_FOLDERS, _ART_SUFFIXES = ("art", "images", "img"), (".png", ".jpg", ".jpeg", ".webp", ".svg")


@dataclass(frozen=True)
class Folder:
    """A game's folder. Nothing outside `root` is handed out, bar the bundled templates and the games it builds on."""

    path: Path
    root: Path
    used: set[Path] = field(default_factory=set, compare=False, repr=False)
    # The folder of each part of the game, base first, with what findings put before its files' names.
    homes: dict[Path, str] = field(default_factory=dict, compare=False, repr=False)

    def add_home(self, path: Path) -> None:
        label = f"<{path.name}>" if path.parent == BUNDLED_GAMES else os.path.relpath(path, self.path)
        self.homes.setdefault(path, "" if path == self.path else label.replace(os.sep, "/") + "/")

    def home_of(self, place: Place) -> Path:
        """The folder of the part in which something was typed: its paths start there."""
        labels = {label: path for path, label in self.homes.items() if place.file.startswith(label)}
        return labels[max(labels, key=len)] if labels else self.path

    @property
    def all_homes(self) -> list[Path]:
        """Base first."""
        return list(self.homes) or [self.path]

    def find(self, name: str, *bases: Path, missing: Code = codes.UNREADABLE_FILE) -> Path:
        """The file `name` in the first of `bases` that has it; by default in the folder of the game that names it."""
        typed = name.strip().replace("\\", "/")
        bases = bases or (self.home_of(name.place) if isinstance(name, Text) else self.path,)
        neighbours: list[str] = []
        try:
            for base in bases:
                # A full path that leads nowhere here is from another machine, and only its tail is of use.
                is_foreign = (
                    _FULL_PATH.match(typed)
                    and not self._allows((base / typed).resolve())
                    and missing is codes.MISSING_PICTURE
                )
                if not is_foreign and (path := self.admit(base / typed, name)).is_file():
                    return path
            for base, guess in product(bases, _guesses(typed) if missing is codes.MISSING_PICTURE else [typed]):
                if (path := self._in_any_case(base, guess, name)).is_file():
                    return path
            for path in (self._in_any_case(base, typed, name) for base in bases):
                if path.parent.is_dir() and self._allows(path.parent):
                    neighbours += sorted(entry.name for entry in path.parent.iterdir() if entry.is_file())
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem(missing, f"cannot open '{name}'", "check the file's name and permissions") from error
        hint = suggest(typed.rpartition("/")[2], neighbours[:2000], "paths start at the game's folder")
        raise Problem(missing, f"there is no file '{name}'", hint)

    def _in_any_case(self, base: Path, typed: str, name: str) -> Path:
        """A game made on Windows or macOS can have paths that match its files only in another case or accent form."""
        path = base
        for step in typed.split("/"):
            is_listable = not (path / step).exists() and path.is_dir() and self._allows(path.resolve())
            entries = sorted(entry.name for entry in path.iterdir()) if is_listable else []
            path /= next((entry for entry in entries if _folded(entry) == _folded(step)), step)
        return self.admit(path, name)

    def admit(self, path: Path, name: str) -> Path:
        """The real path behind any links, if the game may read it."""
        real = path.resolve()
        if not self._allows(real):
            hint = "move it into the folder, or pass --root with a folder that holds both"
            raise Problem(codes.OUTSIDE_FOLDER, f"'{name}' is outside the game's folder", hint)
        self.used.add(real)
        return real

    def _allows(self, real: Path) -> bool:
        return any(_is_within(real, top) for top in (self.path, self.root, BUNDLED_TEMPLATES, *self.homes))

    def display(self, path: Path) -> str:
        """How findings name a file."""
        labels = {BUNDLED_TEMPLATES: "<bundled>/", self.path: "", **self.homes}
        if tops := [top for top in labels if _is_within(path, top)]:
            top = max(tops, key=lambda top: len(top.parts))
            return labels[top] + path.relative_to(top).as_posix()
        return str(path)


def _guesses(typed: str) -> list[str]:
    """A sheet often names a picture by its path on another machine, or leaves out its folder or its suffix."""
    steps = typed.split("/")
    tails = ["/".join(steps[start:]) for start in range(len(steps))] if _FULL_PATH.match(typed) else [typed]
    tails += [f"{folder}/{steps[-1]}" for folder in _ART_FOLDERS] if "/" not in typed or len(tails) > 1 else []
    return [
        tail + suffix for suffix in ([""] if "." in steps[-1] else _ART_SUFFIXES) for tail in tails if tail[:1] != "/"
    ]


def _is_within(path: Path, top: Path) -> bool:
    return path.parts[: len(top.parts)] == top.parts


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def read_bytes(path: Path, most_megabytes: int = MOST_MEGABYTES) -> bytes:
    try:
        if path.stat().st_size > most_megabytes * 1_000_000:
            raise Problem(codes.PAST_LIMIT, f"'{path.name}' is larger than {most_megabytes} MB", "split or shrink it")
        return path.read_bytes()
    except OSError as error:
        message = f"cannot read '{path.name}': {error.strerror}"
        raise Problem(codes.UNREADABLE_FILE, message, "check the file's permissions") from error


def bundled_templates() -> dict[str, Path]:
    paths = sorted(BUNDLED_TEMPLATES.rglob("*.yaml"))
    return {path.relative_to(BUNDLED_TEMPLATES).with_suffix("").as_posix(): path for path in paths}
