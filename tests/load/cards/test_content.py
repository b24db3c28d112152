"""Columns, rows and sheets are judged by what they hold."""

import json

import pytest
from reading import listed, said, total
from support import only
from workbook_writer import xlsx

import cardforge

NAMES = ["Torch", "Rope", "Map", "Lamp", "Axe", "Net"]


def table(**columns):
    """A CSV file of six named cards, with these columns."""
    rows = zip(NAMES, *columns.values(), strict=True)
    return "\n".join(";".join(map(str, row)) for row in [("Name", *columns), *rows])


COPIES = [3, 1, 3, 2, 1, 3]


@pytest.mark.parametrize(
    "header",
    [
        *("Anzahl pro Stapel", "Kartenanzahl", "Copies per deck", "Deck count", "How many", "# in box", "Duplication"),
        *(
            "Quantité par paquet",
            "Copias en el mazo",
            "Количество в колоде",
            "枚数",
            "卡牌数量",
            "수량",
            "Qty (4 players)",
        ),
    ],
)
def test_small_numbers_under_a_quantity_are_the_count(bare, header):
    game = bare(table(**{header: COPIES}))

    assert total(game) == 13
    assert said(game, "warning") == ""


@pytest.mark.parametrize(
    "header", ["Player Count", "Anzahl Spieler", "Dice qty", "Damage amount", "Cost", "Set number"]
)
def test_numbers_of_other_things_are_not(bare, header):
    game = bare(table(**{header: COPIES}))

    assert (total(game), said(game, "warning")) == (6, "")


@pytest.mark.parametrize(("header", "cards"), [("#", 13), ("Num", 13), ("Village qty", 13), ("Wood count", 6)])
def test_a_doubtful_count_gets_a_warning_that_its_option_settles(bare, header, cards):
    content = table(**{header: COPIES})

    assert total(bare(content)) == cards
    assert header in said(bare(content), "warning") and "--column count=none" in said(bare(content), "warning")
    assert (total(bare(content, columns={"count": header})), total(bare(content, columns={"count": "none"}))) == (13, 6)
    assert said(bare(content, columns={"count": "none"}), "warning") == ""


def test_row_numbers_and_ranks_are_no_count(bare):
    assert total(bare(table(**{"#": range(1, 7)}))) == 6
    assert total(bare(table(Number=[1, 2, 3, 1, 2, 3], Suit=["Sun"] * 3 + ["Moon"] * 3))) == 6


def test_a_game_keeps_its_columns_and_hears_of_a_missed_count(load):
    files = {"c.csv": table(**{"Anzahl pro Stapel": COPIES, "game_text": ["Draw a card."] * 6})}
    game = load("decks: {d: {cards: c.csv}}", files)

    assert listed(game)[0] == ("Torch", 1, None)
    assert 'columns: {count: "Anzahl pro Stapel"}' in only(game.read_findings).hint
    assert load("decks: {d: {cards: c.csv, columns: {count: none}}}").read_findings == ()
    assert total(load("decks: {d: {cards: c.csv, columns: {count: Anzahl pro Stapel}}}")) == 13


def test_a_count_that_is_no_number_costs_a_warning(bare):
    game = bare(table(Qty=["2", "?", "3 (2 with two players)", "#REF!", "2", "2"]))

    assert [card.count for card in game.cards] == [2, 1, 3, 1, 2, 2]
    assert "holds no whole number in 3 rows" in said(game, "warning")


@pytest.mark.parametrize(
    ("header", "cells", "slot"),
    [
        ("Guild", ["Red Hand", "Owls", "Owls", "Red Hand", "Owls", "Owls"], "type"),
        ("種類", ["魔法", "罠", "魔法", "罠", "道具", "道具"], "type"),
        ("Manakosten", [1, 2, "X", 3, 1, 2], "cost"),
        ("Reliability", ["X", "", "X", "", "", "X"], "stats"),
        ("Damage", ["2d6", "1d4", "3", "1d8+1", "2", "4"], "stats"),
        ("On discard", [f"Gain {number} gold." for number in range(6)], "rules"),
        ("Ditto", [f"«Nous verrons bien, {name}.»" for name in NAMES], "flavour"),
        ("Illustrator", ["A. Brush"] * 6, "footer"),
        ("Colour", ["red", "#00aa00", "blue", "red", "red", "blue"], "color"),
        ("Sound", [f"sfx/{name}.ogg" for name in NAMES], "hidden"),
        ("Data", [json.dumps({"k": name}) for name in NAMES], "hidden"),
        ("Handle", [name.lower() for name in NAMES], "hidden"),
        ("Script", [f"on_play_{number}" for number in range(6)], "hidden"),
        ("No.", range(1, 7), "hidden"),
        ("Designer notes", ["Too strong in a game of two."] * 6, "hidden"),
        ("Art", [f"A {name} lying in a dark cave" for name in NAMES], "hidden"),
    ],
)
def test_each_column_gets_the_slot_that_its_cells_call_for(bare, header, cells, slot):
    slots = bare(table(**{header: cells})).decks[0].slots

    assert [column.removeprefix("own ") for column in getattr(slots, slot)] == [header]


