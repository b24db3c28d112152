"""Tuck boxes. The net is read back from the PDF's lines, and folded in three dimensions."""

import itertools
import math

import pypdfium2
import pytest
from pdf_reader import read_pages
from pytest import approx
from support import codes, extent_of, image_file

import cardforge
from cardforge.export.box.net import BoxSize, PanelKind, in_one_piece, in_two_pieces

FILES = {"f.yaml": "background: '#e02020'", "b.yaml": "background: '#102a70'"}


@pytest.fixture
def game(load):
    def game(count=52, size="poker", more=""):
        deck = f"{{card_size: {size}, template: f.yaml, back: b.yaml, cards: [{{name: A, count: {count}}}]}}"
        return load(f"name: Night Market\nplayers: 2-4\ndecks:\n  d: {deck}\n{more}", FILES)

    return game


def turned(point, hinge, angle):
    """Rodrigues' rotation about the line through the hinge's two ends."""
    origin, end = hinge
    axis = [(far - near) / math.dist(*hinge) for near, far in zip(origin, end, strict=True)]
    own = [value - start for value, start in zip(point, origin, strict=True)]
    along = sum(a * b for a, b in zip(axis, own, strict=True))
    cross = [axis[(n + 1) % 3] * own[(n + 2) % 3] - axis[(n + 2) % 3] * own[(n + 1) % 3] for n in range(3)]
    cos, sin = math.cos(angle), math.sin(angle)
    return tuple(origin[n] + own[n] * cos + cross[n] * sin + axis[n] * along * (1 - cos) for n in range(3))


def folded(net):
    """Each panel's corners in space, with every fold a right angle away from the printed side.

    The first wall stays where it is, with its top left corner at the origin, and the box lies at positive z.
    """
    wall = next((panel for panel in net.panels if panel.kind == "front"), None) or net.panels[1]
    flat = {panel: [(x - wall.rect.x, y - wall.rect.y, 0) for x, y in panel.points] for panel in net.panels}
    turns, waiting = {wall: []}, [wall]
    for parent in waiting:
        for panel in (panel for panel in net.panels if panel not in turns):
            hinge = [point for point in flat[panel] if any(math.dist(point, other) < 1e-6 for other in flat[parent])]
            if len(hinge) == 2:
                farthest = max(flat[panel], key=lambda point: abs(turned(point, hinge, math.pi / 2)[2]))
                angle = math.copysign(math.pi / 2, turned(farthest, hinge, math.pi / 2)[2])
                turns[panel] = [(hinge, angle), *turns[parent]]
                waiting.append(panel)
    assert len(turns) == len(net.panels), "a panel is joined to nothing"
    placed = []
    for panel, steps in turns.items():
        points = flat[panel]
        for hinge, angle in steps:
            points = [turned(point, hinge, angle) for point in points]
        placed.append((panel.kind, points))
    return placed


def span(points):
    return [end(point[axis] for point in points) for axis in range(3) for end in (min, max)]


