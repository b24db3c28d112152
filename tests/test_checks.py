import pytest
from support import codes, only

DECK = "decks: {d: {cards: [{name: A, suit: red, count: 1}, {name: B, suit: black, count: 3}]}}\n"
VILLAGE = "decks: {r: {kind: role, cards: [{name: Wolf, count: 2}, {name: Villager, count: 3}]}}\n"


@pytest.mark.parametrize(
    ("expectation", "found"),
    [
        ("count: 4", []),
        ("count: 5", ["C001"]),
        ("where: {suit: RED}, count: 1", []),
        ("where: {suit: [red, black]}, count: {min: 4, max: 6}", []),
        ("where: {suit: black}, count: {max: 2}", ["C001"]),
        ("where: {suit: red}, share: 25%", []),
        ("where: {suit: red}, share: 1/4", []),
        ("where: {suit: red}, share: 26%", ["C002"]),
        ("where: {siut: red}, count: 1", ["C003"]),
    ],
)
def test_expectations(lint, expectation, found):
    assert codes(lint(f"{DECK}expect: [{{deck: d, {expectation}}}]")) == found


@pytest.mark.parametrize(
    ("rest", "found"),
    [
        ("roles: {4: {Wolf: 1, Villager: 3}}", []),
        ("roles: {4: {Wolf: 1, Villager: 2}}", ["R001"]),
        ("roles: {4: {Wolf: 1, Villager: 2, Vilager: 1}}", ["R002"]),
        ("roles: {4: {Wolf: 3, Villager: 1}}", ["R003"]),
        ("players: 4-5\nroles: {4: {Wolf: 1, Villager: 3}}", ["R004"]),
        ("players: 4\nroles: {4: {Wolf: 1, Villager: 3}, 5: {Wolf: 2, Villager: 3}}", ["R005"]),
        ("roles: {3: {Villager: 3}}", ["R007"]),
        ("roles: {4: {Wolf: 2, Villager: 3}}", ["R008"]),
    ],
)
def test_role_tables(lint, rest, found):
    assert codes(lint(VILLAGE + rest)) == found


def test_roles_need_a_role_deck(lint):
    assert codes(lint(DECK + "roles: {1: {A: 1}}")) == ["R006"]


def test_a_role_with_its_own_back_gives_itself_away(lint):
    game = "decks: {r: {kind: role, cards: [Wolf, {name: Seer, back: party}]}}\nroles: {2: {Wolf: 1, Seer: 1}}"

    assert only(lint(game)).code == "R009"


def test_empty_decks_and_games(lint):
    assert codes(lint("decks: {d: {cards: [A]}, e: {cards: []}}")) == ["C004"]
    assert codes(lint("decks: {d: {cards: [{name: A, count: 0}]}}")) == ["C005"]


def test_a_deck_that_could_not_be_read_is_not_also_miscounted(lint):
    assert codes(lint("decks: {d: {cards: lost.csv}}\nexpect: [{deck: d, count: 4}]")) == ["L001"]
