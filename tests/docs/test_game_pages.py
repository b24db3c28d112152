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


@pytest.mark.parametrize("example", examples("expansions", "expanding-bang-and-zap"))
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


@pytest.fixture(scope="module", params=[("bang", "BANG!"), ("zap", "Zap")], ids=["bang", "zap"])
def listed(request):
    """A bundled game, and the rows of each table that the docs have for its expansions."""
    name, heading = request.param
    section = page("expanding-bang-and-zap").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    tables = {
        part.splitlines()[0]: [row.strip("|").split("|") for row in part.splitlines() if row.startswith("| `")]
        for part in section.split("\n### ")[1:]
    }
    return cardforge.load_game(name), {
        title: [[cell.strip() for cell in row] for row in rows] for title, rows in tables.items()
    }


def test_the_listed_fields_are_the_games(listed):
    game, tables = listed
    rows = {(deck.strip("`"), field.strip("`")): holds for deck, field, holds in tables["Fields"]}
    decks = [deck for deck in game.decks if deck.kind != "reference"]

    assert {(deck.id, column) for deck in decks for column in deck.columns if column not in RESERVED} <= rows.keys()
    for deck_id, field in rows:
        template = (PROJECT / "templates" / f"{game.deck(deck_id).template}.yaml").read_text(encoding="utf-8")
        assert game.deck(deck_id).has_field(field) or field in template
    for rule in game.rules.fields:
        holds = rows[rule.deck, rule.name]
        assert holds.startswith("Required") == (rule.required is not None)
        assert all(f"`{value}`" in holds for value in rule.values if not value.isdigit())


def test_the_listed_symbols_are_the_games(listed):
    game, tables = listed
    names = [name for row in tables["Symbols"] for name in re.findall("`(.+?)`", row[0])]

    assert sorted(names) == sorted(path.stem for path in (game.folder.path / "symbols").iterdir())


def test_the_listed_stats_are_the_games(listed):
    game, tables = listed

    assert sorted(row[:3] for row in tables["Stats"]) == sorted(
        [f"`{stat.name}`", "" if stat.product else str(stat.base), str(stat.max or "")]
        for stat in game.rules.abilities.stats
    )
