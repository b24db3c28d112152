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
_IS_CONTAINER = 0xF
_PICTURE_NUMBER = 0x0104
_SIGNATURES = (b"\x89PNG\r\n", b"\xff\xd8\xff")
# Before a picture's own bytes come two headers, a name and one or two checksums.
_LONGEST_PREAMBLE = 400
_STEPS_IN_A_COLUMN, _STEPS_IN_A_ROW = 1024, 256


def stored_pictures(stream: bytes, start: int) -> list[bytes]:
    """The workbook's pictures, in the order by which sheets number them. One in another format is empty."""
    store = _joined(stream, start, _PICTURE_STORE)
    return [_picture_in(body) for kind, _, body in _drawing_records(store) if kind == _STORED_PICTURE]


def floating_pictures(stream: bytes, start: int, stored: list[bytes]) -> Iterator[SheetPicture]:
    """Of the sheet whose records begin at `start`."""
    number = 0
    for kind, count, body in _drawing_records(_joined(stream, start, _DRAWING)):
        if kind == _SHAPE_PROPERTIES:
            table = body[: min(count, len(body) // 6) * 6]
            properties = {key & 0x3FFF: value for key, value in struct.iter_unpack("<HI", table)}
            number = properties.get(_PICTURE_NUMBER, 0)
        elif kind == _ANCHOR and len(body) >= 18:
            if 0 < number <= len(stored) and stored[number - 1]:
                yield SheetPicture(_position(body), stored[number - 1])
            number = 0


def _joined(stream: bytes, offset: int, wanted: int) -> bytes:
    """The content of one sheet's records of a kind, with their continuations."""
    bodies = []
    depth, is_wanted = 0, False
    while offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        body = stream[offset + 4 : offset + 4 + size]
        offset += 4 + size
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
    while offset + 8 <= len(drawing):
        flags, kind, size = struct.unpack_from("<HHI", drawing, offset)
        offset += 8
        if flags & 0xF != _IS_CONTAINER:
            yield kind, flags >> 4, drawing[offset : offset + size]
            offset += size


def _picture_in(record: bytes) -> bytes:
    starts = [record.find(signature, 0, _LONGEST_PREAMBLE) for signature in _SIGNATURES]
    found = [start for start in starts if start >= 0]
    return record[min(found) :] if found else b""


def _position(anchor: bytes) -> Position:
    left, left_steps, top, top_steps, right, right_steps, bottom, bottom_steps = struct.unpack_from("<8H", anchor, 2)
    row = _mostly_in(top + top_steps / _STEPS_IN_A_ROW, bottom + bottom_steps / _STEPS_IN_A_ROW)
    column = _mostly_in(left + left_steps / _STEPS_IN_A_COLUMN, right + right_steps / _STEPS_IN_A_COLUMN)
    return row + 1, column


def _mostly_in(start: float, end: float) -> int:
    """The first row or column that a picture covers, unless it only sticks out into it."""
    return int(start + min(0.5, (end - start) / 2))
