"""A PDF's pages as pixels and picture files. It knows nothing of faces."""

from __future__ import annotations

import io
import threading
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import PIL.Image
import pypdfium2
from PIL import ImageDraw

from cardforge.draw.png import png_file

# PDFium crashes if two threads use it at once, even on different documents.
_PDFIUM = threading.Lock()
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


def page_files(pdf: bytes, files: Sequence[PictureFile]) -> list[bytes]:
    """The content of each page's file."""
    pictures = page_pixels(pdf, [file.pixels for file in files])
    return [_encoded(picture, file) for picture, file in zip(pictures, files, strict=True)]


def _render(page: pypdfium2.PdfPage, width: int, height: int) -> PIL.Image.Image:
    """`page.render` takes a scale and rounds up, which can add a pixel; this takes the size itself."""
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    picture = PIL.Image.frombuffer("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride, 1)
    bitmap.close()
    page.close()
    return picture


def _encoded(picture: PIL.Image.Image, file: PictureFile) -> bytes:
    if file.format == "png":
        return png_file(_cut_out(picture, file.outline) if file.outline else picture, file.dpi)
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
