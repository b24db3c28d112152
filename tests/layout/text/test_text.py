import random

import pdfplumber
import pytest
from pytest import approx
from support import BLACK, MM, RED, block_font, codes, extent_of, front, only, pictures, pixels, runs, svg

import cardforge
from cardforge.layout.text import font_files
from cardforge.model import markup

BLOCK = {"fonts/block.ttf": block_font("Block", "HAB日本語。「」")}
SYMBOLS = {"symbols/gem.svg": svg(), "symbols/wide.svg": svg(box="0 0 20 10")}


def layer(text, more=""):
    return f'layers: [{{text: "{text}", {more}}}]'


@pytest.mark.parametrize("align", ["left", "center", "right", "justify"])
def test_inline_symbols_share_one_baseline_offset(design, align):
    text = r"{gem}\nPay {gem} now\n{wide}{gem} first\n**last** {gem}"
    face = front(design(layer(text, f"align: {align}, size: 4mm, line_height: 1.5"), files=SYMBOLS))
    first_baseline = runs(face)[0].y - 6
    offsets = [(picture.rect.bottom - first_baseline) % 6 for picture in pictures(face)]

    assert offsets == approx([offsets[0]] * 5)
    assert 0 < offsets[0] < 1
    pay, now = runs(face)[:2]
    assert pay.x + pay.width < pictures(face)[1].rect.x < pictures(face)[1].rect.right < now.x


def test_six_one_word_lines_shrink_into_a_three_line_box(design):
    settings = "top: 10, height: 18, size: 5mm, min_size: 2mm, line_height: 1.2"
    lines = runs(front(design(layer(r"One\nTwo\nThree\nFour\nFive\nSix", settings))))

    assert len({line.y for line in lines}) == 6
    assert lines[0].size == approx(2.5, abs=0.04)
    assert lines[0].y - lines[0].size * 0.7 > 10
    assert lines[-1].y < 28


def test_a_forty_letter_title_fits_unwrapped(design):
    title = "The Unreasonably Long Title of This Card"
    (run,) = runs(front(design(layer(title, "left: 5, right: 5, size: 20pt, wrap: false"))))

    assert (len(title), run.text) == (40, title)
    assert 49 < run.width <= 50
    assert run.x >= 5


def test_text_that_cannot_fit_is_an_error_at_its_cell(design):
    game = design(layer("{{ text }}", "width: 20, height: 5"), "{name: Tome, text: " + "word " * 40 + "}")
    finding = only(cardforge.lint(game))

    assert (finding.code, finding.card, str(finding.place)) == ("T003", "tome", "game.yaml:7:28")
    assert "6 pt" in finding.message and "t.yaml:1" in finding.hint


@pytest.mark.parametrize(
    ("settings", "left", "top"),
    [("align: left, valign: top", 10, 11), ("", 20, 36), ("align: right, valign: bottom", 30, 61)],
)
def test_alignment_both_ways(design, settings, left, top):
    template = layer(
        "HA", f"left: 10, top: 10, width: 40, height: 60, font: Block, size: 10mm, line_height: 1, {settings}"
    )
    ink = extent_of(pixels(front(design(template, files=BLOCK))), BLACK)

    assert ink == approx((left * 10, top * 10, left * 10 + 180, top * 10 + 80), abs=1.5)


def test_justified_lines_reach_both_edges(design):
    lines = runs(front(design(layer("word is " * 12, "left: 10, right: 10, align: justify"))))

    assert [line.width for line in lines[:-1]] == approx([40] * (len(lines) - 1))
    assert len(lines) > 2


def test_text_is_kerned_and_ligated_yet_reads_back_as_typed(design, tmp_path):
    game = design(layer("AVAV office Ёж naïve", "outline: red, wrap: false"))
    (run,) = runs(front(game))

    assert run.glyphs[0].advance < run.font.advance(run.glyphs[0].id)
    assert len(run.glyphs) < len(run.text)
    with pdfplumber.open(cardforge.write_pdf(game, tmp_path / "a.pdf")) as pdf:
        (found,) = pdf.pages[0].search("AVAV office Ёж naïve")
        assert found["x1"] - found["x0"] == approx(run.width * MM, abs=0.1)
        assert all("+FiraSans" in char["fontname"] for char in pdf.pages[0].chars)


def test_an_outline_lies_outside_the_letter(design):
    picture = pixels(front(design(layer("H", "font: Block, size: 10mm, outline: red, outline_width: 1"), files=BLOCK)))
    left, top, right, bottom = extent_of(picture, BLACK)

    assert right - left == approx(80, abs=1.5)
    assert extent_of(picture, RED) == approx((left - 10, top - 10, right + 10, bottom + 10), abs=1.5)


def test_bold_and_italic_use_the_familys_own_styles(design):
    found = [(run.text.strip(), run.font.name) for run in runs(front(design(layer("a **b** *c* ***d***"))))]

    assert [(text, name.split("-")[1]) for text, name in found if text] == [
        ("a", "Regular"),
        ("b", "Bold"),
        ("c", "Italic"),
        ("d", "BoldItalic"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4",
        "2*3*4",
        "d**n it, d**n",
        "*/*",
        "**open",
        "<q>x</q> <b> & _y_ R&D; [x]",
        "{ }",
        "{{ 7*7 }}",
        "{% x %}",
        "a\\b",
        r"C:\new\table",
    ],
)
def test_anything_else_prints_as_typed(design, text):
    assert "".join(run.text for run in runs(front(design(layer("{{ text }}"), f"{{text: '{text}'}}")))) == text


