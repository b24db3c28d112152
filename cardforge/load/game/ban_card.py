"""Gives a game that bans pairs a reference card that lists them."""

from __future__ import annotations

from dataclasses import replace

from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.values import Record, Text

_ID, _NAME, _COLOR = "banned", "Banned pairs", "#7a2b35"


def with_ban_card(game: Game) -> Game:
    """Unless each game that bans a pair has a reference deck whose template or back has `banned` in its name."""
    home_of = game.folder.home_of
    designs = (design for deck in game.decks_of(DeckKind.REFERENCE) for design in (deck.template, deck.back) if design)
    listing = {home_of(design.place) for design in designs if _ID in design.lower()}
    places = [pair.names[0].place for pair in game.rules.banned_pairs]
    if (
        not game.decks
        or any(deck.id == _ID for deck in game.decks)
        or all(home_of(place) in listing for place in places)
    ):
        return game
    place = places[-1]
    card = Card(_ID, _ID, Text(_NAME, place), 1, Record((), place), place, game.packs[-1].file)
    color, template = Text(_COLOR, place), Text(_ID, place)
    deck = Deck(
        _ID, _NAME, DeckKind.REFERENCE, game.decks[0].size, (card,), (), color, template, None, place, game=game.name
    )
    return replace(game, decks=(*game.decks, deck))
