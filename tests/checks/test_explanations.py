"""Every rule's own examples are its failing case and its near miss, and the docs are true."""

import runpy
from pathlib import Path

import pytest
from checking import check
from support import PROJECT, codes

import cardforge
from cardforge.checks.explanations import explanations
from cardforge.checks.registry import CHECKS


def loaded(files, folder):
    """Without a game.yaml, card.yaml is the template of a card called Torch, and any other file is built on its own."""
    files = dict(files)
    if "card.yaml" in files:
        files.setdefault("game.yaml", "decks: {main: {template: card.yaml, cards: [{name: Torch, text: Burns.}]}}")
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(content + "\n", encoding="utf-8")
    main_file = "game.yaml" if "game.yaml" in files else next(iter(files))
    return cardforge.load_game(Path(folder, main_file), lang="de" if "lang/de.csv" in files else None)


@pytest.mark.parametrize("code", sorted(CHECKS))
def test_the_wrong_example_fails_and_the_right_one_passes(code):
    page = explanations()[code]
    wrong, right = loaded(page.wrong, "wrong"), loaded(page.right, "right")

    assert page.prose
    assert wrong.read_findings == right.read_findings == ()
    assert set(codes(check(wrong))) == {code}
    assert check(right) == []


@pytest.mark.parametrize(
    "code", [code for code, page in explanations().items() if page.code.explanation and page.wrong]
)
def test_the_examples_of_file_and_template_codes_are_true(code):
    page = explanations()[code]
    wrong, right = cardforge.lint(loaded(page.wrong, "wrong")), cardforge.lint(loaded(page.right, "right"))

    assert page.prose
    assert code in codes(wrong)
    assert [str(finding) for finding in right if finding.severity != "note" or finding.code == code] == []


def test_each_file_and_template_code_has_a_wrong_and_a_right_example():
    in_use = {code: str(page) for code, page in explanations().items() if not page.code.about.startswith("Unused")}
    without = [code for code, text in in_use.items() if code[0] in "LT" and not ("Wrong" in text and "Right" in text)]

    assert without == []


def test_explain_covers_every_code(run):
    listing = run("explain").stdout
    for code, page in explanations().items():
        assert page.code.about and f"{code}  {page.code.severity}" in listing
        assert page.code.about in " ".join(run("explain", code.lower()).stdout.split())
    assert "Wrong:\n    decks:" in run("explain", "R001").stdout
    assert run("explain", "R999").exit_code == 2


def test_the_findings_page_is_current():
    generated = runpy.run_path(str(PROJECT / "docs/make_findings.py"))["findings_page"]()

    assert (PROJECT / "docs/findings.md").read_text(encoding="utf-8") == generated, "run docs/make_findings.py"
