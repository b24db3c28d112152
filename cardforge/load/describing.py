"""Declared keys, described for editors as JSON Schema and for readers as a Markdown table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from cardforge.load import parsers
from cardforge.load.keys import AsTyped, ByName, Custom, Either, Key, Keys, ListOf, Recursive, ValueType
from cardforge.model.values import slug

Schema = dict[str, Any]
_LIST_EDIT = {
    "type": "object",
    "properties": {
        "add": {"description": "Entries to add to the inherited list."},
        "remove": {"description": "Entries to take out of the inherited list."},
    },
    "additionalProperties": False,
}


class SchemaWriter:
    """Makes JSON Schemas of types. `definitions` gathers the recursive and the repeated ones.

    Null leaves any key unset, and an expansion may leave out a required key that it inherits. So a schema allows
    null everywhere and requires nothing: no valid file is marked wrong.
    """

    def __init__(self, allows_list_edits: bool = False) -> None:
        self.definitions: dict[str, Schema] = {}
        self._allows_list_edits = allows_list_edits
        self._seen: list[Keys] = []

    def of(self, value_type: ValueType) -> Schema:
        match value_type:
            case Key():
                return self._of_key(value_type)
            case Keys():
                return self._of_keys(value_type)
            case ListOf(entry):
                return {"type": ["array", "null"], "items": self.of(entry)}
            case ByName(entry):
                return {"type": ["object", "null"], "additionalProperties": self.of(entry)}
            case Either():
                return _any_of([self.of(choice) for choice in value_type.choices])
            case Custom() | AsTyped():
                return self.of(value_type.shape)
            case Recursive(name, resolve):
                if name not in self.definitions:
                    self.definitions[name] = {}
                    self.definitions[name] = self.of(resolve())
                return {"$ref": f"#/definitions/{quote(name)}"}
            case parsers.Described():
                return dict(value_type.schema)
        return {}

    def _of_keys(self, keys: Keys) -> Schema:
        """Written in place the first time. Any later use refers to a definition, which keeps the schema small."""
        position = next((position for position, seen in enumerate(self._seen) if seen is keys), None)
        if position is None:
            self._seen.append(keys)
            return self._mapping(keys)
        name = f"{slug(keys.owner)}-{position}"
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = self._mapping(keys)
        return {"$ref": f"#/definitions/{name}"}

    def _mapping(self, keys: Keys) -> Schema:
        properties = {name: self.of(key) for name, key in keys.items()}
        return {"type": ["object", "null"], "properties": properties, "additionalProperties": keys.is_open}

    def _of_key(self, key: Key) -> Schema:
        schema = self.of(key.type)
        if self._allows_list_edits and _takes_a_list(schema):
            self.definitions["list-edit"] = _LIST_EDIT
            schema = {"anyOf": [schema, {"$ref": "#/definitions/list-edit"}]}
        if "$ref" in schema:
            # Draft 7 ignores whatever stands beside a reference.
            schema = {"allOf": [schema]}
        schema = {"description": key.meaning, **schema}
        if key.otherwise:
            schema["description"] += f" Default: {key.otherwise}."
        if key.default is not None:
            schema["default"] = _as_json(key.default)
        examples = list(key.examples() if callable(key.examples) else key.examples)
        if examples:
            schema["examples"] = examples
        return schema


def _any_of(choices: list[Schema]) -> Schema:
    """Choices of different JSON types make one schema, for which editors give clearer messages than for `anyOf`."""
    types = [name for choice in choices for name in choice.get("type", ()) if name != "null"]
    are_distinct = len(set(types)) == len(types) and all(isinstance(choice.get("type"), list) for choice in choices)
    if not are_distinct:
        return {"anyOf": choices}
    merged = {keyword: value for choice in choices for keyword, value in choice.items()}
    return merged | {"type": [*types, "null"]}


def _takes_a_list(schema: Schema) -> bool:
    return "array" in schema.get("type", ()) or any(map(_takes_a_list, schema.get("anyOf", ())))


def _as_json(typed: str) -> str | int | bool:
    if typed in ("true", "false"):
        return typed == "true"
    return int(typed) if typed.removeprefix("-").isdigit() else typed


def type_words(value_type: ValueType) -> str:
    """What a type takes, in a few words. It is empty for a parser that does not say."""
    match value_type:
        case Key():
            return type_words(value_type.type)
        case Keys():
            return "keys"
        case ListOf():
            return "a list"
        case ByName():
            return "entries by name"
        case Either():
            words = dict.fromkeys(type_words(choice) for choice in value_type.choices)
            return ", or ".join(filter(None, words))
        case Custom() | AsTyped():
            return value_type.words or type_words(value_type.shape)
        case Recursive():
            return type_words(value_type.resolve())
        case parsers.Described():
            return value_type.words
    return ""


def markdown_table(keys: Mapping[str, Key], names: Iterable[str] = ()) -> str:
    """A row for each key, or for those in `names`. The column of defaults is left out if it would be empty."""
    chosen = {name: keys[name] for name in list(names) or keys}
    rows = [["Key", "Takes", "Default", "Meaning"], ["---"] * 4]
    rows += [[f"`{name}`", type_words(key), _default_words(key), key.meaning] for name, key in chosen.items()]
    if not any(_default_words(key) for key in chosen.values()):
        rows = [[name, takes, meaning] for name, takes, _, meaning in rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)


def _default_words(key: Key) -> str:
    if key.required:
        return "required"
    return key.otherwise if key.default is None else f"`{key.default}`"
