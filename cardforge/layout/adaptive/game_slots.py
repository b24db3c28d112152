"""The slots of all the cards of a game, in which each type has one livery."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from cardforge.layout.adaptive.composer import Composer
from cardforge.layout.adaptive.contents import Contents, contents_of
from cardforge.layout.adaptive.palette import Livery, frame_color, liveries, recoloured
from cardforge.layout.adaptive.slots import SlotWriter
from cardforge.layout.art.gallery import Gallery
from cardforge.layout.art.image import Image
from cardforge.layout.template.fields import Fields
from cardforge.model.finding import Problem
from cardforge.model.game import Card, Deck, Game
from cardforge.model.values import Text


class GameSlots:
    """The way in to this package. Nothing is worked out until a template asks for it."""

    def __init__(self, game: Game, gallery: Gallery) -> None:
        self._game = game
        self._gallery = gallery
        self._writers: dict[Deck, SlotWriter] = {}

    def of(self, card: Card, deck: Deck) -> Fields:
        art = self._find_art(self._contents[deck][card].art)
        return self._writer(deck).slots(card, self._livery(card, deck), art)

    def key(self, card: Card, deck: Deck) -> Hashable:
        """With the card's own fields and its picture, this decides its slots."""
        # How a number is written, and whether a text heads the card, follow from the other cards too.
        contents = self._contents[deck][card]
        shown = (contents.name, *contents.costs.values(), *contents.stats.values())
        return self._writer(deck).composer.key, deck.name, self._livery(card, deck), tuple(map(str, shown))

    def _writer(self, deck: Deck) -> SlotWriter:
        if deck not in self._writers:
            self._writers[deck] = SlotWriter(Composer(deck, self._contents[deck], self._game.keywords), deck.name)
        return self._writers[deck]

    @cached_property
    def _contents(self) -> dict[Deck, dict[Card, Contents]]:
        return {deck: contents_of(deck, self._game.is_bare) for deck in self._game.all_decks}

    @cached_property
    def _liveries(self) -> dict[str, Livery]:
        types = [card.main_type for cards in self._contents.values() for card in cards.values()]
        return liveries(filter(None, types))

    def _livery(self, card: Card, deck: Deck) -> Livery:
        contents = self._contents[deck][card]
        livery = self._liveries.get(contents.main_type) or Livery(str(deck.color))
        own_color = frame_color(contents.color) if contents.color else ""
        return recoloured(livery, own_color) if own_color else livery

    def _find_art(self, name: Text) -> Image | None:
        """None if there is no picture, or it cannot be read. The layer that shows it then reports why."""
        if not name:
            return None
        try:
            return self._gallery.picture(name.strip(), self._game.folder.home_of(name.place))
        except Problem:
            return None
