"""Faces as pixels, by way of the same PDF drawing that is printed."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator

import PIL.Image
import pypdfium2

from cardforge.draw.pdf import draw_pdf
from cardforge.layout.face import Face
from cardforge.model.units import INCH

# PDFium crashes if two threads use it at once, even on different documents.
_PDFIUM = threading.Lock()


def draw_pixels(faces: Iterable[Face], dpi: float) -> Iterator[PIL.Image.Image]:
    """An RGB picture of each face's trim."""
    sizes = ((face, [max(1, round(side / INCH * dpi)) for side in face.size]) for face in faces)
    return draw_pixels_at([(face, (width, height)) for face, (width, height) in sizes])


def draw_pixels_at(faces: list[tuple[Face, tuple[int, int]]]) -> Iterator[PIL.Image.Image]:
    if not faces:
        return
    pdf = draw_pdf([face for face, _ in faces])
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, (_, (width, height)) in enumerate(faces):
            with _PDFIUM:
                picture = _render(document[index], width, height)
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def _render(page: pypdfium2.PdfPage, width: int, height: int) -> PIL.Image.Image:
    """`page.render` takes a scale and rounds up, which can add a pixel; this takes the size itself."""
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    picture: PIL.Image.Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    page.close()
    return picture
