"""A PDF whose pages are each one CMYK picture: no fonts, no transparency and no RGB."""

from __future__ import annotations

import hashlib
import zlib
from itertools import accumulate

from cardforge.draw.pdf import About
from cardforge.draw.pixels import draw_pixels_at
from cardforge.export.images.cmyk import Separator
from cardforge.export.images.plain import checked_pixels
from cardforge.layout.face import Face
from cardforge.layout.geometry import Rect
from cardforge.model.units import POINT

_HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"


def cmyk_pdf(pages: list[Face], about: About, separator: Separator, dpi: float) -> bytes:
    """The pictures are lossless, as JPEG would push some pixels over the ink limit."""
    file = _PdfFile()
    # The tree of pages is filled in once they are known.
    tree = file.add("")
    distinct = list(dict.fromkeys(pages))
    entries = {}
    pictures = draw_pixels_at([(page, checked_pixels(page, dpi)) for page in distinct])
    for page, picture in zip(distinct, pictures, strict=True):
        shape = f"/Width {picture.width} /Height {picture.height} /ColorSpace /DeviceCMYK /BitsPerComponent 8"
        image = file.add(f"/Type /XObject /Subtype /Image {shape}", separator.separated(picture).tobytes())
        width, height = (side / POINT for side in page.size)
        content = file.add("", f"{width:.3f} 0 0 {height:.3f} 0 0 cm /Card Do".encode())
        whole = Rect(0, 0, width, height)
        boxes = f"/MediaBox {_box(whole)} /BleedBox {_box(whole)} /TrimBox {_box(whole.grown(-about.bleed / POINT))}"
        entries[page] = f"{boxes} /Resources << /XObject << /Card {image} >> >> /Contents {content}"
    kids = " ".join(file.add(f"/Type /Page /Parent {tree} {entries[page]}") for page in pages)
    file.objects[0] = f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>".encode()
    profile = file.add("/N 4", separator.profile)
    condition = f"/OutputConditionIdentifier (Custom) /Info {_text(separator.name)} /DestOutputProfile {profile}"
    intent = file.add(f"/Type /OutputIntent /S /GTS_PDFX {condition}")
    root = file.add(f"/Type /Catalog /Pages {tree} /OutputIntents [{intent}]")
    info = file.add(f"/Title {_text(about.title)} /Subject {_text(about.subject)} /Creator (cardforge) /Trapped /False")
    return file.finish(f"/Root {root} /Info {info}")


class _PdfFile:
    """A PDF 1.4 file. `draw.document` cannot write one, nor an output intent."""

    def __init__(self) -> None:
        self.objects: list[bytes] = []

    def add(self, entries: str, stream: bytes | None = None) -> str:
        """Returns a reference to the new object."""
        if stream is None:
            self.objects.append(f"<< {entries} >>".encode())
        else:
            packed = zlib.compress(stream, 3)
            head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n"
            self.objects.append(head.encode() + packed + b"\nendstream")
        return f"{len(self.objects)} 0 R"

    def finish(self, trailer: str) -> bytes:
        parts = [_HEADER, *(b"%d 0 obj\n%b\nendobj\n" % pair for pair in enumerate(self.objects, 1))]
        *starts, end = accumulate(map(len, parts))
        body = b"".join(parts)
        name = hashlib.sha256(body).hexdigest()[:32]
        table = f"xref\n0 {len(parts)}\n0000000000 65535 f \n" + "".join(f"{start:010} 00000 n \n" for start in starts)
        tail = f"trailer\n<< /Size {len(parts)} {trailer} /ID [<{name}> <{name}>] >>\nstartxref\n{end}\n%%EOF\n"
        return body + (table + tail).encode()


def _box(rect: Rect) -> str:
    return f"[{rect.x:.3f} {rect.y:.3f} {rect.right:.3f} {rect.bottom:.3f}]"


def _text(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"
