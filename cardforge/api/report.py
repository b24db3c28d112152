"""The writer of the report."""

from __future__ import annotations

from pathlib import Path

from cardforge.api.linting import lint
from cardforge.api.output_paths import Target, write_one
from cardforge.api.workbench import layout_of
from cardforge.model.game import Game


def write_report(game: Game, path: Target | None = None, *, players: int | None = None) -> Path:
    """Write one self-contained HTML page on the game's composition, roles, odds, pairs, findings and cards.

    It is written even if the game has errors, which it lists, so that an older page never says that all is well.
    """
    from cardforge.export.report import report_html

    findings = lint(game, players)
    return write_one(game, path, f"{game.id}-report.html", report_html(game, layout_of(game), findings, players))
