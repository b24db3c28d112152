"""PNG files that are put together from strips, read back with zlib and Pillow."""

import io
import random
import zlib
from itertools import pairwise

from PIL import Image

from cardforge.draw.png import png_pieces, strip_of


def test_strips_of_any_heights_make_one_sound_picture():
    chance = random.Random(1)
    picture = Image.frombytes("RGB", (211, 300), chance.randbytes(211 * 300 * 3))
    edges = [0, 1, *sorted(chance.sample(range(2, 300), 5)), 300]
    strips = [strip_of(picture.crop((0, top, 211, bottom)).tobytes(), bottom - top) for top, bottom in pairwise(edges)]
    pieces = list(png_pieces(picture.size, "RGB", 100, strips))
    stream = b"".join(data for name, data in pairwise(pieces) if name == b"IDAT")

    assert Image.open(io.BytesIO(b"".join(pieces))).tobytes() == picture.tobytes()
    # zlib raises if the joined checksum is wrong.
    assert len(zlib.decompress(stream)) == 300 * (211 * 3 + 1)
