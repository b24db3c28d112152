"""Lint on one card's effects, with no pair."""

import pytest
from checking import check

from cardforge.checks.odds import card_flips


@pytest.fixture
def found(load):
    """What lint says of one card that is added to a bundled game, bar the odds that any new card shifts."""

    def found(deck, effects):
        fields = "life: 4" if deck == "characters" else "suit: clubs, rank: 5, color: brown"
        card = f"{{name: X, text: x, {fields}, effects: {effects}}}"
        game = load(f"extends: bang\n\ndecks: {{{deck}: {{cards: [{card}]}}}}")
        return [finding for finding in (*game.read_findings, *check(game)) if finding.code != "F004"]

    return found


@pytest.mark.parametrize(
    ("deck", "effects", "words"),
    [
        ("characters", "{set: {cards drawn: 9}}", "cards drawn comes to 9, above its cap of 3"),
        ("characters", "[{add: {distance: 1}}, {add: {distance: 1}}]", "distance comes to 3"),
        ("characters", "{set: {cards drawn: life + 1}}", "cards drawn comes to 4"),
        ("characters", "{set: {bang limit: 2, misses needed: 2}}", "misses a turn comes to 4"),
        ("characters", "{set: {damage taken: -1}}", "below its floor of 0"),
        ("characters", "{when: hit, gain: {cards: 4}}", "cards gained to 4"),
        ("characters", "{when: before drawing, extra_draw: 2}", "cards drawn to 4"),
        ("characters", "{pay: {cards: 1}, draw: 2, during: own turn}", "trades 1 card for 2 cards, without end"),
        ("playing", "{add: {sight: 3}}", "sight comes to 3"),
        ("playing", "{play: [{draw: 2}, {flip: {suit: hearts}, then: {draw: 2}}]}", "cards gained to 4"),
        ("playing", "{play: {heal: 3, who: everyone}}", "healing to 3"),
        ("playing", "{play: {attack: in range, damage: 3}}", "damage dealt to 3"),
        ("playing", "{play: {ask: others, discard: Beer, else: {lose: {life: 3}}}}", "damage dealt to 3"),
    ],
)
def test_a_card_is_held_to_the_caps(found, deck, effects, words):
    (finding,) = found(deck, effects)

    assert (finding.code, finding.severity, finding.card) == ("A010", "warning", "x")
    assert words in finding.message


def test_both_halves_of_an_absurd_card_are_named(found):
    findings = found("playing", "{play: [{draw: 9}, {lose: {life: 3}, who: others}]}")

    assert [finding.message for finding in findings] == [
        "'X' brings cards gained to 9, above its cap of 3",
        "'X' brings damage dealt to 3, above its cap of 2",
    ]


@pytest.mark.parametrize(
    ("deck", "effects"),
    [
        ("characters", "{set: {cards drawn: 3}}"),
        ("characters", "{set: {bang limit: unlimited}}"),
        ("characters", "{set: {cards drawn: wounds + 1}}"),
        ("characters", "{pay: {cards: 2}, draw: 5, limit: 1}"),
        ("playing", "{play: {lose: {life: 3}}}"),
        ("playing", "{play: {flip: {suit: hearts}, then: {draw: 3}, else: {draw: 2}}}"),
    ],
)
def test_a_card_within_the_caps_passes(found, deck, effects):
    assert found(deck, effects) == []


@pytest.mark.parametrize(
    ("effects", "code", "words"),
    [
        ("{banana: 7}", "A011", "does not say what it does"),
        ("{draw: 2}", "A011", "say when it happens, as in {play: {draw: …}}"),
        ("{play: {attack: in rnage}}", "A011", "did you mean 'in range'?"),
        ("{play: blokc}", "A011", "did you mean 'block'?"),
        ("{play: {block: 1}}", "A011", "with nothing after it"),
        ("{set: {nonsense: 1}}", "A011", "there is no stat 'nonsense'"),
        ("{play: {attack: in range}, limit: bnag limit}", "A011", "did you mean 'bang limit'?"),
        ("Deal 3 damage", "A011", "does not say what it does"),
        ("{play: {ask: others, discard: Bier}}", "A006", "did you mean 'Beer'?"),
        ("{play: {put: another player, except: Sherif}}", "A012", "did you mean 'Sheriff'?"),
    ],
)
def test_a_slip_on_a_playing_card_is_only_a_warning(found, effects, code, words):
    (finding,) = found("playing", effects)

    assert (finding.code, finding.severity, finding.place.line) == (code, "warning", 3)
    assert words in str(finding)


def test_a_slip_on_a_character_is_an_error(found):
    assert [finding.code for finding in found("characters", "{when: hti, draw: 1}")] == ["A005"]


def test_a_flip_in_effects_has_odds_and_is_checked(load, found):
    game = load("""
        decks: {d: {cards: [{name: Hope, effects: {play: {flip: Luck, then: {draw: 1}}}}, Luck]}}
        rules: {abilities: {field: effects}}
        expect: [{deck: d, where: Hope, odds: 50%}]
    """)

    assert [card.name for card in card_flips(game).by_card] == ["Hope"]
    assert check(game) == []
    assert [finding.code for finding in found("playing", "{play: {flip: {suit: harts}, then: {draw: 1}}}")] == ["F001"]


def test_effects_can_be_a_spreadsheets_cell(load):
    game = load(
        "extends: bang\ndecks: {playing: {cards: more.csv}}",
        {"more.csv": 'name,suit,rank,color,effects\nLasso,clubs,5,brown,"play: {steal: within 2, from: hand}"\n'},
    )

    (effect,) = game.rules.card_effects["playing", "lasso"].effects

    assert [(step.verb, step.distance, step.zone) for step in effect.steps] == [("steal", 2, "hand")]
