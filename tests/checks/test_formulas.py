import random

import pytest
from checking import check
from support import codes, only

from cardforge.load.game.formulas import statement
from cardforge.model.finding import Problem
from cardforge.model.formulas import FormulaError, evaluate
from cardforge.model.values import Place, Text

UNITS = "name,type,Mana Cost,power,health\nSquire,unit,1,1,2\nKnight,unit,2,3,3\nOgre,unit,3,6,2\nZap,spell,X,,\n"
FIELDS = {"a": "3", "half": "0.5", "type": "Unit", "blank": "", "tags": ("fly", "Fast"), "flag": "no"}


@pytest.fixture
def expect(load):
    def expect(entry, more="", cards=UNITS):
        game = load(f"decks: {{units: {{cards: units.csv}}}}\nexpect:\n  - {entry}\n{more}", {"units.csv": cards})
        return [*(found for found in game.read_findings if found.code != "L012"), *check(game)]

    return expect


def result(formula, fields=FIELDS):
    return evaluate(statement(Text(formula, Place("test"))).root, fields.__getitem__)


def test_each_card_that_breaks_the_curve_is_named_at_its_row(expect):
    knight, ogre = expect("{deck: units, where: {type: unit}, each: power + health <= 2 * mana_cost + 1}")

    assert knight.message == (
        "'Knight' breaks power + health <= 2 * mana_cost + 1: with power 3, health 3, mana_cost 2, that is 6 <= 5"
    )
    assert [(found.code, found.card, found.place.file, found.place.line) for found in (knight, ogre)] == [
        ("C020", "knight", "units.csv", 3),
        ("C020", "ogre", "units.csv", 4),
    ]


def test_cards_that_cannot_be_judged_are_one_warning(expect):
    finding = only(expect("{deck: units, each: power < 9}", cards=UNITS + "Fog,spell,1,*,\n"))

    assert (finding.code, finding.message) == (
        "C021",
        "this formula cannot judge 'Zap', as it has no power; it leaves out 2 cards in all: Zap, Fog",
    )


def test_a_card_can_be_let_off(expect):
    assert expect("{deck: units, each: (power or 0) < 6}", "rules: {ignore: {C020: [Ogre]}}") == []


def test_a_misspelt_field_or_value_is_named(expect):
    assert only(expect("{deck: units, each: pwoer < 6}")).hint == "did you mean 'power'?"
    assert "put quotes round text" in only(expect("{deck: units, each: type == unit}")).hint
    assert "did you mean 'unit'?" in only(expect("{deck: units, where: {type: unti}, each: power < 6}")).hint


def test_a_wrong_formula_does_not_bury_the_rest(expect):
    findings = expect("{deck: units, each: power < 0}", cards="name,power\n" + "".join(f"N {n},1\n" for n in range(50)))

    assert len(findings) == 20 and findings[-1].message.endswith("and so on for 30 more cards")


@pytest.mark.parametrize(
    "formula",
    [
        "0.1 + 0.2 == 0.3",
        "1 <= a <= 3 and not 1 <= a < 3",
        "a / 2 == 1.5 and a // 2 == 1 and a % 2 == 1 and a ** 2 == 9 and -a == -3",
        "type == 'unit' and type in ['spell', 'UNIT'] and type not in ['spell']",
        "'fast' in tags and 'ni' in type and tags | length == 2",
        "blank == '' or blank > 1",
        "blank | default(4) == 4 and (blank or 0) == 0",
        "max(a, 5) - min(a, 5, 1) == 4 and abs(1 - a) == 2",
        "round(half) == 1 and round(-half) == -1 and ceil(half) == 1 and floor(half) == 0",
        "(a if type == 'unit' else blank) ≥ 3",
        "not flag and flag == false",
        "{{ card.a == card['a'] == 3.0 }}",
    ],
)
def test_what_formulas_can_say(formula):
    assert result(formula) is True


def test_arithmetic_agrees_with_python():
    dice = random.Random(16)

    def expression(depth):
        return (
            dice.choice("abc")
            if not depth
            else f"({expression(depth - 1)}) {dice.choice('+-*')} {expression(depth - 1)}"
        )

    for _ in range(100):
        numbers = {name: dice.randint(-9, 9) for name in "abc"}
        typed = expression(3)

        assert result(f"{typed} == {eval(typed, {}, numbers)}", {name: str(n) for name, n in numbers.items()}) is True


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("a = 3", "L060"),
        ("a + 1", "L004"),
        ("a <", "L060"),
        ("a.b.c > 1", "L060"),
        ("a.upper() > 1", "L060"),
        ("open('f') > 1", "L060"),
        ("max(a) > 1", "L060"),
        ("a[0] > 1", "L060"),
        ("type == '\\ud800'", "L060"),
        ("1 < (1 < a < 2) < 3", "L060"),
        ("a > 1e999", "L010"),
        ("a > 1" + "0" * 19, "L010"),
        ("(" * 240 + "a" + ")" * 240 + " > 1", "L010"),
        ("a" + "+1" * 100 + " > 1", "L010"),
        ("a" + " " * 500 + "> 1", "L010"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_refused_when_it_is_read(formula, code):
    with pytest.raises(Problem) as refusal:
        result(formula)

    assert refusal.value.code.id == code


@pytest.mark.parametrize("formula", ["a / 0 > 1", "9 ** 9 ** 9 > 1", "9 ** 99 > 1", "a ** half > 1", "type * 9999 > 1"])
def test_work_is_bounded(formula):
    with pytest.raises(FormulaError):
        result(formula)


def test_formulas_are_limited_by_their_work_on_all_cards(load):
    entries = "".join(f"  - {{deck: d, each: '{'+'.join('n' * 40)} > {number}'}}\n" for number in range(70))
    game = load("decks: {d: {generate: {for: {n: 1..1000}}}}\nexpect:\n" + entries)

    assert codes(game.read_findings) == ["L010"]
