"""Finds a template by name and reads it, with the templates that it extends."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cardforge.layout.template import inheritance, paints
from cardforge.layout.template.expressions import Expression, has_expression, is_one_expression
from cardforge.layout.template.fields import as_name, exposed
from cardforge.layout.template.keys import CONTAINERS, KINDS, LAYER_KEYS, STRUCTURE_KEYS, STYLE_KEYS, TEMPLATE_KEYS
from cardforge.layout.template.model import Layer, Template, setting
from cardforge.load import parsers
from cardforge.load.formats.source import Source
from cardforge.load.formats.yaml_reader import read_yaml
from cardforge.load.parsers import Parser
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors, suggest
from cardforge.model.folder import BUNDLED_TEMPLATES, Folder, bundled_templates
from cardforge.model.values import Items, Place, Record, Text, Value

SUFFIXES = (".yaml", ".yml")


def find_template(name: str, folder: Folder, *bases: Path) -> Path:
    """The template's file. A name that ends in .yaml is a path; any other is a bundled template's."""
    if name.lower().endswith(SUFFIXES):
        return folder.find(name, *bases)
    bundled = bundled_templates()
    path = bundled.get(name.strip().lower())
    if path:
        return path
    if any(entry.name == f"{name}.yaml" for entry in folder.path.glob("*.yaml")):
        hint = f"did you mean '{name}.yaml'?"
    else:
        hint = suggest(name, bundled, f"name a .yaml file, or one of: {', '.join(bundled)}")
    raise Problem(codes.UNREADABLE_FILE, f"there is no bundled template '{name}'", hint)


def read_template(path: Path, folder: Folder, findings: list[Finding]) -> Template | None:
    """The template, or None if it has errors. Those go to `findings`."""
    reader = _TemplateReader(folder)
    try:
        return reader.template(path)
    except Problem as problem:
        reader.findings.append(problem.finding(Place(folder.display(path))))
        return None
    finally:
        findings += reader.findings


class _TemplateReader:
    """Reads one template, and gathers what it learns of each of its files."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.findings: list[Finding] = []
        self.folders: dict[str, Path] = {}
        self.sources: list[str] = []
        self.bundled: set[str] = set()
        self.inherited_ids: set[str] = set()

    def template(self, path: Path) -> Template | None:
        keys, place = self.merged_keys(path)
        if errors(self.findings):
            return None
        values = self.named(keys.get("values"), _value)
        colors = self.named(keys.get("colors"), partial(setting, parse=parsers.text))
        styles = self.named(keys.get("styles"), self.style)
        background = parsers.attempt(partial(setting, parse=paints.paint), keys["background"], self.findings)
        root = Layer("group", place, {"fill": background}, self.layers(keys.get("layers", ())))
        if errors(self.findings):
            return None
        optional = frozenset(map(as_name, keys.get("optional", ())))
        sources = tuple(self.sources)
        return Template(root, sources, self.folders, values, colors, styles, optional, frozenset(self.bundled))

    def merged_keys(self, path: Path) -> tuple[dict[str, Any], Place]:
        """A file's top-level keys, laid over those that it inherits, and the place where they start."""
        name = self.folder.display(path)
        if name in self.folders:
            raise Problem(codes.BAD_VALUE, f"'{name}' extends itself", "remove one extends from the circle")
        source = Source(path, name)
        self.folders[name] = path.parent
        self.sources += [str(path), source.text]
        if path.is_relative_to(BUNDLED_TEMPLATES):
            self.bundled.add(path.relative_to(BUNDLED_TEMPLATES).with_suffix("").as_posix())
        content = read_yaml(source, self.findings)
        keys = parsers.read_keys(content, TEMPLATE_KEYS, "a template", self.findings)
        base: dict[str, Any] = {"background": Text("white", content.place)}
        if "extends" in keys:
            try:
                base_path = find_template(keys["extends"], self.folder, path.parent, self.folder.home_of(content.place))
                base, _ = self.merged_keys(base_path)
            except Problem as problem:
                self.findings.append(problem.finding(keys["extends"].place))
            self.inherited_ids |= inheritance.layer_ids(base.get("layers", ()))
        return inheritance.extended(base, keys), content.place

    def named(self, entries: Record | None, parse: Parser) -> dict[str, Any]:
        """Each entry of `values`, `colors` or `styles`, parsed."""
        if entries is None:
            return {}
        return parsers.read_keys(entries, dict.fromkeys(entries, parse), "", self.findings)

    def style(self, value: Value) -> dict[str, Any]:
        return parsers.read_keys(value, _allowing_expressions(STYLE_KEYS), "a style", self.findings)

    def layers(self, value: Value | tuple[()]) -> tuple[Layer, ...]:
        entries = parsers.items(value) if isinstance(value, Text | Record) else value
        layers = [parsers.attempt(self.layer, entry, self.findings) for entry in entries]
        return tuple(layer for layer in layers if layer)

    def layer(self, value: Value) -> Layer:
        kind = self.kind_of(parsers.record(value))
        valid = _allowing_expressions(LAYER_KEYS[kind]) | STRUCTURE_KEYS
        valid |= {"style": partial(setting, parse=parsers.texts), "if": _condition, "repeat": _repeat}
        if kind in CONTAINERS:
            valid[kind] = self.layers
        keys = parsers.read_keys(value, valid, f"a {kind} layer", self.findings)
        return Layer(
            kind,
            value.place,
            settings={name: keys[name] for name in keys if name in LAYER_KEYS[kind]},
            children=keys.get(kind, ()) if kind in CONTAINERS else (),
            styles=keys.get("style", ()),
            condition=keys.get("if"),
            repeat=keys.get("repeat"),
            item_name=keys.get("as", "item"),
        )

    def kind_of(self, layer: Record) -> str:
        kinds = [key for key, _ in layer.entries() if key in KINDS]
        if len(kinds) > 1:
            hint = f"put a dash before '{kinds[1]}' to start a new layer"
            raise Problem(codes.BAD_VALUE, f"a layer cannot be both {kinds[0]} and {kinds[1]}", hint, kinds[1].place)
        if kinds:
            return str(kinds[0])
        if "id" in layer and self.inherited_ids:
            message = f"no inherited layer has the id '{layer['id']}'"
            raise Problem(codes.MISSING_KEY, message, suggest(str(layer["id"]), sorted(self.inherited_ids)))
        stray_key = next((key for key in layer if key not in STYLE_KEYS and key not in STRUCTURE_KEYS), "")
        hint = suggest(stray_key, KINDS, f"start it with one of: {', '.join(KINDS)}")
        raise Problem(codes.MISSING_KEY, "this layer does not say what it is", hint)


def _allowing_expressions(keys: Mapping[str, Parser]) -> dict[str, Parser]:
    return {name: partial(setting, parse=parse) for name, parse in keys.items()}


def _value(value: Value) -> Any:
    return Expression(value) if isinstance(value, Text) and has_expression(value) else exposed(value)


def _condition(value: Value) -> Expression:
    text = parsers.text(value)
    if "{{" in text and "{%" not in text and not is_one_expression(text):
        hint = "leave the braces out, as in: if: cost > 5"
        raise Problem(codes.BAD_EXPRESSION, "text outside {{ }} makes this always true", hint, text.place)
    return _bare_expression(text)


def _repeat(value: Value) -> Expression | Items:
    return value if isinstance(value, Items) else _bare_expression(parsers.text(value))


def _bare_expression(text: Text) -> Expression:
    """The expression of an `if` or a `repeat`, whose braces are optional."""
    return Expression(text if has_expression(text) else Text(f"{{{{ {text} }}}}", text.place))
