"""The pages about game.yaml have examples that work, and leave nothing out."""

import re

import pytest
from support import PROJECT

import cardforge
from cardforge.load.cards.options import RESERVED
from cardforge.model.formulas import FUNCTIONS
from cardforge.model.units import CARD_SIZES


def page(name):
    return (PROJECT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def examples(*names):
    return [
        pytest.param(example, id=f"{name}-{number}")
        for name in names
        for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL), 1)
        if re.search(r"^(decks|extends):", example, re.MULTILINE)
    ]


@pytest.mark.parametrize("example", examples("games", "generating", "formulas", "checking"))
def test_an_example_lints_clean(load, example):
    assert [str(finding) for finding in cardforge.lint(load(example)) if finding.severity != "note"] == []


@pytest.mark.parametrize("example", examples("expansions"))
def test_an_example_of_an_expansion_has_no_errors(load, example):
    assert [str(finding) for finding in cardforge.lint(load(example)) if finding.severity == "error"] == []


def test_every_reserved_field_size_and_function_is_listed():
    assert [name for name in (*RESERVED, *CARD_SIZES) if f"| `{name}` |" not in page("games")] == []
    assert [name for name in FUNCTIONS if f"`{name}(" not in page("formulas")] == []


@pytest.mark.parametrize("scheme", ["stable", "by_content"])
def test_the_ids_in_the_table_are_true(load, scheme):
    cards = "[{name: Hit, suit: red}, {name: Hit, suit: black}, {name: Hit, suit: black}]"
    ids = ", ".join(f"`{card.id}`" for card in load(f"ids: {scheme}\ndecks: {{d: {{cards: {cards}}}}}").cards)

    assert f"| `{scheme}` | {ids} |" in page("games")