SIZES = [BoxSize(65.5, 90.9, 18), BoxSize(33.75, 46.45, 6), BoxSize(46, 70, 60), BoxSize(91, 141.7, 30)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_panels_meet_in_a_closed_box(size):
    width, height, depth = size
    (net,) = in_one_piece(size)
    panels = folded(net)
    spans = {kind: span(points) for kind, points in panels}

    assert spans[PanelKind.FRONT] == approx([0, width, 0, height, 0, 0], abs=1e-6)
    assert spans[PanelKind.REAR] == approx([0, width, 0, height, depth, depth], abs=1e-6)
    assert spans[PanelKind.LEFT] == approx([0, 0, 0, height, 0, depth], abs=1e-6)
    assert spans[PanelKind.RIGHT] == approx([width, width, 0, height, 0, depth], abs=1e-6)
    assert spans[PanelKind.LID] == approx([0, width, 0, 0, 0, depth], abs=1e-6)
    assert spans[PanelKind.BASE] == approx([0, width, height, height, 0, depth], abs=1e-6)
    # Every flap lies flat inside the wall that it is glued to or tucked behind.
    assert spans[PanelKind.GLUE_TAB][:2] == approx([width, width])
    assert spans[PanelKind.INNER_BASE][2:4] == approx([height, height])
    assert spans[PanelKind.TUCK][4:] == approx([depth, depth])
    for _, points in panels:
        assert all(-1e-6 <= value <= side + 1e-6 for point in points for value, side in zip(point, size, strict=True))
    flaps = [span(points) for kind, points in panels if kind == PanelKind.DUST_FLAP]
    assert all(right < width / 2 or left > width / 2 for left, right, *_ in flaps) and len(flaps) == 4


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_panels_overlap_on_the_sheet_and_the_cut_is_one_loop(size):
    for net in (*in_one_piece(size), *in_two_pieces(size)):
        for one, other in itertools.combinations((panel.rect for panel in net.panels), 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            assert min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) < 1e-6
        ends = [end for cut in net.cuts for end in cut]
        assert all(ends.count(end) % 2 == 0 for end in ends)
        assert len(net.folds) == len(net.panels) - 1


def test_two_pieces_fold_into_matching_halves():
    width, height, depth = size = BoxSize(69, 95, 60)

    for net, side in zip(in_two_pieces(size), (PanelKind.RIGHT, PanelKind.LEFT), strict=True):
        spans = {kind: span(points) for kind, points in folded(net)}
        # Turned half round, the other piece's side stands at x = 0, where this one's tab is.
        assert spans[side] == approx([width, width, 0, height, 0, depth], abs=1e-6)
        assert spans[PanelKind.GLUE_TAB] == approx([0, 0, 0, height, 0, 11], abs=1e-6)


def folds_on(page):
    """The positions of the upright and of the level rows of dashes."""
    dashes = [line for line in page.lines if len(line) == 2 and 1.7 < math.dist(*line) < 2.3]
    upright = [round(x0, 2) for (x0, _), (x1, _) in dashes if x0 == approx(x1)]
    level = [round(y0, 2) for (_, y0), (_, y1) in dashes if y0 == approx(y1)]
    return [sorted({at for at in positions if positions.count(at) > 5}) for positions in (upright, level)]


def gaps(positions):
    return [after - before for before, after in itertools.pairwise(positions)]


@pytest.mark.parametrize(
    ("count", "size", "options", "stack"),
    [
        (52, "poker", {}, (63.5, 88.9, 16.64)),
        (110, "poker landscape", {"paper": "letter"}, (63.5, 88.9, 35.2)),
        (52, "euro-poker", {"sleeved": True}, (66.5, 92, 31.2)),
        (20, "tarot", {"thickness": "0.5mm"}, (69.85, 120.65, 10)),
        (3, "mini", {"count": 60}, (44.45, 63.5, 19.2)),
    ],
)
def test_the_deck_fits_the_printed_box_without_rattling(game, count, size, options, stack):
    (page,) = read_pages(cardforge.write_box(game(count, size), **options))
    across, down = folds_on(page)
    (rear, left, front), (lid, height) = gaps(across), gaps(down)

    assert (rear, lid) == approx((front, left), abs=0.02)
    assert all(1 <= inside - needed <= 2.5 for inside, needed in zip((front, height, left), stack, strict=True))
    assert all(4.9 <= x <= page.width - 4.9 for line in page.lines if len(line) == 2 for x, _ in line)
    assert "50 mm" in page.text and "100%" in page.text


def test_the_box_wears_the_games_name_cards_and_back(game):
    path = cardforge.write_box(game())
    (page,) = read_pages(path)
    (rear, left, front, right), (_, top, bottom) = folds_on(page)
    document = pypdfium2.PdfDocument(path)
    picture = document[0].render(scale=4 * 25.4 / 72).to_pil().convert("RGB")
    document.close()
    cards = [side / 4 for side in extent_of(picture, (0xE0, 0x20, 0x20), 3)]

    assert page.text.count("Night Market") + page.text.count("NightMarket") >= 4
    assert "52 CARDS" in page.text and "2–4 PLAYERS" in page.text
    assert picture.getpixel((2 * (rear + left), 2 * (top + bottom))) == (0x10, 0x2A, 0x70)
    assert front < cards[0] < cards[2] < right and top < cards[1] < cards[3] < bottom


def test_a_deck_builders_box_shows_its_market_and_not_its_many_starters(load):
    game = load("decks: {starters: {kind: supply, cards: [{name: A, count: 30}]}, market: {cards: [B, C]}}")
    (page,) = read_pages(cardforge.write_box(game))

    assert "MARKET" in page.cards[0].text


def test_a_thick_deck_takes_two_sheets_and_a_thicker_one_larger_paper(game):
    pages = read_pages(cardforge.write_box(game(110), sleeved=True))
    with pytest.raises(cardforge.GameError) as error:
        cardforge.write_box(game(400))

    assert [gaps(folds_on(page)[0]) for page in pages] == [approx([69], abs=0.02)] * 2
    assert codes(error.value.findings) == ["P031"]
    assert cardforge.write_box(game(400), paper="a3").exists()


def test_decks_of_one_size_share_a_box(game, run, tmp_path):
    game(more="  e: {cards: [{name: B, count: 8}]}\n  f: {card_size: mini, shape: hex, back: none, cards: [C]}")

    assert run("box", "game").exit_code == run("box", "game", "--deck", "e", "-o", "e.pdf").exit_code == 0
    large, small = read_pages(tmp_path / "out/game/game-box.pdf")
    assert "for 60 cards" in large.text and "for 1 card," in small.text
    assert "for 8 cards" in read_pages(tmp_path / "e.pdf")[0].text


def test_a_folder_of_pictures_gets_a_box_and_the_same_bytes_again(write):
    home = write({"a.png": image_file((750, 1050), "white"), "back.png": image_file((750, 1050), "white")})
    first, second = (cardforge.write_box(cardforge.load_game(home), name).read_bytes() for name in ("a.pdf", "b.pdf"))

    assert first == second


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["--thickness", "32"], "0.05 to 5 mm"), (["--count", "0"], "1 to 10,000"), (["--deck", "t"], "only tokens")],
)
def test_a_wrong_choice_is_explained(game, run, arguments, says):
    game(more="components: {t: {cards: [X]}}")
    result = run("box", "game", *arguments)

    assert result.exit_code == 2 and says in result.stderr
