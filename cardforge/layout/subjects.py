"""What a template is shown for each card: the card, its deck and the game."""

from __future__ import annotations

from collections.abc import Hashable

from cardforge.layout.adaptive.game_slots import GameSlots
from cardforge.layout.designs import ADAPTIVE
from cardforge.layout.template import fields
from cardforge.layout.template.fields import Fields
from cardforge.layout.template.model import Template
from cardforge.model.game import Card, Deck, Game


class DeckSubjects:
    """The subjects of one deck's cards. What is the same for all of them is worked out once."""

    def __init__(self, deck: Deck, game: Game, slots: GameSlots) -> None:
        self.deck = deck
        self._slots = slots
        self._shared = {"deck": fields.deck_fields(deck, game), "game": fields.game_fields(game)}
        self._shared_keys = {name: fields.described(subject) for name, subject in self._shared.items()}
        self._plain = {card: self._shared | {"card": fields.card_fields(card, deck)} for card in deck.cards}
        self._positions = {card: position for position, card in enumerate(deck.cards, 1)}

    def plain(self, card: Card) -> dict[str, Fields]:
        """`card`, `deck` and `game`."""
        return self._plain[card]

    def for_template(self, card: Card, template: Template) -> dict[str, Fields]:
        """The plain subjects, with those that are supplied only to a template that asks for them."""
        subjects = dict(self._plain[card])
        if template.numbers_cards:
            subjects["deck"] = fields.with_field(subjects["deck"], "position", self._positions[card])
        if self._has_slots(card, template):
            subjects["slots"] = self._slots.of(card, self.deck)
        return subjects

    def _has_slots(self, card: Card, template: Template) -> bool:
        """Whether `slots` is the adaptive card's parts. In other templates, a column of that name comes first."""
        return "slots" in template.names and (ADAPTIVE in template.bundled or "slots" not in self._plain[card]["card"])

    def key(self, card: Card, template: Template) -> Hashable:
        """All that the template can see of the subjects. Cards with equal keys get equal faces from it."""
        card_fields = self._plain[card]["card"]
        slots = self._slots.key(card, self.deck) if self._has_slots(card, template) else None
        names = card_fields if slots or "card" in template.names else sorted(template.names)
        own = tuple((name, fields.described(card_fields[name])) for name in names if name in card_fields)
        shared = tuple(key for name, key in self._shared_keys.items() if name in template.names)
        position = self._positions[card] if template.numbers_cards else None
        return self.deck.size, self.deck.shape, self.deck.image_bleed, shared, position, slots, own
