"""Deflated bytes, read back with zlib."""

import io
import random
import zipfile
import zlib

import pytest
from isal import isal_zlib
from PIL import Image

import cardforge
from cardforge.draw.deflating import deflated_blocks, deflated_stream
from cardforge.draw.png import strip_of


@pytest.mark.parametrize("length", [0, 1, 8, 9, 100_000])
def test_any_length_comes_back_whole(length):
    data = random.Random(length).randbytes(length)

    assert zlib.decompress(deflated_stream(data)) == data
    assert zlib.decompressobj(-15).decompress(deflated_blocks(iter([data, b"more"]))) == data + b"more"


def test_the_bytes_do_not_depend_on_where_the_deflater_lies_in_memory(load):
    # The seats' mats are nearly flat pictures, for which a few addresses in a thousand gave other bytes.
    game = load("players: 2\ncard_size: micro\ndecks: {d: {back: none, cards: [Torch, {name: Rope, count: 2}]}}")
    with zipfile.ZipFile(cardforge.write_room(game)) as room:
        mats = [Image.open(io.BytesIO(room.read(name))) for name in room.namelist() if name.endswith(".png")]
    assert mats
    for mat in mats:
        samples, in_the_way, results = mat.tobytes(), [], set()
        for _ in range(500):
            in_the_way.append(isal_zlib.compressobj(1))
            results.add(strip_of(samples, mat.height).data)

        assert len(results) == 1
