"""The findings of a VirtualTabletop.io export: what the game asks for and its tables cannot do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardforge.export.vtt.routines.getting_ready import life_bonuses
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, counted
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.findings import counts_of


def vtt_findings(tables: Sequence[LaidTable], players: int | None) -> Iterator[Finding]:
    places = tables[0].plan.places
    game = places.game
    revealed = set(map(folded, places.setup.reveal))
    bonuses = (life_bonuses(places, count) for count in places.counts_to_deal_for)
    with_bonus = dict.fromkeys(role for by_role in bonuses for role, extra in by_role.items() if extra)
    for role in with_bonus:
        if places.has_secret_roles and folded(role) not in revealed:
            message = f"New game leaves out the extra life of '{role}', which would give that role away"
            yield codes.SECRET_BONUS.at(role.place, message, "have the player add it later, or list the role in reveal")
    served = {count for table in tables for count in table.plan.places.counts}
    left_out = [count for count in counts_of(game, players) if count not in served]
    if game.players and left_out:
        message = f"{counted(left_out[0], 'seat')} do not fit on a VirtualTabletop.io table"
        yield codes.COUNT_WITHOUT_TABLE.at(game.players.place, message, "the game has a table for each count that does")
