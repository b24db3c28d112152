"""A zip archive from a stranger. Members are read into memory; their names never become paths."""

from __future__ import annotations

import io
import zipfile

from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.finding import Problem

# Other methods of compression can unpack without bound in one step.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Each member's entry in the directory starts so, which lets them be counted before any is read.
_DIRECTORY_ENTRY = b"PK\x01\x02"


def damaged(what: str) -> Problem:
    return Problem(codes.UNREADABLE_FILE, f"this {what} is damaged or cut off", "save or download it again")


class Archive:
    """An open zip archive.

    `what` is what messages call it. Raises a Problem if it is damaged or too large.
    """

    def __init__(self, data: bytes, what: str) -> None:
        self.what = what
        if data.count(_DIRECTORY_ENTRY) > limits.MEMBERS:
            raise limits.past(f"this {what} holds more than {limits.MEMBERS:,} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # zipfile raises half a dozen kinds for a damaged directory.
            raise damaged(what) from None
        self._members = {_folded(member.filename): member for member in self._zip.infolist() if member.file_size}
        if sum(member.file_size for member in self._zip.infolist()) > limits.UNPACKED_MEGABYTES * 1_000_000:
            raise limits.past(f"this {what} unpacks to more than {limits.UNPACKED_MEGABYTES} MB")

    @property
    def names(self) -> list[str]:
        return list(self._members)

    def __contains__(self, name: str) -> bool:
        return _folded(name) in self._members

    def size(self, name: str) -> int:
        return self._members[_folded(name)].file_size if name in self else 0

    def read(self, name: str) -> bytes:
        member = self._members.get(_folded(name))
        if member is None or member.compress_type not in _METHODS:
            raise damaged(self.what)
        try:
            with self._zip.open(member) as file:
                # With a size, a member that lies about its own is not unpacked any further.
                return file.read(member.file_size)
        except Exception:  # Bad checksums, bad streams and passwords each raise their own kind.
            raise damaged(self.what) from None


def _folded(name: str) -> str:
    """A member's name, spelled the same whichever slashes and capitals its maker used."""
    return name.replace("\\", "/").lstrip("/").lower()
