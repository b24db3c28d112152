"""Every character against every accomplice."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from cardforge.checks.pairs.abilities import Ability, abilities_of
from cardforge.checks.pairs.verdicts import Judgement, Verdict, judgements
from cardforge.model.game import Game
from cardforge.model.rules import BannedPair

_MOST_CHARACTERS, _MOST_ACCOMPLICES = 150, 60


class Matrix(NamedTuple):
    """The verdict on each pair of a character and an accomplice."""

    rows: list[list[Judgement]]
    tally: dict[str, int]
    # The pairs that are at fault or banned, and the abilities that were not checked.
    notable: list[Judgement]
    unchecked: list[Ability]
    is_cut: bool


def matrix(game: Game) -> Matrix | None:
    found = abilities_of(game)
    characters, accomplices = found.characters[:_MOST_CHARACTERS], found.accomplices[:_MOST_ACCOMPLICES]
    if not characters or not accomplices:
        return None
    rows = [list(judgements(game, [character], accomplices)) for character in characters]
    pairs = [pair for row in rows for pair in row]
    counts = Counter("banned" if pair.ban else str(pair.verdict) for pair in pairs)
    return Matrix(
        rows=rows,
        tally={label: counts[label] for label in (*map(str, reversed(Verdict)), "banned")},
        notable=[pair for pair in pairs if pair.ban or pair.verdict not in (Verdict.FINE, Verdict.UNCHECKED)],
        unchecked=[ability for ability in (*characters, *accomplices) if ability.why_unchecked],
        is_cut=len(pairs) < len(found.characters) * len(found.accomplices),
    )


def bans_outside(shown: Matrix | None, game: Game) -> list[BannedPair]:
    """The bans that have no square in the matrix, such as one between two characters."""
    in_matrix = [pair.ban for pair in shown.notable] if shown else []
    return [ban for ban in game.rules.banned_pairs if ban not in in_matrix]
