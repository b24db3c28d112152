"""The slips and habits of hand-made files, each beside a file that only looks like it."""

import json

import pytest
from reading import listed, said, total
from workbook_writer import xlsx

import cardforge

CREW = [
    ("Cook", "Mend a sail, then bail."),
    ("Mate", "Row twice."),
    ("Pilot", "Steer past one rock."),
    ("Bosun", "Bail, then row."),
]
CARDS = [{"name": name, "text": text} for name, text in CREW]
VERBS = [{"name": verb, "description": "Do as the board says."} for verb in ("Mend", "Bail", "Row", "Steer")]
UNEVEN_TSV = (
    "Ship\tFlavor\tCargo\n" + "Gull\tSwift.\ttea\nTern\tSmall.\tsalt, text, rum\nAuk\tSlow.\tfur\nSkua\tRude.\ttar\n"
)
TALLIED = "Deed,Flavor,Gain,{}\n" + "".join(
    f"Deed {n},So it goes.,Take {n} coins.,{1 + n % 3 // 2}\n" for n in range(9)
)
PARTS = [
    {
        "name": "Gull",
        "moves": [{"tag": "Dive", "css": "blue", "desc": "Take a fish.", "cost": 2}, {"desc": "Fly home."}],
    }
]
YIELDS = "id,effect,nb cartes,nb actions\nHarbour,Draw two.,2,0\nDock,Act again.,0,1\nBuoy,Act twice.,0,2\n"
PAIRS = "".join(
    f"low {word},high {word}\n" for word in ("tide", "wind", "sun", "mast", "wave", "cliff", "cloud", "note", "sky")
)
BANNED = [
    {"word": "Sea", "banned": ["salt", "wave", "blue"], "tags": ["easy", "wet", "big"]},
    {"word": "Gull", "banned": ["bird", "white", "cry"], "tags": ["hard", "dry", "small"]},
]
# Each with its number of cards.
FILES = {
    "uneven.tsv": (UNEVEN_TSV, 4),
    "tallied.csv": (TALLIED.format(11), 12),
    "wrapped.csv": ('"Name,Qty"\n"Gull,2"\n"Tern,3"\n', 5),
    "comma.json": ('[\n{"name": "Gull"}\n{"name": "Tern"}]', 2),
    "parts.json": (json.dumps(PARTS), 1),
    "glossary.json": (json.dumps({"cards": CARDS, "verbs": VERBS}), 4),
    "remarks.csv": ("Name,Comments\nGull,Take a fish.\nTern,Fly home at once.\n", 2),
    "yields.csv": (YIELDS, 3),
    "pairs.csv": ("Sea words,\n" + PAIRS, 9),
    "banned.json": (json.dumps(BANNED), 2),
    "speech.csv": ('Name,Text\nGull,"Mine, mine," it cries.\n', 1),
    "sparse.csv": ("card,title\n,Gull\n3,Tern\n,Auk\n,Skua\n", 6),
}


def slots(game):
    return game.all_decks[0].slots


def test_a_piece_of_a_sentence_does_not_choose_the_separator(bare):
    game = bare(UNEVEN_TSV, "c.tsv")

    assert [card.name for card in game.cards] == ["Gull", "Tern", "Auk", "Skua"]
    assert game.cards[1].get("Cargo") == "salt, text, rum"


@pytest.mark.parametrize("start", ['"Name,Qty,Text"\n"Gull,2,Dive."\n', "Name,Qty,Text\nGull,2,Dive.\n"])
def test_rows_that_are_quoted_whole_are_split(bare, start):
    game = bare(start + '"Tern,1,""Fly, then land."""\n')

    assert listed(game) == [("Gull", 2, "Dive."), ("Tern", 1, "Fly, then land.")]
    assert "whole row" in said(game, "note")


def test_quoted_sentences_with_commas_stay_whole(bare):
    assert listed(bare('Text\n"Row, then bail."\n"Bail, then row."\n')) == [
        ("", 1, "Row, then bail."),
        ("", 1, "Bail, then row."),
    ]


def test_a_column_that_is_headed_by_its_total_is_the_count(bare):
    game = bare(TALLIED.format(11))

    assert [card.count for card in game.cards] == [1, 1, 2] * 3
    assert "--column count=none" in said(game, "warning")
    assert total(bare(TALLIED.format(1890), header_row=1)) == 9


