import pytest
from checking import check
from support import codes, only

KEYWORDS = """
keywords:
  Guard: {reminder: Must be attacked first., color: darkred, symbol: shield}
  Armor: Takes {{ amount }} less damage.
  First Strike:
"""


@pytest.fixture
def check_text(load):
    def check_text(text, keywords=KEYWORDS):
        game = load(keywords + "decks: {d: {cards: c.csv}}", {"c.csv": f"name,text\nArrow,\nWall,{text}\n"})
        return [*game.read_findings, *check(game)]

    return check_text


def test_a_keyword_is_found_in_any_case_and_with_an_amount(load):
    keywords = load(KEYWORDS + "decks: {d: {cards: [A]}}").keywords
    guard = keywords.find("guard").keyword

    assert (guard.reminder, guard.color, guard.symbol, guard.bold) == (
        "Must be attacked first.",
        "darkred",
        "shield",
        True,
    )
    assert keywords.find("Armor 2").reminder == "Takes 2 less damage."
    assert (keywords.find("First Strike").reminder, keywords.find("Guards")) == ("", None)


def test_a_misspelt_keyword_is_a_warning_at_its_cell(check_text):
    finding = only(check_text("Gain [Armour 2]."))

    assert (finding.code, finding.card, str(finding.place)) == ("C023", "wall", "c.csv:3:6")
    assert (finding.message, finding.hint) == ("'[Armour 2]' is not a keyword", "did you mean '[Armor]'?")


def test_an_unlike_word_says_how_to_declare_or_keep_it(check_text):
    assert only(check_text("[Flying]")).hint == "add Flying to keywords, or write \\[ to print the bracket as it is"


@pytest.mark.parametrize(
    "text", ["[guard] [Armor X] [Armor {coin}]", "[Arrow]", "[3] [X] [+1] [{coin}]", "\\[Aside]", "[a](b)"]
)
def test_other_brackets_pass(check_text, text):
    assert check_text(text) == []


def test_a_game_without_keywords_keeps_its_brackets(check_text):
    assert check_text("[Gaurd]", keywords="") == []


def test_a_reminder_is_checked_too(check_text):
    assert codes(check_text("", KEYWORDS + '  Bulwark: "Has [Gaurd]."\n')) == ["C023"]


def test_an_expansion_adds_restyles_and_removes_keywords(load):
    game = load(
        "extends: base\nkeywords: {Guard: {color: blue}, Armor: null, Flying: Soars.}",
        {"base/game.yaml": KEYWORDS + "decks: {d: {cards: [A]}}"},
    )
    guard = game.keywords.find("Guard").keyword

    assert [keyword.name for keyword in game.keywords.declared] == ["Guard", "First Strike", "Flying"]
    assert (guard.color, guard.reminder) == ("blue", "Must be attacked first.")


@pytest.mark.parametrize(
    ("keywords", "code"),
    [('{"[Guard]": A.}', "L004"), ("{Guard: A., guard: B.}", "L006"), ("{Guard: {colour: red}}", "L003")],
)
def test_a_faulty_keyword_is_a_finding(check_text, keywords, code):
    assert codes(check_text("", f"keywords: {keywords}\n")) == [code]
