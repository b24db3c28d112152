"""The docs' tables of keys are those that the declarations give."""

import runpy

import pytest
from support import PROJECT

with_current_tables = runpy.run_path(str(PROJECT / "docs/make_key_tables.py"))["with_current_tables"]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in sorted(PROJECT.glob("docs/**/*.md"))}


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if "<!-- keys:" in page])
def test_the_tables_are_current(name):
    assert with_current_tables(PAGES[name]) == PAGES[name], f"run: python docs/make_key_tables.py docs/{name}"


def test_a_table_is_written_between_its_markers():
    page = "Text\n<!-- keys: cardforge.load.game.keywords.KEYWORD bold -->\nstale\n<!-- end keys -->\nMore\n"

    assert with_current_tables(page).splitlines()[3:] == [
        "| Key | Takes | Default | Meaning |",
        "| --- | --- | --- | --- |",
        "| `bold` | `true` or `false` | `true` | Whether it is bold. |",
        "",
        "<!-- end keys -->",
        "More",
    ]
