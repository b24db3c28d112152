"""Expressions, styles, inheritance, and what a mistake in a template says."""

import pytest
from support import MM, PROJECT, codes, front, only, runs

import cardforge
from cardforge.layout.colors import Color
from cardforge.model.units import CARD_SIZES

CARD = "{name: Torch, Mana Cost: 03, tags: 'a, b', steps: [x, y], rare: 'FALSE', free: 0, deck: mine, HP (max): 9}"


def words(game):
    return [run.text for run in runs(front(game))]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("{{ mana_cost }}", "03"),
        ("{{ hp_max }} {{ 'x' + mana_cost }}", "9 x03"),
        ("{{ card['mana cost'] + 1 }} {{ mana_cost * 2 }} {{ mana_cost / 2 }}", "4 6 1.5"),
        ("{{ mana_cost == 3 }} {{ mana_cost < 10 }} {{ name > 3 }}", "True True False"),
        ("{{ name | upper }}#{{ missing | default('-') }}", "TORCH#-"),
        ("{{ deck.id }} {{ card.deck }} {{ game.name }} {{ steps }}", "d mine Game x, y"),
        ("{% if mana_cost > 2 %}dear{% endif %}", "dear"),
        ("{{ 'black' | lighten(0.5) }} {{ 'gold' | readable }}", "#808080 #000000"),
    ],
)
def test_expressions(design, expression, result):
    assert words(design(f'layers: [{{text: "{expression}"}}]', CARD)) == [result]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("if: free, text: a", ["a"]),
        ("if: rare, text: a", []),
        ("if: art, text: a", []),
        ("if: \"{{ name == 'Torch' }}\", text: a", ["a"]),
        ("repeat: tags, text: '{{ index }}{{ item }}'", ["1a", "2b"]),
        ("repeat: steps, as: step, if: step != 'x', text: '{{ step }}'", ["y"]),
        ("repeat: [p, q], text: '{{ item }}'", ["p", "q"]),
        ("repeat: free, text: a", []),
    ],
)
def test_conditional_and_repeated_layers(design, keys, shown):
    assert words(design(f"layers: [{{{keys}}}]", CARD)) == shown


def test_a_field_that_only_other_cards_have_is_empty(design):
    assert words(design("layers: [{text: '[{{ cost }}]'}]", "{name: A}\n      - {name: B, cost: 1}")) == ["[]"]


def test_own_keys_beat_styles_which_beat_the_container_and_the_default(design):
    template = """
        colors: {ink: "#010203"}
        styles: {default: {color: ink, size: 3mm}, big: {size: 6mm, color: red}}
        layers:
          - {text: a}
          - {size: 4mm, column: [{text: b}, {text: c, style: big}, {text: d, style: big, color: ink/50%}]}
    """

    assert [(run.size, run.color) for run in runs(front(design(template)))] == [
        (3, Color(1, 2, 3)),
        (4, Color(1, 2, 3)),
        (6, Color(255, 0, 0)),
        (6, Color(1, 2, 3, 0.5)),
    ]


def test_extends_changes_removes_and_adds_layers(design):
    base = """
        colors: {ink: red}
        styles: {default: {color: ink, size: 3mm}}
        layers: [{column: [{id: title, text: old, top: 5}, {id: rule, text: gone}]}]
    """
    template = """
        extends: parts/base.yaml
        colors: {ink: blue}
        styles: {default: {size: 5mm}}
        layers: [{text: added}, {id: title, text: new}, {id: rule, if: false}]
    """
    found = runs(front(design(template, files={"parts/base.yaml": base})))

    assert [(run.text, run.size, run.color) for run in found] == [
        (text, 5, Color(0, 0, 255)) for text in ("new", "added")
    ]


def test_a_mistyped_field_names_the_line_and_the_cards(design):
    game = design("layers:\n  - text: ok\n  - text: '{{ nmae }}'\n", "{name: Torch}\n      - Rope")

    assert str(only(cardforge.lint(game))) == (
        "t.yaml:3:11: error[T002]: there is no field 'nmae', on 'Torch' (game.yaml:7) and 1 other card\n"
        "  3 |   - text: '{{ nmae }}'\n"
        "    |           ^^^^^^^^^^^^\n"
        "hint: did you mean 'name'?"
    )


