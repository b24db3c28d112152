"""Holds the print shops' sizes and the cards per sheet to the tables in ../shared, and measures low ink."""

import re
import sys
from pathlib import Path

from PIL import ImageOps, ImageStat

import cardforge
from cardforge.api.layouts import layout_of
from cardforge.draw.pixels import draw_pixels
from cardforge.export.images.products import PRODUCTS
from cardforge.export.low_ink import low_ink
from cardforge.export.options import Vendor, read_setup
from cardforge.export.sheets.grid import best_grid
from cardforge.model.units import Size


def table(text, heading):
    rows = text[text.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


def pair(cell):
    return tuple(map(float, re.match(r"([\d.]+) ?x ?([\d.]+)", cell).groups()))


def check_sheets(facts):
    for name, size, _, *grids, folds in table(facts, "| size | mm |"):
        wanted = [pair(grid)[0] * pair(grid)[1] for grid in grids] + [int(count) for count in folds.split("/")]
        choices = (("sheet", None), ("sheet", 3.175), ("fold", None))
        setups = [read_setup(paper, layout, bleed=bleed) for layout, bleed in choices for paper in ("a4", "letter")]
        assert [best_grid(Size(*pair(size)), setup).places for setup in setups] == wanted, name


def check_shops(facts):
    rows = table(facts, "| size | The Game Crafter")
    for column, vendor in enumerate((Vendor.TGC, Vendor.MPC), 1):
        sold = [pair(row[column]) for row in rows if row[column] != "unknown"]
        assert [product.pixels for product in PRODUCTS[vendor]] == sold, vendor
    assert [product.name for product in PRODUCTS[Vendor.TGC]] == [re.search(r"\((\w+)", row[1])[1] for row in rows]


def check_ink(name):
    """Ink is how far the pixels are from white, summed over every copy's two sides."""
    game = cardforge.load_game(name)
    sides = [face for card in game.cards for face in layout_of(game).sides[card] * card.count]
    faces = list(dict.fromkeys(sides))

    def ink(drawn):
        levels = (sum(ImageStat.Stat(ImageOps.invert(picture)).mean) for picture in draw_pixels(drawn, 100))
        return dict(zip(faces, levels, strict=True))

    full, low = ink(faces), ink(map(low_ink, faces))
    share = sum(low[face] for face in sides) / sum(full[face] for face in sides)
    worst = max(low[face] / full[face] for face in faces if face.marks)
    print(f"{name}: low ink takes {share:.0%} of the ink, and {worst:.0%} on the worst side")
    assert share <= 1 / 3, name


if __name__ == "__main__":
    facts = Path(sys.argv[1], "print", "PRINT.md").read_text(encoding="utf-8")
    check_sheets(facts)
    check_shops(facts)
    for name in sys.argv[2:] or ("bang", "zap"):
        check_ink(name)
