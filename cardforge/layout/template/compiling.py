"""Turns an expression's text into a function, with Jinja."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import jinja2
from jinja2 import meta, nodes
from jinja2.runtime import Context

from cardforge.layout.template.filters import OWN_FILTERS
from cardforge.layout.template.inputs import Input
from cardforge.layout.template.runtime import UnknownName, printed
from cardforge.layout.template.sandbox import Sandbox, runtime_of
from cardforge.layout.translating.bilingual import joined
from cardforge.layout.translating.phrasing import PRINTED, Phrasing

_RESULT = "_result"


class Compiled(NamedTuple):
    """An expression's function, which takes the values of the names among its `inputs`."""

    inputs: frozenset[Input]
    run: Callable[[dict[str, Any]], Any]


class _Undefined(jinja2.StrictUndefined):
    """A missing value that raises UnknownName when it is used."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._undefined_hint is None and self._undefined_name is not None:
            name, owner = str(self._undefined_name), self._undefined_obj
            self._undefined_exception = lambda _: UnknownName(name, owner)  # type: ignore[assignment]


# Taking the context also stops Jinja from working out parts of a template while it compiles it.
@jinja2.pass_context
def _output(context: Context, value: Any) -> Any:
    return runtime_of(context).budget.pay_for(printed(value))


_SANDBOX = Sandbox(OWN_FILTERS, undefined=_Undefined, finalize=_output)


@lru_cache(maxsize=4096)
def compiled(source: str, is_one_expression: bool, is_translated: bool = False) -> Compiled:
    """The function gives text, or for one expression alone its value. Raises ValueError if it cannot be read."""
    try:
        tree = _SANDBOX.parse(source.strip() if is_one_expression else source)
        if is_one_expression:
            # Assigning the value, rather than printing it, keeps its type.
            (value,) = next(tree.find_all(nodes.Output)).nodes
            tree.body = [nodes.Assign(nodes.Name(_RESULT, "store"), value, lineno=1)]
        tree = _SANDBOX.bounded(Phrasing().visit(tree) if is_translated else tree)
        names = meta.find_undeclared_variables(tree)
        inputs = frozenset(read for read in _inputs_in(tree) if read.name in names)
        template = _SANDBOX.from_string(tree)
    except jinja2.TemplateSyntaxError as error:
        raise ValueError(str(error.message).rstrip(".")) from None
    except (RecursionError, SyntaxError, MemoryError):
        raise ValueError("it is too intricate") from None

    def run(known: dict[str, Any]) -> Any:
        parts: list[str] = []
        context = template.new_context(_SANDBOX.globals | known | {PRINTED: parts}, shared=True)
        text = "".join(template.root_render_func(context))
        if is_one_expression:
            return context.vars[_RESULT]
        return joined(parts) if is_translated else text

    return Compiled(inputs, run)


def _inputs_in(node: nodes.Node) -> Iterator[Input]:
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
        yield Input(node.node.name, node.attr)
    elif isinstance(node, nodes.Name):
        yield Input(node.name)
    else:
        for child in node.iter_child_nodes():
            yield from _inputs_in(child)
