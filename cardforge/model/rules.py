"""The `rules` of a game: what lint holds it to, and how it is played."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from cardforge.model.abilities import CardEffects, Vocabulary
from cardforge.model.conditions import Bounds, Where
from cardforge.model.finding import Finding
from cardforge.model.play import PlayRules, Victory
from cardforge.model.values import Place, Text, field_key

# A deck's id and a card's.
CardKey: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Requirement:
    """How many of a role are dealt at some player counts, or at all of them."""

    role: Text
    copies: Bounds
    players: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Team:
    """Some roles with one goal."""

    name: Text
    roles: tuple[Text, ...]
    goal: Text
    against: tuple[Text, ...] = ()
    players: tuple[int, ...] | None = None
    wins: Victory = Victory.OUTLAST


@dataclass(frozen=True)
class FieldRule:
    """What one field of a deck may hold. `required` and `forbidden` select the cards that they apply to."""

    deck: Text
    name: Text
    type: str = ""
    values: tuple[Text, ...] = ()
    min: Fraction | None = None
    max: Fraction | None = None
    required: Where | None = None
    forbidden: Where | None = None
    refers_to: tuple[Text, ...] = ()
    # The marks that open and close a card's name in running text.
    mentions: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Flip:
    """Turn over `draws` cards of a deck, and succeed if any of them is as `needs` says."""

    place: Place
    needs: Where
    draws: int = 1
    deck: Text | None = None
    # Whether it was found among the card's effects, rather than stated on its own.
    is_from_effects: bool = False


@dataclass(frozen=True)
class Flips:
    """Where flips are stated: in a field of the cards, or here by name."""

    field: Text | None = None
    cards: tuple[tuple[Text, Flip], ...] = ()


@dataclass(frozen=True)
class BannedPair:
    """Two cards that no player may have together."""

    names: tuple[Text, Text]
    reason: Text
    # The expansion that brings one of the two cards.
    expansion: Text | None = None


@dataclass(frozen=True)
class Ignored:
    """A finding that the game has asked not to hear."""

    code: Text
    # Names or ids. With none, the code is ignored for the whole game.
    cards: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Rules:
    """The `rules` part of game.yaml."""

    required_roles: tuple[Requirement, ...] = ()
    spare_roles: Bounds | None = None
    teams: tuple[Team, ...] = ()
    fields: tuple[FieldRule, ...] = ()
    flips: Flips = field(default_factory=Flips)
    abilities: Vocabulary | None = None
    banned_pairs: tuple[BannedPair, ...] = ()
    ignore: tuple[Ignored, ...] = ()
    play: PlayRules | None = None
    # What the cards' own fields say, for the cards that have effects or a flip.
    card_effects: dict[CardKey, CardEffects] = field(default_factory=dict)
    card_flips: dict[CardKey, Flip] = field(default_factory=dict)
    flip_faults: tuple[Finding, ...] = ()
    # False if some of it could not be read: checks then stay quiet rather than report the same fault again.
    is_whole: bool = True

    @property
    def data_fields(self) -> frozenset[str]:
        """The card fields that are there for lint and the engine, and not to be printed."""
        names = (self.flips.field, self.abilities and self.abilities.field)
        return frozenset(field_key(name) for name in names if name)
