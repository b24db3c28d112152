"""A PNG of each distinct face and back."""

from __future__ import annotations

import math
from collections import Counter

from cardforge.draw.renders import Render, at_dpi
from cardforge.export.canvas import centred
from cardforge.export.copies import Copies
from cardforge.export.images.listing import Files, Row, counts_file, designs_of, stems_for
from cardforge.export.naming import Namer
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model.finding import UsageError
from cardforge.model.units import Size

# Below Pillow's own limit, so that what is written can be opened again.
MOST_PIXELS = 80e6


def plain_files(copies: Copies, layout: Layout, dpi: float, bleed: float) -> Files:
    designs, namer = designs_of(copies, layout), Namer()
    first = {design.sides.front: design.card for design in reversed(designs)}
    stems = stems_for(list(first.values()), namer)
    names = {face: stems[card] for face, card in first.items()}
    sharers = Counter(design.sides.back for design in designs)
    for card, (front, back), _ in designs:
        if back.marks and back not in names:
            names[back] = namer.claim(card.deck if sharers[back] > 1 else names[front], "back")
    files = {face: f"{name}.png" for face, name in names.items()}
    yield from ((name, with_bleed(face, dpi, bleed)) for face, name in files.items())
    yield counts_file(Row(files[front], files.get(back, ""), count, card) for card, (front, back), count in designs)


def with_bleed(face: Face, dpi: float, bleed: float) -> Render:
    canvas = centred(face, Size(*(side + 2 * bleed for side in face.size)))
    return Render(canvas, checked_pixels(canvas, dpi))


def checked_pixels(face: Face, dpi: float) -> tuple[int, int]:
    if (count := math.prod(pixels := at_dpi(face, dpi))) > MOST_PIXELS:
        most = math.floor(dpi * math.sqrt(MOST_PIXELS / count)) - 1
        raise UsageError(f"a {face.size} picture at {dpi:g} dpi has too many pixels; use {most} dpi or less")
    return pixels
