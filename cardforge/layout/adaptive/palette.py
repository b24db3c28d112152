"""A colour, an emblem and a pattern for each type of card in a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardforge.layout.adaptive.meanings import certain_look, likely_look
from cardforge.layout.colors import css_color

# No two are equally light, so they stay apart in grey and for colour-blind players. The first few differ most.
PALETTE = {
    "blue": "#194a99",
    "red": "#b72a2e",
    "yellow": "#f5cd52",
    "green": "#2a8670",
    "purple": "#4f2259",
    "orange": "#e07422",
    "sky": "#55aee9",
    "pink": "#f2a7b4",
}
# Neighbours on the colour wheel. A game with few types gets only one of each pair.
_LOOKALIKES = (("blue", "sky"), ("red", "orange"), ("red", "pink"), ("yellow", "orange"))
# With the colours that are used only where a card names them.
INKS = PALETTE | {"brown": "#7b4e2b", "black": "#34343c", "white": "#ece8dd", "grey": "#8b929b"}
# They mean nothing, so they suit any type. Their number shares no factor with the palette's, so no pair recurs soon.
_EMBLEMS = ("rhombus", "ring", "triangle", "petals", "hexagon", "arch", "squares", "trefoil", "star")
_PATTERNS = ("lozenges", "scales", "zigzag", "honeycomb", "dots", "stripes", "waves", "circles")


class Livery(NamedTuple):
    """How cards of one type look: `color` is a CSS colour, `emblem` a built-in symbol, and `pattern` a tile's name."""

    color: str
    emblem: str = "sparkle"
    pattern: str = _PATTERNS[0]


def liveries(types: Iterable[str]) -> dict[str, Livery]:
    """A livery for each of the types. No two share a colour, or an emblem, while there are any to spare."""
    names = list(dict.fromkeys(types))
    certain = [certain_look(name) for name in names]
    likely = [likely_look(name) for name in names]
    inks = _share_out([look.ink for look in certain], [look.ink for look in likely], tuple(PALETTE))
    emblems = _share_out([look.symbol for look in certain], [look.symbol for look in likely], _EMBLEMS)
    return {
        name: Livery(INKS[inks[index]], emblems[index], _PATTERNS[index % len(_PATTERNS)])
        for index, name in enumerate(names)
    }


def recoloured(livery: Livery, color: str) -> Livery:
    """The livery in a card's own colour. A colour that has a name has its pattern too, to be known by in grey."""
    inks = list(INKS.values())
    if color not in inks:
        return livery._replace(color=color)
    return livery._replace(color=color, pattern=_PATTERNS[inks.index(color) % len(_PATTERNS)])


def _share_out(needs: list[str], wishes: list[str], stock: tuple[str, ...]) -> list[str]:
    """For each type, what it needs; else what it wishes for, if nothing like it is taken; else the least used."""
    given = list(needs)
    uses = Counter(given)
    for index, wish in enumerate(wishes):
        if wish and not given[index] and not uses[wish] and not _is_new_lookalike(wish, uses):
            given[index] = wish
            uses[wish] += 1
    for index in range(len(given)):
        if not given[index]:
            given[index] = min(stock, key=lambda choice: (uses[choice], _is_new_lookalike(choice, uses)))
            uses[given[index]] += 1
    return given


def _is_new_lookalike(choice: str, uses: Counter[str]) -> bool:
    """Whether it is still unused, and looks like one that is in use."""
    return not uses[choice] and any(
        uses[other] for pair in _LOOKALIKES if choice in pair for other in pair if other != choice
    )


def frame_color(typed: str) -> str:
    """The colour that a cell names, or nothing. The web's own red, green and blue are too harsh for a frame."""
    is_one_word = len(typed.split()) == 1
    ink = certain_look(typed).ink if is_one_word else ""
    if ink:
        return INKS[ink]
    color = css_color(typed) or css_color(f"#{typed}")
    return color.opaque_hex if color and color.alpha else ""
