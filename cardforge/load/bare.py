"""Makes a game of a card file that has no game.yaml."""

from __future__ import annotations

from pathlib import Path

from cardforge.model.finding import Finding
from cardforge.model.folder import Folder
from cardforge.model.values import Items, Place, Record, Text, Value, slug


def as_game(content: Value, path: Path, folder: Folder, findings: list[Finding]) -> Record | None:
    """None if the file is a game already."""
    if not isinstance(content, Items):
        return None
    place = Place(folder.display(path))

    def record(key: str, value: Value) -> Record:
        return Record([(Text(key, place), value)], place)

    return record("decks", record(slug(path.stem) or "cards", record("cards", content)))
