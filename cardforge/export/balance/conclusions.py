"""A few plain sentences on what stands out in a simulation.

A card's edge is how much more often its holders win than their roles usually do. A figure is clear if luck can hardly
explain it, and doubtful if it may.
"""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.export.balance import figures
from cardforge.export.balance.figures import percent, points, some_of
from cardforge.export.balance.result import Balance, BalanceRun
from cardforge.model.finding import counted, listed
from cardforge.play.balance.comparing import Aspect, Comparison, MeasuredChange
from cardforge.play.balance.estimates import Measured, around
from cardforge.play.balance.measurement import CardEdge, Measurement
from cardforge.play.balance.tally import EdgeKind
from cardforge.play.balance.verdicts import (
    FALSE_ALARMS,
    FEWEST_TO_JUDGE,
    Agreement,
    Certainty,
    DifferenceVerdict,
    agreement_on,
)

_NOUNS = {EdgeKind.CHARACTERS: "character", EdgeKind.ACCOMPLICES: "accomplice", EdgeKind.CARDS: "card"}
_MOST_NAMED = 3
# No style of bot that played speaks against these.
_FIRM = (Agreement.BOTH, Agreement.UNTESTED)
# An ability or a card with fewer uses a game than this is called idle.
_IDLE_USES = 0.1
# Enough games make any edge clear. A smaller one than this is left to the tables.
_LEAST_EDGE = 0.03
# About how many standard errors an edge needs to be clear among a few dozen comparisons.
_ERRORS_TO_BE_CLEAR = 3


def conclusions(balance: Balance, run: BalanceRun) -> list[str]:
    """The sentences that sum up a run, the most pressing first."""
    measurement = run.measurement
    sentences = [*_unfinished(balance, measurement)]
    if run.comparison:
        sentences += _newcomers(run.comparison)
        sentences += _changes(run.comparison, figures.other_name(balance))
    singles = [edge for edge in measurement.edges if edge.group is not EdgeKind.PAIRS and edge.played]
    sentences += _clear_edges(singles)
    sentences += _pairs(measurement)
    sentences += _idle(balance, measurement)
    sentences += _doubtful_edges(singles)
    if not run.comparison:
        sentences += _roles(balance, measurement) if measurement.roles else _starter(measurement)
    if len(measurement.turns.mean.by_style) < 2:
        sentences.append("Only one style of bot played, so none of this has been checked against another.")
    return sentences


def _under_styles(agreement: Agreement | None, measured: Measured) -> str:
    """A sentence on whether both styles of bot agree. It follows a conclusion, and so begins with a space."""
    if agreement is Agreement.BOTH:
        return " That holds with both styles of bot."
    if agreement is Agreement.LEANING:
        sure = [style for style, estimate in measured.by_style.items() if estimate.excludes_zero]
        extent = f"only {sure[0]} bots show it clearly" if sure else "neither shows it clearly alone"
        return f" Both styles lean that way, but {extent}."
    if agreement is Agreement.DEPENDS:
        style = max(measured.by_style, key=lambda style: measured.by_style[style].value * measured.overall.value)
        return f" That does not hold with both styles: it comes from {style} bots."
    return ""


def _unfinished(balance: Balance, measurement: Measurement) -> Iterator[str]:
    if not measurement.unfinished:
        return
    causes = {"stalled": measurement.stalls, "had a turn that never ended": measurement.loops}
    how = listed([f"{games:,} {cause}" for cause, games in causes.items() if games])
    first = measurement.first_unfinished[0]
    options = f"--players {first.players} --seed {balance.seed} --bots {balance.bots} --replay {first.number}"
    yield f"Of {measurement.games:,} games, {how}; nobody won those. To read one, use {options}."


def _with_edge(edge: CardEdge) -> str:
    return f"{edge.name} ({points(edge.judged.overall.value)})"


def _stands_out(edge: CardEdge) -> bool:
    return edge.verdict.certainty is Certainty.CLEAR and abs(edge.judged.overall.value) >= _LEAST_EDGE


def _newcomers(comparison: Comparison) -> Iterator[str]:
    """Which of the cards that the other game lacks are strong or weak."""
    new = [edge for edge in comparison.added if edge.played >= FEWEST_TO_JUDGE]
    if not new:
        return
    standing_out = [edge for edge in new if _stands_out(edge)]
    strong = [_with_edge(edge) for edge in standing_out if edge.judged.overall.value > 0]
    weak = [_with_edge(edge) for edge in reversed(standing_out) if edge.judged.overall.value < 0]
    verdicts = [
        f"{some_of(names, _MOST_NAMED)} {'is' if len(names) == 1 else 'are'} clearly {quality}"
        for names, quality in ((strong, "strong"), (weak, "weak"))
        if names
    ]
    if verdicts:
        yield f"Of what is new, {'; '.join(verdicts)}."
    else:
        named = some_of([_with_edge(edge) for edge in new], _MOST_NAMED)
        yield f"Nothing new is clearly strong or weak: {named}."


