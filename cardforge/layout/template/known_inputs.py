"""What each sound expression reads, kept between runs. So one is compiled only if a card has to run it."""

from __future__ import annotations

import json
from functools import cache

from cardforge.layout.reuse.memory import layout_cache
from cardforge.layout.template.inputs import Input

_CACHE_KEY = "inputs of expressions"
# The bundled templates have a few hundred, of a line each.
_MOST_KEPT, _LONGEST_KEPT = 2000, 1000


class KnownInputs:
    """The inputs of expressions that have compiled, by their text. They depend on nothing else, so games share them."""

    def __init__(self) -> None:
        self._by_source: dict[str, list[list[str]]] = json.loads(layout_cache().get(_CACHE_KEY) or "{}")
        self._is_saved = True

    def of(self, source: str) -> tuple[Input, ...] | None:
        known = self._by_source.get(source)
        return None if known is None else tuple(Input(*read) for read in known)

    def add(self, source: str, inputs: tuple[Input, ...]) -> None:
        if len(source) <= _LONGEST_KEPT:
            self._by_source[source] = [list(read) for read in inputs]
            self._is_saved = False

    def save(self) -> None:
        if not self._is_saved:
            self._by_source = dict(list(self._by_source.items())[-_MOST_KEPT:])
            layout_cache().put(_CACHE_KEY, json.dumps(self._by_source).encode())
            self._is_saved = True


@cache
def known_inputs() -> KnownInputs:
    """The one for this process."""
    return KnownInputs()
