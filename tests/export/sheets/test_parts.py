"""Tokens, tiles and boards on paper, and roles among other cards."""

import itertools
import math
import random

import pypdfium2
import pytest
from pdf_reader import behind, read_pages
from PIL import Image, ImageChops, ImageDraw
from pytest import approx
from support import RED, WHITE, codes, pixels

import cardforge
from cardforge.export.canvas import centred
from cardforge.layout.cards import lay_out
from cardforge.model.units import Size

FILES = {"t.yaml": "background: red\nlayers: [{text: '{{ name }}', size: 4pt, min_size: 1pt}]"}


@pytest.fixture
def parts(load):
    """A game with a component for each of these lists of keys."""

    def parts(*components, files=FILES):
        lines = "".join(f"  p{number}: {{template: t.yaml, {keys}}}\n" for number, keys in enumerate(components))
        return load(f"decks: {{d: {{cards: [A]}}}}\ncomponents:\n{lines}", files)

    return parts


def rendered(path, per_mm=4):
    document = pypdfium2.PdfDocument(path)
    pages = [page.render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB") for page in document]
    document.close()
    return pages


def overlap(one, other):
    return all(min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n]) > 0.01 for n in (0, 1))


@pytest.mark.parametrize(("size", "to_point"), [("40x40mm", 20), ("40x46.2mm", 23.094), ("46.2x40mm", 23.094)])
def test_a_hex_is_cut_along_a_regular_hexagon_with_bleed_of_its_shape(parts, size, to_point):
    path = cardforge.write_pdf(parts(f"shape: hex, card_size: {size}, cards: [H]"), parts=True)
    page, back = read_pages(path)
    (tile,) = page.cards
    centre = tile.x + tile.width / 2, tile.y + tile.height / 2
    cut = [line for line in page.lines if len(line) == 7][-1]
    picture = rendered(path, 10)[0]

    def color_towards(point, distance):
        share = distance / math.dist(centre, point)
        return picture.getpixel(tuple(10 * (own + (far - own) * share) for own, far in zip(centre, point, strict=True)))

    # The line lies just outside the piece.
    assert [math.dist(centre, corner) for corner in cut] == approx([to_point + 0.17] * 7, abs=0.02)
    assert [math.dist(*side) for side in itertools.pairwise(cut)] == approx([to_point + 0.17] * 6, abs=0.02)
    for (x0, y0), (x1, y1) in itertools.pairwise(cut):
        middle, to_side = ((x0 + x1) / 2, (y0 + y1) / 2), to_point * math.sqrt(3) / 2
        assert [color_towards(middle, to_side + beyond) for beyond in (-1, 1, 1.8)] == [RED, RED, WHITE]
    assert behind(tile, back).text == "H"


@pytest.mark.parametrize(("shape", "share"), [("round", math.pi / 4), ("hex", 3 * math.sqrt(3) / 8)])
def test_pictures_of_parts_are_clear_outside_their_shape(parts, shape, share):
    game = parts(f"shape: {shape}, card_size: 40x40mm, cards: [H]")
    (path,) = (path for path in cardforge.write_images(game, decks=["p0"], dpi=254) if path.suffix == ".png")

    with Image.open(path) as picture:
        assert (picture.getpixel((5, 5))[3], picture.getpixel((200, 100))) == (0, (*RED, 255))
        assert sum(picture.getchannel("A").tobytes()) / 255 / 400**2 == approx(share, abs=0.005)


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_a_picture_of_a_shaped_part_gets_bleed_all_round(load, write, shape):
    picture = Image.new("RGBA", (400, 400))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, 399, 399), fill=RED) if shape == "round" else pen.regular_polygon((200, 200, 200), 6, fill=RED)
    picture.save(write({"coins/.keep": ""}) / "coins/a.png")
    game = load(f"decks: {{d: {{cards: coins, shape: {shape}, card_size: 40x40mm}}}}")
    face = lay_out(game).sides[game.cards[0]].front

    assert pixels(centred(face, Size(46, 46))).getcolors() == [(460 * 460, RED)]


@pytest.mark.parametrize("seed", range(12))
def test_small_parts_of_any_sizes_share_sheets_without_touching(parts, seed):
    dice = random.Random(seed)
    sizes = [(dice.randint(14, 45), dice.randint(14, 45)) for _ in range(dice.randint(2, 5))]
    counts = [dice.randint(1, 6) for _ in sizes]
    layout, paper = dice.choice(["duplex", "duplex", "fold"]), dice.choice(["a4", "letter"])
    components = [
        f"card_size: {width}x{height}mm, shape: {dice.choice(['rectangle', 'round', 'hex'])},"
        f" cards: [{{name: '{number}', count: {count}}}]"
        for number, ((width, height), count) in enumerate(zip(sizes, counts, strict=True))
    ]
    pages = read_pages(cardforge.write_pdf(parts(*components), parts=True, layout=layout, paper=paper))
    fronts = pages if layout == "fold" else pages[::2]
    seen = []

    assert len(fronts) < len(sizes) or layout == "fold"
    for number, page in enumerate(fronts):
        faces = page.cards[::2] if layout == "fold" else page.cards
        assert not any(overlap(*pair) for pair in itertools.combinations(page.cards, 2))
        for card in faces:
            assert sorted(card[2:4]) == approx(sorted(sizes[int(card.text)]), abs=0.01)
            assert min(card.x, card.y, page.width - card.x - card.width, page.height - card.y - card.height) >= 4.99
            assert layout == "fold" or behind(card, pages[2 * number + 1]).text == card.text
        for (x0, y0), (x1, y1) in (line for line in page.lines if len(line) == 2):
            mark = (min(x0, x1) - 0.1, min(y0, y1) - 0.1, abs(x1 - x0) + 0.2, abs(y1 - y0) + 0.2)
            assert not any(overlap(mark, card) for card in page.cards)
        seen += [card.text for card in faces]
    assert sorted(seen) == [str(number) for number, count in enumerate(counts) for _ in range(count)]


