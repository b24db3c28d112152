"""A Tabletop Simulator saved object, with its pictures."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Callable, Iterator

import PIL.Image

from cardforge.draw.pixels import draw_pixels_at
from cardforge.draw.renders import Render, render_files
from cardforge.export.canvas import BACK_TURN, FRONT_TURN, centred, upright
from cardforge.export.copies import Copies
from cardforge.export.naming import Namer
from cardforge.export.tts.saved_object import Pile, Placed, saved_object, sheet_entry
from cardforge.export.tts.sheets import Sheet, cell_pixels, plan_sheets
from cardforge.layout.cards import Layout, Sides
from cardforge.layout.face import Face, Group
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.game import Game
from cardforge.model.units import Size

_THUMBNAIL = 256, 256


def tts_files(
    game: Game, copies: Copies, layout: Layout, address: Callable[[str], str], sideways: bool
) -> Iterator[tuple[str, bytes]]:
    """`address` gives the URL of a file name. The saved object comes last."""
    piles, namer, key = [], Namer(), 0
    lone_backs: dict[Face, str] = {}
    for deck, cards in copies.items():
        designs = {card: _turned(layout.sides[card]) if sideways else layout.sides[card] for card in cards}
        stem, places = namer.claim(deck.id), dict[Sides, Placed]()
        for number, sheet in enumerate(plan_sheets(list(dict.fromkeys(designs.values()))), 1):
            fronts, backs = ([sides[side] for sides in sheet.designs] for side in (0, 1))
            front_name, content = _named(f"{stem}-{number}", _sheet_png(fronts, sheet))
            yield front_name, content
            if sheet.has_unique_backs:
                back_name, content = _named(f"{stem}-{number}-backs", _sheet_png(backs, sheet))
                yield back_name, content
            elif not (back_name := lone_backs.get(backs[0], "")):
                back_name, content = _named(
                    f"{stem}-back", *render_files([Render(backs[0], cell_pixels(backs[0].size))])
                )
                lone_backs[backs[0]] = back_name
                yield back_name, content
            key += 1
            entry = sheet_entry(sheet, address(front_name), address(back_name), deck.is_round)
            places |= {sides: Placed(key, slot, entry) for slot, sides in enumerate(sheet.designs)}
        placed = [(card, places[designs[card]]) for card, count in cards.items() for _ in range(count)]
        piles.append(Pile(deck, next(iter(places)).front.size, placed))
    yield f"{game.id}.png", _thumbnail(layout.sides[piles[0].cards[0][0]].front)
    yield f"{game.id}.json", saved_object(game, piles, " ".join(layout.credits(game)))


def _turned(sides: Sides) -> Sides:
    canvas = Size(*sorted(sides.front.size))
    return Sides(upright(sides.front, canvas, FRONT_TURN), upright(sides.back, canvas, BACK_TURN))


def _named(stem: str, content: bytes) -> tuple[str, bytes]:
    """The game caches a picture by its address for ever, so new content needs a new name."""
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:8]}.png", content


def _sheet_png(faces: list[Face], sheet: Sheet) -> bytes:
    """Each cell is drawn alone and pasted, so that no card's bleed can reach its neighbour."""
    width, height = sheet.cell
    whole = PIL.Image.new("RGB", (sheet.columns * width, sheet.rows * height), "white")
    for slot, picture in enumerate(draw_pixels_at([(face, sheet.cell) for face in faces])):
        whole.paste(picture, (slot % sheet.columns * width, slot // sheet.columns * height))
    whole.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def _thumbnail(face: Face) -> bytes:
    square = Size(max(face.size), max(face.size))
    trim = Rect((square.width - face.size.width) / 2, (square.height - face.size.height) / 2, *face.size)
    page = Face(square, (Group(centred(face, square).marks, Outline("box", trim)),))
    (content,) = render_files([Render(page, _THUMBNAIL)])
    return content
