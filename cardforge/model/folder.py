"""The one door through which a game reaches files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from cardforge.model import codes
from cardforge.model.file_log import FileLog
from cardforge.model.finding import Code, Problem, suggest
from cardforge.model.values import Place, Record, Text

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
GAME_FILES = ("game.yaml", "game.yml")
BUNDLED_GAMES = DATA / "card_data"
BUNDLED_TEMPLATES = DATA / "templates"
MOST_MEGABYTES = 100
_FULL_PATH = re.compile(r"[A-Za-z]:/|/|~/")
_ART_FOLDERS = ("art", "images", "img")
_RARER_ART_FOLDERS = ("artwork", "assets", "pictures", "pics", "photos", "imgs", "icons", "svg", "png")
ART_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff", ".avif")
PICTURE_FIELDS = ("art", "back")
# The only kinds of picture that cardforge writes, and so could replace.
_MENTIONED_SUFFIXES = (".png", ".jpg")


@dataclass(frozen=True)
class Folder:
    """A game's folder. Nothing outside `root` is handed out, bar the bundled templates and the games it builds on."""

    path: Path
    root: Path
    # Where the files that are asked for get noted. Loading has one log, and layout another.
    log: FileLog = field(default_factory=FileLog, compare=False, repr=False)
    # The folder of each pack of the game, base first, with what findings put before its files' names.
    homes: dict[Path, str] = field(default_factory=dict, compare=False, repr=False)
    # Files that are not on the disk, such as the pictures inside a workbook, by the name that finds them.
    embedded: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    def add_home(self, path: Path) -> None:
        if path == self.path:
            label = ""
        elif path.parent == BUNDLED_GAMES:
            label = f"<{path.name}>/"
        else:
            label = os.path.relpath(path, self.path).replace(os.sep, "/") + "/"
        self.homes.setdefault(path, label)

    def home_of(self, place: Place) -> Path:
        """The folder of the pack in which something was typed: its paths start there."""
        labels = {label: path for path, label in self.homes.items() if place.file.startswith(label)}
        return labels[max(labels, key=len)] if labels else self.path

    @property
    def all_homes(self) -> list[Path]:
        """The folder of each pack of the game, base first."""
        return list(self.homes) or [self.path]

    def embed(self, name: str, content: bytes) -> None:
        """Makes `name`, a relative path with forward slashes, a file that `find` and `read` know."""
        self.embedded[name] = content

    def mention(self, row: Record) -> None:
        """Notes the pictures that a card's row names, so that they are safe even if the card is left out."""
        for key, value in row.items():
            if not isinstance(value, Text):
                continue
            if key in PICTURE_FIELDS or value.lower().rstrip().endswith(_MENTIONED_SUFFIXES):
                self.log.mentions.add(_as_path(value))

    def find(self, name: str, *bases: Path, missing: Code = codes.UNREADABLE_FILE) -> Path:
        """The file `name` in the first of `bases` that has it; by default in the folder of the game that names it."""
        if name in self.embedded:
            return self.path / name
        if not bases:
            bases = (self.home_of(name.place) if isinstance(name, Text) else self.path,)
        try:
            for path in self._candidates(name, bases, is_picture=missing is codes.MISSING_PICTURE):
                if path.is_file():
                    return path
            neighbours = [neighbour for base in bases for neighbour in self._neighbours(name, base)]
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem(missing, f"cannot open '{name}'", "check the file's name and permissions") from error
        hint = suggest(_as_path(name).rpartition("/")[2], neighbours, "paths start at the game's folder")
        raise Problem(missing, f"there is no file '{name}'", hint)

    def read(self, path: Path, most_megabytes: int = MOST_MEGABYTES) -> bytes:
        """The content of a file that `find` gave, whether it is on the disk or embedded."""
        if self.embedded and _is_within(path, self.path):
            content = self.embedded.get(path.relative_to(self.path).as_posix())
            if content is not None:
                return content
        return read_bytes(path, most_megabytes)

    def admit(self, path: Path, name: str) -> Path:
        """The real path behind any links, if the game may read it."""
        spelled = str(path)
        resolved = self.log.real_path(spelled)
        real = path if resolved == spelled else Path(resolved)
        if not self._allows(real):
            hint = "move it into the folder, or pass --root with a folder that holds both"
            raise Problem(codes.OUTSIDE_FOLDER, f"'{name}' is outside the game's folder", hint)
        self.log.paths.add(real)
        return real

    def display(self, path: Path) -> str:
        """How findings name a file."""
        labels = {BUNDLED_TEMPLATES: "<bundled>/", self.path: "", **self.homes}
        tops = [top for top in labels if _is_within(path, top)]
        if not tops:
            return str(path)
        nearest = max(tops, key=lambda top: len(top.parts))
        return labels[nearest] + path.relative_to(nearest).as_posix()

    def _candidates(self, name: str, bases: tuple[Path, ...], is_picture: bool) -> Iterator[Path]:
        """The paths that `name` may mean, likeliest first."""
        typed = _as_path(name)
        for base in bases:
            # A full path that leads nowhere here is from another machine, and only its tail is of use.
            is_foreign = is_picture and _FULL_PATH.match(typed) and not self._allows((base / typed).resolve())
            if not is_foreign:
                yield self.admit(base / typed, name)
        guesses = picture_guesses(typed) if is_picture else [typed]
        for base, guess in product(bases, guesses):
            yield self.admit(self._in_any_case(base, guess), name)
        if is_picture and "/" not in typed:
            own_guesses = [guess for guess in guesses if "/" not in guess]
            for base, folder in product(bases, _RARER_ART_FOLDERS):
                if (base / folder).is_dir():
                    yield from (self.admit(self._in_any_case(base / folder, guess), name) for guess in own_guesses)

    def _neighbours(self, name: str, base: Path) -> list[str]:
        """The files with a similar name in the folder where `name` should be."""
        path = self.admit(self._in_any_case(base, _as_path(name)), name)
        if not path.parent.is_dir() or not self._allows(path.parent):
            return []
        return self.log.listing(path.parent).files_like(path.name)

    def _in_any_case(self, base: Path, typed: str) -> Path:
        """A game made on Windows or macOS can have paths that match its files only in another case or accent form."""
        path = base
        for step in typed.split("/"):
            needs_search = not (path / step).exists() and path.is_dir() and self._allows(path.resolve())
            path /= self.log.listing(path).in_any_case(step) if needs_search else step
        return path

    def _allows(self, real: Path) -> bool:
        return any(_is_within(real, top) for top in (self.path, self.root, BUNDLED_TEMPLATES, *self.homes))


