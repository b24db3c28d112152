"""Rulebooks: what their Markdown prints, and where on the page."""

import random

import pytest
from pytest import approx
from support import image_file, only, pictures, runs, svg

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model.units import Size

A4, SMALL = Size(210, 297), Size(80, 110)


@pytest.fixture
def book(load):
    return lambda text, files=(): load("decks: {d: {cards: [A]}}\nrulebook: r.md", {"r.md": text, **dict(files)})


def pages(game, size=A4):
    return rulebook_pages(game, lay_out(game).shaper, size)


def words(page):
    """Its text without the page number."""
    return "".join(run.text for run in runs(page)[:-1])


def run_of(page, text):
    return next(run for run in runs(page) if run.text.strip() == text)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("See [FAQ](faq.md) and _never_ cheat.", "See FAQ and never cheat."),
        ("[Errata](https://example.org/x/)", "Errata (example.org/x)"),
        ("<https://example.org>", "https://example.org"),
        ("one\ntwo", "one two"),
        ("2 * 3 * 4 \\*a\\* \\{gem} &lt;b&gt;x&lt;/b&gt; &copy;", "2 * 3 * 4 *a* {gem} <b>x</b> ©"),
        ("`{gem} *a*` ~~b~~", "{gem} *a* b"),
        ("a <!-- note --><kbd>b</kbd> <player>", "a b <player>"),
        ("a\n```\n{gem}\n  **b**\n```", "a{gem}\xa0\xa0**b**"),
        ("Title\n=====\n> quoted", "Titlequoted"),
    ],
)
def test_markdown_prints_without_its_marks(book, typed, printed):
    game = book(typed)

    assert cardforge.lint(game) == []
    assert words(pages(game)[0]) == printed


def test_nested_lists_step_in_and_numbers_count_on(book):
    (page,) = pages(book("3. Draw\n   - first\n     - deep\n\n   more\n3. Play\n"))
    draw, first, deep, more, play = (run_of(page, text) for text in ("Draw", "first", "deep", "more", "Play"))

    assert draw.x == more.x == play.x < first.x < deep.x
    assert [run_of(page, marker).y for marker in ("3.", "•", "–", "4.")] == approx(
        [draw.y, first.y, deep.y, play.y], abs=0.02
    )


def test_a_table_has_aligned_columns_and_a_bold_header(book):
    (page,) = pages(book("| Players | Cards |\n|---|--:|\n| 2 | 5 |\n| 3 | 100 |\n"))
    header, five, hundred = (run_of(page, text) for text in ("Cards", "5", "100"))

    assert run_of(page, "Players").x == run_of(page, "2").x == run_of(page, "3").x
    assert [five.x + five.width, hundred.x + hundred.width] == approx([header.x + header.width] * 2)
    assert run_of(page, "2").y == five.y < hundred.y
    assert "Bold" in header.font.name


def test_a_long_table_repeats_its_header(book):
    found = pages(book("| Name |\n|---|\n" + "".join(f"| row{number} |\n" for number in range(60))), SMALL)

    assert len(found) > 2
    assert all(words(page).startswith("Namerow") for page in found)
    assert "".join(map(words, found)).count("row") == 60


def test_a_picture_fills_the_column_above_its_caption(book):
    game = book('Look: ![map](art/my%20map.png "The map")', {"art/my map.png": image_file((2000, 1000))})
    (page,) = pages(game)
    (picture,) = pictures(page)

    assert picture.rect.x == approx(run_of(page, "Look:").x)
    assert 80 < picture.rect.width == approx(2 * picture.rect.height)
    assert run_of(page, "Look:").y < picture.rect.y < picture.rect.bottom < run_of(page, "The map").y


def test_a_picture_from_the_symbols_folder_sits_in_the_line(book):
    (page,) = pages(book("Pay ![gem](symbols/gem.svg) or {gem}", {"symbols/gem.svg": svg()}))

    assert [picture.rect.height < 5 for picture in pictures(page)] == [True, True]


@pytest.mark.parametrize("path", ["map.png", "https://example.org/map.png", "../map.png"])
def test_a_picture_that_cannot_be_drawn_is_a_warning_at_its_line(book, path):
    game = book(f"# Rules\n\n![The map]({path})")
    finding = only(cardforge.lint(game))

    assert (finding.code, finding.severity, finding.place.line) == ("T062", "warning", 3)
    assert words(pages(game)[0]) == "RulesThe map"


def test_lists_nested_past_the_limit_are_refused_not_dropped(book):
    finding = only(cardforge.lint(book("".join("  " * depth + "- a\n" for depth in range(40)))))

    assert "more than 20 deep" in finding.message


def test_a_hebrew_rulebook_runs_from_the_right(book):
    (page,) = pages(book("# חוקים\n\n- אבג\n\n| אחד | שני |\n|---|---|\n| 1 | 2 |"))

    assert min(run.x for run in runs(page)[:-1]) > A4.width / 2
    assert run_of(page, "1").x > run_of(page, "2").x
    assert next(run for run in runs(page) if "•" in run.text).x > run_of(page, "גבא").x


def test_whatever_is_typed_stays_on_the_page_and_no_heading_ends_one(book):
    chance = random.Random(2)
    blocks = ["## Heading", "word " * 60, "- a\n  - b\n-\n", "> 1. q", "x" * 150, "---", "![p](p.png)", "```\n\n```"]
    blocks += ["|a|b|\n|-|-|\n|" + "long " * 400 + "|c|", "|h" * 25 + "|\n" + "|-" * 25 + "|\n" + "|cell" * 25 + "|"]
    text = "\n\n".join(chance.choices(blocks, k=60)) + "\n\nEnd"
    found = pages(book(text, {"p.png": image_file((600, 3000))}), SMALL)

    for page in found:
        assert all(run.x > 4 and run.x + run.width < 76 and 4 < run.y < 106 for run in runs(page))
        assert all(picture.rect.bottom < 102 for picture in pictures(page))
        assert pictures(page) or not words(page).endswith("Heading")
    assert "".join(map(words, found)).count("long") == text.count("long")
