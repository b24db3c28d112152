"""What the last build into a folder was made from and what it wrote, so that the next can see if there is any need."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cardforge.api.game_digest import game_digest
from cardforge.api.workbench import Workbench
from cardforge.layout.reuse.memory import layout_cache
from cardforge.model import codes
from cardforge.model.finding import Finding, Severity
from cardforge.model.game import Game
from cardforge.model.values import Place
from cardforge.system.stamps import stamp_of


class Receipt:
    """The cache's note of one folder's last build. `choices` are the options of this one, as plain values."""

    def __init__(self, game: Game, folder: Path, choices: object) -> None:
        self._game = game
        self._folder = folder
        self._cache = layout_cache()
        self._cache_key = f"build {os.path.realpath(folder)} {game.id}"
        self._order = f"{game_digest(game)} {choices!a}"
        self._last: dict[str, Any] = json.loads(self._cache.get(self._cache_key) or "{}")
        stamps = self._last.get("stamps", {})
        # The outputs that nobody has touched since.
        self.untouched = [folder / name for name, stamp in stamps.items() if _stamp(folder / name) == stamp]

    @property
    def is_current(self) -> bool:
        """Whether building again would only write the same files. The game has to have been linted."""
        last = self._last
        if last.get("order") != self._order or len(self.untouched) < len(last["stamps"]):
            return False
        # A file that the last build did not read, such as a new symbol, may take another's place.
        has_read_no_other = all(str(path) in last["inputs"] for path in Workbench.of(self._game).files_read)
        return has_read_no_other and all(_stamp(path) == stamp for path, stamp in last["inputs"].items())

    @property
    def names(self) -> dict[str, str]:
        """The file of each kind of output."""
        return dict(self._last["names"])

    @property
    def findings(self) -> list[Finding]:
        """Those that came up in writing."""
        return [
            Finding(**stored | {"severity": Severity(stored["severity"]), "place": Place(**stored["place"])})
            for stored in self._last["findings"]
        ]

    def write(self, names: dict[str, str], findings: Iterable[Finding]) -> None:
        """Notes a build that has just ended."""
        told = list(findings)
        note: dict[str, Any] = {"stamps": {name: _stamp(self._folder / name) for name in names.values()}}
        inputs = {str(path): stamp_of(path) for path in Workbench.of(self._game).files_read}
        started = self._game.folder.log.started
        is_steady = all(stamp is None or stamp.is_older_than(started) for stamp in inputs.values())
        # Scenery's files are not linted, so a missing one could turn up under a spelling that was not tried.
        if is_steady and all(finding.code != codes.FAULTY_SCENERY.id for finding in told):
            note |= {"order": self._order, "inputs": inputs, "names": names, "findings": list(map(asdict, told))}
        self._cache.put(self._cache_key, json.dumps(note).encode())


def _stamp(path: Path | str) -> list[int] | None:
    """The file's stamp as JSON holds it."""
    stamp = stamp_of(path)
    return list(stamp) if stamp else None
