"""Gives a game that bans pairs a reference card that lists them."""

from __future__ import annotations

from dataclasses import replace

from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.values import Record, Text

# The id of the deck and of its card, and the name of their template.
_ID = "banned"
_NAME = "Banned pairs"
_COLOR = "#7a2b35"


def with_ban_card(game: Game) -> Game:
    """The game with that card in a deck of its own, if it has bans that no card of its own lists."""
    if not game.decks or any(deck.id == _ID for deck in game.decks) or _lists_its_own_bans(game):
        return game
    place = game.rules.banned_pairs[-1].names[0].place
    card = Card(_ID, _ID, Text(_NAME, place), 1, Record((), place), place, origin=game.packs[-1].file)
    deck = Deck(
        id=_ID,
        name=_NAME,
        kind=DeckKind.REFERENCE,
        size=game.decks[0].size,
        cards=(card,),
        columns=(),
        color=Text(_COLOR, place),
        template=Text(_ID, place),
        back=None,
        place=place,
        game=game.name,
    )
    return replace(game, decks=(*game.decks, deck))


def _lists_its_own_bans(game: Game) -> bool:
    """Whether each pack that bans a pair has a reference deck whose template or back has `banned` in its name."""
    designs = [design for deck in game.decks_of(DeckKind.REFERENCE) for design in (deck.template, deck.back) if design]
    homes_with_a_list = {game.folder.home_of(design.place) for design in designs if _ID in design.lower()}
    return all(game.folder.home_of(pair.names[0].place) in homes_with_a_list for pair in game.rules.banned_pairs)
