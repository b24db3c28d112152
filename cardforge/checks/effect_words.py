"""The stats and terms that a game's effects may use, and the words that they should not have used."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardforge.model import codes
from cardforge.model.abilities import BUILT_IN_TERMS, LOSE, STAT_VERBS, Effect, Stat, Verb
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import EffectStep, every_step
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import Card, Game
from cardforge.model.play_words import ENGINE_TERMS, USUAL_BASES, Exemption, Occasion, Trigger
from cardforge.model.values import Text


def stats_of(game: Game) -> dict[str, Stat]:
    """The game's stats by folded name: those that it declares, and if it can be played the engine's too."""
    vocabulary = game.rules.abilities
    stats = {folded(stat.name): stat for stat in vocabulary.stats} if vocabulary else {}
    if game.rules.play:
        for name, base in USUAL_BASES.items():
            stats.setdefault(str(name), Stat(Text(name, game.rules.play.place), base))
    return stats


class KnownWords:
    """A game's stats and terms. A mistyped one would match nothing, and so make a bad pair look fine."""

    def __init__(self, game: Game) -> None:
        declared = game.rules.abilities.terms if game.rules.abilities else ()
        self._terms = [*BUILT_IN_TERMS, *declared, *(ENGINE_TERMS if game.rules.play else ())]
        self._events = [*self._terms, *(LOSE + term for term in self._terms)]
        self._is_played = game.rules.play is not None
        self._stats: list[str] = [stat.name for stat in stats_of(game).values() if not stat.product]

    def unknown_in(self, effects: Iterable[Effect], card: Card | None = None) -> Iterator[Finding]:
        for effect in effects:
            occasions = [term for term in (effect.during, effect.unless) if term is not None]
            yield from self._unknown(occasions, "term", self._terms, card, Occasion)
            yield from self._unknown(effect.pay, "term", self._terms, card)
            yield from self.unknown_in_steps(effect.steps, card)
            stats = [name for name in (effect.limit, effect.times) if isinstance(name, Text)]
            if effect.subject is not None and effect.verb in STAT_VERBS:
                stats.append(effect.subject)
            elif effect.subject is not None and effect.verb not in (Verb.USE, Verb.UNCHECKED):
                yield from self._unknown([effect.subject], "term", self._events, card, _engine_words(effect.verb))
            yield from self._unknown(stats, "stat", self._stats, card, self._stats)

    def unknown_in_steps(self, steps: Iterable[EffectStep], card: Card | None = None) -> Iterator[Finding]:
        resources = [resource for step in every_step(steps) for resource in step.resources]
        return self._unknown(resources, "term", self._terms, card)

    def _unknown(
        self, words: Iterable[Text], noun: str, known: list[str], card: Card | None, playable: Iterable[str] = ()
    ) -> Iterator[Finding]:
        """A finding for each word that is not known. `playable` are the words that the engine would take here."""
        deck_id, card_id = (card.deck, card.id) if card else (None, None)
        for word in words:
            if folded(word) not in map(folded, known):
                hint = self._hint(word, noun, known, list(playable))
                yield codes.UNKNOWN_TERM.at(word.place, f"there is no {noun} '{word}'", hint, deck_id, card_id)

    def _hint(self, word: Text, noun: str, known: list[str], playable: list[str]) -> str:
        declare = f"declare it under {noun}s, in the abilities of the rules"
        if not self._is_played and folded(word) in (*ENGINE_TERMS, *USUAL_BASES):
            return f"{declare}; or, for a game that cardforge can play, add play: {{}} to the rules"
        if self._is_played and playable:
            declare = f"choose from: {', '.join(playable)}; or {declare}"
        return suggest(word, known, declare, cutoff=0.75)


def _engine_words(verb: Verb) -> list[str]:
    """What the engine understands after `when`, `may`, `must` or `never`."""
    if verb is Verb.WHEN:
        return list(Trigger)
    return [exemption.term for exemption in Exemption if exemption.startswith(verb)]
