"""`{{ expressions }}`, and what is said when one fails."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from cardforge.layout.template.budget import bounded
from cardforge.layout.template.fields import Fields, as_name
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.values import Text

COLOR_LOOKUP = "_color"
_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_ONE_NAME = re.compile(r"\s*\{\{\s*(?!(?:[Tt]rue|[Ff]alse|[Nn]one)\b)([A-Za-z]\w*)\s*\}\}\s*")
_COLOR_FILTER = re.compile("lighten|darken|readable|color_or")
_PLAIN, _MOST_RESULTS = (str, int, float, bool), 256
_HELP = "docs/templates.md lists what an expression can use"
_SYNTAX_ADVICE = {
    r"\{\{[^}]*\{\{": "inside {{ }}, write a field's name without more braces",
    r"\{\{(?!.*\}\})": "close it with }}",
    r"\{\{[^}(]*[^=!<>(]=[^=]": "compare with ==, not =",
    r"\{\{\s*\w+ (?!(?:is|in|if|and|or|not)\b)\w": "write a field with spaces in its name as {{ mana_cost }}",
}


class UnknownName(Exception):
    def __init__(self, name: str, owner: Any = None) -> None:
        super().__init__(name)
        self.name, self.owner = name, owner


def printed(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(printed, value))
    if callable(value):
        str(value)  # An unknown name is callable too, and says so here.
        raise TypeError("it gives a function, not a value; add ( ) to call it")
    return "" if value is None else str(value)


def has_expression(text: str) -> bool:
    return "{{" in text or "{%" in text


def _lookup(name: str) -> Callable[[dict[str, Any]], Any]:
    def run(known: dict[str, Any]) -> Any:
        if name not in known:
            raise UnknownName(name)
        return known[name]

    return run


def _token(value: Any) -> object:
    """Equal only for values that behave alike. Fields are told apart by identity."""
    if isinstance(value, list | tuple):
        return type(value), *map(_token, value)
    return value if isinstance(value, Fields) else (type(value), str(value) if isinstance(value, str) else repr(value))


def is_one_expression(text: str) -> bool:
    return bool(_ONE_EXPRESSION.fullmatch(text))


class Expression:
    """Text with expressions in it. If it is one expression alone, its result keeps its type."""

    def __init__(self, source: Text) -> None:
        self.place = source.place
        self._results: dict[Hashable, Any] | None = None
        if match := _ONE_NAME.fullmatch(source):
            self.names, self._run = frozenset([match[1]]), _lookup(match[1])
            return
        from cardforge.layout.template.compiling import compiled

        self._results, self._reads_colors = {}, bool(_COLOR_FILTER.search(source))
        try:
            self.names, self._run = compiled(str(source), is_one_expression(source))
        except ValueError as error:
            hint = next((advice for sign, advice in _SYNTAX_ADVICE.items() if re.search(sign, source)), _HELP)
            raise Problem(codes.BAD_EXPRESSION, f"this expression cannot be read: {error}", hint, self.place) from None

    def evaluate(self, names: Mapping[str, Any], card: Fields) -> Any:
        known = {COLOR_LOOKUP: names[COLOR_LOOKUP]}
        for name in self.names:
            if name in names:
                known[name] = names[name]
            elif name in card:
                known[name] = card[name]
        if self._results is None:
            return self._result(known, names, card)
        # Most expressions meet the same few values on every card. A field's own value is not kept, as it has a place.
        colors = known[COLOR_LOOKUP].state() if self._reads_colors else ()
        key = (colors, *[(name, _token(value)) for name, value in known.items() if name != COLOR_LOOKUP])
        if (result := self._results.get(key)) is not None:
            return bounded(result)
        if type(result := self._result(known, names, card)) in _PLAIN and len(self._results) < _MOST_RESULTS:
            self._results[key] = result
        return result

    def _result(self, known: dict[str, Any], names: Mapping[str, Any], card: Fields) -> Any:
        try:
            printed(result := bounded(self._run(known)))
        except UnknownName as error:
            valid = error.owner if isinstance(error.owner, Fields) else [*map(as_name, card), *names]
            valid = [name for name in valid if name != COLOR_LOOKUP]
            otherwise = (
                f"if it is text or a colour, put it in quotes: '{error.name}'; fields are {', '.join(valid[:30])}"
            )
            hint = suggest(error.name, valid, "" if isinstance(error.owner, Fields) else otherwise, cutoff=0.7)
            raise Problem(codes.UNKNOWN_FIELD, f"there is no field '{error.name}'", hint, self.place) from None
        except Problem as problem:
            raise problem.at(self.place) from None
        except Exception as error:  # An expression can fail in any way that Python can.
            raise Problem(codes.BAD_EXPRESSION, f"this expression failed: {error}", _HELP, self.place) from None
        return result
