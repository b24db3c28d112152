"""A PDF file's objects. ReportLab numbers and indexes them; its canvas is not used, as it is slow and loses opacity.

This leans on ReportLab's `pdfdoc`, which is why its version is pinned.
"""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from cardforge.model.units import POINT, Size


class About(NamedTuple):
    """What a PDF says of itself, and asks of the printer."""

    title: str = ""
    subject: str = ""
    is_duplex: bool = False
    flips_short: bool = False
    # For a print shop: how far inside each page its trim lies.
    bleed: float = 0


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """PDF syntax that is passed on as it is."""

    def __init__(self, *parts: bytes) -> None:
        self.parts = parts


class _PiecedDocument(pdfdoc.PDFDocument):  # type: ignore[misc]
    def format(self) -> list[bytes]:
        """ReportLab's own copies every picture twice on the way to one string."""
        file = pdfdoc.PDFFile(self._pdfVersion)
        names: list[str] = []
        # Formatting a page adds objects, so their number is not known at the start.
        while len(names) + 1 in self.numberToId:
            number = len(names) + 1
            name = self.numberToId[number]
            item = self.idToObject[name]
            self.idToOffset[name] = file.add(b"%d 0 obj\n" % number)
            parts = item.parts if isinstance(item, _Written) else [item.format(self)]
            for part in (*parts, b"\nendobj\n"):
                file.add(part)
            names.append(name)
        index = pdfdoc.PDFCrossReferenceTable()
        index.addsection(0, names)
        roots = {"Root": self.Reference(self.Catalog), "Info": self.Reference(self.info), "ID": self.ID()}
        file.add(pdfdoc.PDFTrailer(startxref=file.add(index.format(self)), Size=number, **roots).format(self))
        return list(file.strings)


def dictionary(entries: Mapping[str, object]) -> str:
    return "<<" + " ".join(f"/{key} {value}" for key, value in entries.items()) + ">>"


def array(*numbers: float) -> str:
    return "[" + " ".join(f"{number:.4f}".rstrip("0").rstrip(".") for number in numbers) + "]"


class Document:
    """A PDF in the making. Each `add` returns the reference by which other objects name the new one."""

    def __init__(self) -> None:
        self._pdf: Any = _PiecedDocument(invariant=1, pdfVersion=(1, 7))
        self._reserved: dict[str, _Written] = {}

    def _add(self, written: _Written) -> str:
        return str(self._pdf.Reference(written).format(self._pdf).decode())

    def add(self, entries: Mapping[str, object]) -> str:
        return self._add(_Written(dictionary(entries).encode()))

    def add_stream(self, data: bytes, entries: Mapping[str, object]) -> str:
        """The data is deflated unless `entries` names its filter."""
        if "Filter" not in entries:
            data, entries = zlib.compress(data, 3), {**entries, "Filter": "/FlateDecode"}
        head = dictionary({**entries, "Length": len(data)}).encode()
        return self._add(_Written(head, b"\nstream\n", data, b"\nendstream"))

    def reserve(self) -> str:
        """For a font, which is referred to before all its glyphs are known."""
        written = _Written()
        reference = self._add(written)
        self._reserved[reference] = written
        return reference

    def fill(self, reference: str, entries: Mapping[str, object]) -> None:
        self._reserved[reference].parts = (dictionary(entries).encode(),)

    def add_page(self, size: Size, operators: str, resources: str, bleed: float) -> None:
        """With a `bleed`, the page says where it is to be trimmed."""
        page = pdfdoc.PDFPage()
        page.pagewidth, page.pageheight = size.width / POINT, size.height / POINT
        page.Contents, page.Resources = self.add_stream(operators.encode(), {}), resources
        if bleed:
            inset = bleed / POINT
            page.BleedBox = array(0, 0, page.pagewidth, page.pageheight)
            page.TrimBox = array(inset, inset, page.pagewidth - inset, page.pageheight - inset)
        self._pdf.addPage(page)

    def finish(self, about: About) -> list[bytes]:
        """The file, in pieces."""
        info = self._pdf.info
        info.title, info.subject, info.author, info.creator = about.title, about.subject, "", "cardforge"
        flip = "/DuplexFlipShortEdge" if about.flips_short else "/DuplexFlipLongEdge"
        duplex = {} if about.bleed else {"Duplex": flip if about.is_duplex else "/Simplex"}
        self._pdf.Catalog.ViewerPreferences = dictionary({"PrintScaling": "/None", **duplex})
        return list(self._pdf.GetPDFData(None))
