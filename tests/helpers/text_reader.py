"""Reads text back from a face by where its marks lie, and makes one-layer cards to read."""

import json
from typing import NamedTuple

from support import front, pictures, runs

from cardforge.model.units import POINT

LEFT, RIGHT = 5, 55


class Seen(NamedTuple):
    """A piece of text or a symbol (as ★), with its ends and its baseline in millimetres."""

    text: str
    left: float
    right: float
    y: float


def text_game(design, text, settings="", more="", files=(), colors=""):
    """A game whose one card has `text` between LEFT and RIGHT, aligned left at 10 pt unless `settings` differ."""
    layer = {"text": "{{ text }}", "left": LEFT, "right": 60 - RIGHT, "top": 5, "align": "left", "size": 10}
    layer |= dict(setting.split(": ") for setting in settings.split(", ") if setting)
    template = f"{colors}\nlayers: [{json.dumps(layer)}]"
    return design(template, json.dumps({"name": "A", "text": text}, ensure_ascii=False), more=more, files=files)


def text_face(design, *arguments, **options):
    return front(text_game(design, *arguments, **options))


def seen_lines(face):
    """For each line from the top, what is on it from left to right."""
    by_baseline = {}
    for run in runs(face):
        x, line = run.x, by_baseline.setdefault(round(run.y, 3), [])
        for glyph in run.glyphs:
            end = x + glyph.advance * run.size
            if glyph.text:
                line.append(Seen(glyph.text, x, end, run.y))
            else:
                line[-1] = line[-1]._replace(right=end)
            x = end
    for picture in pictures(face):
        y = min(by_baseline, key=lambda baseline: abs(baseline - picture.rect.bottom))
        by_baseline[y].append(Seen("★", picture.rect.x, picture.rect.right, y))
    return [sorted(line, key=lambda seen: seen.left) for _, line in sorted(by_baseline.items())]


def lines_of(face):
    """Each line's text from left to right."""
    return ["".join(seen.text for seen in line) for line in seen_lines(face)]


def points_of(face):
    return round(runs(face)[0].size / POINT, 1)
