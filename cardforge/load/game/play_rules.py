"""The `play` part of the rules: the turn, the rewards, and what else the engine needs."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.game.conditions import entries, where
from cardforge.load.game.effect_steps import STEPS
from cardforge.load.game.effects import EFFECTS
from cardforge.load.game.player_counts import some_players
from cardforge.load.keys import ByName, Custom, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.play import Phase, PlayRules, Reward
from cardforge.model.values import Value

_PHASES = ListOf(parsers.one_of(Phase))
_USUAL_TURN = (Phase.EVENT, Phase.CHECKS, Phase.DRAW, Phase.PLAY, Phase.DISCARD)
_MOST_PHASES = 12

REWARD_KEYS = Keys(
    "a reward",
    {
        "eliminate": Key(parsers.texts, "The roles whose elimination earns it.", otherwise="any"),
        "by": Key(parsers.texts, "The roles that can earn it.", otherwise="any"),
        "with": Key(where, "The cards that can earn it.", otherwise="any card or ability"),
        "players": Key(some_players, "The player counts at which it holds.", otherwise="all"),
        "then": Key(STEPS, "What happens to the player who earned it.", required=True),
    },
)


def _turn(value: Value, findings: list[Finding]) -> tuple[Phase, ...]:
    findings_before = len(findings)
    phases = tuple(map(Phase, _PHASES.read(value, findings)))
    is_playable = Phase.PLAY in phases and len(phases) <= _MOST_PHASES
    if not is_playable and len(findings) == findings_before:
        message = f"a turn needs 'play' among its phases, and can have {_MOST_PHASES} at most"
        raise Problem(codes.BAD_VALUE, message, "write turn: [checks, draw, play, discard]", value.place)
    return phases


def _rewards(value: Value, findings: list[Finding]) -> tuple[Reward, ...]:
    rewards = []
    for name, spec in entries(value):
        keys = REWARD_KEYS.read(spec, findings)
        if "then" in keys:
            victims, killers = keys.get("eliminate", ()), keys.get("by", ())
            rewards.append(Reward(name, keys["then"], victims, killers, keys.get("with"), keys.get("players")))
    return tuple(rewards)


PLAY_KEYS = Keys(
    "'play'",
    {
        "turn": Key(Custom(_turn, _PHASES), "The phases of a turn.", otherwise=", ".join(_USUAL_TURN)),
        "first": Key(parsers.texts, "Roles. The first of them that is dealt starts.", otherwise="anyone, at random"),
        "rewards": Key(Custom(_rewards, ByName(REWARD_KEYS)), "Rewards and penalties for eliminations, each named."),
        "everyone": Key(ByName(EFFECTS), "Effects that every player has, each named."),
        "delayed": Key(where, "The cards that are laid down first, and used on a later turn."),
        "one_at_a_time": Key(ListOf(where), "Groups of cards. One that is put in play replaces another of its group."),
        "out_of_events": Key(STEPS, "What happens when the event deck runs out.", otherwise="its last card stays"),
        "printed_stats": Key(ByName(parsers.text), "Fields of playing cards, each with the stat that its number sets."),
    },
)


def _play_rules(value: Value, findings: list[Finding]) -> PlayRules:
    keys = PLAY_KEYS.read(value, findings)
    everyone = tuple(keys.pop("everyone", {}).items())
    turn = keys.pop("turn", _USUAL_TURN)
    printed_stats = tuple(keys.pop("printed_stats", {}).items())
    return PlayRules(value.place, turn, everyone=everyone, printed_stats=printed_stats, **keys)


PLAY_RULES = Custom(_play_rules, PLAY_KEYS)
