"""The furniture of a table: its holders, buttons, dials and chairs, before they have a size or a position.

Any one piece is a `Thing`. A seat is a player's share of the table, and the chair is only the piece that they sit on.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cardforge.model.game import Card, Deck
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.steps import Facing, TableStep


class Owner(NamedTuple):
    """Whose a thing is: the whole table's `Owner()`, a seat's `Owner(2)`, or its first character's `Owner(2, 1)`."""

    seat: int = 0
    character: int = 0

    def overlaps(self, other: Owner) -> bool:
        """Whether one of the two is, or is part of, the other."""
        return all(not own or not theirs or own == theirs for own, theirs in zip(self, other, strict=True))

    def id_for(self, name: str) -> str:
        """The id of this owner's thing of that name."""
        if self.character:
            name = f"character-{self.character}-{name}"
        return f"{chair_id(self.seat)}-{name}" if self.seat else name


EVERYONE = Owner()


def chair_id(seat: int) -> str:
    return f"seat-{seat}"


@dataclass(frozen=True)
class Holder:
    """A place for cards."""

    id: str
    label: str
    # The piles whose cards it is sized for.
    piles: tuple[Pile, ...]
    owner: Owner = EVERYONE
    # How many cards wide it is. Above 1, they lie side by side.
    spread: float = 1
    # The only packets that players may drop on it, if not all.
    only: tuple[str, ...] = ()
    # It lies between its seat and the middle.
    forward: bool = False
    # How a card that is moved there lies, unless the step says otherwise.
    facing: Facing = Facing.UP
    # A card in it means that something went wrong.
    is_warning: bool = False


class Purpose(StrEnum):
    """What a button is for. An exporter whose site can do a job better finds the buttons to replace by this."""

    NEW_GAME = "new game"
    DRAW = "draw"
    DEAL = "deal"
    FLIP = "flip"
    RESHUFFLE = "reshuffle"
    RANDOM_CARD = "random card"
    DISCARD_ALL = "discard all"
    SHOW_KEPT = "show kept"
    REVEAL = "reveal"
    TAKE_BACK = "take back"
    DRAFT = "draft"
    NEXT_PAGE = "next page"
    ROLL = "roll"
    # One of the game's own actions.
    ACTION = "action"


@dataclass(frozen=True)
class Button:
    """What a player presses to have its steps carried out."""

    id: str
    label: str
    purpose: Purpose
    steps: tuple[TableStep, ...]
    owner: Owner = EVERYONE
    # Asked first, where the site can.
    question: str = ""


@dataclass(frozen=True)
class Dial:
    """One owner's copy of a counter."""

    id: str
    label: str
    start: int
    min: int
    max: int
    owner: Owner = EVERYONE


@dataclass(frozen=True)
class Chair:
    """What a player clicks to sit down. A moderator's has a label, and comes after the players' in number."""

    number: int
    label: str = ""

    @property
    def id(self) -> str:
        return chair_id(self.number)


@dataclass(frozen=True)
class Die:
    """One die, whose faces are numbered from 1."""

    id: str
    sides: int


@dataclass(frozen=True)
class Board:
    """A component that lies fixed under the pieces."""

    id: str
    deck: Deck
    card: Card


@dataclass(frozen=True)
class TurnButton:
    """The site's own button that passes the turn to the next seat."""

    id: str = "turn"


@dataclass(frozen=True)
class Hand:
    """Where each player sees their own cards."""

    id: str = "hand"


@dataclass(frozen=True)
class Notice:
    """Instructions. They are drawn into the backdrop, as they are too small for a site's own text."""

    id: str
    heading: str
    # Several lines are shown as a list.
    text: str


@dataclass(frozen=True)
class Reserved:
    """Room for something that only one site has, which its exporter fills."""

    id: str
    width: int
    height: int
    owner: Owner = EVERYONE


Thing = Holder | Button | Dial | Chair | Die | Board | TurnButton | Hand | Notice | Reserved
# Things that stay side by side.
Cluster = tuple[Thing, ...]


def seat_of(thing: Thing) -> int:
    """The seat whose player the thing belongs to, or 0. It is hidden while that seat is empty."""
    return thing.owner.seat if isinstance(thing, Holder | Button | Dial | Reserved) else 0
