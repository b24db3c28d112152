"""Text from anywhere in Unicode comes through each reader, and the cards after it keep their lines."""

import csv
import io
import json
import random
import unicodedata

import pytest
from workbook_writer import ods, unzipped, xls, xlsx, zipped

import cardforge

# Characters that some parser takes for a line end, a space or a mark of its own.
AWKWARD = "\u2028\u2029\x85\x0b\x0c\x1c\x1e\x7f\x9f\xa0\ufeff\ufffe\uffff\u200b\u202e\u3000\U0010fffd\"',;\t|#:\\&<"


def any_character(dice):
    if dice.random() < 0.3:
        return dice.choice(AWKWARD)
    code = dice.randrange(1, dice.choice([0x100, 0x3000, 0x10000, 0x110000]))
    return "?" if 0xD800 <= code <= 0xDFFF or code in (0x0A, 0x0D) else chr(code)


def as_csv(text):
    file = io.StringIO()
    csv.writer(file).writerows([["name", "text"], ["Axe", text], ["Saw", "Cuts."]])
    return file.getvalue().encode()


def as_json(text):
    return f'[\n{{"name": "Axe", "text": {json.dumps(text, ensure_ascii=False)}}},\n{{"name": "Saw"}}]'.encode()


def as_yaml(text):
    quoted = text.replace("'", "''")
    return f"- name: Axe\n  text: '{quoted}'\n- name: Saw\n".encode()


def rows(text):
    return {"S": [["name", "text"], ["Axe", text], ["Saw", "Cuts."]]}


XLSX = unzipped(xlsx(rows("TEXT")))


def as_xlsx(text):
    units = text.encode("utf-16-be").hex()
    escaped = "".join(f"_x{units[start : start + 4]}_" for start in range(0, len(units), 4)).encode()
    return zipped({name: content.replace(b">TEXT<", b">%s<" % escaped) for name, content in XLSX.items()})


def without_controls(text):
    """XML cannot hold them, and YAML drops them. Spaces go too, as a line break swallows those beside it."""
    return "".join(
        char for char in text if unicodedata.category(char) not in ("Cc", "Zs") and char not in "\ufffe\uffff"
    )


WRITERS = {
    "csv": as_csv,
    "json": as_json,
    "yaml": as_yaml,
    "xlsx": as_xlsx,
    "xls": lambda text: xls(rows(text)),
    "ods": lambda text: ods(rows(without_controls(text))),
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_any_text_comes_through(write, suffix):
    dice = random.Random(suffix)
    for _ in range(120):
        text = "(" + "".join(any_character(dice) for _ in range(dice.randint(1, 12))) + ")"
        game = cardforge.load_game(write({f"c.{suffix}": WRITERS[suffix](text)}) / f"c.{suffix}")
        read = str(game.cards[0].get("text"))
        if suffix in ("yaml", "ods"):
            read, text = without_controls(read), without_controls(text)

        assert unicodedata.normalize("NFC", read) == unicodedata.normalize("NFC", text), ascii(text)
        assert [(card.name, card.place.line) for card in game.cards][1:] == [("Saw", 3)], ascii(text)


@pytest.mark.parametrize("suffix", ["csv", "json", "yaml"])
def test_any_character_anywhere_gives_cards_or_a_finding(write, suffix):
    dice = random.Random(suffix)
    for _ in range(300):
        content = list(WRITERS[suffix]("Chops wood.").decode())
        for _ in range(dice.randint(1, 4)):
            content.insert(dice.randrange(len(content) + 1), any_character(dice))
        game = cardforge.load_game(write({f"c.{suffix}": "".join(content).encode()}) / f"c.{suffix}")

        assert game.cards or game.read_findings, ascii(content)
        assert all(str(finding) and (finding.place.line or 1) <= 4 for finding in game.read_findings), ascii(content)


def test_any_text_on_a_file_of_its_own_builds(write):
    dice = random.Random(11)
    file = io.StringIO()
    cells = [["x" + "".join(any_character(dice) for _ in range(8)) for _ in range(4)] for _ in range(25)]
    csv.writer(file).writerows([["name", "text", *cells[0][2:]], *cells[1:]])
    game = cardforge.load_game(write({"c.csv": file.getvalue().encode()}) / "c.csv")

    assert len(game.cards) == 24
    assert [ascii(finding.message) for finding in cardforge.lint(game) if finding.severity == "error"] == []
