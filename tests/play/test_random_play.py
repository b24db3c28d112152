"""What holds in every match, whatever the players do."""

import gc
import re
import shutil
from types import FunctionType, ModuleType

import pytest
from matches import COMBINATIONS, bundled_ruleset, checked_match
from support import PROJECT

import cardforge
from cardforge.play.compiled import Behaviour, PlayCard
from cardforge.play.match import random_chooser, start_match
from cardforge.play.moves import Move
from cardforge.play.open_state import Happened
from cardforge.play.preparing import ruleset_of
from cardforge.play.state import Ending, MatchState

LEADERS = {"Sheriff", "Commander"}
GUARDS = {"Deputy", "Human"}
LONERS = {"Renegade", "Android"}
HUNTS = {"Deputy": "Renegade", "Renegade": "Outlaw", "Outlaw": "Deputy"}


def rightful_winners(roles, living, victim, killer):
    """The rulebooks' conditions, written apart from the engine's data. None if play goes on."""
    everyone = range(len(roles))
    if not LEADERS & set(roles):
        if killer is not None and roles[killer] and HUNTS[roles[killer]] == roles[victim]:
            return {killer}
        return living if len(living) == 1 else None
    living_roles = [roles[player] for player in living]
    if not LEADERS & set(living_roles):
        if len(living) == 1 and living_roles[0] in LONERS:
            return living
        return {player for player in everyone if roles[player] not in LEADERS | GUARDS | LONERS}
    if set(living_roles) <= LEADERS | GUARDS:
        return {player for player in everyone if roles[player] in LEADERS | GUARDS}
    return None


def assert_the_winner_is_right(match):
    state = match.state
    seats_left = set(state.open.seats)
    outcomes = []
    for kind, killer, victim, *_ in state.open.history:
        if kind is Happened.ELIMINATED:
            seats_left.remove(victim)
            living = {seat.player.index for seat in seats_left}
            outcomes.append(rightful_winners(state.roles, living, victim.player.index, killer and killer.player.index))
    assert outcomes.pop() == {player.index for player in match.winners}
    assert not any(outcomes)


