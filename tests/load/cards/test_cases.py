"""One small file for each kind of table that used to be misread. Each is built, and its cards are read back."""

from pathlib import Path

import pytest
from reading import listed, said, total
from support import front, only, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out

CASES = Path(__file__).parent / "cases"
BUILDING = sorted(
    path.relative_to(CASES).as_posix()
    for path in CASES.rglob("*.*")
    if path.suffix not in (".png", "") and path.name != "slash-comments.yaml"
)


def case(name):
    return cardforge.load_game(CASES / name)


def printed(game, card=0):
    return " ".join(run.text for run in runs(lay_out(game).sides[game.cards[card]].front))


def warnings_of(game):
    return [finding for finding in cardforge.lint(game) if finding.severity == "warning"]


@pytest.mark.parametrize("name", BUILDING)
def test_each_lints_without_an_error_and_starts_a_game_with_the_same_cards(name):
    game = case(name)
    started = cardforge.load_game(cardforge.new_game("g", CASES / name))

    assert [str(finding) for finding in cardforge.lint(game) if finding.severity == "error"] == []
    assert [card.to_dict() for card in started.cards] == [card.to_dict() for card in game.cards]
    assert [deck.slots for deck in started.decks] == [deck.slots for deck in game.decks]


def test_a_count_in_a_phrase():
    game = case("count-in-a-phrase.csv")
    slots = game.decks[0].slots

    assert total(game) == 10
    assert (slots.type, slots.rules, slots.flavour) == (("Art der Karte",), ("Vorteil", "Nachteil"), ("Spruch",))
    assert (slots.stats, slots.hidden) == ((), ("Nr",))


def test_rules_in_game_text():
    game = case("rules-in-game-text.csv")

    assert game.cards[0].get("text").startswith("When you play this")
    assert game.decks[0].slots.flavour == ("lore",)


def test_stats_only():
    game = case("stats-only.csv")

    assert game.decks[0].slots.rules == ("Special",)
    assert game.decks[0].slots.stats[3:5] == ("Move 1", "Price 1")
    assert printed(game).count("Porter") == 1


def test_another_tools_columns_are_left_off_with_one_note():
    game = case("tool-columns/cards.csv")

    assert "Plain" not in printed(game)
    assert said(game, "note").count("left off the cards: 'Front Template', 'Back Template'") == 1


def test_of_two_pictures_the_frame_is_not_the_art():
    game = case("tool-columns/two-pictures.csv")

    assert [card.get("art") for card in game.cards] == ["otter.png", "heron.png"]
    assert "frame" not in printed(game).lower()


def test_a_long_helper_cell_is_named_and_not_printed():
    game = case("long-helper-cell.csv")

    assert "'export'" in only(warnings_of(game)).message
    assert "otter_01" not in printed(game)


def test_one_odd_character_costs_a_warning():
    assert only(warnings_of(case("one-odd-character.csv"))).place.line == 3


def test_one_wild_row_costs_a_warning():
    game = case("one-wild-row.csv")

    assert [card.name for card in game.cards] == ["Oar", "Sail", "Net"]
    assert only(warnings_of(game)).place.line == 3


@pytest.mark.parametrize(("name", "cards"), [("blank-cards.json", 4), ("blank-cards.csv", 7)])
def test_blank_cards_are_printed(name, cards):
    assert total(case(name)) == cards
    assert "no name, text or art" in said(case(name), "warning")


def test_stacked_tables_each_have_their_own_headers():
    cards = case("stacked-tables.csv").cards

    assert [(card.name, card.get("Rank"), card.get("Description"), card.get("text")) for card in cards] == [
        ("Scout", "Low", None, "Look at the top card."),
        ("Smith", "High", None, "Mend one item."),
        ("Flood", None, "The river rises.", "Discard one item."),
    ]


def test_suits_that_hold_ranks():
    cards = case("suit-then-rank.yaml").cards

    assert [(card.get("suit"), card.get("rank")) for card in cards] == [(s, r) for s in ("Wind", "Rain") for r in "23K"]
    assert cards[2].get("text") == "A gale moves every boat."


def test_a_lookup_sheet_is_no_deck():
    game = case("lookup-sheet.xlsx")

    assert [card.name for card in game.cards] == ["Teich", "Hain"]
    assert game.decks[0].slots.type == ("Art des Gebiets",)
    assert "'Listen' is left out" in said(game, "warning")


def test_rows_that_a_quote_swallows():
    game = case("swallowed-rows.tsv")

    assert listed(game) == [("Rope", 1, '"Up we go'), ("Map", 1, "Look"), ("Plank", 1, 'Move 5"')]
    assert str(only(game.read_findings).place) == "swallowed-rows.tsv:2:6"


def test_slash_comments_are_named():
    finding = only(case("slash-comments.yaml").read_findings)

    assert (finding.place.line, finding.message) == (1, "in YAML, comments start with #, not //")


def test_struck_text_is_left_out():
    game = case("struck-text.xlsx")

    assert listed(game) == [("Spark", 1, "Deal 3 damage.")]
    assert "struck-through" in said(game, "note")


def test_a_picture_in_a_cell_is_the_art():
    game = case("picture-in-cell.xlsx")

    assert warnings_of(game) == [] or all("dpi" in finding.message for finding in warnings_of(game))
    assert game.folder.embedded[game.cards[0].get("art")].startswith(b"\x89PNG")
    assert len(pictures(front(game))) > 0


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("inline-and-value.xlsx", {"name": "Fire", "text": "x"}),
        ("number-formats.xlsx", {"bonus": "lose 2", "type": "Type: Fire"}),
        ("east-asian-date.xlsx", {"date": "2023-03-15"}),
        ("macro-sheet.xlsx", {"name": "A"}),
        ("empty-style.xlsx", {"name": "Fire", "cost": "1"}),
    ],
)
def test_a_cell_is_what_the_sheet_shows(name, fields):
    game = case(name)

    assert {key: game.cards[0].get(key) for key in fields} == fields
    assert game.read_findings == ()
