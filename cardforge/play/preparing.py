"""Compiles a `Game` into a `Ruleset`, noting whatever cannot be played."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.model.abilities import LIFE, STAT_VERBS, Amount, CardEffects, Effect, Verb, Vocabulary
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import EffectStep, Whom
from cardforge.model.finding import UsageError
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.play import PlayRules
from cardforge.model.play_words import USUAL_BASES, EngineStat
from cardforge.model.rules import Flip
from cardforge.model.selector import value_of
from cardforge.model.values import Items
from cardforge.play.compiling import EffectCompiler, Unplayable
from cardforge.play.kits import STAND_INS, Clause, Kit, KitKind, Op, OpVerb, PlayCard
from cardforge.play.lineups import lineup_at, role_spellings, unknown_goals
from cardforge.play.ruleset import USUAL_LIFE, Bounty, NotSimulated, Ruleset
from cardforge.play.seat_effects import fixed_number

MOST_CARDS = 2000
_PLAYED_KINDS = (DeckKind.PLAYING, DeckKind.CHARACTER, DeckKind.ACCOMPLICE, DeckKind.EVENT)
_LAY_DOWN = Op(OpVerb.PUT, Whom.YOU)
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
    """One game on its way to being a ruleset."""

    def __init__(self, game: Game, play: PlayRules, vocabulary: Vocabulary, deck: Deck) -> None:
        self.game = game
        self.play = play
        self.vocabulary = vocabulary
        self.playing_deck = deck
        self.left_out: list[NotSimulated] = []
        self.kits: dict[tuple[str, str, int, int], Kit] = {}
        copies = [card for card in deck.cards for _ in range(card.count)]
        self.deck = tuple(PlayCard(index, card, self._kit(card, KitKind.PLAYING)) for index, card in enumerate(copies))
        _link_namesakes(self.deck)
        self.compiler = EffectCompiler(self.deck, vocabulary, role_spellings(game))

    def ruleset(self, counts: tuple[int, ...]) -> Ruleset:
        characters = self._kits_of(DeckKind.CHARACTER)
        accomplices = self._kits_of(DeckKind.ACCOMPLICE)
        events = self._kits_of(DeckKind.EVENT)
        for kit in self.kits.values():
            self._compile_card(kit)
        shared_kits = tuple(self._rule_kit(name, effects) for name, effects in self.play.everyone)
        delayed = _NO_CARDS if self.play.delayed is None else self.compiler.cards(self.play.delayed)
        self._give_ways_to_play(delayed)
        bounties = self._bounties()
        lineups = {}
        for players in counts:
            earned = tuple(bounty for bounty, at in bounties if at is None or players in at)
            lineups[players] = lineup_at(self.game, players, self.compiler, earned)
            self.left_out += unknown_goals(lineups[players])
        out_of_events = self._rule_clause("the end of the events", self.play.out_of_events)
        all_kits = [*self.kits.values(), *shared_kits]
        self._note_idle_effects(all_kits)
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
            shared_kits=shared_kits,
            out_of_events=out_of_events,
            delayed=delayed,
            bases=bases,
            fixed_bases={name: fixed_number(base) for name, base in bases.items() if not base.plus},
            keys=frozenset(key for kit in all_kits for key in kit.clauses),
            not_simulated=tuple(reversed(first_of_each.values())),
        )

    def _written(self, card: Card) -> CardEffects | None:
        return self.game.rules.card_effects.get((card.deck, card.id))

    def _stated_flip(self, card: Card) -> Flip | None:
        flip = self.game.rules.card_flips.get((card.deck, card.id))
        return None if flip is None or flip.is_from_effects else flip

    def _kit(self, card: Card, kind: KitKind) -> Kit:
        """The kit of a card, still empty. Only playing cards share theirs."""
        name = card.key if kind is KitKind.PLAYING else card.id
        identity = card.deck, name, id(self._written(card)), id(self._stated_flip(card))
        return self.kits.setdefault(identity, Kit(card.label, kind, card))

    def _kits_of(self, kind: DeckKind) -> tuple[Kit, ...]:
        cards = [card for deck in self.game.decks_of(kind) for card in deck.cards]
        return tuple(self._kit(card, KitKind(kind)) for card in cards for _ in range(min(card.count, MOST_CARDS)))

    def _leave_out(self, kit: Kit, reason: str) -> None:
        self.left_out.append(NotSimulated(kit.name, reason, kit.card))

    def _compile_card(self, kit: Kit) -> None:
        assert kit.card is not None
        if kit.kind is KitKind.CHARACTER:
            kit.life = self._life_of(kit, kit.card)
        written = self._written(kit.card)
        field = self.vocabulary.field
        # An empty list says that the card is meant to do nothing.
        is_said = isinstance(kit.card.get(field), Items) or (written is not None and written.is_typed)
        if not is_said:
            self._leave_out(kit, f"it has no '{field}'" + (", so only its printed stats count" if written else ""))
        if written and written.faults:
            self._leave_out(kit, f"its effects cannot be read: {written.faults[0].message}")
        elif written:
            self._fill(kit, written.effects, self._stated_flip(kit.card))

    def _life_of(self, kit: Kit, card: Card) -> int:
        field = self.game.setup.life.field if self.game.setup.life else LIFE
        typed = str(value_of(card, field) or "").strip()
        if typed.isascii() and typed.isdigit() and len(typed) < 3 and int(typed) > 0:
            return int(typed)
        self._leave_out(kit, f"its '{field}' is not a number from 1 to 99, so it plays with {USUAL_LIFE}")
        return USUAL_LIFE

    def _fill(self, kit: Kit, effects: Iterable[Effect], stated_flip: Flip | None = None) -> None:
        for effect in effects:
            try:
                clause = self.compiler.clause(effect, kit, stated_flip)
            except Unplayable as reason:
                self._leave_out(kit, str(reason))
                continue
            if clause.verb is Verb.PLAY:
                kit.plays += (clause,)
            else:
                kit.clauses[clause.key] = (*kit.clauses.get(clause.key, ()), clause)

    def _rule_kit(self, name: str, effects: Iterable[Effect]) -> Kit:
        kit = Kit(str(name), KitKind.RULE)
        self._fill(kit, effects)
        return kit

    def _rule_clause(self, name: str, steps: tuple[EffectStep, ...]) -> Clause | None:
        kit = Kit(str(name), KitKind.RULE)
        try:
            return Clause(kit, Verb.WHEN, ops=self.compiler.ops(steps)) if steps else None
        except Unplayable as reason:
            self._leave_out(kit, str(reason))
            return None

    def _bounties(self) -> list[tuple[Bounty, tuple[int, ...] | None]]:
        """Each reward, with the player counts that it is for."""
        bounties = []
        for reward in self.play.rewards:
            clause = self._rule_clause(reward.name, reward.then)
            if clause:
                victims, killers = self.compiler.roles(reward.victims), self.compiler.roles(reward.killers)
                bounty = Bounty(victims, killers, replace(clause, **self.compiler.scope(reward.cards)))
                bounties.append((bounty, reward.players))
        return bounties

    def _give_ways_to_play(self, delayed: frozenset[PlayCard]) -> None:
        """A card is laid down if it is delayed, or if all its effects are lasting ones."""
        groups = [self.compiler.cards(where) for where in self.play.one_at_a_time]
        laying = {kit: Clause(kit, Verb.PLAY, ops=(_LAY_DOWN,), aim=_LAY_DOWN, puts=True) for kit in self.kits.values()}
        for card in self.deck:
            kit = card.kit
            card.from_table = tuple(clause for clause in kit.plays if not clause.puts)
            is_laid_down = (card in delayed and card.from_table) or (kit.clauses and not kit.plays)
            card.from_hand = (laying[kit],) if is_laid_down else kit.plays
            card.replaces = _NO_CARDS.union(*(group for group in groups if card in group))
            if kit.clauses and not any(clause.puts for clause in card.from_hand):
                self._leave_out(kit, "it is discarded when played, so its lasting effects never apply; add a 'put'")

    def _note_idle_effects(self, kits: list[Kit]) -> None:
        """Notes the effects that compile, but that nothing in the game would ever read."""
        clauses = [clause for kit in kits for clause in (*kit.plays, *kit.lasting())]
        read_stats = {*EngineStat, *(clause.limit for clause in clauses), *(clause.times for clause in clauses)}
        for clause in clauses:
            if clause.verb in STAT_VERBS and clause.key not in read_stats:
                self._leave_out(clause.kit, f"nothing in play depends on the stat '{clause.key}'")
            if clause.key == STAND_INS and clause.stands_for and not clause.stands_for.from_table:
                self._leave_out(clause.kit, f"no card can stand in for '{clause.stands_for.name}', which stays in play")

    def _note_unused_decks(self) -> None:
        for deck in self.game.decks:
            for card in deck.cards:
                if deck.kind is DeckKind.PLAYING and deck is not self.playing_deck:
                    reason = f"only deck '{self.playing_deck.id}' is drawn from, and it is in '{deck.id}'"
                    self.left_out.append(NotSimulated(card.label, reason, card))
                elif deck.kind not in _PLAYED_KINDS and self._written(card):
                    self.left_out.append(NotSimulated(card.label, f"effects on {deck.kind} cards are not played", card))

    def _banned_pairs(self, characters: Iterable[Kit], accomplices: Iterable[Kit]) -> frozenset[tuple[Kit, Kit]]:
        def named(kits: Iterable[Kit], name: str) -> list[Kit]:
            return [kit for kit in kits if kit.card and folded(name) in (kit.card.key, folded(kit.card.id))]

        pairs = set()
        for ban in self.game.rules.banned_pairs:
            for one, other in (ban.names, ban.names[::-1]):
                pairs |= {(hero, helper) for hero in named(characters, one) for helper in named(accomplices, other)}
        return frozenset(pairs)

    def _bases(self) -> dict[str, Amount]:
        bases = {str(measure): base for measure, base in USUAL_BASES.items()}
        return bases | {folded(stat.name): stat.base for stat in self.vocabulary.stats}