def test_in_german_art_is_the_type(bare):
    game = bare(table(Art=["Waffe", "Zauber"] * 3, Kosten=COPIES))

    assert (game.cards[0].get("art"), game.decks[0].slots.type) == (None, ("own Art",))


def test_rules_that_need_their_labels_keep_them(bare):
    game = bare(table(**{"Top effect": ["Draw two cards."] * 6, "Bottom effect": ["Move one space."] * 6}))

    assert game.decks[0].slots.rules == ("Top effect", "Bottom effect")


@pytest.mark.parametrize(
    "headers", ["name,text,name_de,Text (de),text_ar", "Title (en),Effect (en),Title (de),Effect (de),Effect (ar)"]
)
def test_other_languages_stay_in_the_fields_and_off_the_card(bare, headers):
    game = bare(f"{headers}\nRope,Climb a wall.,Seil,Erklimme eine Wand.,تسلق الجدار.\n")

    assert listed(game) == [("Rope", 1, "Climb a wall.")]
    assert game.decks[0].slots.hidden == tuple(headers.split(",")[2:])
    assert game.cards[0].get(headers.split(",")[2]) == "Seil"


@pytest.mark.parametrize("header", ["カード名,枚数,効果", "卡名,数量,效果描述", "이름,매수,효과", "الاسم,العدد,النص"])
def test_headers_in_other_scripts(bare, header):
    game = bare(f"{header}\n松明,3,部屋を照らす。\n縄梯子,1,壁を登る。\n")

    assert listed(game) == [("松明", 3, "部屋を照らす。"), ("縄梯子", 1, "壁を登る。")]
    assert said(game, "warning") == ""


def test_a_file_with_no_header_builds(bare):
    game = bare("2,Hut,Shelters one.\n2,Barn,Stores grain.\n1,Mill,Grinds grain.\n")

    assert listed(game) == [("Hut", 2, "Shelters one."), ("Barn", 2, "Stores grain."), ("Mill", 1, "Grinds grain.")]
    assert "--header-row 0" in said(game, "warning")
    assert total(bare("Who did it?\nWhere were you?\nWhat was that?\n", "c.txt")) == 3


def test_cards_that_are_all_stats_need_no_name(bare):
    game = bare("Ruby,Onyx,Jade,Points\n0,2,1,0\n3,0,1,1\n3,2,0,1\n")

    assert listed(game) == [("", 1, None)] * 3
    assert (game.decks[0].slots.stats, said(game, "warning")) == (("Ruby", "Onyx", "Jade", "Points"), "")


def test_tables_side_by_side_and_headers_under_labels(bare):
    assert listed(bare("Name,Qty,,Name,Qty\nAxe,2,,Hut,3\nSaw,1,,,\n")) == [
        ("Axe", 2, None),
        ("Saw", 1, None),
        ("Hut", 3, None),
    ]
    (card,) = bare(",Gives,,Needs,\nName,Wood,Clay,Wood,Clay\nHut,1,2,3,4\n").cards
    assert dict(card.fields) == {"Gives Wood": "1", "Gives Clay": "2", "Needs Wood": "3", "Needs Clay": "4"}


