"""A PNG of each distinct face and back."""

from __future__ import annotations

import math
from collections import Counter

from cardforge.draw.renders import Render, at_dpi
from cardforge.export.canvas import centred
from cardforge.export.copies import Copies
from cardforge.export.images.listing import CountRow, Files, counts_file, designs_of, stems_for
from cardforge.export.naming import Namer
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model.finding import UsageError
from cardforge.model.finished_pictures import with_bleed

# Below Pillow's own limit, so that what is written can be opened again.
MOST_PIXELS = 80e6


def plain_files(copies: Copies, layout: Layout, dpi: float, bleed: float) -> Files:
    """The pictures, then counts.csv. A round or hexagonal piece is clear outside its shape."""
    designs, namer = designs_of(copies, layout), Namer()
    shapes = {card: deck.shape for deck, cards in copies.items() for card in cards}
    # Going backwards leaves each face with the first card that has it.
    first_cards = {(design.sides.front, shapes[design.card]): design.card for design in reversed(designs)}
    stems = stems_for(list(first_cards.values()), namer)
    names = {side: stems[card] for side, card in first_cards.items()}
    sharers = Counter(design.sides.back for design in designs)
    rows = []
    for card, (front_face, back_face), count in designs:
        front, back = (front_face, shapes[card]), (back_face, shapes[card])
        if back_face.marks and back not in names:
            names[back] = namer.claim(card.deck if sharers[back_face] > 1 else names[front], "back")
        rows.append(CountRow(f"{names[front]}.png", f"{names[back]}.png" if back in names else "", count, card))
    for (face, shape), name in names.items():
        canvas = centred(face, with_bleed(face.size, bleed))
        yield f"{name}.png", Render(canvas, checked_pixels(canvas, dpi), shape=shape, bleed=bleed)
    yield counts_file(rows)


def checked_pixels(face: Face, dpi: float) -> tuple[int, int]:
    """The face's size in pixels. Raises UsageError if that is too many."""
    width, height = at_dpi(face, dpi)
    if width * height > MOST_PIXELS:
        most = math.floor(dpi * math.sqrt(MOST_PIXELS / (width * height))) - 1
        raise UsageError(f"a {face.size} picture at {dpi:g} dpi has too many pixels; use {most} dpi or less")
    return width, height
