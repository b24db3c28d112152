"""Lint holds the box to the set-up. Each check's own wrong and right examples run in test_explanations.py."""

import pytest
from support import codes, only

STARTERS = "decks: {starters: {kind: supply, cards: [{name: Copper, count: 28}, {name: Dagger, count: 12}]}}"


def test_a_number_that_varies_is_checked_at_its_own_count(lint):
    game = "players: 2-4\ndecks: {main: {cards: [{name: A, count: 20}]}}\nsetup: {hand: {2: 10, 3: %d, 4: 5}}"

    assert lint(game % 6) == []
    assert "3 players can need 21 of 'main' (hands of 7)" in only(lint(game % 7)).message


def test_a_card_that_is_dealt_twice_by_name_is_counted_twice(lint):
    setup = "setup: {personal_deck: {from: starters, cards: {Copper: 7}}, deal: {starters: {cards: {copper: 1}}}}"
    finding = only(lint(f"players: 2-4\n{STARTERS}\n{setup}"))

    assert finding.code == "S010" and "4 players can need 32 of 'copper' (8 each)" in finding.message


def test_a_hand_from_a_personal_deck_takes_nothing_from_the_playing_deck(lint):
    decks = STARTERS.replace("decks: {", "decks: {market: {cards: [Sword]}, ")

    assert (
        lint(f"players: 4\n{decks}\nsetup: {{personal_deck: {{from: starters, cards: {{Copper: 7}}}}, hand: 5}}") == []
    )


@pytest.mark.parametrize(
    ("setup", "code", "at", "hint"),
    [
        ("personal_deck: {from: starter, cards: {Copper: 1}}", "S004", "starter,", "'starters'"),
        ("personal_deck: {from: starters, cards: {Coper: 1}}", "S004", "Coper", "'Copper'"),
        ("deal: {starters: {cards: {Dager: 1}}}", "S004", "Dager", "'Dagger'"),
        ("personal_deck: {from: starters}", "L005", "{from", "cards"),
        ("deal: {starters: {each: 2, cards: {Dagger: 1}}}", "L004", "{each", "under cards"),
        ("deal: {starters: {2: 1, few: 2}}", "L004", "few", "4-7"),
        ("deal: {starters: {each: {2: 3, 3: 1}, keep: 2}}", "L004", "{each", "lower keep"),
        ("deal: {starters: {2: 1}}", "S013", "{2:", "add '3"),
    ],
)
def test_a_fault_in_the_set_up_has_its_place_and_a_hint(lint, setup, code, at, hint):
    finding = only(lint(f"players: 2-3\n{STARTERS}\nsetup: {{{setup}}}"))

    assert (finding.code, finding.place.line) == (code, 3)
    assert finding.place.excerpt[finding.place.column - 1 :].startswith(at) and hint in finding.hint


@pytest.mark.parametrize(
    ("more", "taken"),
    [
        ("table: {areas: {mine: {}}, new_game: {starters: {move: 7, from: coppers, to: mine, face: down}}}", 28),
        ("setup: {hand: 2}\ntable: {piles: {row: {}}, new_game: {move: 3, from: coppers, to: row}}", 11),
        ("setup: {hand: 2}\ntable: {piles: {row: {}}, new_game: {move: 2, from: coppers, to: row}}", None),
        ("setup: {hand: 2}\ntable: {new_game: {move: 2, from: coppers, to: hand, fill: true}}", None),
        ("setup: {hand: 2}\ntable: {new_game: [{recall: coppers}, {move: 2, from: coppers, to: hand}]}", None),
    ],
)
def test_the_tables_own_steps_count_on_top_of_the_deal(lint, more, taken):
    findings = lint(f"players: 4\ndecks: {{coppers: {{cards: [{{name: Copper, count: 10}}]}}}}\n{more}")

    assert codes(findings) == (["S011"] if taken else [])
    assert all(f"takes {taken} of 'coppers', but the table has 10" in finding.message for finding in findings)