def test_jottings_beside_the_header_are_not_headers(bare):
    game = bare(
        "Nombre,Repeticiones,Efectos,,,,Faro,7\nGaviota,2,Roba una carta.,,,,Isla,3\nRemo,1,Avanza dos veces.,,,,,\n"
    )

    assert listed(game) == [("Gaviota", 2, "Roba una carta."), ("Remo", 1, "Avanza dos veces.")]
    assert slots(game).stats == ()
    assert "no header" in said(game, "warning")


def test_a_lost_comma_in_json_is_a_warning_on_its_own_and_an_error_in_a_game(bare, load):
    content = '[\n{"name": "Gull"\n"count": 2}\n{"name": "Tern"}]'
    game = bare(content, "c.json")

    assert listed(game) == [("Gull", 2, None), ("Tern", 1, None)]
    assert [finding.place.line for finding in game.read_findings] == [3, 4]
    assert "not valid JSON" in said(load("decks: {d: {cards: c.json}}", {"c.json": content}), "error")
    assert "not valid JSON" in said(bare('["a 5" "nail"]', "c.json"), "error")
    assert "not valid JSON" in said(bare('{"name": "G"\n"decks": {"d": {"cards": ["A"]}}}', "c.json"), "error")


def test_rules_in_mappings_become_lines_without_their_styling(bare, load):
    files = {"c.json": json.dumps(PARTS)}

    assert bare(files["c.json"], "c.json").cards[0].get("moves") == "**Dive:** Take a fish. (cost 2)\nFly home."
    assert load("decks: {d: {cards: c.json}}", files).cards[0].get("moves")[0]["css"] == "blue"


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("Name,Comments\nGull,Take a fish.\nTern,Fly home at once.\n", "Take a fish."),
        ("Name,Effect,Comments\nGull,Dive.,Take a fish.\nTern,Soar.,Fly home at once.\n", "Dive."),
        ("Name,Comments\nGull,Far too strong.\nTern,\nAuk,\n", None),
        ("Name,Playtest notes\nGull,Far too strong.\nTern,Never played at all.\n", None),
    ],
)
def test_comments_are_the_rules_only_of_cards_that_have_no_others(bare, content, text):
    assert bare(content).cards[0].get("text") == text


@pytest.mark.parametrize(
    ("header", "cells", "is_hidden"),
    [
        ("Name_Chi", ("海鸥", "燕鸥"), True),
        ("Swedish name", ("Mås", "Tärna"), True),
        ("Effect_Chi", ("抓一条鱼。", "飞回家。"), True),
        ("Effect Chi", ("2", "3"), False),
        ("Ship name", ("Swift", "Brave"), False),
    ],
)
def test_a_column_in_a_second_language_is_left_off(bare, load, header, cells, is_hidden):
    content = f"Name,{header},Effect\nGull,{cells[0]},Take a fish.\nTern,{cells[1]},Fly home.\n"
    in_a_game = load("decks: {d: {cards: c.csv, template: adaptive}}", {"c.csv": content})

    assert (header in slots(bare(content)).hidden) == is_hidden
    assert slots(in_a_game).hidden == ()


def test_subtype_and_subtitle_may_be_written_as_two_words(bare):
    game = bare("Name,Type,SubType,Sub-title\nGull,Bird,Diver,The thief\nTern,Bird,,The swift\n")

    assert (slots(game).type, slots(game).flavour) == (("Type", "SubType"), ("Sub-title",))


def test_a_layouts_names_for_its_boxes_say_what_they_hold(bare):
    game = bare("TextName,TextMain,TextItalic\nGull,Take a fish.,Always so hungry.\nTern,Fly home.,Never at rest.\n")

    assert listed(game) == [("Gull", 1, "Take a fish."), ("Tern", 1, "Fly home.")]
    assert slots(game).flavour == ("TextItalic",)


@pytest.mark.parametrize(
    ("content", "text", "hidden"),
    [
        (
            "Name,Effect,Description\nGull,TAKE_FISH 1,Take a fish.\nTern,FLY 2,Fly twice.\n",
            "Take a fish.",
            ("Effect",),
        ),
        ("Name,Effect,Description\nGull,DRAW 1,It is hungry.\nTern,FLY 2,It is swift.\n", "DRAW 1", ()),
        ("Name,Effect\nGull,TAKE_FISH 1\nTern,FLY 2\n", "TAKE_FISH 1", ()),
        ("Name;JS\nGull;{bird: 'gull', does: 'dive'},\nTern;{bird: 'tern', does: 'fly'},\n", None, ("JS",)),
    ],
)
def test_a_programs_commands_give_way_to_the_sentences_that_explain_them(bare, content, text, hidden):
    game = bare(content)

    assert (game.cards[0].get("text"), slots(game).hidden) == (text, hidden)


