"""`extends`: a template's keys laid over those of its base."""

from __future__ import annotations

from typing import Any

from cardforge.layout.template.keys import CONTAINERS, KINDS
from cardforge.model.values import Items, Record, Text, Value


def extended(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    keys = base | own
    for name in base.keys() & own.keys() & {"values", "colors", "styles"}:
        keys[name] = _merged(base[name], own[name], deep=name == "styles")
    if "layers" in base and "layers" in own:
        inherited = _ids(base["layers"])
        changes = {layer["id"]: layer for layer in own["layers"] if _id(layer) in inherited}
        added = [layer for layer in own["layers"] if _id(layer) not in inherited]
        keys["layers"] = Items([*_changed(base["layers"], changes), *added], own["layers"].place)
    return keys


def inherited_ids(keys: dict[str, Any]) -> set[str]:
    return _ids(keys.get("layers", ()))


def _merged(base: Record, own: Record, deep: bool = False) -> Record:
    entries = {key: (key, value) for key, value in base.entries()}
    for key, value in own.entries():
        old = base.get(key)
        is_nested = deep and isinstance(old, Record) and isinstance(value, Record)
        entries[key] = key, _merged(old, value) if is_nested else value  # type: ignore[arg-type]
    return Record(entries.values(), own.place)


def _id(layer: Value) -> str | None:
    return str(layer["id"]) if isinstance(layer, Record) and isinstance(layer.get("id"), Text) else None


def _children(layer: Value) -> list[tuple[Text, Items]]:
    entries = layer.entries() if isinstance(layer, Record) else []
    return [(key, value) for key, value in entries if key in CONTAINERS and isinstance(value, Items)]


def _ids(layers: Items) -> set[str]:
    nested = (name for layer in layers for _, children in _children(layer) for name in _ids(children))
    return {name for name in (*map(_id, layers), *nested) if name}


def _changed(layers: Items, changes: dict[str, Record]) -> list[Value]:
    result = []
    for layer in layers:
        if isinstance(layer, Record):
            nested = [(key, Items(_changed(children, changes), children.place)) for key, children in _children(layer)]
            layer = _merged(layer, Record(nested, layer.place))
            if change := changes.get(_id(layer) or ""):
                replaces_kind = any(kind in change for kind in KINDS)
                kept = [(key, value) for key, value in layer.entries() if not (replaces_kind and key in KINDS)]
                layer = _merged(Record(kept, layer.place), change)
        result.append(layer)
    return result
