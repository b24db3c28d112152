import itertools
import math
import random

import pypdfium2
import pytest
from pdf_reader import behind, read_pages
from PIL import ImageOps
from pytest import approx
from support import BLUE, RED, WHITE, codes, extent_of

import cardforge

PLAIN = {
    "f.yaml": "background: red\nlayers: [{text: '{{ name }}'}]",
    "b.yaml": "background: blue\nlayers: [{text: '{{ name }}'}]",
}


@pytest.fixture
def printed(load, tmp_path):
    def printed(*decks, **options):
        lines = (
            f"  d{n}: {{card_size: {size}, template: f.yaml, back: b.yaml,"
            f" cards: {[f'{n}.{i}' for i in range(count)]}}}\n"
            for n, (size, count) in enumerate(decks)
        )
        return cardforge.write_pdf(load("decks:\n" + "".join(lines), PLAIN), tmp_path / "a.pdf", **options)

    return printed


@pytest.mark.parametrize(("count", "per_page"), [(8, [8]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_no_sheet_is_added_or_lost(printed, count, per_page):
    assert [len(page.cards) for page in read_pages(printed(("poker", count), layout="sheet"))] == per_page


@pytest.mark.parametrize(
    ("paper", "size", "corner"), [("a4", (210, 297), (9.75, 15.15)), ("letter", (215.9, 279.4), (12.7, 6.35))]
)
def test_the_grid_is_centred_with_marks_on_every_cut_and_off_the_cards(printed, paper, size, corner):
    page, back = read_pages(printed(("poker", 9), paper=paper))
    left, top = corner

    assert (page.width, page.height) == approx(size, abs=0.01)
    assert page.cards[0][:4] == approx((*corner, 63.5, 88.9), abs=0.01)
    for x in (left + 63.5 * n for n in range(4)):
        assert sum(start[0] == approx(x, abs=0.01) and end[0] == approx(x, abs=0.01) for start, end in page.lines) >= 2
    for y in (top + 88.9 * n for n in range(4)):
        assert sum(start[1] == approx(y, abs=0.01) and end[1] == approx(y, abs=0.01) for start, end in page.lines) >= 2
    assert not any(left < x < left + 190.5 and top < y < top + 266.7 for line in page.lines for x, y in line)
    assert any(abs(x0 - x1) + abs(y0 - y1) == approx(50, abs=0.01) for (x0, y0), (x1, y1) in page.lines)
    assert "print at 100%" in page.text and "long edge" in page.text
    assert back.lines == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_is_behind_its_face_and_the_same_way_up(printed, paper):
    pages = read_pages(printed(("poker", 4), ("bridge", 11), ("poker landscape", 3), paper=paper))
    pairs = [
        (card, behind(card, back)) for page, back in zip(pages[::2], pages[1::2], strict=True) for card in page.cards
    ]

    assert len({card.text for card, _ in pairs}) == len(pairs) == 18
    assert all(back.text == card.text and (back.turn + card.turn) % 360 == 0 for card, back in pairs)
    assert [card.turn for card in pages[0].cards] == [0] * 4 + [90] * 3


def test_the_block_has_bleed_round_it_on_both_sides(printed):
    document = pypdfium2.PdfDocument(printed(("poker", 1)))
    page, back = (document[number].render(scale=254 / 72).to_pil().convert("RGB") for number in (0, 1))
    document.close()

    assert [page.getpixel((x, 500)) for x in (78, 87, 742, 752)] == [WHITE, RED, RED, WHITE]
    assert [back.getpixel((2100 - x, 500)) for x in (78, 87, 742, 752)] == [WHITE, BLUE, BLUE, WHITE]


def test_a_card_is_never_shrunk_to_fit(printed):
    with pytest.raises(cardforge.GameError) as error:
        printed(("210x297mm", 1))

    assert codes(error.value.findings) == ["O001"]


PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
    "19x13in": (330.2, 482.6),
}


def top_of(card):
    """The middle of the edge that the card's own top lies along."""
    angle = math.radians(card.turn)
    return card.x + card.width / 2 * (1 + math.sin(angle)), card.y + card.height / 2 * (1 - math.cos(angle))


def centre_of(card):
    return card.x + card.width / 2, card.y + card.height / 2


def overlap(one, other, slack=0.01):
    return all(min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n]) > slack for n in (0, 1))


