"""What a game expects of its decks."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardforge.model.conditions import Bounds, Where
from cardforge.model.formulas import Formula
from cardforge.model.values import Text


@dataclass(frozen=True)
class Expectation:
    """One entry of `expect`. `load/game/expectations.py` explains each key."""

    deck: Text
    where: Where = field(default_factory=dict)
    per: tuple[Text, ...] = ()
    count: Bounds | None = None
    share: Bounds | None = None
    odds: Bounds | None = None
    each: Formula | None = None
