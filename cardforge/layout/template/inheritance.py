"""`extends`: a template's keys laid over those of its base."""

from __future__ import annotations

from typing import Any

from cardforge.layout.template.keys import CONTAINERS, KINDS
from cardforge.model.values import Items, Record, Text, Value


def extended(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """The top-level keys of a template, given those of its base and its own."""
    keys = base | own
    in_both = base.keys() & own.keys()
    for name in in_both & {"values", "colors"}:
        keys[name] = _merged(base[name], own[name])
    if "styles" in in_both:
        keys["styles"] = _merged(base["styles"], own["styles"], is_deep=True)
    if "optional" in in_both:
        keys["optional"] = (*base["optional"], *own["optional"])
    if "layers" in in_both:
        inherited = layer_ids(base["layers"])
        changes = {layer["id"]: layer for layer in own["layers"] if _id(layer) in inherited}
        added = [layer for layer in own["layers"] if _id(layer) not in inherited]
        keys["layers"] = Items([*_changed(base["layers"], changes), *added], own["layers"].place)
    return keys


def layer_ids(layers: Items | tuple[()]) -> set[str]:
    """The ids of the layers, at any depth."""
    ids = {_id(layer) for layer in layers} - {""}
    for layer in layers:
        for _, children in _child_lists(layer):
            ids |= layer_ids(children)
    return ids


def _merged(base: Record, own: Record, is_deep: bool = False) -> Record:
    """The base's entries, replaced and followed by the own. With `is_deep`, two mappings of one name merge too."""
    entries = {key: (key, value) for key, value in base.entries()}
    for key, value in own.entries():
        inherited = base.get(key)
        if is_deep and isinstance(inherited, Record) and isinstance(value, Record):
            value = _merged(inherited, value)
        entries[key] = key, value
    return Record(entries.values(), own.place)


def _id(layer: Value) -> str:
    """The layer's id, which is empty if it has none."""
    has_id = isinstance(layer, Record) and isinstance(layer.get("id"), Text)
    return str(layer["id"]) if has_id and isinstance(layer, Record) else ""


def _child_lists(layer: Value) -> list[tuple[Text, Items]]:
    entries = layer.entries() if isinstance(layer, Record) else []
    return [(key, value) for key, value in entries if key in CONTAINERS and isinstance(value, Items)]


def _changed(layers: Items, changes: dict[str, Record]) -> list[Value]:
    return [_changed_layer(layer, changes) if isinstance(layer, Record) else layer for layer in layers]


def _changed_layer(layer: Record, changes: dict[str, Record]) -> Record:
    child_lists = [(key, Items(_changed(children, changes), children.place)) for key, children in _child_lists(layer)]
    layer = _merged(layer, Record(child_lists, layer.place))
    change = changes.get(_id(layer))
    if not change:
        return layer
    if any(kind in change for kind in KINDS):
        layer = Record([(key, value) for key, value in layer.entries() if key not in KINDS], layer.place)
    return _merged(layer, change)
