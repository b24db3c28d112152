"""Tracks where each card of a table is: in a new room, and after buttons are pressed, for a picture of it in play."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.furniture import Button, Chair, Dial, Holder
from cardforge.tabletop.piles import Packet, Pile
from cardforge.tabletop.steps import ChangeDials, Facing, MoveCards, RecallPackets, ShuffleCards, TableStep, TurnCards


@dataclass(eq=False)
class Copy:
    """One physical card."""

    pile: Pile
    packet: Packet
    # Which of the packet's different cards it is, from 0.
    kind: int
    is_face_up: bool


def stacked(pile: Pile, copies: Mapping[Packet, Sequence[int]]) -> list[Copy]:
    """The pile's cards as a new room has them, from the bottom up. `copies` counts each packet's different cards."""
    cards = [
        Copy(pile, packet, kind, pile.facing is not Facing.DOWN)
        for packet in pile.packets
        for kind, count in enumerate(copies[packet])
        for _ in range(count)
    ]
    cards.reverse()
    if pile.facing is Facing.DOWN:
        # With a seed, so that the same game gives the same room.
        random.Random(pile.id).shuffle(cards)
    return cards


class Rehearsal:
    """A table at which every seat is taken. Each place is a list of cards, its top card last."""

    def __init__(self, table: LaidTable, copies: Mapping[Packet, Sequence[int]]) -> None:
        self.table = table
        things = [thing for thing, _ in table.placed]
        self.places: dict[str, list[Copy]] = {thing.id: [] for thing in things if isinstance(thing, Holder | Chair)}
        self.places |= {pile.home: stacked(pile, copies) for pile in table.plan.places.piles}
        self.dials = {thing.id: thing.start for thing in things if isinstance(thing, Dial)}
        self._random = random.Random(0)

    def press(self, button: Button) -> None:
        for step in button.steps:
            self.do(step)

    def do(self, step: TableStep) -> None:
        match step:
            case MoveCards():
                self._move(step)
            case ShuffleCards():
                for place in step.places:
                    self._random.shuffle(self.places[place])
            case TurnCards():
                _turn([card for place in step.places for card in self.places[place]], step.facing)
            case RecallPackets():
                self._recall(step)
            case ChangeDials():
                for dial in step.dials:
                    self.dials[dial] = step.number + (self.dials[dial] if step.is_added else 0)

    def _move(self, step: MoveCards) -> None:
        source = self.places[step.source]
        stock = [card for card in source if not step.only or card.packet.id in step.only]
        wanted = len(stock) if step.cards is None else step.cards
        for _ in range(wanted):
            for target in (self.places[name] for name in step.targets):
                if stock and not (step.fill and len(target) >= wanted):
                    card = stock.pop()
                    source.remove(card)
                    target.insert(0 if step.under else len(target), card)
                    _turn([card], step.facing)

    def _recall(self, step: RecallPackets) -> None:
        recalled = [card for cards in self.places.values() for card in cards if card.packet.id in step.packets]
        for cards in self.places.values():
            cards[:] = [card for card in cards if card.packet.id not in step.packets]
        for card in recalled:
            self.places[card.pile.home].append(card)
        _turn(recalled, step.facing)


def _turn(cards: list[Copy], facing: Facing) -> None:
    if facing is Facing.SAME:
        return
    for card in cards:
        card.is_face_up = facing is Facing.UP
