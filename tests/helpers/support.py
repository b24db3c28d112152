"""Helpers that the tests share."""

import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops

import cardforge
from cardforge.draw.pixels import draw_pixels
from cardforge.layout.cards import lay_out
from cardforge.layout.face import GlyphRun, Picture, Shape, walk

PROJECT = Path(__file__).resolve().parents[2]
MM = 72 / 25.4
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def codes(findings):
    return [finding.code for finding in findings]


def only(findings):
    assert len(findings) == 1, "\n".join(map(str, findings))
    return findings[0]


def front(game):
    """The first card's face; the game must have no errors."""
    assert [str(finding) for finding in cardforge.lint(game) if finding.severity == "error"] == []
    return lay_out(game).sides[game.cards[0]].front


def runs(face):
    return [mark for mark in walk(face.marks) if isinstance(mark, GlyphRun) and not mark.stroke]


def pictures(face):
    return [mark for mark in walk(face.marks) if isinstance(mark, Picture)]


def boxes(face):
    """The rectangle of each shape after the background."""
    return [mark.outline.rect for mark in walk(face.marks) if isinstance(mark, Shape)][1:]


def pixels(face, dpi=254):
    """By default, ten pixels to the millimetre."""
    (picture,) = draw_pixels([face], dpi)
    return picture


def extent_of(picture, color, tolerance=60):
    """The box round all pixels near `color`."""
    bands = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).split()
    farthest = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    return farthest.point(lambda level: 255 * (level < tolerance)).getbbox()


def image_file(size, color="red", format="PNG", right=None, **options):
    picture = Image.new("RGBA" if len(color) == 4 and not isinstance(color, str) else "RGB", size, color)
    if right:
        picture.paste(right, (size[0] // 2, 0, *size))
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def svg(body='<rect width="10" height="10" fill="#00f"/>', box="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def block_font(family, characters, cff=False, flavor=None, side=800):
    """A font whose glyphs are solid squares, `side` thousandths of an em wide, each advancing one em."""
    names = [".notdef", "space", *(f"u{ord(char):04X}" for char in characters)]
    builder, glyphs = FontBuilder(1000, isTTF=not cff), {}
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space"} | {ord(char): f"u{ord(char):04X}" for char in characters})
    for name in names:
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if name.startswith("u"):
            pen.moveTo((0, 0))
            for point in ((0, side), (side, side), (side, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF("Block", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    # One PostScript name for all, as fonts from converters often have.
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Block"})
    builder.setupOS2()
    builder.setupPost()
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()
