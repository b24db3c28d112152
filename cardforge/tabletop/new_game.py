"""The button that takes everything back and carries out a game's set-up."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.tabletop import dealing, draft
from cardforge.tabletop.furniture import EVERYONE, Button, Purpose
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.piles import packet_ids
from cardforge.tabletop.places import OWN_DECK, Places
from cardforge.tabletop.steps import ChangeDials, Facing, RecallPackets, ShuffleCards, TableStep


def new_game_button(places: Places, players: int) -> Button:
    """The button for that many players. With 0, it deals to whichever seats are taken."""
    words = places.words
    label, question = words.new_game, words.ask_new_game
    if players:
        label = words.new_game_for_one if players == 1 else words.new_game_for.format(players=players)
        question = f"{words.ask_seats.format(seats=words.seats(players))} {question}"
    steps = tuple(new_game_steps(places, players or places.seats))
    return Button(f"new-game-{players}", label, Purpose.NEW_GAME, steps, question=question)


def new_game_steps(places: Places, players: int) -> Iterator[TableStep]:
    """The whole set-up, for the first so many seats."""
    yield from set_up_steps(places, players)
    yield from table_steps(places.game.table.new_game, places, EVERYONE, players)


def set_up_steps(places: Places, players: int) -> Iterator[TableStep]:
    """What the game's `setup` asks for, without the steps that its table adds."""
    for facing in dict.fromkeys(pile.facing for pile in places.piles):
        yield RecallPackets(packet_ids(pile for pile in places.piles if pile.facing is facing), facing)
    for dials in places.dials.values():
        yield ChangeDials(tuple(dial.id for dial in dials), dials[0].start)
    for pile in places.piles:
        yield from dealing.dealt_by_name(places, pile, players)
    face_down = [pile.home for pile in places.piles if pile.facing is Facing.DOWN]
    to_shuffle = (*face_down, *places.ids_of(OWN_DECK, players))
    if to_shuffle:
        yield ShuffleCards(to_shuffle)
    yield from dealing.dealt_roles(places, players)
    for pile in places.of_kind(*dealing.DEALT_KINDS):
        yield from dealing.dealt_blind(places, pile, players)
    yield from draft.opening(places)
    yield from dealing.opening_hands(places, players)
