"""The adaptive card: what a file on its own looks like, and that it always prints."""

import csv
import io
import random

import pytest
from support import MM, codes, image_file, only, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.face import Gradient, Shape, walk
from cardforge.model.units import CARD_SIZES

UNITS = """\
name,type,cost,attack,health,armor,text,flavor
Imp,Fire,1,2,1,,Burns.,Hot.
Wall,Water,10,,12,3,"When this is played, draw two cards, then discard one, then do all of that again twice over.",
Gloom,Shadow,2,,,,Each player discards a card.,
Knight,Fire,5,5,5,1,,
"""


@pytest.fixture
def bare(write):
    def bare(table, files=(), name="cards.csv", **options):
        return cardforge.load_game(write({name: table, **dict(files)}) / name, **options)

    return bare


def fronts(game):
    layout = lay_out(game)
    assert [str(finding) for finding in layout.findings if finding.severity == "error"] == []
    return [layout.sides[card].front for card in game.cards]


def words(face):
    return [run.text.strip() for run in runs(face)]


def run_of(face, text):
    return only([run for run in runs(face) if run.text.strip() == text])


def frame_paint(face):
    return next(mark.fill for mark in walk(face.marks) if isinstance(mark, Shape) and isinstance(mark.fill, Gradient))


def test_every_column_is_shown_once_and_a_clean_file_has_no_findings(bare):
    game = bare(UNITS)

    assert words(fronts(game)[0]) == ["Imp", "1", "Burns.", "Hot.", "FIRE", "2", "ATTACK", "1", "HEALTH"]
    assert lay_out(game).findings == []


def test_the_frame_is_coloured_by_type(bare):
    imp, wall, gloom, knight = map(frame_paint, fronts(bare(UNITS)))

    assert imp == knight
    assert len({imp, wall, gloom}) == 3


def test_a_type_has_one_colour_in_all_the_decks_of_a_game(load):
    deck = "{{template: adaptive, slots: {{type: type}}, cards: [{{name: A, type: {}}}, {{name: B, type: {}}}]}}"
    game = load(f"decks: {{one: {deck.format('Foo', 'Bar')}, two: {deck.format('Bar', 'Foo')}}}")
    foo, bar, other_bar, other_foo = map(frame_paint, fronts(game))

    assert (foo, bar) == (other_foo, other_bar)
    assert foo != bar


def test_a_number_is_in_the_same_place_on_every_card(bare):
    imp, wall, gloom, knight = fronts(bare(UNITS))

    def place(face, text):
        run = run_of(face, text)
        return round(run.x + run.width / 2, 1), round(run.y, 1)

    assert place(imp, "HEALTH") == place(wall, "HEALTH") == place(knight, "HEALTH")
    assert place(wall, "ARMOR") == place(knight, "ARMOR")
    assert place(wall, "10")[0] == place(gloom, "2")[0]


def test_rules_columns_are_labelled_paragraphs_and_flavour_is_italic(bare):
    table = 'name,Gain,Loss,Quote\nFog,Draw two cards.,Lose your next turn.,"""Where is the top?"""\n'
    face = fronts(bare(table))[0]
    gain, loss, quote = (
        run_of(face, text) for text in ("Draw two cards.", "Lose your next turn.", '"Where is the top?"')
    )

    assert run_of(face, "GAIN").y < gain.y < run_of(face, "LOSS").y < loss.y < quote.y
    assert gain.size == loss.size
    assert gain.size * MM >= 8
    assert quote.font != gain.font


def test_crowded_rules_run_their_labels_in_and_shrink_together(bare):
    sentence = "Draw a card and then discard one of your choice. " * 3
    cells = ",".join(f"Gain {number}. {sentence}" for number in range(4))
    face = fronts(bare(f"name,Dawn,Noon,Dusk,Night\nDay,{cells}\n"))[0]

    assert {"Dawn:", "Night:"} <= set(words(face))
    assert len({run.size for run in runs(face) if "card" in run.text}) == 1


def test_art_gives_way_before_text_is_set_below_eight_points(bare):
    table = f"name,art,text\nA,🔥,Short.\nB,🔥,Short.\nC,🔥,Short.\nD,🔥,Short.\nE,🔥,{'Draw a card and rest. ' * 16}\n"
    short, *_, long = fronts(bare(table))

    assert min(run.size for run in runs(long)) * MM >= 8
    assert pictures(long)[0].rect.height < pictures(short)[0].rect.height


