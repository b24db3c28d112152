"""Workbooks to grids, with each number as the sheet shows it."""

from __future__ import annotations

from cardforge.load.formats.archive import Archive
from cardforge.load.formats.grid import Grid
from cardforge.load.formats.workbooks.ods import read_ods
from cardforge.load.formats.workbooks.xlsx import read_xlsx
from cardforge.model import codes
from cardforge.model.finding import Problem


def read_workbook(data: bytes, file: str) -> list[Grid]:
    """A grid for each sheet. The content decides the format, as files get renamed."""
    if not data.startswith(b"PK"):
        from cardforge.load.formats.workbooks.xls import read_xls

        return read_xls(data, file)
    archive = Archive(data, "workbook")
    if "content.xml" in archive:
        return read_ods(archive, file)
    if "xl/workbook.xml" in archive:
        return read_xlsx(archive, file)
    hint = "save it as XLSX, ODS or CSV; for a room, use: cardforge new DIR --from ROOM.pcio"
    raise Problem(codes.UNREADABLE_FILE, "this is not a workbook that cardforge reads", hint)
