"""Each card's effects, with the cards of the real deck that they work on.

An `Effect` is as it was typed. A `Power` is one effect made ready to compare, and an `Ability` is all of one card's.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from cardforge.checks.effect_words import KnownWords
from cardforge.checks.needs import life_bonuses, life_of
from cardforge.model.abilities import OTHER_TURNS, OWN_TURN, WOUNDS, Amount, Effect, Verb
from cardforge.model.conditions import Wanted, Where, described, folded
from cardforge.model.effect_steps import StepVerb, every_step
from cardforge.model.finding import Finding, counted
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.selector import Pool, copies
from cardforge.model.values import Text

# For a card with no life of its own, an amount such as `life + 1` must hold up to here.
_MOST_LIFE = 20


@dataclass(frozen=True, eq=False)
class Power:
    """An effect, with its terms folded and its condition met by real cards."""

    effect: Effect
    verb: Verb
    subject: str
    cards: frozenset[Card]
    # Whether it works on every card of the deck.
    is_general: bool
    amount: Amount
    pay: dict[str, int]
    gain: dict[str, int]
    # The occasion that it is limited to, if any.
    during: str
    limit: int | str | None

    def shares_turn(self, other: Power) -> bool:
        """Of all occasions, only the two kinds of turn are known never to coincide."""
        return {self.during, other.during} != {OWN_TURN, OTHER_TURNS}

    def can_meet(self, other: Power) -> bool:
        """Whether both can apply at once, to one card."""
        return self.shares_turn(other) and (self.is_general or other.is_general or bool(self.cards & other.cards))

    def is_on_whenever(self, other: Power) -> bool:
        """Whether this applies on every occasion that the other does."""
        return self.during in ("", other.during) and self.limit is None and self.effect.unless is None

    @property
    def only_gains(self) -> bool:
        """Whether `gain` is all that its steps do."""
        return self.effect.steps == self.effect.own_gains

    @property
    def scope(self) -> str:
        """Its cards, in words."""
        return words_for(self.effect.cards)

    @property
    def narrowing(self) -> str:
        """Its `for` and its `during`, as words to follow a verb."""
        cards = f" for {self.scope}" if self.effect.cards else ""
        occasion = f" during {self.during}" if self.during else ""
        return cards + occasion


@dataclass(frozen=True, eq=False)
class Ability:
    """All the effects of one card."""

    card: Card
    powers: tuple[Power, ...] = ()
    # Why some or all of it is not known, if so.
    why_unchecked: str = ""
    faults: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Abilities:
    """Every character and accomplice, and those of the other cards that have effects."""

    characters: list[Ability] = field(default_factory=list)
    accomplices: list[Ability] = field(default_factory=list)
    others: list[Ability] = field(default_factory=list)


def words_for(where: Where) -> str:
    """The cards that a condition selects, as in `Heal` or `cards with suit hearts`."""
    if not where:
        return "any card"
    name, wanted = next(iter(where.items()))
    is_by_name = len(where) == 1 and name == "name" and not wanted.is_negated
    return str(wanted) if is_by_name else f"cards with {described(where)}"


def cards_in_words(cards: frozenset[Card]) -> str:
    return counted(copies(cards), "card")


def by_name(name: Text) -> Where:
    return {Text("name", name.place): Wanted((name,))}


def pool_for_effects(game: Game) -> Pool:
    """The cards that effects' conditions are judged against."""
    deck = game.deck_or_playing(game.rules.abilities.deck if game.rules.abilities else None)
    return deck.pool if deck else Pool(())


def lives_of(game: Game, card: Card) -> range:
    """Every life that a player with this card can have."""
    most = min(life_of(game, card) or _MOST_LIFE, 99) + max(life_bonuses(game), default=0)
    return range(1, most + 1)


def abilities_of(game: Game) -> Abilities:
    return game.memo.once(_abilities_of, game)


def _abilities_of(game: Game) -> Abilities:
    found, pool, words = Abilities(), pool_for_effects(game), KnownWords(game)
    paired = {DeckKind.CHARACTER: found.characters, DeckKind.ACCOMPLICE: found.accomplices}
    # Copies of a playing card that share their effects are judged once.
    judged = set()
    for deck in game.decks:
        for card in deck.cards:
            written = game.rules.card_effects.get((card.deck, card.id))
            if deck.kind in paired:
                paired[deck.kind].append(_ability(game, card, pool, words))
            elif written and (card.key, id(written)) not in judged:
                judged.add((card.key, id(written)))
                found.others.append(_ability(game, card, pool, words))
    return found


def _ability(game: Game, card: Card, pool: Pool, words: KnownWords) -> Ability:
    if game.rules.abilities is None or not game.rules.is_whole:
        return Ability(card, why_unchecked="the rules do not say which field holds effects")
    written = game.rules.card_effects.get((card.deck, card.id))
    if written is None:
        return Ability(card, why_unchecked=f"it has no '{game.rules.abilities.field}'")
    faults = (*written.faults, *words.unknown_in(written.effects, card))
    if faults:
        return Ability(card, why_unchecked="its effects have errors", faults=faults)
    reasons = {effect: _why_unchecked(effect) for effect in written.effects}
    powers = tuple(_power(effect, pool, lives_of(game, card)) for effect, reason in reasons.items() if not reason)
    return Ability(card, powers, "; ".join(reason for reason in reasons.values() if reason))


def _why_unchecked(effect: Effect) -> str:
    """Why pairs with this effect cannot be judged, if they cannot."""
    if effect.verb is Verb.UNCHECKED:
        return str(effect.subject)
    if any(step.verb is StepVerb.COPY for step in every_step(effect.steps)):
        return "it can borrow any other character’s ability"
    return ""


def _power(effect: Effect, pool: Pool, lives: range) -> Power:
    cards = pool.select(effect.cards)
    is_general = len(cards) == len(pool.cards)
    if effect.verb is Verb.USE and effect.subject:
        # A card is already itself, so standing in for itself gains nothing.
        itself = pool.select(by_name(effect.subject))
        is_general = len(cards | itself) == len(pool.cards)
        cards -= itself
    amount = effect.amount
    if amount.plus == WOUNDS:
        amount = Amount(amount.low, amount.high + len(lives) - 1)
    pay = {folded(name): number for name, number in effect.pay.items()}
    gain: Counter[str] = Counter()
    for step in effect.own_gains:
        gain.update({folded(name): number for name, number in step.resources.items()})
    subject, during = folded(effect.subject or ""), folded(effect.during or "")
    return Power(effect, effect.verb, subject, cards, is_general, amount, pay, dict(gain), during, effect.limit)
