"""A picture file, checked and measured."""

from __future__ import annotations

import hashlib
import warnings
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import PIL.Image
from isal.isal_zlib import crc32

from cardforge.layout.art.bitmap_files import JPEG_END, jpeg_mode, plain_jpeg
from cardforge.layout.art.tracing.sketch import Tracing
from cardforge.layout.colors import Color
from cardforge.layout.geometry import Rect
from cardforge.load.formats.pictures import DAMAGE, MOST_PIXELS, SUFFIXES, open_pixels, pixels_size
from cardforge.model import codes
from cardforge.model.finding import GameError, Problem
from cardforge.model.finished_pictures import PictureSize
from cardforge.model.folder import read_bytes
from cardforge.model.game import DeckShape
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.layout.art.svg import Drawing

__all__ = ["MOST_BYTES_KEPT", "SUFFIXES", "Extension", "Image", "digest_of", "open_pixels", "read_image"]
# A larger file is read again when it is drawn, so that a game of photographs does not fill the memory.
MOST_BYTES_KEPT = 20_000


class Extension(NamedTuple):
    """How the edges of a finished picture are carried on into the bleed."""

    # In millimetres beyond the picture, on every side.
    reach: float
    # Whether it ends where the card is cut, and so may show the card's rounded corners.
    is_trimmed: bool
    shape: DeckShape = DeckShape.RECTANGLE


@dataclass(frozen=True)
class Image:
    """A picture, named by the digest of its file. `width` and `height` are pixels as shown, or an SVG's own units."""

    digest: str
    width: float
    height: float
    is_svg: bool
    # The file's content, or where to read it.
    source: bytes | str = field(compare=False, repr=False)
    name: str = field(default="", compare=False)
    current_color: str = ""
    has_text: bool = False
    credit: str = ""
    # RGB or L for a JPEG that a PDF can hold as it is.
    jpeg_mode: str = ""
    dpi: float | None = None
    # What an SVG holds that cannot be drawn, such as "flowed text".
    losses: tuple[str, ...] = ()
    # The game's font files, for an SVG's live text.
    fonts: tuple[Path, ...] = ()
    # For a shadow: the colour of every pixel, which keeps only its opacity.
    tint: Color | None = None
    # These two follow from where it is placed, so a face's fingerprint does without them.
    extension: Extension | None = None
    # The part that is worth drawing, in shares of the whole.
    window: Rect | None = None
    # Of a file that is read again. It is many times quicker to check than the digest.
    checksum: int = field(default=0, compare=False, repr=False)
    # Of a bitmap's file.
    byte_count: int = field(default=0, compare=False, repr=False)
    # An SVG's shapes, if they are plain enough to go into a PDF as they are.
    tracing: Tracing | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.digest, self.current_color))

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def size(self) -> PictureSize:
        return PictureSize(self.width, self.height, self.dpi)

    @property
    def data(self) -> bytes:
        """The file's content. Raises GameError if it is no longer the file that was laid out."""
        if isinstance(self.source, bytes):
            return self.source
        try:
            with open(self.source, "rb", buffering=0) as file:  # noqa: PTH123 - a plain string is quicker
                data = file.readall()
        except OSError as error:
            message, hint = f"cannot read '{self.name}': {error.strerror}", "check the file's permissions"
            raise GameError([codes.UNREADABLE_FILE.at(Place(self.name), message, hint)]) from None
        if crc32(data) != self.checksum:
            message = f"'{self.name}' changed while the cards were being made"
            raise GameError([codes.BAD_PICTURE.at(Place(self.name), message, "run the command again")])
        return data

    def problems(self, subject: str = "") -> list[Problem]:
        """What to tell a designer who puts it on a card. They call it `subject`, or else by its name."""
        subject = subject or f"'{self.name}'"
        problems = []
        if self.has_text:
            message = f"{subject} has live text, whose font depends on the machine"
            problems.append(Problem(codes.FALLBACK_FONT, message, "convert its text to paths"))
        if self.losses:
            message = f"{subject} has {' and '.join(self.losses)}, which cannot be drawn"
            hint = "convert its text to paths and its colours to sRGB, or export it as a PNG"
            problems.append(Problem(codes.SVG_PART_LOST, message, hint))
        return problems

    def inked(self, color: Color) -> Image:
        """The image with `color` wherever an SVG says currentColor."""
        return replace(self, current_color=str(color)) if self.current_color else self

    def silhouette(self, color: Color) -> Image:
        """The image's shape in one colour. It is named apart in `current_color`, which a fingerprint covers."""
        return replace(self, tint=color, current_color=f"silhouette {color}", jpeg_mode="", extension=None)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def read_image(path: Path, credit: str = "", data: bytes | None = None) -> Image:
    """The picture at `path`, or the one in `data` that goes by that path. Raises a Problem if it cannot be drawn."""
    if data is None:
        data = read_bytes(path)
        source = data if len(data) <= MOST_BYTES_KEPT else str(path)
    else:
        source = data
    name, digest, checksum = path.name, digest_of(data), crc32(data)
    if not name.lower().endswith(".svg"):
        (width, height, dpi), mode = plain_jpeg(data) or _inspect_bitmap(data, name)
        return Image(
            digest,
            width,
            height,
            False,
            source,
            name,
            credit=credit,
            jpeg_mode=mode,
            dpi=dpi,
            checksum=checksum,
            byte_count=len(data),
        )
    drawing = _inspect_small_svg(data, name) if len(data) <= MOST_BYTES_KEPT else _inspect_svg(data, name)
    return Image(
        digest,
        drawing.size.width,
        drawing.size.height,
        is_svg=True,
        source=source,
        name=name,
        current_color="#000000" if b"currentcolor" in data.lower() else "",
        has_text=drawing.has_text,
        credit=credit,
        dpi=drawing.size.dpi,
        losses=drawing.losses,
        checksum=checksum,
        tracing=drawing.tracing,
    )


@lru_cache(maxsize=512)
def _inspect_small_svg(data: bytes, name: str) -> Drawing:
    """Remembered, as the cards, the table and the box all use the same symbols and ornaments."""
    return _inspect_svg(data, name)


def _inspect_svg(data: bytes, name: str) -> Drawing:
    # A game with no SVG is spared the import of the tracer.
    from cardforge.layout.art import svg

    return svg.inspect(data, name)


def _inspect_bitmap(data: bytes, name: str) -> tuple[PictureSize, str]:
    """Its size and its `jpeg_mode`."""
    too_large = Problem(codes.PAST_LIMIT, f"'{name}' has more than {MOST_PIXELS:,} pixels", "scale it down to 600 dpi")
    try:
        # Pillow warns of odd metadata, which does no harm to the picture.
        with warnings.catch_warnings(action="ignore"), open_pixels(data) as pixels:
            if pixels.width * pixels.height > MOST_PIXELS:
                raise too_large
            size, mode = pixels_size(pixels), jpeg_mode(pixels, data)
            # A cut-off file is found now rather than halfway through a build. A JPEG with its end mark is whole.
            if not (mode and data.endswith(JPEG_END)):
                pixels.draft(None, (64, 64))
                pixels.load()
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except DAMAGE:
        hint = "export it again as PNG, JPEG, WebP or SVG"
        raise Problem(codes.BAD_PICTURE, f"'{name}' is damaged or is not a picture", hint) from None
    return size, mode