def test_a_doubtful_list_is_read_with_a_warning_whose_hint_settles_it(bare):
    content = json.dumps({"crew": CARDS, "verbs": VERBS})
    game = bare(content, "c.json")

    assert total(game) == 8
    assert "the list 'verbs' is read as a deck, but" in said(game, "warning")
    assert said(game, "warning").endswith("as in --sheet crew")
    assert total(bare(content, "c.json", sheets=["crew"])) == 4


@pytest.mark.parametrize(
    ("name", "entries", "reason"),
    [
        ("verbs", VERBS, "terms"),
        ("evenings", [{"date": "2020-01-02", "winner": "Ann"}], "a log"),
        ("old_cards", CARDS[:2], "old version"),
    ],
)
def test_a_list_beside_the_cards_that_plainly_holds_none_is_left_out(bare, name, entries, reason):
    content = json.dumps({"cards": CARDS, name: entries})
    game = bare(content, "c.json")

    assert total(game) == 4
    assert reason in said(game, "warning")
    assert total(bare(content, "c.json", sheets=["cards", name])) == 4 + len(entries)


def test_two_lists_of_plain_cards_get_no_warning(bare):
    game = bare("truths: [Who are you?, Why so?]\ndares: [Sing a song., Hop twice.]\n", "c.yaml")

    assert (total(game), said(game, "warning")) == (4, "")


def test_a_filtered_view_of_a_sheet_is_left_out_but_heroes_whom_the_cards_name_are_not(bare):
    rows = [["Name", "Text"], *map(list, CREW)]
    heroes = [["Name", "Health"], *([verb, 7] for verb in ("Mend", "Bail", "Row", "Steer"))]

    assert total(bare(xlsx({"Crew": rows, "Finished only": rows}), "c.xlsx")) == 4
    assert total(bare(xlsx({"Cards": rows, "Effects": heroes}), "c.xlsx")) == 4
    assert total(bare(xlsx({"Cards": rows, "Heroes": heroes}), "c.xlsx")) == 8


def test_a_tilde_says_that_a_cell_is_empty(bare):
    game = bare("Name,Range,Shield\nGull,~,~\nTern,~2,~\n")

    assert slots(game).stats == ("Range",)


def test_the_words_of_a_word_game_get_a_line_each_but_tags_do_not(bare, load):
    game = bare(json.dumps(BANNED), "c.json")
    in_a_game = load("decks: {d: {cards: c.json}}", {"c.json": json.dumps(BANNED)})
    with_rules = bare(json.dumps([card | {"text": "Take a fish."} for card in BANNED]), "c.json")

    assert (game.cards[0].name, game.cards[0].get("banned")) == ("Sea", "salt\nwave\nblue")
    assert slots(game).rules == ("banned",)
    assert list(game.cards[0].get("tags")) == ["easy", "wet", "big"]
    assert list(in_a_game.cards[0].get("banned")) == list(with_rules.cards[0].get("banned")) == ["salt", "wave", "blue"]


@pytest.mark.parametrize(
    ("header", "cells", "is_hidden"),
    [
        ("skill1", ["skill_dive", "skill_soar"] * 4, True),
        ("needs", ["crew.cook", "mate", "crew.cook|crew.mate", ""] * 2, True),
        ("Kod", [f"01AB00{number}" for number in range(8)], True),
        ("card_id_of_pile", list("31415926"), True),
        ("phase_css_name", ["AT_DAWN", "AT_DUSK"] * 4, True),
        ("moment", ["AT_DAWN", "AT_DUSK"] * 4, True),
        ("Brouillon", ["Maybe let it swim too.", ""] * 4, True),
        ("moment", ["on_play", "on_loss"] * 4, False),
        ("Damage", [f"{number}D6" for number in range(10, 18)], False),
    ],
)
def test_a_programs_keys_are_left_off(bare, header, cells, is_hidden):
    rows = [f"Bird {n},Take {n} fish.,{('At dawn', 'At dusk')[n % 2]},{cell}\n" for n, cell in enumerate(cells)]

    assert slots(bare(f"Name,Text,Phase,{header}\n" + "".join(rows))).hidden == ((header,) if is_hidden else ())


