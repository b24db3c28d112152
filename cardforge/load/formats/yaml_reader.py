"""YAML to located values. Scalars stay text, so `No`, `007` and `1:30` are kept as typed."""

from __future__ import annotations

import re
from typing import Any

import yaml

from cardforge.load.formats import limits
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import Items, Place, Record, Text, Value

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_COLON = re.compile(r"\s*:")
_CUT_TEXT = tuple(f" #{char}" for char in "{0123456789")
_QUOTE_IT = 'put quotes round text that starts with { [ * & ! or contains ": ", as in "{{ name }}"'


def read_yaml(source: Source, findings: list[Finding]) -> Value:
    """Faults that leave the rest readable go to `findings`; others raise a Problem."""
    try:
        _refuse_too_many_values(source)
        return _Reader(source, findings).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        assert mark is not None
        place = source.place(mark.line + 1, mark.column + 1, 1)
        if "nesting depth" in (error.problem or ""):
            raise limits.too_deep(place) from None
        # An unclosed quote or bracket is noticed lines later: the fault is where it opened.
        if (start := error.context_mark) and start.line < mark.line and "block" not in (error.context or ""):
            place = source.place(start.line + 1, start.column + 1)
        hint = "indent with spaces, not tabs" if "\t" in place.excerpt else f"check the indentation, and {_QUOTE_IT}"
        hint = "write / in a path, or use 'single quotes'" if re.search("escape|hexdec", str(error.problem)) else hint
        raise Problem(codes.BAD_SYNTAX, f"this is not valid YAML: {error.problem}", hint, place) from None
    except yaml.YAMLError:
        line = next((n for n, text in enumerate(source.lines, 1) if yaml.reader.Reader.NON_PRINTABLE.search(text)), 1)
        raise Problem(codes.BAD_SYNTAX, "this line has a control character", "retype it", source.place(line)) from None


def _refuse_too_many_values(source: Source) -> None:
    """Counting is many times quicker than reading."""
    values = depth = 0
    for event in yaml.parse(source.text, Loader=_LOADER) if len(source.text) > limits.VALUES else ():
        values += isinstance(event, yaml.NodeEvent)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.DEPTH + 1:
            return
        if values > limits.VALUES:
            raise limits.past(f"this file holds more than {limits.VALUES:,} values", Place(source.name))


class _Reader:
    def __init__(self, source: Source, findings: list[Finding]) -> None:
        self.source, self.findings = source, findings
        self.events: Any = yaml.parse(source.text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Value, int, int, int]] = {}
        # As if every alias were written out.
        self.values = self.characters = self.deepest = 0

    def document(self) -> Value:
        found: Value | None = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 0)
                if found is None:
                    found = value
                elif value:
                    message = "the file holds a second YAML document"
                    raise Problem(codes.BAD_SYNTAX, message, "remove the --- line", self.place(event, event))
        return Text("", Place(self.source.name, 1), is_null=True) if found is None else found

    def place(self, first: Any, last: Any) -> Place:
        start, end = first.start_mark, last.end_mark
        width = end.column - start.column if end.line == start.line else None
        return self.source.place(start.line + 1, start.column + 1, width)

    def value(self, event: Any, depth: int) -> Value:
        place, before = self.place(event, event), (self.values, self.characters)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        deepest, self.deepest = self.deepest, 0
        self.reach(depth, place)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise Problem(codes.BAD_SYNTAX, "YAML tags are not read", _QUOTE_IT, place)
        self.values += 1
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            self.characters += len(event.value)
            value = Text(event.value, place, is_null=not event.style and event.value in ("", "~", "null"))
            end: Any = event.end_mark
            if event.value and not event.style and self.source.lines[end.line].startswith(_CUT_TEXT, end.column):
                message = "the text ends here, as # starts a comment"
                self.findings.append(codes.NOT_USED.at(place, message, "put quotes round all of the text"))
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.value(child, depth + 1))
                if len(children) > limits.ROWS and isinstance(event, yaml.SequenceStartEvent):
                    raise limits.too_long_list(place)
            place = self.place(event, child)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = Items(children, place) if is_list else self.record(children, place, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = (
                value,
                self.values - before[0],
                self.characters - before[1],
                self.deepest - depth,
            )
        self.deepest = max(deepest, self.deepest)
        return value

    def reach(self, depth: int, place: Place) -> None:
        if depth > limits.DEPTH:
            raise limits.too_deep(place)
        self.deepest = max(depth, self.deepest)

    def alias(self, name: str, place: Place, depth: int) -> Value:
        if name not in self.anchors:
            raise Problem(codes.BAD_SYNTAX, f"nothing above is marked &{name}", _QUOTE_IT, place)
        value, values, characters, height = self.anchors[name]
        self.reach(depth + height, place)
        self.values, self.characters = self.values + values, self.characters + characters
        if self.values > limits.VALUES or self.characters > limits.EXPANDED_CHARACTERS:
            most = f"{limits.VALUES:,} values or {limits.EXPANDED_CHARACTERS:,} characters"
            raise limits.past(f"aliases expand to more than {most}", place, "use fewer nested aliases")
        return value

    def record(self, children: list[Value], place: Place, in_braces: bool) -> Record:
        entries: dict[Text, Value] = {}
        merged: dict[Text, Value] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                # An unquoted {{ name }} is one fault, not also a key without a value inside it.
                self.findings[:] = [found for found in self.findings if found.place.excerpt != place.excerpt]
                raise Problem(codes.BAD_SYNTAX, "a key has to be plain text", _QUOTE_IT, place)
            if key == "<<":
                for base in reversed(value if isinstance(value, Items) else [value]):
                    if not isinstance(base, Record):
                        raise Problem(codes.BAD_SYNTAX, "<< merges mappings only", "write <<: *name", key.place)
                    merged.update(base.entries())
            elif key in entries:
                hint = "remove one; if a new list entry starts here, put a dash before it"
                self.findings.append(codes.REPEATED.at(key.place, f"'{key}' is given twice", hint))
            elif in_braces and value == "" and not self.colon_follows(key.place):
                hint = "inside { }, put quotes round text that has a comma; quote text that starts with a {symbol} too"
                hint = "put a space after the colon" if ":" in key else hint
                self.findings.append(codes.BAD_SYNTAX.at(key.place, f"'{key}' is read as a key with no value", hint))
            else:
                entries[key] = value
        return Record([*merged.items(), *entries.items()], place)

    def colon_follows(self, place: Place) -> bool:
        return bool(_COLON.match(self.source.lines[(place.line or 1) - 1], (place.column or 1) - 1 + place.width))
