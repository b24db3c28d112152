"""Right-to-left and complex scripts: the order of glyphs, their joining, and what a PDF's readers find."""

import random
import shutil
import subprocess
import sys
import unicodedata
from dataclasses import replace

import pdfplumber
import pypdfium2
import pytest
import regex
from PIL import ImageChops
from pytest import approx
from support import block_font, codes, only, pixels, runs
from text_reader import LEFT, RIGHT, lines_of, points_of, seen_lines, text_face, text_game

import cardforge
from cardforge.draw.pdf import draw_pdf
from cardforge.layout.cards import lay_out
from cardforge.layout.text import font_files, scripts

THAI = "ผู้เล่นทุกคนจั่วการ์ดสองใบแล้วทิ้งการ์ดหนึ่งใบจากมือของตัวเองก่อนที่ผู้เล่นคนถัดไปจะเริ่มตาของตัวเองได้"
SAMPLES = {
    "ar": ("Noto Sans Arabic", "اسحب 2 من البطاقات (أو 3)، ثم العب BANG! على لاعبٍ آخر. السلام لا يدوم إلا ١٢ دورًا."),
    "he": ("Heebo", "שלוף 2 קלפים (או 3), ואז שחק Wells Fargo על שחקן אחר. שָׁלוֹם נמשך רק 12 תורות!"),
    "fa": ("Noto Sans Arabic", "بازیکن می‌تواند ۲ کارت بکشد و کارت‌های «Beer» را دور بیندازد. چه کسی برنده می‌شود؟"),
    "th": ("Noto Sans Thai", THAI),
    "hi": ("Noto Sans Devanagari", "HP:शक्ति x2किला। प्रत्येक खिलाड़ी दो कार्ड खींचता है और क्षत्रिय को देता है।"),
}


def glyph_ids(face):
    return [glyph.id for run in sorted(runs(face), key=lambda run: run.x) for glyph in run.glyphs]


@pytest.mark.parametrize(
    ("typed", "from_left_to_right"),
    [
        ("אבג דה", "הד גבא"),
        ("אב 123 גד", "דג 123 בא"),
        ("אב Wells Fargo גד.", ".דג Wells Fargo בא"),
        ("אב 2{star} גד {star}", "★ דג ★2 בא"),
        ("אב **גד** הו", "וה דג בא"),
        ("Play the אב גד card now.", "Play the דג בא card now."),
        # Most of its letters decide, though it starts with a Latin name.
        ("Beer אבג דהו זחט", "טחז והד גבא Beer"),
        ("אב \u2066+2\u2069 גד", "דג \u2069+2\u2066 בא"),
    ],
)
def test_glyphs_stand_in_bidirectional_order(design, typed, from_left_to_right):
    assert lines_of(text_face(design, typed)) == [from_left_to_right]


def test_brackets_are_mirrored(design):
    leftmost = glyph_ids(text_face(design, "(אב)"))[0]

    assert leftmost == glyph_ids(text_face(design, "(ab)"))[0]


@pytest.mark.parametrize("align", ["left", "right", "justify"])
def test_right_to_left_lines_start_at_the_right_and_wrap_in_reading_order(design, align):
    lines = seen_lines(text_face(design, "ראשון " + "אבגד " * 14 + "סוף\n12", f"align: {align}"))

    assert [line[-1].right for line in lines] == approx([RIGHT] * len(lines))
    assert len(lines) > 2
    assert (lines[0][-1].text, lines[-2][0].text) == ("ר", "ף")


def test_an_english_paragraph_beside_a_hebrew_one_stays_left(design):
    hebrew, english = seen_lines(text_face(design, "אבג\nabc"))

    assert (hebrew[-1].right, english[0].left) == approx((RIGHT, LEFT))


def test_arabic_letters_join_across_a_change_of_colour_and_are_never_spaced(design):
    joined = text_face(design, "ببب")
    apart = glyph_ids(text_face(design, "ب"))

    assert not set(glyph_ids(joined)) >= set(apart)
    assert glyph_ids(text_face(design, "ب<span color='red'>ب</span>ب")) == glyph_ids(joined)
    assert runs(text_face(design, "ببب", "letter_spacing: 20%")) == runs(joined)


def test_hindi_keeps_its_conjuncts_after_latin_letters(design):
    alone = glyph_ids(text_face(design, "शक्ति", "font: Noto Sans Devanagari"))
    mixed = glyph_ids(text_face(design, "HP:शक्ति", "font: Noto Sans Devanagari"))

    assert mixed[3:] == alone
    assert len(alone) < len("शक्ति")


