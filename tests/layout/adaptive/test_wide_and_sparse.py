"""Tables with very many columns, and rows with very little in them."""

import pytest
from pytest import approx
from support import image_file, only, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.face import Shape, walk
from cardforge.model.units import POINT

MOVES = """\
name,text,damage,block,heal,draw,push,stun,burn,chill,steal,reach min,reach max,noise
Jab,Hit a foe.,2,0,0,0,0,0,0,0,0,1,3,
Guard,Stand firm.,0,4,0,0,0,0,0,0,0,1,1,0
Rest,Sit down.,0,0,5,6,0,0,0,3,0,2,2,
Shove,Make room.,0,0,0,0,7,8,1,0,2,1,2,
"""


@pytest.fixture
def sides(write):
    def sides(table, name="moves.csv"):
        game = cardforge.load_game(write({name: table, "boat.png": image_file((900, 600))}) / name)
        layout = lay_out(game)
        assert layout.findings == []
        return [layout.sides[card] for card in game.cards]

    return sides


@pytest.fixture
def fronts(sides):
    return lambda table: [card.front for card in sides(table)]


def words(face):
    return [run.text.strip() for run in runs(face)]


def run_of(face, text):
    return only([run for run in runs(face) if run.text.strip() == text])


def shapes(face):
    return [mark for mark in walk(face.marks) if isinstance(mark, Shape)]


def test_a_card_shows_only_its_own_numbers_and_a_range_in_one_tile(fronts):
    jab, guard, *_ = fronts(MOVES)

    assert words(jab) == ["Jab", "Hit a foe.", "2", "DAMAGE", "1–3", "REACH"]
    # A 0 in a column that has gaps was typed on purpose.
    assert words(guard)[2:] == ["4", "BLOCK", "1", "REACH", "0", "NOISE"]
    assert run_of(jab, "2").y == approx(run_of(jab, "1–3").y)


def test_two_rows_of_numbers_keep_their_places_however_few_a_card_has(fronts):
    header = "name,text,might,wits,grace,luck,nerve,charm,lore,speed\n"
    ann, bo, _ = fronts(header + "Ann,Go on.,1,2,3,4,5,6,7,8\nBo,Go on.,,,,,,,,8\nCy,Go on.,,2,,,,,,\n")

    assert run_of(ann, "SPEED") == run_of(bo, "SPEED")


def test_a_block_that_the_cards_fill_keeps_its_zeros_and_its_places(fronts):
    header = "name,text,might,wits,grace,luck,nerve,charm,lore,faith,guile,grit,speed\n"
    rest = "2,3,4,5,6,7,8,9,9\n"
    ann, bo, _ = fronts(f"{header}Ann,Go on.,0,1,{rest}Bo,Go on.,1,,{rest}Cy,Go on.,1,1,{rest}")

    assert "0" in words(ann)
    assert run_of(ann, "SPEED") == run_of(bo, "SPEED")


def test_an_abilitys_name_text_and_cost_make_one_paragraph(fronts):
    header = "name,Attack name,Attack text,Attack cost,Guard name,Guard text,Guard cost\n"
    crab, eel = fronts(header + "Crab,Pinch,Hurt a foe.,2,Shell,Ignore a hit.,1\nEel,Zap:,Stun a foe.,3,,,\n")

    assert words(crab)[1:] == ["ATTACK · COST 2", "Pinch:", "Hurt a foe.", "GUARD · COST 1", "Shell:", "Ignore a hit."]
    assert words(eel)[1:] == ["ATTACK · COST 3", "Zap:", "Stun a foe."]


def test_the_table_becomes_text_before_the_rules_go_below_8_points(load):
    text = "When the tide turns, move each boat one space. " * 10
    facts = {"home": "reef", "diet": "kelp", "mood": "shy", "hue": "teal", "coat": "wet", "call": "hum"}
    card = ", ".join(f"{key}: {value}" for key, value in facts.items())
    slots = f"{{stats: [{', '.join(facts)}]}}"
    game = load(f"decks: {{d: {{template: adaptive, slots: {slots}, cards: [{{name: Eel, text: '{text}', {card}}}]}}}}")
    face = lay_out(game).sides[game.cards[0]].front

    assert min(run.size for run in runs(face) if "boat" in run.text) / POINT >= 8
    assert all(value in " ".join(words(face)) for value in facts.values())


def test_a_lone_row_has_its_label_above_its_value(load):
    game = load("decks: {d: {template: adaptive, slots: {stats: home}, cards: [{name: Eel, home: Deep reef}]}}")
    face = lay_out(game).sides[game.cards[0]].front
    label, value = run_of(face, "HOME"), run_of(face, "Deep reef")

    assert 2 < value.y - label.y < 7
    assert abs(value.x - label.x) < 8


def test_a_phrase_with_a_number_heads_its_card_and_a_sentence_does_not(fronts):
    phrase, _ = fronts("text,value\nSunny porch,150\nDamp cellar,-20\n")
    sentence, _ = fronts("text,value\nTake a coin.,150\nLose a turn.,-20\n")

    assert runs(phrase)[0].size / POINT > 18
    assert run_of(sentence, "Take a coin.").size / POINT <= 12


def test_a_type_alone_is_set_as_the_name_unless_it_is_a_blank_of_a_known_type(fronts):
    _, wood, tool = fronts("name,type,count,text\nOar,Tool,1,Row.\n,Wood,9,\n,Tool,2,\n")
    writing_lines = [shape for shape in shapes(tool) if shape.stroke and not shape.fill]

    assert words(wood) == ["Wood"]
    assert run_of(wood, "Wood").size / POINT > 18
    assert words(tool) == ["TOOL"]
    assert len(writing_lines) >= 8


def test_a_name_alone_among_cards_with_art_is_large_and_has_its_type_near(fronts):
    *_, wait = fronts("name,type,art,text\nRow,Move,boat.png,Go.\nSail,Move,boat.png,Go far.\nWait,Move,,\n")
    name = run_of(wait, "Wait")

    assert name.size / POINT > 18
    assert 0 < run_of(wait, "MOVE").y - name.y < 20


def test_the_emblems_wings_stay_clear_of_the_cost(fronts):
    imp, _ = fronts("name,cost,text\nImp,1,Burn.\nOgre,2,Smash.\n")
    wings = only([picture for picture in pictures(imp) if picture.image.name == "wings.svg"])

    # The badge is 9.6 mm wide, and starts 3.8 mm in.
    assert wings.rect.x >= 13.4


@pytest.mark.parametrize(("name", "title"), [("cards.csv", []), ("tides.csv", ["Tides"])])
def test_the_back_shows_the_files_name_only_if_it_names_the_game(sides, name, title):
    assert words(sides("name,text\nOar,Row.\n", name)[0].back) == title


def test_a_bar_after_a_sentence_breaks_the_line(fronts):
    (face,) = fronts("name,text\nOar,Row one space.|Then rest.\n")

    assert words(face) == ["Oar", "Row one space.", "Then rest."]
