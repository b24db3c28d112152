"""Writes ZIP archives whose bytes depend on nothing but their members."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping
from typing import Any

# Python would store the system that it runs on.
_UNIX = 3
_READABLE_FILE = 0o644 << 16


def zip_pieces(files: Mapping[str, bytes], compressed_suffixes: tuple[str, ...] = ()) -> list[bytes]:
    """The files in their order, with no date. Only those whose names end in one of the suffixes are compressed.

    The pieces hold the very bytes that were given, so archives of the same pictures share their memory.
    """
    content = _Pieces()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, _READABLE_FILE
            compression = zipfile.ZIP_DEFLATED if name.endswith(compressed_suffixes) else zipfile.ZIP_STORED
            archive.writestr(member, data, compression)
    return list(content.by_offset.values())


class _Pieces(io.RawIOBase):
    """A file that keeps what is written without copying it. `zipfile` goes back only to write a whole header again."""

    def __init__(self) -> None:
        self.by_offset: dict[int, bytes] = {}
        self._offset = 0

    def write(self, data: Any) -> int:
        piece = bytes(data)
        if piece:
            assert len(self.by_offset.get(self._offset, piece)) == len(piece)
            self.by_offset[self._offset] = piece
            self._offset += len(piece)
        return len(piece)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        assert whence == io.SEEK_SET
        self._offset = offset
        return offset

    def tell(self) -> int:
        return self._offset
