"""Which part of a combined game said what. A part is not at fault for what a later one takes away."""

from __future__ import annotations

from cardforge.checks.pool import pool_of
from cardforge.model.conditions import folded
from cardforge.model.game import Card, Game, Part
from cardforge.model.values import Place, Text


def part_of(game: Game, place: Place) -> Part | None:
    """The part in whose game.yaml, or else in whose folder, something was typed."""
    if part := game.part_at(place):
        return part
    home = game.folder.home_of(place)
    return next((part for part in game.parts if game.folder.home_of(Place(part.file)) == home), None)


def standing(game: Game, place: Place, deck: str) -> tuple[Card, ...] | None:
    """A deck as the part at `place` knew it."""
    return part.standing.get(deck) if (part := part_of(game, place)) else None


def knew_deck(game: Game, deck: Text) -> bool:
    return standing(game, deck.place, deck) is not None


def knew_card(game: Game, name: str, place: Place) -> bool:
    part = part_of(game, place)
    return (
        any(folded(name) in pool_of(game, cards).column("name") for cards in part.standing.values()) if part else False
    )


def answers_for(game: Game, place: Place, card: Card) -> bool:
    """Whether the part at `place` made the card as it now is, or builds on the part that did."""
    part = part_of(game, place)
    return part is None or (card.changed_by or card.origin) in (part.file, *part.bases)


def is_disturbed(game: Game, part: Part, deck: str) -> bool:
    """Whether an unrelated expansion, applied before this part, changed or removed cards that it inherits."""
    earlier = game.parts[: game.parts.index(part)]
    bases = [other for other in earlier if other.file in part.bases]
    inherited = set(bases[-1].standing.get(deck, ())) if bases else set()
    strangers = [other for other in earlier if other.file not in part.bases]
    return bool(strangers) and not inherited <= set(part.standing.get(deck, ()))
