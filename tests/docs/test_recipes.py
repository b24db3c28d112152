"""Each recipe is followed as a reader would follow it, in an empty folder.

A block with a `title` is a file to write. A `cardforge` line in an `sh` block must pass with no warning, unless it
ends in `# warns` or `# fails`. Each line of a `text output` block must be in what the last command printed.
"""

import re
import shlex
from pathlib import Path

import pytest
from support import PROJECT

RECIPES = sorted((PROJECT / "docs/recipes").glob("*.md"))
BLOCK = re.compile(r"^```(?P<info>[^\n]+)\n(?P<body>.*?)^```$", re.DOTALL | re.MULTILINE)


def follow_command(line, run):
    """Returns what it printed."""
    outcome = re.search(r"# (warns|fails)\b", line)
    result = run(*shlex.split(line, comments=True)[1:])
    if outcome and outcome[1] == "fails":
        assert result.exit_code != 0, line
    else:
        assert result.exit_code == 0, f"{line}\n{result.output}"
        assert ("warning[" in result.output) == bool(outcome), f"{line}\n{result.output}"
    return result.output


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda path: path.stem)
def test_a_recipe_works(recipe, run):
    printed = None
    for block in BLOCK.finditer(recipe.read_text(encoding="utf-8")):
        title = re.search(r'title="([^"]+)"', block["info"])
        lines = block["body"].splitlines()
        if title:
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(block["body"], encoding="utf-8")
        elif block["info"] == "sh":
            for line in lines:
                if line.startswith("cardforge "):
                    printed = follow_command(line, run)
        elif block["info"] == "text output":
            assert [line for line in lines if line.strip() not in printed] == [], printed

    assert printed is not None, "a recipe runs at least one command"
