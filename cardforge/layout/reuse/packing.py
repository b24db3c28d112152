"""Faces as bytes, for the cache and for the way back from a worker.

They are pickled, but only the plain values that are listed here are ever read back, so an entry cannot run code.
"""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.layout.art.gallery import Gallery, KnownPicture
from cardforge.layout.art.image import MOST_BYTES_KEPT, Extension, Image
from cardforge.layout.art.tracing.sketch import Sketch, Tracing
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, GlyphRun, Gradient, Group, Picture, PlacedFace, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.reuse.journal import Complaint, Gap, Remark
from cardforge.layout.reuse.needs import FontNeed, Need, PictureNeed
from cardforge.layout.text.font import Glyph
from cardforge.layout.text.font_files import font_at
from cardforge.model.finding import Code, Severity
from cardforge.model.game import DeckShape
from cardforge.model.units import Size
from cardforge.model.values import Place
from cardforge.system.stamps import FileStamp


class KeptFace(NamedTuple):
    """A face with what was said about it, and the answer that each of its needs got."""

    face: Face
    remarks: list[Remark]
    answers: dict[Need, str]


@dataclass
class Batch:
    """Faces by their keys, and what is known of picture files by their paths."""

    faces: dict[bytes, KeptFace] = field(default_factory=dict)
    pictures: dict[str, KnownPicture] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.faces) + len(self.pictures)

    def add(self, other: Batch) -> None:
        self.faces |= other.faces
        self.pictures |= other.pictures


class _EmbeddedContent(NamedTuple):
    """Stands for the content of a picture in a workbook. Unpacking asks the game's gallery for it."""

    digest: str

    def __reduce__(self) -> tuple[Any, ...]:
        return Gallery.embedded_content, (self.digest,)


_MARKS = (Face, Shape, Picture, GlyphRun, Group, PlacedFace, Gradient, Stroke, Color, Outline, Rect, Size, Glyph)
_FILES = (
    Image,
    Extension,
    Tracing,
    Sketch,
    DeckShape,
    KnownPicture,
    FileStamp,
    PictureNeed,
    FontNeed,
    type(Path()),
    font_at,
)
_REMARKS = (Remark, Complaint, Gap, Code, Severity, Place)
_READABLE: dict[tuple[str, str], Any] = {
    (kind.__module__, kind.__name__): kind for kind in (Batch, KeptFace, str, *_MARKS, *_FILES, *_REMARKS)
}


def packed(batch: Batch) -> bytes:
    file = io.BytesIO()
    packer = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    packer.dispatch_table = {Image: _reduced_image, **dict.fromkeys(_kinds_of(str), _reduced_word)}
    packer.dump(batch)
    return file.getvalue()


def unpacked(data: bytes, gallery: Gallery) -> Batch | None:
    """None if it is damaged, or a font in it has changed."""
    try:
        batch = _Unpacker(data, gallery.embedded_content).load()
    except Exception:  # Damaged bytes can fail in any way.
        return None
    return batch if isinstance(batch, Batch) else None


def _reduced_image(image: Image) -> Any:
    """Leaves out the content of a large picture from a workbook, for which a later run has a better source."""
    if not isinstance(image.source, bytes) or len(image.source) <= MOST_BYTES_KEPT:
        return image.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    parts = {part.name: getattr(image, part.name) for part in fields(Image)}
    return Image, tuple((parts | {"source": _EmbeddedContent(image.digest)}).values())


def _reduced_word(word: str) -> Any:
    """A word from a template has no more need of its place."""
    kind = type(word)
    return (kind if kind in (DeckShape, Severity) else str), (str(word),)


def _kinds_of(base: type[str]) -> Iterator[type[str]]:
    """Every class that derives from it."""
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


class _Unpacker(pickle.Unpickler):
    """Refuses every class and function that is not listed."""

    def __init__(self, data: bytes, embedded_content: Callable[[str], bytes]) -> None:
        super().__init__(io.BytesIO(data))
        self._readable = _READABLE | {(Gallery.__module__, Gallery.embedded_content.__qualname__): embedded_content}

    def find_class(self, module: str, name: str) -> Any:
        return self._readable[module, name]
