"""What would go wrong in setting a rulebook, found without making its pages."""

from __future__ import annotations

from cardforge.layout.rulebook.style import HEAVY, REGULAR, BookStyle
from cardforge.layout.text.shaper import Shaper
from cardforge.model import codes
from cardforge.model.codes.text import RULEBOOK_PICTURE
from cardforge.model.finding import Finding, Problem
from cardforge.model.game import Game
from cardforge.model.rulebook import Passage

# These are about the whole rulebook, so each is said once.
_ABOUT_FONTS = (codes.FALLBACK_FONT.id, codes.MISSING_FONT_STYLE.id)


def rulebook_findings(game: Game, shaper: Shaper) -> list[Finding]:
    if not game.rulebook:
        return []
    style = BookStyle(game, shaper)
    findings: dict[object, Finding] = {}
    for passage in game.rulebook:
        for finding in (*_text_findings(passage, style), *_picture_findings(passage, style)):
            findings.setdefault(finding.message if finding.code in _ABOUT_FONTS else finding, finding)
    return list(findings.values())


def _text_findings(passage: Passage, style: BookStyle) -> list[Finding]:
    findings = []
    for text in passage.texts:
        try:
            problems = style.shaped(text, HEAVY if passage.level else REGULAR).problems
        except Problem as problem:
            problems = [problem]
        findings += [problem.finding(text.place) for problem in problems]
    return findings


def _picture_findings(passage: Passage, style: BookStyle) -> list[Finding]:
    if passage.picture is None:
        return []
    try:
        style.image(passage.picture)
    except Problem as problem:
        hint = problem.hint.replace("at the game's folder", "at the rulebook's folder")
        return [RULEBOOK_PICTURE.at(passage.picture.path.place, f"{problem.message}; an empty frame is drawn", hint)]
    return []
