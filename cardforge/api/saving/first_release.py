"""Recognises the files that version 0.1.0 wrote, which have no seal and no ledger.

Each test looks for the exact form that that version gave a file. Editors save in forms of their own, so an edited file
fails it. These forms are history: they must not follow the writers when those change.
"""

from __future__ import annotations

import csv
import hashlib
import io
import json
import re
import uuid
import zipfile
import zlib
from functools import cached_property
from pathlib import Path

_COUNTS_HEADER = ["face", "back", "copies", "deck", "name"]
_DECK_HEADER = ["label", "image", "back", "item-count"]
_SAVED_OBJECT_KEYS = ["SaveName", "GameMode", "Date", "Table", "Sky", "LuaScript", "Note", "ObjectStates"]
_ROOM_MEMBER = re.compile(r"widgets\.json|schemaVersion|variantId|variantDate|userassets/[0-9a-f-]{36}\.(png|jpg)")
_PDF_END = re.compile(rb"/Size \d+\n>>\nstartxref\n(\d+)\n%%EOF\n\Z")
_PDF_INFO = b"/CreationDate (D:20000101000000+00'00') /Creator (cardforge)"
_OVERVIEW_PAPER = (236, 233, 227)
_TABLE_PIXELS = (1600, 1000)
_MOST_BYTES = 2_000_000_000


class FirstRelease:
    """Judges the files in and below one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def wrote(self, path: Path) -> bool:
        if path.stat().st_size > _MOST_BYTES:
            return False
        content = path.read_bytes()
        try:
            return self._has_its_form(path, content)
        except (ValueError, LookupError, TypeError, RecursionError, csv.Error, zipfile.BadZipFile):
            return False

    @cached_property
    def counted_pictures(self) -> list[str]:
        """The pictures that the folder's counts.csv names, if `images` wrote it."""
        try:
            rows = _counts_rows((self._folder / "counts.csv").read_bytes())
        except (OSError, ValueError, csv.Error):
            return []
        return list(dict.fromkeys(name for row in rows for name in row[:2] if name))

    @cached_property
    def _counted_paths(self) -> set[Path]:
        return {self._folder / name for name in self.counted_pictures}

    def _has_its_form(self, path: Path, content: bytes) -> bool:
        if _is_named_after_content(path, content):
            return True
        if content.startswith(b"%PDF-"):
            return _is_pdf(content)
        if content.startswith(b"PK"):
            return _is_room(content)
        if content.startswith(b"\x89PNG"):
            return self._is_picture(path, content)
        if content.startswith(b"<!doctype html>"):
            return content.endswith(b"<p>Made by cardforge.</p>\n</footer>\n</body>\n</html>")
        if path.name == "credits.txt":
            return self._came_with_counts(path)
        if path.suffix.lower() == ".csv":
            return bool(_counts_rows(content)) or _is_deck_csv(content)
        return _is_widgets(content) or _is_saved_object(content)

    def _is_picture(self, path: Path, content: bytes) -> bool:
        if not _is_drawn_face(content):
            return _is_overview(content)
        if path in self._counted_paths or _png_size(content) == _TABLE_PIXELS:
            return True
        saved_object = path.with_suffix(".json")
        return saved_object.is_file() and _is_saved_object(saved_object.read_bytes())

    def _came_with_counts(self, credits: Path) -> bool:
        """Plain text has no form to know it by, but every run wrote it just before counts.csv."""
        if not self.counted_pictures:
            return False
        seconds_before = (self._folder / "counts.csv").stat().st_mtime - credits.stat().st_mtime
        return 0 <= seconds_before < 2


def _is_named_after_content(path: Path, content: bytes) -> bool:
    """A room's pictures, and Tabletop Simulator's sheets."""
    digest = hashlib.sha256(content).digest()
    return path.stem == str(uuid.UUID(bytes=digest[:16], version=4)) or path.stem.endswith(f"-{digest.hex()[:8]}")


