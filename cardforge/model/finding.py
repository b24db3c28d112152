"""Findings: what is wrong, where, and what to try."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.values import Place


class Severity(StrEnum):
    """An error stops the outputs, a warning fails only `lint --strict`, and a note never fails."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Finding:
    """One thing that lint has to say. `str(finding)` is the text that the commands print."""

    code: str
    severity: Severity
    message: str
    hint: str
    place: Place
    deck: str | None = None
    card: str | None = None

    def to_dict(self) -> dict[str, str | int | None]:
        """The finding as `lint --format json` gives it."""
        return {
            "code": self.code,
            "severity": self.severity.value,
            "message": self.message,
            "hint": self.hint,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "sheet": self.place.sheet,
            "cell": self.place.cell,
            "deck": self.deck,
            "card": self.card,
        }

    def __str__(self) -> str:
        heading = f"{self.place}: {self.severity}[{self.code}]: {self.message}"
        return "\n".join([heading, *_excerpt(self.place), f"hint: {self.hint}"])


def _excerpt(place: Place, longest: int = 110) -> list[str]:
    """The line that a place is on, cut to a readable length, and a line of carets under the place."""
    if not place.excerpt.strip():
        return []
    line = "".join(char if char.isprintable() else " " for char in place.excerpt).rstrip()
    start = (place.column or 1) - 1
    if len(line) > longest and start > longest // 2:
        line, start = "…" + line[start - 20 :], 21
    if len(line) > longest:
        line = line[:longest] + "…"
    carets = "^" * max(1, min(place.width, len(line) - start))
    number = str(place.line)
    return [f"  {number} | {line}", f"  {' ' * len(number)} | {' ' * start}{carets}"]


@dataclass(frozen=True)
class Code:
    """A kind of finding. Its id never changes meaning."""

    id: str
    severity: Severity
    about: str = ""
    # For `explain`: more words, and a wrong and a right example. `checks/explanations.py` says how to write them.
    explanation: str = field(default="", repr=False)

    def at(self, place: Place, message: str, hint: str, deck: str | None = None, card: str | None = None) -> Finding:
        return Finding(self.id, self.severity, message, hint, place, deck, card)


class Problem(Exception):
    """Bad input, raised where it is noticed and made a finding by whoever knows its place."""

    def __init__(self, code: Code, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.place = place

    def at(self, place: Place) -> Problem:
        """The same problem at that place."""
        return Problem(self.code, self.message, self.hint, place)

    def finding(self, place: Place) -> Finding:
        """The problem as a finding: at its own place, or else at this one."""
        return self.code.at(self.place or place, self.message, self.hint)


class GameError(Exception):
    """The game has errors, so nothing was written. `findings` holds all that lint found."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__("\n".join(map(str, errors(self.findings))))


class UsageError(ValueError):
    """An argument, rather than the game, is at fault."""


def errors(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]


def nearest(word: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The valid word that is most like this one, or None if none is at least `cutoff` alike."""
    by_folded = {choice.casefold(): choice for choice in valid}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, valid: Iterable[str], otherwise: str = "", cutoff: float = 0.6) -> str:
    """A hint with the nearest valid word, or else with all of them."""
    choices = list({choice.casefold(): choice for choice in valid}.values())
    meant = nearest(word, choices, cutoff)
    if meant is not None:
        return f"did you mean '{meant}'?"
    return otherwise or f"choose from: {first_few(choices, 40)}"


def first_few(words: Sequence[str], most: int = 8) -> str:
    """The words with commas between them, and an ellipsis in place of any after the first `most`."""
    shown = [*words[:most], "…"] if len(words) > most else words
    return ", ".join(shown)


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """The words as in a sentence: "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {plural or noun + 's'}"
