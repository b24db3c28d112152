"""Numbers and labels, as the sentences, the tables and the page all write them."""

from __future__ import annotations

from cardforge.export.balance.result import Balance, BalanceRun
from cardforge.model.finding import counted, listed
from cardforge.play.balance.comparing import Aspect, MeasuredChange
from cardforge.play.balance.estimates import Estimate
from cardforge.play.balance.measurement import CardEdge, Measurement
from cardforge.play.balance.playtest import BOTH
from cardforge.play.balance.tally import EdgeKind
from cardforge.play.balance.verdicts import FEWEST_TO_JUDGE, Certainty
from cardforge.play.bots import STYLES

CAVEAT = (
    "These are results of bots, not of people. Another way of playing can move a role's win rate by 30 points, "
    "so use them to compare cards and versions."
)
EXPLANATIONS = {
    EdgeKind.CHARACTERS: "Edge is the win rate less what the roles held win on average, in points. Uses are per game.",
    EdgeKind.ACCOMPLICES: "Dealt at random, so each is measured against the other accomplices.",
    EdgeKind.CARDS: "The edge of starting with the card in hand. Uses are per game, by all players together.",
    EdgeKind.PAIRS: "Synergy is a pair's edge less the edges of its two halves. These have the surest, good or bad.",
}
_ASPECT_LABELS: dict[str, str] = {
    Aspect.TURNS: "Turns in a game",
    Aspect.FIRST_OUT: "Turn of the first elimination",
    Aspect.OUT_UNPLAYED: "Someone out before their turn",
    Aspect.STARTER: "Whoever starts wins",
}
_PAIRS_SHOWN = 8
# A rate that would round to less than 10% is shown with a decimal.
_LEAST_WHOLE_PERCENT = 0.095


def percent(rate: float) -> str:
    """The rate as in `42%`. A small rate keeps a decimal, so that it is not taken for never."""
    return f"{rate:.1%}" if 0 < rate < _LEAST_WHOLE_PERCENT else f"{rate:.0%}"


def signed(number: float) -> str:
    """The number with its sign and one decimal. Adding 0 turns -0.0 into 0.0."""
    return f"{round(number, 1) + 0.0:+.1f}"


def points(difference: float) -> str:
    """A difference between rates in percentage points, as in `+4.2`."""
    return signed(100 * difference)


def percent_range(estimate: Estimate) -> str:
    return f"{percent(estimate.low)} to {percent(estimate.high)}"


def points_range(estimate: Estimate) -> str:
    return f"{points(estimate.low)} to {points(estimate.high)}"


def margin(estimate: Estimate) -> str:
    return f"±{estimate.high - estimate.value:.2f}"


def turns_range(estimate: Estimate) -> str:
    return f"{estimate.low:.1f} to {estimate.high:.1f}"


def player_counts(measurement: Measurement) -> str:
    counts = measurement.counts
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]} players"
    return f"{listed([str(count) for count in counts])} players"


def conditions(balance: Balance) -> str:
    """How the games were played, such as `1,000 games for 5 players, seed 0, random bots`."""
    measurement = balance.overall.measurement
    games = "1 game" if measurement.games_each == 1 else f"{measurement.games_each:,} games"
    each = " each" if len(measurement.counts) > 1 else ""
    bots = f"half by {' and half by '.join(STYLES)} bots" if balance.bots == BOTH else f"by {balance.bots} bots"
    return f"{games}{each} for {player_counts(measurement)}, played {bots}, seed {balance.seed}"


def other_name(balance: Balance) -> str:
    """What to call the game that is compared with."""
    assert balance.against is not None
    return balance.against.name if balance.against.name != balance.game.name else "the other version"


def styles_compared(measurement: Measurement) -> list[str]:
    """The styles whose figures are shown apart: none, if only one played."""
    styles = list(measurement.turns.mean.by_style)
    return styles if len(styles) > 1 else []


def compared_runs(balance: Balance) -> list[BalanceRun]:
    """With `against`, each player count and then all together."""
    runs = [*balance.runs, balance.overall] if len(balance.runs) > 1 else balance.runs
    return [run for run in runs if run.comparison]


def added_names(run: BalanceRun) -> set[tuple[EdgeKind, str]]:
    """What the game that is compared with does not have."""
    return {(edge.group, edge.name) for edge in run.comparison.added} if run.comparison else set()


def edge_mark(edge: CardEdge) -> str:
    """`strong` or `weak`, with a question mark if that is doubtful."""
    if edge.verdict.certainty is Certainty.NONE:
        return ""
    word = "strong" if edge.judged.overall.value > 0 else "weak"
    return word if edge.verdict.certainty is Certainty.CLEAR else f"{word}?"


def shown_edges(measurement: Measurement, group: EdgeKind) -> list[CardEdge]:
    """All of the group, except that of the many pairs only the surest are worth a row."""
    edges = measurement.edges_of(group)
    if group is not EdgeKind.PAIRS:
        return edges
    judged = [edge for edge in edges if edge.played >= FEWEST_TO_JUDGE]
    by_sureness = sorted(judged, key=lambda edge: -abs(edge.judged.overall.value) / edge.judged.overall.error)
    clear = sum(edge.verdict.certainty is Certainty.CLEAR for edge in judged)
    return sorted(by_sureness[: max(clear, _PAIRS_SHOWN)], key=lambda edge: -edge.judged.overall.value)


def shown_changes(changes: tuple[MeasuredChange, ...]) -> list[MeasuredChange]:
    """The changes that get a row: those of the whole game, and the edges that have clearly moved."""
    return [each for each in changes if isinstance(each.aspect, Aspect) or each.verdict.certainty is Certainty.CLEAR]


def change_label(change: MeasuredChange) -> str:
    if change.aspect is Aspect.ROLES:
        return f"{change.name} wins"
    return _ASPECT_LABELS.get(change.aspect, f"Edge of {change.name}")


def change_level(change: MeasuredChange, value: float) -> str:
    """The figure before or after."""
    if change.is_in_turns:
        return f"{value:.1f}"
    return percent(value) if isinstance(change.aspect, Aspect) else points(value)


def change_size(change: MeasuredChange, difference: float) -> str:
    return signed(difference) if change.is_in_turns else points(difference)


def change_range(change: MeasuredChange) -> str:
    estimate = change.change.overall
    return f"{change_size(change, estimate.low)} to {change_size(change, estimate.high)}"


def change_mark(change: MeasuredChange) -> str:
    if change.verdict.certainty is Certainty.NONE:
        return ""
    word = "up" if change.change.overall.value > 0 else "down"
    return word if change.verdict.certainty is Certainty.CLEAR else f"{word}?"


def some_of(names: list[str], most: int) -> str:
    """The first few in a list, and how many more there are."""
    if len(names) <= most + 1:
        return listed(names)
    return listed([*names[:most], counted(len(names) - most, "other")])
