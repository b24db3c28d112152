"""An expression that compiled in an earlier run is compiled again only for a card that has changed."""

import subprocess
import sys

import pytest

from cardforge.layout.template import known_inputs
from cardforge.layout.template.inputs import Input

GAME = "decks: {d: {template: t.yaml, back: none, cards: [{name: Torch, cost: %s}]}}"
TEMPLATE = "layers: [{text: '{{ 6 // cost }}'}]"


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "cache"))


def linted(game):
    """What lint prints in a process of its own, and whether that had to import Jinja."""
    command = [sys.executable, "-X", "importtime", "-m", "cardforge", "lint", game]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.stdout, "jinja2" in result.stderr


def test_an_unchanged_game_compiles_nothing_and_an_edited_card_is_worked_out(write):
    game = write({"game.yaml": GAME % 2, "t.yaml": TEMPLATE})
    said, has_compiled = linted(game)

    assert has_compiled and linted(game) == (said, False)
    said_of_zero, has_compiled = linted(write({"game.yaml": GAME % 0}))
    assert has_compiled and "by zero" in said_of_zero


def test_a_faulty_expression_that_no_card_runs_is_reported_every_time(write):
    game = write({"game.yaml": GAME % 2, "t.yaml": "layers: [{if: cost > 5, text: '{{ 6 // }}'}]"})
    said, _ = linted(game)

    assert "cannot be read" in said and linted(game)[0] == said


def test_only_the_latest_short_ones_are_kept(monkeypatch):
    monkeypatch.setattr(known_inputs, "_MOST_KEPT", 2)
    known, inputs = known_inputs.KnownInputs(), (Input("deck", "color"), Input("name"))
    sources = ["first", "second", "third", "long" * 300]
    for source in sources:
        known.add(source, inputs)
    known.save()

    assert list(map(known_inputs.KnownInputs().of, sources)) == [None, inputs, inputs, None]
