"""The pages about set-up and tables have examples that lint clean and fit on a table."""

import re

import pytest
from room_games import laid
from support import PROJECT

import cardforge

PAGES = "".join((PROJECT / "docs" / name).read_text(encoding="utf-8") for name in ("setup.md", "tables.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGES, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_lints_clean_and_has_a_table(load, example):
    game = load(example)

    assert [str(finding) for finding in cardforge.lint(game)] == []
    assert laid(game).plan.places.seats == game.players.counts[-1]
