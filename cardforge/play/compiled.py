"""Effects in the form that the engine runs. They are compiled once for a game, and shared by all its matches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.abilities import Amount, Verb
from cardforge.model.effect_steps import Whom
from cardforge.model.game import Card

# Lasting effects are looked up by key: a stat's name, a `Trigger`, an `Exemption`, or one of these.
# In order: playing a card as another; paying for steps; `immune`; `cancel`; taking an eliminated player's cards.
STAND_INS = "<use>"
TRADES = "<pay>"
IMMUNITIES = "<immune>"
CANCELS = "<cancel>"
INHERITS = "<take>"
_NOTHING = Amount(0, 0)


class StepAction(StrEnum):
    """What a step does: the verbs that designers write, with `gain` and `lose` split by resource."""

    ATTACK = "attack"
    BLOCK = "block"
    ASK = "ask"
    CHALLENGE = "challenge"
    DRAW = "draw"
    HEAL = "heal"
    LOSE_LIFE = "lose life"
    LOSE_CARDS = "lose cards"
    LOSE_IN_PLAY = "lose cards in play"
    STEAL = "steal"
    DESTROY = "destroy"
    GIVE = "give"
    SHARE = "share"
    LOOK = "look"
    FLIP = "flip"
    IF = "if"
    PUT = "put"
    COPY = "copy"
    EXTRA_DRAW = "extra_draw"
    PASS_ON = "pass on"
    DISCARD_THIS = "discard this"
    SKIP_TURN = "skip turn"


class BehaviourKind(StrEnum):
    """What a behaviour belongs to."""

    PLAYING = "playing"
    CHARACTER = "character"
    ACCOMPLICE = "accomplice"
    EVENT = "event"
    # Not a card: a reward, or effects that everyone has.
    RULE = "rule"


@dataclass(frozen=True, slots=True, eq=False)
class CompiledStep:
    """One step of an effect, such as `draw: 2`, with its conditions turned into sets of real cards."""

    does: StepAction
    whom: Whom = Whom.UNSTATED
    # The N of `within N`.
    distance: int = 0
    amount: int = 1
    # The cards to discard, to keep or to flip for.
    cards: frozenset[PlayCard] = frozenset()
    # `hand` or `in play`, if a card may be taken from only one of them. A draw may come from `discards`.
    zone: str = ""
    spared_roles: frozenset[str] = frozenset()
    spares_you: bool = False
    then: tuple[CompiledStep, ...] = ()
    otherwise: tuple[CompiledStep, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class CompiledEffect:
    """One effect of a card, such as `{when: hit, draw: 1}`: when it applies, what it costs, and its steps."""

    # The card or rule that has it.
    source: Behaviour = field(repr=False)
    verb: Verb
    # What the engine looks it up by. Empty for `play`.
    key: str = ""
    # The cards that it is about, or None for all.
    cards: frozenset[PlayCard] | None = field(default=None, repr=False)
    # Whether those are selected by name alone. A card that stands in for one of them then counts too.
    is_by_name: bool = False
    amount: Amount = _NOTHING
    steps: tuple[CompiledStep, ...] = ()
    # The step whose target is named when the card is played.
    aim: CompiledStep | None = None
    # For `use`, a card of the name that is stood in for.
    stands_for: PlayCard | None = None
    cost_cards: int = 0
    cost_life: int = 0
    during: str = ""
    unless: str = ""
    # How often it works in a turn, or 0 for no limit. It may be the name of a stat, and so may `times`.
    limit: int | str = 0
    # How often it goes off at each event.
    times: int | str = 1
    # Whether it may be used to survive a fatal hit, stops an attack, or lays its card in play.
    saves: bool = False
    blocks: bool = False
    puts: bool = False
    only_heals_its_player: bool = False
    # Whether it has a `limit` or a `during`; and whether it costs cards or life.
    is_limited: bool = False
    has_a_cost: bool = False
    # Whether it does the same for every card and at every moment.
    is_steady: bool = False

    def is_about(self, card: PlayCard | None, played_as: PlayCard | None) -> bool:
        """Whether it concerns `card`, which stands for `played_as`."""
        return self.cards is None or (played_as if self.is_by_name else card) in self.cards


@dataclass(slots=True, eq=False)
class Behaviour:
    """All that a card or a rule does. Copies of a playing card with one name and the same effects share one."""

    name: str
    kind: BehaviourKind
    # The first card that has it, or None for a rule.
    card: Card | None = field(default=None, repr=False)
    life: int = 0
    # What it does when it is played, if anything. With several, its player picks one.
    plays: tuple[CompiledEffect, ...] = field(default=(), repr=False)
    # What it does while a player has it in play or as an ability, by key.
    effects: dict[str, tuple[CompiledEffect, ...]] = field(default_factory=dict, repr=False)

    def lasting(self) -> list[CompiledEffect]:
        """All its lasting effects, whatever their keys."""
        return [effect for group in self.effects.values() for effect in group]


@dataclass(slots=True, eq=False)
class PlayCard:
    """One physical card of the playing deck."""

    index: int
    card: Card = field(repr=False)
    behaviour: Behaviour
    # All the cards with its name, itself included.
    namesakes: frozenset[PlayCard] = field(default=frozenset(), repr=False)
    # The ways to play it from the hand, and from in front of its owner.
    from_hand: tuple[CompiledEffect, ...] = field(default=(), repr=False)
    from_table: tuple[CompiledEffect, ...] = field(default=(), repr=False)
    # Laying it down discards any of these that its owner has in play.
    replaces: frozenset[PlayCard] = field(default=frozenset(), repr=False)

    @property
    def name(self) -> str:
        return self.behaviour.name


def every_step(steps: Iterable[CompiledStep]) -> Iterator[CompiledStep]:
    """These steps, and those under their `then` and `else`."""
    for step in steps:
        yield step
        yield from every_step((*step.then, *step.otherwise))
