"""The table that a game declares for its room."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.setup import ByCount
from cardforge.model.values import Text


class Per(StrEnum):
    """How many of something there are, or whose places a step touches."""

    TABLE = "table"
    SEAT = "seat"
    CHARACTER = "character"


@dataclass(frozen=True)
class Spot:
    """A place for cards: a shared pile, or an area at each seat."""

    name: str
    per: Per
    # The decks whose cards go there, if they are not the usual ones.
    decks: tuple[Text, ...] = ()
    # How many cards wide it is, at least. Above 1, its cards lie side by side.
    spread: int | ByCount[int] = 1
    forward: bool = False
    is_face_down: bool = False


@dataclass(frozen=True)
class Counter:
    """A number that players keep, such as life or gold."""

    name: str
    per: Per = Per.SEAT
    start: int = 0
    min: int = 0
    max: int = 9999


@dataclass(frozen=True)
class MoveStep:
    """A step that moves cards from one place to another."""

    source: Text
    target: Text
    # None is all of them.
    cards: int | None = 1
    face: str | None = None
    under: bool = False
    fill: bool = False
    scope: Per | None = None
    # It takes from every seat's copy of the source, whoever's the button is.
    gather: bool = False


@dataclass(frozen=True)
class ShuffleStep:
    """A step that shuffles the cards in a place."""

    source: Text
    scope: Per | None = None


@dataclass(frozen=True)
class RecallStep:
    """A step that brings a deck's cards back to its pile."""

    deck: Text


@dataclass(frozen=True)
class CounterStep:
    """A step that sets a counter, or adds to it."""

    counter: Text
    number: int
    is_added: bool
    scope: Per | None = None


@dataclass(frozen=True)
class TurnStep:
    """A step that turns all the cards in a place face up or face down."""

    source: Text
    face: str = "up"
    scope: Per | None = None


@dataclass(frozen=True)
class DealStep:
    """A step that takes back a deck's cards and deals them as the set-up does."""

    deck: Text


DeclaredStep = MoveStep | ShuffleStep | RecallStep | CounterStep | TurnStep | DealStep


@dataclass(frozen=True)
class Action:
    """A button of the game's own."""

    name: str
    steps: tuple[DeclaredStep, ...]
    per: Per = Per.TABLE
    ask: str = ""
    optional: bool = False


@dataclass(frozen=True)
class Table:
    """What a room has beyond what the decks and the set-up imply. None is left to the room."""

    color: Text | None = None
    # A template or a picture for the whole table, and a template for the mats that lie on it.
    backdrop: Text | None = None
    mats: Text | None = None
    draw: tuple[int, ...] | None = None
    deal: int | None = None
    random_card: bool | None = None
    discard_all: bool | None = None
    turn: bool | None = None
    distance: bool | None = None
    piles: dict[Text, Spot] = field(default_factory=dict)
    areas: dict[Text, Spot] | None = None
    counters: dict[Text, Counter] | None = None
    # A component's id, and how many of each of its tokens; None is all.
    tokens: dict[Text, int | None] = field(default_factory=dict)
    board: Text | None = None
    # A kind of die, such as d6, and how many of them.
    dice: dict[Text, int] = field(default_factory=dict)
    new_game: tuple[DeclaredStep, ...] = ()
    actions: dict[Text, Action] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def is_declared(self) -> bool:
        """Whether the game says anything of its table."""
        return self != Table()

    @property
    def spots(self) -> dict[Text, Spot]:
        """The piles and areas that the game declares."""
        return self.piles | (self.areas or {})

    @property
    def steps(self) -> list[DeclaredStep]:
        """Every step that the game declares, for a new game or for a button."""
        return [*self.new_game, *(step for action in self.actions.values() for step in action.steps)]
