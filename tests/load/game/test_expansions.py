import pytest
from support import codes, only, pictures, svg

import cardforge
from cardforge.api.selection import selected
from cardforge.layout.cards import lay_out

BASE = {
    "base/game.yaml": """
        name: Base
        players: 2-3
        decks:
          main: {cards: [{name: Hit, rank: 1}, {name: Hit, rank: 2}, Heal], shared: [{name: Hit, art: hit.svg}]}
          spare: {cards: [Spare]}
        setup: {deal: {main: 1}, hand: 0}
        credits: By the base.
    """,
    "base/hit.svg": svg(),
    "base/symbols/gem.svg": svg(),
}


@pytest.fixture
def combine(write):
    def combine(game, *expansions, **folders):
        top = write(BASE | {f"{name}/game.yaml": text for name, text in folders.items()})
        return cardforge.load_game(top / game, expansions=[top / name for name in expansions], root=top)

    return combine


def names(game):
    return [card.name for card in game.cards]


def test_an_expansion_adds_cards_that_share_the_bases_art_symbols_and_back(combine):
    game = combine("x", x="extends: ../base\ncredits: By x.\ndecks: {main: {cards: [{name: Hit, text: '{gem}'}]}}")
    base, sides = combine("base"), lay_out(game).sides
    added = game.decks[0].cards[-1]

    assert [finding for finding in cardforge.lint(game) if finding.severity == "error"] == []
    assert (game.name, game.credits, game.players.counts) == ("X", ("By the base.", "By x."), (2, 3))
    assert [card.id for card in game.decks[0].cards] == ["hit-1", "hit-2", "heal", "hit"]
    assert {"hit.svg", "gem.svg"} <= {picture.image.name for picture in pictures(sides[added].front)}
    assert sides[added].back == lay_out(base).sides[base.cards[0]].back


def test_cards_and_decks_can_be_changed_and_removed(combine):
    changes = "remove: [{name: hit, rank: 1}], change: [{where: Heal, set: {name: Mend, count: 3, cost: 2}}]"
    game = combine("x", x=f"extends: ../base\nsetup: {{hand: null}}\ndecks: {{spare: null, main: {{{changes}}}}}")

    assert [(card.name, card.count, card.get("cost")) for card in game.cards] == [("Hit", 1, None), ("Mend", 3, "2")]
    assert (list(game.setup.deal), game.setup.hand) == (["main"], None)
    assert names(selected(game, no_base=True)) == ["Mend"]


def test_the_order_is_base_then_with_then_game_and_a_shared_base_loads_once(combine):
    parts = {name: f"extends: ../base\ndecks: {{spare: {{cards: [{name}]}}}}" for name in "abc"}

    assert names(combine("a", "c", "b", **parts))[3:] == ["Spare", "c", "b", "a"]
    assert names(selected(combine("base", "b", **parts), no_base=True)) == ["b"]


@pytest.mark.parametrize(
    ("game", "other", "code"),
    [
        ("extends: ../base\ndecks: {spare: {cards: [A]}}", "extends: ../base\ndecks: {spare: null}", "L011"),
        ("extends: ../base\nconflicts: y", "extends: ../base", "L011"),
        ("decks: {d: {cards: [A]}}", "extends: ../base", "L011"),
        ("extends: ../y", "extends: ../x", "L004"),
        ("extends: bnag", "extends: ../base", "L001"),
        ("extends: ../base\ndecks: {main: {remove: [Hael]}}", "extends: ../base", "L004"),
    ],
)
def test_a_combination_that_cannot_work_is_a_finding(combine, game, other, code):
    assert codes(combine("x", "y", x=game, y=other).read_findings) == [code]


def test_a_base_outside_the_folder_needs_root(write):
    game = cardforge.load_game(write(BASE | {"x/game.yaml": "name: X\nextends: ../base"}) / "x")

    assert (only(cardforge.lint(game)).code, only(cardforge.lint(game)).place.line) == ("L007", 2)


def test_the_wrong_order_of_two_expansions_is_one_finding_that_names_the_right_one():
    finding = only(cardforge.lint(cardforge.load_game("dodge-city", expansions=["two-player"])))

    assert finding.code == "L011" and "applies last" in finding.hint


def test_a_new_look_for_a_deck_is_a_change_to_all_its_cards(combine):
    game = combine("x", x="extends: ../base\ndecks: {spare: {color: red}, main: {name: Renamed}}")

    assert names(selected(game, no_base=True)) == ["Spare"]


def test_a_mistyped_deck_id_is_a_warning(combine):
    finding = only(combine("x", x="extends: ../base\ndecks: {spar: {cards: [A]}}").read_findings)

    assert (finding.code, "rather than adding to 'spare'" in finding.message) == ("L009", True)


def test_a_room_without_its_base_says_that_it_cannot_be_played(run, write):
    top = write(BASE | {"x/game.yaml": "extends: ../base\ndecks: {spare: {cards: [A]}}"})
    result = run("build", top / "x", "--root", top, "--no-base")

    assert (result.exit_code, "warning[O008]" in result.stderr, "1 warning" in result.stderr) == (0, True, True)


@pytest.mark.parametrize("effect", ["{add: {cards drawn: 9}}", "{pay: {cards: 1}, gain: {cards: 2}}"])
def test_an_accomplice_that_is_too_strong_by_itself_is_fine_with_nobody(lint, effect):
    findings = lint(f"extends: accomplices\ndecks: {{accomplices: {{cards: [{{name: Greedy, effects: {effect}}}]}}}}")

    assert sum(finding.card == "greedy" and finding.code in ("A002", "A003") for finding in findings) == 16
