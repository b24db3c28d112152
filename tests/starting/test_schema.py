import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from support import PROJECT

import cardforge
from cardforge.model.units import CARD_SIZES
from cardforge.starting.schema import schema_text

SCHEMAS = {kind: json.loads(schema_text(kind)) for kind in ("game", "template")}


def faults(kind, content):
    return [
        f"{list(error.path)}: {error.message}"[:300] for error in Draft7Validator(SCHEMAS[kind]).iter_errors(content)
    ]


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "path",
    [*PROJECT.glob("card_data/*/game.yaml"), *PROJECT.glob("docs/examples/*/game.yaml")],
    ids=lambda path: path.parent.name,
)
def test_every_bundled_game_is_valid(path):
    game = read(path)
    filed = {key: read(path.parent / game[key]) for key in ("rules", "table") if isinstance(game.get(key), str)}

    for deck in filter(None, game.get("decks", {}).values()):
        deck |= {
            key: read(path.parent / deck[key]) for key in ("cards", "shared") if str(deck.get(key)).endswith(".yaml")
        }

    assert faults("game", game) == faults("game", game | filed) == []


def test_every_bundled_template_is_valid():
    found = {path.name: faults("template", read(path)) for path in PROJECT.glob("templates/**/*.yaml")}

    assert "default.yaml" in found
    assert {name: each for name, each in found.items() if each} == {}


def key_schemas(schema):
    """Each named property, at any depth."""
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for child in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from key_schemas(child)


@pytest.mark.parametrize("kind", SCHEMAS)
def test_every_key_has_a_description(kind):
    keys = list(key_schemas(SCHEMAS[kind]))

    assert len(keys) > 50
    assert [name for name, schema in keys if not schema.get("description")] == []


def test_a_default_in_the_schema_is_the_one_that_the_loader_uses(load):
    deck = SCHEMAS["game"]["properties"]["decks"]["additionalProperties"]["properties"]
    (loaded,) = load("decks: {d: {cards: [A]}}").decks

    assert (deck["kind"]["default"], deck["shape"]["default"]) == (loaded.kind, loaded.shape)
    assert CARD_SIZES[SCHEMAS["game"]["properties"]["card_size"]["default"]] == loaded.size


def test_every_game_in_the_docs_is_valid():
    pages = [path for path in PROJECT.glob("docs/**/*.md") if path.name != "findings.md"]
    blocks = [
        block for path in pages for block in re.findall(r"```yaml.*?\n(.*?)```", path.read_text("utf-8"), re.DOTALL)
    ]
    games = [yaml.safe_load(block) for block in blocks if re.search(r"^decks:", block, re.MULTILINE)]

    assert len(games) > 20
    assert [fault for game in games for fault in faults("game", game)] == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("game", "dekcs: {}"),
        ("game", "decks: {d: {kind: roel}}"),
        ("game", "decks: {d: {columns: {cost: Preis}}}"),
        ("game", "decks: {d: {generate: [{for: {n: 1..9}, exept: []}]}}"),
        ("game", "fallback_fonts: {ad: [A]}"),
        ("game", "decks: {d: {cards: [{name: A, effects: {use: any, sa: B}}]}}"),
        ("game", "decks: {d: {cards: [{name: A, flip: {neds: any}}]}}"),
        ("game", "rules: {teams: {A: {gaol: Win.}}}"),
        ("game", "expect: [{deck: d, cuont: 4}]"),
        ("game", "table: {actions: {a: {steps: [{move: 1, form: a}]}}}"),
        ("template", "layers: [{row: [{text: a, colour: red}]}]"),
        ("template", "layers: [{text: a, fit: cover}]"),
        ("template", "layers: [{picture: a.png, fit: fill}]"),
    ],
)
def test_a_mistake_is_invalid(kind, text):
    assert faults(kind, yaml.safe_load(text))


def test_new_points_editors_at_the_schemas_that_the_command_shows(run):
    cardforge.new_game("g")
    for name, kind in (("game.yaml", "game"), ("card.yaml", "template")):
        pointer = (
            Path("g", name).read_text(encoding="utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        )

        assert Path("g", pointer).read_text(encoding="utf-8") == run("schema", kind).stdout
        assert faults(kind, read(Path("g", name))) == []
        Draft7Validator.check_schema(SCHEMAS[kind])
