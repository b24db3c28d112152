"""A simulation's results as one self-contained HTML page. Its charts are plain elements, so it needs no script."""

from __future__ import annotations

from cardforge.export.balance import charts, figures
from cardforge.export.balance.conclusions import conclusions
from cardforge.export.balance.result import Balance
from cardforge.export.html_pages import page_environment
from cardforge.model.finding import counted
from cardforge.model.game import Game
from cardforge.model.markup import plain_text
from cardforge.play.balance.tally import EdgeKind


def balance_html(balance: Balance) -> bytes:
    environment = page_environment(__package__)
    environment.filters["thousands"] = "{:,}".format
    overall = balance.overall
    edges = {group: figures.shown_edges(overall.measurement, group) for group in EdgeKind}
    page = environment.get_template("page.html").render(
        balance=balance,
        overall=overall.measurement,
        conclusions=conclusions(balance, overall),
        compared=figures.compared_runs(balance),
        groups={group: shown for group, shown in edges.items() if shown},
        added=figures.added_names(overall),
        styles=figures.styles_compared(overall.measurement),
        texts=_ability_texts(balance.game),
        counted=counted,
        charts=charts,
        figures=figures,
    )
    return page.encode("utf-8", "replace")


def _ability_texts(game: Game) -> dict[str, str]:
    """What each card says, by its name."""
    texts = {str(card.name): card.shown.get("text") for card in game.cards}
    return {name: plain_text(text) for name, text in texts.items() if isinstance(text, str)}
