"""What lint says of a translation, and that the bundled German is whole."""

import pytest
from support import codes, only
from translator import CAMP, GERMAN, fill_in, printed, rows_of, save

import cardforge
from cardforge.api.workbench import layout_of


def german(folder):
    return cardforge.lint(cardforge.load_game(folder, lang="de"))


@pytest.mark.parametrize(
    ("original", "translation", "expected"),
    [
        ("Draw 2.", "Ziehe 3.", ["G005"]),
        ("Draw 2.", "Ziehe.", ["G005"]),
        ("Draw 1.", "Ziehe 2.", ["G005"]),
        ("Pay 2, gain 2.", "Zahle 2, nimm.", ["G005"]),
        ("Draw two.", "Ziehe 3.", ["G005"]),
        ("Draw two.", "Ziehe 2.", []),
        ("Draw a card.", "Ziehe 1 Karte.", []),
        ("Pay 2 for 1,000.", "1.000 für 2.", []),
        ("Draw 12.", "Ziehe ١٢.", []),
        ("Draw 3.", "Ziehe 三.", []),
        ("Gain {star}{star}.", "Nimm {star}.", ["G006"]),
        ("On a ♥.", "Bei ♦.", ["G006"]),
        ("Cut Ropes.", "Kappe Taue.", ["G007"]),
        ("Cut a **Rope**.", "Kappe ein Rope.", ["G007"]),
        ("Cut Ropes.", "Kappe die Seile.", []),
        ("A Ropewalk, on rope.", "Eine Reeperbahn.", []),
        ("Is it hot?", "Ist es hei?er?", ["G009"]),
        ("Well then?", "Na und? ja.", []),
        ("Plus a card.", "#NAME?", ["G009"]),
    ],
)
def test_a_translation_is_compared_with_its_original(write, original, translation, expected):
    cards = f'name,name_de,text,text_de\nRope,Seil,"{original}","{translation}"\n'
    findings = [each for each in german(write({**CAMP, "camp.csv": cards})) if "G004" < each.code < "H"]

    assert codes(findings) == expected
    assert all((each.place.file, each.place.line, each.card) == ("camp.csv", 2, "rope") for each in findings)


def test_a_line_that_differs_on_purpose_can_be_accepted(write):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN | {"Burn 2 Ropes for {star}.": "Verbrenne zwei Seile für {star}."})

    assert str(only(german(folder)).place).startswith("lang/de.csv:4:")
    save(path, [row | {"status": "OK"} for row in rows_of(path)])
    assert german(folder) == []


def test_a_repeated_text_is_missing_once_and_a_flood_is_summed_up(write):
    folder = write(CAMP)
    fill_in(folder, GERMAN | {"Holds fast.": ""})

    assert (only(german(folder)).code, str(only(german(folder)).place)) == ("G003", "camp.csv:3:6")
    write({"camp.csv": "name\n" + "".join(f"Peg {number}\n" for number in range(30))})
    findings = german(folder)
    assert len(findings) == 10
    assert findings[-1].message.endswith("and so on for 20 more texts")


def test_a_translation_that_does_not_fit_is_told_at_its_own_cell(write):
    folder = write(CAMP)
    fill_in(folder, GERMAN | {"Holds fast.": "Hält sehr fest. " * 200})
    errors = [finding for finding in german(folder) if finding.severity == "error"]

    assert {(finding.place.file, finding.place.line) for finding in errors} == {("lang/de.csv", 6)}
    assert cardforge.lint(cardforge.load_game(folder)) == []


def test_a_font_that_stands_in_is_named_once(write):
    folder = write(CAMP)
    fill_in(folder, lambda original: "حبل" if original in GERMAN else "", "ar")
    findings = cardforge.lint(cardforge.load_game(folder, lang="ar"))

    assert (codes(findings).count("T012"), codes(findings).count("G008")) == (1, 1)


def test_bang_is_whole_in_german():
    """After an edit: `cardforge translate bang --lang de -o card_data/bang/lang/de.csv`, and fill in the new lines.

    A new word of the table's or of a bundled template's goes in templates/lang/de.csv.
    """
    english, game = cardforge.load_game("bang"), cardforge.load_game("bang", lang="de")

    assert [str(finding) for finding in cardforge.lint(game)] == []
    assert [card.id for card in game.cards] == [card.id for card in english.cards]
    assert (game.shown_name("Outlaw"), game.roles) == ("Geächteter", english.roles)
    assert len(layout_of(game).sides) == len(layout_of(english).sides)


def test_the_bundled_templates_are_whole_in_german(tmp_path):
    for name in ("zap", "dodge-city", "accomplices"):
        rows = rows_of(cardforge.translate(cardforge.load_game(name), "de", tmp_path / f"{name}.csv").path)

        assert [row for row in rows if row["where"].startswith(("template <bundled>", "room:", "box:"))] == []


@pytest.mark.parametrize("template", ["default", "adaptive"])
def test_a_layout_that_was_kept_hides_no_gap_and_no_edit(write, template):
    cards = "name,speed,text,text_de\nRope,2,Holds fast.,Hält.\n"
    folder = write(
        {"game.yaml": f"name: Camp\ndecks: {{camp: {{cards: c.csv, template: {template}}}}}", "c.csv": cards}
    )
    fill_in(folder, GERMAN)

    assert codes(german(folder)) == codes(german(folder)) == ["G003"]
    fill_in(folder, {"speed": "Tempo"})
    assert german(folder) == []
    write({"c.csv": cards.replace("Hält.", "Reißt.")})
    assert {"TEMPO", "Reißt."} <= set(printed(cardforge.load_game(folder, lang="de"))["Rope"])
    assert not cardforge.translate(cardforge.load_game(folder), "de").unused
