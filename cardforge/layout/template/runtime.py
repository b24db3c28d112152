"""What an expression works with while it runs, whether or not Jinja runs it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cardforge.layout.colors import COLOR_NAMES, Color, css_color
from cardforge.layout.template import measures
from cardforge.layout.template.budget import Budget
from cardforge.layout.template.fields import Fields
from cardforge.load import parsers
from cardforge.model.finding import suggest
from cardforge.model.translation import Translation
from cardforge.model.values import Place, Text

# The name under which Jinja's context holds the Runtime. It has a space, so that no expression can spell it.
RUNTIME = "the runtime"
# Likewise for the place of the expression.
PLACE = "the place"


@dataclass
class Runtime:
    """The budget and the named colours of one side of a card. `place` is the template's."""

    place: Place
    translation: Translation
    budget: Budget = field(default_factory=Budget)
    colors: dict[str, Color] = field(default_factory=dict)

    def color(self, typed: str) -> Color:
        """The colour that is typed or named, perhaps with an opacity as in `ink/50%`."""
        color = self.colors.get(typed) or css_color(typed)
        if color:
            return color
        place = typed.place if isinstance(typed, Text) else self.place
        name, slash, opacity = (part.strip() for part in typed.partition("/"))
        color = self.colors.get(name) or css_color(name)
        if color is None:
            hint = suggest(name, [*self.colors, *COLOR_NAMES], 'write a name such as teal, or "#rrggbb" in quotes')
            raise parsers.expected("a colour", Text(typed, place), hint)
        if not slash:
            return color
        return color._replace(alpha=color.alpha * measures.share(Text(opacity, place)))


class UnknownName(Exception):
    """An expression asked for a name that does not exist. `owner` is what it was looked up in, if anything."""

    def __init__(self, name: str, owner: Any = None) -> None:
        super().__init__(name)
        self.name = name
        self.owner = owner


def printed(value: Any) -> str:
    """The value as it appears on a card."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, (list, tuple)):
        return ", ".join(map(printed, value))
    if callable(value):
        # What Jinja leaves undefined is callable too. An unknown name raises here; an `if` with no `else` is empty.
        if not str(value):
            return ""
        raise TypeError("it gives a function, not a value; add ( ) to call it")
    return "" if value is None else str(value)


def check_printable(value: Any) -> None:
    """Raises what printing the value would raise, without the work of printing it."""
    if isinstance(value, (list, tuple)):
        for item in value:
            check_printable(item)
    elif not isinstance(value, (str, int, float, Fields)):
        printed(value)
