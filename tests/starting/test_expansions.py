"""`new --extends` writes an expansion that is clean as it stands."""

from pathlib import Path

import pytest

import cardforge
from cardforge.model.finding import UsageError


def added_cards(game):
    return [card for card in game.cards if card.origin == "game.yaml"]


def warnings_of(game):
    return [str(finding) for finding in cardforge.lint(game) if finding.severity != "note"]


@pytest.mark.parametrize(
    ("base", "decks"),
    [("bang", {"playing", "characters"}), ("zap", {"playing", "skills", "orbit"})],
)
def test_an_expansion_has_a_card_of_each_kind_with_effects(run, base, decks):
    assert run("new", "more", "--extends", base).exit_code == 0
    game = cardforge.load_game("more")
    playing = [card for card in added_cards(game) if card.deck == "playing"]
    colors = {str(card.get("color")) for card in cardforge.load_game(base).deck("playing").cards}

    assert {card.deck for card in added_cards(game)} == decks
    assert sorted(str(card.get("color")) for card in playing) == sorted(colors)
    assert all(card.get("effects") for card in playing)
    assert warnings_of(game) == []


def test_the_comments_list_fields_symbols_and_stats():
    cardforge.new_game("more", extends="bang")
    cards, game = (Path("more", name).read_text(encoding="utf-8") for name in ("playing.yaml", "game.yaml"))

    assert "#   suit: clubs | hearts | spades | diamonds" in cards
    assert "sight" in cards.partition("The stats that it can change")[2].partition("\n\n")[0]
    assert "bullet, check" in game


def test_a_designers_own_game_can_be_extended(write, run):
    cards = "[{name: Axe, type: Tool, cost: 2}, {name: Hut, type: Home, cost: 5}, {name: Saw, type: Tool, cost: 3}]"
    base = write({"game.yaml": f"decks: {{game: {{template: adaptive, cards: {cards}}}}}"})
    result = run("new", "more", "--extends", base)
    game = cardforge.load_game("more", root=".")

    assert "--root ." in result.stderr
    assert [(card.name, card.get("type")) for card in added_cards(game)] == [("New Axe", "Tool"), ("New Hut", "Home")]
    assert warnings_of(game) == []


def test_what_cannot_be_extended_is_refused(write):
    with pytest.raises(UsageError, match="not both"):
        cardforge.new_game("more", "bang", extends="bang")
    with pytest.raises(UsageError, match="--from"):
        cardforge.new_game("more", extends=write({"c.csv": "name\nA\n"}) / "c.csv")
    assert not Path("more").exists()
