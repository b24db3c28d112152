"""The one list of checks. A check's docstring is its page in `cardforge explain` and docs/findings.md."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module

from cardforge.model import codes
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Game

GameCheck = Callable[[Game], Iterable[Finding]]


@dataclass(frozen=True)
class Check:
    """A function that looks for one kind of fault."""

    code: Code
    run: GameCheck
    docstring: str
    # With `--players`, it is shown the game at that count alone.
    is_per_count: bool


CHECKS: dict[str, Check] = {}


def check(code: Code, is_per_count: bool = False) -> Callable[[GameCheck], GameCheck]:
    """Registers a function of a `Game` as the check for a code."""

    def register(function: GameCheck) -> GameCheck:
        CHECKS[code.id] = Check(code, function, function.__doc__ or "", is_per_count)
        return function

    return register


def findings_with(code: Code, find_all: Callable[[Game], list[Finding]], game: Game) -> list[Finding]:
    """One check's share of a search that finds the faults of several codes at once. A game is searched only once."""
    return [finding for finding in game.memo.once(find_all, game) if finding.code == code.id]


def all_codes() -> dict[str, Code]:
    """Every code by its id, in order, including those that reading, drawing and the outputs report."""
    modules = [import_module(module.name) for module in pkgutil.iter_modules(codes.__path__, f"{codes.__name__}.")]
    defined = {code.id: code for module in modules for code in vars(module).values() if isinstance(code, Code)}
    return {name: defined[name] for name in sorted(defined)}