@pytest.mark.parametrize("combination", COMBINATIONS)
def test_random_play_keeps_the_rules(combination):
    ruleset = bundled_ruleset(combination)

    for players in ruleset.lineups:
        for seed in range(160 // len(ruleset.lineups)):
            match = checked_match(ruleset, players, seed, at_random=seed % 4 == 0)
            assert match.ending is Ending.WON
            assert_the_winner_is_right(match)
            assert not any((seat.character, seat.accomplice) in ruleset.banned_pairs for seat in match.state.open.seats)


@pytest.mark.parametrize("combination", COMBINATIONS)
def test_every_card_and_ability_takes_effect_at_every_player_count(combination):
    ruleset = bundled_ruleset(combination)

    assert ruleset.not_simulated == ()
    for players in ruleset.lineups:
        unused = {
            *(card.behaviour for card in ruleset.deck),
            *ruleset.characters,
            *ruleset.accomplices,
            *ruleset.events,
        }
        # The rarest accomplice takes about 200 games to get its chance.
        for seed in range(1000):
            match = start_match(ruleset, players, seed, at_random=True)
            match.play_out([random_chooser(seed)] * players)
            unused -= {behaviour for seat in match.state.open.seats for behaviour in seat.uses}
            unused -= {event.source for event in match.state.open.history if event.kind is Happened.EVENT}
            if not unused:
                break
        assert [(players, behaviour.name) for behaviour in unused] == []


def record(ruleset, players, seed):
    """Everything that happened, with cards and seats as numbers."""
    match = start_match(ruleset, players, seed)
    match.play_out([random_chooser(seed)] * players)
    history = [
        (kind, seat and seat.index, target and target.index, card and card.index, amount)
        for kind, seat, target, card, _, amount in match.state.open.history
    ]
    return history, [player.index for player in match.winners]


def test_a_seed_gives_one_game():
    ruleset = bundled_ruleset("zap")

    assert record(ruleset, 6, 1) == record(ruleset, 6, 1) != record(ruleset, 6, 2)


def renamed_copy(combination, folder):
    """The games in one folder, with new names that sort the other way round."""
    names = combination.split("+")
    game = bundled_ruleset(combination).game
    played = [card for deck in game.decks if deck.kind != "reference" for card in deck.cards]
    old_names = sorted({str(card.name) for card in played}, reverse=True)
    new_names = {name: f"Thing{number:03}" for number, name in enumerate(old_names)}
    pattern = re.compile(rf"(?<![\w/-])({'|'.join(map(re.escape, sorted(old_names, key=len, reverse=True)))})(?![\w-])")
    for name in {"bang", *names}:
        shutil.copytree(PROJECT / "card_data" / name, folder / f"other-{name}")
    for path in [*folder.glob("*/*.yaml"), *folder.glob("*/*.csv")]:
        text = pattern.sub(lambda found: new_names[found[0]], path.read_text(encoding="utf-8"))
        path.write_text(text.replace("extends: bang", "extends: ../other-bang"), encoding="utf-8")
    main, *expansions = (folder / f"other-{name}" for name in names)
    return cardforge.load_game(main, expansions=expansions, root=folder)


@pytest.mark.parametrize("combination", ["accomplices+dodge-city", "two-player", "zap"])
def test_renaming_every_card_character_and_role_changes_nothing(combination, tmp_path):
    original = bundled_ruleset(combination)
    renamed = ruleset_of(renamed_copy(combination, tmp_path))

    assert all(
        behaviour.name.startswith("Thing")
        for behaviour in (*renamed.characters, *(card.behaviour for card in renamed.deck))
    )
    assert all(role.startswith("Thing") for lineup in renamed.lineups.values() for role in lineup.roles)
    assert renamed.not_simulated == ()
    for players in original.lineups:
        for seed in range(8):
            assert record(renamed, players, seed) == record(original, players, seed)


def test_the_engine_names_no_card_character_or_role():
    games = [bundled_ruleset(combination).game for combination in ("accomplices+dodge-city", "zap")]
    names = {str(card.name) for game in games for deck in game.decks if deck.kind != "reference" for card in deck.cards}
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")

    sources = [*(PROJECT / "cardforge/play").rglob("*.py"), *(PROJECT / "cardforge/checks/pairs").glob("*.py")]

    assert [(path.name, name) for path in sources for name in pattern.findall(path.read_text(encoding="utf-8"))] == []


def reachable(*roots):
    """Every object that references lead to. The printed cards and their effects are known to all, and hold no state."""
    found, waiting = {}, list(roots)
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType | Behaviour | PlayCard):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return found


@pytest.mark.parametrize("combination", ["accomplices+dodge-city", "zap"])
def test_nothing_leads_from_a_view_or_a_decision_to_a_secret(combination):
    match, choose = start_match(bundled_ruleset(combination), 6, 3), random_chooser(3)
    state = match.state
    while match.decision:
        player = match.decision.seat.player
        others = [other for other in state.open.players if other is not player]
        secrets = [state.deck, state.roles, state.events, state.chance, state.on_column, *state.on_column]
        secrets += [piles[other.index] for other in others for piles in (state.hands, state.glimpses)]

        found = reachable(match.view(player.index), match.decision)

        assert not any(id(secret) in found for secret in secrets)
        assert not any(isinstance(thing, MatchState) for thing in found.values())
        assert {other.shown_role for other in others if other.is_alive} <= {None, *LEADERS}
        match.apply(choose(match.decision))


def test_the_history_names_no_card_that_was_taken_unseen():
    history = [
        event for seed in range(20) for event in checked_match(bundled_ruleset("bang"), 5, seed).state.open.history
    ]
    laid_down = {event.card for event in history if event.kind is Happened.PUT}

    stolen = [event.card for event in history if event.kind is Happened.STOLE]

    assert None in stolen
    assert set(stolen) - {None} <= laid_down
    assert {event.card for event in history if event.kind is Happened.DREW} == {None}


def test_a_move_that_is_not_legal_is_refused():
    match = start_match(bundled_ruleset("bang"), 4, 0)

    with pytest.raises(ValueError, match="not one of the legal moves"):
        match.apply(Move())
    with pytest.raises(ValueError, match="played by 4-7 players, not by 9"):
        start_match(bundled_ruleset("bang"), 9, 0)
