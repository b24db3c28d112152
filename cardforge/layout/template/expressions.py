"""`{{ expressions }}`, run in Jinja's sandbox."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range

from cardforge.layout.colors import BLACK, WHITE, Color, contrast
from cardforge.layout.template.fields import Field, Fields, as_number
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.values import Text, field_key, slug

MAX_LENGTH = 20_000
COLOR_LOOKUP = "_color"
_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_HELP = "docs/templates.md lists what an expression can use"


class _UnknownName(jinja2.UndefinedError):
    def __init__(self, name: str, owner: Any) -> None:
        super().__init__(name)
        self.name, self.owner = name, owner


class _Undefined(jinja2.StrictUndefined):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._undefined_hint is None and self._undefined_name is not None:
            error = _UnknownName(str(self._undefined_name), self._undefined_obj)
            self._undefined_exception = lambda _: error  # type: ignore[assignment]


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["-"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if any(isinstance(as_number(side), str) for side in (left, right)) and operator == "+":
            return super().call_binop(context, operator, left, right)
        left, right = _operand(left), _operand(right)
        sizes = [len(side) if isinstance(side, str | list | tuple) else abs(side) for side in (left, right) if side]
        repeats = operator == "*" and any(isinstance(side, str | list | tuple) for side in (left, right))
        most = MAX_LENGTH if repeats else 1e30
        if (operator == "**" and right > 64) or (operator in ("*", "**") and sizes[1:] and sizes[0] * sizes[1] > most):
            raise OverflowError("the result is too large")
        return super().call_binop(context, operator, left, right)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))


def _operand(value: Any) -> Any:
    if isinstance(number := as_number(value), Field):
        raise ValueError(f"'{value}' is not a number")
    return number


def printed(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple | range | Iterator):
        return ", ".join(map(printed, value))
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise TypeError("it gives a function, not a value; add ( ) to call it")
    return "" if value is None else str(value)


def _color_filter(change: Callable[..., Color]) -> Callable[..., str]:
    return jinja2.pass_context(lambda context, color, *args: str(change(context[COLOR_LOOKUP](str(color)), *args)))


@jinja2.pass_context
def _color_or(context: Context, text: Any, otherwise: Any) -> Any:
    try:
        return text if context[COLOR_LOOKUP](printed(text)).alpha == 1 else otherwise
    except Problem:
        return otherwise


def _without(names: Iterable[str], *unwanted: str) -> list[str]:
    return [name for name in names if field_key(name) not in map(field_key, unwanted)]


_SANDBOX = _Sandbox(undefined=_Undefined, finalize=printed, comment_start_string="{#-", comment_end_string="-#}")
_SANDBOX.globals = {"range": lambda *ends: list(safe_range(*map(as_number, ends)))}
# The same input has to give the same cards, and padding filters can fill the memory.
for _name in ("random", "center", "indent", "batch", "slice"):
    del _SANDBOX.filters[_name]
_SANDBOX.filters.update(
    lighten=_color_filter(lambda color, share=0.5: color.mixed(WHITE, share)),
    darken=_color_filter(lambda color, share=0.5: color.mixed(BLACK, share)),
    readable=_color_filter(lambda color: WHITE if contrast(color, WHITE) >= 4 else BLACK),
    color_or=_color_or,
    without=_without,
    slug=lambda text: slug(str(text)),
)


def has_expression(text: str) -> bool:
    return "{{" in text or "{%" in text


class Expression:
    """Text with expressions in it. If it is one expression alone, its result keeps its type."""

    def __init__(self, source: Text) -> None:
        self.place = source.place
        try:
            self._names, self._run = _compile(str(source))
        except jinja2.TemplateSyntaxError as error:
            message = f"this expression cannot be read: {str(error.message).rstrip('.')}"
            hint = "write a field with spaces in its name as {{ mana_cost }}; " + _HELP
            raise Problem(codes.BAD_EXPRESSION, message, hint, source.place) from None
        except (RecursionError, SyntaxError, MemoryError, ValueError):
            raise Problem(codes.BAD_EXPRESSION, "this expression is too intricate", "split it", source.place) from None

    def evaluate(self, names: Mapping[str, Any], card: Fields) -> Any:
        known = {name: card[name] for name in self._names if name in card}
        known |= {name: names[name] for name in (*self._names, COLOR_LOOKUP) if name in names}
        try:
            result = self._run(known)
            result = list(result) if isinstance(result, Iterator) else result
            if len(printed(result)) > MAX_LENGTH:
                raise OverflowError(f"the result is longer than {MAX_LENGTH:,} characters")
        except _UnknownName as error:
            valid = error.owner if isinstance(error.owner, Fields) else [*map(field_key, card), *names]
            hint = suggest(error.name, (name for name in valid if name != COLOR_LOOKUP))
            raise Problem(codes.UNKNOWN_FIELD, f"there is no field '{error.name}'", hint, self.place) from None
        except Problem as problem:
            raise Problem(problem.code, problem.message, problem.hint, self.place) from None
        except Exception as error:  # An expression can fail in any way that Python can.
            raise Problem(codes.BAD_EXPRESSION, f"this expression failed: {error}", _HELP, self.place) from None
        return result


@lru_cache(maxsize=4096)
def _compile(source: str) -> tuple[frozenset[str], Callable[[dict[str, Any]], Any]]:
    names = frozenset(meta.find_undeclared_variables(_SANDBOX.parse(source)))
    if match := _ONE_EXPRESSION.fullmatch(source):
        return names, _SANDBOX.compile_expression(match[1], undefined_to_none=False)
    template = _SANDBOX.from_string(source)

    def render(known: dict[str, Any]) -> str:
        text = ""
        for part in template.generate(known):
            if len(text := text + part) > MAX_LENGTH:
                break
        return text

    return names, render
