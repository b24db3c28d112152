"""JSON Schemas for game.yaml and templates, worked out from the parsers that read them."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from cardforge.layout.template import keys as template_keys
from cardforge.load import parsers
from cardforge.load.describing import SchemaWriter
from cardforge.load.game.game_keys import GAME
from cardforge.load.keys import Key, Structure
from cardforge.load.parsers import Parser
from cardforge.model.finding import Problem
from cardforge.model.folder import bundled_templates
from cardforge.model.values import Items, Place, Record, Text

Schema = dict[str, Any]
_NOWHERE = Place("")
# The loader takes every scalar as typed, and null leaves any key unset.
_SCALARS = ["string", "number", "boolean", "null"]
_writer = SchemaWriter(lambda parse: _shape(parse))
_EXPRESSION = {"type": "string", "pattern": r"\{[{%]"}
_DEEPEST = 8


def schema_text(kind: str) -> str:
    """`kind` is game or template."""
    body = _game() if kind == "game" else _template()
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A cardforge {kind}", "type": "object"}
    body["definitions"] = body.get("definitions", {}) | _writer.definitions
    return json.dumps(head | body, indent=1) + "\n"


def _game() -> Schema:
    return _mapping(GAME)


def _template() -> Schema:
    layers = {"type": ["array", "null"], "items": {"$ref": "#/definitions/layer"}}
    style = _mapping(template_keys.STYLE_KEYS)
    settings = {key: {"anyOf": [own, _EXPRESSION]} if own else own for key, own in style["properties"].items()}
    kinds = {
        kind: layers if kind in template_keys.CONTAINERS else {"anyOf": [_shape(keys[kind]), _EXPRESSION]}
        for kind, keys in template_keys.LAYER_KEYS.items()
    }
    structure: Schema = {key: {} for key in template_keys.STRUCTURE_KEYS}
    # A layer that changes an inherited one has no kind, so any key may suit it.
    by_kind = [
        {"if": {"required": [kind]}, "then": {"propertyNames": {"enum": sorted({kind, *structure, *keys})}}}
        for kind, keys in template_keys.LAYER_KEYS.items()
    ]
    layer = {"type": "object", "properties": kinds | structure | settings, "additionalProperties": False}
    schema = _mapping(template_keys.TEMPLATE_KEYS) | {"definitions": {"layer": layer | {"allOf": by_kind}}}
    styles = {"additionalProperties": style | {"properties": settings}}
    _add(schema, layers=layers, styles=styles, extends={"examples": list(bundled_templates())})
    return schema


def _add(schema: Schema, **more: Schema) -> None:
    for key, own in more.items():
        schema["properties"][key] = schema["properties"][key] | own


def _mapping(keys: Mapping[str, Parser], depth: int = 0) -> Schema:
    return {"properties": {key: _shape(parse, depth) for key, parse in keys.items()}, "additionalProperties": False}


def _shape(parse: Parser, depth: int = 0, wrappers: int = 2) -> Schema:
    """What a parser takes. Only what is certain is required, so that no valid file is marked wrong."""
    if isinstance(parse, Key | Structure | parsers.Described):
        return _writer.of(parse)
    if depth > _DEEPEST:
        return {}
    mappings = [_mapping(keys, depth + 1) for keys in _key_tables(parse)]
    schema: Schema = {}
    if wrappers:
        if entry := _shape(lambda value: parse(Items([value], _NOWHERE)), depth + 1, wrappers - 1):
            schema["items"] = entry
        key = Text("any", _NOWHERE)
        if entry := _shape(lambda value: parse(Record([(key, value)], _NOWHERE)), depth + 1, wrappers - 1):
            mappings.append({"additionalProperties": entry})
    return schema | (mappings[0] if len(mappings) == 1 else {"anyOf": mappings} if mappings else {})


class _Probe(parsers.KeyProbe):
    """Some parsers first look for a key that says which kind of mapping this is."""

    def __init__(self, kind: str | None) -> None:
        super().__init__((), _NOWHERE)
        self.kind = kind
        self.looked_for: dict[str, None] = {}

    def __contains__(self, key: object) -> bool:
        self.looked_for[str(key)] = None
        return key == self.kind


def _key_tables(parse: Callable[[Any], Any]) -> list[Mapping[str, Parser]]:
    def probed(kind: str | None) -> _Probe:
        # A parser may well trip over a mapping that lacks what it needs; the keys are noted before that.
        with suppress(Problem, KeyError):
            parse(probe := _Probe(kind))
        return probe

    probes = [first] if (first := probed(None)).keys_read else list(map(probed, first.looked_for))
    return [probe.keys_read for probe in probes if probe.keys_read]
