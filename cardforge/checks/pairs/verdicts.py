"""The verdict on every pair."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from cardforge.checks.effect_words import stats_of
from cardforge.checks.pairs.abilities import Ability, abilities_of, lives_of, pool_for_effects
from cardforge.checks.pairs.contradictory import contradictory
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.superfluous import overlaps, superfluous
from cardforge.checks.pairs.too_strong import too_strong
from cardforge.model.abilities import Verb
from cardforge.model.conditions import folded
from cardforge.model.game import Card, Game
from cardforge.model.rules import BannedPair


class Verdict(StrEnum):
    """What lint makes of a pair."""

    CONTRADICTORY = "contradictory"
    TOO_STRONG = "too strong"
    SUPERFLUOUS = "superfluous"
    UNCHECKED = "not checked"
    FINE = "fine"


class Judgement(NamedTuple):
    """The verdict on one pair, with its reason and any ban."""

    character: Card
    accomplice: Card
    verdict: Verdict
    reason: str
    ban: BannedPair | None


_TESTS = ((Verdict.CONTRADICTORY, contradictory), (Verdict.TOO_STRONG, too_strong), (Verdict.SUPERFLUOUS, superfluous))


def judgements(game: Game, characters: list[Ability], accomplices: list[Ability]) -> Iterator[Judgement]:
    """One for each of those characters with each of those accomplices."""
    pool, stats = pool_for_effects(game), stats_of(game)
    bans = {frozenset(map(folded, ban.names)): ban for ban in game.rules.banned_pairs}
    for character in characters:
        lives = lives_of(game, character.card)
        for accomplice in accomplices:
            keys = (frozenset((one, other)) for one in _keys(character.card) for other in _keys(accomplice.card))
            ban = next((bans[key] for key in keys if key in bans), None) if bans else None
            verdict, reason = _judged(Pairing(character, accomplice, stats, lives, pool))
            yield Judgement(character.card, accomplice.card, verdict, reason, ban)


def bad_pairs(game: Game) -> list[Judgement]:
    """The pairs that are at fault and not banned."""
    return game.memo.once(_bad_pairs, game)


def _bad_pairs(game: Game) -> list[Judgement]:
    found = abilities_of(game)
    characters = [ability for ability in found.characters if ability.powers]
    accomplices = [ability for ability in found.accomplices if ability.powers]
    faults = dict(_TESTS)
    return [pair for pair in judgements(game, characters, accomplices) if pair.verdict in faults and not pair.ban]


def _keys(card: Card) -> tuple[str, str]:
    """What a ban may call the card."""
    return card.key, folded(card.id)


def _judged(pair: Pairing) -> tuple[Verdict, str]:
    for verdict, test in _TESTS:
        reason = test(pair)
        if reason:
            return verdict, reason
    unchecked = [ability for ability, _ in pair.both_ways() if ability.why_unchecked]
    if unchecked:
        return Verdict.UNCHECKED, "; ".join(f"{ability.card.label}: {ability.why_unchecked}" for ability in unchecked)
    return Verdict.FINE, next(overlaps(pair), None) or _how_they_meet(pair)


def _how_they_meet(pair: Pairing) -> str:
    """Why a fine pair is fine."""
    alike = [(one, other) for _, one, _, other in pair.crossings() if one.subject == other.subject]
    for one, other in alike:
        if one.verb in (Verb.SET, Verb.ADD, Verb.AT_LEAST, Verb.WHEN) and one.can_meet(other):
            return f"both act on '{one.subject}', and add up within the caps"
    if any(one.verb is other.verb and not one.can_meet(other) for one, other in alike):
        return "they do the same kind of thing, but for different cards or turns"
    return "neither covers, contradicts or feeds the other"
