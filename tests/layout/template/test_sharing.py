"""Templates across cards and decks: numbers, optional fields, choice by a column, and layers made only once."""

import pytest
from support import codes, front, only, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out


def words(game):
    layout = lay_out(game)
    assert list(map(str, layout.findings)) == []
    return [[run.text for run in runs(layout.sides[card].front)] for card in game.cards]


def test_collector_numbers_count_different_cards_not_copies(design):
    cards = "{name: A, count: 3}\n      - {name: B, count: 0}\n      - C"
    game = design("layers: [{text: '{{ deck.position }}/{{ deck.distinct }}'}]", cards)

    assert words(game) == [["1/2"], ["2/2"]]


def test_a_template_may_name_the_columns_of_any_deck_that_shares_it(load):
    decks = "decks:\n  a: {template: t.yaml, cards: [{name: A, Hit Points: 2}]}\n  b: {template: t.yaml, cards: [B]}"
    template = "layers: [{text: '{{ name }}{{ hit_points }}{{ card[\"Hit Points\"] }}'}]"

    assert words(load(decks, {"t.yaml": template})) == [["A22"], ["B"]]


def test_a_default_still_wins_over_a_shared_column(load):
    decks = "decks:\n  a: {template: t.yaml, cards: [{name: A, cost: 2}]}\n  b: {template: t.yaml, cards: [B]}"

    assert words(load(decks, {"t.yaml": "layers: [{text: \"{{ cost | default('free') }}\"}]"})) == [["2"], ["free"]]


def test_a_typo_is_still_caught_in_a_shared_template(load):
    decks = "decks:\n  a: {template: t.yaml, cards: [{name: A, cost: 2}]}\n  b: {template: t.yaml, cards: [B]}"
    finding = only(cardforge.lint(load(decks, {"t.yaml": "layers: [{text: '{{ cots }}'}]"})))

    assert (finding.code, finding.hint) == ("T002", "did you mean 'cost'?")


def test_the_columns_of_a_deck_with_another_template_do_not_count(load):
    decks = "decks:\n  a: {cards: [{name: A, cost: 2}]}\n  b: {template: t.yaml, cards: [B]}"

    assert codes(cardforge.lint(load(decks, {"t.yaml": "layers: [{text: '{{ cost }}'}]"}))) == ["T002"]


def test_optional_fields_are_empty_and_are_inherited(design):
    template = "extends: base.yaml\noptional: rank\nlayers: [{text: '[{{ cost }}{{ rank }}]'}, {text: x, if: cost}]"

    assert words(design(template, files={"base.yaml": "optional: [cost]"})) == [["[]"]]


def test_a_column_chooses_the_template_and_an_empty_cell_the_usual_one(load):
    cards = "[{name: A, layout: big}, {name: B, layout: small}, {name: C}]"
    files = {f"{name}.yaml": f"layers: [{{text: {name}}}]" for name in ("big", "small")}
    found = words(load(f'decks: {{d: {{template: "{{{{ layout }}}}.yaml", cards: {cards}}}}}', files))

    assert [card[0] for card in found] == ["big", "small", "C"]


def test_a_column_that_names_no_template_is_an_error_for_that_card(lint):
    deck = 'decks: {d: {template: "{{ layout }}.yaml", cards: [{name: A, layout: bgi}]}}'
    finding = only(lint(deck, {"big.yaml": "layers: []"}))

    assert "'A'" in finding.message
    assert "big.yaml" in finding.hint


@pytest.mark.parametrize("key", ["type", "type | title"])
def test_a_failed_look_up_points_at_the_cell(load, key):
    template = f"values: {{hues: {{Ally: red}}}}\nlayers: [{{shape: box, fill: '{{{{ hues[{key}] }}}}'}}]"
    files = {"t.yaml": template, "c.csv": "name,type\nGood,Ally\nTypo,Aly\n"}
    finding = only(cardforge.lint(load("decks: {d: {cards: c.csv, template: t.yaml}}", files)))

    assert (finding.code, finding.place.file, finding.place.line, finding.place.column) == ("T002", "c.csv", 3, 6)
    assert finding.hint == "did you mean 'Ally'?"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("{% for w in name.split() %}{{ w.upper() }}{% endfor %}", "TORCH"),
        ("{% for n in range(2) %}{{ loop.cycle('a', 'b') }}{{ range(n + 1) | join }}{% endfor %}", "a0b01"),
        ("[{{ 'x' if count > 5 }}]", "[]"),
        ("{{ 'gold' | tone(1) }} {{ 'gray' | brighten(-1) }}", "#ffffff #000000"),
    ],
)
def test_calls_in_loops_and_other_expressions(design, text, result):
    assert words(design(f'layers: [{{text: "{text}"}}]')) == [[result]]


def test_a_layer_follows_each_card_through_styles_colours_and_values(design):
    template = """
        values: {big: "{{ n > 1 }}"}
        colors: {ink: "{{ hue }}"}
        styles: {default: {weight: "{{ w }}"}, own: {size: "{{ '6mm' if big else '3mm' }}", color: ink}}
        layers: [{text: same, style: own}]
    """
    rows = [(1, "red", 400), (2, "red", 400), (1, "blue", 400), (1, "red", 700), (1, "red", 400)]
    cards = [f"{{name: c{index}, n: {n}, hue: {hue}, w: {w}}}" for index, (n, hue, w) in enumerate(rows)]
    game = design(template, "\n      - ".join(cards))
    sides = lay_out(game).sides
    faces = [sides[card].front for card in game.cards]

    assert len(set(faces)) == 4
    assert faces[0] is faces[4]


def test_cards_with_the_same_fault_each_have_it_at_their_own_cell(design):
    cards = "{name: A, text: Unbreakable}\n      - {name: B, text: Unbreakable}"
    findings = cardforge.lint(design("layers: [{text: '{{ text }}', width: 3}, {text: '{{ name }}'}]", cards))

    assert [(finding.code, finding.place.line) for finding in findings] == [("T003", 7), ("T003", 8)]


def test_a_bang_card_with_no_suit_shows_none_and_may_word_its_own_rule_line(load):
    game = load("extends: bang\ndecks: {playing: {cards: [{name: Ghost, color: purple, rule_line: Haunts a player}]}}")
    ghost = lay_out(game).sides[next(card for card in game.cards if card.name == "Ghost")].front

    assert "HAUNTS A PLAYER" in [run.text for run in runs(ghost)]
    assert "hearts.svg" not in [picture.image.name for picture in pictures(ghost)]


def test_an_area_places_a_layer_and_its_own_keys_win(design):
    (run,) = runs(front(design("layers: [{text: a, area: 10 20 30 10, left: 15, align: left}]")))

    assert run.x == 15
    assert 20 < run.y < 30
