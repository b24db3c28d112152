"""The tags of HTML and Pango that other tools' sheets use, and the change of style that each stands for."""

from __future__ import annotations

import re
from typing import Any, NamedTuple, TypeAlias

# Values for `bold`, `italic` and the fields of SpanStyle.
StyleChange: TypeAlias = dict[str, Any]


class SpanStyle(NamedTuple):
    """How a span looks, apart from bold and italic. `scale` and `rise` are shares of the text's size."""

    color: str = ""
    underline: bool = False
    strike: bool = False
    scale: float = 1
    rise: float = 0
    # The attributes that were typed and have no effect.
    ignored: tuple[str, ...] = ()


_SIZE_STEP = 1.2
_TAGS: dict[str, StyleChange] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "ins": {"underline": True},
    "s": {"strike": True},
    "del": {"strike": True},
    "strike": {"strike": True},
    "sub": {"scale": 0.7, "rise": -0.15},
    "sup": {"scale": 0.7, "rise": 0.35},
    "small": {"scale": 1 / _SIZE_STEP},
    "big": {"scale": _SIZE_STEP},
    "tt": {},
    "markup": {},
    "span": {},
    "font": {},
}
_VALUE = r"""(?:"[^"<>\n]*"|'[^'<>\n]*'|“[^”<>\n]*”|[^\s"'<>]+)"""
_ATTRIBUTE = re.compile(rf"([\w-]+) *= *({_VALUE})")
# A pattern for any opening or closing tag that is known.
TAG = rf"(?i:</?(?:{'|'.join(_TAGS)})(?: +[\w-]+ *= *{_VALUE})* *>)"
_NAMED_SIZES = {"xx-small": -3, "x-small": -2, "small": -1, "smaller": -1, "medium": 0}
_NAMED_SIZES |= {"large": 1, "larger": 1, "x-large": 2, "xx-large": 3}
_BOLD_WEIGHTS = ("semibold", "bold", "bolder", "ultrabold", "heavy", "600", "700", "800", "900")
_PERCENTAGE = re.compile(r"[1-9][0-9]%|[1-4][0-9][0-9]%")


def read_tag(tag: str) -> tuple[str, StyleChange]:
    """The name of a tag that matches TAG, and what it changes."""
    name = tag.strip("</> ").split(" ")[0].lower()
    change = dict(_TAGS.get(name, {}))
    for attribute, value in _attributes(tag):
        effect = _effect(attribute.lower().replace("_", "-").removeprefix("font-"), value)
        change |= effect or {"ignored": (*change.get("ignored", ()), attribute)}
    return name, change


def _attributes(tag: str) -> list[tuple[str, str]]:
    """Names and values, with the CSS declarations of a `style` as attributes of their own."""
    found = []
    for name, quoted in _ATTRIBUTE.findall(tag):
        value = quoted.strip("\"'“”")
        if name.lower() == "style" and ":" in value:
            declarations = (part.partition(":") for part in value.split(";") if ":" in part)
            found += [(key.strip(), setting.strip()) for key, _, setting in declarations]
        else:
            found.append((name, value.strip()))
    return found


def _effect(attribute: str, value: str) -> StyleChange | None:
    word = value.lower()
    match attribute:
        case "color" | "colour" | "foreground" | "fgcolor":
            return {"color": value}
        case "weight":
            return {"bold": word in _BOLD_WEIGHTS}
        case "style":
            return {"italic": word in ("italic", "oblique")}
        case "underline":
            return {"underline": word not in ("none", "false")}
        case "strikethrough":
            return {"strike": word == "true"}
        case "text-decoration":
            return {"underline": "underline" in word, "strike": "line-through" in word}
        case "size" if word in _NAMED_SIZES:
            return {"scale": _SIZE_STEP ** _NAMED_SIZES[word]}
        case "size" if _PERCENTAGE.fullmatch(word):
            return {"scale": int(word[:-1]) / 100}
    return None
