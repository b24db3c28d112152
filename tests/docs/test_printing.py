import typer
from support import PROJECT

from cardforge.cli.commands import app
from cardforge.export import print_options
from cardforge.export.images.products import PRODUCTS

PAGES = "".join(
    path.read_text(encoding="utf-8") for path in [*PROJECT.glob("docs/printing*.md"), PROJECT / "docs/box.md"]
)


def test_every_printing_option_and_choice_is_documented():
    commands = typer.main.get_command(app).commands
    flags = {each.opts[0] for name in ("print", "calibrate", "images", "tts", "box") for each in commands[name].params}
    shared = {"--output", *(each.opts[0] for each in commands["cards"].params)}
    kinds = (
        print_options.SheetLayout,
        print_options.FlipEdge,
        print_options.PageOrder,
        print_options.CutMarks,
        print_options.Vendor,
        print_options.PAPER_SIZES,
    )
    names = {*flags, *(choice for kind in kinds for choice in kind)} - shared

    assert [name for name in names if f"`{name}" not in PAGES] == []


def test_every_shop_size_is_documented_with_its_pixels():
    rows = {line.split("`")[1]: line.split("|") for line in PAGES.splitlines() if line.startswith("| `")}

    for column, products in enumerate(PRODUCTS.values(), 2):
        assert [rows[each.card_size][column].strip() for each in products] == [
            "{} x {}".format(*each.pixels) for each in products
        ]
