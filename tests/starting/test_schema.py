import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from support import PROJECT

import cardforge
from cardforge.layout.template.keys import LAYER_KEYS
from cardforge.load.game import rules, setup, table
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

    assert faults("game", game) == faults("game", game | filed) == []


def test_every_bundled_template_is_valid():
    found = {path.name: faults("template", read(path)) for path in PROJECT.glob("templates/**/*.yaml")}

    assert "default.yaml" in found
    assert {name: each for name, each in found.items() if each} == {}


def test_the_schemas_have_every_key_that_is_read():
    game = SCHEMAS["game"]["properties"]

    assert list(game["table"]["anyOf"][0]["properties"]) == list(table.TABLE_KEYS)
    assert list(game["rules"]["anyOf"][0]["properties"]) == list(rules.rules_keys([]))
    assert list(game["setup"]["properties"]["deal"]["additionalProperties"]["properties"]) == list(setup.DEAL_KEYS)
    assert set(SCHEMAS["template"]["definitions"]["layer"]["properties"]) >= set().union(*LAYER_KEYS.values())


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("game", "dekcs: {}"),
        ("game", "decks: {d: {kind: roel}}"),
        ("game", "decks: {d: {columns: {cost: Preis}}}"),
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
