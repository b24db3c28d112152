"""A new game's files, before they are written."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardforge.model.folder import readable_name
from cardforge.starting.schema import schema_text

SCHEMAS = {"game": ".schemas/game.json", "template": ".schemas/template.json"}
# Text that YAML reads back unchanged without quotes.
_PLAIN = re.compile(r"[^\W_][\w ./%!'()+-]*(?<! )")
_COMMENT_COLUMN, _LINE_LENGTH = 38, 116
TRY_IT = "`cardforge preview .` shows each edit as you save it, and `cardforge build .` makes the PDF and the room."


@dataclass
class NewFiles:
    """The files of a new game, before any is written."""

    # By path within the new folder. These are made here, never taken from an archive.
    files: dict[str, bytes] = field(default_factory=dict)
    # What did not come through.
    remarks: list[str] = field(default_factory=list)

    def add_yaml(self, name: str, kind: str, text: str) -> None:
        """Adds a file at the top of the folder, with a line that points editors at the schema for its `kind`."""
        pointer = f"# yaml-language-server: $schema={SCHEMAS[kind]}\n"
        self.files[name] = (pointer + re.sub(r"\A# yaml-language-server:.*\n", "", text)).encode()

    def with_schemas(self) -> NewFiles:
        """Adds the schemas that `add_yaml` points editors at."""
        self.files |= {name: schema_text(kind).encode() for kind, name in SCHEMAS.items()}
        return self


@dataclass(frozen=True)
class Commented:
    """A value to write with a comment after it."""

    value: object
    comment: str


class BlockMapping(dict[str, object]):
    """A mapping to write with a line for each key, rather than in braces."""


def flow(value: object) -> str:
    """The value as one line of YAML."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, int | float):
        return json.dumps(value).removesuffix(".0")
    text = str(value)
    if _PLAIN.fullmatch(text) and text != "null":
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def block_lines(block: Mapping[str, object], indent: str = "") -> list[str]:
    """The lines of a mapping, whose comments line up."""
    lines = []
    for key, entry in block.items():
        value, comment = (entry.value, entry.comment) if isinstance(entry, Commented) else (entry, "")
        is_block = isinstance(value, BlockMapping) and bool(value)
        line = f"{indent}{flow(key)}:" if is_block else f"{indent}{flow(key)}: {flow(value)}"
        lines.append(f"{line:<{_COMMENT_COLUMN}}  # {_on_one_line(comment)}" if comment else line)
        if isinstance(value, BlockMapping):
            lines += block_lines(value, indent + "  ")
    return lines


def comment_lines(comment: str, start: str = "# ", hanging: str = "# ") -> list[str]:
    """A comment, wrapped."""
    return textwrap.wrap(
        _on_one_line(comment), _LINE_LENGTH, initial_indent=start, subsequent_indent=hanging, break_on_hyphens=False
    )


def _on_one_line(comment: str) -> str:
    """The comment with spaces for line breaks, so that what it quotes from a game cannot end it early."""
    return "".join(char if char.isprintable() else " " for char in comment)


def game_yaml(name: str, keys: Mapping[str, object], comments: list[str]) -> str:
    """The text of a new game.yaml, with `keys` after its name."""
    top = {"format": 1, "name": name, "ids": Commented("stable", "A card keeps its id when its text is edited.")}
    lines = [line for comment in comments for line in comment_lines(comment)]
    return "\n".join([*lines, *block_lines({**top, **keys})]) + "\n"


def title_of(stem: str) -> str:
    """A game's name, made from its folder's."""
    words = re.split(r"[\s_-]+", readable_name(stem))
    return " ".join(word[:1].upper() + word[1:] for word in words).strip() or "My Game"
