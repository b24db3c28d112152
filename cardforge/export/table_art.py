"""The picture files that a room needs, whichever site it is for. Each is drawn once for all of a game's rooms."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import PIL.Image

from cardforge.draw.renders import Render, render_files
from cardforge.layout.art.image import Image, digest_of
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face, Picture
from cardforge.layout.geometry import Rect
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model.finding import Finding, errors
from cardforge.model.game import Card, DeckKind, DeckShape, Game
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.furniture import Board
from cardforge.tabletop.piles import PAGE, Packet, Pile, piles_of
from cardforge.tabletop.scenery import MM_PER_UNIT, Overlay, Scenery, die_props, drawn_props, sceneries_of
from cardforge.tabletop.site import TABLE
from cardforge.tabletop.words import words_for

# Up to so many faces: the longer side in pixels, and the JPEG quality. Even the last shows 7 pt text when a card is
# enlarged, and the first three keep a room near the largest export that is known to import. Going by the count rather
# than the bytes means that editing one card leaves the other pictures as they were.
_CARD_QUALITIES = ((110, 490, 76), (170, 462, 68), (210, 448, 62))
_LOWEST_CARD_QUALITY = 420, 62
_PAGE_POINTS = 9
_PAGE_PIXELS = 630
_PAGE_QUALITY = 55
_TOKEN_PIXELS = 160
_CUT_CARD_PIXELS = 340
_BOARD_PIXELS = 1400
_DIE_PIXELS = 120, 120
# Pixels for each of the table's units: enough for the small print on a large screen.
_SCENERY_SCALE = 1.25
_SCENERY_QUALITY = 78
_BARE_BACKDROP_QUALITY = 92


@dataclass(frozen=True)
class Asset:
    """A picture file."""

    data: bytes
    suffix: str

    def __hash__(self) -> int:
        return hash(self.digest)

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(self.data).digest()


class CardKind(NamedTuple):
    """One of a packet's different cards. A piece's back is its front."""

    label: str
    copies: int
    front: Asset
    back: Asset
    # None for a page of the rulebook.
    card: Card | None = None


class Decal(NamedTuple):
    """A picture that lies fixed on the table. One with a seat is hidden while that seat is empty."""

    id: str
    asset: Asset
    box: Rect
    seat: int = 0


class TableArt:
    """A game's piles, with the pictures of their cards and of any table that is laid with them."""

    def __init__(self, game: Game, layout: Layout) -> None:
        self.game, self.layout = game, layout
        self.words = words_for(game)
        self.piles = piles_of(game, self.words)
        # What could not be drawn on the tables so far.
        self.faults: list[Finding] = []
        self._drawn: dict[Render, Asset] = {}
        self._decals: dict[LaidTable, list[Decal]] = {}
        self._dice: dict[int, list[Asset]] = {}

    @cached_property
    def card_renders(self) -> dict[Card, tuple[Render, Render]]:
        """How each card's front and back are drawn. The overview is made of the same pictures."""
        cards = [card for pile in self.piles if not pile.is_pieces for card in pile.cards]
        faces = len({face for card in cards for face in self.layout.sides[card]})
        fitting = (entry[1:] for entry in _CARD_QUALITIES if faces <= entry[0])
        pixels, quality = next(fitting, _LOWEST_CARD_QUALITY)
        return {card: self._sides(pile, card, pixels, quality) for pile in self.piles for card in pile.cards}

    @cached_property
    def kinds(self) -> dict[Packet, list[CardKind]]:
        """The different cards of each packet."""
        sides = self.card_renders
        pages = rulebook_pages(self.game, self.layout.shaper, PAGE, _PAGE_POINTS) if self.game.rulebook else []
        page_renders = [_render(page, _PAGE_PIXELS, _PAGE_QUALITY) for page in pages]
        # All at once, so that every core can help.
        self._assets([*(render for both in sides.values() for render in both), *page_renders])
        kinds = {}
        for pile in self.piles:
            for packet in pile.packets:
                kinds[packet] = [
                    CardKind(card.shown.label, copies, self._drawn[sides[card][0]], self._drawn[sides[card][1]], card)
                    for card, copies in packet.copies.items()
                ]
            if pile.deck is None:
                numbered = enumerate(self._assets(page_renders), 1)
                kinds[pile.packets[0]] = [CardKind(self.words.page.format(number=n), 1, p, p) for n, p in numbered]
        return kinds

    @cached_property
    def copies(self) -> dict[Packet, list[int]]:
        """How many there are of each packet's different cards."""
        return {packet: [kind.copies for kind in kinds] for packet, kinds in self.kinds.items()}

    def die_faces(self, sides: int) -> list[Asset]:
        """The faces of a die, from 1 up."""
        if sides not in self._dice:
            faces, findings = drawn_props(self.game, die_props(sides))
            self.faults += errors(findings)
            self._dice[sides] = self._assets([Render(face, _DIE_PIXELS, is_clear=True) for face in faces.values()])
        return self._dice[sides]

    def decals(self, table: LaidTable) -> list[Decal]:
        """The backdrop, the seats' mats and the game's boards, from the lowest up."""
        if table not in self._decals:
            self.draw_tables([table])
        return self._decals[table]

    def draw_tables(self, tables: Sequence[LaidTable]) -> None:
        """Makes the decals of several tables at once, which is quicker than one by one."""
        sceneries, findings = sceneries_of(self.game, tables)
        self.faults += errors(findings)
        # One core draws the bare backdrop, and the others need not wait for it.
        cards = [render for both in self.card_renders.values() for render in both]
        self._assets([*map(_bare, sceneries), *cards])
        backdrops = [self._furnished(scenery) for scenery in sceneries]
        self._assets([*backdrops, *(_overlaid(one) for scenery in sceneries for one in scenery.overlays)])
        for table, scenery, backdrop in zip(tables, sceneries, backdrops, strict=True):
            self._decals[table] = [
                Decal("backdrop", self._drawn[backdrop], Rect(0, 0, *TABLE)),
                *(Decal(one.id, self._drawn[_overlaid(one)], one.box, one.seat) for one in scenery.overlays),
                *(Decal(thing.id, self._board(thing), box) for thing, box in table.placed if isinstance(thing, Board)),
            ]

    def _furnished(self, scenery: Scenery) -> Render:
        """The backdrop with all that is fixed to it."""
        size, pixels = scenery.backdrop.size, _scenery_pixels(scenery.backdrop)
        # The backdrop is slow to draw and the same for every count, so each table is drawn on a picture of it.
        (bare,) = self._assets([_bare(scenery)])
        face = Face(size, (Picture(as_image(bare), Rect(0, 0, *size)), *scenery.fixed))
        return Render(face, pixels, "jpeg", _SCENERY_QUALITY)

    def _board(self, board: Board) -> Asset:
        face = self.layout.sides[board.card].front
        (asset,) = self._assets([_render(face, _BOARD_PIXELS, _SCENERY_QUALITY, board.deck.shape)])
        return asset

    def _sides(self, pile: Pile, card: Card, pixels: int, quality: int) -> tuple[Render, Render]:
        front, back = self.layout.sides[card]
        shape = pile.deck.shape if pile.deck else DeckShape.RECTANGLE
        if pile.kind is DeckKind.TOKEN:
            token = Render(front, _pixels(front, _TOKEN_PIXELS), shape=shape)
            return token, token
        longest = pixels if shape is DeckShape.RECTANGLE else _CUT_CARD_PIXELS
        other_side = front if pile.is_pieces else back
        return _render(front, longest, quality, shape), _render(other_side, longest, quality, shape)

    def _assets(self, renders: Sequence[Render]) -> list[Asset]:
        missing = list(dict.fromkeys(render for render in renders if render not in self._drawn))
        for render, data in zip(missing, render_files(missing) if missing else (), strict=True):
            self._drawn[render] = Asset(data, "jpg" if render.format == "jpeg" else "png")
        return [self._drawn[render] for render in renders]


