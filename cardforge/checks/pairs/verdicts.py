"""The verdict on every pair."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from cardforge.checks.memo import once
from cardforge.checks.needs import life_bonuses, life_of
from cardforge.checks.pairs.abilities import Ability, abilities_of
from cardforge.checks.pairs.contradictory import contradictory
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.superfluous import overlaps, superfluous
from cardforge.checks.pairs.too_strong import too_strong
from cardforge.checks.pool import deck_or_playing, pool_of
from cardforge.model.abilities import Verb
from cardforge.model.conditions import folded
from cardforge.model.game import Card, Game
from cardforge.model.rules import BannedPair

# For a character with no life of its own, an amount such as `life + 1` must hold up to here.
_MOST_LIFE = 20


class Verdict(StrEnum):
    CONTRADICTORY = "contradictory"
    TOO_STRONG = "too strong"
    SUPERFLUOUS = "superfluous"
    UNCHECKED = "not checked"
    FINE = "fine"


class Judgement(NamedTuple):
    character: Card
    accomplice: Card
    verdict: Verdict
    reason: str
    ban: BannedPair | None


_TESTS = ((Verdict.CONTRADICTORY, contradictory), (Verdict.TOO_STRONG, too_strong), (Verdict.SUPERFLUOUS, superfluous))


def judgements(game: Game, characters: list[Ability], accomplices: list[Ability]) -> Iterator[Judgement]:
    """One for each of those characters with each of those accomplices."""
    vocabulary, bonus = game.rules.abilities, max(life_bonuses(game), default=0)
    deck = deck_or_playing(game, vocabulary.deck if vocabulary else None)
    pool = pool_of(game, deck.cards if deck else ())
    stats = {folded(stat.name): stat for stat in vocabulary.stats} if vocabulary else {}
    bans = {frozenset(map(folded, ban.names)): ban for ban in game.rules.banned_pairs}
    for character in characters:
        lives = range(1, min(life_of(game, character.card) or _MOST_LIFE, 99) + bonus + 1)
        for accomplice in accomplices:
            keys = (frozenset((one, other)) for one in _keys(character.card) for other in _keys(accomplice.card))
            ban = next((bans[key] for key in keys if key in bans), None) if bans else None
            verdict, reason = _judged(Pairing(character, accomplice, stats, lives, pool))
            yield Judgement(character.card, accomplice.card, verdict, reason, ban)


@once
def bad_pairs(game: Game) -> list[Judgement]:
    """Those that are at fault and not banned."""
    found = abilities_of(game)
    characters, accomplices = ([one for one in side if one.powers] for side in (found.characters, found.accomplices))
    faults = dict(_TESTS)
    return [pair for pair in judgements(game, characters, accomplices) if pair.verdict in faults and not pair.ban]


def _keys(card: Card) -> tuple[str, str]:
    return folded(card.name), folded(card.id)


def _judged(pair: Pairing) -> tuple[Verdict, str]:
    for verdict, test in _TESTS:
        if reason := test(pair):
            return verdict, reason
    if gaps := [f"{ability.card.label}: {ability.gap}" for ability, _ in pair.both_ways() if ability.gap]:
        return Verdict.UNCHECKED, "; ".join(gaps)
    return Verdict.FINE, next(overlaps(pair), None) or _how_they_meet(pair)


def _how_they_meet(pair: Pairing) -> str:
    alike = [(one, other) for _, one, _, other in pair.crossings() if one.subject == other.subject]
    for one, other in alike:
        if one.verb in (Verb.SET, Verb.ADD, Verb.AT_LEAST, Verb.WHEN) and one.can_meet(other):
            return f"both act on '{one.subject}', and add up within the caps"
    if any(one.verb is other.verb and not one.can_meet(other) for one, other in alike):
        return "they do the same kind of thing, but for different cards or turns"
    return "neither covers, contradicts or feeds the other"
