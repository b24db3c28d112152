"""Where layers land, and how shapes are painted."""

import pdfplumber
import pypdfium2
import pytest
from pdf_reader import read_pages
from pytest import approx
from support import (
    BLACK,
    BLUE,
    GREEN,
    MM,
    RED,
    WHITE,
    boxes,
    codes,
    extent_of,
    front,
    image_file,
    pictures,
    pixels,
    runs,
    svg,
)

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.face import Face, PlacedFace
from cardforge.model.units import Size

GEM = {"symbols/gem.svg": svg()}


def with_bleed(face):
    """The face on a page 4 mm larger all round."""
    size = Size(face.size.width + 8, face.size.height + 8)
    return pixels(Face(size, (PlacedFace(face, (size.width / 2, size.height / 2)),)))


@pytest.mark.parametrize(
    ("placing", "rect"),
    [
        ("left: 5, top: 1cm, width: 1in, height: 72pt", (5, 10, 25.4, 25.4)),
        ("right: 10%, bottom: 10%, width: 50%, height: 20", (24, 61, 30, 20)),
        ("left: 5, right: 15, top: 10, bottom: 20", (5, 10, 40, 60)),
        ("width: 20, height: 30", (20, 30, 20, 30)),
        ("left: 10, right: 30, width: 10, top: 5, height: 5", (15, 5, 10, 5)),
    ],
)
def test_a_layer_is_placed_from_any_edge_in_any_unit(design, placing, rect):
    assert boxes(front(design(f"layers: [{{shape: box, fill: red, {placing}}}]"))) == [approx(rect)]


@pytest.mark.parametrize(("life", "lefts"), [(1, [27]), (3, [19, 27, 35]), (4, [15, 23, 31, 39])])
def test_a_row_centres_any_number_of_symbols(design, life, lefts):
    template = "layers: [{row: [{symbol: gem, size: 6mm, repeat: life}], gap: 2, top: 10}]"
    rects = [picture.rect for picture in pictures(front(design(template, f"{{name: A, life: {life}}}", files=GEM)))]

    assert rects == [approx((left, 10, 6, 6)) for left in lefts]


