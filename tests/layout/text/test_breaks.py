"""Where lines break: soft hyphens, hyphenation, Unicode's rules, and cutting as a last resort."""

import math

import pytest
from support import block_font
from text_reader import RIGHT, lines_of, points_of, seen_lines, text_face, text_game

from cardforge.layout.text import lines
from cardforge.layout.text.shaped import Lettering
from cardforge.layout.text.shaper import Shaper
from cardforge.model.units import Size

LONG = "Hafenverwaltungsgebührenordnungsänderung"
SOFT = "Hafen\xadverwaltungs\xadgebühren\xadordnungs\xadänderung"


@pytest.mark.parametrize("hyphen", ["\xad", "&shy;"])
def test_a_soft_hyphen_breaks_a_word_before_the_text_shrinks(design, hyphen):
    face = text_face(design, f"Die {SOFT} gilt.".replace("\xad", hyphen))

    assert lines_of(face) == ["Die Hafenverwaltungs-", "gebührenordnungsänderung", "gilt."]
    assert points_of(face) == 10
    assert seen_lines(face)[0][-1].right <= RIGHT


def test_a_soft_hyphen_that_is_not_needed_changes_nothing(design):
    words = "Die Regel gilt sofort im Hafen{}amt und auch of{}fiziell."

    assert text_face(design, words.format("\xad", "\xad")) == text_face(design, words.format("", ""))


def test_a_stated_language_hyphenates_before_shrinking(design):
    face = text_face(design, f"Die {LONG} gilt.", more="language: de")

    assert points_of(face) == 10
    assert lines_of(face) == ["Die Hafenverwaltungsgebüh-", "renordnungsänderung gilt."]


@pytest.mark.parametrize(("settings", "more"), [("", ""), ("hyphenate: false", "language: de"), ("", "language: xx")])
def test_otherwise_a_long_word_stays_whole(design, settings, more):
    face = text_face(design, LONG, settings, more)

    assert lines_of(face) == [LONG]
    assert points_of(face) < 8


def test_short_words_are_hyphenated_only_to_save_a_line_that_the_box_lacks(design):
    text = "Alle deine Mitspielerinnen Ausrüstungskarten Verteidigungswerte verlieren sofort"
    roomy = text_face(design, text, "width: 46", "language: de")
    tight = text_face(design, text, "width: 46, height: 13", "language: de")

    assert "-" not in "".join(lines_of(roomy)) and len(lines_of(roomy)) == 4
    assert (len(lines_of(tight)), points_of(tight)) == (3, 10)
    assert " ".join(lines_of(tight)).replace("- ", "") == text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "aa « bb » !", ["aa", "« bb » !"]),
        ("de", "ää +1/+1 2–3", ["ää", "+1/+1", "2–3"]),
        ("ja", "あっあ。「あ」", ["あっ", "あ。", "「あ」"]),
        ("ko", "가나다 가나", ["가나다", "가나"]),
        ("de", "ä 2{star} a\u2060\u2060-b", ["ä", "2\ufffc", "a\u2060\u2060-b"]),
    ],
)
def test_unicodes_rules_say_what_stays_together(design, language, text, expected):
    files = {"fonts/block.ttf": block_font("Block", "あっ。「」가나다")}
    shaper = Shaper.for_game(text_game(design, "a", more=f"language: {language}", files=files))
    (paragraph,) = shaper.shape(text, Lettering(("Fira Sans", "Block"))).paragraphs

    assert ["".join(cluster.text for cluster in word.clusters) for word in paragraph.words] == expected


def cut(design, text, room, **options):
    shaped = Shaper.for_game(text_game(design, "a")).shape(text, Lettering(("Fira Sans",)))
    block = lines.fit(shaped, lines.TextSizing(3, 2, may_cut=True, **options), room)
    assert block.fits(room)
    return block, ["".join(cluster.text for word in line.words for cluster in word.clusters) for line in block.lines]


def test_a_word_too_long_for_any_size_is_cut_at_full_size_and_none_of_it_is_lost(design):
    block, found = cut(design, "abcdefghij" * 20, Size(30, math.inf))

    assert (block.size, block.is_cut) == (3, True)
    assert "".join(found) == "abcdefghij" * 20


@pytest.mark.parametrize("wrap", [True, False])
def test_text_too_long_for_its_box_ends_in_an_ellipsis(design, wrap):
    block, found = cut(design, "word " * 3000, Size(30, 10), wrap=wrap)

    assert (block.size, block.is_cut, len(found)) == (2, True, 4 if wrap else 1)
    assert found[-1].endswith("…")


def test_text_that_fits_by_shrinking_is_not_cut(design):
    block, found = cut(design, "a" * 22, Size(30, 10))

    assert (block.is_cut, found) == (False, ["a" * 22])
