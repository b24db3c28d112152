"""A Tabletop Simulator saved object, with its pictures."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import count

import PIL.Image

from cardforge.draw.pixels import draw_pixels_at
from cardforge.draw.renders import Render, render_files
from cardforge.export.canvas import BACK_TURN, FRONT_TURN, centred, upright
from cardforge.export.copies import Copies
from cardforge.export.naming import Namer
from cardforge.export.tts.saved_object import Cell, SheetedDeck, saved_object, sheet_entry
from cardforge.export.tts.sheets import TtsSheet, cell_pixels, plan_sheets
from cardforge.layout.cards import Layout, Sides
from cardforge.layout.face import Face, Group
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.game import COMPONENT_KINDS, Game
from cardforge.model.units import Size

_THUMBNAIL = 256, 256


def tts_files(
    game: Game, copies: Copies, layout: Layout, address: Callable[[str], str], sideways: bool, dice: Sequence[int] = ()
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file: the pictures first, and the saved object last.

    `address` gives the URL of a file name, and `dice` the sides of each die.
    """
    decks, namer, sheet_keys = [], Namer(), count(1)
    shared_back_names: dict[Face, str] = {}
    for deck, cards in copies.items():
        is_turned = sideways and deck.kind not in COMPONENT_KINDS
        designs = {card: _turned(layout.sides[card]) if is_turned else layout.sides[card] for card in cards}
        distinct_designs = list(dict.fromkeys(designs.values()))
        stem = namer.claim(deck.id)
        cells: dict[Sides, Cell] = {}
        for number, sheet in enumerate(plan_sheets(distinct_designs), 1):
            fronts = [sides.front for sides in sheet.designs]
            backs = [sides.back for sides in sheet.designs]
            front_name, content = _named(f"{stem}-{number}", _sheet_png(fronts, sheet))
            yield front_name, content

            if sheet.has_unique_backs:
                back_name, content = _named(f"{stem}-{number}-backs", _sheet_png(backs, sheet))
                yield back_name, content
            elif backs[0] in shared_back_names:
                back_name = shared_back_names[backs[0]]
            else:
                (picture,) = render_files([Render(backs[0], cell_pixels(backs[0].size))])
                back_name, content = _named(f"{stem}-back", picture)
                shared_back_names[backs[0]] = back_name
                yield back_name, content

            sheet_key = next(sheet_keys)
            entry = sheet_entry(sheet, address(front_name), address(back_name), deck.shape)
            cells |= {sides: Cell(sheet_key, slot, entry) for slot, sides in enumerate(sheet.designs)}
        each_copy = [(card, cells[designs[card]]) for card, number in cards.items() for _ in range(number)]
        decks.append(SheetedDeck(deck, next(iter(cells)).front.size, each_copy))
    first_card, _ = decks[0].cards[0]
    yield f"{game.id}.png", _thumbnail(layout.sides[first_card].front)
    yield f"{game.id}.json", saved_object(game, decks, dice, " ".join(layout.credits(game)))


def _turned(sides: Sides) -> Sides:
    """Both sides of a card, turned upright if it is wider than it is high."""
    canvas = Size(*sorted(sides.front.size))
    return Sides(upright(sides.front, canvas, FRONT_TURN), upright(sides.back, canvas, BACK_TURN))


def _named(stem: str, content: bytes) -> tuple[str, bytes]:
    """A file name that ends in a hash, and the content. Tabletop Simulator caches a picture by address for ever."""
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:8]}.png", content


def _sheet_png(faces: list[Face], sheet: TtsSheet) -> bytes:
    """The faces in a grid. Each is drawn alone and pasted, so that no card's bleed can reach its neighbour."""
    width, height = sheet.cell
    whole = PIL.Image.new("RGB", (sheet.columns * width, sheet.rows * height), "white")
    for slot, picture in enumerate(draw_pixels_at([(face, sheet.cell) for face in faces])):
        row, column = divmod(slot, sheet.columns)
        whole.paste(picture, (column * width, row * height))
    file = io.BytesIO()
    whole.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _thumbnail(face: Face) -> bytes:
    square = Size(max(face.size), max(face.size))
    trim = Rect((square.width - face.size.width) / 2, (square.height - face.size.height) / 2, *face.size)
    page = Face(square, (Group(centred(face, square).marks, Outline("box", trim)),))
    (content,) = render_files([Render(page, _THUMBNAIL)])
    return content
