"""Narrowing a print, the rest of the box, and the record of what was printed."""

import json
from collections import Counter
from pathlib import Path

import pytest
from pdf_reader import read_pages
from pytest import approx
from support import codes

import cardforge
from cardforge.export.sheets import tiling

PLAIN = {"f.yaml": "layers: [{text: '{{ name }}{{ text }}'}]", "rules.md": "# How to play\n\nTake turns.\n"}
BOX = """
    rulebook: rules.md
    decks:
      roles: {kind: role, template: f.yaml, cards: [{name: Wolf, count: 2}, {name: Sheep, count: 3}, Seer]}
      aids: {kind: reference, template: f.yaml, cards: [{name: Day, count: 5}, {name: Night, count: 5}]}
      heroes: {kind: character, template: f.yaml, cards: [A, B, C, D, E]}
    components:
      coins: {round: true, template: f.yaml, cards: [{name: C, count: 12}]}
      mats: {kind: board, template: f.yaml, cards: [{name: Mat, count: 5}]}
    roles:
      3: {Wolf: 1, Sheep: 2}
      5: {Wolf: 2, Sheep: 2, Seer: 1}
    setup: {deal: {aids: 2, mats: 1}}
"""
RECORD = Path("out/game/printed.json")


def names(path):
    return Counter(card.text for page in read_pages(path) for card in page.cards)


@pytest.fixture
def box(load):
    return load(BOX, PLAIN)


def test_players_narrow_roles_and_what_each_player_gets_but_not_decks_to_choose_from(box):
    cards = names(cardforge.write_pdf(box, layout="sheet", players=3))
    parts = names(cardforge.write_pdf(box, layout="sheet", players=3, parts=True))

    assert cards == {"Wolf": 1, "Sheep": 2, "Day": 3, "Night": 3, **dict.fromkeys("ABCDE", 1)}
    assert parts == {"C": 12, "Mat": 3}


def test_cards_are_chosen_by_name_in_any_case(box):
    assert names(cardforge.write_pdf(box, layout="sheet", cards=["wolf", "SEER"])) == {"Wolf": 2, "Seer": 1}
    assert cardforge.write_pdf(box, cards="Mat").name == "game-parts.pdf"


def test_build_keeps_cards_parts_and_rules_apart_and_keeps_no_record(box):
    paths = cardforge.build(box)
    pieces = [card for page in read_pages(paths["parts"]) for card in page.cards]
    mat = next(card for card in pieces if card.text == "Mat")

    assert [paths[kind].name for kind in ("pdf", "parts", "rules")] == ["game.pdf", "game-parts.pdf", "game-rules.pdf"]
    assert sum(len(page.cards) for page in read_pages(paths["pdf"])[::2]) == 21
    assert Counter(card.text for card in pieces if card.text) == {"C": 24, "Mat": 5}
    assert sorted(mat[2:4]) == approx([120, 180], abs=0.01)
    assert "Take turns." in read_pages(paths["rules"])[0].text
    assert cardforge.write_pdf(box, "r.pdf", rules=True).read_bytes() == paths["rules"].read_bytes()
    assert not RECORD.exists()


def test_a_board_without_a_back_is_not_folded(box):
    pages = read_pages(cardforge.write_pdf(box, layout="fold", decks=["mats"]))

    assert [len(page.cards) for page in pages] == [2, 2, 1]


def test_a_board_that_cannot_even_be_tiled_stops_its_own_print_but_not_a_build(load, monkeypatch):
    game, found = load("decks: {d: {cards: [A]}}\ncomponents: {m: {kind: board, card_size: 38x25cm, cards: [M]}}"), []
    assert "parts" in cardforge.build(game, "tiled")

    monkeypatch.setattr(tiling, "MOST_PIECES", 1)
    paths = cardforge.build(game, on_finding=found.append)
    assert "pdf" in paths and "parts" not in paths and "P010" in codes(found)
    with pytest.raises(cardforge.GameError, match="O001"):
        cardforge.write_pdf(game, parts=True)
    assert len(read_pages(cardforge.write_pdf(game, parts=True, paper="a3", layout="sheet"))) == 1


@pytest.fixture
def reprint(write, run):
    """Prints decks given as lists of cards, and returns the faces printed and the lines about cards to take out."""

    def reprint(*arguments, more="", **decks):
        lines = "".join(f"  {name}: {{template: f.yaml, {more} cards: [{cards}]}}\n" for name, cards in decks.items())
        result = run("print", write({"game.yaml": "decks:\n" + lines, **PLAIN}), *arguments)
        assert result.exit_code == 0, result.stderr
        pages = read_pages(Path(result.stdout.strip())) if result.stdout else []
        faces = sorted(card.text for page in pages if page.text for card in page.cards)
        return faces, [line.strip() for line in result.stderr.splitlines() if "×" in line]

    return reprint