def sheets_of(pages, options):
    """Each sheet's first page, its faces, its backs, and whether the paper turns over from left to right."""
    if options["layout"] == "sheet":
        return [(page, page.cards, None, None) for page in pages]
    if options["layout"] == "fold":
        return [(page, page.cards[::2], page.cards[1::2], folds_sideways(page)) for page in pages]
    half, order = len(pages) // 2, options["order"]
    fronts, backs = (pages[::2], pages[1::2]) if order == "paired" else (pages[:half], pages[half:])
    backs = backs[::-1] if order == "backs-reversed" else backs
    return [(one, one.cards, other.cards, options["flip"] == "long") for one, other in zip(fronts, backs, strict=True)]


def folds_sideways(page):
    """Read from the dashes that lie along one of the page's centre lines."""
    upright = sum(all(abs(x - page.width / 2) < 0.01 for x, _ in line) for line in page.lines)
    level = sum(all(abs(y - page.height / 2) < 0.01 for _, y in line) for line in page.lines)
    assert max(upright, level) > 15
    return upright > level


@pytest.mark.parametrize("seed", range(60))
def test_any_print_has_each_card_once_at_true_size_with_its_own_back_behind_it(printed, seed):
    dice = random.Random(seed)
    sizes = [(round(dice.uniform(30, 80), 1), round(dice.uniform(30, 125), 1)) for _ in range(dice.randint(1, 2))]
    sizes.append(sizes[0][::-1])
    counts = [dice.randint(1, 11) for _ in sizes]
    options = {
        "paper": dice.choice(list(PAPERS)),
        "layout": dice.choice(["sheet", "duplex", "duplex", "fold"]),
        "flip": dice.choice(["long", "short"]),
        "order": dice.choice(["paired", "fronts-first", "backs-reversed"]),
        "margin": dice.choice([5, 6.35, 12]),
        "bleed": dice.choice([None, 0, 1, 3.175]),
        "gap": dice.choice([0, 0, 0.5, 3]),
    }
    decks = [(f"{width}x{height}mm", count) for (width, height), count in zip(sizes, counts, strict=True)]
    pages, (width, height) = read_pages(printed(*decks, **options)), PAPERS[options["paper"]]
    inset, space = options["margin"] + (options["bleed"] or 0) - 0.01, 2 * (options["bleed"] or 0) + options["gap"]
    seen = []

    assert all((page.width, page.height) == approx((width, height), abs=0.01) for page in pages)
    for page, faces, backs, is_sideways in sheets_of(pages, options):
        assert faces
        assert not any(overlap(*pair, 0.01 - space) for pair in itertools.combinations(faces, 2))
        assert not any(overlap(*pair) for pair in itertools.combinations(page.cards, 2))
        for (x0, y0), (x1, y1) in page.lines:
            mark = (min(x0, x1) - 0.1, min(y0, y1) - 0.1, abs(x1 - x0) + 0.2, abs(y1 - y0) + 0.2)
            assert not any(overlap(mark, card) for card in page.cards)
        for card in (*faces, *(backs or ())):
            size = sizes[int(card.text.split(".")[0])]
            assert card[2:4] == approx(size[::-1] if card.turn % 180 else size, abs=0.01)
            assert inset <= card.x <= width - inset - card.width and inset <= card.y <= height - inset - card.height
        for face, back in zip(faces, backs, strict=True) if backs is not None else ():
            assert back.text == face.text
            for spot in (centre_of, top_of):
                x, y = spot(face)
                assert spot(back) == approx((width - x, y) if is_sideways else (x, height - y), abs=0.02)
        seen += [face.text for face in faces]
    assert sorted(seen) == sorted(f"{deck}.{n}" for deck, count in enumerate(counts) for n in range(count))


