"""Jinja's sandbox, narrowed so that a stranger's template can neither fill the memory nor run for long."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardforge.layout.template.budget import MAX_LENGTH, bounded, budget, size_of, too_long
from cardforge.layout.template.fields import Field, as_number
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
_WIDE_FORMAT = re.compile(r"%(\([^)]*\))?[^a-zA-Z%]*(\d{3}|\*)|%\([^)]*\(")
_SEQUENCES = (str, list, tuple)


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Checks beforehand the few operations whose result can dwarf their arguments."""

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        given = [getattr(function, "__self__", None), *args, *kwargs.values()]
        *_, second, first = sorted([0, *map(size_of, given)])
        budget.get().spend(first // 10)
        if name in ("replace", "join") and first * second > 100 * MAX_LENGTH:
            raise too_long()
        if name == "format" and _WIDE_FORMAT.search(str(args[0])):
            raise too_long()
        if name == "round" and any(isinstance(digits, int) and abs(digits) > 20 for digits in given[2:]):
            raise too_long()
        return bounded(function(*args, **kwargs))

    return call


class _Bounding(NodeTransformer):
    """Passes every value that can grow, and every turn of a loop, through the budget."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if (isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)) or getattr(node, "recursive", False):
            raise jinja2.TemplateSyntaxError("only if, for and set can be used in {% %}", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_turns", node.iter, nodes.Const(sum(1 for _ in node.find_all(nodes.Node))))
        is_built = isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple)
        return _through("_bounded", node) if is_built and getattr(node, "ctx", "load") == "load" else node


def _through(name: str, node: Any, *args: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(args), [], None, None, lineno=node.lineno)


def _turns(items: Any, steps: int) -> list[Any]:
    budget.get().spend(len(items := list(items)) * (1 + steps // 4))
    return list(items)


def _range(*ends: Any) -> list[int]:
    return list(range(*map(as_number, ends))[: MAX_LENGTH + 1])


def _operand(value: Any) -> Any:
    if isinstance(number := as_number(value), Field):
        hint = "write (cost | int) to count a blank or a word as 0, or leave the layer out with if"
        raise Problem(codes.BAD_EXPRESSION, f"'{value}' is not a number" if value else "a blank is not a number", hint)
    return number


def _are_text(*sides: Any) -> bool:
    """Typed text joins with anything that prints, but two fields do only if neither is a number or a blank."""
    if all(isinstance(side, Field) for side in sides):
        return all(side and isinstance(as_number(side), str) for side in sides)
    return all(isinstance(side, str) for side in sides)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["-"])

    def __init__(self, own_filters: dict[str, Callable[..., Any]], **options: Any) -> None:
        super().__init__(optimized=False, comment_start_string="{#-", comment_end_string="-#}", **options)
        filters: dict[str, Any] = {name: self.filters[name] for name in FILTERS} | own_filters
        self.filters = {name: _guarded(name, function) for name, function in filters.items()}
        self.filters |= {"_bounded": bounded, "_turns": _turns}
        self.globals = {"range": _range}

    def parse_bounded(self, source: str) -> nodes.Template:
        tree: nodes.Template = _Bounding().visit(self.parse(source))
        tree.set_environment(self)
        return tree

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
        if isinstance(function, jinja2.Undefined):
            return function()
        is_method = name in METHODS and isinstance(owner, str | list | tuple | dict)
        if not (is_method or function is _range or isinstance(owner, LoopContext)):
            raise TypeError(f"{name or 'this'}() cannot be used")
        result = _guarded(name, function)(*args, **kwargs)
        return bounded(list(result)) if name in ("items", "keys", "values") else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        is_joining = operator == "+" and _are_text(left, right)
        if not is_joining and not (operator == "%" and type(left) is str):
            left, right = _operand(left), _operand(right)
        if operator == "%" and isinstance(left, str) and _WIDE_FORMAT.search(left):
            raise too_long()
        if operator == "**" and abs(right) > 64:
            raise too_long()
        for items, times in ((left, right), (right, left)) if operator == "*" else ():
            if isinstance(items, _SEQUENCES) and isinstance(times, int) and len(items) * times > MAX_LENGTH:
                raise too_long()
        return bounded(super().call_binop(context, operator, left, right))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))
