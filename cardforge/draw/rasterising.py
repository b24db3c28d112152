"""A PDF's pages as pixels and picture files. It knows nothing of faces."""

from __future__ import annotations

import ctypes
import io
import threading
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import PIL.Image
import pypdfium2
from PIL import ImageDraw

from cardforge.draw.png import png_file

# PDFium crashes if two threads use it at once, even on different documents.
_PDFIUM = threading.Lock()
_CHANNELS = 3
# An outline is drawn up to this many times too large and scaled down, which smooths its edge.
_MOST_OVERSAMPLING, _MOST_MASK_SIDE = 4, 8000


class PictureFile(NamedTuple):
    """The file to make of a page."""

    pixels: tuple[int, int]
    dpi: int
    format: Literal["png", "jpeg"]
    quality: int
    # The polygon outside which a PNG is clear, in shares of its width and height.
    outline: tuple[tuple[float, float], ...] = ()


def page_pixels(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[PIL.Image.Image]:
    """An RGB picture of each page, stretched to its size."""
    for samples, size in zip(_page_samples(pdf, sizes), sizes, strict=True):
        yield _picture(samples, size)


def page_files(pdf: bytes, files: Sequence[PictureFile]) -> list[bytes]:
    """The content of each page's file."""
    pages = _page_samples(pdf, [file.pixels for file in files])
    return [_encoded(samples, file) for samples, file in zip(pages, files, strict=True)]


def _page_samples(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[memoryview]:
    """The red, green and blue bytes of each page. The next page is drawn over them."""
    canvas = bytearray(max((width * height * _CHANNELS for width, height in sizes), default=0))
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, (width, height) in enumerate(sizes):
            with _PDFIUM:
                _render(document[index], canvas, width, height)
            yield memoryview(canvas)[: width * height * _CHANNELS]
    finally:
        with _PDFIUM:
            document.close()


def _render(page: pypdfium2.PdfPage, canvas: bytearray, width: int, height: int) -> None:
    """`page.render` takes a scale and rounds up, which can add a pixel; this takes the size itself."""
    raw = pypdfium2.raw
    buffer = (ctypes.c_ubyte * (width * height * _CHANNELS)).from_buffer(canvas)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, buffer=buffer)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    bitmap.close()
    page.close()


def _picture(samples: Any, size: tuple[int, int]) -> PIL.Image.Image:
    return PIL.Image.frombytes("RGB", size, samples)


def _encoded(samples: memoryview, file: PictureFile) -> bytes:
    if file.format == "png" and not file.outline:
        return png_file(samples, file.pixels, "RGB", file.dpi)
    picture = _picture(samples, file.pixels)
    if file.format == "png":
        return png_file(_cut_out(picture, file.outline).tobytes(), file.pixels, "RGBA", file.dpi)
    content = io.BytesIO()
    picture.save(content, "JPEG", quality=file.quality, optimize=True, dpi=(file.dpi, file.dpi))
    return content.getvalue()


def _cut_out(picture: PIL.Image.Image, outline: Sequence[tuple[float, float]]) -> PIL.Image.Image:
    scale = max(1, min(_MOST_OVERSAMPLING, _MOST_MASK_SIDE // max(picture.size)))
    mask = PIL.Image.new("L", (picture.width * scale, picture.height * scale))
    ImageDraw.Draw(mask).polygon([(x * (mask.width - 1), y * (mask.height - 1)) for x, y in outline], fill=255)
    cut = picture.convert("RGBA")
    cut.putalpha(mask.reduce(scale))
    return cut
