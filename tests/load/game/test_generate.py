import random

import pytest
from support import codes, only

import cardforge
from cardforge.load.game import generating

POKER = """
    decks:
      poker:
        generate:
          - for: {suit: [hearts, diamonds, clubs, spades], rank: [A, 2..10, J, Q, K]}
            card: {name: "{{ rank }} of {{ suit }}"}
"""


@pytest.fixture
def generate(load):
    return lambda entry, more="": load(f"decks:\n  d:\n    generate:\n      - {entry}\n    {more}")


def names(game):
    assert [str(finding) for finding in game.read_findings] == []
    return [card.name for card in game.cards]


def test_a_standard_deck_has_52_cards_in_order_and_no_findings(load):
    game = load(POKER + "    expect: [{deck: poker, per: suit, count: 13}, {deck: poker, per: rank, count: 4}]")

    assert cardforge.lint(game) == []
    assert names(game)[:2] + names(game)[9:14] == [
        *("A of hearts", "2 of hearts", "10 of hearts"),
        *("J of hearts", "Q of hearts", "K of hearts", "A of diamonds"),
    ]
    assert len({card.id for card in game.cards}) == 52
    assert game.cards[-1].to_dict()["fields"] == {"suit": "spades", "rank": "K"}


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("1..3", "1 2 3"),
        ("[3..1, X]", "3 2 1 X"),
        ("-1..1", "-1 0 1"),
        ("08..10", "08 09 10"),
        ("0..25 by 10", "0 10 20"),
        ("[A..C, y..z]", "A B C y z"),
        ("[Wait..., 1.5]", "Wait... 1.5"),
    ],
)
def test_ranges(generate, typed, values):
    assert names(generate(f"for: {{n: {typed}}}")) == values.split()


@pytest.mark.parametrize("typed", ["2..K", "1...5", "1..9 by 0", "A..z", "0.5..2", "[]", "null"])
def test_a_range_that_cannot_be_meant_is_an_error(generate, typed):
    assert codes(generate(f"for: {{n: {typed}}}").read_findings) == ["L004"]


def test_a_range_with_a_dash_is_a_warning_unless_the_list_is_of_such_labels(generate):
    finding = only(generate("for: {n: [A, 2-10, J]}").read_findings)

    assert (finding.code, finding.hint) == ("L013", "for a card of each number, write 2..10")
    assert codes(generate("for: {n: 1-9}").read_findings) == ["L013"]
    assert generate("for: {roll: [1-2, 3-4, 5-6]}").read_findings == ()


def test_exceptions_take_every_condition(generate):
    game = generate("{for: {c: [r, b], n: 1..4}, except: [r 1, {c: b, n: {min: 3}}, {c: {not: b}, n: [2, 3]}]}")

    assert names(game) == ["r 4", "b 1", "b 2"]


def test_an_exception_that_matches_nothing_is_a_warning(generate):
    finding = only(generate("{for: {suit: [red, blue]}, except: {suit: bleu}}").read_findings)

    assert (finding.code, finding.hint) == ("L009", "no card has suit 'bleu'; did you mean 'blue'?")


def test_a_set_of_dominoes(generate):
    assert len(names(generate("{for: {left: 0..6, right: 0..6}, if: left <= right}"))) == 28


def test_formulas_fill_in_every_field(generate):
    card = """{name: "{{ suit | title }} {{ n }}", count: "{{ 1 if n == 0 else 2 }}", half: "{{ n / 2 }}",
        text: "{% if n > 0 %}Gain {{ n * 2 }} {coin}.{% endif %}", tags: ["{{ suit.hue }}", "{{ hue ~ n }}"]}"""
    zero, one = generate(f"{{for: {{suit: [{{name: sun, hue: gold}}], n: 0..1}}, card: {card}}}").cards

    assert (zero.name, zero.count, zero.get("text")) == ("Sun 0", 1, None)
    assert one.to_dict() == {
        **{"id": "sun-1", "deck": "d", "name": "Sun 1", "count": 2},
        "fields": {"suit": "sun", "hue": "gold", "n": "1", "half": "0.5", "text": "Gain 2 {coin}."}
        | {"tags": ["gold", "gold1"]},
    }