@pytest.mark.parametrize(
    ("layout", "flip", "bleed"),
    [("duplex", "long", 0), ("duplex", "short", 0), ("duplex", "short", 3), ("fold", "long", 0)],
)
def test_held_to_the_light_each_back_covers_its_face_top_to_top(load, layout, flip, bleed):
    """Each card has a colour of its own, and a block of another along its top."""
    inks = [((40 * n, 200, 0), (40 * n, 0, 200)) for n in range(1, 5)]
    cards = [f"{{name: c{n}, body: 'rgb{body}', head: 'rgb{head}'}}" for n, (body, head) in enumerate(inks)]
    template = "layers:\n" + "".join(
        f"  - {{shape: box, left: 1, right: 1, {place}, fill: '{{{{ {ink} }}}}'}}\n"
        for ink, place in (("body", "top: 1, bottom: 1"), ("head", "top: 4, height: 10"))
    )
    decks = "".join(
        f"  d{n}: {{card_size: {size}, template: t.yaml, back: t.yaml, cards: [{', '.join(cards[n : n + 2])}]}}\n"
        for n, size in ((0, "poker"), (2, "poker landscape"))
    )
    game = load("decks:\n" + decks, {"t.yaml": template})
    document = pypdfium2.PdfDocument(cardforge.write_pdf(game, layout=layout, flip=flip, bleed=bleed))
    pages = [page.render(scale=101.6 / 72).to_pil().convert("RGB").crop((0, 0, 840, 1188)) for page in document]
    document.close()
    front, through = pages[0], (ImageOps.mirror if flip == "long" else ImageOps.flip)(pages[-1])
    if layout == "fold":
        front, through = (page.crop((0, 0, 420, 1188)) for page in (front, through))

    for body, head in inks:
        left, top, right, bottom = extent_of(front, body, 8)
        assert sorted([(right - left) / 4, (bottom - top) / 4]) == approx([61.5, 86.9], abs=0.6)
        assert extent_of(through, body, 8) == approx((left, top, right, bottom), abs=2)
        assert extent_of(through, head, 8) == approx(extent_of(front, head, 8), abs=2)


@pytest.mark.parametrize(
    ("size", "options", "places"),
    [
        ("bridge", {}, 10),
        ("poker", {"bleed": "0.125in"}, 8),
        ("poker", {"paper": "letter", "margin": "0.25in"}, 9),
        ("poker", {"paper": "a3"}, 18),
        ("poker", {"layout": "fold"}, 4),
        ("mini-us", {"layout": "fold", "paper": "letter"}, 10),
    ],
)
def test_a_sheet_holds_as_many_as_fit_and_a_full_one_is_the_last(printed, size, options, places):
    is_fold = "layout" in options
    full, over = ([len(page.cards) for page in read_pages(printed((size, places + n), **options))] for n in (0, 1))

    assert full == ([2 * places] if is_fold else [places] * 2)
    assert over == ([2 * places, 2] if is_fold else [places, places, 1, 1])


def test_folded_cards_stand_on_the_fold(printed):
    (page,) = read_pages(printed(("poker", 4), layout="fold"))

    assert page.cards[0][:5] == approx((13.1, 21.5, 88.9, 63.5, 270), abs=0.01)
    assert page.cards[1][:5] == approx((108, 21.5, 88.9, 63.5, 90), abs=0.01)
    assert "fold on the dashes" in page.text


def test_the_offset_moves_the_backs_alone_and_is_named_with_the_flip_edge(printed):
    path = printed(("poker", 1), flip="short-edge", offset="1.5,-2")
    front, back = read_pages(path)

    assert front.cards[0][:2] == approx((9.75, 15.15), abs=0.01)
    assert back.cards[0][:5] == approx((11.25, 190.95, 63.5, 88.9, 180), abs=0.01)
    assert "sheet 1 of 1" in front.text and "short edge" in front.text and "1.5, -2 mm" in front.text
    assert b"DuplexFlipShortEdge" in path.read_bytes()