def picture_guesses(typed: str) -> list[str]:
    """The paths to try for a picture. A sheet often gives its path on another machine, or no folder or suffix."""
    steps = typed.split("/")
    file_name = steps[-1]
    tails = [typed]
    if _FULL_PATH.match(typed):
        tails = ["/".join(steps[start:]) for start in range(len(steps))]
    if "/" not in typed or len(tails) > 1:
        tails += [f"{folder}/{file_name}" for folder in _ART_FOLDERS]
    if file_name.lower().endswith(ART_SUFFIXES):
        suffixes: tuple[str, ...] = ("",)
    elif "." in file_name:
        # A dot need not start a suffix, as in "Dr. Who".
        suffixes = ("", *ART_SUFFIXES)
    else:
        suffixes = ART_SUFFIXES
    return [tail + suffix for suffix in suffixes for tail in tails if not tail.startswith("/")]


def _as_path(name: str) -> str:
    return name.strip().replace("\\", "/")


def _is_within(path: Path, top: Path) -> bool:
    return path.parts[: len(top.parts)] == top.parts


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


def readable_name(file_name: str) -> str:
    """A name from the disk as text to print. One that is not UTF-8 most likely came from an old Windows archive."""
    try:
        file_name.encode()
    except UnicodeEncodeError:
        return os.fsencode(file_name).decode("cp1252", "replace")
    return file_name
