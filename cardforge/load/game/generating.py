"""A deck's `generate`: a card for every combination of some lists."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from cardforge.load import parsers
from cardforge.load.cards.reader import as_row
from cardforge.load.formats import limits
from cardforge.load.game.changes import SELECTION, Selection
from cardforge.load.game.formulas import fill_in_text, has_formula, statement
from cardforge.load.game.ranges import ValueRun, dashed_range, read_run
from cardforge.load.keys import ByName, Custom, Either, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors, suggest
from cardforge.model.formulas import (
    CHARACTERS_A_STEP,
    MOST_STEPS,
    Formula,
    FormulaError,
    Lookup,
    as_text,
    evaluate,
    is_true,
)
from cardforge.model.game import Card
from cardforge.model.selector import Pool
from cardforge.model.values import Items, Place, Record, Text, Value, field_key, is_null, texts_in

# The fields that one choice from each list gives a card, by `field_key`.
Combination = dict[str, tuple[Text, Value]]


@dataclass(frozen=True)
class Generator:
    """One entry of `generate`."""

    place: Place
    # For each list, the runs of values in it.
    lists: dict[Text, tuple[ValueRun, ...]]
    card: Record
    exceptions: tuple[Selection, ...]
    only_if: Formula | None

    @property
    def size(self) -> int:
        """How many combinations there are, before exceptions."""
        return math.prod(sum(map(len, runs)) for runs in self.lists.values())


def _lists(value: Value, findings: list[Finding]) -> dict[Text, tuple[ValueRun, ...]]:
    lists = {}
    for name, typed in parsers.record(value).entries():
        if is_null(typed) or not typed:
            raise parsers.expected(f"values for '{name}'", typed, "write a list such as [A, 2..10, J]")
        entries = list(typed) if isinstance(typed, Items) else [typed]
        lists[name] = tuple(map(read_run, entries))
        doubt = dashed_range(entries)
        if doubt:
            findings.append(doubt)
    if not 1 <= len(lists) <= limits.COLUMNS:
        raise parsers.expected(f"1 to {limits.COLUMNS} lists", value, "write for: {suit: [red, blue], rank: 1..9}")
    return lists


GENERATOR = Keys(
    "an entry of generate",
    {
        "for": Key(
            Custom(_lists, ByName(parsers.anything), "lists by name"),
            "Each list becomes a field, and each combination of their values a card. The last list runs fastest.",
            required=True,
        ),
        "card": Key(
            parsers.record,
            "The card's other fields. A formula in double braces, such as `{{ rank }}`, is filled in.",
            otherwise="a name made of the values",
        ),
        "except": Key(Either(ListOf(SELECTION), SELECTION), "Cards to leave out, each by a name or a condition."),
        "if": Key(statement, "Only the combinations of which this is true are made, as in `left <= right`."),
    },
)


def _generator(value: Value, findings: list[Finding]) -> Generator | None:
    findings_before = len(findings)
    keys = GENERATOR.read(value, findings)
    if errors(findings[findings_before:]):
        return None
    exceptions = keys.get("except", ())
    card = as_row(keys.get("card", Record((), value.place)))
    listed = exceptions if isinstance(exceptions, tuple) else (exceptions,)
    return Generator(value.place, keys["for"], card, listed, keys.get("if"))


def _generators(value: Value, findings: list[Finding]) -> tuple[Generator, ...]:
    entries = Items([value], value.place) if isinstance(value, Record) else value
    return ListOf(Custom(_generator, GENERATOR)).read(entries, findings)


GENERATORS = Custom(_generators, Either(ListOf(GENERATOR), GENERATOR), "a list")


def generated_rows(generators: tuple[Generator, ...], room: int, findings: list[Finding]) -> list[Record]:
    """A row for each card. Raises a Problem, before any is made, if the game has no `room` for them all."""
    makers = [_RowMaker(generator) for generator in generators]
    most, combinations, steps = min(room, limits.CARDS_IN_A_DECK), 0, 0
    for maker in makers:
        generator = maker.generator
        combinations += generator.size
        steps += generator.size * maker.steps
        if combinations > most:
            amount = f"{combinations:,}" if combinations < 10**15 else "countless"
            message = f"this would make {amount} cards, and there is room for {max(most, 0):,}"
            raise limits.past(message, generator.place, "shorten the lists; combinations count before exceptions")
        if steps > MOST_STEPS:
            message = f"these cards would take more than {MOST_STEPS:,} steps to work out"
            raise limits.past(message, generator.place, "shorten the lists, or give the card fewer fields")
    rows = []
    characters = 0
    for maker in makers:
        made = []
        for row in maker.rows():
            characters += sum(len(value) for value in row.values() if isinstance(value, Text))
            if characters > limits.EXPANDED_CHARACTERS:
                message = f"these cards would hold more than {limits.EXPANDED_CHARACTERS:,} characters"
                raise limits.past(message, maker.generator.place, "shorten the lists or the text")
            made.append(row)
        rows += _without_exceptions(made, maker.generator.exceptions, findings)
    return rows


class _RowMaker:
    """Fills in one generator's card for each of its combinations."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        typed = list(texts_in(generator.card))
        self._formulas = {text: fill_in_text(text) for text in typed if has_formula(text)}
        condition = [generator.only_if] if generator.only_if else []
        self._fields = self._field_names()
        for formula in (*self._formulas.values(), *condition):
            self._check_names(formula)
        formulas = [*(self._formulas[text] for text in typed if text in self._formulas), *condition]
        first_values = [run[0] for runs in generator.lists.values() for run in runs]
        values = [text for value in first_values for text in texts_in(value)]
        longest = max(map(len, [*typed, *values]))
        formula_steps = sum(formula.steps for formula in formulas) * (1 + longest // CHARACTERS_A_STEP)
        # What one combination costs.
        self.steps = formula_steps + len(typed) + len(self._fields) + len(generator.exceptions)

    def rows(self) -> Iterator[Record]:
        lists, only_if = self.generator.lists, self.generator.only_if
        choices = []
        for name, runs in lists.items():
            choices.append([_fields_of(name, value) for run in runs for value in run])
        for chosen in product(*choices):
            combination = {key: entry for fields in chosen for key, entry in fields.items()}
            if only_if is None or is_true(self._result(only_if, combination)):
                yield self._row(combination)

    def _row(self, combination: Combination) -> Record:
        card = self.generator.card
        entries = {key: entry for key, entry in combination.items() if "." not in key}
        entries |= {field_key(key): (key, self._filled(value, combination)) for key, value in card.entries()}
        if not entries.keys() & {"name", "text", "art"}:
            entries["name"] = Text("name", card.place), Text(self._words(combination, " "), card.place)
        return as_row(Record(entries.values(), card.place))

    def _filled(self, value: Value, combination: Combination) -> Value:
        if isinstance(value, Items):
            return Items((self._filled(item, combination) for item in value), value.place)
        if isinstance(value, Record):
            return Record(((key, self._filled(item, combination)) for key, item in value.entries()), value.place)
        if value not in self._formulas:
            return value
        text = self._result(self._formulas[value], combination)
        return Text(text, value.place, is_null=not text)

    def _result(self, formula: Formula, combination: Combination) -> str:
        try:
            return as_text(evaluate(formula.root, _lookup_in(combination)))
        except FormulaError as error:
            message = f"this formula has no result for {self._words(combination, ', ')}: {error}"
            hint = "treat that value apart, as in {{ 11 if rank == 'A' else rank * 2 }}"
            raise Problem(codes.BAD_FORMULA, message, hint, formula.typed.place) from None

    def _words(self, combination: Combination, separator: str) -> str:
        return separator.join(str(combination[field_key(name)][1]) for name in self.generator.lists)

    def _field_names(self) -> dict[str, str]:
        """Every name that a formula may use, by its `field_key`."""
        lists = self.generator.lists
        firsts = [_fields_of(name, run[0]) for name, runs in lists.items() for run in runs]
        return {key: str(name) for fields in firsts for key, (name, _) in fields.items()}

    def _check_names(self, formula: Formula) -> None:
        for name in formula.fields:
            if field_key(name) not in self._fields:
                hint = suggest(name, self._fields.values())
                raise Problem(codes.BAD_FORMULA, f"'for' has no list '{name}'", hint, formula.typed.place)


def _fields_of(name: Text, value: Value) -> Combination:
    """What one value of a list gives a card.

    A value with keys, such as {name: hearts, color: red}, is known by its `name` and gives each other key as a field.
    Formulas can say `color` or `suit.color`.
    """
    if not isinstance(value, Record):
        return {field_key(name): (name, value)}
    own = value.get(name, value.get("name"))
    if not isinstance(own, Text):
        message = f"this value of '{name}' needs 'name'"
        raise Problem(codes.MISSING_KEY, message, "write it as {name: hearts, color: red}", value.place)
    fields: Combination = {field_key(name): (name, own)}
    for key, item in value.entries():
        fields[field_key(f"{name}.{key}")] = Text(f"{name}.{key}", key.place), item
        if key != "name" or name in value:
            fields.setdefault(field_key(key), (key, item))
    return fields


def _lookup_in(combination: Combination) -> Lookup:
    def lookup(name: str) -> str | tuple[str, ...]:
        _, value = combination.get(field_key(name), (None, ""))
        return tuple(map(str, value)) if isinstance(value, Items) else str(value)

    return lookup


def _without_exceptions(rows: list[Record], exceptions: tuple[Selection, ...], findings: list[Finding]) -> list[Record]:
    if not exceptions:
        return rows
    cards = [Card("", "", parsers.text(row.get("name", Text("", row.place))), 1, row, row.place) for row in rows]
    pool = Pool(cards)
    left_out: set[Card] = set()
    for exception in exceptions:
        chosen = pool.select(exception.where)
        left_out |= chosen
        if not chosen:
            hint = pool.slip_in(exception.where) or "correct it, or remove it"
            findings.append(codes.NOT_USED.at(exception.place, "no generated card matches this exception", hint))
    return [card.fields for card in cards if card not in left_out]
