"""What each code means, with a wrong and a right example: the pages of `cardforge explain` and docs/findings.md.

A page is written as its check's docstring, or else as its code's `explanation`. After the prose come indented sections:

    Base:             the game.yaml of a game that both examples extend
    Given:            the lines that both examples start with
    Wrong:            the lines that give the finding
    Right:            the same lines, mended

A section is of game.yaml unless it names another file, as in `Wrong cards.csv:`.
"""

from __future__ import annotations

import inspect
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from cardforge.checks.ignoring import can_be_ignored
from cardforge.checks.registry import CHECKS, all_codes
from cardforge.model.finding import Code

GAME_FILE = "game.yaml"
_SECTION = re.compile(r"^(Base|Given|Wrong|Right)(?: (\S+))?:\n((?:(?:    .*)?\n)+)", re.MULTILINE)
# Each file's content, by its name.
Files = Mapping[str, str]


@dataclass(frozen=True)
class Example:
    """One file of a page's examples, under a title such as "Wrong" or "With this in cards.csv"."""

    title: str
    file: str
    content: str


@dataclass(frozen=True)
class Explanation:
    """All that is said about one code. `wrong` and `right` are each a whole game, or are empty."""

    code: Code
    can_be_ignored: bool
    prose: str
    wrong: Files
    right: Files

    @property
    def examples(self) -> list[Example]:
        """The files that are the same in both games, then those that differ."""
        common = {file: content for file, content in self.wrong.items() if self.right.get(file) == content}
        examples = [Example(f"With this in {file}", file, content) for file, content in common.items()]
        for verdict, files in (("Wrong", self.wrong), ("Right", self.right)):
            for file, content in files.items():
                if file not in common:
                    title = verdict if file == GAME_FILE else f"{verdict}, in {file}"
                    examples.append(Example(title, file, content))
        return examples

    def __str__(self) -> str:
        heading = f"{self.code.id} ({self.code.severity}): {self.code.about}"
        if self.can_be_ignored:
            ignoring = (
                f"To ignore it, add to the rules: ignore: {{{self.code.id}: all}}, or list cards in place of all."
            )
        else:
            ignoring = "It cannot be ignored."
        examples = [f"{example.title}:\n{textwrap.indent(example.content, '    ')}" for example in self.examples]
        paragraphs = [_wrapped(heading), _wrapped(self.prose), *examples, _wrapped(ignoring)]
        return "\n\n".join(filter(None, paragraphs))


def explanations() -> dict[str, Explanation]:
    """The page of every code, by its id."""
    return {name: _explanation(code) for name, code in all_codes().items()}


def _explanation(code: Code) -> Explanation:
    source = CHECKS[code.id].docstring if code.id in CHECKS else code.explanation
    text = inspect.cleandoc(source) + "\n"
    wrong: dict[str, str] = {}
    right: dict[str, str] = {}
    for title, named_file, indented in _SECTION.findall(text):
        file = named_file or GAME_FILE
        lines = re.sub(r"(?m)^    ", "", indented)
        for files in {"Wrong": [wrong], "Right": [right]}.get(title, [wrong, right]):
            if title == "Base":
                files[f"base/{file}"] = lines
                files.setdefault(GAME_FILE, "extends: base\n")
            else:
                files[file] = files.get(file, "") + lines
    prose = " ".join(_SECTION.sub("", text).split())
    return Explanation(code, can_be_ignored(code), prose, _trimmed(wrong), _trimmed(right))


def _trimmed(files: Files) -> Files:
    return {file: content.rstrip("\n") for file, content in files.items()}


def _wrapped(paragraph: str) -> str:
    return textwrap.fill(paragraph, 100, break_on_hyphens=False)
