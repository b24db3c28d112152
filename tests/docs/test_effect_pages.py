"""The pages about effects and scenarios have examples that work, and leave no word out."""

import json
import re

import pytest
from support import PROJECT

import cardforge
from cardforge.api.scenarios import run_scenarios
from cardforge.load.game.effect_steps import STEP_KEYS
from cardforge.load.game.effects import EFFECT_KEYS
from cardforge.model.effect_steps import StepVerb, Whom
from cardforge.model.play import Phase, Victory
from cardforge.model.play_words import EngineStat, Exemption, Occasion, Trigger
from cardforge.play.preparing import ruleset_of


def page(name):
    return (PROJECT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)


def faults(game):
    """Any card that is added to a deck shifts its odds."""
    return [str(found) for found in cardforge.lint(game) if found.severity != "note" and found.code != "F004"]


@pytest.mark.parametrize("example", examples("effects") + examples("pairs"), ids=lambda text: "")
def test_an_example_lints_clean(load, example):
    assert faults(load(example)) == []


def test_every_effect_in_a_table_can_be_played(load):
    tables = page("effects").split("## Find one like yours")[1].split("## Steps")[0]
    effects = [line for line in re.findall(r"\| `([\[{].*?)` \|", tables) if "unchecked" not in line]
    cards = [{"name": f"Card {n}", "suit": "clubs", "rank": 2, "effects": line} for n, line in enumerate(effects)]

    game = load(json.dumps({"extends": "bang", "decks": {"playing": {"cards": cards}}}))

    assert len(effects) > 20
    assert ruleset_of(game).not_simulated == ()


def test_every_word_is_listed():
    keys = {key for table in (*EFFECT_KEYS.values(), *STEP_KEYS.values()) for key in table}
    words = [*keys, *StepVerb, *filter(None, Whom), *Phase, *Victory, *Trigger, *Occasion, *EngineStat]
    words += [exemption.replace(" ", ": ", 1) for exemption in Exemption]
    quoted = " ".join(re.findall("`(.+?)`", page("effects")))

    assert [word for word in words if not re.search(rf"\b{word}\b", quoted)] == []


def test_the_example_of_a_scenario_passes(tmp_path):
    (tmp_path / "example.yaml").write_text(examples("scenarios")[0], encoding="utf-8")

    assert [result.passed for result in run_scenarios(cardforge.load_game("bang"), tmp_path / "example.yaml")] == [True]
