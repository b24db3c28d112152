"""A picture file as upright sRGB pixels, whatever its format and colours."""

from __future__ import annotations

import warnings

import PIL.Image
from PIL import ImageOps

from cardforge.layout.art import svg
from cardforge.layout.art.bitmap_files import to_srgb
from cardforge.layout.art.image import Image
from cardforge.load.formats.pictures import open_pixels, orientation_of
from cardforge.model import codes
from cardforge.model.finding import GameError, Problem
from cardforge.model.values import Place

_GREY_MODES = ("1", "L", "LA")


def decoded(image: Image, size: tuple[int, int]) -> PIL.Image.Image:
    """RGBA pixels of exactly `size`. Raises GameError if the file has changed, or is an SVG that is too slow."""
    source = open_pixels(_rendered(image, size) if image.is_svg else image.data)
    # A large JPEG is decoded at a fraction of its size, which is much quicker.
    source.draft(None, (2 * max(size), 2 * max(size)))
    profile = source.info.get("icc_profile")
    pixels = _srgb(_eight_bit(_upright(source)), profile).resize(size, PIL.Image.Resampling.LANCZOS)
    if image.tint:
        red, green, blue, alpha = image.tint
        silhouette = PIL.Image.new("RGB", size, (red, green, blue))
        silhouette.putalpha(pixels.getchannel("A").point(lambda level: round(level * alpha)))
        return silhouette
    # The caller stores a photograph as a JPEG again.
    pixels.format = source.format
    return pixels


def _rendered(image: Image, size: tuple[int, int]) -> bytes:
    color = "" if image.tint else image.current_color
    try:
        return svg.render(image.data, size, color, name=image.name, window=image.window, fonts=image.fonts)
    except Problem as problem:
        raise GameError([problem.finding(Place(image.name))]) from None
    except ValueError as error:
        message = f"'{image.name}' cannot be drawn: {error}"
        raise GameError([codes.BAD_PICTURE.at(Place(image.name), message, "export it as a PNG")]) from None


def _upright(pixels: PIL.Image.Image) -> PIL.Image.Image:
    with warnings.catch_warnings():
        # Odd EXIF data is no reason not to draw a picture.
        warnings.simplefilter("ignore")
        needs_turning = orientation_of(pixels) != 1
        pixels.load()
        return ImageOps.exif_transpose(pixels) if needs_turning else pixels


def _eight_bit(pixels: PIL.Image.Image) -> PIL.Image.Image:
    """Pillow would clip deep greys rather than scale them."""
    if pixels.mode.startswith("I"):
        return pixels.convert("I").point(lambda level: level / 257).convert("L")
    if pixels.mode == "F":
        return pixels.point(lambda level: level * 255).convert("L")
    return pixels


def _srgb(pixels: PIL.Image.Image, profile: bytes | None) -> PIL.Image.Image:
    if pixels.mode == "CMYK":
        transform = to_srgb(profile, "CMYK")
        return (transform.apply(pixels) if transform else _as_printed(pixels)).convert("RGBA")
    # This comes first, as a colour key names a colour as it is stored.
    rgba = pixels.convert("RGBA")
    mode = "L" if pixels.mode in _GREY_MODES and to_srgb(profile, "L") else "RGB"
    transform = to_srgb(profile, mode)
    if transform is None:
        return rgba
    converted = transform.apply(rgba.convert(mode))
    converted.putalpha(rgba.getchannel("A"))
    return converted


def _as_printed(inks: PIL.Image.Image) -> PIL.Image.Image:
    """CMYK with no profile, as a usual press would print it. PDFium knows how; Pillow's arithmetic gives neon."""
    from cardforge.draw.document import Document, PdfInfo
    from cardforge.draw.rasterising import page_pixels
    from cardforge.model.units import POINT, Size

    width, height = inks.size
    document = Document()
    entries = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    image = document.add_stream(inks.tobytes(), entries | {"ColorSpace": "/DeviceCMYK"})
    operators = f"{width} 0 0 {height} 0 0 cm /Inks Do"
    document.add_page(Size(width * POINT, height * POINT), operators, f"<</XObject <</Inks {image}>>>>")
    (pixels,) = page_pixels(b"".join(document.finish(PdfInfo())), [inks.size])
    return pixels