def test_a_value_is_text_and_never_a_formula(generate):
    assert names(generate('{for: {n: ["{{ 1 + 1 }}"]}, card: {name: "{{ n }}"}}')) == ["{{ 1 + 1 }}"]


def test_listed_shared_and_generated_cards_mix_in_the_order_typed(generate):
    game = generate("for: {n: 1..2}", "cards: [Joker]\n    shared: [{name: 2, text: Wild.}]")

    assert (names(game), game.cards[1].get("text")) == (["1", "2", "Joker"], "Wild.")


def test_generated_cards_may_be_alike(generate):
    game = generate('{for: {kind: [Fireball, Firebal], n: 1..2}, card: {name: "{{ kind }}", text: "Deal {{ n }}."}}')

    assert cardforge.lint(game) == []


def test_an_expansion_generates_and_removes(load):
    game = load(
        "extends: base\ndecks: {poker: {generate: {for: {suit: stars, rank: 1..3}}, remove: [{rank: {max: 6}}]}}",
        {"base/game.yaml": POKER},
    )

    assert (len(game.cards), names(game)[-1]) == (32 + 3, "stars 3")


@pytest.mark.parametrize(
    ("card", "message", "hint"),
    [
        ("{{ rnak }}", "'for' has no list 'rnak'", "did you mean 'rank'?"),
        ("{{ rank * 2 }}", "no result for A: its rank is 'A', not a number", "treat that value apart"),
        ("{{ rank | titel }}", "no function 'titel'", "did you mean 'title'?"),
        ("{{ rank", "cannot read this formula", "use fields"),
        ("{% for x in rank %}x{% endfor %}", "does something that formulas cannot", "use fields"),
    ],
)
def test_a_faulty_formula_is_one_finding_at_its_place(generate, card, message, hint):
    finding = only(cardforge.lint(generate(f'for: {{rank: [A, 2..3]}}\n        card: {{name: "{card}"}}')))

    assert (finding.code, finding.place.line) == ("L060", 5)
    assert message in finding.message and hint in finding.hint


@pytest.mark.parametrize(
    "entry",
    [
        "for: {n: 1..50001}",
        "for: {n: 1..999999999999999999}",
        "for: {a: 1..1000, b: 1..1000, c: 1..1000}",
        "for: {n: 1..30000}\n      - for: {m: 1..30000}",
        '{for: {n: 1..50000}, card: {text: "' + "{{ n }}" * 200 + '"}}',
    ],
    ids=["one over", "one huge list", "a huge product", "two entries", "too much work"],
)
def test_the_limit_holds_before_any_card_is_made(generate, monkeypatch, entry):
    monkeypatch.delattr(generating._RowMaker, "rows")

    assert only(cardforge.lint(generate(entry))).code == "L010"


def test_the_games_limit_counts_the_decks_before(load, monkeypatch):
    monkeypatch.delattr(generating._RowMaker, "rows")
    full = "{cards: [{name: A, count: 49990}]}"
    finding = only(load(f"decks: {{a: {full}, b: {full}, c: {{generate: {{for: {{n: 1..21}}}}}}}}").read_findings)

    assert finding.message == "this would make 21 cards, and there is room for 20"


def test_the_number_of_cards_is_the_product_of_the_lists(generate):
    dice = random.Random(16)
    for _ in range(20):
        a, b, c, d = (dice.randint(-5, 5) for _ in range(4))
        game = generate(f"for: {{x: [{a}..{b}, J], y: {c}..{d}}}")

        assert len({card.id for card in game.cards}) == len(names(game)) == (abs(a - b) + 2) * (abs(c - d) + 1)
