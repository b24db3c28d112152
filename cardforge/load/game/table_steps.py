"""The steps of a table's buttons, as game.yaml has them."""

from __future__ import annotations

from functools import partial

from cardforge.load import parsers
from cardforge.load.keys import ByName, Custom, Either, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.table import CounterStep, DealStep, DeclaredStep, MoveStep, Per, RecallStep, ShuffleStep, TurnStep
from cardforge.model.values import Items, Record, Text, Value, is_null

# PlayingCards.io's own bounds for a counter.
counter_value = parsers.whole_number(-9999, 9999)


def per_among(*choices: Per) -> Custom:
    """The type of a key that says whose something is."""
    words = parsers.one_of(choices)
    return Custom(lambda value, _findings: Per(words(value)), words)


def some_or_all(value: Value) -> int | str:
    if isinstance(value, Text) and value.lower() == "all":
        return "all"
    try:
        return parsers.whole_number(1, 999)(value)
    except Problem:
        raise parsers.expected("a number, or all", value, "write a number from 1 to 999, or all") from None


def entries_of(value: Value) -> list[Value]:
    """The entries of a list, or of a mapping, whose keys let an expansion change one."""
    if isinstance(value, Record):
        entries = list(value.values())
    else:
        entries = list(value) if isinstance(value, Items) else [value]
    return [entry for entry in entries if not is_null(entry)]


_FOR = Key(
    per_among(Per.SEAT, Per.TABLE),
    "Widens a character's step to the whole `seat`, or any step to the whole `table`.",
    otherwise="the button's owner",
)
MOVE_KEYS = Keys(
    "a move step",
    {
        "move": Key(some_or_all, "How many cards go to each target, or `all`.", required=True),
        "from": Key(parsers.text, "The place that they leave.", required=True),
        "to": Key(parsers.text, "The place that they go to.", required=True),
        "face": Key(parsers.one_of(("up", "down", "same")), "How they lie there.", otherwise="as the place's cards do"),
        "under": Key(parsers.switch, "Puts them at the bottom.", default="false"),
        "fill": Key(parsers.switch, "Only tops the target up to that many.", default="false"),
        "gather": Key(parsers.switch, "Takes from every seat, as the winner of a trick does.", default="false"),
        "for": _FOR,
    },
)
# By the key that says what kind of step it is.
STEP_KEYS = {
    "move": MOVE_KEYS,
    "shuffle": Keys(
        "a shuffle step", {"shuffle": Key(parsers.text, "The place to shuffle.", required=True), "for": _FOR}
    ),
    "turn": Keys(
        "a turn step",
        {
            "turn": Key(parsers.text, "The place whose cards are all turned.", required=True),
            "face": Key(parsers.one_of(("up", "down")), "How they then lie.", default="up"),
            "for": _FOR,
        },
    ),
    "recall": Keys(
        "a recall step",
        {"recall": Key(parsers.text, "The deck whose cards return to its pile from everywhere.", required=True)},
    ),
    "deal": Keys(
        "a deal step",
        {"deal": Key(parsers.text, "The deck to take back and deal again, as `setup` does.", required=True)},
    ),
    "counter": Keys(
        "a counter step",
        {
            "counter": Key(parsers.text, "The counter's id.", required=True),
            "set": Key(counter_value, "Its new value."),
            "add": Key(counter_value, "What is added to it, which may be negative."),
            "for": _FOR,
        },
    ),
}


def _steps(value: Value, findings: list[Finding]) -> tuple[DeclaredStep, ...]:
    is_one_step = isinstance(value, Record) and any(isinstance(value.get(kind), Text) for kind in STEP_KEYS)
    entries = [value] if is_one_step else entries_of(value)
    steps = (parsers.attempt(partial(_step, findings=findings), entry, findings) for entry in entries)
    return tuple(step for step in steps if step)


def _step(value: Value, findings: list[Finding]) -> DeclaredStep | None:
    entries = parsers.record(value)
    kind = next((kind for kind in STEP_KEYS if kind in entries), None)
    if kind is None:
        hint = suggest(next(iter(entries), ""), STEP_KEYS, "for example {move: 1, from: playing, to: hand}")
        raise Problem(codes.MISSING_KEY, f"a step needs one of: {', '.join(STEP_KEYS)}", hint)
    findings_before = len(findings)
    keys = STEP_KEYS[kind].read(value, findings)
    if len(findings) > findings_before:
        return None
    scope = keys.get("for")
    if kind == "shuffle":
        return ShuffleStep(keys[kind], scope)
    if kind == "turn":
        return TurnStep(keys[kind], keys["face"], scope)
    if kind == "recall":
        return RecallStep(keys[kind])
    if kind == "deal":
        return DealStep(keys[kind])
    if kind == "counter":
        if ("set" in keys) == ("add" in keys):
            raise Problem(codes.MISSING_KEY, "a counter step needs either 'set' or 'add'", "write set: 3 or add: -1")
        return CounterStep(keys[kind], keys.get("set", keys.get("add", 0)), "add" in keys, scope)
    cards = None if keys[kind] == "all" else keys[kind]
    return MoveStep(
        keys["from"], keys["to"], cards, keys.get("face"), keys["under"], keys["fill"], scope, keys["gather"]
    )


_ONE_STEP = Either(*STEP_KEYS.values())
STEPS = Custom(_steps, Either(_ONE_STEP, ListOf(_ONE_STEP), ByName(_ONE_STEP)), "steps, in a list or under ids")
