"""What `print` says about changed cards, `--since`, and `--stamp`."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest
from pdf_reader import read_pages

import cardforge

TEMPLATE = {"f.yaml": "layers: [{text: '{{ name }} {{ cost }}'}]"}
OLD = "{name: Knight, cost: 2}, {name: Elf, cost: 1}, {name: Goblin, cost: 4}, {name: Imp, cost: 0}"
NEW = "{name: Knight, cost: 3}, {name: Elf, cost: 1, count: 3}, {name: Goblyn, cost: 4}, {name: Imp, cost: 0}, Ent"
RECORD = Path("out/game/printed.json")


@pytest.fixture
def game(write):
    return lambda cards, more="": write(
        {"game.yaml": f"decks: {{d: {{template: f.yaml, {more} cards: [{cards}]}}}}", **TEMPLATE}
    )


def reasons(folder, **choices):
    printouts = []
    cardforge.write_pdf(cardforge.load_game(folder), changed=True, on_printout=printouts.append, **choices)
    return dict(printouts[0].reasons)


def test_changed_says_what_changed_on_each_card(game, run):
    run("print", game(OLD))

    assert reasons(game(NEW)) == {
        "Knight": "cost 2 → 3",
        "Elf": "2 more copies",
        "Goblyn": "name Goblin → Goblyn",
        "Ent": "new",
    }
    assert set(reasons(game(NEW, "color: teal,")).values()) == {"a new back"}
    (game(NEW, "color: teal,") / "f.yaml").write_text("layers: [{text: '{{ cost }}: {{ name }}'}]")
    assert set(reasons("game").values()) == {"redrawn, with the same fields"}


@pytest.mark.parametrize(
    "arguments", [["game/more", "--root", "game"], ["game/base", "--with", "game/more", "--root", "game"]]
)
def test_an_expansions_renamed_card_is_taken_out_of_the_box_even_with_no_base(write, run, arguments):
    def print_with(base_cards, own_cards, *options):
        base = f"decks: {{d: {{cards: [{base_cards}]}}}}"
        write({"base/game.yaml": base, "more/game.yaml": f"extends: ../base\ndecks: {{d: {{cards: [{own_cards}]}}}}"})
        return run("print", *arguments, *options).stderr

    print_with("Axe, Bow", "Wolf")
    said = print_with("Axe", "Bear", "--no-base", "--changed")

    assert "1 × Wolf" in said and "Bow" not in said


def test_a_card_that_waits_for_its_reprint_keeps_its_old_fields(game, run):
    run("print", game(OLD))
    run("print", game(NEW), "--card", "Elf")

    assert "  Knight: cost 2 → 3\n" in run("print", "game", "--changed").stderr


def test_a_record_without_fields_still_knows_which_cards_changed(game, run):
    run("print", game(OLD))
    RECORD.write_text(json.dumps({"format": 1, "cards": json.loads(RECORD.read_text())["cards"]}))

    assert reasons(game(NEW)) == {
        "Knight": "looks different",
        "Elf": "2 more copies",
        "Goblyn": "looks different",
        "Ent": "new",
    }
    assert reasons(game(NEW.replace("cost: 0", "cost: 5"))) == {"Imp": "cost 0 → 5"}


def test_changed_says_when_there_is_no_record_and_when_it_replaces_a_full_pdf(game, run):
    run("build", game(OLD))
    first = run("print", "game", "--changed").stderr
    second = run("print", game(NEW), "--changed").stderr
    elsewhere = run("print", game(OLD), "--changed", "-o", "extra.pdf").stderr

    assert "no record" in first and "--since" in first and "replaced" not in first
    assert f"replaced the earlier {Path('out/game/game.pdf')}" in second and "no record" not in second
    assert "replaced" not in elsewhere


def test_since_compares_with_a_copy_whatever_its_name_and_starts_the_record(game, run):
    shutil.copytree(game(OLD), "last-week")
    result = run("print", game(NEW), "--since", "last-week")
    fronts = read_pages(Path(result.stdout.strip()))[0]

    assert sorted(card.text.replace(" ", "") for card in fronts.cards) == ["Elf1", "Elf1", "Ent", "Goblyn4", "Knight3"]
    assert "Knight: cost 2 → 3" in result.stderr and "1 × Goblin" in result.stderr and "no record" not in result.stderr
    assert "nothing new to print" in run("print", "game", "--changed").stderr


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_stamp_is_on_every_front_and_no_back_and_is_no_change(game, low_ink):
    loaded = cardforge.load_game(game(OLD))
    path = cardforge.write_pdf(loaded, stamp="v0.4 *b*", record=RECORD, low_ink=low_ink)
    fronts, backs = read_pages(path)

    assert ["v0.4*b*" in card.text.replace(" ", "") for card in fronts.cards] == [True] * 4
    assert not any("v0.4" in card.text for card in backs.cards)
    assert cardforge.write_pdf(loaded, changed=True, stamp="v0.5") is None


def test_a_stamp_lies_inside_the_bottom_margin(game):
    path = cardforge.write_pdf(cardforge.load_game(game("{name: A, cost: 1}")), stamp="Z", layout="sheet")
    ((card,),) = (page.cards for page in read_pages(path))
    page = pypdfium2.PdfDocument(path.read_bytes())[0]
    text = page.get_textpage()
    _, bottom, _, top = text.get_charbox(text.get_text_range().index("Z"))
    above_the_cut = [card.y + card.height - (page.get_height() - y) * 25.4 / 72 for y in (bottom, top)]

    assert 1 < above_the_cut[0] < above_the_cut[1] < 3


@pytest.mark.parametrize("stamp", ["", "two\nlines", "x" * 25, "v\U0010fffd", "v\u0f00"])
def test_a_stamp_that_cannot_be_printed_is_wrong_usage(game, run, stamp):
    result = run("print", game(OLD), "--stamp", stamp)

    assert result.exit_code == 2 and "stamp" in result.stderr
