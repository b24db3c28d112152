"""Parsers for gradients and shadows. Their colours stay text until a card is known, as they may be names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from cardforge.layout.colors import Color
from cardforge.layout.template import measures
from cardforge.layout.template.measures import Length
from cardforge.load import parsers
from cardforge.load.describing import SchemaWriter
from cardforge.load.keys import Either, Key, Keys
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import Record, Text, Value

# Unlike a deck's colour, it may be a name from the template's `colors`, so it is checked for each card.
color = parsers.takes("a colour", type=parsers.SCALARS)(parsers.text)

GRADIENT_KEYS = Keys(
    "a gradient",
    {
        "linear": Key(parsers.texts, "Two or more colours, along a line."),
        "radial": Key(parsers.texts, "Two or more colours, from the centre to the corners."),
        "angle": Key(measures.angle, "180 runs downwards, and 90 to the right.", default="180"),
        "stops": Key(measures.shares, "Where each colour lies: `[20%, 100%]`.", otherwise="evenly spaced"),
    },
)
SHADOW_KEYS = Keys(
    "a shadow",
    {
        "color": Key(color, "Its colour where it is darkest.", default="black/45%"),
        "x": Key(measures.offset, "How far to the right it falls; % of the card's shorter side.", default="0.3"),
        "y": Key(measures.offset, "How far down it falls.", default="0.5"),
        "blur": Key(measures.length, "The width of its soft edge; 0 gives a hard one.", default="0.8"),
    },
)


class Blend(NamedTuple):
    """A gradient that has no place on a card yet."""

    is_radial: bool
    colors: tuple[Any, ...]
    stops: tuple[float, ...]
    angle: float


class Shadow(NamedTuple):
    """A layer's shadow: its colour, how far it falls and how soft it is."""

    color: Any
    x: Length
    y: Length
    blur: Length


def with_colors(setting: Text | Blend | Shadow, color_of: Callable[[str], Color]) -> Color | Blend | Shadow:
    """The setting, with each colour's text replaced by the colour."""
    if isinstance(setting, Blend):
        return setting._replace(colors=tuple(map(color_of, setting.colors)))
    if isinstance(setting, Shadow):
        return setting._replace(color=color_of(setting.color))
    return color_of(setting)


def _read(keys: Keys, value: Record) -> dict[str, Any]:
    """The parsed keys. The first fault is raised, as a setting is either whole or left out."""
    faults: list[Finding] = []
    parsed: dict[str, Any] = keys.read(value, faults)
    if faults:
        raise Problem(codes.BAD_VALUE, faults[0].message, faults[0].hint, faults[0].place)
    return parsed


@parsers.takes("a colour or gradient", **SchemaWriter().of(Either(color, GRADIENT_KEYS)))
def paint(value: Value) -> Text | Blend:
    if not isinstance(value, Record):
        return parsers.text(value)
    keys = _read(GRADIENT_KEYS, value)
    colors = keys.get("linear") or keys.get("radial") or ()
    if len(colors) < 2:
        raise parsers.expected("two or more colours", value, "write {linear: [gold, red]} or {radial: [gold, red]}")
    even_stops = tuple(index / (len(colors) - 1) for index in range(len(colors)))
    stops = keys.get("stops", even_stops)
    if len(stops) != len(colors) or list(stops) != sorted(stops):
        raise parsers.expected("one stop for each colour, in rising order", value["stops"], "write stops: [20%, 100%]")
    return Blend("linear" not in keys, colors, stops, keys["angle"])


@parsers.takes("`true`, a colour, or keys", **SchemaWriter().of(Either(color, SHADOW_KEYS)))
def shadow(value: Value) -> Shadow:
    if isinstance(value, Record):
        return Shadow(**_read(SHADOW_KEYS, value))
    usual = Shadow(**SHADOW_KEYS.defaults)
    typed = parsers.text(value)
    if typed.lower() in ("true", "yes"):
        return usual
    return usual._replace(color="none" if typed.lower() in ("false", "no") else typed)
