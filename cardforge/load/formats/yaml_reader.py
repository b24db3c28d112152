"""YAML to located values. Scalars stay text, so `No`, `007` and `1:30` are kept as typed."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

import yaml

from cardforge.load.formats import limits
from cardforge.load.formats.source import Source
from cardforge.load.formats.yaml_masking import CONTROL, Masked
from cardforge.load.formats.yaml_slips import QUOTE_IT, explain_error, odd_space_in
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import Items, Place, Record, Text, Value

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_COLON = re.compile(r"\s*:")
# A comment that starts like this was meant as text: `Draw card #2`.
_TEXT_LIKE_COMMENTS = tuple(f" #{char}" for char in "{0123456789")
_NULLS = ("", "~", "null")


def read_yaml(source: Source, findings: list[Finding]) -> Value:
    """The file's value. Faults that leave the rest readable go to `findings`; others raise a Problem."""
    masked = Masked(source.text)
    control = CONTROL.search(source.text)
    if control:
        line = source.text.count("\n", 0, control.start()) + 1
        place = source.place(line, source.lines[line - 1].index(control[0]) + 1, 1)
        findings.append(codes.NOT_USED.at(place, "control characters such as this one are left out", "delete it"))
    try:
        _refuse_too_many_values(masked.text, source.name)
        return _YamlReader(source, masked, findings).document()
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "nesting depth" in (error.problem or ""):
            raise limits.too_deep(source.place(error.problem_mark.line + 1, error.problem_mark.column + 1, 1)) from None
        raise explain_error(error, source) from None
    except (yaml.YAMLError, UnicodeError):
        message = "this file has a character that YAML does not allow"
        raise Problem(codes.BAD_SYNTAX, message, "save it as UTF-8 text", Place(source.name)) from None


def _refuse_too_many_values(text: str, file: str) -> None:
    """Counting is many times quicker than reading."""
    if len(text) <= limits.VALUES:
        return
    values = depth = 0
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.NodeEvent):
            values += 1
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > limits.DEPTH + 1:
            return
        if values > limits.VALUES:
            raise limits.past(f"this file holds more than {limits.VALUES:,} values", Place(file))


class _Anchored(NamedTuple):
    """A value that aliases can repeat, with what each repeat adds towards the limits."""

    value: Value
    values: int
    characters: int
    height: int


class _YamlReader:
    """Makes values of the parser's events, within the limits."""

    def __init__(self, source: Source, masked: Masked, findings: list[Finding]) -> None:
        self.source, self.masked, self.findings = source, masked, findings
        self.events: Any = yaml.parse(masked.text, Loader=_LOADER)
        self.anchors: dict[str, _Anchored] = {}
        # As if every alias were written out.
        self.values = self.characters = self.deepest = 0

    def document(self) -> Value:
        found: Value | None = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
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

    def value(self, event: Any, depth: int, is_key: bool = False) -> Value:
        place = self.place(event, event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        values_before, characters_before, deepest_before = self.values, self.characters, self.deepest
        self.deepest = 0
        self.reach(depth, place)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise Problem(codes.BAD_SYNTAX, "YAML tags are not read", QUOTE_IT, place)
        self.values += 1
        is_scalar = isinstance(event, yaml.ScalarEvent)
        value = self.scalar(event, place, is_key) if is_scalar else self.collection(event, place, depth)
        if event.anchor:
            values, characters = self.values - values_before, self.characters - characters_before
            self.anchors[event.anchor] = _Anchored(value, values, characters, self.deepest - depth)
        self.deepest = max(deepest_before, self.deepest)
        return value

    def scalar(self, event: Any, place: Place, is_key: bool) -> Text:
        self.characters += len(event.value)
        text = self.masked.unmasked(event.value)
        if event.style:
            return Text(text, place)
        slip = odd_space_in(text, place, is_key)
        if slip:
            raise slip
        end = event.end_mark
        if text and self.source.lines[end.line].startswith(_TEXT_LIKE_COMMENTS, end.column):
            message = "the text ends here, as # starts a comment"
            self.findings.append(codes.NOT_USED.at(place, message, "put quotes round all of the text"))
        return Text(text, place, is_null=text in _NULLS)

    def collection(self, opening: Any, place: Place, depth: int) -> Value:
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        children: list[Value] = []
        event = next(self.events)
        while not isinstance(event, yaml.CollectionEndEvent):
            is_key = not is_list and len(children) % 2 == 0
            children.append(self.value(event, depth + 1, is_key))
            if is_list and len(children) > limits.ROWS:
                raise limits.too_long_list(place)
            event = next(self.events)
        whole = self.place(opening, event)
        return Items(children, whole) if is_list else self.record(children, whole, bool(opening.flow_style))

    def reach(self, depth: int, place: Place) -> None:
        if depth > limits.DEPTH:
            raise limits.too_deep(place)
        self.deepest = max(depth, self.deepest)

    def alias(self, name: str, place: Place, depth: int) -> Value:
        if name not in self.anchors:
            raise Problem(codes.BAD_SYNTAX, f"nothing above is marked &{name}", QUOTE_IT, place)
        anchored = self.anchors[name]
        self.reach(depth + anchored.height, place)
        self.values += anchored.values
        self.characters += anchored.characters
        if self.values > limits.VALUES or self.characters > limits.EXPANDED_CHARACTERS:
            most = f"{limits.VALUES:,} values or {limits.EXPANDED_CHARACTERS:,} characters"
            raise limits.past(f"aliases expand to more than {most}", place, "use fewer nested aliases")
        return anchored.value

    def record(self, children: list[Value], place: Place, is_in_braces: bool) -> Record:
        entries: dict[Text, Value] = {}
        merged: dict[Text, Value] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                # An unquoted {{ name }} is one fault, not also a key without a value inside it.
                self.findings[:] = [found for found in self.findings if found.place.excerpt != place.excerpt]
                raise Problem(codes.BAD_SYNTAX, "a key has to be plain text", QUOTE_IT, place)
            if key == "<<":
                merged.update(_merged_entries(key, value))
            elif key in entries:
                hint = "remove one; if a new list entry starts here, put a dash before it"
                self.findings.append(codes.REPEATED.at(key.place, f"'{key}' is given twice", hint))
            elif is_in_braces and value == "" and not self.colon_follows(key.place):
                self.findings.append(_key_without_value(key))
            else:
                entries[key] = value
        return Record([*merged.items(), *entries.items()], place)

    def colon_follows(self, place: Place) -> bool:
        line = self.source.lines[(place.line or 1) - 1]
        return bool(_COLON.match(line, (place.column or 1) - 1 + place.width))


def _merged_entries(key: Text, value: Value) -> dict[Text, Value]:
    """What `<<` brings in. Of several mappings, the first wins."""
    entries: dict[Text, Value] = {}
    for base in reversed(value if isinstance(value, Items) else [value]):
        if not isinstance(base, Record):
            raise Problem(codes.BAD_SYNTAX, "<< merges mappings only", "write <<: *name", key.place)
        entries.update(base.entries())
    return entries


def _key_without_value(key: Text) -> Finding:
    if ":" in key:
        hint = "put a space after the colon"
    else:
        hint = "inside { }, put quotes round text that has a comma; quote text that starts with a {symbol} too"
    return codes.BAD_SYNTAX.at(key.place, f"'{key}' is read as a key with no value", hint)
