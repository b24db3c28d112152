"""The docs name everything, and their examples work."""

import re

import pytest
import typer
from support import PROJECT, front, runs, svg

import cardforge
from cardforge.cli.commands import app
from cardforge.layout.template import filters, keys, paints, sandbox
from cardforge.model import codes
from cardforge.model.finding import Code
from cardforge.model.folder import bundled_templates

LAYER_KEYS = {key for own in keys.LAYER_KEYS.values() for key in own}
NAMES = {
    "templates": [
        *keys.TEMPLATE_KEYS,
        *keys.KINDS,
        *keys.STRUCTURE_KEYS,
        *LAYER_KEYS,
        *paints.GRADIENT_KEYS,
        *paints.SHADOW_KEYS,
        *sandbox.FILTERS,
        *sandbox.METHODS,
        *filters.OWN_FILTERS,
        *(name for name in bundled_templates() if "/" not in name),
        *(path.stem for path in (PROJECT / "templates/symbols").iterdir()),
    ],
    "python": cardforge.__all__,
}


def page(name):
    return (PROJECT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def whole_manual():
    return "".join(path.read_text(encoding="utf-8") for path in PROJECT.glob("docs/**/*.md"))


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("name", NAMES)
def test_every_name_is_documented(name):
    manual = whole_manual() if name == "templates" else page(name)

    assert [word for word in NAMES[name] if not re.search(rf"`{word}[`(:]", manual)] == []


def test_every_code_is_documented_with_its_severity():
    defined = {(code.id, code.severity) for code in vars(codes).values() if isinstance(code, Code)}

    assert set(re.findall(r"^\| (\w\d{3}) \| (\w+)", page("findings"), re.MULTILINE)) == defined


def test_every_command_and_option_is_documented():
    commands = typer.main.get_command(app).commands
    flags = {name for command in commands.values() for each in command.params for name in each.opts if name[0] == "-"}

    manual = whole_manual()

    assert [name for name in (*commands, *flags) if f"`{name}" not in manual] == []


def test_the_template_examples_draw(design):
    for template in examples("templates", "yaml"):
        game = design(template, "{name: Torch, cost: 2, text: Burns., art: a.svg}", files={"a.svg": svg()})

        assert cardforge.lint(game) == []
        assert "Burns." in [run.text for run in runs(front(game))]


def test_the_python_example_runs(tmp_path):
    exec(examples("python", "python")[0])

    assert (tmp_path / "roles.pdf").read_bytes().startswith(b"%PDF")


def test_every_recipe_is_listed_under_its_title():
    recipes = (PROJECT / "docs/recipes").glob("*.md")
    titles = {path.name: path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ") for path in recipes}

    assert {name: title for title, name in re.findall(r"\[(.+)\]\(recipes/(.+)\)", page("recipes"))} == titles


def test_the_readme_links_to_every_page():
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")

    assert [path.name for path in PROJECT.glob("docs/*.md") if f"(docs/{path.name})" not in readme] == []


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for path in [PROJECT / "README.md", *PROJECT.glob("docs/**/*.md")]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / file if file else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{path.name} links to {file}#{anchor}")

    assert broken == []
