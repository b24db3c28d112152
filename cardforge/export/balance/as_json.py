"""A simulation's results for programs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cardforge.export.balance.conclusions import conclusions
from cardforge.export.balance.result import Balance, BalanceRun
from cardforge.play.balance.comparing import Aspect, Comparison
from cardforge.play.balance.estimates import Estimate, Measured
from cardforge.play.balance.measurement import CardEdge, TurnCount, WinRate
from cardforge.play.balance.tally import EdgeKind
from cardforge.play.balance.verdicts import DifferenceVerdict
from cardforge.play.ruleset import NotSimulated

_DECIMALS = 4


def balance_dict(balance: Balance) -> dict[str, Any]:
    if balance.players is not None:
        return _run(balance, balance.overall, balance.players)
    return {
        "runs": [_run(balance, run, run.measurement.counts[0]) for run in balance.runs],
        "overall": _run(balance, balance.overall, list(balance.overall.measurement.counts)),
        **_left_out(balance.not_simulated),
    }


def _run(balance: Balance, run: BalanceRun, players: int | list[int]) -> dict[str, Any]:
    measurement = run.measurement
    result = {
        "players": players,
        "games": measurement.games,
        "seed": balance.seed,
        "bots": balance.bots,
        "unfinished": measurement.unfinished,
        "unfinished_games": [
            {"players": game.players, "game": game.number, "ending": str(game.ending)}
            for game in measurement.first_unfinished
        ],
        "conclusions": conclusions(balance, run),
        "turns": _turn_count(measurement.turns),
        "first_out": _turn_count(measurement.first_out) if measurement.first_out else None,
        "out_before_a_turn": _measured("rate", measurement.out_unplayed),
        "starter": _win_rate(measurement.starter),
        "roles": {role: _win_rate(rate) for role, rate in measurement.roles.items()},
        **{str(group): {edge.name: _edge(edge) for edge in measurement.edges_of(group)} for group in EdgeKind},
        **_left_out(balance.not_simulated),
    }
    if balance.against and run.comparison:
        left_out = _left_out(balance.not_simulated_against)
        result["against"] = {"game": balance.against.name, **_comparison(run.comparison), **left_out}
    return result


def _left_out(entries: Iterable[NotSimulated]) -> dict[str, Any]:
    reasons: dict[str, list[str]] = {}
    for entry in entries:
        reasons.setdefault(entry.name, []).append(entry.reason)
    return {"not_simulated": list(reasons), "not_simulated_because": reasons}


def _rounded(number: float) -> float:
    """The number to four decimals. Adding 0 turns -0.0 into 0.0."""
    return round(number, _DECIMALS) + 0.0


def _estimate(key: str, estimate: Estimate) -> dict[str, Any]:
    return {key: _rounded(estimate.value), "low": _rounded(estimate.low), "high": _rounded(estimate.high)}


def _measured(key: str, measured: Measured) -> dict[str, Any]:
    styles = {style: _estimate(key, estimate) for style, estimate in measured.by_style.items()}
    return {**_estimate(key, measured.overall), "styles": styles}


def _win_rate(rate: WinRate) -> dict[str, Any]:
    return {"played": rate.played, "won": rate.won, **_measured("rate", rate.rate)}


def _turn_count(turns: TurnCount) -> dict[str, Any]:
    return {**_measured("mean", turns.mean), "median": turns.quantile(0.5)}


def _verdict(verdict: DifferenceVerdict) -> dict[str, Any]:
    agreement = str(verdict.agreement) if verdict.agreement else None
    return {"certainty": str(verdict.certainty), "agreement": agreement, "games_needed": verdict.games_needed}


def _edge(edge: CardEdge) -> dict[str, Any]:
    result: dict[str, Any] = {"played": edge.played, "won": edge.won}
    if edge.edge is None:
        # It was never dealt, so its edge could be anything.
        result |= {"rate": 0.0, "edge": 0.0, "low": -1.0, "high": 1.0, "styles": {}}
    else:
        result |= {"rate": _rounded(edge.won / edge.played), **_measured("edge", edge.edge)}
    if edge.uses is not None:
        uses = edge.uses
        result |= {"uses": _rounded(uses.value), "uses_low": _rounded(uses.low), "uses_high": _rounded(uses.high)}
    if edge.synergy:
        result["synergy"] = _measured("edge", edge.synergy)
    return result | _verdict(edge.verdict)


def _comparison(comparison: Comparison) -> dict[str, Any]:
    result: dict[str, Any] = {
        str(key): {} for key in (Aspect.ROLES, EdgeKind.CHARACTERS, EdgeKind.ACCOMPLICES, EdgeKind.CARDS)
    }
    for change in comparison.changes:
        levels = {"before": _rounded(change.before), "after": _rounded(change.after)}
        entry = levels | _measured("change", change.change) | _verdict(change.verdict)
        if change.aspect is Aspect.ROLES or isinstance(change.aspect, EdgeKind):
            result[change.aspect][change.name] = entry
        else:
            result[str(change.aspect)] = entry
    return result | {
        "added": [edge.name for edge in comparison.added],
        "removed": [edge.name for edge in comparison.removed],
    }
