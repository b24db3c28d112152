"""The package keeps the shape that makes it easy to find one's way in. test_imports.py holds it to its layers."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from support import PROJECT

import cardforge

PACKAGE = PROJECT / "cardforge"
# The folders of tests that are about something other than a package.
OTHER_TEST_FOLDERS = {"card_data", "docs", "released"}


@pytest.fixture(scope="module")
def modules():
    """Each module's syntax tree, by its dotted name."""
    trees = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        name = ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")
        trees[name] = ast.parse(path.read_text(encoding="utf-8"))
    return trees


def imported_at_the_top(tree, modules):
    """The modules that importing this one runs. Imports inside a function, or only for types, are left out."""
    for node in tree.body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def test_no_modules_import_each_other_in_a_circle(modules):
    imports = {name: set(imported_at_the_top(tree, modules)) for name, tree in modules.items()}

    # A circle raises CycleError, which names its modules.
    assert set(TopologicalSorter(imports).static_order()) >= modules.keys()


def test_no_class_name_is_used_twice(modules):
    classes = [node for tree in modules.values() for node in tree.body if isinstance(node, ast.ClassDef)]
    uses = Counter(node.name.lstrip("_") for node in classes)

    assert [name for name, count in uses.items() if count > 1] == []


def test_every_module_says_what_it_is_for(modules):
    silent = [name for name, tree in modules.items() if not ast.get_docstring(tree)]

    assert [name for name in silent if not name.endswith("__main__")] == []


def test_python_knows_no_bundled_role_or_character():
    games = [cardforge.load_game(name) for name in ("bang", "dodge-city")]
    decks = [deck for game in games for deck in game.decks if deck.kind in ("role", "character")]
    names = {card.name for deck in decks for card in deck.cards} | {"BANG!", "Missed!", "Beer", "Orbit"}
    any_name = re.compile("|".join(rf"\b{re.escape(name)}(?!\w)" for name in names))

    found = {path: any_name.findall(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}

    assert {path.name: hits for path, hits in found.items() if hits} == {}


def test_the_folders_of_tests_mirror_the_package():
    tests = PROJECT / "tests"
    folders = {path.parent.relative_to(tests) for path in tests.glob("*/**/test_*.py")}
    strays = [folder for folder in folders if not (PACKAGE / folder).is_dir()]

    assert [folder for folder in strays if folder.parts[0] not in OTHER_TEST_FOLDERS] == []
