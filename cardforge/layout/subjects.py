"""What a template is shown for each card: the card, its deck and the game."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

from cardforge.layout.designs import ADAPTIVE
from cardforge.layout.reuse.keys import key_for
from cardforge.layout.template import fields
from cardforge.layout.template.fields import Fields
from cardforge.layout.template.model import Template
from cardforge.model.game import Card, Deck, Game
from cardforge.model.values import Place, texts_in

if TYPE_CHECKING:
    from cardforge.layout.adaptive.game_slots import GameSlots


class _Sight(NamedTuple):
    """What one template can see of a deck."""

    # Stands for all that is the same on each of its cards.
    deck_key: bytes
    field_names: list[str]
    has_slots: bool


class DeckSubjects:
    """The subjects of one deck's cards. What is the same for all of them is worked out once."""

    def __init__(self, deck: Deck, game: Game, slots: Callable[[], GameSlots]) -> None:
        self.deck = deck
        self._slots = slots
        self._shared = {"deck": fields.deck_fields(deck, game), "game": fields.game_fields(game)}
        self._sights: dict[bytes, _Sight] = {}
        self._slots_keys: dict[Hashable, bytes] = {}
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
            subjects["slots"] = self._slots().of(card, self.deck)
        return subjects

    def _has_slots(self, card: Card, template: Template) -> bool:
        """Whether `slots` is the adaptive card's parts. In other templates, a column of that name comes first."""
        return "slots" in template.names and (ADAPTIVE in template.bundled or "slots" not in self._plain[card]["card"])

    def key(self, card: Card, template: Template, setting_key: bytes) -> bytes:
        """Stands for all that the template can see of the subjects. Cards with equal keys get equal faces from it."""
        card_fields = self._plain[card]["card"]
        if setting_key not in self._sights:
            self._sights[setting_key] = self._sight_of(template, setting_key, card)
        deck_key, names, has_slots = self._sights[setting_key]
        own = [fields.described(card_fields[name]) for name in names]
        position = self._positions[card] if template.numbers_cards else None
        return key_for(deck_key, position, self._slots_key(card) if has_slots else None, own)

    def _slots_key(self, card: Card) -> bytes:
        """The adaptive card's key is long, and the same for many cards."""
        whole = self._slots().key(card, self.deck)
        if whole not in self._slots_keys:
            self._slots_keys[whole] = key_for(whole)
        return self._slots_keys[whole]

    def _sight_of(self, template: Template, setting_key: bytes, any_card: Card) -> _Sight:
        deck = self.deck
        shared = []
        # A template that shows the deck's name keeps its faces when the deck's count changes.
        for name, field in sorted(template.inputs):
            subject = self._shared.get(name)
            if subject is not None:
                shared.append(fields.described(subject[field] if field and field in subject else subject))
        columns = fields.described([*deck.columns, *deck.aliases]), dict(deck.aliases)
        has_slots = self._has_slots(any_card, template)
        card_fields = self._plain[any_card]["card"]
        wanted = card_fields if has_slots or "card" in template.names else sorted(template.names)
        names = [name for name in wanted if name in card_fields]
        return _Sight(key_for(setting_key, deck.size, deck.shape, deck.image_bleed, shared, columns), names, has_slots)

    def places(self, card: Card, design_place: Place) -> list[Place]:
        """Where the design was named, and then each place of the card's own. Any of them moves if a row is added."""
        values = [card.name, card.shown.name, *card.fields.values(), *card.shown.fields.values()]
        return [design_place, card.place, *(text.place for value in values for text in texts_in(value))]

    def own_key(self, card: Card, design_place: Place) -> bytes:
        """Stands for the whole card, and for which of its `places` are one and the same."""
        numbers: dict[Place, int] = {}
        pattern = [numbers.setdefault(place, len(numbers)) for place in self.places(card, design_place)]
        values = fields.described(self._plain[card]["card"])
        return key_for(self.deck.id, self.deck.slots, list(card.fields), values, pattern)
