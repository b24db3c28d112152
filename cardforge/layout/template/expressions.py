"""`{{ expressions }}`: reading one, running it, and remembering its results."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardforge.layout.template.fields import Fields
from cardforge.layout.template.inputs import Input, key_of
from cardforge.layout.template.known_inputs import known_inputs
from cardforge.layout.template.runtime import PLACE, RUNTIME, Runtime, UnknownName, check_printable
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import Text

if TYPE_CHECKING:
    from cardforge.layout.template.compiling import Compiled

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
# A name alone, or with others after dots: {{ cost }}, {{ deck.color }}.
_PATH = re.compile(r"\s*\{\{\s*(?!(?:[Tt]rue|[Ff]alse|[Nn]one)\b)([A-Za-z]\w*(?:\.[A-Za-z]\w*)*)\s*\}\}\s*")
_COLOR_FILTER = re.compile("lighten|darken|tone|brighten|readable|color_or")
# A field's own value is not among these: it has a place, which differs from card to card.
_REMEMBERED_TYPES = (str, int, float, bool)
_MOST_REMEMBERED = 256
_HELP = "docs/templates.md lists what an expression can use"
_SYNTAX_ADVICE = {
    r"\{\{[^}]*\{\{": "inside {{ }}, write a field's name without more braces",
    r"\{\{(?!.*\}\})": "close it with }}",
    r"\{\{[^}(]*[^=!<>(]=[^=]": "compare with ==, not =",
    r"\{\{\s*\w+ (?!(?:is|in|if|and|or|not)\b)\w": "write a field with spaces in its name as {{ mana_cost }}",
}


def has_expression(text: str) -> bool:
    return "{{" in text or "{%" in text


def is_one_expression(text: str) -> bool:
    return bool(_ONE_EXPRESSION.fullmatch(text))


class Expression:
    """Text with expressions in it. If it is one expression alone, its result keeps its type."""

    def __init__(self, source: Text) -> None:
        self.place = source.place
        self._source = str(source)
        self._reads_colors = bool(_COLOR_FILTER.search(source))
        self._results: dict[Hashable, Any] = {}
        path = _PATH.fullmatch(source)
        self._path = path[1].split(".") if path else []
        self.inputs = (Input(*self._path[:2]),) if path else self._checked_inputs()
        self.names = frozenset(name for name, _ in self.inputs)

    def _checked_inputs(self) -> tuple[Input, ...]:
        """Raises a Problem if the expression cannot be read."""
        inputs = known_inputs().of(self._source)
        if inputs is None:
            inputs = tuple(sorted(self._compiled.inputs))
            known_inputs().add(self._source, inputs)
        return inputs

    def evaluate(self, known: dict[str, Any], runtime: Runtime) -> Any:
        """The result, given those of its names that exist. Raises UnknownName or a Problem."""
        try:
            if self._path:
                return runtime.budget.pay_for(self._follow_path(known, runtime))
            return runtime.budget.pay_for(self._recall_or_run(known, runtime))
        except UnknownName:
            raise
        except Problem as problem:
            raise problem.at(self.place) from None
        except Exception as error:  # An expression can fail in any way that Python can.
            raise Problem(codes.BAD_EXPRESSION, f"this expression failed: {error}", _HELP, self.place) from None

    def _follow_path(self, known: dict[str, Any], runtime: Runtime) -> Any:
        name, *steps = self._path
        if name not in known:
            raise UnknownName(name)
        value = known[name]
        for step in steps:
            if not isinstance(value, Fields):
                return self._recall_or_run(known, runtime)
            try:
                value = value[step]
            except KeyError:
                raise UnknownName(step, value) from None
        return value

    def _recall_or_run(self, known: dict[str, Any], runtime: Runtime) -> Any:
        """Most expressions meet the same few values on every card, so their results are remembered."""
        colors = tuple(runtime.colors.values()) if self._reads_colors else ()
        key = (colors, runtime.translation.key, key_of(self.inputs, known))
        result = self._results.get(key)
        if result is not None:
            return result
        function = self._translating if runtime.translation else self._compiled
        result = function.run(known | {RUNTIME: runtime, PLACE: self.place})
        check_printable(result)
        if type(result) in _REMEMBERED_TYPES and len(self._results) < _MOST_REMEMBERED:
            self._results[key] = result
        return result

    @cached_property
    def _compiled(self) -> Compiled:
        return self._compile(is_translated=False)

    @cached_property
    def _translating(self) -> Compiled:
        return self._compile(is_translated=True)

    def _compile(self, is_translated: bool) -> Compiled:
        # Jinja is slow to import, and a template that only names fields does without it.
        from cardforge.layout.template.compiling import compiled

        try:
            return compiled(self._source, is_one_expression(self._source), is_translated)
        except ValueError as error:
            advice = (advice for sign, advice in _SYNTAX_ADVICE.items() if re.search(sign, self._source))
            message = f"this expression cannot be read: {error}"
            raise Problem(codes.BAD_EXPRESSION, message, next(advice, _HELP), self.place) from None
