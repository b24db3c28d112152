"""Lint a card game, print it, and export a PlayingCards.io room.

The names in `__all__` are the public interface, described in docs/python.md. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardforge.api.box import write_box
    from cardforge.api.building import build, write_overview
    from cardforge.api.comparing import diff, write_diff
    from cardforge.api.images import write_images, write_tts
    from cardforge.api.linting import lint
    from cardforge.api.printing import write_calibration, write_pdf
    from cardforge.api.report import write_report
    from cardforge.api.rooms import write_room
    from cardforge.api.simulating import replay, simulate, write_balance
    from cardforge.api.starting import new_game
    from cardforge.api.translating import translate
    from cardforge.api.versions import load_revision
    from cardforge.export.balance.result import Balance
    from cardforge.export.diff.result import Diff
    from cardforge.load.game.locating import bundled_games
    from cardforge.load.game.reader import load_game
    from cardforge.model.finding import Finding, GameError
    from cardforge.model.game import Card, Deck, Game

__version__ = "0.2.0"
__all__ = [
    "Balance",
    "Card",
    "Deck",
    "Diff",
    "Finding",
    "Game",
    "GameError",
    "__version__",
    "build",
    "bundled_games",
    "diff",
    "lint",
    "load_game",
    "load_revision",
    "new_game",
    "replay",
    "simulate",
    "translate",
    "write_balance",
    "write_box",
    "write_calibration",
    "write_diff",
    "write_images",
    "write_overview",
    "write_pdf",
    "write_report",
    "write_room",
    "write_tts",
]
# Each is imported when it is first used, so that a command pays only for what it needs.
_NAMES_BY_MODULE = {
    "api.box": ["write_box"],
    "api.building": ["build", "write_overview"],
    "api.comparing": ["diff", "write_diff"],
    "api.linting": ["lint"],
    "api.images": ["write_images", "write_tts"],
    "api.printing": ["write_calibration", "write_pdf"],
    "api.report": ["write_report"],
    "api.rooms": ["write_room"],
    "api.simulating": ["replay", "simulate", "write_balance"],
    "api.starting": ["new_game"],
    "api.translating": ["translate"],
    "api.versions": ["load_revision"],
    "export.balance.result": ["Balance"],
    "export.diff.result": ["Diff"],
    "load.game.locating": ["bundled_games"],
    "load.game.reader": ["load_game"],
    "model.finding": ["Finding", "GameError"],
    "model.game": ["Card", "Deck", "Game"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
