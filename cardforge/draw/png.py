"""PNG files. One row filter and ISA-L's deflate are several times faster than Pillow's encoder, for much the same size.

A file is made of strips that are compressed apart, so that a large picture can be put together from cached ones.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import PIL.Image
from isal import isal_zlib
from PIL import ImageChops

from cardforge.draw.deflating import deflated_blocks

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_FILTER_NONE, _FILTER_UP = b"\x00", b"\x02"
_ZLIB_HEADER, _LAST_EMPTY_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521
# So few stay in the processor's cache, and need no fresh memory from the system.
_BYTES_AT_A_TIME = 120_000
_METRES_IN_AN_INCH = 0.0254


class DeflatedRows(NamedTuple):
    """Whole rows of a picture, deflated, with the length and the Adler-32 checksum that they had before."""

    data: bytes
    length: int
    checksum: int


def png_file(samples: bytes | memoryview, size: tuple[int, int], mode: str, dpi: int) -> bytes:
    return b"".join(png_pieces(size, mode, dpi, [strip_of(samples, size[1])]))


def filtered_stream(samples: bytes, height: int) -> bytes:
    """The rows as the one zlib stream that a PNG would hold, which a PDF can hold too."""
    strip = strip_of(samples, height)
    return b"".join([_ZLIB_HEADER, strip.data, _LAST_EMPTY_BLOCK, strip.checksum.to_bytes(4)])


def strip_of(samples: bytes | memoryview, height: int) -> DeflatedRows:
    """`samples` are the bytes of that many rows, with nothing between them."""
    checksum = 1

    def summed_rows() -> Iterator[bytes]:
        nonlocal checksum
        for rows in _filtered(memoryview(samples), height):
            checksum = isal_zlib.adler32(rows, checksum)
            yield rows

    data = deflated_blocks(summed_rows())
    return DeflatedRows(data, len(samples) + height, checksum)


def _filtered(samples: memoryview, height: int) -> Iterator[bytes]:
    """Each row but the first is stored as its difference from the one above, after a byte that says so."""
    row_bytes = len(samples) // height

    def as_picture(start: int, length: int) -> PIL.Image.Image:
        own: Any = samples[start : start + length]
        return PIL.Image.frombuffer("L", (length, 1), own, "raw", "L", 0, 1)

    yield _FILTER_NONE + samples[:row_bytes]
    at_a_time = max(1, _BYTES_AT_A_TIME // row_bytes) * row_bytes
    for start in range(row_bytes, len(samples), at_a_time):
        length = min(at_a_time, len(samples) - start)
        own, above = as_picture(start, length), as_picture(start - row_bytes, length)
        differences = memoryview(ImageChops.subtract_modulo(own, above).tobytes())
        rows = [differences[at : at + row_bytes] for at in range(0, length, row_bytes)]
        yield _FILTER_UP.join([b"", *rows])


def png_pieces(size: tuple[int, int], mode: str, dpi: int, strips: Iterable[DeflatedRows]) -> Iterator[bytes]:
    """The file of a picture whose strips come from the top down."""
    per_metre = round(dpi / _METRES_IN_AN_INCH)
    yield _SIGNATURE
    yield from _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, _COLOR_TYPES[mode], 0, 0, 0))
    yield from _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    header, checksum = _ZLIB_HEADER, 1
    for strip in strips:
        yield from _chunk(b"IDAT", header + strip.data)
        header, checksum = b"", _joined_checksum(checksum, strip)
    yield from _chunk(b"IDAT", _LAST_EMPTY_BLOCK + checksum.to_bytes(4))
    yield from _chunk(b"IEND", b"")


def _chunk(name: bytes, data: bytes) -> tuple[bytes, ...]:
    return len(data).to_bytes(4), name, data, isal_zlib.crc32(data, isal_zlib.crc32(name)).to_bytes(4)


def _joined_checksum(before: int, strip: DeflatedRows) -> int:
    """The Adler-32 of what came before and the strip together. It is two sums, of which the low one starts at 1."""
    (high_before, low_before), (own_high, own_low) = divmod(before, 1 << 16), divmod(strip.checksum, 1 << 16)
    low = (low_before + own_low - 1) % _ADLER_MODULUS
    high = (high_before + own_high + strip.length * (low_before - 1)) % _ADLER_MODULUS
    return high << 16 | low
