"""Findings as GitHub Actions workflow commands, which it shows beside the lines at fault."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from cardforge.cli.messages import printable
from cardforge.model.finding import Finding, Severity
from cardforge.model.folder import Folder
from cardforge.model.values import Place

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_MESSAGE_ESCAPES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | {":": "%3A", ",": "%2C"}


def annotation(finding: Finding, folder: Folder) -> str:
    place = finding.place
    properties = {
        "title": f"cardforge ({finding.code})",
        "file": _from_here(place, folder),
        "line": place.line,
        "col": place.column,
        "endColumn": place.column and place.column + place.width - 1,
    }
    listed = ",".join(f"{key}={_escaped(str(value), _PROPERTY_ESCAPES)}" for key, value in properties.items() if value)
    message = f"{place}: {finding.code} {finding.message}\nhint: {finding.hint}"
    return f"::{_LEVELS[finding.severity]} {listed}::{_escaped(message, _MESSAGE_ESCAPES)}"


def _from_here(place: Place, folder: Folder) -> str:
    """The place's file as a path from the folder that the job runs in. A finding's own starts at the game."""
    home = folder.home_of(place)
    path = home / place.file.removeprefix(folder.homes.get(home, ""))
    # On Windows there is no relative path to another drive.
    with suppress(ValueError, OSError):
        if path.is_file():
            return Path(os.path.relpath(path)).as_posix()
    return place.file


def _escaped(text: str, escapes: dict[str, str]) -> str:
    return printable(text.translate(str.maketrans(escapes)))
