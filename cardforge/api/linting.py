"""Everything that there is to say about a game."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from cardforge.api.layouts import layout_of
from cardforge.load.game.rules import MAX_PLAYERS
from cardforge.model import codes
from cardforge.model.finding import Finding, UsageError, errors
from cardforge.model.game import Game

_findings: WeakKeyDictionary[Game, dict[int | None, list[Finding]]] = WeakKeyDictionary()


def lint(game: Game, players: int | None = None) -> list[Finding]:
    """Every finding about the game's files, rules and cards, in the order of their places.

    With `players`, roles and supply are judged at that count alone. Raises ValueError if the game is not for it.
    """
    from cardforge.checks import check
    from cardforge.checks.ignoring import heeded
    from cardforge.export.pcio import room_warnings

    # Whatever else is wrong with games that cannot be combined only follows from that.
    if misfits := [finding for finding in game.read_findings if finding.code == codes.BAD_COMBINATION.id]:
        return misfits
    known = _findings.setdefault(game, {})
    if players not in known:
        if not errors(game.read_findings):
            check_players(game, players)
        rooms = room_warnings(game) if game.cards else ()
        layout = layout_of(game)
        findings = heeded(
            game, [*game.read_findings, *check(game, players), *layout.findings, *rooms], layout.concerned
        )
        ranks = {file: rank for rank, file in enumerate(dict.fromkeys(finding.place.file for finding in findings))}
        findings.sort(key=lambda finding: (ranks[finding.place.file], finding.place.line or 0))
        known[players] = list(dict.fromkeys(findings))
    return list(known[players])


def check_players(game: Game, players: int | None) -> None:
    if players is not None and players not in (game.players.counts if game.players else range(1, MAX_PLAYERS + 1)):
        raise UsageError(f"{game.name} is for {game.players or f'1-{MAX_PLAYERS}'} players, not {players}")
