"""The standard deck, the trading card and the token."""

import pytest
from support import front, only, pictures, runs

from cardforge.layout.cards import lay_out
from cardforge.layout.face import Shape, walk


@pytest.fixture
def card(load):
    return lambda template, fields: front(load(f"decks: {{d: {{template: {template}, cards: [{fields}]}}}}"))


def names(face):
    return [picture.image.name for picture in pictures(face)]


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_pips_which_do_not_overlap_and_two_indexes(card, rank):
    face = card("standard-deck", f"{{name: A, suit: Club, rank: {rank}}}")
    *pips, _, _ = [picture.rect for picture in pictures(face)]

    assert names(face) == ["clubs.svg"] * (rank + 2)
    assert [run.text for run in runs(face)] == [str(rank)] * 2
    assert sum(pip.centre[0] for pip in pips) / rank == pytest.approx(63.5 / 2)
    for index, pip in enumerate(pips):
        for other in pips[:index]:
            assert abs(pip.x - other.x) + abs(pip.y - other.y) >= pip.width


@pytest.mark.parametrize(
    ("rank", "letter", "figure"), [("J", "J", "jack"), ("queen", "Q", "queen"), ("K", "K", "king")]
)
def test_a_court_card_has_its_figure(card, rank, letter, figure):
    face = card("standard-deck", f"{{name: A, suit: ♦, rank: {rank}}}")

    assert names(face) == [f"{figure}.svg", *["diamonds.svg"] * 4]
    assert [run.text for run in runs(face)] == [letter] * 2


def test_a_card_with_no_suit_is_a_joker(card):
    face = card("standard-deck", "Joker")

    assert names(face)[0] == "joker.svg"
    assert "".join(run.text for run in runs(face)) == "JOKER" * 2


def test_a_trading_card_shows_its_fields_and_its_number(load):
    cards = "[Rope, {name: Drake, cost: 6, type: Dragon, text: Flies., attack: 5, health: 0, rarity: Rare}, Map]"
    game = load(f"name: Set\ndecks: {{d: {{template: trading-card, cards: {cards}}}}}")
    layout = lay_out(game)
    words = [run.text for run in runs(layout.sides[game.cards[1]].front)]

    assert layout.findings == []
    assert words == ["Drake", "6", "Flies.", "DRAGON", "5", "0", "2/3", "Rare", "Set"]


def test_a_trading_card_knows_its_numbers_by_other_headers(load):
    game = load("decks: {d: {template: trading-card, cards: [{name: Imp, Mana: 2, Power: 0, HP: 7}]}}")

    assert [run.text for run in runs(lay_out(game).sides[game.cards[0]].front)][:4] == ["Imp", "2", "0", "7"]


def test_a_hexagonal_token_has_a_regular_hexagon_inside_its_cut(load):
    game = load("decks: {d: {cards: [A]}}\ncomponents: {t: {shape: hex, card_size: 50mm, cards: [Forest]}}")
    face = lay_out(game).sides[game.components[0].cards[0]].front
    points = only([mark.outline.points for mark in walk(face.marks) if isinstance(mark, Shape) and mark.outline.points])
    x, y = face.size.width / 2, face.size.height / 2

    assert [((px - x) ** 2 + (py - y) ** 2) ** 0.5 for px, py in points] == pytest.approx([0.84 * x] * 6, abs=0.05)
