"""One self-contained HTML page about a game."""

from __future__ import annotations

from cardforge.checks.expectations import percent
from cardforge.checks.explanations import explanations
from cardforge.export import chances
from cardforge.export.composition import composition
from cardforge.export.css_outline import css_outline
from cardforge.export.html_pages import page_environment
from cardforge.export.report import costs, effects, gallery, pairs, player_counts
from cardforge.export.report.figures import rounded_percent
from cardforge.layout.cards import Layout
from cardforge.model.finding import Finding, Severity, counted
from cardforge.model.game import Game

_MOST_FINDINGS = 500


def report_html(game: Game, layout: Layout, findings: list[Finding], players: int | None = None) -> bytes:
    environment = page_environment(__name__)
    environment.filters |= {"percent": percent, "rounded_percent": rounded_percent, "counted": counted}
    environment.filters["css_outline"] = css_outline
    by_severity = {severity: [finding for finding in findings if finding.severity is severity] for severity in Severity}
    matrix = pairs.matrix(game)
    page = environment.get_template("page.html").render(
        game=game,
        players=players,
        tally={severity: len(found) for severity, found in by_severity.items() if found},
        findings=[finding for found in by_severity.values() for finding in found][:_MOST_FINDINGS],
        manual=explanations(),
        composition=composition(game),
        cost_tables=costs.cost_tables(game),
        roles=player_counts.role_table(game, players),
        teams=player_counts.teams(game, players),
        supply=player_counts.supply_table(game, players),
        flips=chances.flip_rows(game),
        hands=chances.opening_hands(game),
        effect_tables=effects.effect_tables(game),
        pairs=matrix,
        other_bans=pairs.bans_outside(matrix, game),
        gallery=gallery.shelves(game, layout),
        credits=layout.credits(game),
    )
    return page.encode("utf-8", "replace")
