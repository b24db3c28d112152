"""Widgets and steps as each version of the room format spells them. Nothing else knows the difference."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
# More than any pile holds, in the version that has no word for it.
_LEGACY_ALL = 1000


def _literal(value: Any) -> Json:
    return {"type": "literal", "value": value}


def _call(function: str, **arguments: Any) -> Json:
    return {"func": function, "args": {name: _literal(value) for name, value in arguments.items()}}


@dataclass(frozen=True)
class Dialect:
    is_legacy: bool

    def holder(self, label: str, **fields: Any) -> Json:
        # The site's shuffle button recalls the whole deck, cards in play included.
        return {"type": "cardPile" if self.is_legacy else "holder", "label": label, "hasShuffleButton": False, **fields}

    def deck(self, name: str, **fields: Any) -> Json:
        # With autoShuffle, importing scrambles the faces across all holders.
        deck = {"type": "cardDeck", "autoShuffle": False, "enlarge": True, **fields}
        return deck if self.is_legacy else deck | {"collectionName": name}

    def side(self, width: int, height: int, value_type: str, value: str) -> Json:
        image = {"type": "image", "x": 0, "y": 0, "w": width, "h": height, "color": "white"}
        layers = [image | {"valueType": value_type, "value": value}]
        return {"includeBorder": True if self.is_legacy else "light", "includeRadius": True, "objects": layers}

    def button(self, button_id: str, label: str, calls: list[Json], question: str = "") -> Json:
        steps = [
            {"id": f"{button_id}-step-{number}", **(call if self.is_legacy else {"branches": [call]})}
            for number, call in enumerate(calls, 1)
        ]
        asks = {"popupMessage": question} if question and not self.is_legacy else {}
        return {"id": button_id, "type": "automationButton", "label": label, "clickRoutine": {"steps": steps, **asks}}

    def move(self, source: str, targets: list[str], quantity: int | None, face_up: bool, to: str = "top") -> Json:
        """`quantity` cards to each target, or all of them if it is None."""
        call = _call(
            "MOVE_CARDS_BETWEEN_HOLDERS",
            to=targets,
            quantity=(_LEGACY_ALL if self.is_legacy else "all") if quantity is None else quantity,
            moveFlip="faceUp" if face_up else "faceDown",
            toPosition=to,
        )
        query = {"type": "query", "queryWidgetTypes": ["card"], "holders": [source]}
        call["args"] |= {"from": _literal([source])} if self.is_legacy else {"objects": query}
        return call

    def shuffle(self, holders: list[str]) -> Json:
        return _call("SHUFFLE_CARDS", holders=holders)

    def recall(self, decks: list[str], face_up: bool) -> Json:
        flip = "faceUp" if face_up else "faceDown"
        return _call("RECALL_CARDS", decks=decks, includeHands="hands", includeHolders="holders", flip=flip)

    def set_counters(self, counters: list[str], value: int) -> Json:
        mode = {"changeMode" if self.is_legacy else "counterChangeMode": "set"}
        return _call("CHANGE_COUNTER", counters=counters, changeNumber=value, **mode)