def _is_pdf(content: bytes) -> bool:
    """A viewer that saves notes adds a second index at the end, or writes the whole file anew."""
    end = _PDF_END.search(content[-100:])
    if end is None or _PDF_INFO not in content or b"ReportLab Generated PDF" not in content[:100]:
        return False
    index = content[int(end[1]) :]
    return index.startswith(b"xref\n0 ") and b"/Prev" not in index and index.count(b"%%EOF") == 1


def _is_room(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        is_plain = all(
            _ROOM_MEMBER.fullmatch(member.filename)
            and member.date_time == (1980, 1, 1, 0, 0, 0)
            and member.compress_type == zipfile.ZIP_STORED
            for member in archive.infolist()
        )
        ends_with_index = content[-22:].startswith(b"PK\x05\x06")
        return is_plain and ends_with_index and _is_widgets(archive.read("widgets.json"))


def _is_widgets(content: bytes) -> bool:
    if not content.startswith(b'[\n{"id": "backdrop"'):
        return False
    lines = ",\n".join(json.dumps(widget, ensure_ascii=False) for widget in json.loads(content))
    return content == f"[\n{lines}\n]\n".encode()


def _is_saved_object(content: bytes) -> bool:
    saved = json.loads(content)
    if list(saved) != _SAVED_OBJECT_KEYS or saved["LuaScript"]:
        return False
    return content == json.dumps(saved, indent=1).encode()


def _counts_rows(content: bytes) -> list[list[str]]:
    rows = _csv_rows(content, _COUNTS_HEADER, "\n")
    return rows if all(len(row) == len(_COUNTS_HEADER) and row[2].isdigit() for row in rows) else []


def _is_deck_csv(content: bytes) -> bool:
    rows = _csv_rows(content, _DECK_HEADER, "\r\n")
    return bool(rows) and all(re.search(r"/[0-9a-f-]{36}\.(png|jpg)$", row[1]) for row in rows)


def _csv_rows(content: bytes, header_start: list[str], line_end: str) -> list[list[str]]:
    """The rows under the header, if writing them again gives the same bytes."""
    rows = list(csv.reader(io.StringIO(content.decode(), newline="")))
    if not rows or rows[0][: len(header_start)] != header_start or any(len(row) != len(rows[0]) for row in rows):
        return []
    again = io.StringIO()
    csv.writer(again, lineterminator=line_end).writerows(rows)
    return rows[1:] if again.getvalue().encode() == content else []


def _png_chunks(content: bytes) -> list[tuple[bytes, bytes]]:
    """Each chunk's name and first bytes; empty if the last does not end where the file does."""
    chunks = []
    start = 8
    while start < len(content):
        length = int.from_bytes(content[start : start + 4])
        chunks.append((content[start + 4 : start + 8], content[start + 8 : start + 10]))
        start += 12 + length
    return chunks if start == len(content) else []


def _png_size(content: bytes) -> tuple[int, int]:
    return int.from_bytes(content[16:20]), int.from_bytes(content[20:24])


def _is_drawn_face(content: bytes) -> bool:
    """Four chunks, and the same filter on every row, where other programs choose one row by row."""
    if [name for name, _ in _png_chunks(content)] != [b"IHDR", b"pHYs", b"IDAT", b"IEND"]:
        return False
    width, height = _png_size(content)
    row_length = 3 * width + 1
    try:
        rows = zlib.decompressobj().decompress(content[62:], min(row_length * height, _MOST_BYTES))
    except zlib.error:
        return False
    return rows[::row_length] == b"\x02" * height


def _is_overview(content: bytes) -> bool:
    """Light compression, no other chunks, and the overview's paper in the first pixel."""
    chunks = _png_chunks(content)
    if {name for name, _ in chunks} != {b"IHDR", b"IDAT", b"IEND"} or chunks[1][1] != b"\x78\x5e":
        return False
    try:
        # Whatever a row's filter is, it leaves the picture's first pixel as it is.
        _, *first_pixel = zlib.decompressobj().decompress(content[41:10_000], 4)
    except zlib.error:
        return False
    return tuple(first_pixel) == _OVERVIEW_PAPER
