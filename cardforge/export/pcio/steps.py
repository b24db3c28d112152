"""A game's own steps as the room's."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.model.table import Count, Move, Per, Recall, Shuffle, Step
from cardforge.tabletop.places import Located, Places
from cardforge.tabletop.things import Owner


def calls_for(steps: Iterable[Step], dialect: Dialect, places: Places, owner: Owner, players: int) -> list[Json]:
    """For the button of `owner`, with the first `players` seats. A step for a deck that was left out does nothing."""
    calls: list[Json] = []
    for step in steps:
        if isinstance(step, Recall):
            calls += [dialect.recall([pile.id], pile.face) for pile in places.piles_named(step.deck)]
            continue
        scope = Owner() if step.scope is Per.TABLE else Owner(owner.seat) if step.scope is Per.SEAT else owner
        named = places.counters_named(step.counter) if isinstance(step, Count) else places.named.get(step.source, [])
        if not (found := _within(named, scope, players)):
            continue
        if isinstance(step, Count):
            calls.append(dialect.count([one.id for one in found], step.number, step.is_added))
        elif isinstance(step, Shuffle):
            calls.append(dialect.shuffle([one.id for one in found]))
        else:
            calls += _moves(step, dialect, places, found, _within(places.named.get(step.target, []), scope, players))
    return calls


def _within(located: list[Located], scope: Owner, players: int) -> list[Located]:
    return [one for one in located if one.owner.meets(scope) and one.owner.seat <= players]


def _moves(step: Move, dialect: Dialect, places: Places, sources: list[Located], targets: list[Located]) -> list[Json]:
    """Between two places at the seats, each player's cards stay that player's."""
    face = step.face or next((pile.face for pile in places.piles_named(step.target)), "up")
    pieces = any(pile.is_token for pile in places.piles)
    return [
        dialect.move(source.id, ids, step.cards, face, under=step.under, fill=step.fill, pieces=pieces)
        for source in sources
        if (ids := [target.id for target in targets if target.owner.meets(source.owner)])
    ]
