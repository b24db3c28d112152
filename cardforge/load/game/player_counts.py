"""Numbers of players, as in `4`, `4-7`, `[2, 4, 6]` and `4+`."""

from __future__ import annotations

import re

from cardforge.load import parsers
from cardforge.model.game import Players
from cardforge.model.values import Text, Value

MAX_PLAYERS = 99
_COUNT_OR_RANGE = re.compile(r"\s*([0-9]{1,2})\s*(?:(?:-|–|to)\s*([0-9]{1,2})\s*)?")
_OPEN_ENDED = re.compile(r"([1-9][0-9]?)\s*\+")


@parsers.takes("`4`, `4-7` or `[2, 4, 6]`", **parsers.texts.schema)
def players(value: Value) -> Players:
    counts: set[int] = set()
    for part in ",".join(parsers.texts(value)).split(","):
        match = _COUNT_OR_RANGE.fullmatch(part)
        fewest, most = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= fewest <= most:
            raise parsers.expected("player counts", value, "write 4, 4-7 or [2, 4, 6]")
        counts.update(range(fewest, most + 1))
    return Players(tuple(sorted(counts)), value.place)


@parsers.takes("`4`, `4-7` or `4+`")
def some_players(value: Value) -> tuple[int, ...]:
    """The counts that a rule is for. It may be open-ended, as in `4+`, to cover those that an expansion adds."""
    open_ended = _OPEN_ENDED.fullmatch(value.strip()) if isinstance(value, Text) else None
    if open_ended:
        return tuple(range(int(open_ended[1]), MAX_PLAYERS + 1))
    return players(value).counts
