"""A PDF whose pages are each one CMYK picture: no fonts, no transparency and no RGB."""

from __future__ import annotations

import zlib

from cardforge.draw.document import Document, PdfInfo, text_string
from cardforge.draw.pixels import draw_pixels_at
from cardforge.export.images.cmyk import Separator
from cardforge.export.images.plain import checked_pixels
from cardforge.layout.face import Face
from cardforge.model.units import POINT

# Presses that take no transparency ask for this version.
_VERSION = "1.4"


def cmyk_pdf(pages: list[Face], about: PdfInfo, separator: Separator, dpi: float) -> bytes:
    """The PDF. Its pictures are lossless, as JPEG would push some pixels over the ink limit."""
    document = Document(_VERSION)
    distinct = list(dict.fromkeys(pages))
    images = {}
    pictures = draw_pixels_at([(page, checked_pixels(page, dpi)) for page in distinct])
    for page, picture in zip(distinct, pictures, strict=True):
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": picture.width,
            "Height": picture.height,
            "ColorSpace": "/DeviceCMYK",
            "BitsPerComponent": 8,
            "Filter": "/FlateDecode",
        }
        images[page] = document.add_stream(zlib.compress(separator.separated(picture).tobytes(), 3), entries)
    for page in pages:
        width, height = (side / POINT for side in page.size)
        operators = f"{width:.4f} 0 0 {height:.4f} 0 0 cm /Card Do"
        document.add_page(page.size, operators, f"<</XObject <</Card {images[page]}>>>>", about.bleed)
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": "(Custom)",
        "Info": text_string(separator.name),
        "DestOutputProfile": document.add_stream(separator.profile, {"N": 4}),
    }
    return b"".join(document.finish(about, document.add(intent)))
