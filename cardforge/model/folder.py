"""The one door through which a game reaches files."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from cardforge.model import codes
from cardforge.model.finding import Code, Problem, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUNDLED_GAMES = DATA / "card_data"
BUNDLED_TEMPLATES = DATA / "templates"


@dataclass(frozen=True)
class Folder:
    """A game's folder. Nothing outside `root` is handed out, bar the bundled templates."""

    path: Path
    root: Path
    used: set[Path] = field(default_factory=set, compare=False, repr=False)

    def find(self, name: str, *bases: Path, missing: Code = codes.UNREADABLE_FILE) -> Path:
        """The file `name` in the first of `bases` that has it; by default in the game's folder."""
        typed = name.strip().replace("\\", "/")
        bases = bases or (self.path,)
        neighbours: list[str] = []
        try:
            for base in bases:
                if (path := self.admit(base / typed, name)).is_file():
                    return path
                if path.parent.is_dir() and self._allows(path.parent):
                    neighbours += sorted(entry.name for entry in path.parent.iterdir() if entry.is_file())
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem(missing, f"cannot open '{name}'", "check the file's name and permissions") from error
        hint = suggest(typed.rpartition("/")[2], neighbours, "paths start at the folder that holds game.yaml")
        raise Problem(missing, f"there is no file '{name}'", hint)

    def admit(self, path: Path, name: str) -> Path:
        """The real path behind any links, if the game may read it."""
        real = path.resolve()
        if not self._allows(real):
            hint = "move it into the folder, or pass --root with a folder that holds both"
            raise Problem(codes.OUTSIDE_FOLDER, f"'{name}' is outside the game's folder", hint)
        self.used.add(real)
        return real

    def _allows(self, real: Path) -> bool:
        return any(real.is_relative_to(top) for top in (self.path, self.root, BUNDLED_TEMPLATES))

    def display(self, path: Path) -> str:
        """How findings name a file."""
        if path.is_relative_to(self.path):
            return path.relative_to(self.path).as_posix()
        if path.is_relative_to(BUNDLED_TEMPLATES):
            return "<bundled>/" + path.relative_to(BUNDLED_TEMPLATES).as_posix()
        return str(path)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        message = f"cannot read '{path.name}': {error.strerror}"
        raise Problem(codes.UNREADABLE_FILE, message, "check the file's permissions") from error
