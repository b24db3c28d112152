"""Card files as people save them."""

import csv
import io
import json
import random
import re

import pytest
from reading import listed, said
from support import PROJECT, codes, front, only, runs

import cardforge
from cardforge.model.finding import UsageError

INPUTS = PROJECT / "tests/inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))


def test_the_samples_are_those_of_the_shared_folder(shared):
    for name in ("expected.json", *EXPECTED):
        assert (INPUTS / name).read_bytes() == (shared / "inputs" / name).read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("is_bare", [True, False])
def test_each_sample_gives_its_result(name, is_bare, load):
    expected = EXPECTED[name]
    ids = ["items", "heroes"] if name.endswith(".xlsx") else ["d"]
    game_yaml = "decks:\n" + "".join(f"  {deck}: {{cards: {name}}}\n" for deck in ids)
    game = cardforge.load_game(INPUTS / name) if is_bare else load(game_yaml, {name: (INPUTS / name).read_bytes()})
    lines = {finding.place.line for finding in cardforge.lint(game) if finding.severity == "error"}

    if "error_lines" in expected:
        assert lines >= set(expected["error_lines"])
        return
    assert lines == set()
    if "cards" in expected:
        assert [[card.name, card.count] for card in game.cards] == expected["cards"]
    else:
        assert sum(card.count for card in game.cards) == expected["total"]
    for text in expected.get("contains", []):
        assert any(text in value for card in game.cards for value in card.fields.values())


@pytest.mark.parametrize(
    "header",
    [
        "NAME,Count,text",
        "Card Name,# of Copies,Rules Text",
        "cardName,Number of cards,card_description",
        "Kartenname,Anzahl im Deck,Regeltext",
        "Nom de la carte,Nombre d'exemplaires,Effet",
        "Nom,Nombre,Texte",
        "Nombre,Cantidad,Descripción",
        "Nome,Quantità,Testo della carta",
        "Naam,Aantal,Tekst",
        "Nazwa karty,Ilość,Opis",
        "Название,Кол-во,Текст",
        "Spell Name,Qty.,Ability",
        "label,item-count,text",
    ],
)
def test_headers_in_other_words(bare, header):
    assert listed(bare(f"{header}\nTorch,3,Burns.\nRope,1,Holds.\n")) == [("Torch", 3, "Burns."), ("Rope", 1, "Holds.")]


def test_columns_about_other_things_stay_the_designers_own(bare):
    own = ["Artist Name", "Player Count", "Flavor Text", "Text Color", "Image Credit", "Card Number", "Amount", "Image"]
    (card,) = bare(",".join([*own, "Title"]) + "\nAl,4,Hot.,red,Al,40017,500,A torch in a cave,Torch\n").cards

    assert (card.name, card.count, list(card.fields)) == ("Torch", 1, own)


def test_a_reserved_name_wins_and_nothing_is_said(bare):
    game = bare("Title,Name,Effect,Text,Qty,Count\nSir,Bo,Hot,Burns.,9,2\n")

    assert listed(game) == [("Bo", 2, "Burns.")]
    assert list(game.cards[0].fields) == ["Title", "Effect", "text", "Qty"]
    assert game.read_findings == ()


def test_guessed_columns_are_named_in_one_line(bare):
    finding = only(bare("Titel;Anzahl;Bild\nFuchs;2;fuchs.png\n").read_findings)

    assert finding.severity == "note"
    assert finding.message == "columns: name from 'Titel', count from 'Anzahl', art from 'Bild'"


def test_what_may_be_a_count_is_not_taken_until_the_option_says_so(bare):
    content = "Name,Number\nA,3\nB,2\nC,3\n"

    assert [card.count for card in bare(content).cards] == [1, 1, 1]
    assert "--column count=Number" in said(bare(content), "warning")
    assert [card.count for card in bare(content, columns=["count=Number"]).cards] == [3, 2, 3]
    assert bare(content, columns={"count": "none"}).read_findings == ()


def test_two_candidates_get_a_warning_that_the_option_settles(bare, write, run):
    content = "Name EN,Name DE\nSword,Schwert\n"
    result = run("cards", write({"c.csv": content}) / "c.csv", "--column", "name=name de", "--format", "json")

    assert '--column "name=Name DE"' in said(bare(content), "warning")
    assert json.loads(result.stdout)["cards"][0]["name"] == "Schwert"
    assert result.stderr == ""


def test_no_header_row_is_a_doubt_that_the_options_settle(bare, load):
    content = "Torch,3,Light a room.\nRope,2,Climb a wall.\n"
    keys = "{cards: c.csv, header_row: 0, columns: {name: A, count: B, text: C}}"
    cards = [("Torch", 3, "Light a room."), ("Rope", 2, "Climb a wall.")]

    assert re.search("no header row.*--header-row 0", said(bare(content), "warning"))
    assert "--column count=B" in said(bare(content), "warning")
    assert "header_row: 0" in said(load("decks: {d: {cards: c.csv}}"), "error")
    assert listed(bare(content, header_row=0, columns={"count": "B"})) == cards
    assert listed(bare(content, columns={"name": "a", "count": "b", "text": "c"})) == cards
    assert listed(game := load(f"decks: {{d: {keys}}}")) == cards
    assert game.read_findings == ()


