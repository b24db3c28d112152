import pypdfium2
import pytest
from pdf_reader import read_pages
from PIL import ImageOps, ImageStat
from support import extent_of, front, pixels, runs, svg

import cardforge
from cardforge.export.low_ink import low_ink
from cardforge.layout.colors import WHITE, contrast


def ink(path):
    document = pypdfium2.PdfDocument(path)
    pages = [page.render(scale=1.5).to_pil().convert("RGB") for page in document]
    document.close()
    return sum(sum(ImageStat.Stat(ImageOps.invert(page)).mean) for page in pages)


def assert_saves_ink_and_keeps_words(game, **choices):
    full, low = (cardforge.write_pdf(game, f"{flag}.pdf", low_ink=flag, **choices) for flag in (False, True))

    assert 0 < ink(low) <= ink(full) / 3
    assert [page.cards for page in read_pages(low)] == [page.cards for page in read_pages(full)]


@pytest.mark.parametrize("template", ["default", "role", "party", "full-art"])
def test_a_starter_template_takes_a_third_of_the_ink_at_most(load, template):
    card = "{name: Torch, text: Burns for a turn., art: 🔥, count: 3}"
    game = load(f"decks: {{d: {{template: {template}, cards: [{card}]}}}}")

    assert_saves_ink_and_keeps_words(game, layout="sheet")


def test_so_does_a_game_with_pictures():
    assert_saves_ink_and_keeps_words(cardforge.load_game("bang"), cards=["Saloon", "Sheriff", "Black Jack"])


def test_pale_words_turn_dark_and_red_ones_stay_red(design):
    layers = ", ".join(f"{{text: {color}, color: {color}, outline: black}}" for color in ("white", "yellow", "red"))
    white, yellow, red = runs(low_ink(front(design(f"background: black\nlayers: [{layers}]"))))

    assert all(contrast(run.color, WHITE) >= 4.5 for run in (white, yellow, red))
    assert red.color.red > 180 and red.color.green == 0


@pytest.mark.parametrize("side", [6, 30])
@pytest.mark.parametrize("paint", ["white", "currentColor"])
def test_a_white_symbol_on_a_dark_card_still_shows(design, side, paint):
    layer = f"{{picture: a.svg, width: {side}, height: {side}, fit: contain, color: white}}"
    game = design(
        f"background: navy\nlayers: [{layer}]", files={"a.svg": svg(f'<circle cx="5" cy="5" r="4" fill="{paint}"/>')}
    )
    left, _, right, _ = extent_of(pixels(low_ink(front(game))).crop((50, 50, 550, 850)), (0, 0, 0), 170)

    assert (right - left) / 10 == pytest.approx(0.8 * side, abs=1)


@pytest.mark.parametrize(("ground", "full"), [("black", "white"), ("white", "black")])
def test_a_full_pip_still_differs_from_an_empty_one(design, ground, full):
    pips = ", ".join(
        f"{{shape: ellipse, left: {left}, width: 4, height: 4, fill: {fill}, stroke: {full}}}"
        for left, fill in ((10, full), (20, ground))
    )
    picture = pixels(low_ink(front(design(f"background: {ground}\nlayers: [{pips}]")))).convert("L")

    assert picture.getpixel((120, 450)) < 200 and picture.getpixel((220, 450)) == 255
