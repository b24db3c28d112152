"""A game that has been read, in the language that was asked for."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load.cards.translations import split_language
from cardforge.load.translation import languages, sheets
from cardforge.load.translation.columns import columns_in, foreign_columns, right_to_left_columns
from cardforge.load.translation.translator import translated_game
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors, first_few, listed
from cardforge.model.folder import BUNDLED_TEMPLATES
from cardforge.model.game import Deck, DeckShape, Game
from cardforge.model.translation import SheetLine, Translation
from cardforge.model.values import Place, Text

# What cardforge's own words are in, and what a game is taken to be in until it shows otherwise.
ENGLISH = "en"


def in_language(game: Game, asked: str | None) -> Game:
    """With no language asked for, the game stays in its own. Its files are named after any other."""
    language = asked or game.language
    if not language or not game.decks:
        return _without_foreign_columns(game)
    findings: list[Finding] = []
    lines = sheets.read_lines(game.folder, game.folder.all_homes, language, findings)
    columns = [columns_in(deck, language) for deck in game.all_decks]
    has_translation = lines is not None or any(found.by_field for found in columns)
    is_original = is_written_in(game, language, has_translation)
    built_in = built_in_lines(game, language)
    if is_original and not has_translation and not built_in:
        return _without_foreign_columns(game)
    if not is_original and not has_translation:
        findings.append(_no_translation(game, language))
    translated = translated_game(game, Translation(language, is_original, tuple(lines or ()), built_in=built_in))
    game_id = game.id if is_original else f"{game.id}-{language}"
    return replace(translated, id=game_id, read_findings=(*game.read_findings, *findings))


def is_written_in(game: Game, language: str, has_translation: bool) -> bool:
    if game.language:
        # A game in pt may have a translation into pt-BR, but need not.
        is_variant = language.split("-")[0] == game.language.split("-")[0]
        return language == game.language or (is_variant and not has_translation)
    if has_translation:
        return False
    is_in_headers = any(columns_in(deck, language).holds_originals for deck in game.all_decks)
    return is_in_headers or language.split("-")[0] == ENGLISH


def built_in_lines(game: Game, language: str) -> tuple[SheetLine, ...]:
    """The translation of the rooms' and the bundled templates' words, if cardforge has one."""
    return tuple(sheets.read_lines(game.folder, [BUNDLED_TEMPLATES], language, []) or ())


def languages_of(game: Game) -> list[str]:
    """The languages that the game has a sheet or a column for, other than its own."""
    original = game.original or game
    named = [name for home in game.folder.all_homes for name in sheets.languages_in(home)]
    named += [split_language(column)[1] for deck in original.all_decks for column in foreign_columns(deck)]
    found = set()
    for name in named:
        try:
            found.add(languages.language(Text(languages.code_for(name), Place(""))))
        except Problem:
            # Some other file in the folder.
            continue
    return sorted(found - {original.language})


def _no_translation(game: Game, language: str) -> Finding:
    hint = f"start one with `cardforge translate GAME --lang {language}`"
    others = languages_of(game)
    if others:
        hint = f"it has {listed(others)}; or {hint}"
    if not game.language:
        hint += f"; if it is written in that language, leave --lang out or state `language: {language}`"
    message = f"there is no {sheets.SHEETS_FOLDER}/{language}.csv, and no column such as text_{language}"
    return codes.NO_SUCH_LANGUAGE.at(Place(game.place.file), message, hint)


def _without_foreign_columns(game: Game) -> Game:
    """Keeps other languages' columns from being printed as stats, where no stored game can depend on that.

    A game that states no language may have had such a column printed since the first release, unless it runs from
    right to left, which that release refused.
    """
    if errors(game.read_findings):
        return game
    find = foreign_columns if game.language else right_to_left_columns

    def marked(deck: Deck) -> Deck:
        foreign = find(deck)
        return replace(deck, foreign_columns=frozenset(foreign)) if foreign else deck

    decks, components = tuple(map(marked, game.decks)), tuple(map(marked, game.components))
    notes = () if game.is_bare or game.language else tuple(filter(None, map(_printed_translation, decks)))
    return replace(game, decks=decks, components=components, read_findings=(*game.read_findings, *notes))


def _printed_translation(deck: Deck) -> Finding | None:
    """The default template shows every column that it does not know."""
    if deck.template not in (None, "default") or deck.shape is not DeckShape.RECTANGLE:
        return None
    printed = [f"'{column}'" for column in foreign_columns(deck) if column not in deck.foreign_columns]
    if not printed:
        return None
    message = f"the cards of deck '{deck.id}' show {first_few(printed)}, which may be in another language"
    hint = "to keep translations off the original's cards, state the game's own language, as in `language: en`"
    return codes.PRINTED_TRANSLATION.at(deck.place, message, hint, deck.id)
