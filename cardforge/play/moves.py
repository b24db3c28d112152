"""What a player is asked, and the moves that answer it."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from cardforge.play.compiled import Behaviour, CompiledEffect, CompiledStep, PlayCard
from cardforge.play.open_state import PlaySeat


class Question(StrEnum):
    """The kinds of `Decision`. Only the first six can be answered with `PASS`."""

    # On turn: play a card, use an ability, or end the turn.
    PLAY = "play"
    # Stop an attack. It takes `needed` more blocks.
    BLOCK = "block"
    # Give up a card to an `ask` or a `challenge`.
    ANSWER = "answer"
    # Survive a fatal hit. It takes `needed` more life.
    SAVE = "save"
    # Make a trade in another player's turn.
    INTERRUPT = "interrupt"
    # Take the turn's first card from somewhere other than the deck.
    FIRST_CARD = "first card"
    # Give up one of one's own cards: as a cost, or because an effect or the hand limit says so.
    PAY = "pay"
    DISCARD = "discard"
    # Hand one of one's own cards to the moves' `target`.
    GIVE = "give"
    # Steal, destroy or inherit one card of the moves' `target`.
    TAKE = "take"
    # Keep one of some cards that one can see.
    PICK = "pick"
    # Say which of the flipped cards counts. The better ones come first.
    FLIP = "flip"
    # Aim the decision's `step`.
    TARGET = "target"
    EXPOSE = "expose"
    # Choose a character, or a place in the draft.
    CHOOSE = "choose"


class Offer(NamedTuple):
    """A character that can be chosen. In a draft it has an accomplice, a price and face-down cards on it."""

    character: Behaviour
    accomplice: Behaviour | None = None
    price: int = 0
    cards: int = 0


@dataclass(slots=True, eq=False)
class Move:
    """One legal answer. Where a card is taken from a `target`, no `card` means a random one from their hand."""

    card: PlayCard | None = None
    # What is done: a way to play the card, a trade, or a way to draw.
    effect: CompiledEffect | None = None
    target: PlaySeat | None = None
    # The ability that lets `card` stand in for another.
    stand_in: CompiledEffect | None = None
    offer: Offer | None = None


# Declines, or ends the turn.
PASS = Move()


@dataclass(slots=True, eq=False)
class Activation:
    """A card or an ability while it takes effect."""

    actor: PlaySeat
    effect: CompiledEffect
    # The physical card, and a card of the name that it is played as. Both are None for an ability.
    card: PlayCard | None = None
    played_as: PlayCard | None = None
    # The player that `them` means: the last target, or the other player in the event.
    them: PlaySeat | None = None
    # The target that was named when it was played, until its step is reached.
    aimed_at: PlaySeat | None = None
    paid: tuple[PlayCard, ...] = ()
    # The card last flipped or shown.
    shown: PlayCard | None = None
    blocks: int = 0
    # False for an event card, whose harm is no player's doing.
    is_blamed: bool = True


@dataclass(slots=True, eq=False)
class Decision:
    """A question for one player, with every legal move. It holds nothing that is hidden from that player."""

    question: Question
    seat: PlaySeat
    moves: list[Move]
    # The card or ability that raised the question, and the step that it has reached.
    cause: Activation | None = None
    step: CompiledStep | None = None
    needed: int = 0


# A part of the game, which pauses at each decision until it is sent a move.
Flow: TypeAlias = Generator[Decision, Move, None]
