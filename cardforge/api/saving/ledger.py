"""The list that a folder of many outputs keeps of them. Pictures for a shop and CSV files carry no seal."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from cardforge.model.file_log import folded_name

LEDGER_NAME = ".cardforge.json"
_FORMAT = 1
_ABOUT = "The files that cardforge wrote here. It replaces or removes no others."

# The digest of each file, by its name within the folder.
Digests = dict[str, str]


class Ledger:
    """What each output last wrote into one folder."""

    def __init__(self, outputs: dict[str, Digests]) -> None:
        self.outputs = outputs
        self._digests_by_name: dict[str, set[str]] = {}
        for digests in outputs.values():
            for name, digest in digests.items():
                self._digests_by_name.setdefault(folded_name(name), set()).add(digest)

    def digests_of(self, name: str) -> set[str]:
        """What the file may hold if it is untouched; empty if it is not listed."""
        return self._digests_by_name.get(folded_name(name), set())

    def to_bytes(self) -> bytes:
        outputs = {output: digests for output, digests in self.outputs.items() if digests}
        stored = {"about": _ABOUT, "format": _FORMAT, "outputs": outputs}
        return (json.dumps(stored, indent=1, sort_keys=True) + "\n").encode()


def read_ledger(folder: Path) -> Ledger | None:
    """Empty if the folder has none, and None if something else has its name."""
    path = folder / LEDGER_NAME
    if path.is_symlink():
        return None
    if not path.exists():
        return Ledger({})
    try:
        stored = json.loads(path.read_bytes()) if path.is_file() else {}
        if stored["format"] != _FORMAT:
            return None
        return Ledger({output: _checked(digests) for output, digests in stored["outputs"].items()})
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def digest_of(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()


def digest_of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _checked(digests: Digests) -> Digests:
    """A ledger can come with a stranger's game, so a name that leads out of the folder is dropped."""
    return {name: digest for name, digest in digests.items() if isinstance(digest, str) and _stays_inside(name)}


def _stays_inside(name: str) -> bool:
    # Windows' rules are the wider: they know both slashes, and drives.
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts and "\0" not in name
