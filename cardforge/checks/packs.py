"""Which pack of a combined game said what. A pack is the base game or one expansion, each with its own game.yaml.

A pack is not at fault for what a later one takes away.
"""

from __future__ import annotations

from cardforge.model.conditions import folded
from cardforge.model.game import Card, Game, Pack
from cardforge.model.values import Place, Text


def pack_of(game: Game, place: Place) -> Pack | None:
    """The pack in whose game.yaml, or else in whose folder, something was typed."""
    home = game.folder.home_of(place)
    in_that_folder = (pack for pack in game.packs if game.folder.home_of(Place(pack.file)) == home)
    return game.pack_at(place) or next(in_that_folder, None)


def knew_deck(game: Game, deck_id: Text) -> bool:
    """Whether the pack that names a deck had it, even if a later one removes it."""
    pack = pack_of(game, deck_id.place)
    return pack is not None and deck_id in pack.standing


def knew_card(game: Game, name: str, place: Place) -> bool:
    """Whether the pack at `place` had a card of that name, even if a later one removes it."""
    pack = pack_of(game, place)
    return pack is not None and any(folded(name) in pool.column("name") for pool in pack.standing_pools.values())


def answers_for(game: Game, place: Place, card: Card) -> bool:
    """Whether the pack at `place` made the card as it now is, or builds on the pack that did."""
    pack = pack_of(game, place)
    return pack is None or pack.builds_on(card.changed_by or card.origin)


def is_disturbed(game: Game, pack: Pack, deck_id: str) -> bool:
    """Whether an unrelated expansion, applied before this pack, changed or removed cards that it inherits."""
    earlier = game.packs[: game.packs.index(pack)]
    bases = [other for other in earlier if other.file in pack.bases]
    if not bases or len(bases) == len(earlier):
        return False
    inherited = set(bases[-1].standing.get(deck_id, ()))
    return not inherited <= set(pack.standing.get(deck_id, ()))
