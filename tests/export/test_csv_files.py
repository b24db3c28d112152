"""No CSV file has a cell that a spreadsheet would run."""

import csv
import io
from pathlib import Path

import pytest

from cardforge.export.csv_files import csv_text


@pytest.mark.parametrize("cell", ["=1+1", "+2 cards", "-a", "@SUM(A1)", "\t=1", "\r=1", "  =1", "\uff1d1", "-1+2"])
def test_a_formula_gets_an_apostrophe(cell):
    assert list(csv.reader(io.StringIO(csv_text([[cell]]), newline=""))) == [["'" + cell]]


@pytest.mark.parametrize("cell", ["-1", "+2.5", "-", "a=b", "one\r=two"])
def test_other_cells_stay_as_they_are(cell):
    assert list(csv.reader(io.StringIO(csv_text([[cell]]), newline=""))) == [[cell]]


def test_every_csv_output_is_guarded(write, run):
    cards = write({"formula.csv": "name,text\n=1+1,+2 cards\n"}) / "formula.csv"
    run("room", cards, "--format", "csv", "-o", "room.csv")
    run("images", cards, "--dpi", 20, "-o", "pictures")
    listed = run("cards", cards, "--format", "csv").stdout

    for text in (Path("room.csv").read_text(), Path("pictures/counts.csv").read_text(), listed):
        _, row = csv.reader(io.StringIO(text))
        assert "'=1+1" in row and not any(cell.startswith(("=", "+")) for cell in row)
