"""What differs between the measurements of two games."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cardforge.play.balance.estimates import Measured
from cardforge.play.balance.measurement import CardEdge, Measurement
from cardforge.play.balance.tally import EdgeKind
from cardforge.play.balance.verdicts import DifferenceVerdict, judge_family


class Aspect(StrEnum):
    """What can change besides an edge, by its key in JSON."""

    ROLES = "roles"
    TURNS = "turns"
    FIRST_OUT = "first_out"
    OUT_UNPLAYED = "out_before_a_turn"
    STARTER = "starter"


class _Paired(NamedTuple):
    """One figure as measured in each game, with the number of results behind it."""

    aspect: Aspect | EdgeKind
    name: str
    before: Measured
    after: Measured
    results: int


@dataclass(frozen=True)
class MeasuredChange:
    """One figure in both games. `name` is that of a role or a card, and otherwise empty."""

    aspect: Aspect | EdgeKind
    name: str
    before: float
    after: float
    change: Measured
    verdict: DifferenceVerdict

    @property
    def is_in_turns(self) -> bool:
        return self.aspect in (Aspect.TURNS, Aspect.FIRST_OUT)


@dataclass(frozen=True)
class Comparison:
    """All that differs between two games."""

    changes: tuple[MeasuredChange, ...]
    # The characters, accomplices and cards that only one of the games has.
    added: tuple[CardEdge, ...]
    removed: tuple[CardEdge, ...]


def compare(before: Measurement, after: Measurement) -> Comparison:
    """What differs between the two, and how sure each difference is.

    The game as a whole is one family of comparisons, and the edges that both games have are another.
    """
    earlier, later = _singles(before), _singles(after)
    shared = [
        _Paired(edge.group, edge.name, earlier[key].judged, edge.judged, min(earlier[key].played, edge.played))
        for key, edge in later.items()
        if key in earlier and edge.played and earlier[key].played
    ]
    changes = [*_judged(list(_whole_game(before, after)), after.games_each), *_judged(shared, after.games_each)]
    return Comparison(
        tuple(changes),
        added=tuple(edge for key, edge in later.items() if key not in earlier),
        removed=tuple(edge for key, edge in earlier.items() if key not in later),
    )


def _singles(measurement: Measurement) -> dict[tuple[EdgeKind, str], CardEdge]:
    return {(edge.group, edge.name): edge for edge in measurement.edges if edge.group is not EdgeKind.PAIRS}


def _whole_game(before: Measurement, after: Measurement) -> Iterator[_Paired]:
    for role, rate in after.roles.items():
        if role in before.roles:
            yield _Paired(Aspect.ROLES, role, before.roles[role].rate, rate.rate, after.games)
    if not after.roles:
        yield _Paired(Aspect.STARTER, "", before.starter.rate, after.starter.rate, after.games)
    yield _Paired(Aspect.TURNS, "", before.turns.mean, after.turns.mean, after.games)
    if before.first_out and after.first_out:
        results = min(before.first_out.games.total(), after.first_out.games.total())
        yield _Paired(Aspect.FIRST_OUT, "", before.first_out.mean, after.first_out.mean, results)
    yield _Paired(Aspect.OUT_UNPLAYED, "", before.out_unplayed, after.out_unplayed, after.games)


def _judged(family: list[_Paired], games_each: int) -> Iterator[MeasuredChange]:
    differences = [(paired.after.minus(paired.before), paired.results) for paired in family]
    verdicts = judge_family(differences, games_each)
    for paired, (change, _), verdict in zip(family, differences, verdicts, strict=True):
        before, after = paired.before.overall.value, paired.after.overall.value
        yield MeasuredChange(paired.aspect, paired.name, before, after, change, verdict)
