"""Typed formulas to `Formula`s. Jinja parses them, so they are written as in a template; it never runs them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from typing import TYPE_CHECKING

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.formulas import COMPARISONS, FUNCTIONS, LARGEST_NUMBER, Formula, Term
from cardforge.model.values import Text, Value

if TYPE_CHECKING:
    from jinja2.nodes import Node

LONGEST_FORMULA = 500
DEEPEST_FORMULA = 50
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "−": "-"})
_COMPARISON_SIGNS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "lteq": "<=",
    "gt": ">",
    "gteq": ">=",
    "in": "in",
    "notin": "not in",
}
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_NOTHING = Term("constant", value="")
_WHAT_IT_TAKES = "use fields, numbers, 'text', + - * /, comparisons, and, or, not, and: " + ", ".join(FUNCTIONS)


@parsers.takes("a formula", type=["string", "null"])
def statement(value: Value) -> Formula:
    """A formula that is true or false of a card. Double braces round it are optional."""
    typed = parsers.text(value)
    if len(typed) > LONGEST_FORMULA:
        message = f"this formula is longer than {LONGEST_FORMULA} characters"
        raise Problem(codes.PAST_LIMIT, message, "split it into several", typed.place)
    bare = typed.strip().removeprefix("{{").removesuffix("}}").strip()
    root = _parsed("{{ " + bare.translate(_SIGNS) + " }}", typed)
    if root.operation not in (*COMPARISONS, "and", "or", "not", "if"):
        raise parsers.expected("a comparison", typed, "compare it with something, as in power <= cost + 1")
    return Formula(Text(bare, typed.place), root)


def has_formula(text: str) -> bool:
    return "{{" in text or "{%" in text


def fill_in_text(typed: Text) -> Formula:
    """Text with formulas in double braces, such as "{{ rank }} of {{ suit }}"."""
    return Formula(typed, _parsed(typed, typed))


def _parsed(source: str, typed: Text) -> Term:
    from jinja2 import Environment, TemplateSyntaxError

    try:
        return _joined(Environment(keep_trailing_newline=True).parse(source).body, 0)
    except TemplateSyntaxError as error:
        hint = "to compare, write == rather than =" if "'='" in str(error.message) else _WHAT_IT_TAKES
        reason = str(error.message).replace("end of print statement", "the end")
        raise Problem(codes.BAD_FORMULA, f"cannot read this formula: {reason}", hint, typed.place) from None
    except (RecursionError, ValueError):
        raise _too_involved().at(typed.place) from None
    except Problem as problem:
        raise problem.at(typed.place) from None


def _too_involved() -> Problem:
    message = f"this formula nests more than {DEEPEST_FORMULA} deep, or has a number of more than 18 digits"
    return Problem(codes.PAST_LIMIT, message, "simplify it")


def _joined(pieces: Iterable[Node], depth: int) -> Term:
    terms = tuple(_term(piece, depth + 1) for piece in pieces)
    return terms[0] if len(terms) == 1 else Term("join", terms)


def _term(node: Node, depth: int) -> Term:
    """One node of Jinja's tree. Any kind that is not named here is refused."""
    from jinja2 import nodes

    if depth > DEEPEST_FORMULA:
        raise _too_involved()

    def terms(*children: Node | None) -> tuple[Term, ...]:
        return tuple(_NOTHING if child is None else _term(child, depth + 1) for child in children)

    match node:
        case nodes.Output() | nodes.Concat():
            return _joined(node.nodes, depth)
        case nodes.TemplateData():
            return Term("constant", value=node.data)
        case nodes.Const():
            return _constant(node.value)
        case nodes.Name():
            return Term("field", value=node.name)
        case nodes.Getattr(node=nodes.Name(name=owner)):
            return Term("field", value=node.attr if owner == "card" else f"{owner}.{node.attr}")
        case nodes.Getitem(node=nodes.Name(name="card"), arg=nodes.Const(value=str(name))):
            return Term("field", value=name)
        case nodes.List() | nodes.Tuple():
            return Term("list", terms(*node.items))
        case nodes.BinExpr():
            return Term(node.operator, terms(node.left, node.right))
        case nodes.Not():
            return Term("not", terms(node.node))
        case nodes.UnaryExpr():
            return Term(node.operator, (_constant(0), *terms(node.node)))
        case nodes.Compare():
            signs = [_COMPARISON_SIGNS[operand.op] for operand in node.ops]
            return _chain(signs, terms(node.expr, *(operand.expr for operand in node.ops)))
        case nodes.CondExpr():
            return Term("if", terms(node.test, node.expr1, node.expr2))
        case nodes.If():
            result = _joined(node.else_, depth)
            for position, branch in reversed(list(enumerate([node, *node.elif_]))):
                result = Term("if", (_term(branch.test, depth + 1), _joined(branch.body, depth + position), result))
            return result
        case nodes.Filter(kwargs=[], dyn_args=None, dyn_kwargs=None):
            return _call(node.name, terms(node.node, *node.args))
        case nodes.Call(node=nodes.Name(name=name), kwargs=[], dyn_args=None, dyn_kwargs=None):
            return _call(name, terms(*node.args))
    raise Problem(codes.BAD_FORMULA, "this formula does something that formulas cannot", _WHAT_IT_TAKES)


def _constant(value: object) -> Term:
    if isinstance(value, str) and _HALF_CHARACTER.search(value):
        raise Problem(codes.BAD_FORMULA, "this formula has an escape that is not a character", "type the character")
    if isinstance(value, bool | str):
        return Term("constant", value=value)
    if not isinstance(value, int | float):
        return _NOTHING
    if abs(value) > LARGEST_NUMBER or not math.isfinite(value):
        raise _too_involved()
    return Term("constant", value=Fraction(str(value)))


def _chain(signs: list[str], sides: tuple[Term, ...]) -> Term:
    """`1 <= cost <= 9` is two comparisons. A side is then worked out twice, so it may not hold a chain itself."""
    is_nested = any(term.operation in COMPARISONS for side in sides[1:-1] for term in side.walk())
    if is_nested or len(signs) > DEEPEST_FORMULA:
        raise Problem(codes.BAD_FORMULA, "this chain of comparisons is too involved", "join them with and")
    comparisons = [Term(sign, pair) for sign, pair in zip(signs, pairwise(sides), strict=True)]
    return reduce(lambda earlier, later: Term("and", (earlier, later)), comparisons)


def _call(name: str, operands: tuple[Term, ...]) -> Term:
    if name not in FUNCTIONS:
        raise Problem(codes.BAD_FORMULA, f"formulas have no function '{name}'", suggest(name, FUNCTIONS))
    _, fewest, most = FUNCTIONS[name]
    if not fewest <= len(operands) <= most:
        wanted = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise Problem(codes.BAD_FORMULA, f"'{name}' is given {len(operands)} values", f"give it {wanted}")
    return Term(name, operands)
