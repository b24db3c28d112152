import checking
import pytest
from support import codes, image_file, only

import cardforge

DECK = "decks: {d: {cards: [{name: A, suit: red, count: 1}, {name: B, suit: black, count: 3}]}}\n"
VILLAGE = "decks: {r: {kind: role, cards: [{name: Wolf, count: 2}, {name: Villager, count: 3}]}}\n"


@pytest.fixture
def check(load):
    """The findings about files and rules, with nothing laid out."""

    def check(game_yaml, players=None):
        game = load(game_yaml)
        return [*game.read_findings, *checking.check(game, players)]

    return check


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


@pytest.mark.parametrize(
    ("expectation", "found"),
    [
        ("where: {rank: {min: 2, max: 9}}, count: 3", []),
        ("where: {rank: {min: 3}}, count: 3", ["C001"]),
        ("where: {rank: {not: K}}, count: 3", []),
        ("where: {rank: {not: {max: 2}}}, count: 3", []),
        ("where: {tag: ''}, count: 3", []),
        ("where: [a, b], count: 3", []),
        ("per: suit, count: 2", []),
        ("per: suit, share: 50%", []),
        ("per: [suit, rank], count: 1", ["C001"]),
        ("per: tag, count: 1", []),
        ("per: siut, count: 2", ["C003"]),
        ("where: Z, per: suit, count: 2", ["C001"]),
        ("where: {rank: {least: 2}}, count: 1", ["L003"]),
    ],
)
def test_conditions_and_groups(lint, expectation, found):
    cards = (
        "{name: A, suit: x, rank: 2}, {name: B, suit: y, rank: 9, count: 2}, {name: C, suit: X, rank: K, tag: [p, q]}"
    )

    assert codes(lint(f"decks: {{d: {{cards: [{cards}]}}}}\nexpect: [{{deck: d, {expectation}}}]")) == found


def test_a_group_with_no_cards_is_missed_if_its_value_is_declared(lint):
    rules = "rules: {fields: {d: {suit: {values: [red, black, green]}}}}\n"
    finding = only(lint(DECK + rules + "expect: [{deck: d, per: suit, count: {min: 1}}]"))

    assert finding.message == "deck 'd' has 0 cards with suit green; expected at least 1"


@pytest.mark.parametrize(
    ("rule", "value", "is_allowed"),
    [
        ("values: [red, blue]", "RED", True),
        ("values: [red, blue]", "[red, green]", False),
        ("type: integer", "-3", True),
        ("type: integer", "1.5", False),
        ("type: number, max: 1.5", "1.5", True),
        ("type: number, min: 2", "1.5", False),
        ("type: integer, values: [1, 2]", "3", False),
        ("min: 2, max: 10, values: [J]", "j", True),
        ("min: 2, max: 10, values: [J]", "10", True),
        ("min: 2, max: 10, values: [J]", "11", False),
        ("min: 2, max: 10, values: [J]", "Q", False),
        ("type: boolean", "No", True),
        ("type: boolean", "maybe", False),
        ("type: text", "[a]", False),
        ("type: list, values: [a, b]", "'a, b'", True),
        ("type: list, values: [a, b]", "'a, c'", False),
    ],
)
def test_field_values(check, rule, value, is_allowed):
    game = f"decks: {{d: {{cards: [{{name: A, f: {value}}}]}}}}\nrules: {{fields: {{d: {{f: {{{rule}}}}}}}}}"

    assert codes(check(game)) == ([] if is_allowed else ["C007"])


def test_a_bad_value_is_shown_in_its_cell(lint):
    game = "decks: {d: {cards: d.csv}}\nrules: {fields: {d: {suit: {values: [hearts, spades]}}}}"

    assert str(only(lint(game, {"d.csv": "name,suit\nHit,harts\n"}))).splitlines()[1:] == [
        "  2 | Hit,harts",
        "    |     ^^^^^",
        "hint: did you mean 'hearts'?",
    ]


def test_a_fault_on_every_card_is_not_said_for_every_card(check):
    cards = ", ".join(f"Card {number}" for number in range(50))
    findings = check(f"decks: {{d: {{cards: [{cards}]}}}}\nrules: {{fields: {{d: {{cost: {{required: true}}}}}}}}")

    assert len(findings) == 20
    assert findings[-1].message.endswith("and so on for 30 more cards")


@pytest.mark.parametrize(
    ("cards", "is_alike"),
    [
        ("Missed!, Missed", True),
        ("Fire Ball, fireball", True),
        ("José, Jose", True),
        ("Stagecoach, Stagecaoch", True),
        ("Dynamite, Dynammite", True),
        ("{name: Mustang, count: 3}, Mustanq", True),
        ("{name: Wizard, text: Zap.}, {name: Lizard, text: Zap.}", True),
        ("Wizard, Lizard", False),
        ("Plane, Planet", False),
        ("Potion II, Potion III", False),
        ("Hidden Key A, Hidden Key B, Hidden Key", False),
        ("Level 1, Level 11, Level 1.1, Level -1", False),
        ("'?', '!', 🐺, 🐑", False),
        ("Hit, Hit", False),
    ],
)
def test_similar_names(check, cards, is_alike):
    assert codes(check(f"decks: {{d: {{cards: [{cards}]}}}}")) == ["C011"] * is_alike


def heroes(count, life=4):
    return f"{{kind: character, cards: [{{name: Hero, life: {life}, count: {count}}}]}}"


