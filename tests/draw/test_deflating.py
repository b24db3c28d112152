"""Deflated bytes, read back with zlib."""

import random
import zlib

import pytest
from isal import isal_zlib

from cardforge.draw.deflating import deflated_blocks, deflated_stream


@pytest.mark.parametrize("length", [0, 1, 8, 9, 100_000])
def test_any_length_comes_back_whole(length):
    data = random.Random(length).randbytes(length)

    assert zlib.decompress(deflated_stream(data)) == data
    assert zlib.decompressobj(-15).decompress(deflated_blocks(iter([data, b"more"]))) == data + b"more"


def test_the_bytes_do_not_depend_on_where_the_deflater_lies_in_memory():
    chance = random.Random(1)
    # Mostly flat, like a picture's rows.
    data = bytes(600) + b"".join(chance.randbytes(2) + bytes(chance.randrange(4, 40)) for _ in range(800))
    in_the_way, results = [], set()
    for _ in range(400):
        in_the_way.append(isal_zlib.compressobj(1))
        results.add(deflated_stream(data))

    assert len(results) == 1
