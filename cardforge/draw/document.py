"""A PDF file's objects. They are written as they come, so that a large file is never whole in memory."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from cardforge.draw.deflating import deflated_stream
from cardforge.model.units import POINT, Size

# The bytes above 127 tell programs that the file is not text.
_BINARY_MARK = b"%\xe2\xe3\xcf\xd3\n"
# Deflating a stream shorter than this saves next to nothing.
_WORTH_DEFLATING = 200


class PdfInfo(NamedTuple):
    """What a PDF says of itself, and asks of the printer."""

    title: str = ""
    subject: str = ""
    is_duplex: bool = False
    flips_short: bool = False
    # For a print shop: how far inside each page its trim lies.
    bleed: float = 0


def dictionary(entries: Mapping[str, object]) -> str:
    return "<<" + " ".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def array(*numbers: float) -> str:
    return "[" + " ".join([f"{number:z.4f}".rstrip("0").rstrip(".") for number in numbers]) + "]"


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class Document:
    """A PDF in the making. Each `add` returns the reference by which other objects name the new one."""

    def __init__(self, version: str = "1.7") -> None:
        self._untaken: list[bytes] = []
        self._length = 0
        self._write(f"%PDF-{version}\n".encode() + _BINARY_MARK)
        # Where each object starts in the file, by its reference and in the order of their numbers.
        self._offsets: dict[str, int] = {}
        self._pages: list[str] = []
        self._page_tree = self.reserve()

    def reserve(self) -> str:
        """A reference for an object that is filled in later, such as a font whose glyphs are not all known."""
        reference = f"{len(self._offsets) + 1} 0 R"
        self._offsets[reference] = 0
        return reference

    def fill(self, reference: str, entries: Mapping[str, object]) -> None:
        self._offsets[reference] = self._length
        self._write(f"{reference[:-1]}obj\n{dictionary(entries)}\nendobj\n".encode())

    def add(self, entries: Mapping[str, object]) -> str:
        reference = self.reserve()
        self.fill(reference, entries)
        return reference

    def add_stream(self, data: bytes, entries: Mapping[str, object]) -> str:
        """The data is deflated unless `entries` names its filter."""
        if "Filter" not in entries and len(data) > _WORTH_DEFLATING:
            data, entries = deflated_stream(data), {**entries, "Filter": "/FlateDecode"}
        reference = self.reserve()
        self._offsets[reference] = self._length
        head = dictionary({**entries, "Length": len(data)})
        self._write(f"{reference[:-1]}obj\n{head}\nstream\n".encode(), data, b"\nendstream\nendobj\n")
        return reference

    def add_page(self, size: Size, operators: str, resources: str, bleed: float | None = None) -> None:
        """With a `bleed`, the page says where it is to be trimmed."""
        width, height = size.width / POINT, size.height / POINT
        page = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "MediaBox": array(0, 0, width, height),
            "Resources": resources,
            "Contents": self.add_stream(operators.encode(), {}),
        }
        if bleed is not None:
            inset = bleed / POINT
            page["BleedBox"] = page["MediaBox"]
            page["TrimBox"] = array(inset, inset, width - inset, height - inset)
        self._pages.append(self.add(page))

    def take(self) -> list[bytes]:
        """The pieces of the file that have been written since this was last called."""
        pieces, self._untaken = self._untaken, []
        return pieces

    def finish(self, about: PdfInfo, output_intent: str = "") -> list[bytes]:
        """The rest of the file. `output_intent` is the reference of the press that its inks are for, if it has one."""
        self.fill(self._page_tree, {"Type": "/Pages", "Count": len(self._pages), "Kids": f"[{' '.join(self._pages)}]"})
        flip = "/DuplexFlipShortEdge" if about.flips_short else "/DuplexFlipLongEdge"
        sides = flip if about.is_duplex else "/Simplex"
        duplex = {} if about.bleed else {"Duplex": sides}
        catalog = {"Type": "/Catalog", "Pages": self._page_tree}
        facts = {"Title": text_string(about.title), "Subject": text_string(about.subject), "Creator": "(cardforge)"}
        if output_intent:
            catalog["OutputIntents"] = f"[{output_intent}]"
            facts["Trapped"] = "/False"
        else:
            catalog["ViewerPreferences"] = dictionary({"PrintScaling": "/None", **duplex})
        root, info = self.add(catalog), self.add(facts)
        size = len(self._offsets) + 1
        starts = "".join([f"{offset:010} 00000 n \n" for offset in self._offsets.values()])
        index = f"xref\n0 {size}\n0000000000 65535 f \n{starts}"
        name = hashlib.sha256(index.encode()).hexdigest()[:32]
        trailer = dictionary({"ID": f"[<{name}> <{name}>]", "Info": info, "Root": root, "Size": size})
        self._write(f"{index}trailer\n{trailer}\nstartxref\n{self._length}\n%%EOF\n".encode())
        return self.take()

    def _write(self, *pieces: bytes) -> None:
        self._untaken += pieces
        self._length += sum(map(len, pieces))
