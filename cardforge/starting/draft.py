"""A new game's files, before they are written."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardforge.starting.schema import schema_text

SCHEMAS = {"game": ".schemas/game.json", "template": ".schemas/template.json"}
_PLAIN = re.compile(r"[^\W_][\w ./%!'()+-]*(?<! )")


@dataclass
class Draft:
    # By path within the new folder. These are made here, never taken from an archive.
    files: dict[str, bytes] = field(default_factory=dict)
    # What did not come through.
    remarks: list[str] = field(default_factory=list)

    def add_yaml(self, name: str, kind: str, text: str) -> None:
        """Points editors at the schema for its `kind`."""
        pointer = f"# yaml-language-server: $schema={'../' * name.count('/')}{SCHEMAS[kind]}\n"
        self.files[name] = (pointer + re.sub(r"\A# yaml-language-server:.*\n", "", text)).encode()

    def with_schemas(self) -> Draft:
        self.files |= {name: schema_text(kind).encode() for kind, name in SCHEMAS.items()}
        return self


def flow(value: object) -> str:
    """One line of YAML."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, int | float):
        return json.dumps(value).removesuffix(".0")
    if _PLAIN.fullmatch(text := str(value)) and text != "null":
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def game_yaml(name: str, groups: Mapping[str, Mapping[str, Mapping[str, object]]], comments: list[str]) -> str:
    """`groups` holds `decks`, and perhaps `components`."""
    lines = [*(f"# {comment}" for comment in comments), "format: 1", f"name: {flow(name)}"]
    for group, decks in groups.items():
        lines += [f"{group}:"] if decks else []
        for deck, keys in decks.items():
            lines += [f"  {flow(deck)}:", *(f"    {key}: {flow(value)}" for key, value in keys.items())]
    return "\n".join(lines) + "\n"


def title_of(stem: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", stem)).strip() or "My Game"
