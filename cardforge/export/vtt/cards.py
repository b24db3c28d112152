"""A pile as the site's widgets: a deck for each packet, and a card for each copy."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.export.table_art import TableArt
from cardforge.export.vtt import looks
from cardforge.export.vtt.card_types import card_type, facts_of
from cardforge.export.vtt.pictures import VttPictures
from cardforge.export.vtt.routines.clicks import ON_CARD_CLICK
from cardforge.export.vtt.routines.script import FACE_DOWN, FACE_UP, Json
from cardforge.model.game import DeckKind
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.measures import HOLDER_RIM
from cardforge.tabletop.piles import Packet, Pile
from cardforge.tabletop.rehearsal import stacked
from cardforge.tabletop.secrecy import turns_down_on_leaving_a_hand

# What most holders let players drop on them: anything but a role, which they would turn face up.
# The site matches it against a card's fields, of which `sort` is our own.
ANY_BUT_A_ROLE = {"sort": "open"}
# The longer side of the enlarged copy that the site shows of the card under the pointer.
_ENLARGED_CARD, _ENLARGED_PAGE = 440, 680
_CORNER_SHARE = 0.06
# Cards are on layer 0.
_LAYERS = {DeckKind.BOARD: -1, DeckKind.TOKEN: 1}


def pile_widgets(pile: Pile, table: LaidTable, art: TableArt, pictures: VttPictures) -> Iterator[Json]:
    for packet in pile.packets:
        yield _deck(pile, packet, table, art, pictures)
    copies = stacked(pile, art.copies)
    in_holder = {"parent": pile.home, "x": HOLDER_RIM, "y": HOLDER_RIM}
    position: Json = in_holder
    if len(copies) > 1:
        width, height = table.measures.card_size(pile)
        stack = f"{pile.id}-stack"
        yield {"id": stack, "type": "pile", **in_holder, "width": width, "height": height, **looks.PILE}
        position = {"parent": stack}
    for number, copy in enumerate(copies, 1):
        yield {
            "id": f"{pile.id}-card-{number}",
            "deck": copy.packet.id,
            "cardType": card_type(copy.packet, copy.kind),
            "type": "card",
            **position,
            "z": number,
            "activeFace": FACE_UP if copy.is_face_up else FACE_DOWN,
        }


def _deck(pile: Pile, packet: Packet, table: LaidTable, art: TableArt, pictures: VttPictures) -> Json:
    places = table.plan.places
    types = {}
    for index, kind in enumerate(art.kinds[packet]):
        sides = {"front": pictures.address(kind.front), "back": pictures.address(kind.back)}
        facts = facts_of(places, pile, kind.card) if kind.card else {}
        types[card_type(packet, index)] = {"label": kind.label, **sides, **facts}
    width, height = table.measures.card_size(pile)
    defaults: Json = {
        "width": width,
        "height": height,
        "sort": "role" if pile.kind is DeckKind.ROLE else ANY_BUT_A_ROLE["sort"],
        "ignoreOnLeave": not turns_down_on_leaving_a_hand(places, pile),
        "onPileCreation": looks.PILE,
    }
    if pile.is_pieces:
        defaults |= {"clickable": False, "layer": _LAYERS[pile.kind]}
    else:
        defaults["clickRoutine"] = ON_CARD_CLICK
    if pile.kind is not DeckKind.TOKEN:
        enlarged = _ENLARGED_CARD if pile.deck else _ENLARGED_PAGE
        defaults["enlarge"] = round(enlarged / max(width, height), 2)
    return {
        "id": packet.id,
        "type": "deck",
        "parent": pile.home,
        "cardDefaults": defaults,
        "cardTypes": types,
        "faceTemplates": [_face(side, width, height, pile.is_cut_out) for side in ("back", "front")],
    }


def _face(side: str, width: int, height: int, is_cut_out: bool) -> Json:
    """How the site draws one side: as one picture, whose address is in the card type's field named `side`."""
    layer: Json = {"type": "image", "x": 0, "y": 0, "width": width, "height": height, "color": "transparent"}
    layer["dynamicProperties"] = {"value": side}
    if is_cut_out:
        return {"objects": [layer]}
    return {"objects": [layer | {"css": looks.CARD_FACE}], "radius": round(min(width, height) * _CORNER_SHARE)}
