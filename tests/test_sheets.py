import pypdfium2
import pytest
from pdf_reader import behind, read_pages
from pytest import approx
from support import BLUE, RED, WHITE, codes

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
