"""Widgets and steps as each version of the room format spells them. Nothing else knows the difference."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
# More than any pile holds, in the version that has no word for it.
_LEGACY_ALL = 1000
_FLIPS = {"up": "faceUp", "down": "faceDown", "same": "none"}


def _literal(value: Any) -> Json:
    return {"type": "literal", "value": value}


def _call(function: str, **arguments: Any) -> Json:
    return {"func": function, "args": {name: _literal(value) for name, value in arguments.items()}}


@dataclass(frozen=True)
class Dialect:
    is_legacy: bool

    @property
    def picks_by_deck(self) -> bool:
        """Whether a move can take just one deck's cards out of a hand."""
        return not self.is_legacy

    @property
    def sizes_buttons(self) -> bool:
        return not self.is_legacy

    def holder(self, label: str, **fields: Any) -> Json:
        # The site's shuffle button recalls the whole deck, cards in play included.
        return {"type": "cardPile" if self.is_legacy else "holder", "label": label, "hasShuffleButton": False, **fields}

    def deck(self, name: str, **fields: Any) -> Json:
        # With autoShuffle, importing scrambles the faces across all holders.
        deck = {"type": "cardDeck", "autoShuffle": False, "enlarge": True, **fields}
        return deck if self.is_legacy else deck | {"collectionName": name}

    def side(self, size: tuple[int, int], value_type: str, value: str, is_cut_out: bool = False) -> Json:
        color = "rgba(255, 255, 255, 0)" if is_cut_out else "white"
        image = {"type": "image", "x": 0, "y": 0, "w": size[0], "h": size[1], "color": color}
        border = not is_cut_out and (self.is_legacy or "light")
        layers = [image | {"valueType": value_type, "value": value}]
        return {"includeBorder": border, "includeRadius": not is_cut_out, "objects": layers}

    def button(self, button_id: str, label: str, calls: Sequence[Json], question: str = "") -> Json:
        steps = [
            {"id": f"{button_id}-step-{number}", **(call if self.is_legacy else {"branches": [call]})}
            for number, call in enumerate(calls, 1)
        ]
        asks = {"popupMessage": question} if question and not self.is_legacy else {}
        return {"id": button_id, "type": "automationButton", "label": label, "clickRoutine": {"steps": steps, **asks}}

    def move(
        self,
        source: str,
        targets: Sequence[str],
        quantity: int | None,
        face: str,
        *,
        under: bool = False,
        fill: bool = False,
        only: Sequence[str] = (),
        pieces: bool = False,
    ) -> Json:
        """`quantity` cards to each target, or all if it is None. `only` names decks, if the dialect can."""
        call = _call(
            "MOVE_CARDS_BETWEEN_HOLDERS",
            to=list(targets),
            quantity=(_LEGACY_ALL if self.is_legacy else "all") if quantity is None else quantity,
            moveFlip=_FLIPS[face],
            toPosition="bottom" if under else "top",
            fillAdd="fill" if fill else "add",
        )
        query = {"type": "query", "queryWidgetTypes": ["card", *["piece"] * pieces], "holders": [source]}
        query |= {"collections": list(only)} if only else {}
        call["args"] |= {"from": _literal([source])} if self.is_legacy else {"objects": query}
        return call

    def shuffle(self, holders: Sequence[str]) -> Json:
        return _call("SHUFFLE_CARDS", holders=list(holders))

    def recall(self, decks: Sequence[str], face: str) -> Json:
        return _call(
            "RECALL_CARDS", decks=list(decks), includeHands="hands", includeHolders="holders", flip=_FLIPS[face]
        )

    def count(self, counters: Sequence[str], number: int, is_added: bool = False) -> Json:
        mode = "set" if not is_added else "inc" if number >= 0 else "dec"
        spelt = {"changeMode" if self.is_legacy else "counterChangeMode": mode}
        return _call(
            "CHANGE_COUNTER", counters=list(counters), changeNumber=abs(number) if is_added else number, **spelt
        )