def test_a_number_stays_in_the_row_of_the_words_that_it_belongs_to(bare):
    face = fronts(bare("Name,Speed,Move 1,Price 1,Move 2,Price 2\nPorter,3,Carry a crate,7,Rest,9\n"))[0]

    assert run_of(face, "7").y == pytest.approx(run_of(face, "Carry a crate").y, abs=0.6)
    assert run_of(face, "9").y == pytest.approx(run_of(face, "Rest").y, abs=0.6)
    assert words(face).count("Porter") == 1


def test_a_deck_of_numbers_lists_them_all_on_every_card(bare):
    one, two, _ = fronts(bare("name,speed,weight,length,year\nA,11,12,13,14\nB,21,,23,24\nC,31,32,33,34\n"))

    assert run_of(one, "13").y == run_of(two, "23").y
    assert run_of(one, "12").y == run_of(two, "–").y


def test_ticks_show_their_label_and_empty_cells_nothing(bare):
    one, two = fronts(bare("name,Flying,Power\nA,x,-\nB,,3\n"))

    assert words(one) == ["A", "Flying"]
    assert words(two) == ["B", "3", "POWER"]


def test_a_sheet_with_no_headers_gets_no_letters_for_labels(bare):
    assert words(fronts(bare("Rain,wet,storm\nCloud,sky,fog\n", header_row=0))[0]) == ["Rain", "wet", "storm"]


def test_a_name_alone_is_set_large_and_once(bare):
    face = fronts(bare("name\nOwl\nLighthouse\n"))[0]

    assert words(face) == ["Owl"]
    assert runs(face)[0].size * MM > 20


def test_a_party_card_sets_its_sentence_large_from_the_top(bare):
    first = runs(fronts(bare("Prompt\nName a thing that hums.\nWhat did you forget?\n"))[0])[0]

    assert first.text.startswith("Name")
    assert first.size * MM > 18
    assert first.y < 15


def test_a_question_heads_a_card_that_says_more_about_it(bare):
    face = fronts(bare("Question,Follow-up\nWhat hums?,Ask who else has heard it.\nWho left?,Ask where they went.\n"))[
        0
    ]

    assert words(face)[:2] == ["What hums?", "FOLLOW-UP"]
    assert runs(face)[0].size * MM > 18


def test_a_card_of_numbers_alone_has_its_emblem_above_them_in_the_middle(bare):
    face = fronts(bare("Wood,Stone,Clay\n1,2,3\n3,2,1\n"))[0]
    emblem = only([picture for picture in pictures(face) if picture.image.name == "sparkle.svg"])

    assert emblem.rect.centre == pytest.approx((31.75, 39), abs=2)


@pytest.mark.parametrize(
    ("column", "cell", "shown"),
    [
        ("text", "Draw.¶Rest.", ["Draw.", "Rest."]),
        ("text", "Draw.\\13\\Rest.", ["Draw.", "Rest."]),
        ("text", "Say \\qhi\\q\\c go.", ['Say "hi", go.']),
        ("text", "Draw.%nRest.", ["Draw.", "Rest."]),
        ("is_rare", "TRUE", ["Rare"]),
        ("Action 1,A1Cost", "Row to the far bank.,2", ["ACTION 1 · COST 2", "Row to the far bank."]),
        ("text", "fly;swim", ["fly, swim"]),
        ("text", "Draw one|Rest 2|3", ["Draw one", "Rest 2|3"]),
        ("line1,line2,line3", "Row on.,If it rains,stop rowing.", ["Row on.", "If it rains", "stop rowing."]),
        ("Pay1,Pay1Resource", "2,timber", ["PAY 1", "2 timber"]),
        ("Speed", "2.0", ["2", "SPEED"]),
        ("text", "Pay 2:wood: at 10:30:00", ["Pay 2", "wood", "at 10:30:00"]),
        ("text", "Draw _two_ cards.", ["Draw", "two", "cards."]),
        ("text", "I like _ and a_b_.", ["I like _ and a_b_."]),
        ("mp_cost", "3", ["3", "MP COST"]),
        ("código", "OFF-55", []),
        ("text", "Open C:\\cards", ["Open C:\\cards"]),
        ("type", "sea_monster|boss", ["SEA MONSTER, BOSS"]),
        ("Rarity", "2", ["Rarity 2"]),
        ("cardYear", "1984", ["1984", "YEAR"]),
        ("reward_amount,reward_type", "2,timber", ["REWARD", "2 timber"]),
    ],
)
def test_what_was_typed_for_a_program_reads_as_words(bare, column, cell, shown):
    assert words(fronts(bare(f"name,{column}\nOar,{cell}\n"))[0]) == ["Oar", *shown]


