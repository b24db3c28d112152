"""Rewrites the docs' tables of keys from their declarations: `python docs/make_key_tables.py [PAGE.md ...]`.

A table stands between two comments. The first names a module and its variable, then some keys if not all are wanted:

    <!-- keys: cardforge.load.game.deck_keys.DECK name kind cards -->
    <!-- end keys -->
"""

import re
import sys
from importlib import import_module
from pathlib import Path

from cardforge.load.describing import markdown_table

DOCS = Path(__file__).parent
TABLE = re.compile(r"^(<!-- keys: (?P<names>.+?) -->)\n.*?^(<!-- end keys -->)$", re.MULTILINE | re.DOTALL)


def with_current_tables(page: str) -> str:
    return TABLE.sub(_table, page)


def _table(match: re.Match[str]) -> str:
    path, *names = match["names"].split()
    module, _, variable = path.rpartition(".")
    keys = getattr(import_module(module), variable)
    return f"{match[1]}\n\n{markdown_table(keys, names)}\n\n{match[3]}"


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or sorted(DOCS.rglob("*.md"))):
        page = path.read_text(encoding="utf-8")
        current = with_current_tables(page)
        if current != page:
            path.write_text(current, encoding="utf-8")