def test_headings_and_unlabelled_totals_are_no_cards(bare):
    game = bare("name,count,cost\nTOOLS,,\nAxe,2,1\nSaw,3,1\n# still to test,,\nHut,1,4\nMill,2,5\n,8,\n")

    assert [card.name for card in game.cards] == ["Axe", "Saw", "Hut", "Mill"]
    assert "rows 2, 5" in said(game, "warning") and "1 row of totals" in said(game, "warning")


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('name,count,text\nRope,1,"Up we go\nMap,2,Look\nPlank,1,Move 5"\n', ['"Up we go', "Look", 'Move 5"']),
        ('name,text\nRope,"Up we go\nMap,Move 5"\n', ["Up we go\nMap,Move 5"]),
        ("name,text,cost\nRope,Climb, then rest.,2\nMap,Look.,1\n", ["Climb, then rest.", "Look."]),
        ("name,text\nRope,Climb.,oops\nMap,Look.\n", ["Climb.", "Look."]),
        ("name,text\nRope," + "x" * 10_001 + "\n", ["x" * 9_999 + "…"]),
    ],
    ids=["swallowed", "perhaps swallowed", "split", "too wide", "too long"],
)
def test_a_wild_row_costs_a_warning_at_its_line(bare, content, texts):
    game = bare(content)

    assert [text for _, _, text in listed(game)] == texts
    assert (only(game.read_findings).severity, game.read_findings[0].place.line) == ("warning", 2)


def test_a_cell_of_two_lines_with_a_comma_is_no_swallowed_row(bare):
    assert bare('name,text\nRope,"Climb.\nThen, rest."\n').read_findings == ()


CARDS = [["Name", "Biome", "Cost"], ["Pond", "Water", 1], ["Grove", "Wood", 2], ["Lake", "Water", 3]]


@pytest.mark.parametrize(
    ("name", "rows", "reason"),
    [
        ("Tab 2", [["Name", "Icon"], ["Water", "💧"], ["Wood", "🌲"], ["Rock", "🪨"]], "list of the terms"),
        ("Tuesday", [["Date", "Name", "Winner"], ["2024-01-02", "Club", "Al"], ["2024-01-09", "Pub", "Bo"]], "a log"),
        ("Playtests v2", CARDS, "its name"),
        ("Statistik", CARDS, "its name"),
        ("Lands (2)", CARDS, "a copy"),
        ("Old lands", CARDS, "old version"),
    ],
)
def test_a_sheet_that_holds_no_cards_is_named_with_the_option_that_reads_it(bare, name, rows, reason):
    data = xlsx({"Lands": CARDS, name: rows})
    warning = only(bare(data, "c.xlsx").read_findings)

    assert reason in warning.message and "--sheet" in warning.hint
    assert total(bare(data, "c.xlsx")) == 3
    assert len(bare(data, "c.xlsx", sheets=["Lands", name]).decks) == 2


def test_of_numbered_versions_the_latest_is_read(bare):
    game = bare(xlsx(dict.fromkeys(["Lands v9", "Lands v10", "Seas v2"], CARDS)), "c.xlsx")

    assert [deck.id for deck in game.decks] == ["lands-v10", "seas-v2"]
    assert "earlier version of 'Lands v10'" in said(game, "warning")


def test_a_tally_beside_the_cards_is_not_printed_on_the_first_few(bare):
    game = bare("Name,Cost,,Curve,\nAxe,1,,Cheap,2\nSaw,1,,Dear,3\nHut,4,,,\nMill,5,,,\nBarn,6,,,\n")

    assert game.decks[0].columns == ("Cost",)


def test_row_numbers_under_any_header_are_left_off(bare):
    rows = "".join(f"{number},Card {number}\n" for number in range(1, 11))

    assert bare(f"Poř.,Name\n{rows}").decks[0].slots.hidden == ("Poř.",)
    assert bare(f"Value,Name\n{rows}").decks[0].slots.stats == ("Value",)


@pytest.mark.parametrize("name", ["Old Gods", "Spell list", "Card list", "Tools"])
def test_a_sheet_of_cards_needs_no_known_header(bare, name):
    rows = [["Recipe", "Bonus"], ["Bandage", "Recover 3 life for 1 oil."], ["Bag", "Carry one more thing."]]

    assert total(bare(xlsx({"Lands": CARDS, name: rows}), "c.xlsx")) == 5


