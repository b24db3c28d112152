"""Redraws the pictures in docs/images from the games themselves."""

from pathlib import Path

import cardforge
from cardforge.draw.pixels import draw_pixels
from cardforge.layout.cards import lay_out
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Group, Shape, Stamp
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.units import INCH, Size

DOCS = Path(__file__).resolve().parent
GAP, CORNER, PIXELS = 4, 3, 1600
PAPER = Color(236, 233, 227)


def faces_of(name: str | Path) -> dict[str, dict[str, Face]]:
    """For each deck, one face of each name, and its back."""
    game = cardforge.load_game(name)
    sides = lay_out(game).sides
    return {
        deck.id: {card.label: sides[card].front for card in deck.cards} | {"back": sides[deck.cards[0]].back}
        for deck in game.decks
    }


def save(name: str, faces: list[Face], columns: int) -> None:
    rows = [faces[start : start + columns] for start in range(0, len(faces), columns)]
    width = max(sum(face.size.width + GAP for face in row) for row in rows) + GAP
    marks, top = [], float(GAP)
    for row in rows:
        left = (width + GAP - sum(face.size.width + GAP for face in row)) / 2
        height = max(face.size.height for face in row)
        for face in row:
            rect = Rect(left, top + (height - face.size.height) / 2, *face.size)
            marks.append(Group((Stamp(face, rect.centre),), Outline("box", rect, CORNER)))
            left = rect.right + GAP
        top += height + GAP
    page = Face(Size(width, top), (Shape(Outline("box", Rect(0, 0, width, top)), PAPER), *marks))
    (picture,) = draw_pixels([page], PIXELS / width * INCH)
    picture.save(DOCS / "images" / f"{name}.jpg", quality=82, optimize=True)


def main() -> None:
    playing, characters, roles, summary = faces_of("bang").values()
    zap, dodge = faces_of("zap"), faces_of("dodge-city")
    hero = [playing["BANG!"], playing["Barrel"], characters["Calamity Janet"], roles["Sheriff"]]
    save("hero", [*hero, zap["playing"]["Tractor Beam"], zap["identities"]["Alien"]], 6)
    save("dodge-city", [*list(dodge["playing"].values())[-13:-1], *list(dodge["characters"].values())[16:22]], 6)
    save("accomplices", list(faces_of("accomplices")["accomplices"].values())[:12], 4)
    others = [face for deck in ("skills", "identities", "orbit") for face in list(zap[deck].values())[:2]]
    save("zap", [*list(zap["playing"].values())[:24:2], *others], 6)
    backs = [deck.pop("back") for deck in (summary, playing, characters, roles)]
    save("bang-playing", list(playing.values()), 6)
    save("bang-characters", list(characters.values()), 6)
    save("bang-rest", [*roles.values(), *summary.values(), *backs], 5)
    actions, roles, rumours, places = (list(deck.values()) for deck in faces_of(DOCS / "examples/starters").values())
    save("starters", [*actions[:3], roles[0], rumours[0], places[0], actions[-1]], 4)


if __name__ == "__main__":
    main()
