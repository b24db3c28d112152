"""Jinja's sandbox, narrowed so that a stranger's template can neither fill the memory nor run for long."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

import jinja2
from jinja2 import nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardforge.layout.template.budget import MAX_LENGTH, size_of, too_long
from cardforge.layout.template.fields import Field, as_number
from cardforge.layout.template.runtime import RUNTIME, Runtime
from cardforge.layout.translating.bilingual import in_both_languages
from cardforge.layout.translating.phrasing import PHRASING_FILTERS
from cardforge.model import codes
from cardforge.model.finding import Problem

FILTERS = (
    *("abs", "capitalize", "count", "d", "default", "first", "float", "format", "int", "join", "last", "length"),
    *("list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round", "select"),
    *("selectattr", "sort", "string", "sum", "title", "trim", "truncate", "unique", "upper", "wordcount"),
)
METHODS = (
    *("capitalize", "count", "endswith", "find", "index", "isalpha", "isdigit", "join", "lower", "lstrip", "replace"),
    *("rstrip", "split", "splitlines", "startswith", "strip", "title", "upper", "get", "items", "keys", "values"),
)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_BUILT_VALUES = (nodes.Concat, nodes.List, nodes.Dict, nodes.Tuple)
# A % format that pads to a hundred characters or more, or to a width that an argument gives.
_WIDE_FORMAT = re.compile(r"%(\([^)]*\))?[^a-zA-Z%]*(\d{3}|\*)|%\([^)]*\(")
_MOST_DECIMALS = 20
_HIGHEST_POWER = 64


def runtime_of(context: Context) -> Runtime:
    runtime: Runtime = context.parent[RUNTIME]
    return runtime


def _guarded_call(context: Context, name: str, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The result of a filter or method. In a translated game it is worked out for the translation too."""
    if not runtime_of(context).translation:
        return _bounded_call(context, name, function, args, kwargs)
    owner = getattr(function, "__self__", None)

    def work(given: Sequence[Any]) -> Any:
        own_function = getattr(given[0], name) if isinstance(owner, str) else function
        return _bounded_call(context, name, own_function, tuple(given[1:]), kwargs)

    return in_both_languages(name, work, [owner, *args])


def _bounded_call(context: Context, name: str, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The result of a filter or method, after checking the few whose result can dwarf their arguments."""
    budget = runtime_of(context).budget
    # Inside a loop, Jinja adds the loop's variables as a keyword. `context.call` takes them out again.
    keywords = [value for keyword, value in kwargs.items() if keyword != "_loop_vars"]
    given = [getattr(function, "__self__", None), *args, *keywords]
    *_, second_largest, largest = sorted([0, *map(size_of, given)])
    budget.spend(largest // 10)
    if name in ("replace", "join") and largest * second_largest > 100 * MAX_LENGTH:
        raise too_long()
    if name == "format" and _WIDE_FORMAT.search(str(args[0])):
        raise too_long()
    if name == "round" and any(isinstance(digits, int) and abs(digits) > _MOST_DECIMALS for digits in given[2:]):
        raise too_long()
    return budget.pay_for(context.call(function, *args, **kwargs))


def _guarded_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @pass_context
    def call(context: Context, *args: Any, **kwargs: Any) -> Any:
        return _guarded_call(context, name, function, args, kwargs)

    return call


class _Budgeting(NodeTransformer):
    """Rewrites an expression so that every value that can grow, and every turn of a loop, is paid for."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        is_other_statement = isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)
        if is_other_statement or getattr(node, "recursive", False):
            raise jinja2.TemplateSyntaxError("only if, for and set can be used in {% %}", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            body_size = sum(1 for _ in node.find_all(nodes.Node))
            node.iter = _filtered(node.iter, "_pay_for_turns", nodes.Const(body_size))
        if isinstance(node, _BUILT_VALUES) and getattr(node, "ctx", "load") == "load":
            return _filtered(node, "_pay_for_value")
        return node


def _filtered(node: Any, filter_name: str, *args: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, filter_name, list(args), [], None, None, lineno=node.lineno)


@pass_context
def _pay_for_value(context: Context, value: Any) -> Any:
    return runtime_of(context).budget.pay_for(value)


@pass_context
def _pay_for_turns(context: Context, items: Any, body_size: int) -> list[Any]:
    turns = list(items)
    runtime_of(context).budget.spend(len(turns) * (1 + body_size // 4))
    return turns


def _range(*ends: Any) -> list[int]:
    return list(range(*map(as_number, ends))[: MAX_LENGTH + 1])


def _operand(value: Any) -> Any:
    """The value for a sum. A field has to be a number."""
    number = as_number(value)
    if isinstance(number, Field):
        message = f"'{value}' is not a number" if value else "a blank is not a number"
        hint = "write (cost | int) to count a blank or a word as 0, or leave the layer out with if"
        raise Problem(codes.BAD_EXPRESSION, message, hint)
    return number


def _are_text(*sides: Any) -> bool:
    """Whether + joins these. Typed text joins with any text, but two fields only if neither is a number or a blank."""
    if all(isinstance(side, Field) for side in sides):
        return all(side and isinstance(as_number(side), str) for side in sides)
    return all(isinstance(side, str) for side in sides)


def _repeats_too_often(items: Any, times: Any) -> bool:
    return isinstance(items, (str, list, tuple)) and isinstance(times, int) and len(items) * times > MAX_LENGTH


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja with only the listed filters and methods, and with sums that know about fields."""

    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["-"])

    def __init__(self, own_filters: dict[str, Callable[..., Any]], **options: Any) -> None:
        super().__init__(optimized=False, comment_start_string="{#-", comment_end_string="-#}", **options)
        filters: dict[str, Any] = {name: self.filters[name] for name in FILTERS} | own_filters
        self.filters = {name: _guarded_filter(name, function) for name, function in filters.items()}
        self.filters |= {"_pay_for_value": _pay_for_value, "_pay_for_turns": _pay_for_turns} | PHRASING_FILTERS
        self.globals = {"range": _range}

    def bounded(self, parsed: nodes.Template) -> nodes.Template:
        tree: nodes.Template = _Budgeting().visit(parsed)
        tree.set_environment(self)
        return tree

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(function, jinja2.Undefined):
            return function()
        name = getattr(function, "__name__", "")
        owner = getattr(function, "__self__", None)
        is_listed_method = name in METHODS and isinstance(owner, (str, list, tuple, dict))
        if not (is_listed_method or function is _range or isinstance(owner, LoopContext)):
            raise TypeError(f"{name or 'this'}() cannot be used")
        result = _guarded_call(context, name, function, args, kwargs)
        if name in ("items", "keys", "values"):
            return _pay_for_value(context, list(result))
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not runtime_of(context).translation:
            return self._bounded_binop(context, operator, left, right)
        return in_both_languages(operator, lambda sides: self._bounded_binop(context, operator, *sides), [left, right])

    def _bounded_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        is_joining = operator == "+" and _are_text(left, right)
        is_formatting = operator == "%" and isinstance(left, str) and not isinstance(left, Field)
        if not is_joining and not is_formatting:
            left, right = _operand(left), _operand(right)
        if operator == "%" and isinstance(left, str) and _WIDE_FORMAT.search(left):
            raise too_long()
        if operator == "**" and abs(right) > _HIGHEST_POWER:
            raise too_long()
        if operator == "*" and (_repeats_too_often(left, right) or _repeats_too_often(right, left)):
            raise too_long()
        return _pay_for_value(context, super().call_binop(context, operator, left, right))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))