def test_spaced_cards_have_ticks_between_them_and_the_marks_can_be_lines_or_left_off(printed):
    def on_first_cut(marks):
        (page,) = read_pages(printed(("poker", 1), layout="sheet", gap=3, marks=marks))
        return [abs(y1 - y0) for (x0, y0), (x1, y1) in page.lines if x0 == approx(x1) == approx(6.75, abs=0.01)]

    assert on_first_cut("ticks") == approx([3, 2, 2, 3], abs=0.01)
    assert on_first_cut("lines") == approx([3 * 88.9 + 6 + 7], abs=0.01)
    assert on_first_cut("none") == []


def test_the_ruler_gives_way_to_cards_that_fill_the_paper_and_says_so(printed):
    told = []
    (page,) = read_pages(printed(("105x99mm", 6), layout="sheet", margin=0, on_finding=told.append))

    assert (len(page.cards), page.text, codes(told)) == (6, "", ["P008"])


def test_a_card_without_a_back_leaves_its_place_blank_with_a_warning(load, run, caplog):
    game = load("decks: {d: {template: f.yaml, back: b.yaml, cards: [A, {name: B, back: none}, C]}}", PLAIN)
    front, back = read_pages(cardforge.write_pdf(game))

    assert [behind(card, back).text for card in front.cards] == ["A", "", "C"]
    assert "P001" in caplog.text
    assert "warning[P001]: 'B' has no back" in run("print", "game").stderr
    assert "P001" not in run("print", "game", "--layout", "sheet").stderr


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_scales_read_the_offset_that_cancels_the_printers(run, tmp_path, flip):
    """A sheet made with 2,-1 stands for a printer that is out by that much: it must read -2 and 1."""
    assert run("calibrate", "--flip", flip, "--offset", "2,-1", "--paper", "letter").exit_code == 0
    front, back = read_pages(tmp_path / "out/calibration.pdf")
    x, y = front.width / 2, front.height / 2
    near = [line for line in back.lines if math.dist(line[0], (x, y)) < 15]
    across = sorted(x0 for (x0, _), (x1, _) in near if x0 == approx(x1))
    down = sorted(y0 for (_, y0), (_, y1) in near if y0 == approx(y1))

    assert sum(math.dist(*line) == approx(100, abs=0.01) for line in front.lines) == 2
    assert any((*start, *end) == approx((x - 14, y, x + 14, y), abs=0.01) for start, end in front.lines)
    assert [tick - x for tick in across] == approx([n / 2 + 2 for n in range(-10, 11)], abs=0.01)
    assert [tick - y for tick in down] == approx([n / 2 - 1 for n in range(-10, 11)], abs=0.01)
    assert "--offset 2,-1" in back.text and f"{flip} edge" in front.text


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--paper", "leter"], "did you mean 'letter'"),
        (["--paper", "2x3mm"], "sides must be"),
        (["--bleed", "9"], "0 to 4.2 mm"),
        (["--margin", "wide"], "not a length"),
        (["--gap", "-1"], "0 to 50 mm"),
        (["--offset", "3"], "not an offset"),
        (["--flip", "top"], "long, short"),
        (["--card", "Tourch"], "did you mean 'Torch'"),
        (["--parts"], "no tokens or boards"),
        (["--rules"], "no rulebook"),
        (["--record", "a.pdf", "-o", "a.pdf"], "same file"),
    ],
)
def test_a_wrong_choice_is_explained_and_writes_nothing(run, write, tmp_path, arguments, says):
    result = run("print", write({"game.yaml": "decks: {d: {cards: [Torch]}}"}), *arguments)

    assert result.exit_code == 2 and says in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["game"]
