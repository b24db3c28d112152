"""Making pieces in one thread and taking them in another."""

import itertools
import threading

import pytest

from cardforge.system.background import relay


def test_every_byte_arrives_in_order():
    pieces, taken = [bytes([number]) * 300_000 for number in range(60)], []
    relay(pieces, taken.extend)

    assert b"".join(taken) == b"".join(pieces)


def test_a_taker_that_fails_stops_the_maker():
    def fill_the_disk(chunks):
        next(chunks)
        raise OSError("no space")

    with pytest.raises(OSError, match="no space"):
        relay(itertools.repeat(bytes(100_000)), fill_the_disk)


def test_ctrl_c_in_the_maker_ends_the_taker():
    def interrupted():
        yield bytes(5_000_000)
        raise KeyboardInterrupt

    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        relay(interrupted(), list)

    assert threading.active_count() == threads
