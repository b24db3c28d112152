"""The slots of all the decks of a game, in which each type has one livery."""

from __future__ import annotations

from functools import cached_property

from cardforge.layout.adaptive.contents import Contents, contents_of
from cardforge.layout.adaptive.palette import Livery, liveries
from cardforge.layout.adaptive.slots import DeckSlots
from cardforge.layout.art.gallery import Gallery
from cardforge.layout.art.image import Image
from cardforge.model.finding import Problem
from cardforge.model.game import Card, Deck, Game
from cardforge.model.values import Text


class GameSlots:
    """Nothing is worked out until a template asks for it."""

    def __init__(self, game: Game, gallery: Gallery) -> None:
        self._game = game
        self._gallery = gallery
        self._decks: dict[Deck, DeckSlots] = {}

    def of_deck(self, deck: Deck) -> DeckSlots:
        if deck not in self._decks:
            contents = self._contents[deck]
            self._decks[deck] = DeckSlots(deck, contents, self._liveries, self._game.keywords, self._find_art)
        return self._decks[deck]

    @cached_property
    def _contents(self) -> dict[Deck, dict[Card, Contents]]:
        return {deck: contents_of(deck, self._game.is_bare) for deck in self._game.all_decks}

    @cached_property
    def _liveries(self) -> dict[str, Livery]:
        types = [card.main_type for cards in self._contents.values() for card in cards.values()]
        return liveries(filter(None, types))

    def _find_art(self, name: Text) -> Image | None:
        """None for a picture that cannot be read. The layer that shows it reports why."""
        try:
            return self._gallery.picture(name.strip(), self._game.folder.home_of(name.place))
        except Problem:
            return None
