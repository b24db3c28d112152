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
# Each with its number of cards.
FILES = {
    "uneven.tsv": (UNEVEN_TSV, 4),
    "tallied.csv": (TALLIED.format(11), 12),
    "wrapped.csv": ('"Name,Qty"\n"Gull,2"\n"Tern,3"\n', 5),
    "comma.json": ('[\n{"name": "Gull"}\n{"name": "Tern"}]', 2),
    "parts.json": (json.dumps(PARTS), 1),
    "glossary.json": (json.dumps({"cards": CARDS, "verbs": VERBS}), 4),
    "remarks.csv": ("Name,Comments\nGull,Take a fish.\nTern,Fly home at once.\n", 2),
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


@pytest.mark.parametrize("name", FILES)
def test_a_new_game_has_the_cards_that_the_file_had_on_its_own(write, tmp_path, name):
    content, count = FILES[name]
    path = write({name: content}) / name
    cardforge.new_game(tmp_path / "new", source=path)
    alone, game = cardforge.load_game(path), cardforge.load_game(tmp_path / "new")

    assert total(alone) == count
    assert listed(game) == listed(alone)
    assert slots(game) == slots(alone)
