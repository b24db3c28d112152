"""A laid table as the site's widgets."""

from __future__ import annotations

import uuid
from collections.abc import Iterator

from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.export.pcio.recalling import by_way_of, docks_of
from cardforge.export.table_art import Asset, TableArt
from cardforge.layout.geometry import Rect
from cardforge.model.game import DeckKind
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.furniture import Button, Chair, Dial, Die, Hand, Holder, Thing, TurnButton, chair_id, seat_of
from cardforge.tabletop.measures import HOLDER_RIM, shortened
from cardforge.tabletop.piles import Packet, Pile
from cardforge.tabletop.rehearsal import stacked
from cardforge.tabletop.secrecy import turns_down_on_leaving_a_hand


def member_name(asset: Asset) -> str:
    """The picture's name in the archive. It comes from the content, so a changed card is never a stale copy."""
    stem = uuid.UUID(bytes=asset.digest[:16], version=4)
    return f"userassets/{stem}.{asset.suffix}"


class RoomWriter:
    """Writes the widgets of one table, and gathers in `members` the pictures that its widgets refer to."""

    def __init__(self, table: LaidTable, art: TableArt, dialect: Dialect) -> None:
        self.table, self.art, self.dialect = table, art, dialect
        self.members: dict[Asset, str] = {}
        self._docks = docks_of(table.plan.places)

    def widgets(self) -> list[Json]:
        """Every widget, from the lowest up."""
        widgets = [
            {"id": decal.id, "type": "board", "boardImage": self._address(decal.asset)}
            | _position(decal.box)
            | _size(decal.box)
            | _seat_link(decal.seat)
            for decal in self.art.decals(self.table)
        ]
        for thing, box in self.table.placed:
            fields = self._fields(thing, box)
            if fields:
                widgets.append({"id": thing.id} | fields | _position(box) | _seat_link(seat_of(thing)))
        for dock in self._docks.values():
            holder = {"id": dock.id, "type": self.dialect.holder_type, "label": "", "hasShuffleButton": False}
            widgets.append(holder | _position(dock.box) | _size(dock.box))
        # Loose boards come first, so that tokens lie on them.
        for pile in sorted(self.art.piles, key=lambda pile: pile.kind is not DeckKind.BOARD):
            widgets += self._pile(pile)
        widgets += self._dice_decks()
        return [widget | {"z": z} for z, widget in enumerate(widgets)]

    def _address(self, asset: Asset) -> str:
        """How a widget refers to a picture. This also adds the picture to `members`."""
        if asset not in self.members:
            self.members[asset] = member_name(asset)
        return f"package://{self.members[asset]}"

    def _fields(self, thing: Thing, box: Rect) -> Json | None:
        """What the thing's widget has beside its id and position. None if the thing is only a picture."""
        match thing:
            case Holder():
                return self._holder(thing) | _size(box)
            case Button():
                has_pieces = any(pile.is_pieces for pile in self.art.piles)
                routine = self.dialect.routine(by_way_of(self._docks, thing), has_pieces)
                size = _size(box) if self.dialect.site.sizes_buttons else {}
                return {"type": "automationButton", "label": thing.label, "clickRoutine": routine, **size}
            case Dial():
                bounds = {"counterMin": thing.min, "counterMax": thing.max}
                return {"type": "counter", "label": thing.label, "counterValue": thing.start, **bounds}
            case Chair():
                label = {"seatLabel": thing.label} if thing.label else {}
                return {"type": "seat", "seatIndex": thing.number - 1, **label}
            case Die():
                return {"type": "dice", "deck": _die_deck(thing), "diceValue": f"face-{thing.sides}", "lastRoll": 0}
            case TurnButton():
                return {"type": "turnButton", "playersCanReverse": False, "turnCCW": False}
            case Hand():
                return {"type": "hand", **_size(box)}
        return None

    def _holder(self, holder: Holder) -> Json:
        # The site's shuffle button recalls the whole deck, cards in play included.
        fields: Json = {"type": self.dialect.holder_type, "label": shortened(holder.label), "hasShuffleButton": False}
        if holder.spread > 1:
            fields["layoutType"] = "spread"
        if holder.only:
            fields["allowedDecks"] = list(holder.only)
        return fields

    def _pile(self, pile: Pile) -> Iterator[Json]:
        """A deck for each packet, and a widget for each copy of a card."""
        home = self.table.boxes[pile.home]
        at_home = {"parent": pile.home, "x": home.x + HOLDER_RIM, "y": home.y + HOLDER_RIM}
        for packet in pile.packets:
            dock = self._docks.get(packet.id)
            deck_place = {"parent": dock.id, **_position(dock.box)} if dock else at_home
            yield self._deck(pile, packet) | deck_place
        for number, copy in enumerate(stacked(pile, self.art.copies), 1):
            fields = {"type": "piece"} if pile.is_pieces else {"type": "card", "faceup": copy.is_face_up}
            names = {"deck": copy.packet.id, "cardType": _card_type(copy.packet, copy.kind)}
            yield {"id": f"{pile.id}-card-{number}", **fields, **names, **at_home}

    def _deck(self, pile: Pile, packet: Packet) -> Json:
        kinds, size = self.art.kinds[packet], self.table.measures.card_size(pile)
        has_one_back = pile.is_pieces or len({kind.back for kind in kinds}) == 1
        card_types = {}
        for index, kind in enumerate(kinds):
            fields = {"label": kind.label, "image": self._address(kind.front)}
            if not has_one_back:
                fields["back"] = self._address(kind.back)
            card_types[_card_type(packet, index)] = fields
        deck = self._plain_deck(packet.id, packet.label, size, card_types, pile.is_cut_out) | {"enlarge": True}
        if pile.is_pieces:
            return deck | {"collectionType": "pieces"}
        if has_one_back:
            deck["backTemplate"] = self._side(size, "static", self._address(kinds[0].back), pile.is_cut_out)
        else:
            deck["backTemplate"] = self._side(size, "dynamic", "back", pile.is_cut_out)
        if not turns_down_on_leaving_a_hand(self.table.plan.places, pile):
            deck["onRemoveFromHand"] = None
        return deck

    def _dice_decks(self) -> Iterator[Json]:
        """A deck with no cards for each kind of die, which gives it its faces."""
        one_of_each = {thing.sides: (thing, box) for thing, box in self.table.placed if isinstance(thing, Die)}
        for sides, (die, box) in one_of_each.items():
            faces = enumerate(self.art.die_faces(sides), 1)
            card_types = {f"face-{n}": {"label": str(n), "image": self._address(face)} for n, face in faces}
            deck = self._plain_deck(_die_deck(die), f"d{sides}", box.size, card_types, is_cut_out=True)
            yield deck | {"collectionType": "dice"} | _position(box)

    def _plain_deck(self, deck_id: str, name: str, size: tuple[float, float], types: Json, is_cut_out: bool) -> Json:
        return {
            "id": deck_id,
            "type": "cardDeck",
            **self.dialect.deck_name(name),
            # With autoShuffle, importing scrambles the faces across all holders.
            "autoShuffle": False,
            "cardWidth": size[0],
            "cardHeight": size[1],
            "cardTypes": types,
            "faceTemplate": self._side(size, "dynamic", "image", is_cut_out),
        }

    def _side(self, size: tuple[float, float], value_type: str, value: str, is_cut_out: bool) -> Json:
        """How one side is drawn: one picture. `value` is its address if "static", or a card's field if "dynamic"."""
        color = "rgba(255, 255, 255, 0)" if is_cut_out else "white"
        layer = {"type": "image", "x": 0, "y": 0, "w": size[0], "h": size[1], "color": color}
        return {
            "includeBorder": False if is_cut_out else self.dialect.card_border,
            "includeRadius": not is_cut_out,
            "objects": [layer | {"valueType": value_type, "value": value}],
        }


def _card_type(packet: Packet, index: int) -> str:
    return f"type-{packet.id}-{index + 1}"


def _die_deck(die: Die) -> str:
    return f"dice-d{die.sides}"


def _position(box: Rect) -> Json:
    return {"x": box.x, "y": box.y}


def _size(box: Rect) -> Json:
    return {"width": box.width, "height": box.height}


def _seat_link(seat: int) -> Json:
    """The field that hides a widget while its seat is empty. Seat 0 stands for the shared table."""
    return {"linkedSeat": chair_id(seat)} if seat else {}
