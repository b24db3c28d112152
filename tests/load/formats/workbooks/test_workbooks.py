import pytest
from support import codes, only
from workbook_writer import WRITERS, unzipped, xlsx, zipped

import cardforge
from cardforge.load.formats.workbooks.number_formats import shown

SHEETS = {
    "Read me": [["Name", "Value"], ["Version", 3]],
    "Items": [
        ["Harbour"],
        [],
        [None, "Card", "Qty", "Chance", "Text"],
        [None, "Torch", 3, (0.25, "0%", "25%"), "One\ntwo"],
        [None, (7, "000", "007"), 2, (1.5, "0.00", "1.50")],
        [None, "Total", 5],
    ],
    "Ships": [["Ship", "Speed"], ["Ada", 4]],
    "Budget": [["Month", "Spent"], ["May", 4]],
    "Old": [["Name"], ["Gone"]],
    "Sheet6": [],
}


@pytest.fixture
def bare(write):
    return lambda data, name="b.xlsx", **keywords: cardforge.load_game(write({name: data}) / name, **keywords)


@pytest.mark.parametrize("format", WRITERS)
def test_each_format_gives_a_deck_for_each_sheet_of_cards(bare, format):
    game = bare(WRITERS[format](SHEETS, hidden=["Old"]), f"b.{format}")
    warned = [(found.place.sheet, found.place.cell) for found in game.read_findings if found.code == "L009"]

    assert [(card.deck, card.name, card.count, dict(card.fields)) for card in game.cards] == [
        ("items", "Torch", 3, {"Chance": "25%", "text": "One\ntwo"}),
        ("items", "007", 2, {"Chance": "1.50"}),
        ("ships", "Ada", 1, {"Speed": "4"}),
    ]
    assert warned == [("Read me", None), ("Budget", None), ("Old", None), ("Items", "A1"), ("Items", "B6")]


@pytest.mark.parametrize("format", WRITERS)
def test_a_finding_gives_the_sheet_and_cell(bare, format):
    finding = only(bare(WRITERS[format]({"My cards": [["name", "count"], ["A", "lots"]]}), f"b.{format}").read_findings)

    assert str(finding).startswith(f"b.{format}:My cards!B2: error[L004]")
    assert (finding.to_dict()["sheet"], finding.to_dict()["cell"]) == ("My cards", "B2")


def test_sheets_can_be_chosen(bare):
    data = xlsx(SHEETS, hidden=["Old"])

    assert [card.name for card in bare(data, sheets=["old"]).cards] == ["Gone"]
    assert only(bare(data, sheets=["Item"]).read_findings).hint == "did you mean 'Items'?"
    assert [card.count for card in bare(data, columns={"count": "Speed"}).cards if card.deck == "ships"] == [4]


def test_a_deck_takes_the_sheet_that_it_names_or_is_named_after(load):
    data = xlsx({"Items": [["name"], ["Torch"]], "Big Ships": [["name"], ["Ada"]]})
    game = load(
        "decks: {big-ships: {cards: b.xlsx}, d: {cards: b.xlsx, sheet: Items}, e: {cards: b.xlsx}}", {"b.xlsx": data}
    )

    assert [card.name for card in game.cards] == ["Ada", "Torch"]
    assert "sheet: Items" in only(game.read_findings).hint


def test_a_lone_sheet_with_a_default_name_is_named_after_the_file(bare):
    assert bare(xlsx({"Tabelle1": [["name"], ["A"]]}), "My Spells.XLSX").decks[0].id == "my-spells"


def test_merged_cells(bare):
    rows = [["type", "name"], ["Weapons"], ["Blade", "Axe"], [None, "Sword"]]
    game = bare(xlsx({"S": rows}, merges=["A2:B2", "A3:A4"]))

    assert [(card.name, card.get("type")) for card in game.cards] == [("Axe", "Blade"), ("Sword", "Blade")]
    assert only(game.read_findings).place.cell == "A2"


def test_errors_and_unsaved_formulas_are_reported(bare):
    game = bare(xlsx({"S": [["name", "count", "cost", "day"], ["A", "=1+1", "#REF!", (45293, "mm-dd-yy")]]}))

    assert [(found.code, found.place.cell) for found in game.read_findings][:2] == [("L014", "C2"), ("L014", "B2")]
    assert game.cards[0].get("day") == "2024-01-02"


def test_rich_text_prefixes_and_cells_without_references(bare):
    cell = '<x:c t="inlineStr"><x:is>{}</x:is></x:c>'
    runs = "<x:r><x:t>Big </x:t></x:r><x:r><x:t>axe_x000D_\n!</x:t></x:r><x:rPh><x:t>aid</x:t></x:rPh>"
    rows = "".join(f"<x:row>{cell.format(text)}</x:row>" for text in ("<x:t>name</x:t>", runs))
    members = unzipped(xlsx({"S": []})) | {"xl/worksheets/sheet1.xml": f"<x:worksheet>{rows}</x:worksheet>"}

    assert [card.name for card in bare(zipped(members)).cards] == ["Big axe\n!"]


def test_a_far_cell_costs_nothing(bare):
    members = unzipped(xlsx({"S": [["name"], ["A"], [None, 1]]}))
    members["xl/worksheets/sheet1.xml"] = members["xl/worksheets/sheet1.xml"].replace(b'r="B3"', b'r="XFD1048576"')
    game = bare(zipped(members))

    assert [card.name for card in game.cards] == ["A"]
    assert {found.place.cell for found in game.read_findings} == {"XFD1048576"}


def test_the_content_decides_the_format(bare):
    assert [card.name for card in bare(b"name\tcount\nA\t2\n", "b.xls").cards] == ["A"]
    assert [card.name for card in bare(xlsx({"S": [["name"], ["A"]]}), "b.csv").cards] == ["A"]
    assert codes(bare(b"<html><table>", "b.xls").read_findings) == ["L001"]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.5, "#.##", ".5"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, '+0;-0;"–"', "–"),
        (-3, "0;[Red](0)", "(3)"),
        (-5, '"$"0', "-$5"),
        (5, "[$€-407] #,##0.00", "€ 5.00"),
        (3, 'General" VP"', "3 VP"),
        (1500, '0.0,"k"', "1.5k"),
        (150, '[>100]"big";0', "big"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "?/8", "6/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (5551234, "000-0000", "555-1234"),
        (45293, "m/d", "1/2"),
        (45293, "dddd d mmmm yyyy", "Tuesday 2 January 2024"),
        (0.5 + 65 / 1440, "h:mm AM/PM", "1:05 PM"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_numbers_read_as_the_sheet_shows_them(number, code, text):
    assert shown(number, code) == text
