"""Cards and games as tables, JSON and CSV."""

from __future__ import annotations

import json
import shutil

from cardforge.cli.messages import printable
from cardforge.export.csv_files import csv_text
from cardforge.load.game.locating import bundled_games
from cardforge.load.game.reader import load_game
from cardforge.model.finding import counted
from cardforge.model.folder import BUNDLED_GAMES
from cardforge.model.game import Card, Game
from cardforge.model.values import field_key, plain

_NARROWEST_COLUMN = 14
# They come last in a table.
_LONG_COLUMNS = ("art", "back", "text")


def cards_json(game: Game) -> str:
    return json.dumps({"cards": [card.to_dict() for card in game.cards]}, indent=2, ensure_ascii=False)


def cards_csv(game: Game) -> str:
    columns = list({field_key(name): name for deck in game.decks for name in deck.columns}.values())
    rows = [["id", "deck", "name", "count", *columns]]
    rows += [[card.id, card.deck, card.shown.name, str(card.count), *_cells(card, columns)] for card in game.cards]
    return csv_text(rows).removesuffix("\n")


def cards_table(game: Game) -> str:
    tables = []
    for deck in game.decks:
        columns = sorted(deck.columns, key=lambda name: name in _LONG_COLUMNS)
        rows = [[str(card.count), card.shown.name, *_cells(card, columns)] for card in deck.cards]
        heading = f"{deck.id}: {counted(deck.count, 'card')}"
        tables.append(f"{heading}\n{_table([['count', 'name', *columns], *rows])}")
    return printable("\n\n".join(tables))


def games_table() -> str:
    rows = [["game", "name", "players", "cards", "about"]]
    for name in bundled_games():
        game = load_game(BUNDLED_GAMES / name)
        cards = sum(deck.count for deck in game.decks)
        rows.append([name, game.name, str(game.players or ""), str(cards), game.description])
    return _table(rows)


def _cells(card: Card, columns: list[str]) -> list[str]:
    """A card's value in each column. A list or a mapping is shown as JSON."""
    cells = []
    for name in columns:
        value = card.shown.get(name)
        content = "" if value is None else plain(value)
        cells.append(content if isinstance(content, str) else json.dumps(content, ensure_ascii=False))
    return cells


def _table(rows: list[list[str]]) -> str:
    """The rows in aligned columns. The widest are cut until the table fits the terminal."""
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    room = shutil.get_terminal_size((160, 0)).columns - 2 * len(widths)
    while sum(widths) > room and max(widths) > _NARROWEST_COLUMN:
        widths[widths.index(max(widths))] -= 1
    return "\n".join("  ".join(map(_fitted, row, widths)).rstrip() for row in rows)


def _fitted(cell: str, width: int) -> str:
    return cell.ljust(width) if len(cell) <= width else cell[: width - 1] + "…"