def as_image(asset: Asset) -> Image:
    """The asset as something that a face can show."""
    width, height = PIL.Image.open(io.BytesIO(asset.data)).size
    digest = digest_of(asset.data)
    return Image(digest, width, height, False, asset.data, jpeg_mode="RGB" if asset.suffix == "jpg" else "")


def _render(face: Face, longest: int, quality: int, shape: DeckShape = DeckShape.RECTANGLE) -> Render:
    """A JPEG, or for a round or hexagonal piece a PNG with clear corners."""
    if shape is DeckShape.RECTANGLE:
        return Render(face, _pixels(face, longest), "jpeg", quality)
    return Render(face, _pixels(face, longest), shape=shape)


def _pixels(face: Face, longest: float) -> tuple[int, int]:
    width, height = (max(1, round(side * longest / max(face.size))) for side in face.size)
    return width, height


def _bare(scenery: Scenery) -> Render:
    return Render(scenery.backdrop, _scenery_pixels(scenery.backdrop), "jpeg", _BARE_BACKDROP_QUALITY)


def _scenery_pixels(face: Face) -> tuple[int, int]:
    return _pixels(face, max(face.size) / MM_PER_UNIT * _SCENERY_SCALE)


def _overlaid(overlay: Overlay) -> Render:
    return Render(overlay.face, _scenery_pixels(overlay.face), is_clear=True)
