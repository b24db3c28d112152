"""Turns an expression's text into a function. Jinja is imported only for templates that need more than field names."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import meta, nodes
from jinja2.runtime import Context

from cardforge.layout.colors import BLACK, WHITE, Color, contrast
from cardforge.layout.template.budget import bounded
from cardforge.layout.template.expressions import COLOR_LOOKUP, UnknownName, printed
from cardforge.layout.template.sandbox import Sandbox
from cardforge.model.finding import Problem
from cardforge.model.values import field_key, slug


class _Undefined(jinja2.StrictUndefined):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._undefined_hint is None and self._undefined_name is not None:
            name, owner = str(self._undefined_name), self._undefined_obj
            self._undefined_exception = lambda _: UnknownName(name, owner)  # type: ignore[assignment]


def _color_filter(change: Callable[..., Color]) -> Callable[..., str]:
    return jinja2.pass_context(lambda context, color, *args: str(change(context[COLOR_LOOKUP](str(color)), *args)))


@jinja2.pass_context
def _color_or(context: Context, text: Any, otherwise: Any) -> Any:
    try:
        return text if context[COLOR_LOOKUP](printed(text)).alpha == 1 else otherwise
    except Problem:
        return otherwise


def _share(share: Any) -> float:
    if not 0 <= float(share) <= 1:
        raise ValueError(f"the amount is 0 to 1, such as 0.3, not {share}")
    return float(share)


def _among(names: Iterable[str], *wanted: str) -> list[str]:
    by_key = {field_key(name): name for name in names}
    return [by_key[key] for key in map(field_key, wanted) if key in by_key]


def _without(names: Iterable[str], *unwanted: str) -> list[str]:
    keys = set(map(field_key, unwanted))
    return [name for name in names if field_key(name) not in keys]


OWN_FILTERS: dict[str, Callable[..., Any]] = {
    "lighten": _color_filter(lambda color, share=0.5: color.mixed(WHITE, _share(share))),
    "darken": _color_filter(lambda color, share=0.5: color.mixed(BLACK, _share(share))),
    "readable": _color_filter(lambda color: WHITE if contrast(color, WHITE) >= 4 else BLACK),
    "color_or": _color_or,
    "among": _among,
    "without": _without,
    "slug": lambda text: slug(str(text)),
}
# Taking the context stops Jinja from working out parts of a template while it compiles it.
_SANDBOX = Sandbox(
    OWN_FILTERS, undefined=_Undefined, finalize=jinja2.pass_context(lambda _, value: bounded(printed(value)))
)


@lru_cache(maxsize=4096)
def compiled(source: str, is_one_expression: bool) -> tuple[frozenset[str], Callable[[dict[str, Any]], Any]]:
    """The names that it uses, and the function. Raises ValueError if it cannot be read."""
    try:
        tree = _SANDBOX.parse_bounded(source.strip() if is_one_expression else source)
        if is_one_expression:
            (value,) = next(tree.find_all(nodes.Output)).nodes
            tree.body = [nodes.Assign(nodes.Name("_result", "store"), value, lineno=1)]
            tree.set_environment(_SANDBOX)
        names, template = frozenset(meta.find_undeclared_variables(tree)), _SANDBOX.from_string(tree)
    except jinja2.TemplateSyntaxError as error:
        raise ValueError(str(error.message).rstrip(".")) from None
    except (RecursionError, SyntaxError, MemoryError):
        raise ValueError("it is too intricate") from None

    def run(known: dict[str, Any]) -> Any:
        context = template.new_context(_SANDBOX.globals | known, shared=True)
        text = "".join(template.root_render_func(context))
        return context.vars["_result"] if is_one_expression else text

    return names, run
