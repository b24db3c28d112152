"""One reading of a game's files, judged."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from cardforge.api.linting import lint
from cardforge.api.selection import selected
from cardforge.api.workbench import Workbench, check_players, layout_of
from cardforge.layout.cards import Sides
from cardforge.layout.face import Face
from cardforge.layout.fingerprint import fingerprint
from cardforge.model import codes
from cardforge.model.finding import Finding, UsageError, errors
from cardforge.model.game import Card, Deck, Game

_BROKEN_TEMPLATE = (codes.BAD_EXPRESSION.id, codes.UNKNOWN_FIELD.id)


@dataclass(frozen=True)
class Subject:
    """The game to preview, and the part of it."""

    # It takes `lang`, as `load_game` does.
    load: Callable[..., Game]
    decks: tuple[str, ...] = ()
    no_base: bool = False
    players: int | None = None

    def in_language(self, code: str | None) -> Subject:
        """The same subject in that language, or with None as it was written."""
        return replace(self, load=partial(self.load, lang=code))


@dataclass(frozen=True, eq=False)
class Reading:
    """The game as one save left it, with its findings and its faces.

    It is broken if its cards are not what the designer meant. Text that overflows is an error, but worth seeing.
    """

    game: Game | None = None
    findings: list[Finding] = field(default_factory=list)
    # The chosen decks and components.
    decks: tuple[Deck, ...] = ()
    sides: dict[Card, Sides] = field(default_factory=dict)
    # By fingerprint.
    faces: dict[str, Face] = field(default_factory=dict)
    is_broken: bool = True
    # What went wrong, if it is not a finding: the game has gone, say.
    failure: Exception | None = None


def read(subject: Subject, earlier: Game | None = None) -> Reading:
    """Loads and lints the game. `earlier` is the game as it was last read, whose unchanged cards need no new layout."""
    game = None
    try:
        game = subject.load()
        if earlier:
            Workbench.of(game).follow(Workbench.of(earlier))
        return _judged(game, subject)
    except Exception as error:  # Whatever one save causes, the next may mend.
        return Reading(game, failure=error)


def explain(error: Exception) -> str:
    if isinstance(error, UsageError | OSError):
        return str(error)
    return f"cardforge failed with {type(error).__name__}: {error}"


def _judged(game: Game, subject: Subject) -> Reading:
    findings, layout = lint(game), layout_of(game)
    layout_errors = errors(layout.findings)
    is_broken = (
        bool(errors(game.read_findings))
        or any(finding.code in _BROKEN_TEMPLATE or finding.code.startswith("L") for finding in layout_errors)
        or (bool(layout_errors) and not all(sides.front.marks for sides in layout.sides.values()))
    )
    try:
        check_players(game, subject.players)
        chosen = selected(game, subject.decks, subject.no_base)
    except UsageError as error:
        # A deck that could not be read is not the command line's fault.
        return Reading(game, findings, failure=None if is_broken else error)
    decks = chosen.all_decks
    sides = {card: layout.sides[card] for deck in decks for card in deck.cards}
    faces = {fingerprint(face): face for pair in sides.values() for face in pair}
    return Reading(game, findings, decks, sides, faces, is_broken)
