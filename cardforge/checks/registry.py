"""The one list of rules. A rule's docstring is its page in `cardforge explain` and docs/findings.md."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cardforge.model import codes
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Game

Check = Callable[[Game], Iterable[Finding]]


@dataclass(frozen=True)
class Rule:
    code: Code
    check: Check
    # With `--players`, it is shown the game at that count alone.
    is_per_count: bool


RULES: dict[str, Rule] = {}


def rule(code: Code, is_per_count: bool = False) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        RULES[code.id] = Rule(code, check, is_per_count)
        return check

    return register


def all_codes() -> dict[str, Code]:
    """Every code by its id, in order, including those that reading, drawing and the outputs report."""
    defined = {code.id: code for code in vars(codes).values() if isinstance(code, Code)}
    return {name: defined[name] for name in sorted(defined)}