def test_tokens_fill_the_room_beside_a_board(parts):
    game = parts("kind: board, cards: [Track]", "cards: [{name: Coin, count: 9}]")
    (page,) = read_pages(cardforge.write_pdf(game, parts=True, layout="sheet"))

    assert len(page.cards) == 10


BOARD = {
    "t.yaml": """
        background: {linear: [red, lime, blue], angle: 60}
        layers: [{shape: ellipse, width: 80%, height: 60%, stroke: black, stroke_width: 6}]
    """
}


def piece_of(page):
    """The piece's rectangle, read from the cut marks."""
    marks = [line for line in page.lines if len(line) == 2 and math.dist(*line) == approx(3, abs=0.01)]
    across = sorted({round(x0, 2) for (x0, _), (x1, _) in marks if x0 == approx(x1)})
    down = sorted({round(y0, 2) for (_, y0), (_, y1) in marks if y0 == approx(y1)})
    return across[0], down[0], across[1], down[1]


@pytest.mark.parametrize(("size", "columns", "rows"), [((360, 500), 2, 2), ((500, 250), 3, 1)])
def test_a_large_boards_pieces_join_into_the_whole_at_true_size(parts, size, columns, rows):
    game, told = parts("kind: board, card_size: {}x{}mm, cards: [Map]".format(*size), files=BOARD), []
    path = cardforge.write_pdf(game, parts=True, layout="sheet", on_finding=told.append)
    pages = read_pages(path)
    joined = Image.new("RGB", size)
    for number, (page, picture) in enumerate(zip(pages, rendered(path), strict=True)):
        row, column = divmod(number, columns)
        left, top, right, bottom = piece_of(page)
        assert (right - left, bottom - top) == approx((size[0] / columns, size[1] / rows), abs=0.02)
        piece = picture.resize((round(right - left), round(bottom - top)), box=[4 * side for side in piece_of(page)])
        joined.paste(piece, (round(column * (right - left)), round(row * (bottom - top))))
    whole = pixels(lay_out(game).sides[game.components[0].cards[0]].front, 101.6).resize(size)

    assert (len(pages), codes(told)) == (columns * rows, ["P030"])
    assert sum(ImageChops.difference(joined, whole).convert("L").histogram()[40:]) < 0.005 * size[0] * size[1]
    assert "piece A1" in pages[0].text and "glue B1 over it" in pages[0].text and "lay on A1" in pages[1].text


def test_a_large_boards_back_is_behind_it_or_on_sheets_of_its_own(parts):
    game = parts("kind: board, card_size: 300x250mm, back: t.yaml, cards: [Map]")
    duplex = read_pages(cardforge.write_pdf(game, "a.pdf", parts=True))
    folded = read_pages(cardforge.write_pdf(game, "b.pdf", parts=True, layout="fold"))

    assert [behind(duplex[n].cards[0], duplex[n + 1]).text for n in (0, 2)] == ["Map", "Map"]
    assert ["Map, back" in page.text for page in folded] == [False, False, True, True]


def test_build_tiles_a_board_but_not_into_scraps(parts):
    game = parts("kind: board, card_size: 900x900mm, cards: [Map]")

    assert len(read_pages(cardforge.write_pdf(game, parts=True, layout="sheet"))) == 20
    with pytest.raises(cardforge.GameError, match="O001"):
        cardforge.write_pdf(game, parts=True, paper="100x100mm")
    assert "parts" in cardforge.build(parts("kind: board, card_size: 300x200mm, cards: [Map]"))


@pytest.mark.parametrize(
    ("options", "sheets"),
    [
        ({}, ["aabb", "rr", "ss"]),
        ({"gap": 1}, ["aabb", "rr", "ss"]),
        ({"bleed": 1.5}, ["aarrssbb"]),
        ({"layout": "sheet"}, ["aarrssbb"]),
    ],
)
def test_in_duplex_a_role_never_touches_another_decks_card(load, options, sheets):
    kinds = {"a": "playing", "r": "role", "s": "role", "b": "character"}
    decks = (f"{n}: {{kind: {kind}, template: t.yaml, cards: [{{name: {n}, count: 2}}]}}" for n, kind in kinds.items())
    pages = read_pages(cardforge.write_pdf(load(f"decks: {{{', '.join(decks)}}}", FILES), **options))
    fronts = pages if "layout" in options else pages[::2]

    assert ["".join(card.text for card in page.cards) for page in fronts] == sheets
