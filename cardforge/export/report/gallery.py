"""Every distinct face and back, as pictures inside the page."""

from __future__ import annotations

import base64
from typing import NamedTuple

from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model.game import Deck, Game

# Sharp on a dense screen at the size shown; a page of the most faces is about 15 MB.
_DPI = 130
_LONGEST_SIDE = 720
_QUALITY = 72
_MOST_FACES = 500
_SHOWN_PIXELS_PER_MM = 2.7


class GalleryPicture(NamedTuple):
    """One face or back in the report."""

    caption: str
    copies: int
    # Empty if the face could not be drawn.
    source: str


class Shelf(NamedTuple):
    """One deck's pictures in the report."""

    deck: Deck
    pictures: list[GalleryPicture]
    left_out: int
    width: int
    pixels: tuple[int, int]


def shelves(game: Game, layout: Layout) -> list[Shelf]:
    decks = {deck: _faces(deck, layout) for deck in game.all_decks if deck.cards}
    fits = sum(map(len, decks.values())) <= _MOST_FACES
    shown = {deck: faces if fits else faces[: max(1, _MOST_FACES // len(decks))] for deck, faces in decks.items()}
    drawn = list(dict.fromkeys(face for faces in shown.values() for face, *_ in faces if face.marks))
    files = render_files([Render(face, _pixels(face), "jpeg", _QUALITY) for face in drawn]) if drawn else ()
    sources = {
        face: "data:image/jpeg;base64," + base64.b64encode(file).decode()
        for face, file in zip(drawn, files, strict=True)
    }
    return [
        Shelf(
            deck,
            [GalleryPicture(caption, copies, sources.get(face, "")) for face, caption, copies in faces],
            len(decks[deck]) - len(faces),
            max(90, round(deck.size.width * _SHOWN_PIXELS_PER_MM)),
            _pixels(faces[0][0]),
        )
        for deck, faces in shown.items()
    ]


def _pixels(face: Face) -> tuple[int, int]:
    longest = max(at_dpi(face, _DPI))
    return at_dpi(face, _DPI * min(max(longest, _LONGEST_SIDE // 4), _LONGEST_SIDE) / longest)


def _faces(deck: Deck, layout: Layout) -> list[tuple[Face, str, int]]:
    """Each with its caption and copies. Cards that could not be drawn share a blank face, but not an entry."""
    fronts: dict[tuple[Face, str], int] = {}
    for card in deck.cards:
        key = layout.sides[card].front, card.label
        fronts[key] = fronts.get(key, 0) + card.count
    return [
        *((face, label, copies) for (face, label), copies in fronts.items()),
        *((back, "Back", 1) for back in layout.backs(deck)),
    ]
