"""A file that stands alone carries a digest of itself, which shows that cardforge wrote it and nobody changed it.

The seal lies near the end, where each format has room for a comment, so that no offset in the file moves.
"""

from __future__ import annotations

import hashlib
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import chain
from pathlib import Path
from typing import NamedTuple

_WORDS = b"cardforge-seal "
_SEAL = re.compile(_WORDS + rb"([0-9a-f]{32})")
_DIGITS = 32
# Every seal lies within this many bytes of the end.
_TAIL = 200
_BLOCK = 1 << 18
_PNG_END_LENGTH = 12


class Seal(Enum):
    """What a file's seal shows."""

    NONE = auto()
    WHOLE = auto()
    BROKEN = auto()


def sealed(start: bytes, rest: Iterable[bytes]) -> Iterator[bytes | memoryview]:
    """A PDF, PNG, zip archive or HTML page with its seal, given its first piece and the others."""
    kind = _kind_of(start)
    assert kind
    digest = hashlib.sha256()
    # The end is held back, as the seal goes into it.
    tail = b""
    for piece in chain([start], rest):
        if len(piece) < _TAIL:
            tail += piece
            continue
        for part in (tail, memoryview(piece)[:-_TAIL]):
            digest.update(part)
            yield part
        tail = piece[-_TAIL:]
    # The digest is of everything before its own digits, and of how many bytes follow them.
    before, words, after = kind.add_seal(tail, _WORDS + b"0" * _DIGITS).rpartition(_WORDS)
    digest.update(before + words)
    yield kind.add_seal(tail, _WORDS + _digits(digest, len(after) - _DIGITS))


def suffixes_for(start: bytes) -> tuple[str, ...]:
    """How the name of a file that starts so ends. Empty for a kind of file that takes no seal."""
    kind = _kind_of(start)
    return kind.suffixes if kind else ()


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
        digest = hashlib.sha256()
        for start in range(0, length, _BLOCK):
            digest.update(file.read(min(_BLOCK, length - start)))
    return Seal.WHOLE if _digits(digest, size - length - _DIGITS) == found[1] else Seal.BROKEN


def _digits(digest: hashlib._Hash, length_after: int) -> bytes:
    digest.update(b"%d" % length_after)
    return digest.hexdigest()[:_DIGITS].encode()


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


class _FileKind(NamedTuple):
    """A format that can carry a seal."""

    # Its first bytes, in lower case.
    start: bytes
    suffixes: tuple[str, ...]
    add_seal: Callable[[bytes, bytes], bytes]


_KINDS = (
    _FileKind(b"%pdf-", (".pdf",), _in_pdf),
    _FileKind(b"\x89png", (".png",), _in_png),
    _FileKind(b"pk\x03\x04", (".pcio", ".vtt"), _in_zip),
    _FileKind(b"<!doctype html", (".html", ".htm"), _in_html),
)


def _kind_of(start: bytes) -> _FileKind | None:
    opening = start[:100].lstrip().lower()
    return next((kind for kind in _KINDS if opening.startswith(kind.start)), None)
