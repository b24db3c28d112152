"""Rewrites an expression for a translated game, so that the words typed in it can be translated as whole phrases."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from cardforge.layout.template.runtime import PLACE, RUNTIME, Runtime
from cardforge.layout.translating import bilingual
from cardforge.model.translation import Bilingual, has_words

# The name under which Jinja's context holds the parts that an expression has printed so far.
PRINTED = "the printed parts"


class Phrasing(NodeTransformer):
    """Rewrites the tree of an expression, so that its words make whole phrases.

    `{{ life }} life` and `life ~ ' life'` both become the phrase "{{ life }} life", with a value to fill in.
    """

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        return _filtered(node, "_words") if isinstance(node.value, str) and has_words(node.value) else node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return self._phrase(node.nodes, node.lineno, "_as_text")

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        phrase = self._phrase(node.nodes, node.lineno, "_as_printed")
        return nodes.Output([_filtered(phrase, "_note_printed")], lineno=node.lineno)

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(node.arg, nodes.Slice):
            return node
        ends = [end or nodes.Const(None) for end in (node.arg.start, node.arg.stop, node.arg.step)]
        return _filtered(node.node, "_sliced", *ends)

    def _phrase(self, parts: Sequence[nodes.Expr], line: int, to_text: str) -> nodes.Filter:
        """The parts as one pattern to translate and then fill in. The filter `to_text` makes text of each value."""
        pattern = ""
        values: dict[str, nodes.Expr] = {}
        for part in parts:
            typed = _typed(part)
            if typed is not None and "{{" not in typed:
                pattern += typed
                continue
            name = _name_of(part)
            if name in values:
                name = f"{name} {len(values) + 1}"
            values[name] = _filtered(self.visit(part), to_text)
            pattern += f"{{{{ {name} }}}}"
        words = _filtered(nodes.Const(pattern, lineno=line), "_words")
        return _filtered(words, "_filled", nodes.Const(tuple(values)), *values.values())


def _typed(part: nodes.Expr) -> str | None:
    """The text of a part that is typed in the template, or None for one that has to be worked out."""
    if isinstance(part, nodes.TemplateData):
        return part.data
    return part.value if isinstance(part, nodes.Const) and isinstance(part.value, str) else None


def _name_of(part: nodes.Expr) -> str:
    """What a translator is shown in a value's place: the first field that it reads."""
    if isinstance(part, nodes.CondExpr) and any(map(_is_worded, (part.expr1, part.expr2))):
        # These are translated on a line of their own.
        return "words"
    for node in (part, *part.find_all((nodes.Getattr, nodes.Name))):
        if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
            return f"{node.node.name}.{node.attr}"
        if isinstance(node, nodes.Name):
            return node.name
    return "value"


def _is_worded(branch: nodes.Expr | None) -> bool:
    """Whether one branch of an `if` has words typed in it."""
    parts = branch.nodes if isinstance(branch, nodes.Concat) else [branch]
    return any(part is not None and has_words(_typed(part) or "") for part in parts)


def _filtered(node: nodes.Expr, filter_name: str, *arguments: nodes.Expr) -> nodes.Filter:
    """The tree of `node | filter_name(arguments)`."""
    return nodes.Filter(node, filter_name, list(arguments), [], None, None, lineno=node.lineno)


@pass_context
def _words(context: Context, typed: str) -> str:
    runtime: Runtime = context.parent[RUNTIME]
    return bilingual.template_words(typed, context.parent[PLACE], runtime.translation)


@pass_context
def _filled(context: Context, pattern: str, names: tuple[str, ...], *values: str) -> Any:
    runtime: Runtime = context.parent[RUNTIME]
    result = bilingual.filled(pattern, dict(zip(names, values, strict=True)))
    runtime.budget.pay_for(bilingual.shown_in(result))
    return runtime.budget.pay_for(result)


@pass_context
def _note_printed(context: Context, text: str) -> str:
    # Jinja makes a plain string of whatever it prints, which would lose the translation.
    context.parent[PRINTED].append(text)
    return text


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else str(value)


def _sliced(value: Any, *ends: int | None) -> Any:
    part = value[slice(*ends)]
    return Bilingual(part).showing(value.shown[slice(*ends)], value.missing) if isinstance(value, Bilingual) else part


# The filters that a rewritten expression calls.
PHRASING_FILTERS = {
    "_words": _words,
    "_filled": _filled,
    "_note_printed": _note_printed,
    "_as_text": _as_text,
    "_as_printed": bilingual.as_printed,
    "_sliced": _sliced,
}
