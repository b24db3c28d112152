"""What each code means, from its definition and its rule's docstring."""

from __future__ import annotations

import inspect
import re
import textwrap
from dataclasses import dataclass

from cardforge.checks.ignoring import can_be_ignored
from cardforge.checks.registry import CHECKS, all_codes
from cardforge.model.finding import Code

_SECTION = re.compile(r"^(Base|Given|Wrong|Right):\n", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    """`wrong` and `right` are each a whole game.yaml. If there is a `base`, they extend it."""

    code: Code
    can_be_ignored: bool
    prose: str = ""
    base: str = ""
    wrong: str = ""
    right: str = ""

    @property
    def examples(self) -> list[tuple[str, str]]:
        titled = (("With this in base/game.yaml", self.base), ("Wrong", self.wrong), ("Right", self.right))
        return [(title, game) for title, game in titled if game]

    def __str__(self) -> str:
        heading = f"{self.code.id} ({self.code.severity}): {self.code.about}"
        ignoring = f"To ignore it, add to the rules: ignore: {{{self.code.id}: all}}, or list cards in place of all."
        prose = (heading, self.prose, ignoring if self.can_be_ignored else "It cannot be ignored.")
        first, *rest, last = (textwrap.fill(text, 100, break_on_hyphens=False) for text in prose if text)
        examples = (f"{title}:\n{textwrap.indent(game, '    ')}" for title, game in self.examples)
        return "\n\n".join([first, *rest, *examples, last])


def pages() -> dict[str, Page]:
    return {name: _page(code) for name, code in all_codes().items()}


def _page(code: Code) -> Page:
    docstring = inspect.cleandoc(CHECKS[code.id].docstring) if code.id in CHECKS else None
    prose, *rest = _SECTION.split((docstring or "") + "\n")
    parts = {title: re.sub(r"(?m)^    ", "", body) for title, body in zip(rest[::2], rest[1::2], strict=True)}
    start = "extends: base\n" * ("Base" in parts) + parts.get("Given", "")
    wrong, right = ((start + parts[title]).rstrip() if title in parts else "" for title in ("Wrong", "Right"))
    return Page(code, can_be_ignored(code), " ".join(prose.split()), parts.get("Base", "").rstrip(), wrong, right)
