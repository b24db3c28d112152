"""Each card's effects, with the cards of the real deck that they work on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardforge.checks.memo import once
from cardforge.checks.pool import Pool, copies, deck_or_playing, pool_of, value_of
from cardforge.load.game.abilities import read_effects
from cardforge.model import codes
from cardforge.model.abilities import BUILT_IN_TERMS, LOSE, OTHER_TURNS, OWN_TURN, Amount, Effect, Verb, Vocabulary
from cardforge.model.conditions import Wanted, Where, described, folded
from cardforge.model.finding import Finding, counted, suggest
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.values import Text

STAT_VERBS = (Verb.SET, Verb.ADD, Verb.AT_LEAST)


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
    during: str
    limit: int | None

    def shares_turn(self, other: Power) -> bool:
        """Of all occasions, only the two kinds of turn are known never to coincide."""
        return {self.during, other.during} != {OWN_TURN, OTHER_TURNS}

    def can_meet(self, other: Power) -> bool:
        """Whether both can apply at once, to one card."""
        return self.shares_turn(other) and (self.is_general or other.is_general or bool(self.cards & other.cards))

    def is_on_whenever(self, other: Power) -> bool:
        return self.during in ("", other.during) and self.limit is None

    @property
    def scope(self) -> str:
        """Its cards, in words."""
        return words_for(self.effect.cards)

    @property
    def narrowing(self) -> str:
        return f" for {self.scope}" * bool(self.effect.cards) + f" during {self.during}" * bool(self.during)


def words_for(where: Where) -> str:
    if list(where) == ["name"] and not (wanted := next(iter(where.values()))).is_negated:
        return str(wanted)
    return f"cards with {described(where)}" if where else "any card"


def cards_in_words(cards: frozenset[Card]) -> str:
    return counted(copies(cards), "card")


@dataclass(frozen=True, eq=False)
class Ability:
    card: Card
    powers: tuple[Power, ...] = ()
    # Why some or all of it is not known, if so.
    gap: str = ""
    is_faulty: bool = False


@dataclass(frozen=True)
class Abilities:
    characters: list[Ability] = field(default_factory=list)
    accomplices: list[Ability] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@once
def abilities_of(game: Game) -> Abilities:
    found, vocabulary = Abilities(), game.rules.abilities
    deck = deck_or_playing(game, vocabulary.deck) if vocabulary else None
    pool = pool_of(game, deck.cards if deck else ())
    for kind, abilities in ((DeckKind.CHARACTER, found.characters), (DeckKind.ACCOMPLICE, found.accomplices)):
        for card in (card for deck in game.decks_of(kind) for card in deck.cards):
            abilities.append(_ability(game, card, pool, found.findings))
    return found


def _ability(game: Game, card: Card, pool: Pool, findings: list[Finding]) -> Ability:
    vocabulary, before = game.rules.abilities, len(findings)
    if vocabulary is None or not game.rules.is_whole:
        return Ability(card, gap="the rules do not say which field holds effects")
    if (value := value_of(card, vocabulary.field)) is None:
        return Ability(card, gap=f"it has no '{vocabulary.field}'")
    effects = read_effects(value, findings)
    findings += (finding for effect in effects for finding in _unknown_terms(effect, vocabulary, card))
    if len(findings) > before:
        return Ability(card, gap="its effects have errors", is_faulty=True)
    gap = "; ".join(str(effect.subject) for effect in effects if effect.verb is Verb.UNCHECKED)
    return Ability(card, tuple(_power(effect, pool) for effect in effects if effect.verb is not Verb.UNCHECKED), gap)


def _power(effect: Effect, pool: Pool) -> Power:
    cards = pool.select(effect.cards)
    is_general = len(cards) == len(pool.cards)
    if effect.verb is Verb.USE and effect.subject:
        # A card is already itself, so standing in for itself gains nothing.
        itself = pool.select(by_name(effect.subject))
        cards, is_general = cards - itself, len(cards | itself) == len(pool.cards)
    pay, gain = ({folded(name): amount for name, amount in side.items()} for side in (effect.pay, effect.gain))
    subject, during = folded(effect.subject or ""), folded(effect.during or "")
    return Power(effect, effect.verb, subject, cards, is_general, effect.amount, pay, gain, during, effect.limit)


def by_name(name: Text) -> Where:
    return {Text("name", name.place): Wanted((name,))}


def _unknown_terms(effect: Effect, vocabulary: Vocabulary, card: Card) -> Iterator[Finding]:
    """A mistyped term would match nothing, and so make a bad pair look fine."""
    terms = [*BUILT_IN_TERMS, *vocabulary.terms]
    used = [(term, "term", terms) for term in (effect.during, *effect.pay, *effect.gain) if term is not None]
    if effect.subject is not None and effect.verb in STAT_VERBS:
        used.append((effect.subject, "stat", [stat.name for stat in vocabulary.stats if not stat.product]))
    elif effect.subject is not None and effect.verb not in (Verb.USE, Verb.UNCHECKED):
        used.append((effect.subject, "term", [*terms, *(LOSE + term for term in terms)]))
    for word, noun, known in used:
        if folded(word) not in map(folded, known):
            hint = suggest(word, known, f"declare it under {noun}s, in the abilities of the rules", cutoff=0.75)
            yield codes.UNKNOWN_TERM.at(word.place, f"there is no {noun} '{word}'", hint, card.deck, card.id)
