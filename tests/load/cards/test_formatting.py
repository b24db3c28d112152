"""A workbook's cell is what the sheet shows: its emphasis and pictures, without struck text, comments or labels."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from reading import listed, said
from support import BLUE, RED, extent_of, front, image_file, pixels
from workbook_writer import ods, unzipped, xlsx, zipped

import cardforge

# Written by `formatted_workbook` below, and saved again by LibreOffice 7.4.
RESAVED = Path(__file__).parent / "resaved"
TEXTS = [
    ("Spark", 1, "Deal <b>3</b> damage, <i>once</i>."),
    ("Ember", 2, "<i>It glows.</i>"),
    ("Smoke", 1, None),
]


def formatted_workbook():
    book = openpyxl.Workbook()
    sheet = book.active
    bold, italic, struck = InlineFont(b=True), InlineFont(i=True), InlineFont(strike=True)
    text = ["Deal ", TextBlock(struck, "2 "), TextBlock(bold, "3"), " damage, ", TextBlock(italic, "once"), "."]
    sheet.append(["Name", "Count", "Text", "Art"])
    sheet.append(["Spark", 1, CellRichText(text)])
    sheet.append(["Ember", 2, "It glows."])
    sheet.append(["Cinder", 4, "Was cut."])
    sheet.append(["Smoke", 1, "Hide."])
    for cell in ("A1", "B1", "C1", "A2", "B3"):
        sheet[cell].font = Font(bold=True)
    sheet["C3"].font = Font(italic=True)
    sheet["A4"].font = sheet["C5"].font = Font(strike=True)
    sheet["A2"].comment = Comment("Too strong?", "A designer")
    for row, color in ((2, "red"), (3, "blue")):
        sheet.row_dimensions[row].height = 50
        picture = Image(io.BytesIO(image_file((600, 600), color)))
        picture.width = picture.height = 60
        sheet.add_image(picture, f"D{row}")
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.fixture(params=["written", "xlsx", "ods", "xls"])
def workbook(request):
    """The name and content of the same workbook in each format."""
    if request.param == "written":
        return "c.xlsx", formatted_workbook()
    return f"c.{request.param}", (RESAVED / f"formatted.{request.param}").read_bytes()


def test_emphasis_is_kept_and_struck_text_is_not(bare, workbook):
    game = bare(workbook[1], workbook[0])

    assert listed(game) == TEXTS
    assert "1 row with a struck-through name left out: 4" in said(game, "warning")


def test_a_picture_over_a_cell_is_its_cards_art(bare, workbook):
    game = bare(workbook[1], workbook[0])
    drawn = pixels(front(game), 50)

    assert [bool(card.get("art")) for card in game.cards] == [True, True, False]
    assert extent_of(drawn, RED, 20) and not extent_of(drawn, BLUE, 20)


def test_a_game_keeps_its_cards_until_it_asks_for_them_as_shown(load):
    game = load("decks: {d: {cards: c.xlsx}}", {"c.xlsx": formatted_workbook()})

    assert [text for _, _, text in listed(game)] == ["Deal 3 damage, once.", "It glows.", "Was cut.", "Hide."]
    assert [card.get("art") for card in game.cards] == [None] * 4
    assert sum("as_shown: true" in finding.hint for finding in game.read_findings) == 3
    assert listed(load("decks: {d: {cards: c.xlsx, as_shown: true}}")) == TEXTS


def test_a_picture_over_a_name_replaces_nothing(bare):
    book = openpyxl.load_workbook(io.BytesIO(xlsx({"S": [["Name", "Text"], ["Pond", "Draw."], ["Lake", None]]})))
    book.active.add_image(Image(io.BytesIO(image_file((16, 16)))), "A2")
    book.active.add_image(Image(io.BytesIO(image_file((16, 16), "blue"))), "B3")
    book.save("c.xlsx")
    game = cardforge.load_game("c.xlsx")
    started = cardforge.load_game(cardforge.new_game("g", "c.xlsx"))

    assert listed(game) == [("Pond", 1, "Draw."), ("Lake", 1, None)]
    assert len({card.get("art") for card in game.cards} - {None}) == 2
    assert [card.to_dict() for card in started.cards] == [card.to_dict() for card in game.cards]


def test_the_labels_of_drawings_are_not_a_cells_text(bare):
    label = "<text:p>Label</text:p>"
    drawings = "".join(f"<draw:{tag}>{label}</draw:{tag}>" for tag in ("rect", "ellipse", "line", "caption", "g"))
    content = unzipped(ods({"S": [["name"], ["Axe"]]}))["content.xml"].decode()

    assert listed(bare(zipped({"content.xml": content.replace("<text:p>Axe", f"{drawings}<text:p>Axe")}), "c.ods")) == [
        ("Axe", 1, None)
    ]


def test_escapes_become_their_characters(bare):
    members = unzipped(xlsx({"S": [["name"], ["Axe"]]}))
    escaped = b"A_x2013__xD83E__xDD8A_ _x005F_x0041_"
    data = zipped({name: content.replace(b">Axe<", b">%s<" % escaped) for name, content in members.items()})

    assert [card.name for card in bare(data, "c.xlsx").cards] == ["A–🦊 _x0041_"]
