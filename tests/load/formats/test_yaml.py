"""YAML's slips are named where they are, and pasted characters move no line."""

import pytest
from support import only

import cardforge


@pytest.mark.parametrize(
    ("content", "where", "words"),
    [
        ("decks:\n  d: {color: #ff0000, cards: [A]}\n  e: {cards: [B]}\n", "2:14", "#ff0000 is read as a comment"),
        ("decks:\n  d: {cards: [A],\n      color: #f00}\nname: X\n", "3:14", "#f00 is read as a comment"),
        ("name:\xa0My game\ndecks: {d: {cards: [A]}}\n", "1:6", "no-break space"),
        ("decks:\n  d:\n    color:\xa0red\n\n    cards: [A]\n", "3:11", "no-break space"),
        ("decks:\n  d:\n    cards:\n      - name:\xa0Axe\n", "4:14", "no-break space"),
        ("decks:\n  d: {cards: [A], color:\xa0red}\n", "2:25", "no-break space"),
        ("decks:\n\xa0\xa0d: {cards: [A]}\n", "2:1", "no-break space"),
        ("decks:\n  d: {cards: [A], name: “{x}”}\n", "2:25", "curly quote"),
        ("name: “Choose one: draw”\ndecks: {d: {cards: [A]}}\n", "1:7", "curly quote"),
        ("name: X\n// to do\ndecks: {d: {cards: [A]}}\n", "2:1", "comments start with #"),
    ],
)
def test_a_slip_is_named_on_its_own_line(write, content, where, words):
    finding = only(cardforge.load_game(write({"game.yaml": content.encode()})).read_findings)

    assert (str(finding.place), finding.code) == (f"game.yaml:{where}", "L002")
    assert words in finding.message


def test_no_break_spaces_in_text_are_the_designers_own(load):
    game = load("decks:\n  d:\n    cards:\n      - name: Épée\n        text: effet:\xa0piochez\xa0!\n")

    assert (game.cards[0].get("text"), game.read_findings) == ("effet:\xa0piochez\xa0!", ())


@pytest.mark.parametrize(
    "typed", ['"one\u2028two\u2029three"', "one\u2028two\u2029three", "one\u2028two\u2029three\u2028"]
)
def test_a_pasted_line_separator_builds_and_moves_no_line(write, typed):
    content = f"decks:\n  d:\n    cards:\n      - name: A\n        text: {typed}\n      - {{name: B, count: COPIES}}\n"
    game = cardforge.load_game(write({"game.yaml": content.replace("COPIES", "2").encode()}))

    assert (game.cards[0].get("text"), cardforge.lint(game)) == ("one\u2028two\u2029three", [])
    finding = only(cardforge.load_game(write({"game.yaml": content.encode()})).read_findings)
    assert (finding.place.line, "COPIES" in finding.place.excerpt) == (6, True)


def test_a_control_character_costs_a_warning(write):
    game = cardforge.load_game(write({"c.yaml": b"- Axe\n- Sa\x07w\n"}) / "c.yaml")

    assert [card.name for card in game.cards] == ["Axe", "Saw"]
    assert (only(game.read_findings).severity, game.read_findings[0].place.line) == ("warning", 2)
