"""A PDF's pages as pixels and picture files. It knows nothing of faces."""

from __future__ import annotations

import ctypes
import io
import threading
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import PIL.Image
import pypdfium2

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
    # A PNG that is clear, rather than white, wherever nothing is drawn.
    is_clear: bool = False


class _Canvas(NamedTuple):
    """What a page is drawn on: white RGB pixels, or clear RGBA ones."""

    size: tuple[int, int]
    mode: Literal["RGB", "RGBA"] = "RGB"

    @property
    def length(self) -> int:
        """In bytes."""
        return self.size[0] * self.size[1] * len(self.mode)


def page_pixels(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[PIL.Image.Image]:
    """An RGB picture of each page, stretched to its size."""
    canvases = [_Canvas(size) for size in sizes]
    for samples, canvas in zip(_page_samples(pdf, canvases), canvases, strict=True):
        yield _picture(samples, canvas)


def page_files(pdf: bytes, files: Sequence[PictureFile]) -> list[bytes]:
    """The content of each page's file."""
    canvases = [_Canvas(file.pixels, "RGBA" if file.is_clear else "RGB") for file in files]
    return [_encoded(*page) for page in zip(_page_samples(pdf, canvases), canvases, files, strict=True)]


def _page_samples(pdf: bytes, canvases: Sequence[_Canvas]) -> Iterator[memoryview]:
    """The bytes of each page's pixels. The next page is drawn over them."""
    memory = bytearray(max((canvas.length for canvas in canvases), default=0))
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, canvas in enumerate(canvases):
            with _PDFIUM:
                _render(document[index], canvas, memory)
            yield memoryview(memory)[: canvas.length]
    finally:
        with _PDFIUM:
            document.close()


def _render(page: pypdfium2.PdfPage, canvas: _Canvas, memory: bytearray) -> None:
    """`page.render` takes a scale and rounds up, which can add a pixel; this takes the size itself."""
    raw = pypdfium2.raw
    is_clear = canvas.mode == "RGBA"
    buffer = (ctypes.c_ubyte * canvas.length).from_buffer(memory)
    ctypes.memset(buffer, 0 if is_clear else 255, canvas.length)
    layout = raw.FPDFBitmap_BGRA if is_clear else raw.FPDFBitmap_BGR
    bitmap = pypdfium2.PdfBitmap.new_native(*canvas.size, layout, buffer=buffer)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *canvas.size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    bitmap.close()
    page.close()


def _picture(samples: Any, canvas: _Canvas) -> PIL.Image.Image:
    return PIL.Image.frombytes(canvas.mode, canvas.size, samples)


def _encoded(samples: memoryview, canvas: _Canvas, file: PictureFile) -> bytes:
    if file.format == "png" and not file.outline:
        return png_file(samples, file.pixels, canvas.mode, file.dpi)
    picture = _picture(samples, canvas)
    if file.format == "png":
        return png_file(_cut_out(picture, file.outline).tobytes(), file.pixels, "RGBA", file.dpi)
    content = io.BytesIO()
    picture.save(content, "JPEG", quality=file.quality, optimize=True, dpi=(file.dpi, file.dpi))
    return content.getvalue()


def _cut_out(picture: PIL.Image.Image, outline: Sequence[tuple[float, float]]) -> PIL.Image.Image:
    # Few pieces need it, and it brings the font engine with it.
    from PIL import ImageDraw

    scale = max(1, min(_MOST_OVERSAMPLING, _MOST_MASK_SIDE // max(picture.size)))
    mask = PIL.Image.new("L", (picture.width * scale, picture.height * scale))
    ImageDraw.Draw(mask).polygon([(x * (mask.width - 1), y * (mask.height - 1)) for x, y in outline], fill=255)
    cut = picture.convert("RGBA")
    cut.putalpha(mask.reduce(scale))
    return cut