def test_changed_prints_what_is_new_edited_or_added_and_says_what_to_take_out(reprint):
    reprint(d="Same, {name: Edit, text: 1, count: 2}, {name: More, count: 2}, {name: Less, count: 3}, Gone")
    now = "New, Same, {name: Edit, text: 2, count: 2}, {name: More, count: 5}, {name: Less, count: 1}"

    assert reprint("--changed", d=now) == (
        ["Edit2", "Edit2", "More", "More", "More", "New"],
        ["2 × Edit, from d", "1 × Gone, from d", "2 × Less, from d"],
    )
    assert reprint("--changed", d=now) == ([], [])


def test_only_the_look_counts(reprint):
    reprint(d="A, B, {name: C, suit: x}")

    assert reprint("--changed", "--paper", "a3", d="B, {name: A, note: unseen, id: first}, {name: C, suit: x}") == (
        [],
        [],
    )
    assert reprint("--changed", d="A, B, {name: C, suit: x}, {name: C, suit: y}") == (["C"], [])


def test_a_new_back_counts_only_when_backs_are_printed(reprint):
    reprint(d="A")

    assert reprint("--changed", "--layout", "sheet", more="color: teal,", d="A") == ([], [])
    assert reprint("--changed", more="color: teal,", d="A") == (["A"], ["1 × A, from d"])


@pytest.mark.parametrize("narrowing", [["--deck", "d"], ["--card", "A"]])
@pytest.mark.parametrize("changed", [[], ["--changed"]])
def test_the_record_is_updated_only_for_what_was_printed(reprint, narrowing, changed):
    reprint(d="A", e="B, Gone")
    now = {"d": "{name: A, text: 2}", "e": "{name: B, text: 2}"}

    assert reprint(*narrowing, *changed, **now)[0] == ["A2"]
    assert reprint("--changed", **now) == (["B2"], ["1 × B, from e", "1 × Gone, from e"])


def test_more_players_need_only_the_extra_cards_and_fewer_take_none_out(box):
    told = []

    def changed(**choices):
        return cardforge.write_pdf(box, layout="sheet", changed=True, on_finding=told.append, **choices)

    changed(players=3)
    assert names(changed(players=5)) == {"Wolf": 1, "Seer": 1, "Day": 2, "Night": 2}
    assert changed(players=3) is None
    assert names(changed(parts=True)) == {"C": 12, "Mat": 5}
    assert names(changed()) == {"Sheep": 1}
    assert changed(parts=True) is None and told == []


def test_an_expansion_that_is_left_out_stays_in_the_record(write, run):
    write({"base/game.yaml": "decks: {d: {cards: [A]}}", "x/game.yaml": "extends: ../base\ndecks: {d: {cards: [B]}}"})
    both = ("print", "game/base", "--with", "game/x", "--root", "game", "--changed")

    assert "2 cards on 1 sheet" in run(*both).stderr
    assert "nothing new to print, no findings" in run("print", "game/base", "--changed").stderr
    assert "nothing new to print" in run(*both).stderr


def test_the_record_is_versioned_repeatable_and_goes_where_it_is_told(reprint):
    reprint("--record", "mine.json", d="{name: A, count: 2}")
    first = Path("mine.json").read_bytes()
    reprint("--record", "mine.json", d="{name: A, count: 2}")
    stored = json.loads(first)

    assert Path("mine.json").read_bytes() == first and not RECORD.exists()
    assert stored["format"] == 1
    assert [list(entry) for entry in stored["cards"]] == [["deck", "id", "name", "source", "front", "back", "copies"]]
    assert stored["cards"][0]["copies"] == 2


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe{", b"[]", b'{"format": 2}', b'{"format": 1}', b'{"format": 1, "cards": [{"id": 3}]}']
)
def test_a_damaged_or_newer_record_is_never_overwritten(write, run, content):
    folder = write({"game.yaml": "decks: {d: {cards: [A]}}"})
    RECORD.parent.mkdir(parents=True)
    RECORD.write_bytes(content)
    refused, plain = run("print", folder, "--changed"), run("print", folder)

    assert (refused.exit_code, plain.exit_code) == (1, 0)
    assert "error[P005]" in refused.stderr and "warning[P006]" in plain.stderr
    assert ("upgrade" in refused.stderr) == (b"2" in content)
    assert RECORD.read_bytes() == content


def test_a_print_that_fails_is_not_recorded_and_a_record_that_fails_costs_no_print(write, run):
    folder = write({"game.yaml": "decks: {d: {cards: [A]}}"})

    assert run("print", folder, "-o", folder / "game.yaml").exit_code == 2 and not RECORD.exists()
    Path("out").write_text("in the way")
    result = run("print", folder, "-o", "a.pdf")
    assert result.exit_code == 0 and "P006" in result.stderr and Path("a.pdf").exists()
