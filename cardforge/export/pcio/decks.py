"""A pile as a deck widget and its cards."""

from __future__ import annotations

import random

from cardforge.export.pcio.dialect import Json
from cardforge.export.pcio.furniture import HOLDER_RIM, Furniture
from cardforge.export.pcio.pictures import CardType
from cardforge.model.game import DeckKind
from cardforge.tabletop.piles import Pile


def address(member: str) -> str:
    return f"package://{member}"


def deck_widgets(pile: Pile, kinds: list[CardType], home: Json, furniture: Furniture) -> list[Json]:
    dialect, size = furniture.dialect, pile.card_size(furniture.longest)
    keyed = {f"type-{pile.id}-{number}": kind for number, kind in enumerate(kinds, 1)}
    has_one_back = pile.is_token or len({kind.back for kind in kinds}) == 1
    types = {
        key: {"label": kind.label, "image": address(kind.front)}
        | ({} if has_one_back else {"back": address(kind.back)})
        for key, kind in keyed.items()
    }
    at_home = {"parent": pile.home, "x": home["x"] + HOLDER_RIM, "y": home["y"] + HOLDER_RIM}
    deck = dialect.deck(pile.label, id=pile.id, cardWidth=size[0], cardHeight=size[1], cardTypes=types, **at_home)
    deck["faceTemplate"] = dialect.side(size, "dynamic", "image", is_cut_out=pile.is_token)
    if pile.is_token:
        deck["collectionType"] = "pieces"
        copy: Json = {"type": "piece"}
    else:
        back = ("static", address(kinds[0].back)) if has_one_back else ("dynamic", "back")
        deck["backTemplate"] = dialect.side(size, *back)
        # A played card stays face up; a secret role turns over as it leaves the hand.
        deck |= {} if pile.kind is DeckKind.ROLE else {"onRemoveFromHand": None}
        copy = {"type": "card", "faceup": pile.face == "up"}
    copies = [key for key, kind in reversed(keyed.items()) for _ in range(kind.copies)]
    if pile.face == "down":
        random.Random(pile.id).shuffle(copies)
    copy |= {"deck": pile.id, **at_home}
    return [deck, *({"id": f"{pile.id}-card-{n}", "cardType": key, **copy} for n, key in enumerate(copies, 1))]