def test_many_missing_pictures_share_one_warning(bare):
    game = bare("name,art,text\n" + "".join(f"Card {number},{number}.png,Row.\n" for number in range(9)))

    assert "here and in 8 more places, on 'Card 0' and 8 other cards" in only(lay_out(game).findings).message


def test_a_label_that_runs_right_to_left_is_on_the_right(bare):
    face = fronts(bare("name,יתרון,חיסרון\nOar,משוך שני קלפים.,אבד את התור.\n"))[0]

    assert min(run.x for run in runs(face) if run.text != "Oar") > 25


def test_a_new_game_prints_the_same_faces_as_its_file(bare, tmp_path):
    game = bare("Title,Effect,Drawback,Speed\nOar,Row to the bank.,Lose your next turn.,2\n")
    started = cardforge.load_game(cardforge.new_game(tmp_path / "started", game.folder.path / "cards.csv"))

    assert words(fronts(game)[0])[:3] == ["Oar", "EFFECT", "Row to the bank."]
    assert fronts(started) == fronts(game)


def test_a_blank_card_has_a_frame_and_only_its_type(bare):
    blank = fronts(bare("name,kind,count,text\nOar,tool,2,Row.\n,tool,5,\n"))[1]

    assert words(blank) == ["TOOL"]
    assert frame_paint(blank)


def test_missing_art_leaves_a_quiet_frame(bare):
    game = bare("name,art,text\nA,lost.png,Row.\n")

    assert [picture.image.name for picture in pictures(fronts(game)[0])] == ["sparkle.svg"]
    assert codes(lay_out(game).findings) == ["T015"]


def test_a_picture_of_a_whole_card_gets_no_frame(bare):
    face = fronts(bare("name,art\nA,a.png\n", {"a.png": image_file((750, 1050))}))[0]
    top = only(pictures(face)).rect

    assert top.x <= 0 and top.right >= 63.5


@pytest.mark.parametrize(("color", "is_whole"), [((0, 0, 0, 0), True), ((9, 9, 9, 255), False)])
def test_an_icon_with_a_clear_background_is_shown_whole_and_a_painting_fills_the_window(bare, color, is_whole):
    face = fronts(
        bare("name,art,text\nA,a.png,Row.\n", {"a.png": image_file((600, 600), color, right=(9, 9, 9, 255))})
    )[0]

    assert (only(pictures(face)).rect.width < 50) == is_whole


def test_a_small_edit_to_one_card_leaves_the_others_as_they_were(bare):
    before = fronts(bare(UNITS))
    after = fronts(bare(UNITS.replace("Burns.", "Burns twice as hot.").replace("Imp", "Little Imp")))

    assert [one == other for one, other in zip(before, after, strict=True)] == [False, True, True, True]


def test_the_back_matches_and_is_alike_for_all_types(bare):
    game = bare(UNITS)
    back = only(lay_out(game).backs(game.decks[0]))

    assert "rosette.svg" in [picture.image.name for picture in pictures(back)]


@pytest.mark.parametrize("back", ["lost.png", "no-such-template"])
def test_a_back_that_cannot_be_found_gives_way_to_the_usual_one(bare, back):
    game = bare(f'[{{"name": "A", "back": "{back}"}}, {{"name": "B"}}]', name="cards.json", columns={"back": "back"})
    layout = lay_out(game)

    assert codes(layout.findings) == ["T015"]
    assert len(layout.backs(game.decks[0])) == 1


