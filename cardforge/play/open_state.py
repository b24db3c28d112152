"""The part of a match that lies open on the table. Nothing here leads to a hand, a hidden role or the deck."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardforge.model.abilities import Amount
from cardforge.play.compiled import Behaviour, CompiledEffect, PlayCard
from cardforge.play.ruleset import Lineup


@dataclass(slots=True, eq=False)
class MatchPlayer:
    """One player: a hand, a role, and a seat for each of their characters."""

    index: int
    seats: list[PlaySeat] = field(default_factory=list, repr=False)
    # The seat that acts for them. It is chosen each turn if they have several.
    exposed: PlaySeat = field(init=False, repr=False)
    hand_size: int = 0
    # None while it is hidden, and in a game without roles.
    shown_role: str | None = None
    turns_begun: int = 0
    # Whether `empty hand` has gone off since they last had a card.
    is_empty_hand_noticed: bool = False
    # Whether any of their seats is. `OpenState.close_ring` keeps it up to date.
    is_alive: bool = True


@dataclass(slots=True, eq=False)
class PlaySeat:
    """One character's place in the ring. In most games each player has one, with the same index as theirs."""

    index: int
    player: MatchPlayer = field(repr=False)
    character: Behaviour | None = None
    accomplice: Behaviour | None = None
    # The character whose ability it has borrowed.
    copied: Behaviour | None = None
    life: int = 0
    max_life: int = 0
    # How far below 0 a fatal hit would have taken it, while it may still be saved.
    overkill: int = 0
    is_alive: bool = True
    in_play: list[PlayCard] = field(default_factory=list)
    # The `cancel` effects of other players that are in force, and those of its cards in play that they switch off.
    cancels: tuple[CompiledEffect, ...] = field(default=(), repr=False)
    switched_off: tuple[PlayCard, ...] = ()
    # Every effect that it has now, by key. `active_effects.refresh` keeps it up to date.
    effects: dict[str, tuple[CompiledEffect, ...]] = field(default_factory=dict, repr=False)
    # Whether it has a trade, or waits for an empty hand.
    acts_between_cards: bool = False
    # The stats that cannot change until `effects` does, as they are worked out: by name, or by name and base.
    steady_stats: dict[str | tuple[str, int], int] = field(default_factory=dict, repr=False)
    # The others within each distance; under 0, those in its range. Emptied when a distance may have changed.
    reached: dict[int, list[PlaySeat]] = field(default_factory=dict, repr=False)
    # Its index among the living.
    ring_index: int = 0
    # How often it has played each card, and how often each ability or card in play has made a difference.
    uses: dict[Behaviour, int] = field(default_factory=dict, repr=False)

    def abilities(self) -> list[Behaviour]:
        abilities = []
        for behaviour in (self.character, self.copied, self.accomplice):
            if behaviour:
                abilities.append(behaviour)
        return abilities


class Happened(StrEnum):
    """The kinds of `Happening`. In each, `seat` did it and `target` had it done to them."""

    # `source` is the character that `seat` got, then again its accomplice. In a draft, `amount` is the price.
    DEALT = "dealt"
    # `amount` is the turn's number.
    TURN = "turn"
    TURN_LOST = "turn lost"
    EXPOSED = "exposed"
    # `source` is the event card.
    EVENT = "event"
    # `card` was played, as a card of `source`, at any `target`.
    PLAYED = "played"
    # `source` is an ability, a reward or a card in play that was used or set off.
    USED = "used"
    ATTACKED = "attacked"
    # `ask` or `challenge`.
    DEMANDED = "demanded"
    # `seat` stopped the attack of `target`.
    BLOCKED = "blocked"
    # `source` made `seat` immune to `card`.
    IMMUNE = "immune"
    # `amount` of life, through a card of `source`. `seat` is None if no other player is to blame.
    HURT = "hurt"
    HEALED = "healed"
    ELIMINATED = "eliminated"
    # `amount` cards from the deck.
    DREW = "drew"
    # `card` is None if it came unseen from a hand.
    STOLE = "stole"
    # `amount` cards went unseen from one hand to the other.
    GAVE = "gave"
    # `amount` is 1 if `card` was in play, and 0 if it came from the hand.
    DESTROYED = "destroyed"
    # `seat` took `card` from those laid out, the discards or the eliminated `target`.
    PICKED = "picked"
    # `card` came to lie in front of `target`. `seat` is None if it was passed on, or gained in a draft.
    PUT = "put"
    DISCARDED = "discarded"
    # `card` counted, for `source`. `amount` is 1 if it met the condition.
    FLIPPED = "flipped"
    SHOWED = "showed"
    LOOKED = "looked"
    COPIED = "copied"
    RESHUFFLED = "reshuffled"


class Happening(NamedTuple):
    """Something that every player saw."""

    kind: Happened
    seat: PlaySeat | None = None
    target: PlaySeat | None = None
    card: PlayCard | None = None
    # The card, ability or rule that it came from or is about.
    source: Behaviour | None = None
    amount: int = 0


@dataclass(slots=True, eq=False)
class OpenState:
    """All that every player knows."""

    lineup: Lineup
    bases: dict[str, Amount] = field(repr=False)
    fixed_bases: dict[str, int] = field(repr=False)
    players: list[MatchPlayer]
    # Clockwise. The `ring` has only the living ones.
    seats: list[PlaySeat]
    ring: list[PlaySeat]
    # None until the first turn.
    on_turn: MatchPlayer | None = None
    turns: int = 0
    # The top card is last.
    discards: list[PlayCard] = field(default_factory=list)
    # Cards face up in the middle: those being shared out, flipped or put in play.
    laid_out: list[PlayCard] = field(default_factory=list)
    # The event card in force.
    event: Behaviour | None = None
    # The cards that were put in play in this turn, and so cannot be used yet.
    laid_this_turn: list[PlayCard] = field(default_factory=list)
    # How often each player has used each limited effect in this turn. A limit that is a stat goes by its name.
    spent: dict[tuple[MatchPlayer, CompiledEffect | str], int] = field(default_factory=dict)
    history: list[Happening] = field(default_factory=list, repr=False)
    # False once a seat has had an effect on distance or range that depends on the card or the moment.
    is_reach_steady: bool = True

    def clockwise_from(self, seat: PlaySeat) -> list[PlaySeat]:
        """The living seats, beginning with this one, or with the next if it is out."""
        start = seat.ring_index if seat.is_alive else self._living_before(seat)
        return self.ring[start:] + self.ring[:start]

    def others_from(self, seat: PlaySeat) -> list[PlaySeat]:
        """The living seats other than this living one, clockwise from it."""
        return self.ring[seat.ring_index + 1 :] + self.ring[: seat.ring_index]

    def _living_before(self, seat: PlaySeat) -> int:
        return sum(other.index < seat.index for other in self.ring)

    def close_ring(self) -> None:
        """Leaves the eliminated out of the ring."""
        self.ring = [seat for seat in self.seats if seat.is_alive]
        for player in self.players:
            player.is_alive = False
        for ring_index, seat in enumerate(self.ring):
            seat.ring_index = ring_index
            seat.player.is_alive = True
            seat.reached.clear()
