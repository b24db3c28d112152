"""Writes the same sheets as XLSX, XLS and ODS. A cell is a value, or a value with its format and how that shows."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

import openpyxl
import xlwt


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _cells(rows):
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell is not None:
                yield row, column, *(cell[:2] if isinstance(cell, tuple) else (cell, "General"))


def xlsx(sheets, hidden=(), merges=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, column, value, code in _cells(rows):
            sheet.cell(row + 1, column + 1, value).number_format = code
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(file := io.BytesIO())
    return file.getvalue()


def xls(sheets, hidden=()):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name in hidden)
        for row, column, value, code in _cells(rows):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(sheets, hidden=()):
    def cell(value):
        shown = "" if value is None else str(value[2] if isinstance(value, tuple) else value)
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in shown.split("\n") if shown)
        return f"<table:table-cell>{lines}</table:table-cell>"

    # Spreadsheet programs pad each row and sheet like this.
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = "".join(
        f'<table:table table:name={quoteattr(name)} table:style-name="{"off" if name in hidden else "on"}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}</table:table-row>" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row></table:table>'
        for name, rows in sheets.items()
    )
    style = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    return zipped({"content.xml": f"<office:document-content>{style}{tables}</office:document-content>"})


WRITERS = {"xlsx": xlsx, "xls": xls, "ods": ods}
