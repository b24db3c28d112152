"""The package is divided as docs/architecture.md says."""

import ast
import re

import pytest
from support import PROJECT

PACKAGE = PROJECT / "cardforge"
ARCHITECTURE = (PROJECT / "docs/architecture.md").read_text(encoding="utf-8")
LAYERS = re.findall(r"^\| `(\w+)[/`]", ARCHITECTURE, re.MULTILINE)
# What a place may not import although the table lists it earlier.
KEPT_APART = {
    "load.formats": ("load.cards", "load.game"),
    "load.cards": ("load.game",),
    "checks": ("load", "layout", "draw"),
    "tabletop": ("load", "draw"),
    "play": ("load", "layout", "draw"),
}


def imported_by(source, module):
    """The modules of cardforge that `source` imports, without the package's name. "" is the package itself."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parents = ["cardforge", *module.split(".")][: -node.level] if node.level else []
            origin = ".".join([*parents, *filter(None, [node.module])])
            names = [f"{origin}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            package, _, inner = name.partition(".")
            if package == "cardforge":
                yield inner if inner.split(".")[0] in LAYERS else ""


def is_within(module, place):
    return module == place or module.startswith(f"{place}.")


def output_of(module):
    """The output that a module belongs to. Single modules in export/ hold what the outputs share."""
    layer, _, rest = module.partition(".")
    name = rest.split(".")[0]
    return name if layer == "export" and name and (PACKAGE / "export" / name).is_dir() else None


def is_allowed(module, imported):
    layer = module.split(".")[0]
    if not imported:
        # The package's own names are the public API, which stands on everything up to `api`.
        return LAYERS.index(layer) > LAYERS.index("api")
    if LAYERS.index(imported.split(".")[0]) > LAYERS.index(layer):
        return False
    if layer == "export" and output_of(imported) not in (None, output_of(module)):
        return False
    barred = [other for place, others in KEPT_APART.items() if is_within(module, place) for other in others]
    return not any(is_within(imported, other) for other in barred)


def wrong_imports(source, module):
    return [imported for imported in imported_by(source, module) if not is_allowed(module, imported)]


def test_imports_run_one_way():
    wrong = []
    for path in sorted(PACKAGE.glob("*/**/*.py")):
        module = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        source = path.read_text(encoding="utf-8")
        wrong += [f"{module} imports {name or 'cardforge'}" for name in wrong_imports(source, module)]

    assert wrong == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("model.game", "from cardforge.load.parsers import text"),
        ("model.game", "import cardforge.layout.face"),
        ("layout.face", "import cardforge"),
        ("layout.face", "from cardforge import lint"),
        ("layout.face", "from cardforge import draw"),
        ("layout.face", "def later():\n    from ..draw import pdf"),
        ("export.tts.sheets", "from cardforge.export.images.plain import anything"),
        ("export.tts.sheets", "from cardforge.export import pcio"),
        ("export.naming", "from cardforge.export.pcio import archive"),
        ("checks.odds", "from cardforge.load import parsers"),
        ("load.formats.grid", "from cardforge.load.cards import columns"),
    ],
)
def test_each_kind_of_wrong_import_is_caught(module, source):
    assert len(wrong_imports(source, module)) == 1


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("cli.app", "import cardforge"),
        ("layout.face", "from cardforge import model"),
        ("export.tts.sheets", "from cardforge.export import naming\nfrom . import saved_object"),
    ],
)
def test_right_imports_pass(module, source):
    assert wrong_imports(source, module) == []
