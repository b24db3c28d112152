"""Every distinct face and back, as pictures inside the page."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.export.html_pages import jpeg_address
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


class _CaptionedFace(NamedTuple):
    """A face that is to be shown, before it is drawn."""

    face: Face
    caption: str
    copies: int


def shelves(game: Game, layout: Layout) -> list[Shelf]:
    """A shelf for each deck. If there are too many faces, every deck shows an equal number of its first ones."""
    captioned = {deck: _captioned_faces(deck, layout) for deck in game.all_decks if deck.cards}
    shown = captioned
    if sum(map(len, captioned.values())) > _MOST_FACES:
        most_each = max(1, _MOST_FACES // len(captioned))
        shown = {deck: of_deck[:most_each] for deck, of_deck in captioned.items()}
    sources = _sources([entry.face for of_deck in shown.values() for entry in of_deck])

    result = []
    for deck, of_deck in shown.items():
        pictures = [GalleryPicture(caption, copies, sources.get(face, "")) for face, caption, copies in of_deck]
        left_out = len(captioned[deck]) - len(of_deck)
        width = max(90, round(deck.size.width * _SHOWN_PIXELS_PER_MM))
        result.append(Shelf(deck, pictures, left_out, width, _pixels(of_deck[0].face)))
    return result


def _sources(faces: list[Face]) -> dict[Face, str]:
    """The address of a picture of each face that is not blank."""
    drawn = [face for face in dict.fromkeys(faces) if face.marks]
    files = render_files([Render(face, _pixels(face), "jpeg", _QUALITY) for face in drawn]) if drawn else ()
    return dict(zip(drawn, map(jpeg_address, files), strict=True))


def _pixels(face: Face) -> tuple[int, int]:
    longest = max(at_dpi(face, _DPI))
    return at_dpi(face, _DPI * min(max(longest, _LONGEST_SIDE // 4), _LONGEST_SIDE) / longest)


def _captioned_faces(deck: Deck, layout: Layout) -> list[_CaptionedFace]:
    """A deck's fronts, then its backs. Cards that could not be drawn share a blank face, but not an entry."""
    fronts: dict[tuple[Face, str], int] = {}
    for card in deck.cards:
        key = layout.sides[card].front, card.label
        fronts[key] = fronts.get(key, 0) + card.count
    captioned = [_CaptionedFace(face, label, copies) for (face, label), copies in fronts.items()]
    return captioned + [_CaptionedFace(back, "Back", 1) for back in layout.backs(deck)]
