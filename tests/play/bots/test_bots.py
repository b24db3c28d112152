"""The bots: what they can see, how well they play, and that they know no card by name."""

import gc
import json
import random
import re
import shutil
import types
from collections import Counter
from functools import cache

import pytest
from matches import COMBINATIONS, bundled_ruleset
from support import PROJECT

import cardforge
from cardforge.play.balance.playtest import Playtest, RunPlan
from cardforge.play.bots import STYLES, seat_bots
from cardforge.play.bots.suspicion import Suspicion
from cardforge.play.bots.worth import CardWorth
from cardforge.play.match import start_match
from cardforge.play.moves import Question
from cardforge.play.open_state import Happened
from cardforge.play.state import Ending


@cache
def playtest_of(combination):
    return Playtest(bundled_ruleset(combination).game)


def played(playtest, players, number, bots="both"):
    match, choosers = playtest.deal(RunPlan(players, 0, bots), number)
    match.play_out(choosers)
    return match


def reachable_from(start):
    """The ids of all the data that references lead to. Code and modules are not followed."""
    seen, waiting = set(), [start]
    while waiting:
        found = waiting.pop()
        if id(found) not in seen and not isinstance(found, type | types.ModuleType | types.FunctionType):
            seen.add(id(found))
            waiting += gc.get_referents(found)
    return seen


def test_no_reference_leads_from_a_bot_to_a_secret():
    match, choosers = playtest_of("bang").deal(RunPlan(5, 0, "bold"), 1)
    for _ in range(40):
        match.apply(choosers[match.decision.seat.player.index](match.decision))
    state, player = match.state, match.decision.seat.player.index
    other_hands = [hand for index, hand in enumerate(state.hands) if index != player]
    other_bots = [chooser.__self__ for index, chooser in enumerate(choosers) if index != player]

    reached = reachable_from((choosers[player], match.decision))

    assert id(state.hands[player]) in reached
    assert reached.isdisjoint(map(id, [match, state, state.deck, state.roles, state.chance, *other_hands, *other_bots]))


def scramble_secrets(state, player, chance):
    """Deals again all that this player cannot see."""
    piles = [state.deck, *(hand for index, hand in enumerate(state.hands) if index != player)]
    cards = [card for pile in piles for card in pile]
    chance.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    hidden = [other.index for other in state.open.players if other.index != player and not other.shown_role]
    for index, role in zip(hidden, chance.sample([state.roles[index] for index in hidden], len(hidden)), strict=True):
        state.roles[index] = role


@pytest.mark.parametrize("style", STYLES)
def test_a_bot_chooses_the_same_whatever_the_secrets_are(style):
    playtest, chance = playtest_of("dodge-city"), random.Random(0)
    match, choosers = playtest.deal(RunPlan(6, 0, style), 1)
    state, compared = match.state, 0
    while match.decision:
        player = match.decision.seat.player.index
        secrets = [state.deck, state.roles, *state.hands]
        as_they_were = [list(secret) for secret in secrets]
        honest = seat_bots(match, style, playtest.worth, "")[player](match.decision)
        scramble_secrets(state, player, chance)
        assert seat_bots(match, style, playtest.worth, "")[player](match.decision) is honest
        for secret, contents in zip(secrets, as_they_were, strict=True):
            secret[:] = contents
        compared += 1
        match.apply(choosers[player](match.decision))
    assert compared > 50


def test_the_sheriff_learns_who_the_outlaws_are():
    playtest, hostility = playtest_of("bang"), {"Outlaw": [], "Deputy": []}
    for number in range(1, 31):
        match, choosers = playtest.deal(RunPlan(7, 0, "both"), number)
        table, roles = match.state.open, match.state.roles
        while match.decision and table.turns <= 14:
            match.apply(choosers[match.decision.seat.player.index](match.decision))
        suspicion, sheriff = Suspicion(table, playtest.worth), table.players[roles.index("Sheriff")]
        for other, felt in zip(table.players, suspicion.hostilities(sheriff, "Sheriff"), strict=True):
            if other.shown_role is None and roles[other.index] in hostility:
                hostility[roles[other.index]].append(felt)

    # Before anyone has acted, both are about 0.37: four of the six are enemies, at 1, and two are allies, at -0.9.
    assert sum(hostility["Outlaw"]) / len(hostility["Outlaw"]) > 0.6
    assert sum(hostility["Deputy"]) / len(hostility["Deputy"]) < 0


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("combination", "players"), [("bang", 5), ("two-player", 2), ("zap", 5)])
def test_a_bot_beats_random_in_the_same_seat(combination, players, style):
    playtest, wins = playtest_of(combination), Counter()
    for number in range(1, 61):
        for bots in (style, "random"):
            match, choosers = playtest.deal(RunPlan(players, 0, "random"), number)
            choosers[0] = seat_bots(match, bots, playtest.worth, str(number))[0]
            match.play_out(choosers)
            wins[bots] += match.state.open.players[0] in match.winners

    assert wins[style] >= wins["random"] + 12


