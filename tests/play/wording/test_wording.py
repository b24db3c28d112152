"""Effects as sentences."""

import pytest
from matches import bundled_ruleset

from cardforge.play.wording.sentences import effect_sentences


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Stagecoach", "Draw 2 cards."),
        ("Indians!", "Each other player may discard a BANG! card; whoever does not loses 1 life."),
        (
            "Barrel",
            "When you are attacked, flip the top card: if it is a card with suit hearts, stop one attack on you.",
        ),
        ("Knife", "Lay this card down, and use it on a later turn. Attack a player within distance 1."),
        ("Tequila Joe", "For Beer cards, the life that you regain is 2."),
        ("Bill Noface", "The number of cards that you draw on your turn is your missing life + 1."),
        (
            "Doc Holyday",
            "On your turn, you may pay 2 cards: attack a player in range. This works at most once in a turn.",
        ),
        ("Sheriff", ""),
    ],
)
def test_a_card_in_words(name, words):
    game = bundled_ruleset("dodge-city").game

    assert " ".join(effect_sentences(game, next(card for card in game.cards if card.name == name))) == words


@pytest.mark.parametrize("combination", ["accomplices+dodge-city", "zap"])
def test_every_card_that_is_played_has_a_sentence(combination):
    game = bundled_ruleset(combination).game
    cards = [card for deck in game.decks if deck.kind not in ("role", "reference") for card in deck.cards]

    assert [card.name for card in cards if not effect_sentences(game, card)] == []


def test_words_that_the_engine_does_not_know_are_still_said(load):
    game = load("""
        decks: {d: {kind: character, cards: [{name: Ada, effects: [{when: dusk, gain: {gold: 2}}, {add: {luck: -1}}]}]}}
        rules: {abilities: {field: effects, stats: {luck: {base: 1}}, terms: [dusk, gold]}}
    """)

    assert effect_sentences(game, game.cards[0]) == ["On dusk, gain 2 gold.", "Your ‘luck’ is 1 lower."]


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ("{play: {give: within 1, cards: 2}}", "Give 2 cards from your hand to a player within distance 1."),
        ("{play: {draw: 1, from: discards}}", "Draw 1 card from the top of the discards."),
        ("{play: {draw: 2}, pay: {cards: 1}, for: Beer}", "Pay 1 card (only Beer cards), then draw 2 cards."),
        ("{pay: {cards: 1}, attack: in range}", "On anyone’s turn, you may pay 1 card: attack a player in range."),
    ],
)
def test_a_new_card_in_words(load, effects, words):
    game = load(f"decks: {{d: {{cards: [{{name: X, effects: {effects}}}]}}}}\nrules: {{abilities: {{field: effects}}}}")

    assert effect_sentences(game, game.cards[0]) == [words]