def test_a_wrong_option_is_named(bare, load):
    assert "did you mean 'Titel'?" in said(bare("Titel\nA\n", columns={"name": "Title"}), "error")
    assert codes(load("decks: {d: {cards: [A], columns: {cost: Preis}}}").read_findings) == ["L003"]
    for keywords in ({"columns": {"cost": "Preis"}}, {"columns": ["name"]}, {"encoding": "rot13"}, {"header_row": -1}):
        with pytest.raises(UsageError):
            bare("name\nA\n", **keywords)
    with pytest.raises(UsageError):
        cardforge.load_game("bang", sheets=["A"])


def test_a_template_can_still_name_a_column_that_was_taken(load):
    files = {"c.csv": "name,Effect\nA,Burns.\nB,\n", "t.yaml": 'layers: [{text: "{{ effect }}"}]'}

    assert [run.text for run in runs(front(load("decks: {d: {cards: c.csv, template: t.yaml}}", files)))] == ["Burns."]


def test_nothing_is_guessed_in_a_list_written_for_cardforge(load):
    files = {"c.yaml": "- {name: B, effect: x, image: b.png}", "e.csv": "name,effect\nC,x\n"}
    game = load(
        """
        decks:
          inline: {cards: [{name: A, effect: x, qty: 2}]}
          filed: {cards: c.yaml}
          shared: {cards: e.csv, shared: [{name: C, text: Shared.}]}
          mapped: {cards: [{name: D, qty: 2}], columns: {count: qty}}
        """,
        files,
    )

    assert listed(game) == [("A", 1, None), ("B", 1, None), ("C", 1, "Shared."), ("D", 2, None)]
    assert only(game.read_findings).message == "'qty' does not set the number of copies"


def test_every_row_that_is_left_out_is_reported(bare):
    rows = ["Title:,My game", "Card,Qty,Cost,", "A,2,1,", "Subtotal,2,1,", "Card,Qty,Cost,", "B,3,1,check", ",,7,"]
    game = bare("\n".join([*rows, "---,---,---,", "C,0,1,", "Total cards:,5,,"]))

    assert listed(game) == [("A", 2, None), ("B", 3, None)]
    assert sorted((found.place.line, found.severity) for found in game.read_findings) == [
        (1, "warning"),
        (2, "note"),
        (4, "warning"),
        (5, "warning"),
        (6, "warning"),
        (7, "warning"),
        (8, "warning"),
        (9, "note"),
    ]
    assert "rows 4, 10" in said(game, "warning")


def test_a_card_can_be_called_total(bare):
    game = bare("name,count,text\nA,4,\nSum,4,Add up.\nB,5,\nTotal,2,\n")

    assert [card.name for card in game.cards] == ["A", "Sum", "B", "Total"]


def test_a_cards_words_do_not_make_it_the_header(bare):
    assert [card.name for card in bare("Ship,Speed,Kind\nAda,3,Effect\nBo,2,Image\n").cards] == ["Ada", "Bo"]


def test_titles_and_group_names_above_a_header_with_few_known_words(bare):
    assert listed(bare("Party deck\n\nPrompt\nHum a tune.\n")) == [("", 1, "Hum a tune.")]
    assert listed(bare("# Exported today\nPrompt\nHum a tune.\n")) == [("", 1, "Hum a tune.")]
    assert listed(bare("Item,Values,\nMonster,HP,Anzahl\nImp,3,2\nOrc,5,1\nElf,1,4\n"))[0] == ("Imp", 2, None)


def test_a_second_table_is_not_read_under_the_first_header(bare, load):
    assert listed(bare("name,cost\nA,1\n\nqty,name\n2,B\n")) == [("A", 1, None), ("B", 2, None)]
    assert "second table" in said(load("decks: {d: {cards: c.csv}}"), "error")


def test_cards_in_columns(bare):
    assert listed(bare("name,Torch,Rope\ncount,2,3\ntext,Burn,Climb\n")) == [("Torch", 2, "Burn"), ("Rope", 3, "Climb")]