@pytest.mark.parametrize("combination", COMBINATIONS)
def test_games_are_finished_at_every_count(combination):
    playtest = playtest_of(combination)

    endings = {played(playtest, players, number).ending for players in playtest.ruleset.lineups for number in (1, 2)}

    assert endings == {Ending.WON}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("combination", ["accomplices+dodge-city", "zap"])
def test_every_card_and_ability_is_used(combination, style):
    playtest = playtest_of(combination)
    ruleset = playtest.ruleset
    unused = {*ruleset.characters, *ruleset.accomplices, *(card.behaviour for card in ruleset.deck)}
    for number in range(1, 301):
        for seat in played(playtest, 7, number, style).state.open.seats:
            unused -= seat.uses.keys()
        if not unused:
            break

    assert sorted(behaviour.name for behaviour in unused) == []


def test_two_bots_do_not_take_one_card_back_and_forth_for_ever(load):
    game = load("""
        players: 2
        decks:
          main:
            cards:
              - {name: Hit, count: 20, effects: {play: {attack: another player}, limit: 1}}
              - {name: Idol, count: 20, effects: {add: {damage dealt: 1}}}
          heroes: {kind: character, cards: [{name: Thief, count: 2, life: 9, effects: {may: draw from the table}}]}
        setup: {hand: 1}
        rules: {abilities: {field: effects}, play: {}}
    """)

    assert cardforge.simulate(game, games=20).to_dict()["runs"][0]["unfinished"] == 0


def test_bots_can_draft_and_pay_for_a_better_pair():
    ruleset, prices = bundled_ruleset("accomplices"), set()
    worth = CardWorth(ruleset)
    for seed in range(5):
        match = start_match(ruleset, 5, seed)
        assert match.decision.question is Question.CHOOSE
        match.play_out(seat_bots(match, "careful", worth, ""))
        prices |= {each.amount for each in match.state.open.history if each.kind is Happened.DEALT}
        assert match.ending is Ending.WON

    assert len(prices) > 1


def test_the_styles_differ_in_shooting_at_strangers():
    playtest, first_turn_shots = playtest_of("bang"), Counter()
    for style in STYLES:
        for number in range(1, 21):
            match, choosers = playtest.deal(RunPlan(7, 0, style), number)
            while match.state.open.turns < 2:
                decision = match.decision
                move = choosers[decision.seat.player.index](decision)
                first_turn_shots[style] += bool(move.target and move.card and move.card.name == "BANG!")
                match.apply(move)

    assert first_turn_shots["careful"] == 0
    assert first_turn_shots["bold"] > 10


def renamed_copy(folder):
    """BANG! with each name spelt backwards, which also changes their alphabetical order."""
    original = cardforge.load_game("bang")
    names = {str(card.name) for deck in ("playing", "characters", "roles") for card in original.deck(deck).cards}
    new_names = {name: "X" + re.sub(r"\W", "", name)[::-1].lower() for name in names}
    any_name = re.compile("|".join(rf"\b{re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)))
    shutil.copytree(PROJECT / "card_data/bang", folder)
    for path in [*folder.glob("*.yaml"), *folder.glob("*.csv")]:
        text = any_name.sub(lambda found: new_names[found[0]], path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
    return cardforge.load_game(folder), any_name, new_names


def test_renaming_everything_changes_no_result(tmp_path):
    renamed, any_name, new_names = renamed_copy(tmp_path / "gnab")

    before = cardforge.simulate(cardforge.load_game("bang"), players=5, games=40).to_dict()
    after = cardforge.simulate(renamed, players=5, games=40).to_dict()

    assert "Xffirehs" in after["roles"]
    assert json.dumps(after) == any_name.sub(lambda found: new_names[found[0]], json.dumps(before))
