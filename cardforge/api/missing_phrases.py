"""The texts of a game that wait for a translator."""

from __future__ import annotations

from cardforge.model import codes
from cardforge.model.finding import Finding, errors
from cardforge.model.game import Game
from cardforge.model.translation import Phrase, Untranslated


def missing_phrases(game: Game, findings: list[Finding]) -> list[Phrase]:
    """The game's texts that have no translation, in its order. `findings` tell which the cards print."""
    printed = [finding.phrase for finding in findings if isinstance(finding, Untranslated)]
    missing = dict.fromkeys([*(text.phrase for text in game.translation.texts if text.is_missing), *printed])
    ranks = {phrase: rank for rank, phrase in enumerate(dict.fromkeys(game.translation.phrases))}
    return sorted(missing, key=lambda phrase: ranks.get(phrase, len(ranks)))


def own_phrases(game: Game) -> list[Phrase]:
    """What cardforge itself says to players, in every room and on every box."""
    from cardforge.export.box_words import box_phrases
    from cardforge.tabletop.words import table_phrases

    return [*box_phrases(game).values(), *table_phrases(game).values()]


def with_translation_advice(game: Game, findings: list[Finding]) -> list[Finding]:
    """The findings, with all that there is to say of the game's translation in place of the layout's bare notices."""
    from cardforge.checks.translations import translation_findings

    others = _once_for_each_font([finding for finding in findings if not isinstance(finding, Untranslated)])
    if errors(game.read_findings):
        return others
    return [*others, *translation_findings(game, missing_phrases(game, findings), own_phrases(game))]


def _once_for_each_font(findings: list[Finding]) -> list[Finding]:
    """In another script, every text needs the same other font. The hint names that font."""
    about_fonts = (codes.FALLBACK_FONT.id, codes.MISSING_GLYPH.id)
    first: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.code, finding.hint), finding)
    return [each for each in findings if each.code not in about_fonts or each is first[each.code, each.hint]]