def test_a_crowded_row_shrinks_its_symbols_or_wraps(design):
    template = "layers: [{row: [{symbol: gem, size: 10mm, repeat: 8}], left: 10, right: 10, top: 10, wrap: %s}]"
    shrunk, wrapped = ([p.rect for p in pictures(front(design(template % wrap, files=GEM)))] for wrap in ("no", "yes"))

    assert [(rect.x, rect.width) for rect in shrunk] == [approx((10 + 5 * n, 5)) for n in range(8)]
    assert wrapped == [approx((10 + 10 * (n % 4), 10 + 10 * (n // 4), 10, 10)) for n in range(8)]


def test_a_column_shares_its_spare_room_and_skips_empty_layers(design):
    template = """
        styles: {bar: {fill: red}}
        layers:
          - {left: 5, right: 5, top: 5, bottom: 5, gap: 2, padding: 1, column: [
              {shape: box, style: bar, height: 14},
              {text: "{{ text }}", fill: blue, padding: 5},
              {shape: box, style: bar, grow: 1},
              {shape: box, style: bar, grow: 2, width: 10}]}
    """

    assert boxes(front(design(template))) == [approx(r) for r in [(6, 6, 48, 14), (6, 22, 48, 20), (25, 44, 10, 40)]]


def test_a_badge_sizes_itself_round_its_text(design):
    face = front(design("layers: [{text: Twelve, right: 5, top: 5, padding: 1 2, fill: red, size: 5mm}]"))
    width = runs(face)[0].width + 4

    assert boxes(face) == [approx((55 - width, 5, width, 8))]


def test_long_text_shrinks_without_squeezing_a_short_neighbour_past_its_minimum(design):
    column = "[{text: Short, size: 7pt, min_size: 7pt}, {text: '{{ text }}', size: 12pt}]"
    template = f"layers: [{{width: 40, height: 16, column: {column}}}]"
    short, long, *_ = runs(front(design(template, "{text: " + "many words " * 10 + "}")))

    assert short.size * MM == approx(7)
    assert 6 <= long.size * MM < 9


def test_layers_that_cannot_fit_their_row_are_a_warning(design):
    assert codes(cardforge.lint(design("layers: [{row: [{shape: box, width: 20, height: 5, repeat: 4}]}]"))) == ["T014"]


def test_corner_marks_land_in_the_same_place_in_pdf_and_png(design, tmp_path):
    corners = {RED: ("left", "top"), GREEN: ("right", "top"), BLUE: ("left", "bottom"), BLACK: ("right", "bottom")}
    layers = [
        f"{{shape: box, fill: 'rgb{color}', {x}: 4, {y}: 3, width: 6, height: 5}}" for color, (x, y) in corners.items()
    ]
    game = design(f"layers: [{', '.join(layers)}]", size="110x60mm")
    path = cardforge.write_pdf(game, tmp_path / "a.pdf", layout="sheet")
    (card,) = read_pages(path)[0].cards
    with pdfplumber.open(path) as pdf:
        printed = {tuple(255 * level for level in rect["non_stroking_color"]): rect for rect in pdf.pages[0].rects}

    for color, (x, y) in zip(corners, [(4, 3), (100, 3), (4, 52), (100, 52)], strict=True):
        assert extent_of(pixels(front(game)), color) == approx((x * 10, y * 10, x * 10 + 60, y * 10 + 50), abs=1)
        # The card lies on the sheet turned a quarter clockwise.
        on_sheet = printed[color]["x0"] / MM - card.x, printed[color]["top"] / MM - card.y
        assert (card.turn, *on_sheet) == approx((90, 60 - y - 5, x), abs=0.02)


def test_sizes_are_the_same_at_150_and_300_dpi(design):
    template = """
        layers:
          - {text: Hello, size: 24pt, top: 10}
          - {symbol: gem, size: 12mm}
          - {shape: ellipse, fill: red, bottom: 5, width: 20, height: 9}
    """
    face = front(design(template, size="2.5x3.5in", files=GEM))
    coarse, fine = pixels(face, 150), pixels(face, 300)

    assert (coarse.size, fine.size) == ((375, 525), (750, 1050))
    for color in (BLACK, BLUE, RED):
        assert [2 * side for side in extent_of(coarse, color)] == approx(extent_of(fine, color), abs=3)


def test_a_deck_looks_the_same_alone_or_with_others(load, tmp_path):
    own = "  own: {color: teal, cards: [{name: Office, text: 'A {gem} *fine* day', art: a.png}]}\n"
    other = "  other: {card_size: jumbo, cards: [{name: Zebra, text: '**{gem}**', art: a.png}]}\n"
    files = {"a.png": image_file((3000, 2000), right="blue"), **GEM}

    def last_sheet(decks):
        document = pypdfium2.PdfDocument(
            cardforge.write_pdf(load("decks:\n" + decks, files), tmp_path / "a.pdf", layout="sheet")
        )
        picture = document[len(document) - 1].render(scale=2).to_pil().crop((40, 70, 440, 620))
        document.close()
        return picture.tobytes()

    assert last_sheet(own) == last_sheet(other + own)


@pytest.mark.parametrize(
    ("template", "extent"),
    [
        ("background: blue", (0, 0, 680, 980)),
        ("layers: [{picture: symbols/gem.svg}]", (0, 0, 680, 980)),
        ("layers: [{shape: box, fill: blue, top: 0, height: 10}]", (0, 0, 680, 140)),
        ("layers: [{shape: box, fill: blue, top: 1, height: 10, left: 1, right: 0}]", (50, 50, 680, 150)),
        ("layers: [{shape: polygon, fill: blue, points: [0 0, 20 0, 0 20]}]", (0, 0, 240, 240)),
    ],
)
def test_what_touches_the_edge_runs_into_the_bleed(design, template, extent):
    assert extent_of(with_bleed(front(design(template, files=GEM))), BLUE) == approx(extent, abs=1.5)


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        (
            "{shape: box, fill: {linear: [red, blue], angle: 90}}",
            {(1, 45): RED, (30, 45): (128, 0, 128), (59, 45): BLUE},
        ),
        ("{shape: box, fill: {linear: [red, blue], stops: [50%, 50%]}}", {(30, 44): RED, (30, 46): BLUE}),
        ("{shape: box, fill: {linear: [none, red]}}", {(30, 0.2): WHITE, (30, 45): (255, 128, 128), (30, 89.5): RED}),
        ("{shape: box, fill: {radial: [red, blue]}}", {(30, 45): RED, (0.1, 0.1): BLUE}),
        ("{shape: box, fill: {radial: [red, red/0%]}}", {(30, 45): RED, (15, 22.5): (255, 128, 128)}),
        ("{shape: box, fill: black/50%}", {(30, 45): (128, 128, 128)}),
        ("{opacity: 50%, group: [{shape: box, fill: red}, {shape: box, fill: blue}]}", {(30, 45): (128, 128, 255)}),
        ("{shape: box, fill: red, width: 40, height: 4, rotate: 45}", {(40, 55): RED, (40, 35): WHITE}),
        ("{shape: box, fill: red, width: 20, height: 20, radius: 50%}", {(23.3, 38.3): RED, (22.6, 37.6): WHITE}),
        ("{clip: ellipse, group: [{shape: box, fill: red}]}", {(30, 45): RED, (3, 3): WHITE}),
        ("{shape: line, top: 20, stroke: red, stroke_width: 2}", {(5, 20.8): RED, (5, 21.3): WHITE}),
        ("{shape: box, width: 20, height: 20, stroke: red, stroke_width: 2}", {(20, 45): RED, (30, 45): WHITE}),
    ],
)
def test_paints(design, layer, expected):
    picture = pixels(front(design(f"layers: [{layer}]")))

    for (x, y), color in expected.items():
        assert picture.getpixel((round(x * 10), round(y * 10))) == approx(color, abs=8)


def test_a_back_is_a_template_or_a_picture_for_a_deck_or_a_card(load):
    game = load(
        "decks: {d: {back: b.yaml, cards: [A, {name: B, back: symbols/gem.svg}]}}",
        {"b.yaml": "background: red\nlayers: [{text: '{{ name }}', top: 5}]", **GEM},
    )
    first, second = (sides.back for sides in lay_out(game).sides.values())

    assert (pixels(first).getpixel((9, 400)), runs(first)[0].text, pixels(second).getpixel((9, 400))) == (
        RED,
        "A",
        BLUE,
    )


def test_a_line_in_a_column_runs_across_it_whatever_its_height(design):
    assert boxes(front(design("layers: [{width: 40, column: [{shape: line, height: 2}]}]"))) == [
        approx((10, 44, 40, 2))
    ]
