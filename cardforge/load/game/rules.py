"""The `roles` and the `rules` of game.yaml."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.game.abilities import ABILITY_KEYS
from cardforge.load.game.conditions import card_count, counts, entries, from_cell, number, where
from cardforge.load.game.play_rules import PLAY_RULES
from cardforge.load.game.player_counts import MAX_PLAYERS as MAX_PLAYERS
from cardforge.load.game.player_counts import players as players
from cardforge.load.game.player_counts import some_players
from cardforge.load.keys import ByName, Custom, Either, Key, Keys
from cardforge.model.conditions import Where
from cardforge.model.finding import Finding
from cardforge.model.game import RoleRow
from cardforge.model.play import Victory
from cardforge.model.rules import BannedPair, FieldRule, Flip, Flips, Ignored, Requirement, Rules, Team
from cardforge.model.values import Record, Text, Value

_player_count = parsers.whole_number(1, MAX_PLAYERS)
_RANGE_KEYS = ("min", "max")


def role_rows(value: Value, findings: list[Finding]) -> tuple[RoleRow, ...]:
    """All the rows, or none if one is unreadable, so that it is not also reported as missing."""
    findings_before = len(findings)
    rows = []
    for key, row in parsers.record(value).entries():
        count = parsers.attempt(_player_count, key, findings)
        roles = parsers.attempt(parsers.record, row, findings)
        if count is not None and roles is not None:
            copies = {role: parsers.attempt(card_count, typed, findings) or 0 for role, typed in roles.entries()}
            rows.append(RoleRow(count, copies, row.place))
    if len(findings) > findings_before:
        return ()
    return tuple(sorted(rows, key=lambda row: row.players))


def _required_roles(value: Value, findings: list[Finding]) -> tuple[Requirement, ...]:
    requirements = []
    for role, spec in entries(value):
        # Merging with an expansion can put a range for all counts beside entries for some.
        listed = entries(spec) if isinstance(spec, Record) else []
        at_some_counts = [(key, typed) for key, typed in listed if key not in _RANGE_KEYS]
        range_ends = [(key, typed) for key, typed in listed if key in _RANGE_KEYS]
        at_every_count = Record(range_ends, spec.place) if listed else spec
        copies = parsers.attempt(counts, at_every_count, findings) if at_every_count else None
        if copies:
            requirements.append(Requirement(role, copies))
        for key, typed in at_some_counts:
            player_counts = parsers.attempt(some_players, key, findings)
            copies = parsers.attempt(counts, typed, findings)
            if player_counts and copies:
                requirements.append(Requirement(role, copies, player_counts))
    return tuple(requirements)


TEAM = Keys(
    "a team",
    {
        "roles": Key(parsers.texts, "The roles that are in it.", otherwise="the role with the team's name"),
        "goal": Key(parsers.text, "How it wins, in words.", required=True),
        "against": Key(parsers.texts, "The roles that it has to beat."),
        "players": Key(some_players, "The player counts at which it exists.", otherwise="all"),
        "wins": Key(
            parsers.one_of(Victory),
            "In play: once all whom it is `against` are out, only as the last one alive, or only by its own kill.",
            default="outlast",
        ),
    },
)


def _teams(value: Value, findings: list[Finding]) -> tuple[Team, ...]:
    teams = []
    for name, spec in entries(value):
        keys = {"roles": (name,), **TEAM.read(spec, findings)}
        if "goal" in keys:
            keys["wins"] = Victory(keys["wins"])
            teams.append(Team(name, **keys))
    return tuple(teams)


@parsers.takes("true, or a condition")
def _some_cards(value: Value) -> Where | None:
    """The cards that a condition selects: every card for `true`, and None for `false`."""
    if isinstance(value, Record):
        return where(value)
    return {} if parsers.switch(value) else None


@parsers.takes("one mark, or two")
def _marks(value: Value) -> tuple[Text, ...]:
    marks = parsers.texts(value)
    if not 1 <= len(marks) <= 2 or not all(marks):
        raise parsers.expected("the marks round a name", value, 'write "**" or ["[", "]"]')
    return marks[0], marks[-1]


FIELD_RULE = Keys(
    "a field's rule",
    {
        "type": Key(parsers.one_of(("text", "integer", "number", "boolean", "list")), "The kind of value it holds."),
        "values": Key(parsers.texts, "The only values that it may hold."),
        "min": Key(number, "The least number that it may hold."),
        "max": Key(number, "The greatest number that it may hold."),
        "required": Key(_some_cards, "The cards that must have it."),
        "forbidden": Key(_some_cards, "The cards that must not have it."),
        "refers_to": Key(parsers.texts, "Decks. The field must name one of their cards."),
        "mentions": Key(_marks, "The marks round a card's name in its text. Each name so marked must exist."),
    },
)


def _fields(value: Value, findings: list[Finding]) -> tuple[FieldRule, ...]:
    field_rules = []
    for deck, fields in entries(value):
        for name, spec in parsers.attempt(entries, fields, findings) or ():
            field_rules.append(FieldRule(deck, name, **FIELD_RULE.read(spec, findings)))
    return tuple(field_rules)


FLIP_KEYS = Keys(
    "a flip",
    {
        "needs": Key(where, "The cards that make it succeed.", required=True),
        "draws": Key(parsers.whole_number(1, 20), "How many cards are turned. One success is enough.", default="1"),
        "deck": Key(parsers.text, "The deck that is turned.", otherwise="the first playing deck"),
    },
)


def read_flip(value: Value, findings: list[Finding]) -> Flip | None:
    findings_before = len(findings)
    nested = parsers.attempt(from_cell, value, findings)
    keys = {} if nested is None else FLIP_KEYS.read(nested, findings)
    return Flip(value.place, **keys) if len(findings) == findings_before else None


FLIP = Custom(read_flip, Either(FLIP_KEYS, parsers.text), "a flip")
FLIPS = Keys(
    "flips",
    {
        "field": Key(parsers.text, "The card field that holds a card's flip."),
        "cards": Key(ByName(FLIP), "Flips by the name of their card."),
    },
    build=lambda field=None, cards=None: Flips(field, tuple((cards or {}).items())),
)
BAN = Keys(
    "a ban",
    {
        "reason": Key(parsers.text, "Why the pair is banned.", required=True),
        "with": Key(parsers.text, "The expansion that brings one of the two cards, and that may be absent."),
    },
)


def _banned_pairs(value: Value, findings: list[Finding]) -> tuple[BannedPair, ...]:
    bans = []
    for one, others in entries(value):
        for other, spec in parsers.attempt(entries, others, findings) or ():
            keys = {"reason": spec} if isinstance(spec, Text) else BAN.read(spec, findings)
            if "reason" in keys:
                bans.append(BannedPair((one, other), keys["reason"], keys.get("with")))
    return tuple(bans)


@parsers.takes("codes, or each code with its cards")
def _ignore(value: Value) -> tuple[Ignored, ...]:
    if not isinstance(value, Record):
        return tuple(Ignored(code) for code in parsers.texts(value))
    return tuple(
        Ignored(code, () if cards == "all" else parsers.texts(cards)) for code, cards in entries(value) if cards
    )


RULE_KEYS = Keys(
    "the rules",
    {
        "required_roles": Key(
            Custom(_required_roles, parsers.record),
            "How many of each role are dealt, at every player count or at some.",
        ),
        "spare_roles": Key(counts, "How many role cards are set aside unseen."),
        "teams": Key(Custom(_teams, ByName(TEAM)), "Each team, with its roles and its goal."),
        "fields": Key(Custom(_fields, ByName(ByName(FIELD_RULE))), "For each deck, what its fields may hold."),
        "flips": Key(FLIPS, "The cards that turn over the top of a deck, and what they need."),
        "abilities": Key(ABILITY_KEYS, "Where cards' effects are written, and the game's own words for them."),
        "play": Key(PLAY_RULES, "The turn and the rewards, so that the game can be simulated and tested."),
        "banned_pairs": Key(
            Custom(_banned_pairs, ByName(ByName(Either(parsers.text, BAN)))),
            "Under one card, each card that it must not be paired with, and the reason.",
        ),
        "ignore": Key(_ignore, "The findings that lint keeps quiet about."),
    },
)


def read_rules(value: Value, findings: list[Finding]) -> Rules:
    findings_before = len(findings)
    keys = RULE_KEYS.read(value, findings)
    return Rules(**keys, is_whole=len(findings) == findings_before)


RULES = Custom(read_rules, Either(RULE_KEYS, parsers.text), "keys, or a file")
