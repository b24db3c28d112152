"""What a designer can say about a card file where a guess would be wrong."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cardforge.load import parsers
from cardforge.model.finding import Problem, UsageError, suggest
from cardforge.model.values import Place, Text, Value, field_key

RESERVED = ("name", "count", "text", "art", "back", "id")
NO_COLUMN = "none"


@dataclass(frozen=True)
class ReadOptions:
    """What the command line, or a deck's keys, say about reading a card file."""

    # For a reserved field, its column's header or letter, or `none`.
    columns: Mapping[str, str] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    encoding: str | None = None
    # Whether these came from the command line rather than from a deck's keys.
    is_bare: bool = False
    # Fields that the deck gets from elsewhere, for which no column is guessed.
    supplied: frozenset[str] = frozenset()
    # The deck's `as_shown` key.
    as_shown: bool = False
    # For a table in a game that its deck's `columns` do not describe.
    judges_content: bool = False

    @property
    def is_as_shown(self) -> bool:
        """Whether rows and cells are read as a person sees them. Games that do not ask for it keep their cards."""
        return self.is_bare or self.as_shown

    def column_setting(self, name: str, header: str) -> str:
        """How to set a column, in the words of wherever these options came from."""
        if self.is_bare:
            return f"--column {as_typed(f'{name}={header}')}"
        return f"columns: {{{name}: {as_typed(header)}}}"

    def setting(self, key: str, value: object) -> str:
        return (f"--{key.replace('_', '-')} " if self.is_bare else f"{key}: ") + as_typed(str(value))


BARE = ReadOptions(is_bare=True)


def as_typed(text: str) -> str:
    """The text as one word of a command, in the double quotes that every system's shell reads if it needs them."""
    if all(char.isalnum() or char in "=_-.…" for char in text):
        return text
    return '"' + text.replace('"', '\\"') + '"'


def read_encoding(value: Value) -> str:
    try:
        codec = codecs.lookup(parsers.text(value))
        b"name".decode(codec.name, "replace")
        if codec.name in ("unicode-escape", "raw-unicode-escape", "punycode", "idna", "utf-7"):
            raise LookupError
    except (LookupError, ValueError):
        raise parsers.expected("an encoding", value, "write a name such as utf-8, cp1250 or mac-roman") from None
    return codec.name


read_header_row = parsers.whole_number(0, 1_000_000)


def bare_options(
    columns: Mapping[str, str] | Iterable[str] | None = None,
    sheets: Iterable[str] | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> ReadOptions:
    """The options for a file on its own, from the arguments of `load_game`. Raises UsageError."""
    nowhere = Place("")
    try:
        row = None if header_row is None else read_header_row(Text(str(header_row), nowhere))
        codec = None if encoding is None else read_encoding(Text(encoding, nowhere))
    except Problem as problem:
        raise UsageError(f"{problem.message}; {problem.hint}") from None
    sheet_names = (sheets,) if isinstance(sheets, str) else tuple(sheets or ())
    return ReadOptions(_chosen_columns(columns or ()), sheet_names, row, codec, is_bare=True)


def _chosen_columns(columns: Mapping[str, str] | Iterable[str]) -> dict[str, str]:
    if isinstance(columns, Mapping):
        pairs = [f"{name}={header}" for name, header in columns.items()]
    else:
        pairs = [columns] if isinstance(columns, str) else list(columns)
    chosen = {}
    for pair in pairs:
        name, _, header = pair.partition("=")
        if not header.strip():
            raise UsageError(f"'{pair}' does not name a field and a column; write it as name=Title, or count=none")
        if field_key(name) not in RESERVED:
            raise UsageError(f"a column cannot be taken for '{name}'; {suggest(name, RESERVED)}")
        chosen[field_key(name)] = header.strip()
    return chosen