@pytest.mark.parametrize(
    "content",
    [
        {"Rope": "Climb a wall.", "Map": "Look ahead."},
        {"Tools": {"Rope": "Climb a wall."}, "Papers": {"Map": "Look ahead."}},
        {"name": ["Rope", "Map"], "text": ["Climb a wall.", "Look ahead."]},
        {"Name": {"0": "Rope", "1": "Map"}, "Text": {"0": "Climb a wall.", "1": "Look ahead."}},
        [
            {"name": {"en": "Rope", "de": "Seil"}, "text": {"en": "Climb a wall.", "de": "Klettere."}},
            {"name": {"en": "Map", "de": "Karte"}, "text": {"en": "Look ahead.", "de": "Schau."}},
        ],
        [
            {"name": "rope_01", "title": "Rope", "abilities": ["Climb a wall."]},
            {"name": "map_01", "title": "Map", "abilities": ["Look ahead."]},
        ],
        {
            "rarities": [{"name": "Common"}, {"name": "Rare"}],
            "cards": [{"name": "Rope", "text": "Climb a wall."}, {"name": "Map", "text": "Look ahead."}],
        },
    ],
)
def test_more_shapes_of_json(bare, content):
    assert listed(bare(json.dumps(content), "c.json")) == [("Rope", 1, "Climb a wall."), ("Map", 1, "Look ahead.")]


def test_the_letters_of_a_sheet_with_no_headers_are_not_read_as_words(bare):
    rows = "".join(f"{name},Climb a wall.,{number * 100},{900 - number * 50}\n" for number, name in enumerate(NAMES))

    assert bare(rows).decks[0].slots.stats == ("C", "D")


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Script", ['[["coin", 2]]', "gem", '["gem", "gem"]', "coin", '[["axe", 1]]', "rest"]),
        ("orderInBox", [4, 9, 1, 7, 2, 8]),
        ("arg[0]", [1, 1, 2, 0, 3, 3]),
    ],
)
def test_a_programs_columns_are_left_off(bare, header, cells):
    assert bare(table(**{header: cells})).decks[0].slots.hidden == (header,)


def test_a_turn_order_and_credits_that_are_numbers_are_stats(bare):
    game = bare(table(**{"Turn order": [4, 9, 1, 7, 2, 8], "Credits": COPIES}))

    assert game.decks[0].slots.stats == ("Turn order", "Credits")


def test_a_column_of_full_stops_is_empty(bare):
    assert bare(table(Joke=["."] * 6, Speed=COPIES)).decks[0].slots.stats == ("Speed",)


def test_colours_are_known_in_other_languages(bare):
    slots = bare(table(Farbe=["Rot", "Grün", "Blau"] * 2, Typ=["Werkzeug", "Licht"] * 3)).decks[0].slots

    assert (slots.color, slots.type) == (("Farbe",), ("Typ",))


PAIRS = "Wet,Dry\nLoud,Quiet\nOld,New\nNear,Far\nName of a hill,Name of a pond\nHot,Cold\nUp,Down\nIn,Out\nOn,Off\n"


@pytest.mark.parametrize("header", ["", "Left,Right\n", "LOW,HIGH\n", "Pole 1,Pole 2\n"])
def test_a_list_of_word_pairs_has_a_header_only_if_something_sets_it_apart(bare, header):
    assert total(bare(header + PAIRS)) == 9


def test_one_of_a_series_is_not_the_name(bare):
    game = bare("Text,Way 1,Way 2\nA bridge is out.,Swim,Wait\nA dog barks.,Run,Sit\n")

    assert [card.name for card in game.cards] == ["", ""]


def test_yes_and_no_make_no_type(bare):
    assert bare(table(is_rare=["TRUE", "FALSE"] * 3, Lata=["tak", "nie"] * 3)).decks[0].slots.type == ()


def test_sheets_that_are_read_alike_share_a_note(bare):
    rows = [["Title", "Effect"], ["Oar", "Row on."]]

    assert said(bare(xlsx({"Tools": rows, "Boats": rows}), "c.xlsx"), "note").count("name from 'Title'") == 1


def test_a_colon_does_not_break_a_sentence_in_a_list_of_them(bare):
    game = bare("odd_ones:\n- A lost sock.\n- Tonight: the moon.\n- Warm rain.\n", "c.yaml")

    assert [card.name for card in game.cards] == ["A lost sock.", "Tonight: the moon.", "Warm rain."]
    assert game.decks[0].name == "Odd ones"