@pytest.mark.parametrize(
    ("layer", "code", "says"),
    [
        ("{text: a, colour: red}", "L003", "did you mean 'color'"),
        ("{txet: a}", "L005", "did you mean 'text'"),
        ("{text: a, shape: box}", "L004", "both text and shape"),
        ("{text: a, left: 5px}", "L004", "a length"),
        ("{text: a, color: rde}", "L004", "a colour"),
        ("{text: a, style: nope}", "L004", "no style 'nope'"),
        ("{shape: polygon}", "L005", "points"),
        ("{text: a, if: cots}", "T002", "no field 'cots'"),
        ("{text: '{{ card.cots }}'}", "T002", "no field 'cots'"),
        ("{text: '{{ [cots] }}'}", "T002", "no field 'cots'"),
        ("{text: '{{ name'}", "T001", "close it"),
        ("{text: a, if: name == Fire}", "T002", "put it in quotes: 'Fire'"),
        ("{text: a, if: count > atack}", "T002", "no field 'atack'"),
        ("{text: a, if: name = 'Fire'}", "T001", "compare with =="),
        ("{text: a, if: '{{ count }} > 5'}", "T001", "always true"),
        ("{text: '{{ text + 1 }}'}", "T001", "a blank is not a number"),
        ("{text: '{{ text + count }}'}", "T001", "| int"),
        ("{text: a, color: \"{{ 'red' | lighten(30) }}\"}", "T001", "0 to 1"),
        ("{symbol: star, repeat: name}", "L004", "'Torch' times"),
        ("{text: '{name}'}", "T005", "{{ name }}"),
        ("{picture: art}", "T006", "{{ art }}"),
        ("{text: a, font_size: 9}", "L003", "did you mean 'size'"),
        ("{text: a, top:3}", "L002", "space after the colon"),
        ("{text: '{{ name * 2 }}'}", "T001", "'Torch' is not a number"),
        ("{text: {{ name }}}", "L002", "quotes"),
        ("{text: a, repeat: 5000}", "L004", "up to 1000"),
        ("{group: [{shape: box, repeat: 100}], repeat: 100}", "L010", "5,000 layers"),
    ],
)
def test_a_mistake_is_an_error_in_the_template(design, layer, code, says):
    finding = only(cardforge.lint(design(f"layers: [{layer}]")))

    assert (finding.code, finding.severity, finding.place.file, finding.place.line) == (code, "error", "t.yaml", 1)
    assert says in str(finding)


@pytest.mark.parametrize(
    "expression",
    [
        "name.__class__.__mro__",
        "card._values",
        "name | attr('__class__')",
        "'a' * 10 ** 9",
        "9 ** 999999999",
        "range(10 ** 9)",
        "cycler",
    ],
)
def test_an_expression_cannot_reach_python_or_fill_the_memory(design, expression):
    assert codes(cardforge.lint(design(f'layers: [{{text: "{{{{ {expression} }}}}"}}]'))) in (
        ["T001"],
        ["T002"],
        ["L010"],
    )


def test_a_template_that_extends_itself_is_an_error(design):
    assert (
        "extends itself" in only(cardforge.lint(design("extends: u.yaml", files={"u.yaml": "extends: t.yaml"}))).message
    )


def test_the_default_template_shows_every_column(load):
    card = "{name: Torch, Cost: 0, type: Tool, text: Burns., flavor: Hot., Hit Points: 7, art: 🔥}"

    assert words(load(f"decks: {{d: {{cards: [{card}]}}}}")) == [
        "Torch",
        "0",
        "TOOL",
        "Burns.",
        "Hot.",
        "HIT POINTS",
        "7",
    ]


@pytest.mark.parametrize("template", ["default", "role", "party", "full-art"])
@pytest.mark.parametrize("turn", ["portrait", "landscape"])
def test_the_starters_suit_every_card_size(lint, template, turn):
    cards = "[{name: Torch, cost: 1, type: Tool, art: 🔥, text: Draw one.}, Rope, {text: Pass.}]"
    decks = (f"  {size}: {{card_size: {size} {turn}, template: {template}, cards: {cards}}}\n" for size in CARD_SIZES)

    assert list(map(str, lint("decks:\n" + "".join(decks)))) == []


def test_the_starter_example_has_no_findings():
    assert cardforge.lint(cardforge.load_game(PROJECT / "docs/examples/starters")) == []


def test_text_cut_short_by_a_comment_and_a_layer_off_the_card_are_warnings(design):
    template = "layers:\n  - text: Card #{{ count }}\n  - {shape: box, left: 200, width: 5}\n"

    assert codes(cardforge.lint(design(template))) == ["L009", "T017"]


def test_the_default_template_knows_other_headers_and_can_hide_columns_and_refit_its_art(design):
    template = "extends: default\nvalues: {hide: [notes]}\nlayers: [{id: art, fit: contain}]"

    assert words(design(template, "{name: Fackel, Kosten: 2, Typ: Ding, Notes: x, art: 🔥}")) == ["Fackel", "2", "DING"]


def test_stats_that_cannot_fit_are_an_error_rather_than_cut_off(lint):
    stats = ", ".join(f"Statistic {number}: {number}" for number in range(190))

    assert "T003" in codes(lint(f"decks: {{d: {{cards: [{{name: A, {stats}}}]}}}}"))


def test_many_stats_run_on_as_text_at_a_readable_size(load):
    stats = ", ".join(f"Stat{number}: {number}" for number in range(20))
    found = runs(front(load(f"decks: {{d: {{cards: [{{name: A, text: B, art: 🔥, {stats}}}]}}}}")))

    assert all(f"Stat{number}\xa0{number}" in "".join(run.text for run in found) for number in range(20))
    assert min(run.size for run in found) * MM >= 6
