"""Headers that come more than once: as the details of other columns, or as further tables."""

import pytest
from reading import listed, said, total

import cardforge

SKILLS = """\
Name,Cost,Attack,Cost,Skill,Cost,Skill,Cost
Gull,3,2,1,Take a fish.,2,Fly home at once.,4
Tern,1,1,0,Dive twice.,1,~,~
"""
TWO_LISTS = "Name,Qty,Name,Qty\nGull,2,Cod,3\nTern,1,Eel,1\nAuk,1,,\n"
LABELLED = """\
Birds,Move,Text,Fish,Move,Text
to be tested,Dive,Take a fish.,,Hide,Skip a turn.
,Soar,Fly home.,,Dart,Swim twice.
,Peck,Deal one wound.,,,
"""
UNKNOWN_BELOW = "card,title\n,Gull\n3,Tern\n,Auk\n\nfishcard,species,depth\n,Cod,3\n,Eel,5\n"
STACKED = "Title,Text\nGull,Take a fish.\nTern,Fly home.\n\nTitle,Text,Depth\nCod,Swim twice.,3\n"


def fields(card):
    return {str(key): str(value) for key, value in card.fields.items()}


def test_a_repeated_cost_belongs_to_the_column_before_it(bare):
    game = bare(SKILLS)

    assert fields(game.cards[0]) == {
        "Cost": "3",
        "Attack": "2",
        "Attack Cost": "1",
        "Skill 1": "Take a fish.",
        "Skill 1 Cost": "2",
        "Skill 2": "Fly home at once.",
        "Skill 2 Cost": "4",
    }
    assert (game.all_decks[0].slots.cost, game.all_decks[0].slots.rules) == (("Cost",), ("Skill 1", "Skill 2"))
    assert said(game, "warning") == ""


def test_a_game_keeps_its_numbered_headers(load):
    game = load("decks: {d: {cards: c.csv}}", {"c.csv": SKILLS})

    assert list(fields(game.cards[0])) == ["Cost", "Attack", "Cost 2", "Skill", "Cost 3", "Skill 2", "Cost 4"]


def test_a_repeated_header_can_still_be_named_in_an_option(bare):
    assert bare(SKILLS, columns={"text": "Skill"}).cards[0].get("text") == "Take a fish."


def test_repeated_amounts_are_not_the_count(bare):
    game = bare("Name,Good,Qty,Good,Qty\nHut,wood,2,clay,3\nMill,stone,4,wood,1\n")

    assert total(game) == 2
    assert game.cards[1].get("Good 1 Qty") == "4"


def test_the_header_again_further_down_is_still_no_card(bare):
    assert [card.name for card in bare(SKILLS + SKILLS).cards] == ["Gull", "Tern"] * 2


def test_like_tables_need_no_gap_between_them(bare, load):
    assert [(card.name, card.count) for card in bare(TWO_LISTS).cards] == [
        ("Gull", 2),
        ("Tern", 1),
        ("Auk", 1),
        ("Cod", 3),
        ("Eel", 1),
    ]
    assert len(load("decks: {d: {cards: c.csv}}", {"c.csv": TWO_LISTS.replace("Name", "Title")}).cards) == 3


def test_a_header_over_an_empty_column_labels_the_table_beside_it(bare):
    game = bare(LABELLED)

    assert [(card.name, card.get("Group")) for card in game.cards] == [
        ("Dive", "Birds"),
        ("Soar", "Birds"),
        ("Peck", "Birds"),
        ("Hide", "Fish"),
        ("Dart", "Fish"),
    ]
    assert "the 1 cell below it left out" in said(game, "warning")


@pytest.mark.parametrize(
    "content",
    [
        "Name,Attack,Health,Grown,Attack,Health\nChick,1,1,Gull,3,4\nElver,0,1,Eel,2,2\n",
        "Name,Health,Move,Name,Damage,Name,Damage\nGull,4,2,Peck,1,Dive,2\nEel,2,1,Bite,1,Coil,3\n",
        "Effect,Cost,Effect,Cost\nTake a fish.,1,Fly home.,2\nSwim twice.,2,Skip a turn.,0\n",
    ],
)
def test_one_card_with_like_parts_stays_one_card(bare, content):
    assert total(bare(content)) == 2


def test_a_wider_table_below_does_not_hide_the_first(bare):
    assert [card.name for card in bare(STACKED).cards] == ["Gull", "Tern", "Cod"]


def test_a_wider_row_of_words_after_a_gap_starts_a_table(bare):
    ranks = "Rank,Name\n1,Gull\n2,Tern\n\nJoker,Skua\n3,Auk\n"

    assert [(card.name, card.count) for card in bare(UNKNOWN_BELOW).cards] == [
        ("Gull", 1),
        ("Tern", 3),
        ("Auk", 1),
        ("Cod", 1),
        ("Eel", 1),
    ]
    assert total(bare(ranks)) == 4


@pytest.mark.parametrize("content", [SKILLS, TWO_LISTS, LABELLED, STACKED, UNKNOWN_BELOW])
def test_a_new_game_reads_them_as_the_file_on_its_own_did(write, tmp_path, content):
    path = write({"c.csv": content}) / "c.csv"
    cardforge.new_game(tmp_path / "new", source=path)
    alone, game = cardforge.load_game(path), cardforge.load_game(tmp_path / "new")

    assert listed(game) == listed(alone)
    assert list(map(fields, game.cards)) == list(map(fields, alone.cards))
    assert game.all_decks[0].slots == alone.all_decks[0].slots
