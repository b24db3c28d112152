"""Compiles a `Game` into a `Ruleset`, noting whatever cannot be played."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.model.abilities import LIFE, STAT_VERBS, Amount, CardEffects, Effect, Verb, Vocabulary
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import EffectStep, Whom
from cardforge.model.finding import UsageError
from cardforge.model.game import Card, Deck, DeckKind, Game, is_called
from cardforge.model.play import PlayRules
from cardforge.model.play_words import USUAL_BASES, EngineStat
from cardforge.model.rules import Flip
from cardforge.model.selector import value_of
from cardforge.model.values import Items
from cardforge.play.compiled import (
    STAND_INS,
    Behaviour,
    BehaviourKind,
    CompiledEffect,
    CompiledStep,
    PlayCard,
    StepAction,
)
from cardforge.play.effect_compiler import EffectCompiler, Unplayable
from cardforge.play.lineups import lineup_at, role_spellings, unknown_goals
from cardforge.play.ruleset import USUAL_LIFE, Bounty, NotSimulated, Ruleset
from cardforge.play.seat_effects import fixed_number

MOST_CARDS = 2000
_MOST_LIFE_DIGITS = 2
_PLAYED_KINDS = (DeckKind.PLAYING, DeckKind.CHARACTER, DeckKind.ACCOMPLICE, DeckKind.EVENT)
_LAY_DOWN = CompiledStep(StepAction.PUT, Whom.YOU)
_NO_CARDS: frozenset[PlayCard] = frozenset()


class NotPlayable(UsageError):
    """The game is not of the kind that the engine plays."""


def ruleset_of(game: Game) -> Ruleset:
    """The game, ready to be played. Raises NotPlayable, with the reason, for a game of another kind."""
    play, vocabulary = game.rules.play, game.rules.abilities
    if play is None or vocabulary is None:
        raise NotPlayable(
            f"'{game.name}' cannot be played by cardforge. It plays only games in which players draw, play cards "
            "at each other and lose life, like the bundled ones. If this is such a game, extend one of those, or give "
            "its cards effects and add rules: {abilities: {field: effects}, play: {}}. See docs/effects.md"
        )
    deck = game.deck_or_playing(vocabulary.deck)
    if deck is None or not 0 < deck.count <= MOST_CARDS:
        raise NotPlayable(f"'{game.name}' cannot be played: it needs a playing deck of 1 to {MOST_CARDS:,} cards")
    if game.players is None:
        raise NotPlayable(f"'{game.name}' cannot be played: it does not say how many play; add players: 4-7")
    return _Preparation(game, play, vocabulary, deck).ruleset(game.players.counts)


def _link_namesakes(deck: Iterable[PlayCard]) -> None:
    by_name: dict[str, list[PlayCard]] = {}
    for card in deck:
        by_name.setdefault(card.card.key, []).append(card)
    for namesakes in map(frozenset, by_name.values()):
        for card in namesakes:
            card.namesakes = namesakes


class _Preparation:
    """Builds the ruleset of one game, and collects what has to be left out."""

    def __init__(self, game: Game, play: PlayRules, vocabulary: Vocabulary, deck: Deck) -> None:
        self.game = game
        self.play = play
        self.vocabulary = vocabulary
        self.playing_deck = deck
        self.left_out: list[NotSimulated] = []
        self.behaviours: dict[tuple[str, str, int, int], Behaviour] = {}
        copies = [card for card in deck.cards for _ in range(card.count)]
        self.deck = tuple(
            PlayCard(index, card, self._behaviour(card, BehaviourKind.PLAYING)) for index, card in enumerate(copies)
        )
        _link_namesakes(self.deck)
        self.compiler = EffectCompiler(self.deck, vocabulary, role_spellings(game))

    def ruleset(self, counts: tuple[int, ...]) -> Ruleset:
        characters = self._behaviours_of(DeckKind.CHARACTER)
        accomplices = self._behaviours_of(DeckKind.ACCOMPLICE)
        events = self._behaviours_of(DeckKind.EVENT)
        for behaviour in self.behaviours.values():
            self._compile_card(behaviour)
        shared_behaviours = tuple(self._rule_behaviour(name, written) for name, written in self.play.everyone)
        delayed = _NO_CARDS if self.play.delayed is None else self.compiler.cards(self.play.delayed)
        self._give_ways_to_play(delayed)
        bounties = self._bounties()
        lineups = {}
        for players in counts:
            earned = tuple(bounty for bounty, at in bounties if at is None or players in at)
            lineups[players] = lineup_at(self.game, players, self.compiler, earned)
            self.left_out += unknown_goals(lineups[players])
        out_of_events = self._rule_effect("the end of the events", self.play.out_of_events)
        all_behaviours = [*self.behaviours.values(), *shared_behaviours]
        self._note_idle_effects(all_behaviours)
        self._note_unused_decks()
        bases = self._bases()
        first_of_each = {(entry.name, entry.reason): entry for entry in reversed(self.left_out)}
        return Ruleset(
            self.game,
            self.deck,
            characters,
            accomplices,
            events,
            banned_pairs=self._banned_pairs(characters, accomplices),
            lineups=lineups,
            turn=self.play.turn,
            first_roles=tuple(spelt for role in self.play.first for spelt in self.compiler.roles([role])),
            shared_behaviours=shared_behaviours,
            out_of_events=out_of_events,
            delayed=delayed,
            bases=bases,
            fixed_bases={name: fixed_number(base) for name, base in bases.items() if not base.plus},
            keys=frozenset(key for behaviour in all_behaviours for key in behaviour.effects),
            not_simulated=tuple(reversed(first_of_each.values())),
        )

    def _written(self, card: Card) -> CardEffects | None:
        """The card's effects as the designer wrote them."""
        return self.game.rules.card_effects.get((card.deck, card.id))

    def _stated_flip(self, card: Card) -> Flip | None:
        flip = self.game.rules.card_flips.get((card.deck, card.id))
        return None if flip is None or flip.is_from_effects else flip

    def _behaviour(self, card: Card, kind: BehaviourKind) -> Behaviour:
        """The behaviour of a card, still empty. Only playing cards share theirs."""
        name = card.key if kind is BehaviourKind.PLAYING else card.id
        identity = card.deck, name, id(self._written(card)), id(self._stated_flip(card))
        return self.behaviours.setdefault(identity, Behaviour(card.label, kind, card))

    def _behaviours_of(self, kind: DeckKind) -> tuple[Behaviour, ...]:
        cards = [card for deck in self.game.decks_of(kind) for card in deck.cards]
        return tuple(
            self._behaviour(card, BehaviourKind(kind)) for card in cards for _ in range(min(card.count, MOST_CARDS))
        )

    def _leave_out(self, behaviour: Behaviour, reason: str) -> None:
        self.left_out.append(NotSimulated(behaviour.name, reason, behaviour.card))

    def _compile_card(self, behaviour: Behaviour) -> None:
        assert behaviour.card is not None
        if behaviour.kind is BehaviourKind.CHARACTER:
            behaviour.life = self._life_of(behaviour, behaviour.card)
        written = self._written(behaviour.card)
        field = self.vocabulary.field
        # An empty list says that the card is meant to do nothing.
        is_said = isinstance(behaviour.card.get(field), Items) or (written is not None and written.is_typed)
        if not is_said:
            consequence = ", so only its printed stats count" if written else ""
            self._leave_out(behaviour, f"it has no '{field}'{consequence}")
        if written and written.faults:
            self._leave_out(behaviour, f"its effects cannot be read: {written.faults[0].message}")
        elif written:
            self._fill(behaviour, written.effects, self._stated_flip(behaviour.card))

    def _life_of(self, behaviour: Behaviour, card: Card) -> int:
        field = self.game.setup.life.field if self.game.setup.life else LIFE
        typed = str(value_of(card, field) or "").strip()
        if typed.isascii() and typed.isdigit() and len(typed) <= _MOST_LIFE_DIGITS and int(typed) > 0:
            return int(typed)
        self._leave_out(behaviour, f"its '{field}' is not a number from 1 to 99, so it plays with {USUAL_LIFE}")
        return USUAL_LIFE

    def _fill(self, behaviour: Behaviour, written_effects: Iterable[Effect], stated_flip: Flip | None = None) -> None:
        """Compiles the effects into the behaviour, noting those that cannot be played."""
        for written in written_effects:
            try:
                effect = self.compiler.effect(written, behaviour, stated_flip)
            except Unplayable as reason:
                self._leave_out(behaviour, str(reason))
                continue
            if effect.verb is Verb.PLAY:
                behaviour.plays += (effect,)
            else:
                behaviour.effects[effect.key] = (*behaviour.effects.get(effect.key, ()), effect)

    def _rule_behaviour(self, name: str, written_effects: Iterable[Effect]) -> Behaviour:
        behaviour = Behaviour(str(name), BehaviourKind.RULE)
        self._fill(behaviour, written_effects)
        return behaviour

    def _rule_effect(self, name: str, written_steps: tuple[EffectStep, ...]) -> CompiledEffect | None:
        behaviour = Behaviour(str(name), BehaviourKind.RULE)
        if not written_steps:
            return None
        try:
            return CompiledEffect(behaviour, Verb.WHEN, steps=self.compiler.steps(written_steps))
        except Unplayable as reason:
            self._leave_out(behaviour, str(reason))
            return None

    def _bounties(self) -> list[tuple[Bounty, tuple[int, ...] | None]]:
        """Each reward, with the player counts that it is for."""
        bounties = []
        for reward in self.play.rewards:
            effect = self._rule_effect(reward.name, reward.then)
            if effect:
                victims, killers = self.compiler.roles(reward.victims), self.compiler.roles(reward.killers)
                bounty = Bounty(victims, killers, replace(effect, **self.compiler.scope(reward.cards)))
                bounties.append((bounty, reward.players))
        return bounties

    def _give_ways_to_play(self, delayed: frozenset[PlayCard]) -> None:
        """Says how each card is played from the hand and from the table.

        A card is laid down if it is delayed, or if all its effects are lasting ones.
        """
        groups = [self.compiler.cards(where) for where in self.play.one_at_a_time]
        laying = {
            behaviour: CompiledEffect(behaviour, Verb.PLAY, steps=(_LAY_DOWN,), aim=_LAY_DOWN, puts=True)
            for behaviour in self.behaviours.values()
        }
        for card in self.deck:
            behaviour = card.behaviour
            card.from_table = tuple(effect for effect in behaviour.plays if not effect.puts)
            is_laid_down = (card in delayed and card.from_table) or (behaviour.effects and not behaviour.plays)
            card.from_hand = (laying[behaviour],) if is_laid_down else behaviour.plays
            card.replaces = _NO_CARDS.union(*(group for group in groups if card in group))
            if behaviour.effects and not any(effect.puts for effect in card.from_hand):
                reason = "it is discarded when played, so its lasting effects never apply; add a 'put'"
                self._leave_out(behaviour, reason)

    def _note_idle_effects(self, behaviours: list[Behaviour]) -> None:
        """Notes the effects that compile, but that nothing in the game would ever read."""
        effects = [effect for behaviour in behaviours for effect in (*behaviour.plays, *behaviour.lasting())]
        read_stats = {*EngineStat, *(effect.limit for effect in effects), *(effect.times for effect in effects)}
        for effect in effects:
            if effect.verb in STAT_VERBS and effect.key not in read_stats:
                self._leave_out(effect.source, f"nothing in play depends on the stat '{effect.key}'")
            if effect.key == STAND_INS and effect.stands_for and not effect.stands_for.from_table:
                reason = f"no card can stand in for '{effect.stands_for.name}', which stays in play"
                self._leave_out(effect.source, reason)

    def _note_unused_decks(self) -> None:
        for deck in self.game.decks:
            for card in deck.cards:
                if deck.kind is DeckKind.PLAYING and deck is not self.playing_deck:
                    reason = f"only deck '{self.playing_deck.id}' is drawn from, and it is in '{deck.id}'"
                    self.left_out.append(NotSimulated(card.label, reason, card))
                elif deck.kind not in _PLAYED_KINDS and self._written(card):
                    self.left_out.append(NotSimulated(card.label, f"effects on {deck.kind} cards are not played", card))

    def _banned_pairs(
        self, characters: Iterable[Behaviour], accomplices: Iterable[Behaviour]
    ) -> frozenset[tuple[Behaviour, Behaviour]]:
        def named(behaviours: Iterable[Behaviour], name: str) -> list[Behaviour]:
            return [behaviour for behaviour in behaviours if behaviour.card and is_called(behaviour.card, name)]

        pairs = set()
        for ban in self.game.rules.banned_pairs:
            for one, other in (ban.names, ban.names[::-1]):
                pairs |= {(hero, helper) for hero in named(characters, one) for helper in named(accomplices, other)}
        return frozenset(pairs)

    def _bases(self) -> dict[str, Amount]:
        bases = {str(measure): base for measure, base in USUAL_BASES.items()}
        return bases | {folded(stat.name): stat.base for stat in self.vocabulary.stats}
