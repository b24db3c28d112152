"""Writes a TrueType font with just the tables that a PDF reader needs. The formats are OpenType's."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardforge.draw.contours import Contour, contours_of
from cardforge.layout.text.font import Font

# Glyph ids, each with how far right and up it is drawn, in ems.
PlacedGlyphs = tuple[tuple[int, float, float], ...]
ASCENT, DESCENT = 0.8, -0.2
# How far a quadratic curve may stray from the cubic one that it stands for, in ems.
_MOST_ERROR = 1 / 2000
_VERSION_1, _VERSION_3 = 0x10000, 0x30000
_MAGIC, _WHOLE_CHECKSUM = 0x5F0F3CF5, 0xB1B0AFBA
# 1970, as TrueType counts time. A fixed date keeps the bytes the same.
_DATE = 0x7C25B080
# Half of what 16 bits hold, so that the step between any two points fits.
_FARTHEST = 16_383
# One table for Windows, in format 4, with nothing but the segment that ends every such table.
_EMPTY_CMAP = struct.pack(">4HI12H", 0, 1, 3, 1, 12, 4, 24, 0, 2, 2, 0, 0, 0xFFFF, 0, 0xFFFF, 1, 0)


class _ContourPoint(NamedTuple):
    """A point of a contour."""

    x: int
    y: int
    is_on_curve: bool


class GlyphData(NamedTuple):
    """A glyph as the table `glyf` holds it."""

    data: bytes
    # Left, bottom, right and top.
    box: tuple[int, int, int, int]
    points: int
    contours: int


@lru_cache(maxsize=8192)
def glyph_data(font: Font, placed: PlacedGlyphs) -> GlyphData:
    """One glyph that draws all of those."""
    em = font.units_per_em
    contours = [
        _nodes(contour, x * em, y * em, em * _MOST_ERROR)
        for glyph_id, x, y in placed
        for contour in contours_of(font, glyph_id)
        if len(contour) > 1
    ]
    nodes = [node for contour in contours for node in contour]
    if not nodes:
        return GlyphData(b"", (0, 0, 0, 0), 0, 0)
    xs, ys, flags = zip(*nodes, strict=True)
    box = min(xs), min(ys), max(xs), max(ys)
    ends = [end - 1 for end in accumulate(map(len, contours))]
    steps = [after - before for axis in (xs, ys) for before, after in pairwise((0, *axis))]
    # The 0 is the length of its hinting instructions.
    head = struct.pack(f">5h{len(ends)}HH", len(contours), *box, *ends, 0)
    data = head + bytes(flags) + struct.pack(f">{len(steps)}h", *steps)
    return GlyphData(_padded(data), box, len(nodes), len(contours))


def box_round(glyphs: Sequence[GlyphData]) -> tuple[int, int, int, int]:
    lefts, bottoms, rights, tops = zip(*(glyph.box for glyph in glyphs), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def font_file(glyphs: Sequence[GlyphData], advances: Sequence[int], em: int) -> bytes:
    """A font of those glyphs, numbered from 0."""
    count, box = len(glyphs), box_round(glyphs)
    advances = [min(advance, 0xFFFF) for advance in advances]
    starts = accumulate((len(glyph.data) for glyph in glyphs), initial=0)
    metrics = [struct.pack(">Hh", advance, glyph.box[0]) for advance, glyph in zip(advances, glyphs, strict=True)]
    most_points, most_contours = max(glyph.points for glyph in glyphs), max(glyph.contours for glyph in glyphs)
    heights = round(em * ASCENT), round(em * DESCENT), 0
    tables = {
        b"cmap": _EMPTY_CMAP,
        b"glyf": b"".join([glyph.data for glyph in glyphs]) or bytes(4),
        # After the box: no style, legible from 3 pixels, left to right, and `loca` in long numbers.
        b"head": struct.pack(
            ">4I2H2Q4h5h", _VERSION_1, _VERSION_1, 0, _MAGIC, 3, em, _DATE, _DATE, *box, 0, 3, 2, 1, 0
        ),
        b"hhea": struct.pack(">I3hH4h14xH", _VERSION_1, *heights, max(advances), box[0], 0, box[2], 1, count),
        b"hmtx": b"".join(metrics),
        b"loca": struct.pack(f">{count + 1}I", *starts),
        b"maxp": struct.pack(">I3H4xH16x", _VERSION_1, count, most_points, most_contours, 2),
        b"post": struct.pack(">I28x", _VERSION_3),
    }
    return _joined(tables)


def _nodes(contour: Contour, right: float, up: float, most_error: float) -> list[_ContourPoint]:
    points = []
    for previous, segment in pairwise([contour[0], *contour]):
        if len(segment) == 3:
            # Few fonts have cubic curves, and fontTools is slow to import.
            from fontTools.cu2qu import curve_to_quadratic

            segment = tuple(curve_to_quadratic([previous[-1], *segment], most_error)[1:])
        *controls, end = segment
        points += [*((control, False) for control in controls), (end, True)]
    if len(points) > 1 and points[0] == points[-1]:
        points.pop()
    return [_ContourPoint(_whole(x + right), _whole(y + up), is_on_curve) for (x, y), is_on_curve in points]


def _whole(length: float) -> int:
    return max(-_FARTHEST, min(_FARTHEST, int((length + 0.5) // 1)))


def _joined(tables: dict[bytes, bytes]) -> bytes:
    """The file: a directory, and then the tables, which are in the order of their tags."""
    level = len(tables).bit_length() - 1
    directory = struct.pack(">I4H", _VERSION_1, len(tables), 16 << level, level, 16 * len(tables) - (16 << level))
    body, starts = b"", {}
    body_start = len(directory) + 16 * len(tables)
    for tag, table in tables.items():
        starts[tag] = body_start + len(body)
        directory += struct.pack(">4s3I", tag, _checksum(table), starts[tag], len(table))
        body += _padded(table)
    file = bytearray(directory + body)
    struct.pack_into(">I", file, starts[b"head"] + 8, (_WHOLE_CHECKSUM - _checksum(bytes(file))) % 2**32)
    return bytes(file)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    padded = _padded(data)
    total: int = sum(struct.unpack(f">{len(padded) // 4}I", padded))
    return total % 2**32
