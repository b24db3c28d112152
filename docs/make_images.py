"""Redraws the gallery's pictures from the games themselves: `python docs/make_images.py [NAME ...]`."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cardforge
from cardforge.draw.pixels import draw_pixels
from cardforge.layout.cards import lay_out
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Group, Mark, PlacedFace, Shape
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.folder import BUNDLED_TEMPLATES
from cardforge.model.units import INCH, Size

DOCS = Path(__file__).resolve().parent
# In millimetres.
GAP = 4
CORNER = 3
PIXELS_ACROSS = 1600
PAPER = Color(236, 233, 227)
SYMBOL_CARD = """
layers:
  - {symbol: "{{ name }}", top: 3.5, size: 13mm, color: "#22303c"}
  - {text: "{{ name }}", bottom: 3.2, size: 9pt, wrap: false}
"""


class Plate(NamedTuple):
    """One picture of the gallery."""

    name: str
    faces: list[Face]
    columns: int


def faces_of(source: str | Path) -> dict[str, dict[str, Face]]:
    """For each deck, one face of each name, and last its back."""
    game = cardforge.load_game(source)
    sides = lay_out(game).sides
    return {
        deck.id: {card.label: sides[card].front for card in deck.cards} | {"back": sides[deck.cards[0]].back}
        for deck in game.decks
    }


def game_plates() -> Iterator[Plate]:
    playing, characters, roles, summary = faces_of("bang").values()
    zap = faces_of("zap")
    dodge = faces_of("dodge-city")
    hero = [playing["BANG!"], playing["Barrel"], characters["Calamity Janet"], roles["Sheriff"]]
    yield Plate("hero", [*hero, zap["playing"]["Tractor Beam"], zap["identities"]["Alien"]], 6)
    green_cards = list(dodge["playing"].values())[-13:-1]
    yield Plate("dodge-city", [*green_cards, *list(dodge["characters"].values())[16:22]], 6)
    yield Plate("accomplices", list(faces_of("accomplices")["accomplices"].values())[:12], 4)
    others = [face for deck in ("skills", "identities", "orbit") for face in list(zap[deck].values())[:2]]
    yield Plate("zap", [*list(zap["playing"].values())[:24:2], *others], 6)
    backs = [deck.pop("back") for deck in (summary, playing, characters, roles)]
    yield Plate("bang-playing", list(playing.values()), 6)
    yield Plate("bang-characters", list(characters.values()), 6)
    yield Plate("bang-rest", [*roles.values(), *summary.values(), *backs], 5)


def starter_plates() -> Iterator[Plate]:
    decks = faces_of(DOCS / "examples/starters")
    *actions, back = decks["actions"].values()
    others = [next(iter(decks[deck].values())) for deck in ("roles", "rumours", "places")]
    yield Plate("starters", [*actions, *others, back], 4)
    yield Plate("trading-card", list(decks["creatures"].values()), 4)
    courts = ["K of spades", "Q of hearts", "J of clubs", "Q of diamonds", "Joker"]
    numbers = ["A of spades", "10 of hearts", "7 of clubs", "3 of diamonds", "back"]
    yield Plate("standard-deck", [decks["poker"][name] for name in (*courts, *numbers)], 5)


def adaptive_plate() -> Plate:
    def faces_in(name: str) -> list[Face]:
        return list(faces_of(DOCS / f"examples/adaptive/{name}.csv")[name].values())

    *units, back = faces_in("units")
    others = [faces_in(name)[0] for name in ("gear", "crew", "racers", "prompts", "numbers")]
    return Plate("adaptive", [*units, *others, back], 5)


def symbol_plate() -> Plate:
    names = sorted(path.stem for path in (BUNDLED_TEMPLATES / "symbols").iterdir())
    deck = f"{{card_size: 26x26mm, template: card.yaml, back: none, cards: [{', '.join(names)}]}}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "card.yaml").write_text(SYMBOL_CARD, encoding="utf-8")
        Path(folder, "game.yaml").write_text(f"decks: {{symbols: {deck}}}", encoding="utf-8")
        faces = faces_of(folder)["symbols"]
    return Plate("symbols", [faces[name] for name in names], 13)


def page_of(plate: Plate) -> Face:
    """The plate's faces in centred rows, with rounded corners, on a tinted page."""
    rows = [plate.faces[start : start + plate.columns] for start in range(0, len(plate.faces), plate.columns)]
    row_widths = [sum(face.size.width + GAP for face in row) - GAP for row in rows]
    width = max(row_widths) + 2 * GAP
    marks: list[Mark] = []
    top = float(GAP)
    for row, row_width in zip(rows, row_widths, strict=True):
        left = (width - row_width) / 2
        height = max(face.size.height for face in row)
        for face in row:
            rect = Rect(left, top + (height - face.size.height) / 2, *face.size)
            marks.append(Group((PlacedFace(face, rect.centre),), Outline("box", rect, CORNER)))
            left = rect.right + GAP
        top += height + GAP
    return Face(Size(width, top), (Shape(Outline("box", Rect(0, 0, width, top)), PAPER), *marks))


def main(wanted: list[str]) -> None:
    for plate in (*game_plates(), *starter_plates(), adaptive_plate(), symbol_plate()):
        if plate.name in wanted or not wanted:
            page = page_of(plate)
            (picture,) = draw_pixels([page], PIXELS_ACROSS / page.size.width * INCH)
            picture.save(DOCS / "images" / f"{plate.name}.jpg", quality=82, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
