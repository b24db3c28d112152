"""The pictures of a room's cards, tokens and rulebook pages."""

from __future__ import annotations

import hashlib
import io
import uuid
from typing import NamedTuple

import PIL.Image
import PIL.ImageDraw

from cardforge.draw.renders import Render, render_files
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model.game import Card, Game
from cardforge.tabletop.piles import PAGE, RULEBOOK, Pile

# Up to so many faces: the longer side in pixels, and the JPEG quality. Even the last shows 7 pt text when a card is
# enlarged, and the first three keep a room near the largest export that is known to import. Going by the count rather
# than the bytes means that editing one card leaves the other pictures as they were.
_QUALITIES = ((110, 490, 76), (170, 462, 68), (210, 448, 62), (0, 420, 62))
_PAGE_POINTS, _PAGE_PIXELS, _PAGE_QUALITY, _TOKEN_PIXELS = 9, 630, 55, 160


class CardType(NamedTuple):
    """`front` and `back` name members of the archive."""

    label: str
    copies: int
    front: str
    back: str
    card: Card | None = None


class Pictures:
    def __init__(self, game: Game, layout: Layout, piles: list[Pile]) -> None:
        self.files: dict[str, bytes] = {}
        self.types: dict[Pile, list[CardType]] = {}
        # A token's card is a copy with another count, so its sides go by its deck and id.
        sides = {(card.deck, card.id): layout.sides[card] for deck in game.components for card in deck.cards}
        cards = [card for pile in piles if not pile.is_token for card in pile.cards]
        faces = list(dict.fromkeys(face for card in cards for face in layout.sides[card]))
        pixels, quality = next(entry[1:] for entry in _QUALITIES if len(faces) <= entry[0] or not entry[0])
        renders = [Render(face, _pixels(face, pixels), "jpeg", quality) for face in faces]
        has_pages = any(pile.id == RULEBOOK for pile in piles)
        pages = rulebook_pages(game, layout.shaper, PAGE, _PAGE_POINTS) if has_pages else []
        renders += [Render(page, _pixels(page, _PAGE_PIXELS), "jpeg", _PAGE_QUALITY) for page in pages]
        names = {one.face: self.add(data, "jpg") for one, data in zip(renders, render_files(renders), strict=True)}
        for pile in piles:
            if pile.id == RULEBOOK:
                self.types[pile] = [CardType(f"Page {n}", 1, names[p], names[p]) for n, p in enumerate(pages, 1)]
            elif pile.is_token:
                fronts = self._tokens([sides[card.deck, card.id].front for card in pile.cards], pile)
                pairs = zip(pile.cards, fronts, strict=True)
                self.types[pile] = [CardType(card.label, card.count, name, name, card) for card, name in pairs]
            else:
                self.types[pile] = [
                    CardType(card.label, card.count, names[front], names[back], card)
                    for card in pile.cards
                    for front, back in [layout.sides[card]]
                ]

    def add(self, data: bytes, suffix: str) -> str:
        self.files[name := asset_name(data, suffix)] = data
        return name

    def _tokens(self, faces: list[Face], pile: Pile) -> list[str]:
        files = render_files([Render(face, _pixels(face, _TOKEN_PIXELS)) for face in faces])
        return [self.add(_cut_round(data) if pile.deck and pile.deck.is_round else data, "png") for data in files]


def asset_name(data: bytes, suffix: str) -> str:
    return f"userassets/{uuid.UUID(bytes=hashlib.sha256(data).digest()[:16], version=4)}.{suffix}"


def _pixels(face: Face, longest: int) -> tuple[int, int]:
    width, height = (max(1, round(side * longest / max(face.size))) for side in face.size)
    return width, height


def _cut_round(png: bytes) -> bytes:
    picture = PIL.Image.open(io.BytesIO(png)).convert("RGB")
    mask = PIL.Image.new("L", (4 * picture.width, 4 * picture.height))
    PIL.ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    picture.putalpha(mask.reduce(4))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
