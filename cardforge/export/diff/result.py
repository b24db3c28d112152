"""What `diff` finds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from cardforge.model.game import Card, Game


class CardChange(NamedTuple):
    """One card in both versions."""

    old: Card
    new: Card
    # The old and new value of each field that differs, `name`, `deck` and `count` among them.
    fields: Mapping[str, tuple[Any, Any]]


class ValueShift(NamedTuple):
    """How many cards have one value of a field, such as type Spell."""

    value: str
    old: int
    new: int


class FieldShift(NamedTuple):
    """How a deck's cards have moved between the values of one field."""

    field: str
    # Every value, with those that have not moved.
    values: list[ValueShift]
    # The old and new mean, if the field is a number.
    means: tuple[Fraction, Fraction] | None


class DeckShift(NamedTuple):
    """A deck whose size or make-up has changed."""

    deck: str
    name: str
    old: int
    new: int
    fields: list[FieldShift]


class OddsShift(NamedTuple):
    """A chance that has moved. Cards whose chances moved alike share one."""

    # Such as "in an opening hand of 5".
    event: str
    cards: list[str]
    old: Fraction
    new: Fraction


class SettingChange(NamedTuple):
    """A change beside the cards. A value that one version lacks is empty."""

    # Such as setup.hand, or the heading of a rulebook's section.
    name: str
    old: str
    new: str


@dataclass(frozen=True)
class Diff:
    """What differs between two versions of a game. It is true if anything does; `str()` gives the command's text."""

    old: Game = field(repr=False)
    new: Game = field(repr=False)
    added: list[Card]
    removed: list[Card]
    changed: list[CardChange]
    # Cards with the same fields and another face: a picture, a template or a font has changed.
    redrawn: list[CardChange]
    composition: list[DeckShift]
    odds: list[OddsShift]
    settings: list[SettingChange]
    rulebook: list[SettingChange]

    def __bool__(self) -> bool:
        of_cards = (self.added, self.removed, self.changed, self.redrawn, self.composition, self.odds)
        return any((*of_cards, self.settings, self.rulebook))

    def __str__(self) -> str:
        from cardforge.export.diff.text import diff_text

        return diff_text(self)

    def to_dict(self) -> dict[str, Any]:
        """The differences as `diff --format json` gives them."""
        return {
            "added": [_about(card) for card in self.added],
            "removed": [_about(card) for card in self.removed],
            "changed": [
                _about(change.new) | {"fields": {name: list(values) for name, values in change.fields.items()}}
                for change in self.changed
            ],
            "redrawn": [_about(change.new) for change in self.redrawn],
            "composition": [_deck_dict(shift) for shift in self.composition],
            "odds": [
                {"event": shift.event, "cards": shift.cards, "chance": [float(shift.old), float(shift.new)]}
                for shift in self.odds
            ],
            "settings": {name: [old, new] for name, old, new in self.settings},
            "rulebook": {heading: [old, new] for heading, old, new in self.rulebook},
        }


def _about(card: Card) -> dict[str, Any]:
    return {"deck": str(card.deck), "id": str(card.id), "name": str(card.shown.name)}


def _deck_dict(shift: DeckShift) -> dict[str, Any]:
    fields = {each.field: {value: [old, new] for value, old, new in each.values if old != new} for each in shift.fields}
    means = {each.field: [float(mean) for mean in each.means] for each in shift.fields if each.means}
    return {"deck": shift.deck, "cards": [shift.old, shift.new], "fields": fields, "means": means}
