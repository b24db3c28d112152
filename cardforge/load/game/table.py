"""The `table` part of game.yaml."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from cardforge.load import parsers
from cardforge.load.game.setup import varying
from cardforge.load.game.table_steps import STEPS, counter_value, entries_of, per_among, some_or_all
from cardforge.load.keys import ByName, Custom, Either, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.table import Action, Counter, Per, Spot, Table
from cardforge.model.values import Record, Text, Value, is_null

MOST_DICE, MOST_SIDES = 12, 100
_none_or_more = parsers.whole_number(0, 99)
_NAME = Key(parsers.text, "Its label.", otherwise="its id")

PILE_KEYS = Keys(
    "a pile",
    {
        "name": _NAME,
        "deck": Key(parsers.texts, "The deck, or decks, whose cards go there.", otherwise="the decks that are played"),
        "spread": Key(
            varying(parsers.whole_number(1, 12)),
            "Lays cards side by side, and is this many cards wide, or wider if there is room.",
            default="1",
        ),
        "face": Key(parsers.one_of(("up", "down")), "`down` keeps what is played there secret.", default="up"),
    },
)
AREA_KEYS = Keys(
    "an area",
    {
        **PILE_KEYS,
        "per": Key(
            per_among(Per.SEAT, Per.CHARACTER), "`character` repeats it where a player has two or three.", "seat"
        ),
        "forward": Key(parsers.switch, "Puts it between the seat and the middle.", default="false"),
    },
)
COUNTER_KEYS = Keys(
    "a counter",
    {
        "name": _NAME,
        "per": Key(per_among(*Per), "Whether the table, each seat or each character has one.", default="seat"),
        "start": Key(counter_value, "What a new game sets it to.", otherwise="0"),
        "min": Key(counter_value, "Its lowest value.", default="0"),
        "max": Key(counter_value, "Its highest value.", default="9999"),
    },
)
ACTION_KEYS = Keys(
    "an action",
    {
        "name": _NAME,
        "steps": Key(STEPS, "What the button does.", required=True),
        "per": Key(per_among(*Per), "Whether the table, each seat or each character has the button.", default="table"),
        "ask": Key(parsers.text, "A question to confirm first. A legacy room cannot ask."),
        "optional": Key(parsers.switch, "Leaves it out of a table that is too full.", default="false"),
    },
)


def _under_ids(keys: Keys, build: Callable[[dict[str, Any], Value, list[Finding]], object]) -> Custom:
    """The type of entries that have ids, by which an expansion can change them. An id is also the default name."""

    def read(value: Value, findings: list[Finding]) -> dict[Text, object]:
        if not isinstance(value, Record):
            raise parsers.expected("entries under their ids", value, "write each as id: {name: …}, or id: {}")
        built = {}
        for entry_id, entry in value.entries():
            if is_null(entry):
                continue
            parsed = keys.read(entry, findings)
            words = entry_id.replace("_", " ")
            parsed["name"] = str(parsed.get("name", words[:1].upper() + words[1:]))
            built[entry_id] = build(parsed, entry, findings)
        return built

    return Custom(read, ByName(keys))


def _spot(keys: dict[str, Any], _typed: Value, _findings: list[Finding]) -> Spot:
    per, forward = keys.get("per", Per.TABLE), keys.get("forward", False)
    return Spot(keys["name"], per, keys.get("deck", ()), keys["spread"], forward, keys["face"] == "down")


def _counter(keys: dict[str, Any], typed: Value, findings: list[Finding]) -> Counter:
    nearest_to_zero = min(max(0, keys["min"]), keys["max"])
    counter = Counter(**{"start": nearest_to_zero, **keys})
    if not counter.min <= counter.start <= counter.max:
        message = f"the counter starts at {counter.start}, outside {counter.min} to {counter.max}"
        findings.append(codes.BAD_VALUE.at(typed.place, message, "change start, min or max"))
    return counter


def _action(keys: dict[str, Any], _typed: Value, _findings: list[Finding]) -> Action:
    return Action(**{"steps": (), **keys})


def _draw(value: Value, _findings: list[Finding]) -> tuple[int, ...]:
    amounts = map(_none_or_more, parsers.texts(value))
    return tuple(dict.fromkeys(amount for amount in amounts if amount))


def _tokens(value: Value, findings: list[Finding]) -> dict[Text, int | None]:
    copies = ByName(some_or_all).read(value, findings)
    return {component: None if number == "all" else number for component, number in copies.items()}


def _die(name: Value) -> Text:
    typed = parsers.text(name)
    match = re.fullmatch(r"d([1-9][0-9]{0,2})", typed)
    if not match or not 2 <= int(match[1]) <= MOST_SIDES:
        raise parsers.expected("a kind of die", name, f"write d6, d20 or any from d2 to d{MOST_SIDES}")
    return typed


_DICE_BY_KIND = ByName(parsers.whole_number(0, MOST_DICE))


def _dice(value: Value, findings: list[Finding]) -> dict[Text, int]:
    dice = _DICE_BY_KIND.read(value, findings)
    is_die = partial(parsers.attempt, _die, findings=findings)
    return {kind: number for kind, number in dice.items() if is_die(kind)}


def _notes(value: Value, _findings: list[Finding]) -> tuple[str, ...]:
    return tuple(str(parsers.text(note)) for note in entries_of(value))


TABLE_KEYS = Keys(
    "the table",
    {
        "color": Key(parsers.color, "The colour of the felt.", otherwise="the first deck's"),
        "backdrop": Key(parsers.text, "A picture or a template for the whole table.", otherwise="`table/felt`"),
        "mats": Key(parsers.text, "A template for the mats and labels on it.", otherwise="`table/mats`"),
        "draw": Key(
            Custom(_draw, Either(_none_or_more, ListOf(_none_or_more))),
            "Cards for each seat's `Draw` button, or 0 for none. In a list, those after the first are where they fit.",
            otherwise="1, and with a personal deck a whole hand too",
        ),
        "deal": Key(
            _none_or_more,
            "Cards that `Deal` gives each player, or 0 for no button.",
            otherwise="1, or 0 with a personal deck",
        ),
        "random_card": Key(
            parsers.switch, "Whether seats have `Random card`.", otherwise="with a playing deck and several seats"
        ),
        "discard_all": Key(
            parsers.switch, "Whether seats have `Discard all`.", otherwise="with `life` or a personal deck"
        ),
        "turn": Key(parsers.switch, "Whether there is a button that passes the turn.", otherwise="true"),
        "distance": Key(
            parsers.switch,
            "Whether each seat shows its distance from the player on turn, on VirtualTabletop.io.",
            otherwise="with `life`",
        ),
        "piles": Key(_under_ids(PILE_KEYS, _spot), "Shared places for cards."),
        "areas": Key(_under_ids(AREA_KEYS, _spot), "Places at each seat.", otherwise="one, `play`"),
        "counters": Key(
            _under_ids(COUNTER_KEYS, _counter),
            "Numbers that players keep. The table tells them to set the one with the id `life`.",
            otherwise="`life`, if `setup` has it",
        ),
        "tokens": Key(
            Custom(_tokens, ByName(some_or_all)), "For a component, how many of each token the room has, or `all`."
        ),
        "board": Key(parsers.text, "A component that lies in the middle, under the tokens and to their scale."),
        "dice": Key(Custom(_dice, _DICE_BY_KIND), "How many dice of each kind, as in `{d6: 2}`."),
        "new_game": Key(STEPS, "Steps that follow the deal."),
        "actions": Key(_under_ids(ACTION_KEYS, _action), "Buttons of the game's own."),
        "notes": Key(
            Custom(_notes, Either(parsers.text, ListOf(parsers.text), ByName(parsers.text))),
            "Text beside the `New game` button.",
        ),
    },
)


def read_table(value: Value, findings: list[Finding]) -> Table:
    return Table(**TABLE_KEYS.read(value, findings))