@pytest.mark.parametrize(
    ("setup", "needed"),
    [
        ("{}", 5),
        ("{deal: {h: {each: 2, keep: 1}}}", 10),
        ("{deal: {h: {each: 2, pick: true}}}", 10),
        ("{draft: {decks: h}}", 8),
    ],
)
def test_characters_are_counted_for_the_way_they_are_dealt(check, setup, needed):
    def game(count):
        return f"players: 2-5\nsetup: {setup}\ndecks: {{h: {heroes(count)}}}"

    assert check(game(needed)) == []
    assert f"5 players can need {needed} of 'h'" in only(check(game(needed - 1))).message
    assert check(game(needed - 1), players=4) == []


def test_hands_and_tokens_count_the_role_bonus_and_every_character_kept(check):
    def game(cards, tokens):
        return f"""
            decks:
              main: {{cards: [{{name: Hit, count: {cards}}}]}}
              h: {{kind: character, cards: [{{name: A, life: 5}}, {{name: B, life: 3, count: 9}}]}}
              r: {{kind: role, cards: [King, Pawn]}}
            components: {{t: {{cards: [{{name: T, count: {tokens}}}]}}}}
            roles: {{2: {{King: 1, Pawn: 1}}}}
            setup: {{deal: {{h: {{each: 3, keep: 2}}}}, life: {{bonus: {{King: 1}}, tokens: t}}, hand: life}}
        """

    assert check(game(5 + 3 + 1, 5 + 3 * 3 + 1)) == []
    assert codes(check(game(8, 14))) == ["S002", "S003"]


@pytest.mark.parametrize(
    "setup",
    [
        "draft: {decks: x}",
        "draft: {decks: h, paid_from: x}",
        "reveal: x",
        "life: {field: x}",
        "life: {tokens: x}",
        "life: {bonus: {x: 1}}",
        "hand: 3",
    ],
)
def test_a_setup_that_names_nothing(check, setup):
    assert codes(check(f"decks: {{h: {heroes(9)}}}\nsetup: {{{setup}}}")) == ["S004"]


def test_the_narrowest_requirement_holds(check):
    game = (
        VILLAGE + "roles: {4: {Wolf: 1, Villager: 3}, 5: {Wolf: 2, Villager: 3}}\nrules: {required_roles: {Wolf: %s}}"
    )

    assert check(game % "{5: 2, 4+: 1}") == check(game % "{max: 1, 5: 2}") == []
    assert only(check(game % "{4+: 1}")).message == "5 players get 2 of 'Wolf'; the rules require 1"


def test_players_narrows_roles_to_one_count(load, run):
    game = load(VILLAGE + "players: 3-5\nroles: {3: {Villager: 3}, 4: {Wolf: 1, Villager: 2}}")

    assert [codes(cardforge.lint(game, count)) for count in (3, 4, 5, None)] == [
        [],
        ["R001"],
        ["R004"],
        ["R004", "R001"],
    ]
    assert [run("lint", "game", "--players", count).exit_code for count in (3, 4, 6)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("ignore", "left"),
    [("[]", 2), ("[c008]", 0), ("{C008: all}", 0), ("{C008: [A]}", 1), ("{C008: [a, B]}", 0), ("{C007: all}", 2)],
)
def test_ignoring_for_a_game_or_a_card(lint, ignore, left):
    rules = f"rules: {{fields: {{d: {{cost: {{required: true}}}}}}, ignore: {ignore}}}"

    assert codes(lint(DECK + rules)) == ["C008"] * left


@pytest.mark.parametrize(("cards", "code"), [("lost.csv", "L001"), ("[{name: A, art: lost.png}]", "T006")])
def test_ignoring_cannot_let_an_unread_or_undrawn_game_be_written(load, tmp_path, cards, code):
    game = load(f"decks: {{d: {{cards: {cards}}}}}\nrules: {{ignore: [{code}]}}")

    with pytest.raises(cardforge.GameError) as raised:
        cardforge.write_pdf(game, tmp_path / "out.pdf")
    assert sorted(codes(raised.value.findings)) == ["C015", code]
    assert not (tmp_path / "out.pdf").exists()


def test_github_format_gives_paths_from_here_and_escapes(write, run):
    write({"game.yaml": DECK + "expect: [{deck: d, where: A, share: 50%}]"})
    result = run("lint", "game", "--format", "github")

    assert result.exit_code == 1
    assert result.stdout.startswith("::error title=cardforge (C002),file=game/game.yaml,line=2,col=37,endColumn=39::")
    assert "expected 50%25%0Ahint: " in result.stdout
    assert result.stdout.count("\n") == 1


@pytest.mark.parametrize(("cards", "left"), [("[A]", ["T009"]), ("[B]", ["T009"]), ("[A, B]", [])])
def test_a_fault_that_cards_share_goes_only_if_ignored_for_them_all(lint, cards, left):
    game = f"decks: {{d: {{template: t.yaml, cards: [A, B]}}}}\nrules: {{ignore: {{T009: {cards}}}}}"

    assert codes(lint(game, {"t.yaml": "layers: [{text: Edge, left: 0, top: 0, width: 12, height: 5}]"})) == left


def test_a_role_with_no_back_gives_itself_away(lint):
    game = "decks: {r: {kind: role, cards: [{name: Wolf, back: none}, Seer]}}\nroles: {2: {Wolf: 1, Seer: 1}}"

    assert only(lint(game)).code == "R009"


def test_pictures_with_like_file_names_are_no_slip(write):
    folder = write({name: image_file((750, 1050)) for name in ("Fireball.png", "Firebal.png")})
    game = cardforge.load_game(folder)

    assert (len(game.cards), checking.check(game)) == (2, [])
