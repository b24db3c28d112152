"""Finds the texts that have no translation, or only that of an earlier wording."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardforge.checks.translations.line_findings import LineFindings, excerpt
from cardforge.model import codes
from cardforge.model.edited_originals import earlier_lines
from cardforge.model.finding import Finding, counted, first_few
from cardforge.model.game import Game
from cardforge.model.translation import TEMPLATE, LineStatus, Phrase, SheetLine, matching_form
from cardforge.model.values import Place

# A translation that has only just been started should not bury every other finding.
_MOST_SHOWN = 10


def gaps(game: Game, missing: Sequence[Phrase]) -> list[Finding]:
    translation, line_findings = game.translation, LineFindings(game)
    command = f"`cardforge translate GAME --lang {translation.language}`"
    by_original: dict[str, Phrase] = {}
    for phrase in missing:
        by_original.setdefault(matching_form(phrase.original), phrase)
    phrases = list(by_original.values())
    earlier = _earlier_lines(game, [phrase for phrase in phrases if not translation.line_for(phrase)])
    stale, untranslated = [], []
    for phrase in phrases:
        marked = translation.line_for(phrase)
        if marked or phrase in earlier:
            line = marked or earlier[phrase]
            message = f"the original has changed to '{excerpt(phrase.original)}', which is printed instead"
            mending = "bring the translation up to date, then clear the line's status"
            hint = mending if marked else f"run {command}; {mending}"
            place = line.translation.place
            stale.append(line_findings.finding(codes.STALE_TRANSLATION, place, phrase.where, message, hint))
        else:
            message = f"'{excerpt(phrase.original)}' has no translation, so the original is printed"
            hint = f"run {command} and fill in its line; if it stays as it is, repeat it there"
            untranslated.append(line_findings.finding(codes.UNTRANSLATED, phrase.place, phrase.where, message, hint))
    stale = line_findings.without_ignored(stale)
    untranslated = line_findings.without_ignored(untranslated)
    return [*_first_few(stale), *_first_few(untranslated)]


def _earlier_lines(game: Game, phrases: list[Phrase]) -> dict[Phrase, SheetLine]:
    """The line that each edited text had. A base's line is not stale because an expansion says something else."""
    orphans = _orphans(game)
    pairs = ((phrase, orphans[index]) for phrase, index in earlier_lines(phrases, orphans).items())
    ranks = {home: rank for rank, home in enumerate(game.folder.all_homes)}

    def rank_of(place: Place) -> int:
        return ranks[game.folder.home_of(place)]

    return {phrase: line for phrase, line in pairs if rank_of(line.translation.place) >= rank_of(phrase.place)}


def _orphans(game: Game) -> list[SheetLine]:
    """The translated lines whose original the game no longer has. What templates have is not known here."""
    translation = game.translation
    known = {matching_form(phrase.original) for phrase in translation.phrases}
    lines = (line for line in translation.lines if line.translation and not line.where.startswith(TEMPLATE))
    return [line for line in lines if matching_form(line.original) not in known and line.status != LineStatus.UNUSED]


def _first_few(findings: list[Finding]) -> list[Finding]:
    if len(findings) <= _MOST_SHOWN:
        return findings
    *shown, last = findings[:_MOST_SHOWN]
    more = counted(len(findings) - _MOST_SHOWN, "more text")
    return [*shown, replace(last, message=f"{last.message}; and so on for {more}")]


def untranslated_room(game: Game, own: Sequence[Phrase]) -> Iterator[Finding]:
    """One note for all of cardforge's own words that are still English. A game that is only printed needs none."""
    translation = game.translation
    missing = [f"'{excerpt(phrase.original, 24)}'" for phrase in own if translation.text(phrase).is_missing]
    if missing and not translation.language.startswith("en"):
        message = f"rooms and boxes have {counted(len(missing), 'text')} in English: {first_few(missing, 3)}"
        hint = f"they are the last lines that `cardforge translate GAME --lang {translation.language}` writes"
        yield codes.UNTRANSLATED_ROOM.at(Place(game.place.file), message, hint)
