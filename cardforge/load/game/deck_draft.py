"""A deck while the packs of a game are still adding to it, and the `Deck` that it ends as."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any, NamedTuple

from cardforge.load.cards.options import RESERVED
from cardforge.load.cards.slots import judge_slots
from cardforge.load.game.deck_keys import Across
from cardforge.load.keys import Keys
from cardforge.model import codes
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import Card, Deck, DeckKind, DeckShape
from cardforge.model.slots import Slots
from cardforge.model.units import CARD_SIZES, Size
from cardforge.model.values import Record, Text, field_key

_COMPONENT_SIZES = {DeckKind.TOKEN: Size(20, 20), DeckKind.BOARD: Size(180, 120)}
# Dark enough for white lettering, and far enough apart to sort a mixed pile by.
_COLORS = ("#27506e", "#7a2b35", "#2f5d48", "#59407a", "#8a4f1c", "#3d4650", "#1c6168", "#7a3263")


class GameWide(NamedTuple):
    """What the game, or whoever loads it, states for every deck that does not state its own."""

    card_size: Size | None = None
    image_bleed: float | None = None


@dataclass
class DeckDraft:
    """All that the packs so far have said about one deck."""

    id: Text
    # The name of the pack that first declared it.
    game: str
    # How many decks were declared before it.
    position: int
    is_bare: bool
    keys: dict[str, Any] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    shared: list[Record] = field(default_factory=list)
    # Each field's name as it was first typed, by its `field_key`.
    columns: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    is_whole: bool = True

    def finished(self, declared: Keys, game_wide: GameWide, findings: list[Finding]) -> Deck:
        """The deck, with a default for whatever no pack has stated."""
        keys = declared.defaults | self.keys
        kind = DeckKind(keys["kind"])
        is_round = keys.get("round") and "shape" not in self.keys
        shape = DeckShape.ROUND if is_round else DeckShape(keys["shape"])
        game_size = None if kind in _COMPONENT_SIZES else game_wide.card_size
        stated_size = keys.get("card_size", game_size)
        aliases = {header: name for header, name in self.aliases.items() if field_key(header) not in RESERVED}
        words = self.id.replace("_", " ").replace("-", " ")
        return Deck(
            id=str(self.id),
            name=str(keys.get("name", words[:1].upper() + words[1:])),
            kind=kind,
            size=_size(stated_size, kind, shape),
            cards=tuple(self.cards),
            columns=tuple(self.columns.values()),
            color=keys.get("color", Text(_COLORS[self.position % len(_COLORS)], self.id.place)),
            template=keys.get("template"),
            back=keys.get("back"),
            place=self.id.place,
            is_whole=self.is_whole,
            game=self.game,
            shape=shape,
            aliases=aliases,
            image_bleed=keys.get("image_bleed", game_wide.image_bleed),
            find_slots=self._slot_finder(aliases, findings),
        )

    def _slot_finder(self, aliases: dict[str, str], findings: list[Finding]) -> Callable[[], Slots]:
        may_be_adaptive = self.is_bare or self.keys.keys() & {"slots", "template", "shape"}
        if not may_be_adaptive:
            return Slots
        typed = self.keys.get("slots", {})
        stated = {slot: self._columns_named(names, aliases, findings) for slot, names in typed.items()}
        return partial(_completed_slots, stated, tuple(self.columns.values()), tuple(self.cards), aliases)

    def _columns_named(self, names: tuple[Text, ...], aliases: dict[str, str], findings: list[Finding]) -> list[str]:
        known = {field_key(header): name for header, name in aliases.items() if name in self.columns} | self.columns
        for name in names:
            if field_key(name) not in known and self.is_whole:
                message = f"deck '{self.id}' has no column '{name}' to put in a slot"
                hint = suggest(name, self.columns.values(), "add the column, or remove it here")
                findings.append(codes.NOT_USED.at(name.place, message, hint, str(self.id)))
        return [known[field_key(name)] for name in names if field_key(name) in known]


def _completed_slots(
    stated: dict[str, list[str]], columns: tuple[str, ...], cards: tuple[Card, ...], aliases: dict[str, str]
) -> Slots:
    """The stated slots, with each column that they leave out added where it seems to belong."""
    placed = {column for names in stated.values() for column in names}
    slots = {}
    for slot, judged in asdict(judge_slots(columns, cards, aliases)).items():
        slots[slot] = (*stated.get(slot, ()), *(column for column in judged if column not in placed))
    return Slots(**slots)


def _size(stated: Size | Across | None, kind: DeckKind, shape: DeckShape) -> Size:
    """The box that a card fits in. With no size stated, a circle or a hexagon is as wide as the usual card."""
    if isinstance(stated, Size):
        return stated
    usual = _COMPONENT_SIZES.get(kind, CARD_SIZES["poker"])
    # A round board keeps the oval that `round: true` has always given it.
    if stated is None and (shape is DeckShape.RECTANGLE or (shape is DeckShape.ROUND and kind is DeckKind.BOARD)):
        return usual
    across = min(usual) if stated is None else stated.length
    if shape is DeckShape.HEX:
        return Size(round(across * 2 / math.sqrt(3), 4), across)
    return Size(across, across)
