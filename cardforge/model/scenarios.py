"""Scenarios: a position, some moves, and what should come of them. Seats count from 1, as they are typed."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.conditions import Wanted, Where
from cardforge.model.finding import Finding
from cardforge.model.values import Place, Text


class Opening(StrEnum):
    """Where a scenario begins."""

    # After the draw of seat 1.
    PLAY = "play"
    # Before the checks of seat 1.
    START = "start"
    DRAFT = "draft"


@dataclass(frozen=True, eq=False)
class SomeCard:
    """One card, by its name or by any condition. An empty condition is any card."""

    where: Where
    place: Place
    # As it was typed, if it is one word or name. Under `take`, it may also be `hand` or a place in a draft.
    word: str = ""

    @staticmethod
    def named(name: Text) -> SomeCard:
        return SomeCard({Text("name", name.place): Wanted((name,))}, name.place, str(name))


SomeCards = tuple[SomeCard, ...]


@dataclass(frozen=True)
class SeatSetup:
    """One seat as the scenario begins."""

    place: Place
    role: Text | None = None
    character: Text | None = None
    accomplice: Text | None = None
    # The character whose ability it has borrowed.
    copies: Text | None = None
    life: int | None = None
    hand: SomeCards = ()
    in_play: SomeCards = ()
    exposed: bool = False


@dataclass(frozen=True, eq=False)
class ScenarioMove:
    """What one seat does, or with `illegal` may not do."""

    place: Place
    seat: int
    play: SomeCard | None = None
    use: Text | None = None
    at: int | None = None
    played_as: Text | None = None
    # `hand` or `in play`, where the seat has such a card in both.
    zone: str = ""
    pay: SomeCards | None = None
    take: SomeCards = ()
    discard: SomeCards = ()
    expose: bool = False
    declines: bool = False
    ends_turn: bool = False
    illegal: bool = False


@dataclass(frozen=True)
class ExpectedCards:
    """All the cards in some place, in any order. A number of cards is that many of any kind."""

    cards: SomeCards
    place: Place


@dataclass(frozen=True)
class ExpectedSeat:
    """What one seat should be left with. None means that it does not matter."""

    place: Place
    life: int | None = None
    hand: ExpectedCards | None = None
    in_play: ExpectedCards | None = None
    alive: bool | None = None
    character: Text | None = None


@dataclass(frozen=True)
class ExpectedEnd:
    """How a scenario should end. None means that it does not matter."""

    place: Place
    seats: dict[int, ExpectedSeat] = field(default_factory=dict)
    # Roles, or seats in a game without roles. With none, play goes on.
    winners: tuple[Text, ...] | None = None
    turn: int | None = None
    deck: ExpectedCards | None = None
    discard: ExpectedCards | None = None

    @property
    def tells_of_an_end(self) -> bool:
        """Whether somebody should have won, or be out."""
        return bool(self.winners) or any(seat.life == 0 or seat.alive is False for seat in self.seats.values())


@dataclass(frozen=True)
class Scenario:
    """One position, its moves and its expected end."""

    name: str
    place: Place
    seats: tuple[SeatSetup, ...]
    expect: ExpectedEnd
    moves: tuple[ScenarioMove, ...] = ()
    opening: Opening = Opening.PLAY
    # The top of each pile, top first.
    deck: SomeCards = ()
    discard: SomeCards = ()
    characters: tuple[Text, ...] = ()
    accomplices: tuple[Text, ...] = ()
    # The whole event deck, or None to play without one; and the event that is in force.
    events: tuple[Text, ...] | None = None
    event: Text | None = None


@dataclass(frozen=True)
class ScenarioResult:
    """How one scenario went. `findings` says what was wrong, and `story` what happened, a sentence at a time."""

    name: str
    findings: tuple[Finding, ...] = ()
    story: tuple[str, ...] = ()
    # A sentence for each card that the scenario names, but that the engine cannot play in full.
    not_simulated: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.findings
