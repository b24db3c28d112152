"""JSON to located values. Numbers stay as typed; comments, trailing commas and JSON Lines are taken too."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator

from cardforge.load.formats import limits
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import Items, Place, Record, Text, Value

# A comment of either kind, a text in quotes, a number or a bare word, or any other single character.
_TOKEN = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]++|\\[^\n])*+"?|[-+.\w]+|\S', re.DOTALL)
_SCALAR = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?|true|false|null|NaN|-?Infinity")
_DECODER = json.JSONDecoder(strict=False)
_HINT = "check the commas and brackets, and put double quotes round keys and text"


def read_json(source: Source, findings: list[Finding], mends: bool = False) -> Value:
    """The file's value. Faults that leave the rest readable go to `findings`; others raise a Problem.

    With `mends`, a comma that is missing at the end of a line only costs a warning.
    """
    if not source.text.strip():
        return Text("", Place(source.name, 1), is_null=True)
    if len(source.text) > limits.VALUES:
        tokens = (token for token in _TOKEN.finditer(source.text) if token[0] not in ",:]}")
        if any(number >= limits.VALUES for number, _ in enumerate(tokens)):
            raise limits.past(f"this file holds more than {limits.VALUES:,} values", Place(source.name))
    reader = _JsonReader(source, findings, mends)
    values = [reader.value(0)]
    while reader.token:
        if not isinstance(values[0], Record) or reader.token != "{":
            raise reader.unexpected("the end of the file")
        values.append(reader.value(0))
    return values[0] if len(values) == 1 else Items(values, values[0].place)


def _tokens(source: Source) -> Iterator[tuple[str, Place]]:
    """Each token, bar comments, with its place."""
    line, line_start, seen = 1, 0, 0
    for match in _TOKEN.finditer(source.text):
        breaks = source.text.count("\n", seen, match.start())
        if breaks:
            line, line_start = line + breaks, source.text.rindex("\n", seen, match.start()) + 1
        seen = match.start()
        if not match[0].startswith(("//", "/*")):
            yield match[0], source.place(line, seen - line_start + 1, len(match[0]))


class _JsonReader:
    """Makes values of one file's tokens, looking one token ahead."""

    def __init__(self, source: Source, findings: list[Finding], mends: bool) -> None:
        self.findings, self.mends, self._tokens = findings, mends, _tokens(source)
        self.token, self.place = "", source.place(1)
        self.previous_place = self.place
        self.advance()

    def advance(self) -> None:
        self.previous_place = self.place
        self.token, self.place = next(self._tokens, ("", self.place))

    def unexpected(self, wanted: str) -> Problem:
        found = f"'{self.token[:30]}'" if self.token else "the end of the file"
        return Problem(codes.BAD_SYNTAX, f"this is not valid JSON: expected {wanted}, found {found}", _HINT, self.place)

    def value(self, depth: int) -> Value:
        token, place = self.token, self.place
        if depth > limits.DEPTH:
            raise limits.too_deep(place)
        if token == "[":
            return Items([self.value(depth + 1) for _ in self.entries("]")], place)
        if token == "{":
            return self.record(depth)
        if token.startswith('"'):
            return self.text()
        if not _SCALAR.fullmatch(token):
            raise self.unexpected("a value")
        self.advance()
        # pandas writes NaN for an empty cell.
        return Text("", place, is_null=True) if token in ("null", "NaN") else Text(token, place)

    def text(self) -> Text:
        try:
            typed = _DECODER.decode(self.token)
            typed.encode()
        except ValueError:
            hint = r"close the quote on the same line; write a backslash as \\ and a line break as \n"
            raise Problem(codes.BAD_SYNTAX, "this text is not valid JSON", hint, self.place) from None
        text = Text(unicodedata.normalize("NFC", typed), self.place)
        self.advance()
        return text

    def entries(self, closing: str) -> Iterator[None]:
        """Stops at the start of each entry of a list or a mapping, for the caller to read it."""
        place, count = self.place, 0
        self.advance()
        while self.token != closing:
            count += 1
            if count > limits.ROWS:
                raise limits.too_long_list(place)
            first_mark = self.token[:1]
            yield
            if self.token == ",":
                self.advance()
            elif self.mends and self.starts_a_line_with(first_mark):
                message = "a comma is missing before this; the file is read as if it were there"
                self.findings.append(codes.AMBIGUOUS.at(self.place, message, "add the comma"))
            elif self.token != closing:
                raise self.unexpected(f"a comma or {closing}")
        self.advance()

    def starts_a_line_with(self, mark: str) -> bool:
        """Whether the next token is on a new line, and opens an entry like the last one."""
        return mark in ("{", "[", '"') and self.token[:1] == mark and self.place.line != self.previous_place.line

    def record(self, depth: int) -> Record:
        place = self.place
        entries: dict[Text, Value] = {}
        for _ in self.entries("}"):
            if not self.token.startswith('"'):
                raise self.unexpected("a key in double quotes")
            key = self.text()
            if self.token != ":":
                raise self.unexpected("a colon")
            self.advance()
            if key in entries:
                self.findings.append(codes.REPEATED.at(key.place, f"'{key}' is given twice", "remove one"))
            entries[key] = self.value(depth + 1)
        return Record(entries.items(), place)
