"""OpenDocument's ODS, which stores each cell's text as it was shown."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive
from cardforge.load.formats.grid import CellWriter, Grid, Position, SheetPicture, StyledText, sheet_grid
from cardforge.load.formats.workbooks.anchors import Axis, add_picture
from cardforge.load.formats.workbooks.merges import Merge, finish
from cardforge.load.formats.workbooks.number_formats import shown
from cardforge.load.formats.workbooks.ods_styles import OdsStyles, points
from cardforge.load.formats.workbooks.styled_text import put_styled, unescaped
from cardforge.load.formats.workbooks.xml_parts import Attributes, XmlParts, whole_number

_CELLS = ("table-cell", "covered-table-cell")
_PARAGRAPHS = ("p", "h")
# Comments and drawings have paragraphs too, which are not the cell's.
_NOT_CELL_TEXT = frozenset(
    {"annotation", "note", "tracked-changes", "content-validations", "shapes", "ruby-text"}
    | {"frame", "g", "custom-shape", "rect", "line", "polyline", "polygon", "regular-polygon", "path", "circle"}
    | {"ellipse", "connector", "caption", "measure", "control", "scene"}
)
_SPACING = {"tab": "\t", "line-break": "\n"}
_ROW_POINTS, _COLUMN_POINTS = 12.8, 64.0
_MOST_SPACES = 100
_PLAIN = StyledText("")


class _PictureFrame(NamedTuple):
    """A picture's box, whose lengths start at the corner of a cell."""

    keys: Attributes
    cell: Position
    member: str


def read_ods(archive: Archive, file: str) -> list[Grid]:
    parts, styles = XmlParts(archive), OdsStyles()
    if "styles.xml" in archive:
        parts.parse("styles.xml", styles.start)
    reader = _ContentReader(archive, file, styles)
    parts.parse("content.xml", reader.start, reader.end, reader.text)
    return reader.grids


