"""The filters that cardforge adds to Jinja's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from cardforge.layout.art.gallery import is_emblem
from cardforge.layout.colors import BLACK, WHITE, Color, lightness, readable_on, with_lightness
from cardforge.layout.template.runtime import printed
from cardforge.layout.template.sandbox import runtime_of
from cardforge.model.finding import Problem
from cardforge.model.values import field_key, slug


@pass_context
def _lighten(context: Context, color: Any, share: Any = 0.5) -> str:
    return str(_color(context, color).mixed(WHITE, _share(share)))


@pass_context
def _darken(context: Context, color: Any, share: Any = 0.5) -> str:
    return str(_color(context, color).mixed(BLACK, _share(share)))


@pass_context
def _tone(context: Context, color: Any, share: Any) -> str:
    return str(with_lightness(_color(context, color), _share(share)))


@pass_context
def _brighten(context: Context, color: Any, change: Any = 0.1) -> str:
    start = _color(context, color)
    _share(abs(float(change)))
    return str(with_lightness(start, lightness(start) + float(change)))


@pass_context
def _readable(context: Context, color: Any) -> str:
    return str(readable_on(_color(context, color)))


@pass_context
def _color_or(context: Context, text: Any, otherwise: Any) -> Any:
    try:
        is_opaque_color = _color(context, printed(text)).alpha == 1
    except Problem:
        return otherwise
    return text if is_opaque_color else otherwise


def _color(context: Context, typed: Any) -> Color:
    return runtime_of(context).color(str(typed))


def _share(share: Any) -> float:
    if not 0 <= float(share) <= 1:
        raise ValueError(f"the amount is 0 to 1, such as 0.3, not {share}")
    return float(share)


def _among(names: Iterable[str], *wanted: str) -> list[str]:
    by_key = {field_key(name): name for name in names}
    return [by_key[key] for key in map(field_key, wanted) if key in by_key]


def _without(names: Iterable[str], *unwanted: str) -> list[str]:
    keys = set(map(field_key, unwanted))
    return [name for name in names if field_key(name) not in keys]


def _is_file(picture: Any) -> bool:
    """Whether a picture's name is that of a file, with or without its suffix, rather than a symbol or an emoji."""
    return bool(str(picture).strip()) and not is_emblem(str(picture))


OWN_FILTERS: dict[str, Callable[..., Any]] = {
    "lighten": _lighten,
    "darken": _darken,
    "tone": _tone,
    "brighten": _brighten,
    "readable": _readable,
    "color_or": _color_or,
    "among": _among,
    "without": _without,
    "is_file": _is_file,
    "slug": lambda text: slug(str(text)),
}
