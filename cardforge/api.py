"""Lint a game and write its outputs. The commands call these too."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from cardforge.checks import check
from cardforge.export.files import write_files
from cardforge.export.options import Paper, RoomFormat, SheetLayout
from cardforge.model.finding import Finding, GameError, UsageError, errors, suggest
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

Target = str | os.PathLike[str]
MOST_PLAYERS = 99
_examined: WeakKeyDictionary[Game, tuple[list[Finding], Layout]] = WeakKeyDictionary()


def lint(game: Game) -> list[Finding]:
    """Every finding about the game's files, rules and cards, in the order of their places."""
    return list(_examine(game)[0])


def build(
    game: Game,
    folder: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    players: int | None = None,
    decks: Iterable[str] | None = None,
) -> dict[str, Path]:
    """Write every output to `folder`, by default out/<game>. Returns the paths: pdf, room, legacy_room, overview."""
    from cardforge.export import overview, room, sheets

    options = Paper(paper), SheetLayout(layout)
    chosen, faces = _ready(game, decks, players)
    folder = default_folder(game) if folder is None else Path(folder)
    pictures = room.room_pictures(chosen, faces)
    outputs = {
        "pdf": (f"{game.id}.pdf", sheets.sheets_pdf(chosen, faces, *options)),
        "room": (f"{game.id}.pcio", room.pcio(room.room_files(chosen, faces, pictures, False, players))),
        "legacy_room": (f"{game.id}-legacy.pcio", room.pcio(room.room_files(chosen, faces, pictures, True, players))),
        "overview": ("overview.png", overview.overview_png(chosen, faces)),
    }
    write_files({folder / name: content for name, content in outputs.values()}, game.folder.used)
    return {output: folder / name for output, (name, _) in outputs.items()}


def write_pdf(
    game: Game,
    path: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    decks: Iterable[str] | None = None,
) -> Path:
    """Write print-and-play sheets. `paper` is a4 or letter; `layout` is duplex, or sheet for fronts only."""
    from cardforge.export import sheets

    options = Paper(paper), SheetLayout(layout)
    return _write(game, path, f"{game.id}.pdf", sheets.sheets_pdf(*_ready(game, decks), *options))


def write_room(
    game: Game,
    path: Target | None = None,
    *,
    legacy: bool = False,
    format: str = "pcio",
    players: int | None = None,
    decks: Iterable[str] | None = None,
) -> Path:
    """Write a PlayingCards.io room: a .pcio file, or for json a folder with widgets.json and the pictures.

    With json, a `path` that ends in .json names that file instead, and the pictures go beside it.
    """
    from cardforge.export import room

    is_json, name = RoomFormat(format) is RoomFormat.JSON, game.id + "-legacy" * legacy
    chosen, faces = _ready(game, decks, players)
    files = room.room_files(chosen, faces, room.room_pictures(chosen, faces), legacy, players)
    if not is_json:
        return _write(game, path, f"{name}.pcio", room.pcio(files))
    target = default_folder(game) / f"{name}-room" if path is None else Path(path)
    widgets = target if target.suffix.lower() == ".json" else target / "widgets.json"
    pictures = {widgets.parent / member: data for member, data in files.items() if member.startswith("userassets/")}
    write_files({widgets: files["widgets.json"], **pictures}, game.folder.used)
    return widgets


def write_overview(game: Game, path: Target | None = None, *, decks: Iterable[str] | None = None) -> Path:
    """Write one PNG of every distinct face and back."""
    from cardforge.export import overview

    return _write(game, path, "overview.png", overview.overview_png(*_ready(game, decks)))


def default_folder(game: Game) -> Path:
    return Path("out", game.id)


def with_decks(game: Game, ids: Iterable[str] | None) -> Game:
    wanted, known = [ids] if isinstance(ids, str) else list(ids or ()), [deck.id for deck in game.decks]
    if unknown := [name for name in wanted if name not in known]:
        raise UsageError(f"{game.name} has no deck '{unknown[0]}'; {suggest(unknown[0], known)}")
    return replace(game, decks=tuple(deck for deck in game.decks if deck.id in wanted)) if wanted else game


def _examine(game: Game) -> tuple[list[Finding], Layout]:
    # Fonts, pictures and PDF take a while to import, which `--help` and `cards` should not wait for.
    from cardforge.export.room import room_warnings
    from cardforge.layout.cards import lay_out

    if game not in _examined:
        layout = lay_out(game)
        findings = [*game.read_findings, *check(game), *layout.findings, *(room_warnings(game) if game.cards else ())]
        ranks = {file: rank for rank, file in enumerate(dict.fromkeys(finding.place.file for finding in findings))}
        findings.sort(key=lambda finding: (ranks[finding.place.file], finding.place.line or 0))
        _examined[game] = list(dict.fromkeys(findings)), layout
    return _examined[game]


def _ready(game: Game, decks: Iterable[str] | None, players: int | None = None) -> tuple[Game, Layout]:
    findings, layout = _examine(game)
    if errors(findings):
        raise GameError(findings)
    if players is not None and players not in (game.players.counts if game.players else range(1, MOST_PLAYERS + 1)):
        raise UsageError(f"{game.name} is for {game.players or f'1-{MOST_PLAYERS}'} players, not {players}")
    if not (chosen := with_decks(game, decks)).cards:
        raise UsageError("the chosen decks have no cards")
    return chosen, layout


def _write(game: Game, path: Target | None, name: str, content: bytes) -> Path:
    """`path` may be a folder, if it exists or ends in a slash."""
    target = default_folder(game) / name if path is None else Path(path)
    if path is not None and (target.is_dir() or os.fspath(path).endswith(("/", os.sep))):
        target /= name
    write_files({target: content}, game.folder.used)
    return target