def test_shaping_follows_the_language(design):
    """Turkish has no fi ligature, which would hide the dot of its i."""
    assert len(glyph_ids(text_face(design, "fi"))) == 1
    assert glyph_ids(text_face(design, "fi", more="language: tr")) != glyph_ids(text_face(design, "fi"))


@pytest.mark.parametrize(
    ("language", "small", "capitals"),
    [
        ("tr", "iki ırmak", "İKİ IRMAK"),
        ("", "iki", "IKI"),
        ("de", "Straße", "STRASSE"),
        ("el", "τσάι ή καφές", "ΤΣΑΪ Ή ΚΑΦΕΣ"),
    ],
)
def test_capitals_follow_the_language(design, language, small, capitals):
    more = f"language: {language}" if language else ""

    assert lines_of(text_face(design, small, "caps: true", more)) == [capitals]


def test_thai_wraps_between_words_at_its_full_size(design):
    face = text_face(design, THAI)

    assert points_of(face) == 10
    assert lines_of(face) == ["ผู้เล่นทุกคนจั่วการ์ดสองใบแล้วทิ้ง", "การ์ดหนึ่งใบจากมือของตัวเองก่อนที่", "ผู้เล่นคนถัดไปจะเริ่มตาของตัวเองได้"]


@pytest.mark.parametrize("language", SAMPLES)
def test_letters_lie_where_chromium_puts_them(design, browser, tmp_path, language):
    family, text = SAMPLES[language]
    face = text_face(design, text, f"font: {family}", f"language: {language}")
    direction = "rtl" if scripts.has_right_to_left(text) else "ltr"
    # Ten times the size, so that rounding to pixels does not count.
    style = f"margin: 0; width: {RIGHT - LEFT}cm; font: 100pt F; text-rendering: geometricPrecision"
    font = f"@font-face {{font-family: F; src: url('{font_files.packaged_family(family)[0].path.as_uri()}')}}"
    html = f"<meta charset=utf-8><style>{font}</style><body style='{style}' lang={language} dir={direction}>{text}"
    (tmp_path / "page.html").write_text(html, encoding="utf-8")
    with browser.new_page() as page:
        page.goto((tmp_path / "page.html").as_uri())
        boxes = page.evaluate("""async () => {
            await document.fonts.ready
            const node = document.body.firstChild, range = new Range, left = document.body.getBoundingClientRect().x
            return [...node.data].map((char, index) => {
                range.setStart(node, index), range.setEnd(node, index + 1)
                const box = range.getBoundingClientRect()
                return [char, box.x + box.width / 2 - left, Math.round(box.y)]
            })
        }""")
    tops = sorted({top for _, _, top in boxes})
    ours = seen_lines(face)

    assert len(ours) == len(tops) > 1
    for char, middle, top in boxes:
        x = LEFT + middle * 2.54 / 96
        there = [seen.text for seen in ours[tops.index(top)] if seen.left - 0.3 <= x <= seen.right + 0.3]
        assert not char.isalnum() or char in "".join(there)


