"""A file that stands alone carries a digest of itself, which shows that cardforge wrote it and nobody changed it.

The seal lies near the end, where each format has room for a comment, so that no offset in the file moves.
"""

from __future__ import annotations

import hashlib
import re
import zlib
from collections.abc import Callable, Iterable
from enum import Enum, auto
from pathlib import Path

_SEAL = re.compile(rb"cardforge-seal ([0-9a-f]{32})")
_DIGITS = 32
# Every seal lies within this many bytes of the end.
_TAIL = 200
_BLOCK = 1 << 20
_PNG_END_LENGTH = 12


class Seal(Enum):
    NONE = auto()
    WHOLE = auto()
    BROKEN = auto()


def sealed(pieces: list[bytes]) -> list[bytes]:
    """A PDF, PNG, zip archive or HTML page with its seal. Any other content is returned as it is."""
    body, tail = _split_tail(pieces)
    start = next(filter(None, pieces), b"")
    add_seal = next((adder for magic, adder in _FORMATS.items() if start[: len(magic)].lower() == magic), None)
    if add_seal is None:
        return pieces
    # The digest is of everything before its own digits, and of how many bytes follow them.
    before, _, after = add_seal(tail, b"cardforge-seal " + b"0" * _DIGITS).rpartition(b"0" * _DIGITS)
    digest = _digest([*body, before], len(after))
    return [*body, add_seal(tail, b"cardforge-seal " + digest)]


def seal_of(path: Path) -> Seal:
    size = path.stat().st_size
    tail_start = max(0, size - _TAIL)
    with path.open("rb") as file:
        file.seek(tail_start)
        found = _SEAL.search(file.read())
        if found is None:
            return Seal.NONE
        file.seek(0)
        length = tail_start + found.start(1)
        blocks = (file.read(min(_BLOCK, length - start)) for start in range(0, length, _BLOCK))
        digest = _digest(blocks, size - length - _DIGITS)
    return Seal.WHOLE if digest == found[1] else Seal.BROKEN


def _digest(before: Iterable[bytes], length_after: int) -> bytes:
    digest = hashlib.sha256()
    for piece in before:
        digest.update(piece)
    digest.update(b"%d" % length_after)
    return digest.hexdigest()[:_DIGITS].encode()


def _split_tail(pieces: list[bytes]) -> tuple[list[bytes], bytes]:
    """The last pieces joined, so that a format's ending is in one of them, and the pieces before those."""
    body = list(pieces)
    tail = b""
    while body and len(tail) < _TAIL:
        tail = body.pop() + tail
    return body, tail


def _in_pdf(tail: bytes, seal: bytes) -> bytes:
    """A comment in the trailer, before its last key. Readers are strict about the lines after that."""
    before, keyword, after = tail.rpartition(b"/Size ")
    return before + b"% " + seal + b"\n" + keyword + after


def _in_png(tail: bytes, seal: bytes) -> bytes:
    """A private chunk. Its capital last letter tells editors to drop it when they change the picture."""
    chunk = b"cfSL" + seal
    whole = len(seal).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return tail[:-_PNG_END_LENGTH] + whole + tail[-_PNG_END_LENGTH:]


def _in_zip(tail: bytes, seal: bytes) -> bytes:
    """An archive ends with the length of its comment, and then the comment."""
    return tail[:-2] + len(seal).to_bytes(2, "little") + seal


def _in_html(tail: bytes, seal: bytes) -> bytes:
    before, tag, after = tail.rpartition(b"</html>")
    return before + b"<!-- " + seal + b" -->\n" + tag + after


_FORMATS: dict[bytes, Callable[[bytes, bytes], bytes]] = {
    b"%pdf-": _in_pdf,
    b"\x89png": _in_png,
    b"pk\x03\x04": _in_zip,
    b"<!doctype html": _in_html,
}
