"""A simulation's results for a terminal. The conclusions come last, where the eye lands."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Iterator

from cardforge.export.balance import figures
from cardforge.export.balance.conclusions import conclusions
from cardforge.export.balance.figures import percent, points
from cardforge.export.balance.result import Balance
from cardforge.play.balance.comparing import Comparison
from cardforge.play.balance.estimates import Measured
from cardforge.play.balance.measurement import CardEdge, Measurement
from cardforge.play.balance.tally import EdgeKind

_WIDTH = 100


def balance_text(balance: Balance) -> str:
    overall = balance.overall
    blocks = [_wrapped(f"{balance.game.name}: {figures.conditions(balance)}. Intervals are at 95%.")]
    blocks += [_count_table(run.measurement) for run in balance.runs]
    added = figures.added_names(overall)
    for group in EdgeKind:
        edges = figures.shown_edges(overall.measurement, group)
        if edges:
            blocks.append(_edge_table(overall.measurement, edges, added))
    for run in figures.compared_runs(balance):
        assert run.comparison is not None
        heading = f"Against {figures.other_name(balance)}, {figures.player_counts(run.measurement)}"
        blocks.append(_change_table(heading, run.comparison))
    blocks.append("\n".join(_left_out(balance)))
    bullets = [_wrapped(sentence, "- ") for sentence in conclusions(balance, overall)]
    blocks += ["\n".join(["What stands out", *bullets]), _wrapped(figures.CAVEAT)]
    return "\n\n".join(blocks)


def _count_table(measurement: Measurement) -> str:
    styles = figures.styles_compared(measurement)

    def rate_row(label: str, rate: Measured) -> list[str]:
        by_style = [percent(rate.by_style[style].value) if style in rate.by_style else "" for style in styles]
        return [label, percent(rate.overall.value), figures.percent_range(rate.overall), *by_style]

    def turns_row(label: str, mean: Measured) -> list[str]:
        by_style = [f"{mean.by_style[style].value:.1f}" if style in mean.by_style else "" for style in styles]
        return [label, f"{mean.overall.value:.1f}", figures.turns_range(mean.overall), *by_style]

    rows = [[figures.player_counts(measurement), "", "interval", *styles]]
    rows += [rate_row(f"{role} wins", rate.rate) for role, rate in measurement.roles.items()]
    if not measurement.roles:
        rows.append(rate_row("Whoever starts wins", measurement.starter.rate))
    rows.append(turns_row("Turns in a game", measurement.turns.mean))
    if measurement.first_out:
        rows.append(turns_row("Turn of the first elimination", measurement.first_out.mean))
    rows.append(rate_row("Someone out before their turn", measurement.out_unplayed))
    rows.append(["Unfinished games", f"{measurement.unfinished:,}", "", *("" for _ in styles)])
    return _table(rows)


def _edge_table(measurement: Measurement, edges: list[CardEdge], added: set[tuple[EdgeKind, str]]) -> str:
    group, styles = edges[0].group, figures.styles_compared(measurement)
    judged, last = ("synergy", "edge") if group is EdgeKind.PAIRS else ("edge", "uses")
    rows = [[group.title(), "played", "won", judged, "interval", *styles, last, ""]]
    for edge in edges:
        name = f"{edge.name} (new)" if (group, edge.name) in added else edge.name
        if edge.edge is None:
            rows.append([name, "0", "", "", "", *("" for _ in styles), _uses(edge), ""])
            continue
        estimate, by_style = edge.judged.overall, edge.judged.by_style
        row = [name, f"{edge.played:,}", percent(edge.won / edge.played), points(estimate.value)]
        row.append(figures.points_range(estimate))
        row += [points(by_style[style].value) if style in by_style else "" for style in styles]
        row.append(points(edge.edge.overall.value) if edge.uses is None else _uses(edge))
        rows.append([*row, figures.edge_mark(edge)])
    return f"{_table(rows)}\n{_wrapped(figures.EXPLANATIONS[group])}"


def _uses(edge: CardEdge) -> str:
    assert edge.uses is not None
    return f"{edge.uses.value:.2f} {figures.margin(edge.uses)}"


def _change_table(heading: str, comparison: Comparison) -> str:
    rows = [[heading, "before", "after", "change", "interval", ""]]
    for change in figures.shown_changes(comparison.changes):
        levels = [figures.change_level(change, value) for value in (change.before, change.after)]
        size = figures.change_size(change, change.change.overall.value)
        label, interval = figures.change_label(change), figures.change_range(change)
        rows.append([label, *levels, size, interval, figures.change_mark(change)])
    return _table(rows)


def _left_out(balance: Balance) -> Iterator[str]:
    yield "Not simulated:" if balance.not_simulated else "Not simulated: nothing. Every card and ability was in play."
    for entry in balance.not_simulated:
        yield _wrapped(f"{entry.name}: {entry.reason}", "- ")
    if balance.not_simulated_against:
        yield f"Not simulated in {figures.other_name(balance)}:"
    for entry in balance.not_simulated_against:
        yield _wrapped(f"{entry.name}: {entry.reason}", "- ")


def _wrapped(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(text, _WIDTH, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)


def _table(rows: list[list[str]]) -> str:
    """The rows as aligned lines. The first column is set left, and the others right."""
    labels = [" ".join(row[0].split()) for row in rows]
    label_width = max(map(_width, labels))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][1:]
    lines = []
    for label, row in zip(labels, rows, strict=True):
        padding = " " * (label_width - _width(label))
        lines.append("  ".join([label + padding, *map(str.rjust, row[1:], widths)]).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    """How many cells of a terminal the text takes up."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.combining(character) > 0 for character in text)
