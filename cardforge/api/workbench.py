"""The one object that holds what is worked out about a loaded game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.missing_phrases import with_translation_advice
from cardforge.load.game.rules import MAX_PLAYERS
from cardforge.model import codes
from cardforge.model.file_log import FileLog
from cardforge.model.finding import Finding, GameError, UsageError, errors
from cardforge.model.game import Game
from cardforge.model.progress import Progress, silent

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


class Workbench:
    """A loaded game with its layout, its findings and the files that it read. Each is worked out once, when needed.

    The public functions take a `Game`, so the game carries its workbench: get it with `Workbench.of(game)`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        # Set it before the layout is made, which hands it on to the outputs.
        self.progress: Progress = silent
        self._layout: Layout | None = None
        self._earlier_layout: Layout | None = None
        self._layout_log = FileLog()
        self._findings: dict[int | None, list[Finding]] = {}

    @staticmethod
    def of(game: Game) -> Workbench:
        return game.memo.once(Workbench, game)

    def follow(self, earlier: Workbench) -> None:
        """Lets the layout reuse the unchanged faces of `earlier`, which is the same game before an edit."""
        self._earlier_layout = earlier._layout or earlier._earlier_layout

    @property
    def layout(self) -> Layout:
        """Both sides of every card."""
        from cardforge.layout.cards import lay_out

        if self._layout is None:
            folder = replace(self.game.folder, log=self._layout_log)
            self._layout = lay_out(replace(self.game, folder=folder), self._earlier_layout, self.progress)
            self._earlier_layout = None
        return self._layout

    @property
    def files_read(self) -> frozenset[Path]:
        """The real paths that loading asked for, and layout if it has run, with those that were not found."""
        return frozenset(self.game.folder.log.paths | self._layout_log.paths)

    def findings(self, players: int | None = None) -> list[Finding]:
        """All that lint has to say, in the order of the places. Raises UsageError if the game is not for `players`."""
        if players not in self._findings:
            self._findings[players] = self._lint(players)
        return list(self._findings[players])

    def _lint(self, players: int | None) -> list[Finding]:
        from cardforge.checks import run_checks
        from cardforge.checks.ignoring import without_ignored

        game = self.game
        # Whatever else is wrong with games that cannot be combined only follows from that.
        misfits = [finding for finding in game.read_findings if finding.code == codes.BAD_COMBINATION.id]
        if misfits:
            return misfits
        if not errors(game.read_findings):
            check_players(game, players)
        about_table = self._table_findings()
        found = [*game.read_findings, *run_checks(game, players), *self.layout.findings, *about_table]
        if game.translation:
            found = with_translation_advice(game, found)
        return _in_order_of_place(without_ignored(game, found, self.layout.concerned))

    def _table_findings(self) -> list[Finding]:
        if not self.game.table.is_declared:
            return []
        from cardforge.tabletop.findings import table_findings

        return table_findings(self.game, self.layout)


def layout_of(game: Game) -> Layout:
    """Both sides of every card of the game, made once."""
    return Workbench.of(game).layout


def check_readable(game: Game) -> None:
    """Raises GameError if the game's files could not be read whole. Its other errors are lint's to find."""
    if errors(game.read_findings):
        raise GameError(game.read_findings)


def check_players(game: Game, players: int | None) -> None:
    """Raises UsageError if the game is not for that many players."""
    counts = game.players.counts if game.players else range(1, MAX_PLAYERS + 1)
    if players is not None and players not in counts:
        raise UsageError(f"{game.name} is for {game.players or f'1-{MAX_PLAYERS}'} players, not {players}")


def _in_order_of_place(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once. Files keep the order in which they first come up."""
    distinct = list(dict.fromkeys(findings))
    files = dict.fromkeys(finding.place.file for finding in distinct)
    ranks = {file: rank for rank, file in enumerate(files)}
    return sorted(distinct, key=lambda finding: (ranks[finding.place.file], finding.place.line or 0))