@pytest.mark.parametrize(
    ("first", "second"), [("EN", "de"), ("Tools", "Tools (de)"), ("Tools", "Templates"), ("Tools", "Tool tags")]
)
def test_a_sheet_in_another_language_or_of_templates_is_no_deck(bare, first, second):
    game = bare(xlsx({first: [["name"], ["Oar"]], second: [["name"], ["Ruder"]]}), "c.xlsx")

    assert [card.name for card in game.cards] == ["Oar"]
    assert f"'{second}' is left out" in said(game, "warning")


def test_a_column_that_has_the_text_in_it_again_is_left_off(bare):
    texts = [f"Trade your {name} for any card in the market." for name in NAMES]
    game = bare(table(Text=texts, Raw=[f"tool / 2 / {text}" for text in texts]))

    assert game.decks[0].slots.hidden == ("Raw",)


def test_a_label_above_columns_of_ticks_joins_their_headers(bare):
    game = bare(",,Gives,,Needs\nName,Cost,Heat,Light,Oil\nLamp,2,,x,x\nStove,3,x,,x\n")

    assert game.decks[0].slots.stats == ("Gives Heat", "Gives Light", "Needs Oil")


def test_a_colour_without_quotes_costs_a_warning(bare):
    game = bare("- name: Oar\n  color: #336699\n- name: Net\n  color: #993366\n", "c.yaml")

    assert [card.get("color") for card in game.cards] == ["#336699", "#993366"]
    assert only(game.read_findings).severity == "warning"


@pytest.mark.parametrize(
    ("others", "numbers", "cards"),
    [
        ({"Color": ["red", "blue"] * 3}, COPIES, 13),
        ({"id": range(1, 7)}, [5, 3, 3, 3, 6, 10], 30),
        ({"Suit": ["cups", "rods"] * 3}, COPIES, 6),
    ],
)
def test_a_plain_number_is_judged_by_the_columns_beside_it(bare, others, numbers, cards):
    game = bare(table(Number=numbers, **others))

    assert total(game) == cards
    assert "--column count=" in " ".join(finding.hint for finding in game.read_findings)


def test_a_column_about_the_other_side_is_not_the_back(bare):
    assert bare(table(**{"Back output": ["a➪b", "b➪c"] * 3})).cards[0].get("back") is None


def test_when_to_play_a_card_comes_before_what_it_does(bare):
    game = bare("name,timing,effect\nOar,At the start of any player's turn,Row to the bank.\n")

    assert game.decks[0].slots.rules == ("timing", "text")


def test_a_type_that_the_line_has_no_room_for_is_a_stat(bare):
    game = bare(
        table(Type=["Heavy hand tool", "Light hand tool"] * 3, Faction=["Guild of the river", "Guild of the hill"] * 3)
    )

    assert (game.decks[0].slots.type, game.decks[0].slots.stats) == (("Type",), ("Faction",))


def test_numbers_with_no_header_beside_row_numbers_get_a_warning(bare):
    game = bare(
        "".join(f"{row};{name};{copies}\n" for row, (name, copies) in enumerate(zip(NAMES, COPIES, strict=True), 1))
    )

    assert "column C is not taken for the count" in said(game, "warning")


def test_a_template_of_sentences_is_the_text(bare):
    game = bare(
        table(target_rule=["self", "any"] * 3, description_template=[f"Use the {name} twice." for name in NAMES])
    )

    assert game.cards[0].get("text") == "Use the Torch twice."


def test_styles_back_designs_and_a_column_of_ones_are_left_off(bare):
    header = "one,name,power,look,card_back_kind,Unused1\n"
    rows = [
        f"1,Ship {letter},{n % 3},{{ color: navy }} {{ font-size: 9pt }},sea,0" for n, letter in enumerate("ABCDEFGH")
    ]
    slots = only(bare(header + "\n".join(rows)).decks).slots

    assert slots.hidden == ("one", "look", "card_back_kind", "Unused1")
    assert slots.stats == ("power",)


def test_a_hints_command_can_be_pasted_when_the_files_name_has_spaces(write):
    folder = write({"My Deck.csv": "name,text,template\nTorch,Burns.,item.svg\nRope,Ties.,item.svg\n"})

    (note,) = cardforge.lint(cardforge.load_game(folder / "My Deck.csv"))

    assert '`cardforge new DIR --from "My Deck.csv"`' in note.hint
