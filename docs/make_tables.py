"""Redraws the tables in docs/images, each a few turns into a game: `python docs/make_tables.py [NAME ...]`."""

import io
import sys
from pathlib import Path

from PIL import Image

import cardforge
from cardforge.api.workbench import layout_of
from cardforge.export.pcio.archive import pcio_table
from cardforge.export.table_art import TableArt
from cardforge.export.table_picture import dealt, table_picture
from cardforge.tabletop.furniture import Button, Purpose, chair_id
from cardforge.tabletop.places import AT_SEATS, OWN_DISCARD, PLAY
from cardforge.tabletop.steps import Facing, MoveCards

DOCS = Path(__file__).resolve().parent
# Each picture's name, with its game and its number of players.
PICTURES = {
    "bang": ("bang", 4),
    "bang-7": ("bang", 7),
    "accomplices": ("accomplices", 4),
    "zap": ("zap", 5),
    "two-player": ("two-player", 2),
    "night-market": ("night-market", 3),
    "wreckers": ("wreckers", 7),
}


def press(rehearsal, purpose, seat=0, times=1):
    """Presses the first button that has that purpose at that seat, if there is one."""
    buttons = [thing for thing, _ in rehearsal.table.placed if isinstance(thing, Button)]
    fitting = [button for button in buttons if button.purpose is purpose and button.owner.seat == seat]
    for button in fitting[:1] * times:
        rehearsal.press(button)


def own_holders(places, name, seat):
    return tuple(place.id for place in places.named.get(name, []) if place.owner.seat == seat)


def choose_cards(rehearsal, places, seat):
    """Does what the set-up leaves to a player: keeping, picking and drafting."""
    for pile in places.of_kind(*AT_SEATS):
        only = tuple(packet.id for packet in pile.packets)
        for target in own_holders(places, places.seat_place(pile), seat):
            for source in (chair_id(seat), pile.pick, pile.home):
                if source in rehearsal.places:
                    rehearsal.do(MoveCards(source, (target,), 1, Facing.UP, fill=True, only=only))
        rehearsal.do(MoveCards(chair_id(seat), (pile.home,), None, Facing.DOWN, only=only))


def take_a_turn(rehearsal, places, seat):
    hand = chair_id(seat)
    played = tuple(packet.id for pile in places.played for packet in pile.packets)
    if places.starters and seat > 1:
        rehearsal.do(MoveCards(hand, own_holders(places, OWN_DISCARD, seat), None, Facing.UP))
        press(rehearsal, Purpose.DRAW, seat)
    elif played:
        press(rehearsal, Purpose.DRAW, seat, times=0 if places.starters else 4)
        rehearsal.do(MoveCards(hand, own_holders(places, PLAY, seat), 1 + (seat + 1) % 3, Facing.UP, only=played))
    for name, area in (places.game.table.areas or {}).items():
        if area.is_face_down and seat % 3 != 1:
            only = tuple(packet.id for pile in places.piles_for(area) for packet in pile.packets)
            rehearsal.do(MoveCards(hand, own_holders(places, name, seat), 1, Facing.DOWN, only=only))


def mid_game(table, art):
    rehearsal, places = dealt(table, art), table.plan.places
    for seat in range(1, places.seats + 1):
        choose_cards(rehearsal, places, seat)
        take_a_turn(rehearsal, places, seat)
    for dial in places.dials.get("life", []):
        rehearsal.dials[dial.id] -= (dial.owner.seat - 1) % 3
    press(rehearsal, Purpose.FLIP, times=3)
    return rehearsal


def picture_of(art, players, legacy=False):
    png = table_picture(mid_game(pcio_table(art, legacy, players), art), art)
    return Image.open(io.BytesIO(png)).convert("RGB")


if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        source, players = PICTURES[name]
        game = cardforge.load_game(source)
        picture = picture_of(TableArt(game, layout_of(game)), players)
        picture.save(DOCS / f"images/table-{name}.jpg", quality=76, optimize=True)
