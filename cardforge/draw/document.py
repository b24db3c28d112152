"""A ReportLab canvas with what it lacks: forms that keep transparency, and fonts of any kind.

Every use of ReportLab's private attributes is here or in embedded_font.py, which is why its version is pinned.
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from cardforge.draw.bitmaps import Bitmap
from cardforge.draw.embedded_font import EmbeddedFont
from cardforge.layout.geometry import Rect
from cardforge.layout.text.font import Font

# ASCII85, the default, makes a page a quarter larger.
rl_config.useA85 = 0


@cache
def _unused_font() -> str:
    """Unless it starts with a TrueType font, ReportLab refers to a Helvetica that it does not embed."""
    pdfmetrics.registerFont(ttfonts.TTFont("cardforge-unused", "Vera.ttf"))
    return "cardforge-unused"


class Document:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self.canvas: Any = Canvas(self._file, invariant=1, pdfVersion=(1, 7), initialFontName=_unused_font())
        self._fonts: dict[Font, EmbeddedFont] = {}

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, f"T{len(self._fonts)}")
        return self._fonts[font]

    @contextmanager
    def form(self, name: str, box: Rect, is_group: bool = False) -> Iterator[None]:
        """Records a drawing to reuse. Forms cannot be recorded inside each other. A group fades as a whole."""
        canvas = self.canvas
        canvas.beginForm(name, box.x, box.y, box.right, box.bottom)
        yield
        # Left to itself, ReportLab omits the resources for opacity and gradients, and they vanish.
        resources = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.ExtGState = canvas._extgstate.getState() or {}
        resources.setShading(canvas._shadingUsed)
        resources.setColorSpace(canvas._colorsUsed)
        if canvas._formsinuse:
            resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
        contents = pdfdoc.PDFStream(content="\n".join(canvas._code), filters=[pdfdoc.PDFZCompress])
        if is_group:
            contents.dictionary["Group"] = pdfdoc.PDFDictionary({"S": "/Transparency"})
        canvas.endForm(Resources=resources, Contents=contents)

    def add_bitmap(self, name: str, bitmap: Bitmap) -> None:
        """`doForm` then draws it in the unit square. ReportLab's own way hashes and compresses it at each use."""
        self.canvas._doc.addForm(name, self._image(bitmap))

    def _image(self, bitmap: Bitmap) -> Any:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": bitmap.size[0],
            "Height": bitmap.size[1],
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceGray" if bitmap.is_grey else "/DeviceRGB",
            "Filter": "/DCTDecode" if bitmap.is_jpeg else "/FlateDecode",
        }
        if bitmap.alpha:
            entries["SMask"] = self.canvas._doc.Reference(self._image(bitmap.alpha))
        return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), bitmap.data)

    def finish(self) -> bytes:
        document = self.canvas._doc
        for font in self._fonts.values():
            document.idToObject[pdfdoc.BasicFonts].dict[font.resource_name] = document.Reference(
                font.dictionary(document)
            )
        self.canvas.save()
        return self._file.getvalue()