class _OdsSheet:
    """What has been read of one sheet."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.merges: list[Merge] = []
        self.frames: list[_PictureFrame] = []
        self.row_heights, self.column_widths = Axis(_ROW_POINTS), Axis(_COLUMN_POINTS)
        # Where each run of like columns ends, and the style that its cells have by default.
        self.column_ends: list[int] = [0]
        self.column_styles: list[str] = []
        self.row, self.column, self.rows_repeated = 1, 0, 1
        self.row_style = ""

    def default_style(self) -> str:
        run = bisect_right(self.column_ends, self.column) - 1
        return self.row_style or (self.column_styles[run] if run < len(self.column_styles) else "")

    def cell_under(self, frame: _PictureFrame) -> Position:
        row, column = frame.cell
        top = self.row_heights.start(row - 1) + points(frame.keys.get("svg:y"))
        left = self.column_widths.start(column) + points(frame.keys.get("svg:x"))
        return (
            self.row_heights.under(top, points(frame.keys.get("svg:height"))) + 1,
            self.column_widths.under(left, points(frame.keys.get("svg:width"))),
        )


class _ContentReader:
    """Fills a grid for each table in an ODS file's content."""

    def __init__(self, archive: Archive, file: str, styles: OdsStyles) -> None:
        self.archive, self.file, self.styles = archive, file, styles
        self.writer = CellWriter()
        self.grids: list[Grid] = []
        self.sheet = _OdsSheet(sheet_grid(file, "", is_hidden=False))
        self.pictures: dict[str, bytes] = {}
        # How many comments and drawings are open, and the last picture frame among them.
        self.drawing_depth = 0
        self.frame: Attributes | None = None
        # Of the cell that is being read. The fonts are the cell's, and then that of each open span.
        self.cell: Attributes = {}
        self.pieces: list[StyledText] = []
        self.fonts = [_PLAIN]
        self.is_in_paragraph = False

    def start(self, tag: str, keys: Attributes) -> None:
        if tag in _NOT_CELL_TEXT:
            self.drawing_depth += 1
        if self.drawing_depth:
            self.start_in_drawing(tag, keys)
        elif tag in _CELLS:
            self.cell, self.pieces = keys, []
            self.fonts = [self.styles.font(keys.get("table:style-name") or self.sheet.default_style(), _PLAIN)]
        elif tag in _PARAGRAPHS:
            self.is_in_paragraph = True
            self.pieces.append(StyledText("\n"))
        elif tag == "span":
            self.fonts.append(self.styles.font(keys.get("text:style-name", ""), self.fonts[-1]))
        elif tag == "s":
            self.text(" " * min(whole_number(keys.get("text:c"), 1), _MOST_SPACES))
        elif tag in _SPACING:
            self.text(_SPACING[tag])
        elif tag == "table-row":
            self.start_row(keys)
        elif tag == "table-column":
            self.add_columns(keys)
        elif tag == "table":
            self.start_sheet(keys)
        else:
            self.styles.start(tag, keys)

    def start_in_drawing(self, tag: str, keys: Attributes) -> None:
        if tag == "frame":
            self.frame = keys
        elif tag == "image" and self.frame is not None and keys.get("xlink:href", "") in self.archive:
            self.sheet.frames.append(_PictureFrame(self.frame, (self.sheet.row, self.sheet.column), keys["xlink:href"]))
            # Any further picture in the frame is a fallback for this one.
            self.frame = None

    def start_sheet(self, keys: Attributes) -> None:
        if len(self.grids) >= limits.SHEETS:
            raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
        is_hidden = self.styles.get(keys.get("table:style-name", ""), "table:display") == "false"
        self.sheet = _OdsSheet(sheet_grid(self.file, keys.get("table:name", ""), is_hidden))

    def add_columns(self, keys: Attributes) -> None:
        first = self.sheet.column_ends[-1]
        end = first + _repeats(keys, "columns")
        self.sheet.column_ends.append(end)
        self.sheet.column_styles.append(keys.get("table:default-cell-style-name", ""))
        width = points(self.styles.get(keys.get("table:style-name", ""), "style:column-width"))
        if width > 0:
            self.sheet.column_widths.set_size(first, end - 1, width)

    def start_row(self, keys: Attributes) -> None:
        sheet = self.sheet
        sheet.column, sheet.rows_repeated = 0, _repeats(keys, "rows")
        sheet.row_style = keys.get("table:default-cell-style-name", "")
        height = points(self.styles.get(keys.get("table:style-name", ""), "style:row-height"))
        if height > 0:
            sheet.row_heights.set_size(sheet.row - 1, sheet.row + sheet.rows_repeated - 2, height)

    def text(self, text: str) -> None:
        if self.is_in_paragraph and not self.drawing_depth:
            self.pieces.append(self.fonts[-1]._replace(text=unescaped(text, only_controls=True)))

    def end(self, tag: str) -> None:
        if self.drawing_depth:
            if tag in _NOT_CELL_TEXT:
                self.drawing_depth -= 1
        elif tag in _PARAGRAPHS:
            self.is_in_paragraph = False
        elif tag == "span" and len(self.fonts) > 1:
            self.fonts.pop()
        elif tag in _CELLS:
            if tag == "table-cell":
                self.put_cell()
            self.sheet.column += _repeats(self.cell, "columns")
        elif tag == "table-row":
            self.sheet.row += self.sheet.rows_repeated
        elif tag == "table":
            self.end_sheet()

    def end_sheet(self) -> None:
        sheet = self.sheet
        for frame in sheet.frames:
            if frame.member not in self.pictures:
                self.pictures[frame.member] = self.archive.read(frame.member)
            add_picture(sheet.grid, SheetPicture(sheet.cell_under(frame), self.pictures[frame.member]))
        self.grids.append(finish(sheet.grid, sheet.merges, self.writer))

    def put_cell(self) -> None:
        sheet, keys = self.sheet, self.cell
        pieces = self.shown_pieces()
        if not pieces:
            if "table:formula" in keys and not self.pieces and "office:value-type" not in keys:
                sheet.grid.formulas_without_value.append((sheet.row, sheet.column))
            return
        down = whole_number(keys.get("table:number-rows-spanned"), 1)
        across = whole_number(keys.get("table:number-columns-spanned"), 1)
        if down > 1 or across > 1:
            sheet.merges.append((sheet.row, sheet.column, sheet.row + down - 1, sheet.column + across - 1))
        for row in range(sheet.row, sheet.row + sheet.rows_repeated):
            for column in range(sheet.column, sheet.column + _repeats(keys, "columns")):
                put_styled(self.writer, sheet.grid, row, column, pieces)

    def shown_pieces(self) -> list[StyledText]:
        """The cell's text, which is an empty list if it shows nothing."""
        keys = self.cell
        text = "".join(piece.text for piece in self.pieces).strip()
        # A column that is too narrow shows ### in place of its number.
        if not text.strip("#") and "office:value" in keys:
            number_format = "0%" if keys.get("office:value-type") == "percentage" else ""
            text = shown(float(keys["office:value"]), number_format)
        elif text:
            return self.pieces
        else:
            text = keys.get("office:string-value", "").strip()
        return [self.fonts[0]._replace(text=text)] if text else []


def _repeats(keys: Attributes, what: str) -> int:
    return max(1, whole_number(keys.get(f"table:number-{what}-repeated"), 1))
