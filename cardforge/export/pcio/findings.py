"""The findings of a PlayingCards.io export: where the game meets the site's limits."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.game_steps import steps_left_out

MOST_WIDGETS = 1200


def room_findings(table: LaidTable, widgets: int) -> Iterator[Finding]:
    places = table.plan.places
    if widgets > MOST_WIDGETS:
        message = f"the room has {widgets:,} cards and other widgets; the site is said to take {MOST_WIDGETS:,}"
        hint = "if it will not import, make a room of fewer decks (--deck)"
        yield codes.TOO_MANY_WIDGETS.at(places.game.place, message, hint)
    for step in steps_left_out(places):
        message = "the legacy room leaves out this step, as it would take the secret roles out of the hands too"
        yield codes.STEP_LEFT_OUT.at(step.source.place, message, "use the version 8 room, or move these cards by hand")
