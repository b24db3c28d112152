"""What a button does. A step names things by their ids; a chair's id stands for the hand of whoever sits there."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Facing(StrEnum):
    """How a card lies. One that is face up in a hand is seen by its owner alone."""

    UP = "up"
    DOWN = "down"
    SAME = "same"


@dataclass(frozen=True)
class MoveCards:
    """Deals off the top of `source`, one card at a time round the targets. An empty seat's places are skipped."""

    source: str
    targets: tuple[str, ...]
    # For each target. None is all of them.
    cards: int | None
    facing: Facing
    under: bool = False
    # Only tops each target up to `cards`.
    fill: bool = False
    # The packets whose cards move, if not all do. A site that cannot pick by packet moves any.
    only: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShuffleCards:
    """Shuffles each of these places by itself."""

    places: tuple[str, ...]


@dataclass(frozen=True)
class TurnCards:
    """Turns every card in these places, and keeps their order."""

    places: tuple[str, ...]
    facing: Facing


@dataclass(frozen=True)
class RecallPackets:
    """Brings every card of these packets back to its pile, from hands too."""

    packets: tuple[str, ...]
    facing: Facing


@dataclass(frozen=True)
class ChangeDials:
    """Sets dials to `number`, or adds it to them."""

    dials: tuple[str, ...]
    number: int
    is_added: bool = False


@dataclass(frozen=True)
class RollDice:
    """Rolls these dice."""

    dice: tuple[str, ...]


TableStep = MoveCards | ShuffleCards | TurnCards | RecallPackets | ChangeDials | RollDice
