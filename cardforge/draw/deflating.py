"""ISA-L's quick deflate, started so that the same bytes always give the same result."""

from __future__ import annotations

import zlib
from collections.abc import Iterator

from isal import isal_zlib

_LEVEL = 1
_WITH_HEADER = 15
_WITHOUT_HEADER = -15
_OPENING_BYTES = 8
# zlib is done with so few bytes sooner, as ISA-L takes longer to start.
_LONGEST_FOR_ZLIB = 1000


def deflated_stream(data: bytes) -> bytes:
    """A whole zlib stream."""
    if len(data) <= _LONGEST_FOR_ZLIB:
        return zlib.compress(data, _LEVEL)
    return _deflate(iter([data]), _WITH_HEADER, isal_zlib.Z_FINISH)


def deflated_blocks(pieces: Iterator[bytes]) -> bytes:
    """Blocks with no header and no end, which can be joined to others. There must be at least one piece."""
    return _deflate(pieces, _WITHOUT_HEADER, isal_zlib.Z_FULL_FLUSH)


def _deflate(pieces: Iterator[bytes], wbits: int, last_flush: int) -> bytes:
    deflater = isal_zlib.compressobj(_LEVEL, wbits=wbits)
    first = memoryview(next(pieces))
    # If a stream opens with a long piece, its bytes can depend on where the deflater lies in memory.
    # A few bytes that are flushed on their own prevent that.
    output = [deflater.compress(first[:_OPENING_BYTES]), deflater.flush(isal_zlib.Z_SYNC_FLUSH)]
    output.append(deflater.compress(first[_OPENING_BYTES:]))
    output += map(deflater.compress, pieces)
    output.append(deflater.flush(last_flush))
    return b"".join(output)
