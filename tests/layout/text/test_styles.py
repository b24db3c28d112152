"""Tags, entities, coloured spans, lists and keywords."""

import random

import pytest
from pytest import approx
from support import only, pictures, runs
from text_reader import LEFT, RIGHT, lines_of, points_of, seen_lines, text_face, text_game

import cardforge
from cardforge.layout.face import Shape, walk
from cardforge.model import markup

KEYWORDS = """keywords:
  Guard: {reminder: Must be attacked first., color: darkred, symbol: star}
  Armor: {reminder: 'Prevent {{ amount }} damage.', caps: true, bold: false}"""


def rules(face):
    return [mark.outline for mark in walk(face.marks) if isinstance(mark, Shape) and mark.stroke]


def run_of(face, text):
    return next(run for run in runs(face) if text in run.text)


def test_entities_and_underlining_print_as_other_tools_print_them(design):
    face = text_face(design, "Gain 2&nbsp;coins &amp; <u>draw</u>. &#8364;&#x21;")
    (line,), word = rules(face), run_of(face, "draw")

    assert lines_of(face) == ["Gain 2\xa0coins & draw. €!"]
    assert (line.rect.x, line.rect.width) == approx((word.x, word.width))
    assert 0 < line.rect.y - word.y < 1


def test_a_struck_word_has_a_line_through_it(design):
    face = text_face(design, "<s>old</s> new")

    assert 0.5 < run_of(face, "old").y - rules(face)[0].rect.y < 1.5


def test_subscripts_and_superscripts_are_small_and_shifted(design):
    face = text_face(design, "H<sub>2</sub>O x<sup>3</sup>")
    base, below, above = (run_of(face, text) for text in "H23")

    assert above.y < base.y < below.y
    assert above.size == below.size == approx(base.size * 0.7)
    assert run_of(face, "O").x == approx(below.x + below.width)


@pytest.mark.parametrize(
    ("tag", "style"),
    [
        ("strong", "Bold"),
        ("EM", "Italic"),
        ("span weight='bold'", "Bold"),
        ('span font_style="italic" font_weight=700', "BoldItalic"),
        ('span style="font-weight: bold;"', "Bold"),
    ],
)
def test_tags_choose_a_style(design, tag, style):
    face = text_face(design, f"a<{tag}>b</{tag.split()[0]}>c")

    assert [run.font.name.split("-")[1] for run in runs(face)] == ["Regular", style, "Regular"]


@pytest.mark.parametrize(
    "attribute", ["color='red'", 'foreground="#f00"', "style='color: rgb(255, 0, 0)'", "color=fire", "color=“red”"]
)
def test_a_span_colours_its_words_and_symbols(design, attribute):
    face = text_face(design, f"a <span {attribute}>b **c** {{star}}</span> d", colors="colors: {fire: red}")

    assert [str(run_of(face, text).color) for text in "abcd"] == ["#000000", "#ff0000", "#ff0000", "#000000"]
    assert pictures(face)[0].image.current_color == "#ff0000"


@pytest.mark.parametrize(
    ("attribute", "code", "says"), [("color='gren'", "T060", "did you mean 'green'"), ("lang=x", "T061", "'lang'")]
)
def test_a_span_that_cannot_be_followed_is_reported(design, attribute, code, says):
    game = text_game(design, f"<span {attribute}>a</span>")
    finding = only(cardforge.lint(game))

    assert finding.code == code and says in str(finding)


def test_escaped_text_prints_as_it_is():
    chance = random.Random(7)
    parts = ["*", "**", "a", " ", "{b}", "\\", "\\n", "<b>", "</b>", "<br>", "&amp;", "&", "C:\\a\\b", "<p>", "</p>"]
    for _ in range(3000):
        text = "".join(chance.choices(parts, k=chance.randrange(8))).strip()
        for escaped in (markup.escape(text), markup.escape_always(text)):
            (line,) = markup.parse(escaped)

            assert "".join(span.text for span in line) == text
            assert all(span == markup.Span(span.text) for span in line)
    assert markup.escape("Salt & 2 * 3") == "Salt & 2 * 3"


ITEM = "Draw two cards and then discard one."


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (f"Choose:\n- {ITEM}\n* **Stop**", "bullets: true"),
        (f"Choose:<ul><li>{ITEM}</li> <li>Stop</li></ul>", ""),
        (f"Choose:\n• {ITEM}\n• Stop", "bullets: true, align: center"),
    ],
)
def test_bullets_hang_and_their_text_lines_up(design, text, settings):
    _, first, runover, second = seen_lines(text_face(design, text, settings))

    assert (first[0].text, second[0].text) == ("•", "•")
    assert first[0].left == approx(second[0].left)
    assert first[0].right < first[1].left == approx(runover[0].left) == approx(second[1].left)


def test_a_number_hangs_on_the_right_of_hebrew(design):
    first, runover = seen_lines(text_face(design, "1. " + "אבגד " * 9, "bullets: true"))

    assert (first[-1].text, first[-2].text, first[-1].right) == ("1", ".", approx(RIGHT))
    assert first[-3].right == approx(runover[-1].right)


def test_without_the_key_a_dash_is_only_a_dash(design):
    first, runover = seen_lines(text_face(design, f"- {ITEM}"))

    assert (first[0].text, runover[0].left) == ("-", approx(LEFT))


def test_a_keyword_has_its_symbol_style_and_one_reminder(design):
    face = text_face(design, "Give [Guard]. Lose [guard].\n[Armor 2], \\[Guard] [x]", "size: 5", KEYWORDS)
    word, reminder = run_of(face, "Guard"), run_of(face, "Must")

    assert lines_of(face) == [
        "Give ★\u202fGuard. (Must be attacked first.) Lose ★\u202fguard.",
        "ARMOR\xa02 (Prevent 2 damage.), [Guard] [x]",
    ]
    assert (word.font.name, str(word.color)) == ("FiraSans-Bold", "#8b0000")
    assert (reminder.font.name, str(reminder.color)) == ("FiraSans-Italic", "#000000")
    assert [picture.image.current_color for picture in pictures(face)] == ["#8b0000"] * 2


def test_an_amount_may_be_a_symbol(design):
    assert lines_of(text_face(design, "[Armor {star}]", "size: 7", KEYWORDS)) == ["ARMOR\xa0★ (Prevent ★ damage.)"]


def test_reminders_are_dropped_before_the_text_shrinks(design):
    face = text_face(design, "[Armor 2] and then draw.", "height: 5", KEYWORDS)

    assert (lines_of(face), points_of(face)) == (["ARMOR\xa02 and then draw."], 10)


def test_a_column_that_is_short_of_room_drops_reminders_too(design):
    template = (
        "layers: [{column: [{text: '[Armor 2] and draw', size: 10, min_size: 10}], top: 5, height: 5, width: 35}]"
    )

    assert cardforge.lint(design(template, more=KEYWORDS)) == []


def test_a_keywords_unknown_symbol_is_reported_where_it_was_declared(design):
    game = text_game(design, "[Fly]", more="keywords:\n  Fly: {symbol: wings}")
    finding = only(cardforge.lint(game))

    assert (finding.code, finding.place.line) == ("T005", 3)