def _clear_edges(singles: list[CardEdge]) -> Iterator[str]:
    clear = [edge for edge in singles if _stands_out(edge)]
    if not clear:
        yield _nothing_clear(singles)
    for group in _NOUNS:
        strong = [edge for edge in clear if edge.group is group and edge.judged.overall.value > 0]
        weak = [edge for edge in reversed(clear) if edge.group is group and edge.judged.overall.value < 0]
        for edges in filter(None, (strong, weak)):
            yield _standing_out(edges)


def _nothing_clear(singles: list[CardEdge]) -> str:
    errors = sorted(edge.judged.overall.error for edge in singles if edge.played >= FEWEST_TO_JUDGE)
    if not errors:
        return "These are too few games to judge any character or card."
    median_error = errors[len(errors) // 2]
    unseen = 100 * max(_LEAST_EDGE, _ERRORS_TO_BE_CLEAR * median_error)
    return f"No character or card clearly stands out, though an edge under {unseen:.0f} points could be missed."


def _standing_out(edges: list[CardEdge]) -> str:
    """The sentences on some clear edges, which are of one group and one sign, the most extreme first."""
    first, *others = edges
    estimate = first.judged.overall
    quality, more = ("strong", "more") if estimate.value > 0 else ("weak", "less")
    holders = "players who start with it" if first.group is EdgeKind.CARDS else "its players"
    sentence = (
        f"{first.name} stands out as a {quality} {_NOUNS[first.group]}: {holders} win {abs(100 * estimate.value):.0f} "
        f"points {more} often than their roles usually do ({figures.points_range(estimate)})."
    )
    sentence += _under_styles(first.verdict.agreement, first.judged)
    firm = [edge for edge in others if edge.verdict.agreement in _FIRM]
    shaky = [edge for edge in others if edge not in firm]
    with_both = "" if first.verdict.agreement is Agreement.UNTESTED else " with both styles"
    for named, how in ((firm, with_both), (shaky, ", but not clearly with both styles")):
        if named:
            sentence += f" Also {quality}{how}: {some_of([_with_edge(edge) for edge in named], _MOST_NAMED)}."
    return sentence


def _games_to_settle(verdicts: list[DifferenceVerdict]) -> str:
    games = max(verdict.games_needed or 0 for verdict in verdicts)
    return f"--games {games} would probably confirm {'it if it is' if len(verdicts) == 1 else 'them if they are'} real"


def _doubtful_edges(singles: list[CardEdge]) -> Iterator[str]:
    sizeable = [edge for edge in singles if abs(edge.judged.overall.value) >= _LEAST_EDGE]
    doubtful = [edge for edge in sizeable if edge.verdict.certainty is Certainty.DOUBTFUL]
    if not doubtful:
        return
    likeliest = sorted(doubtful, key=lambda edge: edge.verdict.games_needed or 0)[:_MOST_NAMED]
    by_chance = max(1, round(FALSE_ALARMS * len(singles)))
    yield (
        f"{listed([_with_edge(edge) for edge in likeliest])} may be luck, as about {by_chance} in {len(singles)} "
        f"would look so by chance; {_games_to_settle([edge.verdict for edge in likeliest])}."
    )


def _pairs(measurement: Measurement) -> Iterator[str]:
    pairs = measurement.edges_of(EdgeKind.PAIRS)
    if not pairs:
        return
    clear = [edge for edge in pairs if edge.verdict.certainty is Certainty.CLEAR]
    for pair in sorted(clear, key=lambda edge: -abs(edge.judged.overall.value))[:_MOST_NAMED]:
        estimate = pair.judged.overall
        more = "more" if estimate.value > 0 else "less"
        yield (
            f"The pair {pair.name} wins {abs(100 * estimate.value):.0f} points {more}"
            f" often than its halves would suggest ({figures.points_range(estimate)})."
            + _under_styles(pair.verdict.agreement, pair.judged)
        )
    if not clear:
        typical = sorted(edge.played for edge in pairs)[len(pairs) // 2]
        yield (
            f"None of the {len(pairs):,} pairs that were dealt is clearly more or less than its halves, "
            f"but a typical one came up only {counted(typical, 'time')}."
        )


def _idle(balance: Balance, measurement: Measurement) -> Iterator[str]:
    """Which cards and abilities are hardly ever used."""
    left_out = {entry.name for entry in balance.not_simulated}
    judged = [edge for edge in measurement.edges if edge.played >= FEWEST_TO_JUDGE and edge.name not in left_out]
    idle = {edge.name: edge.uses.value for edge in judged if edge.uses and edge.uses.high < _IDLE_USES}
    if idle:
        named = [f"{name} ({idle[name]:.2f})" for name in sorted(idle, key=idle.__getitem__)]
        yield f"Used less than once in ten games: {some_of(named, 2 * _MOST_NAMED)}."


def _roles(balance: Balance, measurement: Measurement) -> Iterator[str]:
    """Which role is the hardest, if one clearly is."""
    ranked = sorted(measurement.roles.items(), key=lambda item: item[1].rate.overall.value)
    if len(ranked) < 2:
        return
    (least, lowest), (_, next_lowest) = ranked[:2]
    # The intervals must not even touch, as one role's win is another's loss.
    if lowest.rate.overall.high < next_lowest.rate.overall.low:
        gap = next_lowest.rate.minus(lowest.rate)
        at_worst = _at_the_worst_count(balance, least) if len(measurement.counts) > 1 else ""
        yield (
            f"With these bots, {least} is the hardest role: it won {percent(lowest.rate.overall.value)} of its games "
            f"({figures.percent_range(lowest.rate.overall)}){at_worst}.{_under_styles(agreement_on(gap), gap)}"
        )


def _at_the_worst_count(balance: Balance, role: str) -> str:
    """The role's lowest rate at any player count, which a rate over all counts can hide."""
    measurements = [run.measurement for run in balance.runs if role in run.measurement.roles]
    worst = min(measurements, key=lambda measurement: measurement.roles[role].rate.overall.value)
    return f", and {percent(worst.roles[role].rate.overall.value)} with {figures.player_counts(worst)}"


def _starter(measurement: Measurement) -> Iterator[str]:
    """Whether whoever starts wins more or less than an even share."""
    rate = measurement.starter.rate
    fair = sum(1 / players for players in measurement.counts) / len(measurement.counts)
    lead = rate.minus(Measured(around(fair, 0), dict.fromkeys(rate.by_style, around(fair, 0))))
    outcome = f"whoever starts won {percent(rate.overall.value)} of the games ({figures.percent_range(rate.overall)})"
    if lead.overall.excludes_zero:
        under_styles = _under_styles(agreement_on(lead), lead)
        yield f"With these bots, {outcome}, where {percent(fair)} would be even.{under_styles}"
    else:
        yield f"With these bots, {outcome}, which may well be even."


def _changes(comparison: Comparison, other: str) -> Iterator[str]:
    of_the_game = [change for change in comparison.changes if isinstance(change.aspect, Aspect)]
    clear = [change for change in comparison.changes if change.verdict.certainty is Certainty.CLEAR]
    told = clear[: len(of_the_game) + _MOST_NAMED]
    firm = [change for change in told if change.verdict.agreement in _FIRM]
    # The firm changes share a sentence. Each of the others needs its own note on the styles.
    groups = [firm] if firm else []
    groups += [[change] for change in told if change not in firm]
    for alike in groups:
        words = "; ".join(_change_words(change) for change in alike)
        yield f"Against {other}, {words}.{_under_styles(alike[0].verdict.agreement, alike[0].change)}"
    if not clear:
        yield f"Against {other}, nothing has clearly changed: no win rate, no edge, nor the length of a game."
    doubtful = [change for change in of_the_game if change.verdict.certainty is Certainty.DOUBTFUL]
    if doubtful:
        words = listed([_change_words(change) for change in doubtful])
        yield f"It may be luck that {words}; {_games_to_settle([change.verdict for change in doubtful])}."


def _change_words(change: MeasuredChange) -> str:
    subjects: dict[str, str] = {
        Aspect.ROLES: f"the win rate of {change.name}",
        Aspect.TURNS: "the number of turns in a game",
        Aspect.FIRST_OUT: "the turn of the first elimination",
        Aspect.OUT_UNPLAYED: "the share of games with someone out before their first turn",
        Aspect.STARTER: "the win rate of whoever starts",
    }
    subject = subjects.get(change.aspect, f"the edge of {change.name}")
    before, after = figures.change_level(change, change.before), figures.change_level(change, change.after)
    direction = "rises" if change.after > change.before else "falls"
    return f"{subject} {direction} from {before} to {after} (a change of {figures.change_range(change)})"
