"""The whole state of a match, secrets included, and the plain ways in which cards move."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from cardforge.play.compiled import Behaviour, CompiledStep, PlayCard, StepAction
from cardforge.play.moves import Activation, Flow
from cardforge.play.open_state import Happened, Happening, MatchPlayer, OpenState, PlaySeat
from cardforge.play.ruleset import Ruleset

# Carries out one step for one target. It returns a flow if a player may have to be asked something.
StepHandler: TypeAlias = "Callable[[MatchState, CompiledStep, Activation, PlaySeat], Flow | None]"
_DREW = Happened.DREW
_new_tuple = tuple.__new__


class Ending(StrEnum):
    """Why a match is over."""

    WON = "won"
    # Stopped at the cap on turns.
    STALL = "stall"
    # Stopped at the cap on steps in one turn, or on effects that set each other off.
    LOOP = "loop"


class MatchOver(Exception):
    """Ends the match at once, from however deep inside a card."""

    def __init__(self, ending: Ending, winners: tuple[MatchPlayer, ...] = ()) -> None:
        self.ending = ending
        self.winners = winners


class Glimpse(NamedTuple):
    """Cards that a player was shown in the hand of `seat`, when the history had `moment` entries."""

    seat: PlaySeat
    cards: tuple[PlayCard, ...]
    moment: int


@dataclass(slots=True, eq=False)
class MatchState:
    """All of one match, secrets included.

    Only the engine holds this. A player gets a `PlayerView`.
    """

    ruleset: Ruleset
    open: OpenState
    handlers: Mapping[StepAction, StepHandler]
    chance: random.Random
    # The top card of each is last.
    deck: list[PlayCard]
    events: list[Behaviour]
    # By player.
    roles: list[str | None]
    hands: list[list[PlayCard]]
    glimpses: list[list[Glimpse]]
    # The player who starts, and turns up the event cards.
    starter: MatchPlayer
    # Whether the event deck is in use, even if it has run out.
    has_events: bool
    # Cards that lie face down on the column of a draft, by place.
    on_column: list[list[PlayCard]] = field(default_factory=list)
    # Each player's hand as it was dealt.
    opening_hands: list[tuple[PlayCard, ...]] = field(default_factory=list)
    # Whether some effect in this match can switch others off. If not, a seat's effects depend only on what it has.
    has_cancels: bool = False
    # Whether a player is asked for an answer even if they have none to give. A scenario may have them pass.
    always_asks: bool = False
    # What has been played in this turn. This and the next three are reset as a turn begins.
    played: list[Activation] = field(default_factory=list)
    # The seats that have to skip this turn.
    held_back: list[PlaySeat] = field(default_factory=list)
    extra_draw: int = 0
    steps_run: int = 0
    # How many effects have set each other off, and are still unfinished.
    depth: int = 0
    # Whether a trade is being made out of turn. It cannot be interrupted by another.
    is_interrupted: bool = False

    def note(
        self,
        kind: Happened,
        seat: PlaySeat | None = None,
        target: PlaySeat | None = None,
        card: PlayCard | None = None,
        source: Behaviour | None = None,
        amount: int = 0,
    ) -> None:
        """Adds to the history."""
        # Several times faster than calling the class, and this runs hundreds of times in a match.
        self.open.history.append(_new_tuple(Happening, (kind, seat, target, card, source, amount)))

    def hand_of(self, seat: PlaySeat) -> list[PlayCard]:
        return self.hands[seat.player.index]

    def give(self, seat: PlaySeat, card: PlayCard) -> None:
        """Puts a card, which must be nowhere else, into a hand."""
        player = seat.player
        self.hands[player.index].append(card)
        player.hand_size += 1
        player.is_empty_hand_noticed = False

    def take_from_hand(self, seat: PlaySeat, card: PlayCard) -> None:
        self.hands[seat.player.index].remove(card)
        seat.player.hand_size -= 1

    def stock_deck(self, cards: int) -> int:
        """Shuffles the discards under the deck if it has fewer than this. Returns how many of them it can give."""
        if cards <= len(self.deck):
            return cards
        discards = self.open.discards
        if discards:
            self.chance.shuffle(discards)
            self.deck[:0] = discards
            discards.clear()
            self.note(Happened.RESHUFFLED)
        return min(cards, len(self.deck))

    def off_the_top(self, cards: int) -> list[PlayCard]:
        """Takes so many cards off the deck, or as many as there are."""
        taken = []
        for _ in range(self.stock_deck(cards)):
            taken.append(self.deck.pop())
        return taken

    def draw(self, seat: PlaySeat, cards: int) -> None:
        drawn = cards if cards <= len(self.deck) else self.stock_deck(cards)
        if drawn <= 0:
            return
        player = seat.player
        hand = self.hands[player.index]
        for _ in range(drawn):
            hand.append(self.deck.pop())
        player.hand_size += drawn
        player.is_empty_hand_noticed = False
        self.note(_DREW, seat, None, None, None, drawn)
