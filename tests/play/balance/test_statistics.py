"""Intervals cover the truth as often as they claim, and luck is not called a finding."""

import random
from collections import Counter

import pytest
from pytest import approx

import cardforge
from cardforge.play.balance import estimates
from cardforge.play.balance.estimates import Measured, Stratum, around
from cardforge.play.balance.verdicts import Agreement, Certainty, agreement_on, judge_family

TRIALS = 1500


def coverage(truth, estimate):
    """The share of trials whose interval holds the truth. `estimate` is given a source of chance."""
    chance = random.Random(0)
    found = [estimate(chance) for _ in range(TRIALS)]
    return sum(each.low <= truth <= each.high for each in found) / TRIALS


def successes(chance, rate, tries):
    return sum(chance.random() < rate for _ in range(tries))


def test_a_rate_has_wilsons_interval():
    rate = estimates.team_rate(Counter({(1, 1): 612, (1, 0): 388}))

    assert rate[:3] == approx((0.612, 0.581, 0.642), abs=0.001)


@pytest.mark.parametrize("rate", [0.05, 0.5])
def test_three_who_always_win_together_are_one_trial(rate):
    def estimate(chance):
        won = successes(chance, rate, 200)
        return estimates.team_rate(Counter({(3, 3): won, (3, 0): 200 - won}))

    assert 0.93 <= coverage(rate, estimate) <= 0.98


def test_a_mean_of_lopsided_lengths_is_covered():
    def estimate(chance):
        return estimates.mean(Counter(sum(chance.choice((1, 1, 1, 9)) for _ in range(4)) for _ in range(100)))

    assert 0.93 <= coverage(12, estimate) <= 0.98


def test_an_edge_is_covered_across_roles():
    def estimate(chance):
        strata = []
        for usual in (0.1, 0.5):
            # One in ten holds it, and they are 9 points above the mean of all.
            held_and_won = successes(chance, usual + 0.1, 40)
            strata.append(Stratum(40, held_and_won, 400, held_and_won + successes(chance, usual, 360)))
        return estimates.edge(strata)

    assert 0.93 <= coverage(0.09, estimate) <= 0.99


def test_holding_easy_roles_is_no_edge():
    strata = [Stratum(90, 54, 1000, 600), Stratum(10, 1, 1000, 100)]

    assert estimates.edge(strata).value == approx(0)


def measured(value, error=1.0, **by_style):
    return Measured(around(value, error), {style: around(own, 1.0) for style, own in by_style.items()})


def test_one_result_is_clear_alone_and_doubtful_among_many():
    lucky = measured(2.5), 100

    alone = judge_family([lucky], 1000)[0]
    among_many = judge_family([lucky, *[(measured(0), 100)] * 49], 1000)[0]

    assert alone.certainty is Certainty.CLEAR
    # 1,000 times ((3.29 + 0.84) / 2.5)², rounded up.
    assert (among_many.certainty, among_many.games_needed) == (Certainty.DOUBTFUL, 2800)


def test_a_handful_of_results_is_not_judged():
    assert judge_family([(measured(9), 5)], 10)[0].certainty is Certainty.NONE


@pytest.mark.parametrize(
    ("bold", "careful", "agreement"),
    [(3, 4, Agreement.BOTH), (3, 1, Agreement.LEANING), (6, 1, Agreement.DEPENDS), (3, -1, Agreement.DEPENDS)],
)
def test_whether_the_styles_agree(bold, careful, agreement):
    assert agreement_on(measured(3, bold=bold, careful=careful)) is agreement


def test_identical_characters_do_not_stand_out(load):
    heroes = ", ".join(f"{{name: Hero {number}, life: 1, effects: {{add: {{sight: 0}}}}}}" for number in range(12))
    game = load(f"""
        players: 4
        decks:
          main: {{cards: [{{name: Hit, count: 30, effects: {{play: {{attack: within 1}}, limit: 1}}}}]}}
          heroes: {{kind: character, cards: [{heroes}]}}
        setup: {{hand: 1}}
        rules: {{abilities: {{field: effects}}, play: {{}}}}
    """)

    runs = [cardforge.simulate(game, players=4, games=200, seed=seed).to_dict() for seed in range(15)]

    edges = [edge for run in runs for edge in run["characters"].values()]
    assert sum(edge["certainty"] == "clear" for edge in edges) <= 1
    assert sum(edge["low"] <= 0 <= edge["high"] for edge in edges) / len(edges) > 0.92
