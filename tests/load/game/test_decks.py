"""A deck's size, shape and slots, and what expansions do to cards and lists."""

import pytest
from checking import check
from pytest import approx
from support import codes, only

import cardforge

PURPLE = """
    extends: bang
    decks: {playing: {cards: [{name: Ghost, suit: spades, rank: A, color: purple, text: Boo.}]}}
"""


def field_findings(game):
    assert game.read_findings == ()
    return [finding for finding in check(game) if finding.code in ("C007", "C010")]


@pytest.mark.parametrize(
    ("typed", "size"), [("45mm x 7cm", (45, 70)), ("2in x 80mm", (50.8, 80)), ("4.5 x 7cm landscape", (70, 45))]
)
def test_each_side_of_a_size_has_its_own_unit(load, typed, size):
    assert load(f"card_size: {typed}\ndecks: {{d: {{cards: [A]}}}}").decks[0].size == size


@pytest.mark.parametrize(
    ("section", "keys", "shape", "size"),
    [
        ("components", "round: true", "round", (20, 20)),
        ("components", "round: true, kind: board", "round", (180, 120)),
        ("components", "shape: hex", "hex", (23.094, 20)),
        ("components", "shape: hex, card_size: 2in", "hex", (58.659, 50.8)),
        ("decks", "shape: hex, card_size: 52x60mm", "hex", (52, 60)),
        ("decks", "shape: round", "round", (63.5, 63.5)),
        ("decks", "card_size: 4cm", "rectangle", (40, 40)),
    ],
)
def test_shapes_and_their_sizes(load, section, keys, shape, size):
    game = load(
        f"extends: base\n{section}: {{tiles: {{cards: [A], {keys}}}}}", {"base/game.yaml": "decks: {d: {cards: [B]}}"}
    )
    tiles = game.deck("tiles")

    assert (tiles.shape, tiles.is_round, tiles.size) == (shape, shape == "round", approx(size, abs=0.001))
    assert [*game.read_findings, *check(game)] == []


def test_a_callers_size_and_bleed_hold_where_a_deck_states_none(write):
    folder = write({"game.yaml": "decks: {a: {cards: [A]}, b: {cards: [B], card_size: mini, image_bleed: 0}}"})

    def decks(**options):
        return [(tuple(d.size), d.image_bleed) for d in cardforge.load_game(folder, **options).decks]

    assert decks() == [((63.5, 88.9), None), ((44.45, 63.5), 0)]
    assert decks(card_size="euro", image_bleed="1/8in") == [((59, 92), 3.175), ((44.45, 63.5), 0)]
    with pytest.raises(ValueError, match="did you mean 'poker'"):
        decks(card_size="pokr")
    with pytest.raises(ValueError, match="check the unit"):
        decks(image_bleed="3in")


@pytest.mark.parametrize(("line", "language"), [("", ""), ("language: DE", "de"), ("language: pt_BR", "pt-BR")])
def test_a_games_language(load, line, language):
    assert load(f"{line}\ndecks: {{d: {{cards: [A]}}}}").language == language


def test_a_column_that_no_slot_names_is_still_placed_and_an_expansion_moves_one(load):
    base = "decks: {d: {slots: {footer: [Cost, life]}, cards: [{name: A, cost: 1, Life: 2, power: 3}]}}"
    game = load("extends: base\ndecks: {d: {slots: {cost: [cost, csot]}}}", {"base/game.yaml": base})
    slots = game.decks[0].slots

    assert (slots.cost, slots.footer, slots.stats) == (("cost",), ("Life",), ("power",))
    assert (only(game.read_findings).code, only(game.read_findings).hint) == ("L009", "did you mean 'cost'?")


def test_remove_takes_ranges_and_negations(load):
    game = load("extends: bang\ndecks: {playing: {remove: [{rank: {min: 2, max: 3}}, {suit: {not: hearts}}]}}")
    hearts = [card for card in cardforge.load_game("bang").decks[0].cards if card.get("suit") == "hearts"]

    assert game.read_findings == ()
    assert [card.id for card in game.decks[0].cards] == [
        card.id for card in hearts if card.get("rank") not in ("2", "3")
    ]


@pytest.mark.parametrize(
    ("condition", "selected"),
    [
        ("any", "ABC"),
        ("[a, C]", "AC"),
        ("{rank: {min: 2}}", "B"),
        ('{rank: {not: [1, ""]}}', "B"),
        ("{tags: fly}", "A"),
        ('{tags: ""}', "BC"),
        ("{id: c}", "C"),
    ],
)
def test_remove_change_and_expect_select_the_same_cards(load, condition, selected):
    base = {"base/game.yaml": "decks: {d: {cards: [{name: A, rank: 1, tags: [fly]}, {name: B, rank: 2}, C]}}"}
    removing = load(f"extends: base\ndecks: {{d: {{remove: [{condition}]}}}}", base)
    changing = load(f"extends: base\ndecks: {{d: {{change: [{{where: {condition}, set: {{new: 1}}}}]}}}}", base)
    expecting = load(f"extends: base\nexpect: [{{deck: d, where: {condition}, count: {len(selected)}}}]", base)

    assert {card.name for card in removing.cards} == set("ABC") - set(selected)
    assert [card.name for card in changing.cards if card.get("new")] == list(selected)
    assert check(expecting) == []


def test_a_card_called_any_is_removed_alone(load):
    base = {"base/game.yaml": "decks: {d: {cards: [Any, Other]}}"}

    assert [card.name for card in load("extends: base\ndecks: {d: {remove: [any]}}", base).cards] == ["Other"]


def test_a_condition_that_removes_nothing_names_the_slip(load):
    finding = only(load("extends: bang\ndecks: {playing: {remove: [{suit: haerts}]}}").read_findings)

    assert finding.hint == "no card has suit 'haerts'; did you mean 'hearts'?"


def test_two_expansions_that_each_add_a_colour_combine(write):
    folder = write({"game.yaml": PURPLE + "    rules: {fields: {playing: {color: {values: {add: [purple]}}}}}"})

    assert field_findings(cardforge.load_game(folder, expansions=["dodge-city"])) == []


def test_a_list_that_replaces_another_expansions_says_how_to_add_instead(write):
    folder = write({"game.yaml": PURPLE + "    rules: {fields: {playing: {color: {values: [brown, blue, purple]}}}}"})
    (hint,) = {finding.hint for finding in field_findings(cardforge.load_game(folder, expansions=["dodge-city"]))}

    assert hint.endswith("write values: {add: [purple]} there")


def test_the_hint_for_a_new_value_can_be_pasted(load):
    _, addition = only(field_findings(load(PURPLE))).hint.split("rules with ")

    assert field_findings(load(f"{PURPLE}    rules: {{{addition}}}")) == []


@pytest.mark.parametrize(
    ("inherited", "edit", "fonts", "found"),
    [
        ("[A, B]", "{add: [b, C]}", "ABC", []),
        ("A", "{add: B}", "AB", []),
        ("null", "{add: [B]}", "B", []),
        ("[A, B]", "{remove: a, add: [C]}", "BC", []),
        ("[A]", "{remove: [Z]}", "A", ["L009"]),
        ("[A]", "[C]", "C", []),
    ],
)
def test_any_inherited_list_can_be_edited(load, inherited, edit, fonts, found):
    base = {"base/game.yaml": f"fallback_fonts: {inherited}\ndecks: {{d: {{cards: [A]}}}}"}
    game = load(f"extends: base\nfallback_fonts: {edit}", base)

    assert (game.fallback_fonts, codes(game.read_findings)) == (tuple(fonts), found)
