"""A template's names, as they stand for one card."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable
from typing import Any

from cardforge.layout.template.expressions import Expression
from cardforge.layout.template.fields import BilingualField, Field, Fields, as_name, as_number, exposed, with_field
from cardforge.layout.template.inputs import Input, key_of
from cardforge.layout.template.model import Template, VaryingSetting
from cardforge.layout.template.runtime import Runtime, UnknownName
from cardforge.layout.translating.bilingual import as_printed, template_words, with_translations
from cardforge.model import codes
from cardforge.model.finding import Problem, first_few, suggest
from cardforge.model.translation import NO_TRANSLATION, Bilingual, Translation
from cardforge.model.values import Items, Place, Text

MAX_REPEATS = 1000
# With what a spreadsheet in another language writes for FALSE.
_FALSE = ("", "false", "no", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")


class Scope:
    """What the expressions of one side of a card can see.

    `subjects` holds `card`, `deck` and `game`. A field in `optional` is empty if the deck lacks it.
    Making a scope raises a Problem if one of the template's values or colours fails for this card.
    """

    def __init__(
        self,
        template: Template,
        subjects: dict[str, Fields],
        optional: Collection[str] = (),
        translation: Translation = NO_TRANSLATION,
    ) -> None:
        self.template = template
        self.card = subjects["card"]
        self.runtime = Runtime(template.root.place, translation)
        self.names: dict[str, Any] = dict(subjects)
        self._optional = optional
        for name, value in template.values.items():
            self.names[name] = self.evaluate(value) if isinstance(value, Expression) else self._typed(value)
        # Equal for cards whose named colours are the same.
        self.colors_key = self.key_of(template.color_inputs)
        if self.colors_key not in template.known_colors:
            for name, color in template.colors.items():
                self.runtime.colors[name] = self.runtime.color(self.resolve(color) or "none")
            template.known_colors[self.colors_key] = self.runtime.colors
        self.runtime.colors = template.known_colors[self.colors_key]

    def key_of(self, inputs: Iterable[Input]) -> Hashable:
        return key_of(inputs, self.names, self.card)

    def evaluate(self, expression: Expression) -> Any:
        known = {}
        for name in expression.names:
            if name in self.names:
                known[name] = self.names[name]
            elif name in self.card:
                known[name] = self.card[name]
        # An optional field is supplied only once it is missed, so that `| default('x')` still sees that it is absent.
        while True:
            try:
                return expression.evaluate(known, self.runtime)
            except UnknownName as unknown:
                known = known | self._supplied(unknown, known, expression)

    def resolve(self, setting: Any) -> Any:
        """A setting's value for this card; None if it comes out empty."""
        return setting.result(self.evaluate) if isinstance(setting, VaryingSetting) else setting

    def words(self, setting: VaryingSetting | Text) -> str:
        """A text layer's words in a translated game. They are `Bilingual` if there is anything to translate."""
        if isinstance(setting, VaryingSetting):
            (expression,) = setting.expressions.values()
            return as_printed(self.evaluate(expression))
        return template_words(setting, setting.place, self.runtime.translation)

    def _typed(self, value: Any) -> Any:
        """A value that the template itself holds."""
        return with_translations(value, self.runtime.translation) if self.runtime.translation else value

    def holds(self, condition: Expression) -> bool:
        """Whether an `if` is true. A cost of 0 is something to show, so it counts; a spreadsheet's FALSE does not."""
        result = self.evaluate(condition)
        return result.strip().lower() not in _FALSE if isinstance(result, str) else bool(result)

    def repeats(self, repeat: Expression | Items, only_counts: bool) -> list[Any]:
        """The item for each copy of a layer. With `only_counts`, words are a mistake rather than a list."""
        result = as_number(self.evaluate(repeat) if isinstance(repeat, Expression) else self._typed(exposed(repeat)))
        if isinstance(result, str) and not (only_counts and result.strip()):
            result = _parts_of(result, result.place if isinstance(result, Text) else repeat.place)
        if isinstance(result, (int, float)) and result % 1 == 0 and 0 <= result <= MAX_REPEATS:
            return list(range(1, int(result) + 1))
        if isinstance(result, (list, tuple, Fields, dict)) and len(result) <= MAX_REPEATS:
            return list(result)
        message = f"cannot repeat a layer '{str(result)[:30]}' times"
        hint = f"give a list, or a whole number up to {MAX_REPEATS}; `| int` counts a word as 0"
        raise Problem(codes.BAD_VALUE, message, hint, repeat.place)

    def _supplied(self, unknown: UnknownName, known: dict[str, Any], expression: Expression) -> dict[str, Any]:
        """The names that make an optional field empty. Any other unknown name raises a Problem."""
        name = unknown.name
        if as_name(name) in self._optional:
            empty = Field("", expression.place)
            if unknown.owner is known.get("card") and isinstance(unknown.owner, Fields):
                return {"card": with_field(unknown.owner, name, empty)}
            if name in expression.names and name not in known:
                return {name: empty}
        if isinstance(unknown.owner, (Fields, dict)):
            raise _missing_entry(unknown, known, expression) from None
        valid = [*map(as_name, self.card), *self.names]
        otherwise = (
            f"if it is text or a colour, put it in quotes: '{name}'; if only some decks have it, list it under "
            f"the template's optional; fields are {', '.join(valid[:30])}"
        )
        hint = suggest(name, [*valid, *sorted(self._optional)], otherwise, cutoff=0.7)
        raise Problem(codes.UNKNOWN_FIELD, f"there is no field '{name}'", hint, expression.place) from None


def _parts_of(text: str, place: Place) -> list[Field]:
    """What lies between a text's commas. Each part has its translation, if that has as many."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if not isinstance(text, Bilingual):
        return [Field(part, place) for part in parts]
    shown = [part.strip() for part in re.split("[,،、，]", text.shown) if part.strip()]
    pairs = zip(parts if len(parts) == len(shown) else shown, shown, strict=True)
    return [BilingualField(part, place).showing(translation, text.missing) for part, translation in pairs]


def _missing_entry(unknown: UnknownName, known: dict[str, Any], expression: Expression) -> Problem:
    """The problem of a failed look-up, as in `hues[type]`. If a card's value was looked up, its cell is at fault."""
    entries = [str(entry) for entry in unknown.owner]
    for field_name, value in sorted(known.items()):
        if isinstance(value, Field) and as_name(value) == as_name(unknown.name) and value.place != expression.place:
            table = next((f"'{name}'" for name in sorted(known) if known[name] is unknown.owner), "its list")
            typed = f"the {field_name} '{value}'" if value else f"an empty {field_name}"
            message = f"the template has no entry in {table} for {typed}"
            otherwise = f"choose from: {first_few(entries, 20)}; or add it to {table} in {expression.place.file}"
            return Problem(codes.UNKNOWN_FIELD, message, suggest(unknown.name, entries, otherwise), value.place)
    hint = suggest(unknown.name, entries, cutoff=0.7)
    return Problem(codes.UNKNOWN_FIELD, f"there is no field '{unknown.name}'", hint, expression.place)
