"""The styles in a font file: their family, weight, slant and width.

A face here is HarfBuzz's word for one font in a file, and has nothing to do with a card's face.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardforge.layout.text.font import Font

BOLD_FROM = 600
_BOLD = 700
_USUAL_SLANT = -12
# Ids in a font's table of names. The short family has four styles at most, as Windows's font menus want.
_FAMILY = 16
_SHORT_FAMILY = 1
_FULL_NAME = 4


@dataclass(frozen=True, eq=False)
class FontStyle:
    """One face of a font file. A variable one covers a range of weights, and may be both upright and italic."""

    path: Path
    family: str
    # The lightest and the heaviest.
    weights: tuple[float, float]
    # False if it can be upright, and True if it can be italic.
    slants: tuple[bool, ...]
    # A percentage of the normal width.
    stretch: float
    face: Any = field(repr=False)
    # The settings of a variable face's other axes, such as its width.
    fixed_axes: dict[str, float] = field(default_factory=dict)
    _fonts: dict[tuple[float, bool], Font] = field(default_factory=dict, init=False, repr=False)

    def nearest_weight(self, weight: float) -> float:
        return min(max(weight, self.weights[0]), self.weights[1])

    def font(self, weight: float, italic: bool) -> Font:
        weight, italic = self.nearest_weight(weight), italic and len(self.slants) > 1
        if (weight, italic) not in self._fonts:
            axes = {axis.tag: axis for axis in self.face.axis_infos}
            variations = {"wght": weight} if "wght" in axes else {}
            if italic:
                variations |= {"ital": 1} if "ital" in axes else {"slnt": max(_USUAL_SLANT, axes["slnt"].min_value)}
            self._fonts[weight, italic] = Font(self.path, self.face, self.family, variations | self.fixed_axes)
        return self._fonts[weight, italic]


def family_key(name: str) -> str:
    """The spelling under which the names of families match."""
    return re.sub(r"[\s_-]+", "", name.casefold())


def style_of(path: Path, face: Any) -> FontStyle:
    font, axes = hb.Font(face), {axis.tag: axis for axis in face.axis_infos}
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    weights = (axes["wght"].min_value, axes["wght"].max_value) if "wght" in axes else (weight, weight)
    is_italic = bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
    can_slant = not is_italic and ("ital" in axes or "slnt" in axes)
    slants = (False, True) if can_slant else (is_italic,)
    family = face.get_name(_FAMILY) or face.get_name(_SHORT_FAMILY) or path.stem
    return FontStyle(path, family, weights, slants, font.get_style_value(hb.StyleTag.WIDTH), face)


def styles_called(name: str, family: list[FontStyle]) -> list[FontStyle]:
    """The part of a family that has a name of its own, such as Roboto Black, with the bolder styles of that width."""
    instances = [instance for style in family for instance in _instances_called(name, style)]
    if instances:
        return instances
    for name_id in (_SHORT_FAMILY, _FULL_NAME):
        named = [style for style in family if family_key(style.face.get_name(name_id) or "") == family_key(name)]
        if named:
            heaviest = max(style.weights[0] for style in named)
            same_width = [style for style in family if style.stretch == named[0].stretch]
            bolder = [style for style in same_width if style.weights[0] >= _BOLD and heaviest < BOLD_FROM]
            return named + bolder
    return []


def _instances_called(name: str, style: FontStyle) -> list[FontStyle]:
    """The setting of a variable face that has this name, and the same in bold; or nothing."""
    axes = style.face.axis_infos
    for instance in style.face.named_instances:
        own_name = (style.face.get_name(instance.subfamily_name_id) or "").replace("Italic", "")
        # Menus leave out the Regular of Condensed Regular.
        names = {family_key(style.family + ending) for ending in (own_name, own_name.replace("Regular", ""))}
        if family_key(name) not in names:
            continue
        settings = {axis.tag: value for axis, value in zip(axes, instance.design_coords, strict=False)}
        weight = settings.get("wght", style.weights[0])
        fixed = {tag: value for tag, value in settings.items() if tag not in ("wght", "ital", "slnt")}
        named = replace(style, weights=(weight, weight), fixed_axes=fixed)
        bold = style.nearest_weight(max(_BOLD, weight))
        return [named, replace(named, weights=(bold, style.weights[1]))]
    return []
