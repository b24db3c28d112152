"""Layers that turn out alike on many cards of a deck, such as the frame, and so are worked out and painted once."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from cardforge.layout.reuse.needs import Need
from cardforge.layout.template.model import Layer

# A layer that has turned out in this many ways is one that differs from card to card.
_MOST_FOR_A_LAYER = 256
Made = TypeVar("Made")


class Outcome(NamedTuple, Generic[Made]):
    """What a layer gave on one card, with all that making it added to that card's account."""

    made: Made
    needs: list[Need]
    steps: int
    layers: int


class Repeats(Generic[Made]):
    """The outcomes of one deck's outermost layers, by the key of their inputs. None of them had a finding."""

    def __init__(self) -> None:
        self._outcomes: dict[Layer, dict[Hashable, Outcome[Made]]] = {}

    def recall(self, layer: Layer, key: Hashable) -> Outcome[Made] | None:
        return self._outcomes.setdefault(layer, {}).get(key)

    def keep(self, layer: Layer, key: Hashable, outcome: Outcome[Made]) -> None:
        outcomes = self._outcomes.setdefault(layer, {})
        if len(outcomes) < _MOST_FOR_A_LAYER:
            outcomes[key] = outcome
