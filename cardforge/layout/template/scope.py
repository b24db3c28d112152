"""A template's names, as they stand for one card."""

from __future__ import annotations

from typing import Any

from cardforge.layout.colors import COLOR_NAMES, Color, css_color
from cardforge.layout.template import measures
from cardforge.layout.template.budget import Budget, budget
from cardforge.layout.template.expressions import COLOR_LOOKUP, Expression
from cardforge.layout.template.fields import Field, Fields, as_number, exposed
from cardforge.layout.template.model import Formula, Template
from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.values import Items, Place, Text

MAX_REPEATS = 1000
# With what a spreadsheet in another language writes for FALSE.
_FALSE = ("", "false", "no", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")


class _ColorLookup:
    """How the colour filters reach the template's named colours."""

    def __init__(self, colors: dict[str, Color], place: Place) -> None:
        self._colors, self._place = colors, place

    def __call__(self, name: str) -> Color:
        return _color(Text(name, self._place), self._colors)

    def state(self) -> tuple[Color, ...]:
        return tuple(self._colors.values())


class Scope:
    """Raises a Problem if one of the template's values or colours fails for this card."""

    def __init__(self, template: Template, card: Fields, deck: Fields, game: Fields) -> None:
        self.template, self._card = template, card
        self.budget = Budget()
        budget.set(self.budget)
        self._colors: dict[str, Color] = {}
        lookup = {COLOR_LOOKUP: _ColorLookup(self._colors, template.root.place)}
        self.names: dict[str, Any] = {"card": card, "deck": deck, "game": game, **lookup}
        for name, value in template.values.items():
            self.names[name] = self.evaluate(value) if isinstance(value, Expression) else exposed(value)
        for name, color in template.colors.items():
            self._colors[name] = self.color(self.resolve(color) or Text("none", template.root.place))

    def evaluate(self, expression: Expression) -> Any:
        return expression.evaluate(self.names, self._card)

    def resolve(self, setting: Any) -> Any:
        return setting.result(self.evaluate) if isinstance(setting, Formula) else setting

    def holds(self, condition: Expression) -> bool:
        """A cost of 0 is something to show, so it counts; a spreadsheet's FALSE does not."""
        result = self.evaluate(condition)
        return result.strip().lower() not in _FALSE if isinstance(result, str) else bool(result)

    def repeats(self, repeat: Expression | Items, only_counts: bool) -> list[Any]:
        result = as_number(self.evaluate(repeat) if isinstance(repeat, Expression) else exposed(repeat))
        if isinstance(result, str) and not (only_counts and result.strip()):
            place = result.place if isinstance(result, Text) else repeat.place
            result = [Field(part.strip(), place) for part in result.split(",") if part.strip()]
        if isinstance(result, int | float) and result % 1 == 0 and 0 <= result <= MAX_REPEATS:
            return list(range(1, int(result) + 1))
        if isinstance(result, list | tuple | Fields | dict) and len(result) <= MAX_REPEATS:
            return list(result)
        message = f"cannot repeat a layer '{str(result)[:30]}' times"
        raise Problem(
            codes.BAD_VALUE,
            message,
            f"give a list, or a whole number up to {MAX_REPEATS}; `| int` counts a word as 0",
            repeat.place,
        )

    def color(self, typed: Text) -> Color:
        return _color(typed, self._colors)


def _color(typed: Text, named: dict[str, Color]) -> Color:
    """A colour or its name, perhaps with an opacity as in `ink/50%`."""
    if color := named.get(typed) or css_color(typed):
        return color
    name, slash, opacity = (part.strip() for part in typed.partition("/"))
    if (color := named.get(name) or css_color(name)) is None:
        otherwise = 'write a name such as teal, or "#rrggbb" in quotes'
        raise parsers.expected("a colour", typed, suggest(name, [*named, *COLOR_NAMES], otherwise))
    return color._replace(alpha=color.alpha * measures.number(0, 1)(Text(opacity, typed.place))) if slash else color
