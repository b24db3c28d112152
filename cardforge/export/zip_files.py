"""Writes ZIP archives whose bytes depend on nothing but their members."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping

# Python would store the system that it runs on.
_UNIX = 3
_READABLE_FILE = 0o644 << 16


def zip_bytes(files: Mapping[str, bytes], compressed_suffixes: tuple[str, ...] = ()) -> bytes:
    """The files in their order, with no date. Only those whose names end in one of the suffixes are compressed."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, _READABLE_FILE
            compression = zipfile.ZIP_DEFLATED if name.endswith(compressed_suffixes) else zipfile.ZIP_STORED
            archive.writestr(member, data, compression)
    return content.getvalue()
