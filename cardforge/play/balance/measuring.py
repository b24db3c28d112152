"""Turns a tally into rates and edges."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from cardforge.play.balance import estimates
from cardforge.play.balance.estimates import Estimate, Measured, Stratum, for_each_style
from cardforge.play.balance.measurement import CardEdge, Measurement, TurnCount, WinRate
from cardforge.play.balance.tally import EdgeKind, Holding, Situation, Tally, holding_of
from cardforge.play.balance.verdicts import Certainty, DifferenceVerdict, judge_family
from cardforge.play.ruleset import Ruleset
from cardforge.play.state import Ending

Outcome = TypeVar("Outcome")
_Strata = dict[Situation, Stratum]


def measure(ruleset: Ruleset, tally: Tally, counts: tuple[int, ...], games_each: int) -> Measurement:
    """The rates and edges that the tally shows. It has `games_each` games at each of the player `counts`."""
    role_names = dict.fromkeys(role for players in reversed(counts) for role in ruleset.lineups[players].roles)
    by_role: dict[str, Counter[tuple[str, tuple[int, int]]]] = defaultdict(Counter)
    for (style, role, seats, won), games in tally.roles.items():
        by_role[role][style, (seats, won)] = games
    return Measurement(
        counts,
        games_each,
        roles={role: _win_rate(by_role[role]) for role in role_names if role in by_role},
        starter=_win_rate(_one_a_game(tally.starter_won)),
        turns=_turn_count(tally.turns),
        first_out=_turn_count(tally.first_out) if tally.first_out else None,
        out_unplayed=_win_rate(_one_a_game(tally.out_unplayed)).rate,
        edges=_edges(ruleset, tally, games_each * len(counts), games_each),
        stalls=tally.endings[Ending.STALL],
        loops=tally.endings[Ending.LOOP],
        first_unfinished=tuple(tally.first_unfinished),
    )


def _styles_in(games: Counter[tuple[str, Outcome]]) -> list[str]:
    return sorted({style for style, _ in games})


def _with_style(games: Counter[tuple[str, Outcome]], wanted: str | None) -> Counter[Outcome]:
    """The games of one style, or of all, by outcome."""
    outcomes: Counter[Outcome] = Counter()
    for (style, outcome), count in games.items():
        if wanted in (None, style):
            outcomes[outcome] += count
    return outcomes


def _one_a_game(games: Counter[tuple[str, int]]) -> Counter[tuple[str, tuple[int, int]]]:
    """Games counted by a yes or a no, in the form that `_win_rate` takes: one player, who won or did not."""
    return Counter({(style, (1, int(happened))): count for (style, happened), count in games.items()})


def _win_rate(games: Counter[tuple[str, tuple[int, int]]]) -> WinRate:
    played = sum(seats * count for (_, (seats, _won)), count in games.items())
    won = sum(won * count for (_, (_seats, won)), count in games.items())
    rate = for_each_style(_styles_in(games), lambda style: estimates.team_rate(_with_style(games, style)))
    return WinRate(played, won, rate)


def _turn_count(games: Counter[tuple[str, int]]) -> TurnCount:
    mean = for_each_style(_styles_in(games), lambda style: estimates.mean(_with_style(games, style)))
    return TurnCount(mean, _with_style(games, None))


def _edges(ruleset: Ruleset, tally: Tally, games: int, games_each: int) -> tuple[CardEdge, ...]:
    """The edge of every character, accomplice, card and pair, each with its verdict.

    Pairs are a family of comparisons of their own, so that their number does not blunt the others.
    """
    strata = _strata(tally)
    behaviours = (*ruleset.characters, *ruleset.accomplices, *(card.behaviour for card in ruleset.deck))
    singles = {holding: _edge(holding, strata[holding], tally, games) for holding in map(holding_of, behaviours)}
    pairs = [
        _pair(_edge(pair, strata[pair], tally, games), singles[first], singles[second])
        for pair, first, second in _pairs_in_order(strata, list(singles))
    ]
    dealt = [edge for edge in singles.values() if edge.played]
    never_dealt = [edge for edge in singles.values() if not edge.played]
    return (*_judged(dealt, games_each), *never_dealt, *_judged(pairs, games_each))


def _pairs_in_order(holdings: Iterable[Holding], singles: list[Holding]) -> list[tuple[Holding, Holding, Holding]]:
    """Each pair with its halves, in the order of the files, so that names decide nothing."""
    rank = {single: index for index, single in enumerate(singles)}
    pairs = []
    for holding in holdings:
        _, halves = holding
        if isinstance(halves, tuple):
            first, second = sorted(halves, key=rank.__getitem__)
            pairs.append((holding, first, second))
    return sorted(pairs, key=lambda pair: (rank[pair[1]], rank[pair[2]]))


def _strata(tally: Tally) -> dict[Holding, _Strata]:
    """For each holding, how its holders and all players fared in each situation."""
    strata: dict[Holding, _Strata] = defaultdict(dict)
    for holding, situation, _ in tally.holders:
        won, lost = tally.holders[holding, situation, True], tally.holders[holding, situation, False]
        all_won, all_lost = tally.everyone[situation, True], tally.everyone[situation, False]
        strata[holding][situation] = Stratum(won + lost, won, all_won + all_lost, all_won)
    return strata


def _edge(holding: Holding, strata: _Strata, tally: Tally, games: int) -> CardEdge:
    def with_style(style: str | None) -> Estimate:
        return estimates.edge(stratum for situation, stratum in strata.items() if style in (None, situation.style))

    group, name = holding
    played = sum(stratum.held for stratum in strata.values())
    games_in = games if group is EdgeKind.CARDS else played
    return CardEdge(
        group,
        name if isinstance(name, str) else "",
        played,
        won=sum(stratum.held_and_won for stratum in strata.values()),
        edge=for_each_style(sorted({situation.style for situation in strata}), with_style) if played else None,
        uses=estimates.mean_of_sums(games_in, tally.uses[holding], tally.uses_squared[holding]),
        synergy=None,
        verdict=DifferenceVerdict(Certainty.NONE),
    )


def _pair(pair: CardEdge, first: CardEdge, second: CardEdge) -> CardEdge:
    """The pair, with its name and its synergy: its edge less those of its halves.

    The pair's games are among those of its halves, so the synergy's error is at most the pair's own.
    """

    def synergy(style: str | None) -> Estimate:
        together, *alone = (
            edge.judged.by_style[style] if style else edge.judged.overall for edge in (pair, first, second)
        )
        return estimates.around(together.value - sum(half.value for half in alone), together.error)

    measured: Measured = for_each_style(pair.judged.by_style, synergy)
    return replace(pair, name=f"{first.name} + {second.name}", uses=None, synergy=measured)


def _judged(family: list[CardEdge], games_each: int) -> list[CardEdge]:
    """The edges with their verdicts, the best first."""
    verdicts = judge_family([(edge.judged, edge.played) for edge in family], games_each)
    judged = [replace(edge, verdict=verdict) for edge, verdict in zip(family, verdicts, strict=True)]
    return sorted(judged, key=lambda edge: -edge.judged.overall.value)