@pytest.mark.parametrize("language", SAMPLES)
def test_a_pdf_can_be_searched_for_each_word(design, tmp_path, language):
    text = unicodedata.normalize("NFC", SAMPLES[language][1])
    face = text_face(design, text)
    words = lines_of(face) if language == "th" else regex.findall(r"[\w\u200c]+", text)
    (tmp_path / "a.pdf").write_bytes(draw_pdf([face]))
    document = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    readings = [document[0].get_textpage().get_text_range()]
    document.close()
    if shutil.which("pdftotext"):
        readings.append(subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"]).decode())
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        letters = "".join(char["text"] for char in pdf.pages[0].chars)

    assert sorted(letters.replace(" ", "")) == sorted(text.replace(" ", ""))
    for reading in readings:
        assert [word for word in words if word not in unicodedata.normalize("NFC", reading)] == []
        assert not {"\ufffd", "\ufffe", "\0"} & set(reading)


def test_a_syllable_embedded_as_one_glyph_looks_like_its_parts(design):
    face = text_face(design, "क्षत्रिय لاعبٍ น้ำ", "size: 20")
    as_paths = replace(face, marks=(face.marks[0], *(replace(run, is_shadow=True) for run in runs(face))))
    difference = ImageChops.difference(pixels(face, 400), pixels(as_paths, 400)).convert("L")

    assert sum(difference.histogram()[230:]) < 50 < pixels(face, 400).convert("L").histogram()[0]


@pytest.mark.parametrize(
    ("text", "package"),
    [("ខ្មែរ", "fontpkg-noto-sans-khmer"), ("தமிழ்", "fontpkg-noto-sans-tamil"), ("山札。", "justmytype-intl-cjk")],
)
def test_a_script_that_no_font_has_names_its_package(design, monkeypatch, text, package):
    monkeypatch.setattr(font_files, "pack_families", dict)
    monkeypatch.setattr(font_files, "packaged_names", lambda: {"firasans": "Fira Sans"})
    finding = only(cardforge.lint(text_game(design, text)))

    assert finding.code == "T004"
    assert finding.hint.endswith(f"pip install {package}")


def test_shared_punctuation_comes_from_the_scripts_own_font(design):
    assert {run.font.family for run in runs(text_face(design, "किला।"))} == {"Noto Sans Devanagari"}


def test_a_character_that_no_font_has_is_drawn_as_a_box(design):
    game = text_game(design, "a\ue000b")
    face = lay_out(game).sides[game.cards[0]].front

    assert lines_of(face)[-1] == "ab" and lines_of(face)[0] == "□"
    assert codes(cardforge.lint(game)) == ["T004"]


def test_a_stand_in_font_with_no_bold_is_reported(design):
    files = {"fonts/block.ttf": block_font("Block", "山札枚")}
    findings = cardforge.lint(text_game(design, "山札**枚**", more="fallback_fonts: Block", files=files))

    assert only(findings).message.startswith("Block has no bold")
    assert cardforge.lint(text_game(design, "山札", "italic: true", "fallback_fonts: Block", files)) == []


def test_any_mixture_of_scripts_is_set_without_losing_a_letter(load):
    chance = random.Random(5)
    parts = [*"אבلاب١ก่ำकि्षab12 ().,-\u200d\u200f\u202e\u2067\u2069\xad\n\x85", "{star}", "<u>", "</u>", "👩‍🚀"]
    texts = ["x" + "".join(chance.choices(parts, k=chance.randrange(30))) for _ in range(150)]
    sheet = "name,text\n" + "".join(f'c{number},"{text}"\n' for number, text in enumerate(texts))
    template = "layers: [{text: '{{ text }}', width: 12, min_size: 3, align: justify}]"
    game = load("language: de\ndecks: {d: {cards: c.csv, template: t.yaml}}", {"c.csv": sheet, "t.yaml": template})
    layout = lay_out(game)

    for card in game.cards:
        drawn = "".join(run.text for run in runs(layout.sides[card].front))
        # No font has a letter of one script with a mark of another.
        assert "□" in drawn or [drawn.count(letter) for letter in "אلกकb1"] == [
            card.get("text").count(letter) for letter in "אلกकb1"
        ]
    assert draw_pdf([sides.front for sides in layout.sides.values()]).startswith(b"%PDF")


def test_english_imports_none_of_the_script_libraries(write):
    folder = write({"cards.csv": "name,text\nTorch,Draw **two** cards & go.\n"})
    program = (
        f"import cardforge, sys; cardforge.lint(cardforge.load_game({str(folder / 'cards.csv')!r}));"
        "print([name for name in ('icu4py', 'bidi', 'pyphen') if name in sys.modules])"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("language", "text", "ems"),
    [("ja", "あ」。「あ", 4), ("ja", "「（あ", 2.5), ("ja", "あ。あ「あ", 5), ("zh-Hant", "あ」。「あ", 5)],
)
def test_neighbouring_japanese_marks_share_one_blank(design, language, text, ems):
    files = {"fonts/block.ttf": block_font("Block", "あ「」（。")}
    (line,) = seen_lines(text_face(design, text, "font: Block", more=f"language: {language}", files=files))

    assert line[-1].right - LEFT == approx(ems * 10 * 25.4 / 72, abs=0.01)


@pytest.mark.parametrize("typed", ["[積載２]", "[積載 2]", "[積載٢]"])
def test_a_keywords_amount_may_be_in_any_digits(design, typed):
    files = {"fonts/block.ttf": block_font("Block", "積載２（）")}
    more = "language: ja\nkeywords: {積載: {reminder: x, bold: false}}"
    (line,) = lines_of(text_face(design, typed, more=more, files=files))

    assert "[" not in line
    assert line.endswith("（x）")
