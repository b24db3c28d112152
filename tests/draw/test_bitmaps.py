"""A PNG goes into the PDF without loss, and takes about as much room there as it did."""

import io
import random

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import cardforge

SIZE = (401, 300)


def painted(mode):
    """Smooth colours that differ from pixel to pixel."""
    blots = Image.frombytes("RGB", (12, 9), random.Random(1).randbytes(12 * 9 * 3))
    picture = blots.resize(SIZE, Image.Resampling.BICUBIC).convert(mode)
    if mode == "RGBA":
        picture.putalpha(Image.linear_gradient("L").resize(SIZE).point(lambda level: max(level, 1)))
    return picture


def flat(mode):
    picture = Image.new(mode, SIZE, "gold")
    ImageDraw.Draw(picture).ellipse((30, 20, 370, 280), "navy")
    return picture


@pytest.mark.parametrize("picture", [painted("RGB"), painted("RGBA"), flat("RGB")], ids=["painted", "clear", "flat"])
def test_every_pixel_arrives_fresh_or_from_the_cache(design, picture):
    picture.save(file := io.BytesIO(), "PNG")
    game = design("layers: [{picture: a.png, width: 40, height: 30, fit: contain}]", files={"a.png": file.getvalue()})

    fresh, cached = (cardforge.write_pdf(game, name, layout="sheet").read_bytes() for name in ("1.pdf", "2.pdf"))

    document = pypdfium2.PdfDocument(fresh)
    (stored,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert bytes(stored.get_data(decode_simple=True)) == picture.convert("RGB").tobytes()
    assert len(stored.get_data()) < 1.4 * len(file.getvalue())
    assert cached == fresh
    document.close()
