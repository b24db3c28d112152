"""The parts of game.yaml that lint holds the decks to: `players`, `roles`, `expect` and `rules`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from cardforge.load import parsers
from cardforge.load.game.abilities import read_vocabulary
from cardforge.load.game.conditions import card_count, counts, entries, from_cell, number, shares, where
from cardforge.model import codes
from cardforge.model.conditions import Where
from cardforge.model.finding import Finding
from cardforge.model.game import Players, RoleRow
from cardforge.model.rules import BannedPair, Expectation, FieldRule, Flip, Flips, Ignored, Requirement, Rules, Team
from cardforge.model.values import Record, Text, Value

MAX_PLAYERS = 99
_player_count = parsers.whole_number(1, MAX_PLAYERS)


def players(value: Value) -> Players:
    found: set[int] = set()
    for part in ",".join(parsers.texts(value)).split(","):
        match = re.fullmatch(r"\s*([0-9]{1,2})\s*(?:(?:-|–|to)\s*([0-9]{1,2})\s*)?", part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
            raise parsers.expected("player counts", value, "write 4, 4-7 or [2, 4, 6]")
        found.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return Players(tuple(sorted(found)), value.place)


def _some_players(value: Value) -> tuple[int, ...]:
    """A rule may be open-ended, as in `4+`, so that it covers the counts that an expansion adds."""
    if isinstance(value, Text) and (match := re.fullmatch(r"([1-9][0-9]?)\s*\+", value.strip())):
        return tuple(range(int(match[1]), MAX_PLAYERS + 1))
    return players(value).counts


def role_rows(value: Value, findings: list[Finding]) -> tuple[RoleRow, ...]:
    """All the rows, or none if one is unreadable, so that it is not also reported as missing."""
    rows, before = [], len(findings)
    for key, row in parsers.record(value).entries():
        count = parsers.attempt(_player_count, key, findings)
        roles = parsers.attempt(parsers.record, row, findings)
        if count is not None and roles is not None:
            copies = {role: parsers.attempt(card_count, typed, findings) or 0 for role, typed in roles.entries()}
            rows.append(RoleRow(count, copies, row.place))
    return tuple(sorted(rows, key=lambda row: row.players)) if len(findings) == before else ()


EXPECT_KEYS: dict[str, parsers.Parser] = {
    "deck": parsers.text,
    "where": where,
    "per": parsers.texts,
    "count": counts,
    "share": shares,
    "odds": shares,
}


def expectations(value: Value, findings: list[Finding]) -> tuple[Expectation, ...]:
    found = []
    for entry in parsers.items(value):
        before = len(findings)
        keys = parsers.read_keys(entry, EXPECT_KEYS, "an expectation", findings, required=["deck"])
        if len(findings) > before:
            continue
        if keys.keys() & {"count", "share", "odds"}:
            found.append(Expectation(**keys))
        else:
            message = "an expectation needs 'count', 'share' or 'odds'"
            findings.append(codes.MISSING_KEY.at(entry.place, message, "add one"))
    return tuple(found)


def _required_roles(value: Value, findings: list[Finding]) -> Iterator[Requirement]:
    for role, spec in entries(value):
        # Merging with an expansion can put a range for all counts beside entries for some.
        listed = entries(spec) if isinstance(spec, Record) else []
        general = Record((entry for entry in listed if entry[0] in ("min", "max")), spec.place) if listed else spec
        if general and (copies := parsers.attempt(counts, general, findings)):
            yield Requirement(role, copies)
        for key, typed in (entry for entry in listed if entry[0] not in ("min", "max")):
            at, copies = parsers.attempt(_some_players, key, findings), parsers.attempt(counts, typed, findings)
            if at and copies:
                yield Requirement(role, copies, at)


TEAM_KEYS: dict[str, parsers.Parser] = {
    "roles": parsers.texts,
    "goal": parsers.text,
    "against": parsers.texts,
    "players": _some_players,
}


def _teams(value: Value, findings: list[Finding]) -> Iterator[Team]:
    for name, spec in entries(value):
        keys = parsers.read_keys(spec, TEAM_KEYS, "a team", findings, required=["goal"])
        if "goal" in keys:
            yield Team(name, **{"roles": (name,), **keys})


def _some_cards(value: Value) -> Where | None:
    return where(value) if isinstance(value, Record) else {} if parsers.switch(value) else None


def _marks(value: Value) -> tuple[Text, ...]:
    if not 1 <= len(marks := parsers.texts(value)) <= 2 or not all(marks):
        raise parsers.expected("the marks round a name", value, 'write "**" or ["[", "]"]')
    return marks[0], marks[-1]


FIELD_KEYS: dict[str, parsers.Parser] = {
    "type": parsers.one_of(("text", "integer", "number", "boolean", "list")),
    "values": parsers.texts,
    "min": number,
    "max": number,
    "required": _some_cards,
    "forbidden": _some_cards,
    "refers_to": parsers.texts,
    "mentions": _marks,
}


def _fields(value: Value, findings: list[Finding]) -> Iterator[FieldRule]:
    for deck, fields in entries(value):
        for name, spec in parsers.attempt(entries, fields, findings) or ():
            yield FieldRule(deck, name, **parsers.read_keys(spec, FIELD_KEYS, "a field's rule", findings))


FLIP_KEYS: dict[str, parsers.Parser] = {"needs": where, "draws": parsers.whole_number(1, 20), "deck": parsers.text}


def read_flip(value: Value, findings: list[Finding]) -> Flip | None:
    before, nested = len(findings), parsers.attempt(from_cell, value, findings)
    keys = {} if nested is None else parsers.read_keys(nested, FLIP_KEYS, "a flip", findings, required=["needs"])
    return Flip(value.place, **keys) if len(findings) == before else None


def flips_keys(findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "field": parsers.text,
        "cards": lambda value: tuple(
            (name, flip) for name, spec in entries(value) if (flip := read_flip(spec, findings))
        ),
    }


BAN_KEYS: dict[str, parsers.Parser] = {"reason": parsers.text, "with": parsers.text}


def _banned_pairs(value: Value, findings: list[Finding]) -> Iterator[BannedPair]:
    for one, others in entries(value):
        for other, spec in parsers.attempt(entries, others, findings) or ():
            if isinstance(spec, Text):
                yield BannedPair((one, other), spec)
            elif "reason" in (keys := parsers.read_keys(spec, BAN_KEYS, "a ban", findings, required=["reason"])):
                yield BannedPair((one, other), keys["reason"], keys.get("with"))


def _ignore(value: Value) -> Iterator[Ignored]:
    if isinstance(value, Record):
        return (Ignored(code, () if on == "all" else parsers.texts(on)) for code, on in entries(value) if on)
    return map(Ignored, parsers.texts(value))


def rules_keys(findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "required_roles": lambda value: tuple(_required_roles(value, findings)),
        "spare_roles": counts,
        "teams": lambda value: tuple(_teams(value, findings)),
        "fields": lambda value: tuple(_fields(value, findings)),
        "flips": lambda value: Flips(**parsers.read_keys(value, flips_keys(findings), "flips", findings)),
        "abilities": partial(read_vocabulary, findings=findings),
        "banned_pairs": lambda value: tuple(_banned_pairs(value, findings)),
        "ignore": lambda value: tuple(_ignore(value)),
    }


def read_rules(value: Value, findings: list[Finding]) -> Rules:
    before = len(findings)
    keys = parsers.read_keys(value, rules_keys(findings), "the rules", findings)
    return Rules(**keys, is_whole=len(findings) == before)
