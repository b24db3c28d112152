"""Finds a template by name and reads it, with the templates that it extends."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from cardforge.layout.template import inheritance, measures
from cardforge.layout.template.expressions import Expression, has_expression, is_one_expression
from cardforge.layout.template.keys import CONTAINERS, KINDS, LAYER_KEYS, STRUCTURE_KEYS, STYLE_KEYS, TEMPLATE_KEYS
from cardforge.layout.template.model import Layer, Template, setting
from cardforge.load import parsers
from cardforge.load.formats.source import Source
from cardforge.load.formats.yaml_reader import read_yaml
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors, suggest
from cardforge.model.folder import Folder, bundled_templates
from cardforge.model.values import Items, Place, Record, Text, Value

SUFFIXES = (".yaml", ".yml")


def find_template(name: str, folder: Folder, *bases: Path) -> Path:
    """A name that ends in .yaml is a file; any other is a bundled template."""
    if name.lower().endswith(SUFFIXES):
        return folder.find(name, *bases)
    if (path := bundled_templates().get(name.strip().lower())) is None:
        otherwise = f"name a .yaml file, or one of: {', '.join(bundled_templates())}"
        is_file = any(entry.name == f"{name}.yaml" for entry in folder.path.glob("*.yaml"))
        hint = f"did you mean '{name}.yaml'?" if is_file else suggest(name, bundled_templates(), otherwise)
        raise Problem(codes.UNREADABLE_FILE, f"there is no bundled template '{name}'", hint)
    return path


def read_template(path: Path, folder: Folder, findings: list[Finding]) -> Template | None:
    """None if it has errors, which go to `findings`."""
    reader = _Reader(folder)
    try:
        return reader.template(path)
    except Problem as problem:
        reader.findings.append(problem.finding(Place(folder.display(path))))
        return None
    finally:
        findings += reader.findings


class _Reader:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.findings: list[Finding] = []
        self.folders: dict[str, Path] = {}
        self.sources: list[str] = []
        self.inherited_ids: set[str] = set()

    def template(self, path: Path) -> Template | None:
        keys, content = self.file(path)
        if errors(self.findings):
            return None
        values = self.each(keys.get("values"), self.value)
        colors = self.each(keys.get("colors"), partial(setting, parse=parsers.text))
        styles = self.each(keys.get("styles"), lambda style: self.settings(style, STYLE_KEYS, "a style"))
        background = parsers.attempt(partial(setting, parse=measures.paint), keys["background"], self.findings)
        root = Layer("group", content.place, {"fill": background}, self.layers(keys.get("layers", ())))
        return (
            None if errors(self.findings) else Template(values, colors, styles, root, self.folders, tuple(self.sources))
        )

    def file(self, path: Path) -> tuple[dict[str, Any], Value]:
        name = self.folder.display(path)
        if name in self.folders:
            raise Problem(codes.BAD_VALUE, f"'{name}' extends itself", "remove one extends from the circle")
        self.folders[name] = path.parent
        self.sources += [str(path), (source := Source(path, name)).text]
        content = read_yaml(source, self.findings)
        keys = parsers.read_keys(content, TEMPLATE_KEYS, "a template", self.findings)
        base: dict[str, Any] = {"background": Text("white", content.place)}
        if "extends" in keys:
            try:
                base, _ = self.file(
                    find_template(keys["extends"], self.folder, path.parent, self.folder.home_of(content.place))
                )
            except Problem as problem:
                self.findings.append(problem.finding(keys["extends"].place))
            self.inherited_ids |= inheritance.inherited_ids(base)
        return inheritance.extended(base, keys), content

    def each(self, entries: Record | None, parse: parsers.Parser) -> dict[str, Any]:
        if entries is None:
            return {}
        return parsers.read_keys(entries, dict.fromkeys(entries, parse), "", self.findings)

    def value(self, value: Value) -> Expression | Value:
        return Expression(value) if isinstance(value, Text) and has_expression(value) else value

    def settings(self, value: Value, keys: dict[str, parsers.Parser], owner: str, **more: Any) -> dict[str, Any]:
        deferred = {key: partial(setting, parse=parse) for key, parse in keys.items()}
        return parsers.read_keys(value, deferred | more, owner, self.findings)

    def layers(self, value: Value | tuple[()]) -> tuple[Layer, ...]:
        entries = parsers.items(value) if isinstance(value, Text | Record) else value
        return tuple(filter(None, (parsers.attempt(self.layer, entry, self.findings) for entry in entries)))

    def layer(self, value: Value) -> Layer:
        kind = self.kind(parsers.record(value))
        structure = {
            "id": parsers.text,
            "style": partial(setting, parse=parsers.texts),
            "if": _condition,
            "repeat": lambda value: value if isinstance(value, Items) else _bare_expression(parsers.text(value)),
            "as": parsers.text,
        }
        children = {kind: self.layers} if kind in CONTAINERS else {}
        keys = self.settings(value, LAYER_KEYS[kind], f"a {kind} layer", **structure, **children)
        own = {key: keys.pop(key) for key in (*STRUCTURE_KEYS, *children) if key in keys}
        repeat, item_name = own.get("repeat"), own.get("as", "item")
        return Layer(kind, value.place, keys, own.get(kind, ()), own.get("style", ()), own.get("if"), repeat, item_name)

    def kind(self, layer: Record) -> str:
        kinds = [key for key, _ in layer.entries() if key in KINDS]
        if len(kinds) > 1:
            hint = f"put a dash before '{kinds[1]}' to start a new layer"
            raise Problem(codes.BAD_VALUE, f"a layer cannot be both {kinds[0]} and {kinds[1]}", hint, kinds[1].place)
        if kinds:
            return str(kinds[0])
        otherwise = f"start it with one of: {', '.join(KINDS)}"
        if "id" in layer and self.inherited_ids:
            message = f"no inherited layer has the id '{layer['id']}'"
            raise Problem(codes.MISSING_KEY, message, suggest(str(layer["id"]), sorted(self.inherited_ids)))
        stray = next((key for key in layer if key not in STYLE_KEYS and key not in STRUCTURE_KEYS), "")
        raise Problem(codes.MISSING_KEY, "this layer does not say what it is", suggest(stray, KINDS, otherwise))


def _condition(value: Value) -> Expression:
    if "{{" in (text := parsers.text(value)) and "{%" not in text and not is_one_expression(text):
        hint = "leave the braces out, as in: if: cost > 5"
        raise Problem(codes.BAD_EXPRESSION, "text outside {{ }} makes this always true", hint, text.place)
    return _bare_expression(text)


def _bare_expression(text: Text) -> Expression:
    """`if` and `repeat` always hold an expression, so its braces are optional."""
    return Expression(text if has_expression(text) else Text(f"{{{{ {text} }}}}", text.place))
