"""A PDF's pages as pixels and picture files. Workers import this, so it knows nothing of faces."""

from __future__ import annotations

import io
import struct
import threading
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import PIL.Image
import pypdfium2
from isal import isal_zlib
from PIL import ImageChops

# PDFium crashes if two threads use it at once, even on different documents.
_PDFIUM = threading.Lock()
_PNG_FILTER_UP = 2


class Output(NamedTuple):
    pixels: tuple[int, int]
    dpi: int
    format: Literal["png", "jpeg"]
    quality: int


def page_pixels(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[PIL.Image.Image]:
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, size in enumerate(sizes):
            with _PDFIUM:
                picture = _render(document[index], *size)
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def page_files(pdf: bytes, outputs: Sequence[Output]) -> list[bytes]:
    pictures = page_pixels(pdf, [output.pixels for output in outputs])
    return [_encoded(picture, output) for picture, output in zip(pictures, outputs, strict=True)]


def _render(page: pypdfium2.PdfPage, width: int, height: int) -> PIL.Image.Image:
    """`page.render` takes a scale and rounds up, which can add a pixel; this takes the size itself."""
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    picture = PIL.Image.frombuffer("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride, 1)
    bitmap.close()
    page.close()
    return picture


def _encoded(picture: PIL.Image.Image, output: Output) -> bytes:
    if output.format == "png":
        return _png(picture, output.dpi)
    picture.save(file := io.BytesIO(), "JPEG", quality=output.quality, optimize=True, dpi=(output.dpi,) * 2)
    return file.getvalue()


def _png(picture: PIL.Image.Image, dpi: int) -> bytes:
    """One row filter and ISA-L's deflate are several times faster than Pillow's encoder, for much the same size."""
    width, height = picture.size
    rows = PIL.Image.frombuffer("L", (3 * width, height), picture.tobytes(), "raw", "L", 0, 1)
    filtered = ImageChops.subtract_modulo(
        rows.crop((-1, 0, 3 * width, height)), rows.crop((-1, -1, 3 * width, height - 1))
    )
    filtered.paste(_PNG_FILTER_UP, (0, 0, 1, height))
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT": isal_zlib.compress(filtered.tobytes(), 1),
        b"IEND": b"",
    }
    parts = [b"\x89PNG\r\n\x1a\n"]
    for name, data in chunks.items():
        parts += [len(data).to_bytes(4), name, data, isal_zlib.crc32(data, isal_zlib.crc32(name)).to_bytes(4)]
    return b"".join(parts)
