"""Everything that there is to say about a game."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from cardforge.api.layouts import layout_of
from cardforge.checks import check
from cardforge.model.finding import Finding
from cardforge.model.game import Game

_findings: WeakKeyDictionary[Game, list[Finding]] = WeakKeyDictionary()


def lint(game: Game) -> list[Finding]:
    """Every finding about the game's files, rules and cards, in the order of their places."""
    from cardforge.export.room import room_warnings

    if game not in _findings:
        rooms = room_warnings(game) if game.cards else ()
        findings = [*game.read_findings, *check(game), *layout_of(game).findings, *rooms]
        ranks = {file: rank for rank, file in enumerate(dict.fromkeys(finding.place.file for finding in findings))}
        findings.sort(key=lambda finding: (ranks[finding.place.file], finding.place.line or 0))
        _findings[game] = list(dict.fromkeys(findings))
    return list(_findings[game])
