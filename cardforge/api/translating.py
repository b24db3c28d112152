"""The translator's sheet of a game."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from cardforge.api.missing_phrases import missing_phrases, own_phrases
from cardforge.api.output_paths import Target, means_folder
from cardforge.api.saving.drafts import Drafts
from cardforge.api.workbench import check_readable
from cardforge.load.translation import sheets
from cardforge.load.translation.languages import asked_language
from cardforge.load.translation.reader import built_in_lines, is_written_in
from cardforge.load.translation.translator import translated_game
from cardforge.model.finding import Finding, GameError, Problem, UsageError, errors
from cardforge.model.folder import BUNDLED_GAMES
from cardforge.model.game import Game
from cardforge.model.translation import BOX, ROOM, LineStatus, Phrase, Translation
from cardforge.model.values import Place


@dataclass(frozen=True)
class SheetSummary:
    """A translator's sheet after `translate`, with its lines counted."""

    path: Path
    # False if it was up to date, and has not been touched.
    was_written: bool
    lines: int
    new: int
    untranslated: int
    # Of those, the ones that only a room or a box needs.
    untranslated_for_rooms: int
    changed: int
    unused: int


def translate(game: Game, lang: str, path: Target | None = None) -> SheetSummary:
    """Write lang/CODE.csv in the game's folder, or bring it up to date: a line for each text that players read.

    All that a translator has typed is kept. Raises GameError if the game or the sheet cannot be read.
    """
    from cardforge.export.translation_sheet import SheetUpdate

    game, language = game.original or game, asked_language(lang)
    target = _target(game, language, path)
    check_readable(game)
    is_original = bool(game.language) and is_written_in(game, language, has_translation=True)
    phrases = _phrases_of(translated_game(game, Translation(language)))
    wanted = [phrase for phrase in phrases if phrase.is_built_in or not is_original]
    inherited = _inherited(game, language, target)
    # Reading the sheet last leaves no time for its translator to save it unseen.
    update = SheetUpdate(_opened(game, target, language), wanted, inherited)
    content = update.to_bytes()
    is_news = not target.exists() or target.read_bytes() != content
    if is_news:
        with Drafts() as drafts:
            drafts.add(target, [content])
            drafts.publish()
    lines = update.sheet.lines()
    empty = [line for line in lines if not line.translation and line.status is not LineStatus.UNUSED]
    return SheetSummary(
        path=target,
        was_written=is_news,
        lines=len(lines),
        new=update.new_rows,
        untranslated=len(empty),
        untranslated_for_rooms=sum(line.where.startswith((ROOM, BOX)) for line in empty),
        changed=sum(line.status is LineStatus.CHANGED for line in lines),
        unused=sum(line.status is LineStatus.UNUSED for line in lines),
    )


def _target(game: Game, language: str, path: Target | None) -> Path:
    if path is not None:
        return Path(path, f"{language}.csv") if means_folder(path) else Path(path)
    folder = game.folder
    if folder.path.parent == BUNDLED_GAMES:
        own = f"my-{game.id}"
        steps = f"run `cardforge new {own} --extends {game.id}` and translate {own}, or name a file with -o"
        raise UsageError(f"{game.name} comes with cardforge, and is not changed; {steps}")
    target = sheets.sheet_path(folder.path, language)
    try:
        folder.admit(target, folder.display(target))
    except Problem as problem:
        raise GameError([problem.finding(Place(folder.display(target)))]) from None
    return target


def _phrases_of(untranslated: Game) -> list[Phrase]:
    """Every text that players read and that no column translates: the game's, its templates', and cardforge's own.

    Only the templates know which fields are printed, so the cards are laid out.
    """
    from cardforge.layout.cards import lay_out
    from cardforge.tabletop.findings import table_findings

    layout = lay_out(untranslated)
    # A template that cannot be read would make its words seem to be gone.
    unreadable = [finding for finding in errors(layout.findings) if layout.concerned.get(finding) == ()]
    if unreadable:
        raise GameError(unreadable)
    findings = [*layout.findings, *table_findings(untranslated, layout)]
    return [*missing_phrases(untranslated, findings), *own_phrases(untranslated)]


def _inherited(game: Game, language: str, target: Path) -> Translation:
    """What the sheets of the game's bases and cardforge's own have translated already."""
    findings: list[Finding] = []
    lines = sheets.read_lines(game.folder, game.folder.all_homes, language, findings) or []
    if findings:
        raise GameError(findings)
    own_file = game.folder.display(target.resolve())
    others = tuple(line for line in lines if line.translation.place.file != own_file)
    return Translation(language, lines=others, built_in=built_in_lines(game, language))


def _opened(game: Game, target: Path, language: str) -> sheets.TranslationSheet:
    name = game.folder.display(target)
    if not target.exists():
        return sheets.TranslationSheet(lambda row, column: Place(name))
    try:
        return sheets.read_sheet(target, name, language)
    except Problem as problem:
        raise GameError([problem.finding(Place(name))]) from None