def test_repeating_ids_and_worded_backs_do_not_stop_a_first_print(bare):
    game = bare("ID,Front,Back\n1,France,Paris\n1,Italy,Rome\n")

    assert [found for found in cardforge.lint(game) if found.severity != "note"] == []
    assert {"France", "Paris"} <= {run.text for run in runs(front(game))}


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('name\ttext\nA\t"Run" she said, twice\nB\t12" board\n', ['"Run" she said, twice', '12" board']),
        ('name, text\nA, "Say ""hi"", twice" \n', ['Say "hi", twice']),
        ("Prompt\nWho, me?\nYes, you\nWhy, though\n", ["Who, me?", "Yes, you", "Why, though"]),
        ("sep=|\nname|text\nA|a, b; c\n", ["a, b; c"]),
        ("name;text\nA;one, two, three\nB;four, five, six\n", ["one, two, three", "four, five, six"]),
        ("```csv\nname,text\r\r\nA,x\0\n```", ["x"]),
    ],
)
def test_quotes_and_separators(bare, content, texts):
    assert [text for _, _, text in listed(bare(content))] == texts


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Naïve piñata, 2×3 – it’s 5 €"),
        ("cp1250", "Přidej dvě karty"),
        ("cp1250", "Żołnierz dobiera kartę"),
        ("cp1250", "Őrző húz két lapot"),
        ("cp1251", "Возьмите две карты."),
        ("cp1253", "Τράβηξε δύο κάρτες"),
        ("cp1254", "Kılıç ve ağaç şövalye"),
        ("mac-roman", "Épée brûlée"),
        ("cp850", "Zwölf für Größe"),
        ("cp932", "カードを二枚引く"),
        ("gbk", "抽两张牌"),
        ("cp949", "카드를 두 장 뽑는다"),
        ("utf-16-le", "Épée"),
        ("utf-32", "Épée"),
    ],
)
def test_encodings_are_recognised_and_a_guess_is_told(bare, encoding, text):
    game = bare(f"name;text\nA;{text}\n".encode(encoding))

    assert listed(game) == [("A", 1, text)]
    assert (encoding in said(game, "note")) == (encoding != "cp1252" and not encoding.startswith("utf"))


def test_an_encoding_can_be_named_and_damaged_utf8_is_refused(bare):
    assert listed(bare("name\nМеч\n".encode("koi8-r"), encoding="koi8-r")) == [("Меч", 1, None)]
    assert only(bare("name\nÉpée brûlée\n".encode() + b"caf\xe9\n").read_findings).place.line == 3


@pytest.mark.parametrize(
    ("content", "found"),
    [
        ('// cards\n[{"Name": "A", "qty": 2.0,}, "B",]', [("c", "A", 2), ("c", "B", 1)]),
        ('{"name": "A"}\n{"name": "B", "count": NaN}\n', [("c", "A", 1), ("c", "B", 1)]),
        ('{"A": {"count": 2}, "B": {"text": "x"}}', [("c", "A", 2), ("c", "B", 1)]),
        ('{"Red": [{"title": "A"}], "Blue": ["B"], "tags": ["x"]}', [("red", "A", 1), ("blue", "B", 1)]),
        ('{"decks": [{"name": "Red", "cards": ["A"]}, {"cards": ["B"]}]}', [("red", "A", 1), ("deck-2", "B", 1)]),
        ('{"data": {"cards": [["Name", "Copies"], ["A", 3]]}}', [("c", "A", 3)]),
        ('{"decks": {"d": {"cards": ["A"]}}}', [("d", "A", 1)]),
    ],
)
def test_the_shapes_of_json(bare, content, found):
    assert listed(game := bare(content, "c.json"))
    assert [(card.deck, card.name, card.count) for card in game.cards] == found


def test_json_keeps_numbers_as_typed_and_places_its_faults(bare):
    (card,) = bare(r'[{"name": "\ud83e\udd8a", "rate": 1.10, "text": ["a", "b"]}]', "c.json").cards

    assert (card.name, dict(card.fields)) == ("🦊", {"rate": "1.10", "text": "a\nb"})
    assert str(only(bare('[\n {"name": "A"}\n {"name": "B"}]', "c.json").read_findings).place) == "c.json:3:2"
    assert codes(bare('[{"name": "A", "name": "B"}]', "c.json").read_findings) == ["L006"]


def test_any_resaving_gives_the_same_cards(bare):
    dice = random.Random(7)
    for _ in range(150):
        words = ["Épée", "a, b", "c; d", 'say "hi"', "two\nlines", "5 €", "x|y", "50%", "it's"]
        cards = [(f"{dice.choice(words)} {n}", dice.randint(1, 9), " ".join(dice.sample(words, 3))) for n in range(4)]
        order, left = dice.sample(range(3), 3), [""] * dice.randint(0, 1)
        header = [dice.choice(both) for both in (("name", "Card Title"), ("COUNT", " Qty "), ("text", "Effect"))]
        rows = [[*left, *(row[index] for index in order), *left] for row in (header, *cards)]
        rows.insert(dice.randint(0, 5), [""] * len(rows[0]))
        rows = [["My deck"], []] * dice.randint(0, 1) + rows
        style = {"delimiter": dice.choice(",;\t|"), "quoting": dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])}
        csv.writer(text := io.StringIO(), lineterminator=dice.choice(["\n", "\r\n"]), **style).writerows(rows)
        content = text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))

        assert listed(bare(content)) == cards, content


def test_the_docs_name_every_setting():
    page = (PROJECT / "docs/spreadsheets.md").read_text(encoding="utf-8")
    keys = ("sheet", "columns", "header_row", "encoding", "--column", "--sheet", "--header-row", "--encoding")

    assert [key for key in keys if f"`{key}" not in page] == []
