"""The parts of game.yaml that lint holds the decks to: `players`, `roles` and `expect`."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.game import Players, RoleRow
from cardforge.model.rules import Bounds, Expectation, Rules
from cardforge.model.values import Record, Text, Value

MAX_PLAYERS = 99
_player_count = parsers.whole_number(1, MAX_PLAYERS)
_card_count = parsers.whole_number(0, 1_000_000)


def players(value: Value) -> Players:
    counts: set[int] = set()
    for part in ",".join(parsers.texts(value)).split(","):
        match = re.fullmatch(r"\s*([0-9]{1,2})\s*(?:(?:-|–|to)\s*([0-9]{1,2})\s*)?", part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
            raise parsers.expected("player counts", value, "write 4, 4-7 or [2, 4, 6]")
        counts.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return Players(tuple(sorted(counts)), value.place)


def role_rows(value: Value, findings: list[Finding]) -> tuple[RoleRow, ...]:
    """All the rows, or none if one is unreadable, so that it is not also reported as missing."""
    rows, before = [], len(findings)
    for key, row in parsers.record(value).entries():
        count = parsers.attempt(_player_count, key, findings)
        roles = parsers.attempt(parsers.record, row, findings)
        if count is not None and roles is not None:
            copies = {role: parsers.attempt(_card_count, number, findings) or 0 for role, number in roles.entries()}
            rows.append(RoleRow(count, copies, row.place))
    return tuple(sorted(rows, key=lambda row: row.players)) if len(findings) == before else ()


def _count(value: Value) -> Fraction:
    return Fraction(_card_count(value))


def _share(value: Value) -> Fraction:
    typed = parsers.text(value).replace(" ", "")
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,9})?%|[0-9]{1,6}/[1-9][0-9]{0,5}", typed):
        share = Fraction(typed[:-1]) / 100 if typed.endswith("%") else Fraction(typed)
        if share <= 1:
            return share
    raise parsers.expected("a share", value, "write 25%, 1/3 or {min: 20%, max: 30%}")


def _bounds(number: Callable[[Value], Fraction]) -> Callable[[Value], Bounds]:
    def parse(value: Value) -> Bounds:
        if not isinstance(value, Record):
            return Bounds(number(value), number(value), str(value), value.place)
        for key, _ in value.entries():
            if key not in ("min", "max"):
                raise Problem(codes.UNKNOWN_KEY, f"a range has no key '{key}'", suggest(key, ["min", "max"]), key.place)
        low, high = (number(value[key]) if key in value else None for key in ("min", "max"))
        if not value or (low is not None and high is not None and low > high):
            raise Problem(codes.BAD_VALUE, "this range is empty", "give a min, a max, or a min below a max")
        words = " and ".join(
            f"at {word} {value[key]}" for key, word in (("min", "least"), ("max", "most")) if key in value
        )
        return Bounds(low, high, words, value.place)

    return parse


def _where(value: Value) -> dict[Text, tuple[Text, ...]]:
    return {key: parsers.texts(wanted) for key, wanted in parsers.record(value).entries()}


EXPECT_KEYS: dict[str, parsers.Parser] = {
    "deck": parsers.text,
    "where": _where,
    "count": _bounds(_count),
    "share": _bounds(_share),
}


def expectations(value: Value, findings: list[Finding]) -> tuple[Expectation, ...]:
    found = []
    for entry in parsers.items(value):
        before = len(findings)
        keys = parsers.read_keys(entry, EXPECT_KEYS, "an expectation", findings, required=["deck"])
        if len(findings) > before:
            continue
        if "count" in keys or "share" in keys:
            found.append(Expectation(keys["deck"], keys.get("where", {}), keys.get("count"), keys.get("share")))
        else:
            findings.append(codes.MISSING_KEY.at(entry.place, "an expectation needs 'count' or 'share'", "add one"))
    return tuple(found)


RULES_KEYS: dict[str, parsers.Parser] = {}


def read_rules(value: Value, findings: list[Finding]) -> Rules:
    return Rules(**parsers.read_keys(value, RULES_KEYS, "the rules", findings))
