"""A pile as a deck widget and its cards, with the pictures that they show."""

from __future__ import annotations

import hashlib
import io
import random
import uuid
from collections.abc import Iterable

from cardforge.draw.pixels import draw_pixels
from cardforge.export.room.dialect import Json
from cardforge.export.room.furniture import HOLDER_RIM, Furniture
from cardforge.export.room.piles import Pile
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model.units import INCH

# Enough to read 7 pt text when a card is enlarged. A hundred such faces stay near the largest known real export.
_LONGEST_SIDE, _JPEG_QUALITY = 490, 80


class Pictures:
    def __init__(self, faces: Iterable[Face]) -> None:
        distinct = list(dict.fromkeys(faces))
        dpi = _LONGEST_SIDE / max(side for face in distinct for side in face.size) * INCH
        self.files: dict[str, bytes] = {}
        self.addresses: dict[Face, str] = {}
        for face, picture in zip(distinct, draw_pixels(distinct, dpi), strict=True):
            picture.save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, optimize=True)
            name = f"userassets/{uuid.UUID(bytes=hashlib.sha256(file.getvalue()).digest()[:16], version=4)}.jpg"
            self.files[name], self.addresses[face] = file.getvalue(), f"package://{name}"


def deck_widgets(pile: Pile, home: Json, furniture: Furniture, layout: Layout, pictures: Pictures) -> list[Json]:
    dialect, (width, height) = furniture.dialect, furniture.card_size(pile)
    keys = {card: f"type-{pile.id}-{number}" for number, card in enumerate(pile.cards, 1)}
    backs = {card: pictures.addresses[layout.sides[card].back] for card in pile.cards}
    has_one_back = len(set(backs.values())) == 1
    types = {
        keys[card]: {"label": card.label, "image": pictures.addresses[layout.sides[card].front]}
        | ({} if has_one_back else {"back": backs[card]})
        for card in pile.cards
    }
    at_home = {"parent": pile.home, "x": home["x"] + HOLDER_RIM, "y": home["y"] + HOLDER_RIM}
    back = ("static", backs[pile.cards[0]]) if has_one_back else ("dynamic", "back")
    deck = dialect.deck(
        pile.label,
        id=pile.id,
        cardWidth=width,
        cardHeight=height,
        cardTypes=types,
        faceTemplate=dialect.side(width, height, "dynamic", "image"),
        backTemplate=dialect.side(width, height, *back),
        # A played card stays face up; a secret role turns over as it leaves the hand.
        **({} if pile.kind == "role" else {"onRemoveFromHand": None}),
        **at_home,
    )
    copies = [keys[card] for card in reversed(pile.cards) for _ in range(card.count)]
    if not pile.is_face_up:
        random.Random(pile.id).shuffle(copies)
    card = {"type": "card", "deck": pile.id, "faceup": pile.is_face_up, **at_home}
    return [deck, *({"id": f"{pile.id}-card-{n}", "cardType": key, **card} for n, key in enumerate(copies, 1))]
