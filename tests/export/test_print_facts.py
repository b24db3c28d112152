"""The shops' sizes and the cards on a sheet, held to the tables in ../shared; and the ink that low ink saves."""

import re

import pytest
from PIL import ImageOps, ImageStat

import cardforge
from cardforge.draw.pixels import draw_pixels
from cardforge.export.images.products import PRODUCTS
from cardforge.export.low_ink import low_ink
from cardforge.export.print_options import Vendor, read_sheet_setup
from cardforge.export.sheets.grid import best_grid
from cardforge.layout.cards import lay_out
from cardforge.model.units import Size


@pytest.fixture
def table(shared):
    """The cells of the table that starts with this heading."""

    def table(heading):
        text = (shared / "print" / "PRINT.md").read_text(encoding="utf-8")
        rows = text[text.index(heading) :].split("\n\n")[0].splitlines()[2:]
        return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]

    return table


def pair(cell):
    return tuple(map(float, re.match(r"([\d.]+) ?x ?([\d.]+)", cell).groups()))


def test_every_size_gets_as_many_cards_on_a_sheet_as_were_worked_out(table):
    choices = (("sheet", None), ("sheet", 3.175), ("fold", None))
    setups = [read_sheet_setup(paper, layout, bleed=bleed) for layout, bleed in choices for paper in ("a4", "letter")]
    rows = table("| size | mm |")

    assert len(rows) == 15
    for name, size, _, *grids, folds in rows:
        wanted = [pair(grid)[0] * pair(grid)[1] for grid in grids] + [int(count) for count in folds.split("/")]
        assert [best_grid(Size(*pair(size)), setup).places for setup in setups] == wanted, name


def test_the_shops_sizes_and_names_are_their_own(table):
    rows = table("| size | The Game Crafter")

    for column, vendor in enumerate((Vendor.TGC, Vendor.MPC), 1):
        sold = [pair(row[column]) for row in rows if row[column] != "unknown"]
        assert [product.pixels for product in PRODUCTS[vendor]] == sold, vendor
    assert [product.name for product in PRODUCTS[Vendor.TGC]] == [re.search(r"\((\w+)", row[1])[1] for row in rows]


@pytest.mark.parametrize("name", ["bang", "zap"])
def test_low_ink_takes_at_most_a_third_of_the_ink(name):
    """Ink is how far the pixels are from white, summed over both sides of every fifth card."""
    game = cardforge.load_game(name)
    layout = lay_out(game)
    sides = [face for card in game.cards[::5] for face in layout.sides[card]]

    def ink(faces):
        return sum(sum(ImageStat.Stat(ImageOps.invert(picture)).mean) for picture in draw_pixels(faces, 100))

    assert ink(map(low_ink, sides)) <= ink(sides) / 3
