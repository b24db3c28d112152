"""Whatever a file holds, it gives cards or a finding."""

import random

import pytest
from support import PROJECT, only
from workbook_writer import WRITERS, ods, unzipped, xlsx, zipped

import cardforge
from cardforge.load.formats import limits
from cardforge.load.formats.workbooks.number_formats import shown

SHEETS = {"S": [["name", "count", "odds"], ["A", 2, (0.5, "0%", "50%")], ["B", 1, 3]]}


@pytest.fixture
def bare(write):
    return lambda name, data: cardforge.load_game(
        write({name: data if isinstance(data, bytes) else data.encode()}) / name
    )


def assert_cards_or_finding(game, data):
    findings = game.read_findings if game.cards or game.read_findings else cardforge.lint(game)
    assert game.cards or findings, data
    assert all(str(finding).encode() and finding.hint and finding.place.file for finding in findings), data
    assert len({(card.deck, card.id) for card in game.cards}) == len(game.cards) or findings, data


def test_the_docs_state_every_limit():
    page = (PROJECT / "docs/spreadsheets.md").read_text(encoding="utf-8").partition("## Limits")[2]

    assert [name for name, most in vars(limits).items() if name.isupper() and f" {most:,} " not in page] == []


def test_twenty_thousand_cards_that_are_all_alike(bare):
    game = bare("c.csv", "name,text\n" + "A,x\n" * 20_000)

    assert game.read_findings == ()
    assert len({card.id for card in game.cards}) == 20_000


LAUGHS = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(12))
TOWER = "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(70))
REPEATED = unzipped(ods({"S": [["name"], ["A"]]}))["content.xml"].replace(
    b"<table:table-cell>", b'<table:table-cell table:number-columns-repeated="999999999">'
)
PAST = {
    "20 MB": ("c.csv", b"x" * 20_000_001),
    "1,000,000 lines": ("c.csv", "\n" * 1_000_001),
    "20,000 fields": ("c.csv", "name" + ",x" * 20_001),
    "200 columns": ("c.csv", "name" + "".join(f",c{n}" for n in range(200))),
    "10,000 characters": ("game.yaml", "decks: {d: {cards: [" + "x" * 10_001 + "]}}"),
    "50,000 cards": ("c.csv", "name,count\nA,50001"),
    "100,000 cards": ("c.json", "{" + ",".join(f'"d{n}": [{{"name": "A", "count": 40000}}]' for n in range(5)) + "}"),
    "60 deep": ("c.json", "[" * 5000),
    "nest more than 60": ("c.yaml", "[" * 5000),
    "values nest": ("c.yaml", TOWER),
    "1,000,000 values": ("c.yaml", LAUGHS),
    "50,000,000 characters": ("c.yaml", f"- &a {'x' * 100_000}\n" + "- *a\n" * 600),
    "500,000 filled cells": ("c.ods", zipped({"content.xml": REPEATED})),
    "50 MB": ("c.ods", zipped({"content.xml": b" " * 50_000_001})),
}


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit_the_limit_and_the_file_are_named(bare, limit):
    finding = only(bare(*PAST[limit]).read_findings)

    assert (finding.code, finding.place.file) == ("L010", PAST[limit][0])
    assert limit in finding.message


def test_an_archive_is_judged_before_it_is_unpacked(bare, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_MEGABYTES", 1)
    data = zipped(unzipped(xlsx(SHEETS)) | {"padding": bytes(1_000_001)})

    assert "unpacks to more than 1 MB" in only(bare("c.xlsx", data).read_findings).message


def test_xml_entities_are_refused(bare):
    content = b'<!DOCTYPE x [<!ENTITY a "A">]>' + unzipped(ods(SHEETS))["content.xml"].replace(b">A<", b">&a;<")

    assert only(bare("c.ods", zipped({"content.xml": content})).read_findings).code == "L001"


@pytest.mark.parametrize("format", WRITERS)
def test_a_cut_off_workbook_is_an_error(bare, format):
    data = WRITERS[format](SHEETS)
    for length in range(0, len(data) - 1, len(data) // 25):
        assert only(bare(f"c.{format}", data[:length]).read_findings).severity == "error"


def damaged(data, dice, pieces):
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data) + 1)
        data = data[:at] + dice.choice(pieces) + data[at + dice.randint(0, 3) :]
    return data


@pytest.mark.parametrize("format", WRITERS)
def test_any_damaged_workbook_gives_cards_or_a_finding(bare, format):
    dice, whole = random.Random(format), WRITERS[format](SHEETS)
    for _ in range(150):
        if format == "xls":
            data = bytearray(whole)
            for _ in range(3):
                data[dice.randrange(2000)] = dice.randrange(256)
        else:
            members = unzipped(whole)
            name = dice.choice([name for name in members if "theme" not in name and "docProps" not in name])
            data = zipped(members | {name: damaged(members[name], dice, [b"", b"9999999", b"-1", b"x", b"e999"])})
        assert_cards_or_finding(bare(f"c.{format}", bytes(data)), data)


def test_any_table_gives_cards_or_a_finding(bare):
    dice = random.Random(1)
    cells = ["name", "Text", "qty", "count", "id", "back", "Image", "#", "Total", "Nombre", "A", "x y.", "é", "²", "٣"]
    cells += [
        "",
        "",
        " ",
        "0",
        "2",
        "-1",
        "1,5",
        "a.png",
        '"',
        '""',
        '"a\nb"',
        "#REF!",
        "---",
        "🦊",
        "sep=;",
        "9" * 5000,
    ]
    for _ in range(1200):
        separator, width = dice.choice(",;\t"), dice.randint(1, 5)
        rows = [dice.choices(cells, k=width + (dice.random() < 0.1)) for _ in range(dice.randint(0, 6))]
        data = "\n".join(map(separator.join, rows)).encode(dice.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        assert_cards_or_finding(bare("c.csv", data), data)


@pytest.mark.parametrize("name", ["c.json", "c.yaml"])
def test_any_document_gives_cards_or_a_finding(bare, name):
    dice = random.Random(name)
    words = ["name", "Name", "cards", "decks", "qty", "text", "id", "A", "", "2", "title"]

    def value(depth):
        kind = dice.randrange(3) if depth else 0
        inner = [value(depth - 1) for _ in range(dice.randint(0, 3) if kind else 0)]
        if kind == 2:
            return "{" + ", ".join(f'"{dice.choice(words)}": {item}' for item in inner) + "}"
        return f"[{', '.join(inner)}]" if kind else dice.choice([f'"{dice.choice(words)}"', "null", "3"])

    for _ in range(600):
        data = value(4).encode()
        data = damaged(data, dice, [b"", b'"', b"\\ud800", b"\xff", b"*a"]) if dice.random() < 0.2 else data
        assert_cards_or_finding(bare(name, data), data)


def test_any_number_format_gives_text():
    dice = random.Random(3)
    pieces = [*'0#?.,%;/ @"\\_*[]18', "E+", "yy", "m", "d", "[h]", "s", "AM/PM", "[>1]", "General", "[$€]"]
    for _ in range(5000):
        code = "".join(dice.choices(pieces, k=dice.randint(1, 8)))
        assert isinstance(shown(dice.choice([0, -1.5, 0.999, 45000.5, 1e300, -1e-300]), code), str)
