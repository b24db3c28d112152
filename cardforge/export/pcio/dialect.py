"""Steps, and the parts of widgets that differ, as each version of the room format spells them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from cardforge.tabletop.furniture import Button
from cardforge.tabletop.site import Site
from cardforge.tabletop.steps import (
    ChangeDials,
    Facing,
    MoveCards,
    RecallPackets,
    RollDice,
    ShuffleCards,
    TableStep,
    TurnCards,
)

Json = dict[str, Any]
# More than any pile holds, in the version that has no word for it.
_LEGACY_ALL = 1000
_FLIPS = {Facing.UP: "faceUp", Facing.DOWN: "faceDown", Facing.SAME: "none"}


@dataclass(frozen=True)
class Dialect:
    """Version 8 of the format, or the legacy one that has no version."""

    is_legacy: bool

    @property
    def site(self) -> Site:
        return Site(picks_by_packet=not self.is_legacy, sizes_buttons=not self.is_legacy)

    @property
    def holder_type(self) -> str:
        return "cardPile" if self.is_legacy else "holder"

    @property
    def card_border(self) -> bool | str:
        return True if self.is_legacy else "light"

    def deck_name(self, name: str) -> Json:
        return {} if self.is_legacy else {"collectionName": name}

    def routine(self, button: Button, has_pieces: bool) -> Json:
        """What the button does. `has_pieces` says whether the room has tokens for a step to move."""
        steps = []
        for number, step in enumerate(button.steps, 1):
            call = self._call(step, has_pieces)
            body = call if self.is_legacy else {"branches": [call]}
            steps.append({"id": f"{button.id}-step-{number}", **body})
        can_ask = button.question and not self.is_legacy
        return {"steps": steps, "popupMessage": button.question} if can_ask else {"steps": steps}

    def _call(self, step: TableStep, has_pieces: bool) -> Json:
        match step:
            case MoveCards():
                return self._move(step, has_pieces)
            case ShuffleCards():
                return _function("SHUFFLE_CARDS", holders=list(step.places))
            case TurnCards():
                call = _function("FLIP_CARDS", flipMode="pile", flipFace=_FLIPS[step.facing], reverse="none")
                return self._selecting(call, "holders", step.places)
            case RecallPackets():
                decks, flip = list(step.packets), _FLIPS[step.facing]
                return _function("RECALL_CARDS", decks=decks, includeHands="hands", includeHolders="holders", flip=flip)
            case ChangeDials():
                return self._change(step)
            case RollDice():
                return _function("ROLL_DICE", dice=list(step.dice))

    def _move(self, step: MoveCards, has_pieces: bool) -> Json:
        everything = _LEGACY_ALL if self.is_legacy else "all"
        call = _function(
            "MOVE_CARDS_BETWEEN_HOLDERS",
            to=list(step.targets),
            quantity=everything if step.cards is None else step.cards,
            moveFlip=_FLIPS[step.facing],
            toPosition="bottom" if step.under else "top",
            fillAdd="fill" if step.fill else "add",
        )
        return self._selecting(call, "from", (step.source,), step.only, with_pieces=has_pieces)

    def _selecting(
        self,
        call: Json,
        legacy_name: str,
        places: tuple[str, ...],
        only: tuple[str, ...] = (),
        with_pieces: bool = False,
    ) -> Json:
        """The call, with the argument that says which cards it is about."""
        if self.is_legacy:
            selection = {legacy_name: _literal(list(places))}
        else:
            types = ["card", "piece"] if with_pieces else ["card"]
            query = {"type": "query", "queryWidgetTypes": types, "holders": list(places)}
            if only:
                query["collections"] = list(only)
            selection = {"objects": query}
        return call | {"args": call["args"] | selection}

    def _change(self, step: ChangeDials) -> Json:
        if not step.is_added:
            mode, number = "set", step.number
        elif step.number >= 0:
            mode, number = "inc", step.number
        else:
            mode, number = "dec", -step.number
        mode_name = "changeMode" if self.is_legacy else "counterChangeMode"
        return _function("CHANGE_COUNTER", counters=list(step.dials), changeNumber=number, **{mode_name: mode})


def _literal(value: object) -> Json:
    return {"type": "literal", "value": value}


def _function(name: str, **arguments: object) -> Json:
    """A call of one of the site's functions, with fixed arguments."""
    return {"func": name, "args": {key: _literal(value) for key, value in arguments.items()}}