def test_an_overlong_cell_is_cut_and_the_warning_names_its_column(bare):
    game = bare(f"name,Effect,Story\nOtter,Draw a card.,{'Once upon a time there was a river. ' * 900}\n")
    finding = only(lay_out(game).findings)

    assert (finding.code, finding.severity, finding.place.line) == ("T030", "warning", 2)
    assert "'Story'" in finding.message
    assert any(text.endswith("…") for text in words(fronts(game)[0]))


def test_a_character_that_no_font_has_is_a_warning(bare):
    assert codes(lay_out(bare("name,text\nFlag,Tick: \U00012000\n")).findings) == ["T015"]


def test_a_sheet_of_190_columns_prints(bare):
    headers = ",".join(f"Statistic {number}" for number in range(190))
    face = fronts(bare(f"name,{headers}\nA,{','.join(map(str, range(190)))}\n"))[0]

    assert "A" in words(face)


@pytest.mark.parametrize("turn", ["portrait", "landscape"])
def test_it_suits_every_card_size(lint, turn):
    cards = "[{name: Torch, cost: 1, type: Tool, art: 🔥, text: Draw one., attack: 2}, Rope, {text: Pass.}]"
    decks = (f"  {size}: {{card_size: {size} {turn}, template: adaptive, cards: {cards}}}\n" for size in CARD_SIZES)

    assert list(map(str, lint("decks:\n" + "".join(decks)))) == []


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_a_shaped_card_keeps_its_words_inside_the_cut(load, shape):
    card = "{name: Cinder Imp, cost: 1, attack: 2, health: 3, text: Deal one damage to any target.}"
    face = fronts(load(f"decks: {{d: {{shape: {shape}, card_size: 70x70mm, cards: [{card}]}}}}"))[0]
    ends = [(x - 35, run.y - 35) for run in runs(face) for x in (run.x, run.x + run.width)]
    # A circle of this radius touches the hexagon's sides.
    inner_radius = 35 * 0.866

    assert "ATTACK" in words(face)
    assert max((x * x + y * y) ** 0.5 for x, y in ends) < (inner_radius if shape == "hex" else 35 - 2)


def test_slots_move_a_column_and_hide_one(load):
    deck = "{template: adaptive, slots: {cost: power, hidden: cost}, cards: [{name: A, cost: 4, power: 7}]}"
    face = fronts(load(f"decks: {{d: {deck}}}"))[0]

    assert words(face) == ["A", "7", "POWER"]
    assert run_of(face, "7").y < 15


def test_a_template_extends_it_and_keeps_its_back_even_with_a_column_called_slots(design):
    game = design("extends: adaptive\nlayers: [{id: title, caps: true}]", "{name: Torch, slots: 2}")

    assert words(fronts(game)[0]) == ["TORCH", "2", "SLOTS"]
    assert "rosette.svg" in [picture.image.name for picture in pictures(lay_out(game).sides[game.cards[0]].back)]


def test_another_template_still_sees_its_column_called_slots(design):
    assert words(fronts(design("layers: [{text: '{{ slots }}'}]", "{name: Torch, slots: 2}"))[0]) == ["2"]


HEADERS = [
    "name",
    "type",
    "cost",
    "text",
    "art",
    "flavor",
    "attack",
    "Move 1",
    "Price 1",
    "rarity",
    "color",
    "Level",
    "💰",
]
CELLS = [
    "",
    "",
    "3",
    "12",
    "x",
    "Fire",
    "red",
    "-",
    "Draw two cards.",
    "🔥",
    "lost.png",
    "{nope}",
    "**",
    "<b>",
    "\U00012000",
]
CELLS += ["W" * 90, "Long words go on. " * 40, "a\nb\nc\nd\ne\nf", "مرحبا", "{{ 7 * 7 }}", "https://example.com/a.png"]


def test_any_file_on_its_own_lays_out_without_an_error(bare):
    chance = random.Random(11)
    for _ in range(40):
        headers = chance.sample(HEADERS, chance.randint(1, len(HEADERS)))
        rows = [[chance.choice(CELLS) for _ in headers] for _ in range(3)]
        csv.writer(table := io.StringIO()).writerows([headers, *rows])
        game = bare(
            table.getvalue().encode(), card_size=chance.choice(["poker", "poker landscape", "41x63mm", "20x20mm"])
        )

        assert all(face.marks for face in fronts(game))