def test_markup_loses_nothing_but_its_own_marks():
    chance = random.Random(3)
    for _ in range(2000):
        text = "".join(chance.choices(["*", "**", "a", "é", " ", "{", "}", "/", "\n"], k=chance.randrange(12)))
        kept = "\n".join("".join(span.text for span in line) for line in markup.parse(text))

        assert kept.replace("*", "") == text.strip().replace("*", "")
        assert (text.count("*") - kept.count("*")) % 2 == 0


def test_suits_stars_and_emoji_are_drawn_in_colour_and_credited(design, tmp_path):
    game = design(layer("♥ ♠ ★ ☆ 🍎 👩‍🚀 🇫🇷 1️⃣ ❤️"))
    names = [picture.image.name.removesuffix(".svg") for picture in pictures(front(game))]

    assert names == [
        "hearts",
        "spades",
        "star",
        "star-outline",
        "1F34E",
        "1F469-200D-1F680",
        "1F1EB-1F1F7",
        "0031-FE0F-20E3",
        "2764",
    ]
    with pdfplumber.open(cardforge.write_pdf(game, tmp_path / "a.pdf")) as pdf:
        assert "OpenMoji" in pdf.metadata["Subject"]


def test_japanese_wraps_between_characters_but_not_before_a_full_stop(design):
    template = layer("日本語。日本「語」", "width: 15, font: Block, size: 5mm, align: left")

    assert [run.text for run in runs(front(design(template, files=BLOCK)))] == ["日本", "語。日", "本", "「語」"]


@pytest.mark.parametrize(
    ("file", "options"),
    [("a.ttf", {}), ("a.otf", {"cff": True}), ("a.woff", {"flavor": "woff"}), ("sub/a.woff2", {"flavor": "woff2"})],
)
def test_a_font_dropped_into_the_folder_is_drawn(design, file, options):
    game = design(
        layer("H", "font: my font, size: 10mm"), files={f"fonts/{file}": block_font("My Font", "H", **options)}
    )
    left, top, right, bottom = extent_of(pixels(front(game)), BLACK)

    assert (right - left, bottom - top) == approx((80, 80), abs=1.5)


def test_two_fonts_with_one_internal_name_stay_apart(design):
    files = {"fonts/a.ttf": block_font("Big", "H"), "fonts/b.ttf": block_font("Small", "H", side=400)}
    template = "layers: [{text: H, font: Big, size: 10mm, top: 5}, {text: H, font: b.ttf, size: 10mm, color: red}]"
    left, _, right, _ = extent_of(pixels(front(design(template, files=files))), RED)

    assert right - left == approx(40, abs=1.5)


def test_a_variable_font_is_drawn_at_the_weight_asked_for(design):
    def ink(weight):
        return (
            pixels(front(design(layer("HHH", f"font: Oswald, size: 10mm, weight: {weight}"))))
            .convert("L")
            .histogram()[0]
        )

    assert ink(200) * 1.3 < ink(400) < ink(700) / 1.3


def test_a_fallback_font_is_announced_unless_it_was_named(design):
    assert "Block stands in" in only(cardforge.lint(design(layer("a 日本"), files=BLOCK))).message
    assert cardforge.lint(design(layer("a 日本"), files=BLOCK, more="fallback_fonts: Block")) == []
    assert cardforge.lint(design(layer("a 日本", "font: [Fira Sans, Block]"), files=BLOCK)) == []


def test_a_system_font_can_be_named_and_stands_in(design, monkeypatch, tmp_path):
    (tmp_path / "system.ttf").write_bytes(block_font("House Gothic", "H日"))
    monkeypatch.setattr(
        font_files, "system_families", lambda: font_files.by_family(font_files.read_styles(tmp_path / "system.ttf"))
    )

    assert runs(front(design(layer("H", "font: House Gothic"))))[0].font.family == "House Gothic"
    assert codes(cardforge.lint(design(layer("日")))) == ["T012"]


@pytest.mark.parametrize(
    ("text", "settings", "code", "says"),
    [
        ("a 日", "", "T004", "U+65E5"),
        ("{haerts}", "", "T005", "did you mean 'hearts'"),
        ("a", "font: Fira Snas", "T010", "did you mean 'Fira Sans'"),
        ("**a**", "font: Alfa Slab One", "T011", "no bold"),
        ("a", "left: 1, top: 20", "T009", "safe zone"),
        ("a long line", "left: 5, top: 4, rotate: 90", "T009", "safe zone"),
    ],
)
def test_nothing_is_lost_quietly(design, text, settings, code, says):
    finding = only(cardforge.lint(design(layer(text, settings))))

    assert (finding.code, finding.card) == (code, "torch")
    assert says in str(finding) and "'Torch'" in finding.message


@pytest.mark.parametrize(("name", "flavor"), [("b.woff2", "woff2"), ("b.ttf", None)])
def test_a_cut_off_font_is_named(design, name, flavor):
    game = design(layer("a", "font: Block"), files={f"fonts/{name}": block_font("Block", "a", flavor=flavor)[:-20]})

    assert f"fonts/{name} is damaged" in only(cardforge.lint(game)).hint
