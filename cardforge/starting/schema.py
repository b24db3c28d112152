"""JSON Schemas for game.yaml and for templates, which give editors completion and help."""

from __future__ import annotations

import json
from collections.abc import Mapping

from cardforge.layout.template import keys as template_keys
from cardforge.layout.template.paints import paint
from cardforge.load.describing import Schema, SchemaWriter
from cardforge.load.game.game_keys import GAME
from cardforge.load.keys import Key

_EXPRESSION = {"type": "string", "pattern": r"\{[{%]"}
_LAYERS = {"type": ["array", "null"], "items": {"$ref": "#/definitions/layer"}}


def schema_text(kind: str) -> str:
    """The schema of a `game` or of a `template`, as JSON."""
    writer = SchemaWriter(allows_list_edits=kind == "game")
    body = writer.of(GAME) if kind == "game" else _template(writer)
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A cardforge {kind}"}
    document = head | body | {"type": "object", "definitions": writer.definitions}
    return json.dumps(document, indent=1) + "\n"


def _template(writer: SchemaWriter) -> Schema:
    settings = _settings(writer, template_keys.STYLE_KEYS)
    writer.definitions["layer"] = _layer(writer, settings)
    properties = {name: writer.of(key) for name, key in template_keys.TEMPLATE_KEYS.items()}
    properties["layers"] |= _LAYERS
    properties["background"] |= writer.of(paint)
    properties["styles"] |= {"additionalProperties": _mapping(settings)}
    return _mapping(properties)


def _layer(writer: SchemaWriter, settings: dict[str, Schema]) -> Schema:
    kinds = _settings(writer, template_keys.KIND_KEYS)
    for container in template_keys.CONTAINERS:
        kinds[container] = {"description": template_keys.KIND_KEYS[container].meaning, **_LAYERS}
    structure = _settings(writer, template_keys.STRUCTURE_KEYS)
    # A layer that changes an inherited one has no kind, so any key may suit it.
    keys_by_kind = [
        {"if": {"required": [kind]}, "then": {"propertyNames": {"enum": sorted({kind, *structure, *keys})}}}
        for kind, keys in template_keys.LAYER_KEYS.items()
    ]
    return _mapping(kinds | structure | settings) | {"type": "object", "allOf": keys_by_kind}


def _settings(writer: SchemaWriter, keys: Mapping[str, Key]) -> dict[str, Schema]:
    """The keys of a layer, each of which may also be an expression."""
    schemas = {name: writer.of(key) for name, key in keys.items()}
    return {name: {"description": own.pop("description"), "anyOf": [own, _EXPRESSION]} for name, own in schemas.items()}


def _mapping(properties: dict[str, Schema]) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
