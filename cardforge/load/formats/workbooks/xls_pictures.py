"""The pictures that float over an XLS file's sheets. xlrd skips their records, which [MS-ODRAW] describes."""

from __future__ import annotations

import struct
from collections.abc import Iterator

from cardforge.load.formats.grid import Position, SheetPicture

# Records of the workbook.
_BEGIN = 0x0809
_END = 0x000A
_CONTINUE = 0x003C
_PICTURE_STORE = 0x00EB
_DRAWING = 0x00EC
# Records of a drawing.
_STORED_PICTURE = 0xF007
_SHAPE_PROPERTIES = 0xF00B
_ANCHOR = 0xF010
# The low four bits of a drawing record's flags are all set if it holds other records.
_IS_CONTAINER = 0xF
# A shape's property is a key, whose top two bits are flags, and a value.
_PROPERTY = struct.Struct("<HI")
_KEY_BITS = 0x3FFF
_PICTURE_NUMBER = 0x0104
# Flags, and then the column and the row of two corners, each with the steps into it.
_CORNERS = struct.Struct("<2x8H")
# A kind and a size; and in a drawing, flags before those.
_WORKBOOK_HEADER = struct.Struct("<HH")
_DRAWING_HEADER = struct.Struct("<HHI")
# How a PNG and a JPEG start.
_SIGNATURES = (b"\x89PNG\r\n", b"\xff\xd8\xff")
# Before a picture's own bytes come two headers, a name and one or two checksums.
_LONGEST_PREAMBLE = 400
_STEPS_IN_A_COLUMN, _STEPS_IN_A_ROW = 1024, 256


def stored_pictures(stream: bytes, start: int) -> list[bytes]:
    """The workbook's pictures, in the order by which sheets number them. One in another format is empty."""
    store = _joined(stream, start, _PICTURE_STORE)
    return [_picture_in(body) for kind, _, body in _drawing_records(store) if kind == _STORED_PICTURE]


def floating_pictures(stream: bytes, start: int, stored: list[bytes]) -> Iterator[SheetPicture]:
    """The pictures over the sheet whose records begin at `start`, each with the cell under it."""
    number = 0
    for kind, count, body in _drawing_records(_joined(stream, start, _DRAWING)):
        if kind == _SHAPE_PROPERTIES:
            whole_properties = min(count, len(body) // _PROPERTY.size)
            table = body[: whole_properties * _PROPERTY.size]
            properties = {key & _KEY_BITS: value for key, value in _PROPERTY.iter_unpack(table)}
            number = properties.get(_PICTURE_NUMBER, 0)
        elif kind == _ANCHOR and len(body) >= _CORNERS.size:
            if 0 < number <= len(stored) and stored[number - 1]:
                yield SheetPicture(_position(body), stored[number - 1])
            number = 0


def _joined(stream: bytes, offset: int, wanted: int) -> bytes:
    """The content of one sheet's records of a kind, with their continuations."""
    bodies = []
    depth, is_wanted = 0, False
    while offset + _WORKBOOK_HEADER.size <= len(stream):
        kind, size = _WORKBOOK_HEADER.unpack_from(stream, offset)
        offset += _WORKBOOK_HEADER.size
        body = stream[offset : offset + size]
        offset += size
        if kind == _BEGIN:
            depth += 1
        elif kind == _END:
            depth -= 1
            if depth <= 0:
                break
        is_wanted = depth == 1 and (kind == wanted or (is_wanted and kind == _CONTINUE))
        if is_wanted:
            bodies.append(body)
    return b"".join(bodies)


def _drawing_records(drawing: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The kind, the count and the content of each record that holds no others."""
    offset = 0
    while offset + _DRAWING_HEADER.size <= len(drawing):
        flags, kind, size = _DRAWING_HEADER.unpack_from(drawing, offset)
        offset += _DRAWING_HEADER.size
        if flags & 0xF != _IS_CONTAINER:
            yield kind, flags >> 4, drawing[offset : offset + size]
            offset += size


def _picture_in(record: bytes) -> bytes:
    starts = [record.find(signature, 0, _LONGEST_PREAMBLE) for signature in _SIGNATURES]
    found = [start for start in starts if start >= 0]
    return record[min(found) :] if found else b""


def _position(anchor: bytes) -> Position:
    left, left_steps, top, top_steps, right, right_steps, bottom, bottom_steps = _CORNERS.unpack_from(anchor)
    row = _mostly_in(top + top_steps / _STEPS_IN_A_ROW, bottom + bottom_steps / _STEPS_IN_A_ROW)
    column = _mostly_in(left + left_steps / _STEPS_IN_A_COLUMN, right + right_steps / _STEPS_IN_A_COLUMN)
    return row + 1, column


def _mostly_in(start: float, end: float) -> int:
    """The first row or column that a picture covers, unless it only sticks out into it."""
    return int(start + min(0.5, (end - start) / 2))