def test_a_range_keeps_its_label_beside_a_type(bare, load):
    content = "Name,Type,Range\n" + "Gull,Bird,Long\nEel,Fish,Short\nTern,Bird,Short\nCod,Fish,Long\n"

    assert (slots(bare(content)).type, slots(bare(content)).stats) == (("Type",), ("Range",))
    assert slots(load("decks: {d: {cards: c.csv, template: adaptive}}", {"c.csv": content})).type == ("Type", "Range")


def test_the_cards_that_a_card_draws_are_not_its_copies(bare):
    assert total(bare(YIELDS)) == 3
    assert "'nb cartes' is not taken for the count" in said(bare(YIELDS), "warning")
    assert total(bare("Name,nb cartes,nb actions\nHarbour,2,0\nDock,3,1\n")) == 5


def test_ids_that_are_written_as_names_name_cards_that_have_no_others(bare):
    assert [card.name for card in bare(YIELDS).cards] == ["Harbour", "Dock", "Buoy"]
    assert [card.name for card in bare("id,effect\nH-1,Draw two.\nH-2,Act again.\n").cards] == ["", ""]


def test_a_title_above_a_list_with_no_header_is_no_card(bare):
    assert bare("Sea words,\n" + PAIRS).cards[0].name == "low tide"
    assert total(bare("calm,\n" + PAIRS + "storm,\n", header_row=0)) == 11


def test_text_after_a_closing_quote_is_a_warning_on_its_own_and_an_error_in_a_game(bare, load):
    content = 'Name,Text,Qty\nGull,"Mine, mine," it cries.,2\n'

    assert listed(bare(content)) == [("Gull", 2, '"Mine, mine," it cries.')]
    assert "text follows the closing quote in 1 cell" in said(bare(content), "warning")
    assert "not closed" in said(load("decks: {d: {cards: c.csv}}", {"c.csv": content}), "error")
    assert "not closed" in said(bare('Name,Text,Qty\nGull,"Mine, mine,2\n'), "error")


def test_a_title_is_the_name_where_the_name_is_a_code(bare):
    assert bare("name,title,text\n1A,Gull,Take a fish.\n1B,Tern,Fly home.\n").cards[0].name == "Gull"
    assert bare("name,text\n1A,Take a fish.\n1B,Fly home.\n").cards[0].name == "1A"


@pytest.mark.parametrize(
    ("header", "cells", "slot"),
    [
        ("Getestet", ("TRUE", "FALSE"), "hidden"),
        ("Ok?", ("1", "0"), "hidden"),
        ("Drawn", ("2", "1"), "stats"),
        ("Flying?", ("TRUE", "FALSE"), "stats"),
        ("Sub-kind", ("Diver", ""), "type"),
        ("Powers", ("+1 speed", "Dive 2"), "rules"),
        ("Powers", ("3", "2"), "stats"),
    ],
)
def test_headers_that_the_cells_bear_out(bare, header, cells, slot):
    game = bare(f"Name,{header}\nGull,{cells[0]}\nTern,{cells[1]}\n")

    assert getattr(slots(game), slot) == (header,)


def test_sheets_of_sums_and_of_ideas_beside_the_cards_are_left_out(bare):
    crew = [["Name", "Qty", "Text"], *([name, 2, text] for name, text in CREW)]
    sums = [["Players", "Turns", "Effect min", "Effect max", "Mean"], *([n, 9 * n, n, 3 * n, 2 * n] for n in (2, 3, 4))]
    ships = [["No", "Ship", "Hull", "Sails", "Guns"], [1, "Swift", 3, 2, 1], [2, "Brave", 4, 1, 2]]
    ideas = [["Names"], ["Stowaway"], ["Purser"]]
    game = bare(xlsx({"Crew": crew, "Pace": sums, "Ships": ships, "Brainstorming": ideas}), "c.xlsx")

    assert [deck.id for deck in game.all_decks] == ["crew", "ships"]
    assert "'Pace' is left out, as it looks like calculations" in said(game, "warning")


@pytest.mark.parametrize("name", FILES)
def test_a_new_game_has_the_cards_that_the_file_had_on_its_own(write, tmp_path, name):
    content, count = FILES[name]
    path = write({name: content}) / name
    cardforge.new_game(tmp_path / "new", source=path)
    alone, game = cardforge.load_game(path), cardforge.load_game(tmp_path / "new")

    assert total(alone) == count
    assert listed(game) == listed(alone)
    assert slots(game) == slots(alone)
