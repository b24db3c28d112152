"""Effects in the form that the engine runs. They are compiled once for a game, and shared by all its matches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.abilities import Amount, Verb
from cardforge.model.effect_steps import Whom
from cardforge.model.game import Card

# Clauses are looked up by key: a stat's name, a `Trigger`, an `Exemption`, or one of these.
STAND_INS = "<use>"
TRADES = "<pay>"
IMMUNITIES = "<immune>"
CANCELS = "<cancel>"
INHERITS = "<take>"
_NOTHING = Amount(0, 0)


class OpVerb(StrEnum):
    """What an `Op` does. They are the verbs of steps, with `gain` and `lose` split by resource."""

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


class KitKind(StrEnum):
    """What a kit belongs to."""

    PLAYING = "playing"
    CHARACTER = "character"
    ACCOMPLICE = "accomplice"
    EVENT = "event"
    # Not a card: a reward, or effects that everyone has.
    RULE = "rule"


@dataclass(frozen=True, slots=True, eq=False)
class Op:
    """One compiled step."""

    does: OpVerb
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
    then: tuple[Op, ...] = ()
    otherwise: tuple[Op, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """One compiled effect."""

    kit: Kit = field(repr=False)
    verb: Verb
    key: str = ""
    # The cards that it is about, or None for all.
    cards: frozenset[PlayCard] | None = field(default=None, repr=False)
    # Whether those are selected by name alone. A card that stands in for one of them then counts too.
    is_by_name: bool = False
    amount: Amount = _NOTHING
    ops: tuple[Op, ...] = ()
    # The step whose target is named when the card is played.
    aim: Op | None = None
    # For `use`, a card of the name that is stood in for.
    stands_for: PlayCard | None = None
    cost_cards: int = 0
    cost_life: int = 0
    during: str = ""
    unless: str = ""
    # Uses a turn, or 0 for no limit; and goes at each event. Either may be the name of a stat.
    limit: int | str = 0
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
class Kit:
    """All that a card does. Copies with one name and the same effects share a kit."""

    name: str
    kind: KitKind
    # The first card that has it, or None for a rule.
    card: Card | None = field(default=None, repr=False)
    life: int = 0
    # What it does when it is played, if anything. With several, its player picks one.
    plays: tuple[Clause, ...] = field(default=(), repr=False)
    # What it does while a player has it in play or as an ability, by key.
    clauses: dict[str, tuple[Clause, ...]] = field(default_factory=dict, repr=False)

    def lasting(self) -> list[Clause]:
        """All its `clauses`, whatever their keys."""
        return [clause for group in self.clauses.values() for clause in group]


@dataclass(slots=True, eq=False)
class PlayCard:
    """One physical card of the playing deck."""

    index: int
    card: Card = field(repr=False)
    kit: Kit
    # All the cards with its name, itself included.
    namesakes: frozenset[PlayCard] = field(default=frozenset(), repr=False)
    # The ways to play it from the hand, and from in front of its owner.
    from_hand: tuple[Clause, ...] = field(default=(), repr=False)
    from_table: tuple[Clause, ...] = field(default=(), repr=False)
    # Laying it down discards any of these that its owner has in play.
    replaces: frozenset[PlayCard] = field(default=frozenset(), repr=False)

    @property
    def name(self) -> str:
        return self.kit.name


def every_op(ops: Iterable[Op]) -> Iterator[Op]:
    """These steps, and those under their `then` and `else`."""
    for op in ops:
        yield op
        yield from every_op((*op.then, *op.otherwise))
