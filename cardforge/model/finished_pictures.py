"""Finished pictures: files that show a whole side of a card, with or without bleed round it."""

from __future__ import annotations

import math
from typing import NamedTuple

from cardforge.model.units import BLEED, INCH, Size
from cardforge.model.values import Text

# In millimetres, commonest first: none, 1/8 in, MakePlayingCards' 36 pixels, offset printers', and cardforge's own.
COMMON_BLEEDS = (0, INCH / 8, 3.048, 3, BLEED)
# These are believed only on the word of the resolution, as a careless crop can give the same shape.
_RARER_BLEEDS = (2, 5, INCH / 16, 1.5)
# What a picture is likely to have been made at, if it does not say.
COMMON_DPIS = (300, 600, 1200)
# Scans and card databases miss a card's proportions by up to this share.
SHAPE_TOLERANCE = 0.01
# A picture with bleed was made by a program, so it has to be nearer. Otherwise 3:4 artwork would pass for one.
_BLED_SHAPE_TOLERANCE = 0.003
# The Game Crafter rounds its uploads up to quarter inches, which leaves each side a bleed in this range.
_LEAST_SHOP_BLEED, _MOST_SHOP_BLEED = 2.9, 4.25
# Rounding to whole pixels moves a side by about this many millimetres.
_ROUNDING = 0.07


class FinishedPicture(Text):
    """The path of a picture that is the whole face or back of a card, and so needs no template."""

    __slots__ = ()


class PictureSize(NamedTuple):
    """A picture's width and height in pixels, or in an SVG's own units."""

    width: float
    height: float
    # How many of those make an inch, if the file says.
    dpi: float | None = None

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def likely_dpis(self) -> tuple[float, ...]:
        """The file's own first, and last that of an SVG whose units are millimetres."""
        return (self.dpi, *COMMON_DPIS) if self.dpi else (*COMMON_DPIS, INCH)

    def at(self, dpi: float) -> Size:
        return Size(self.width / dpi * INCH, self.height / dpi * INCH)


def with_bleed(card: Size, bleed: float) -> Size:
    return Size(card.width + 2 * bleed, card.height + 2 * bleed)


def shape_difference(picture: PictureSize | Size, other: Size) -> float:
    """The share by which two shapes' proportions differ."""
    ratio = (picture.width / picture.height) / (other.width / other.height)
    return max(ratio, 1 / ratio) - 1


def true_size(picture: PictureSize, card: Size, stated_bleed: float | None = None) -> Size | None:
    """How large a picture of this card is on paper, bleed included. None if it does not have the card's shape."""
    if stated_bleed is None:
        return _size_by_resolution(picture, card) or _size_by_shape(picture, card)
    stated = with_bleed(card, stated_bleed)
    # One picture, often the back, may lack the bleed that the others have. None is taken to have more than was said.
    nearest = min(stated, card, key=lambda size: round(shape_difference(picture, size), 4))
    if shape_difference(picture, nearest) > SHAPE_TOLERANCE:
        return None
    exact = (size for size in map(picture.at, picture.likely_dpis) if _is_same(size, nearest))
    return card if nearest == card else next(exact, stated)


def _size_by_shape(picture: PictureSize, card: Size) -> Size | None:
    """The card with whichever usual bleed gives it the picture's proportions."""
    bare_difference = shape_difference(picture, card)
    if bare_difference <= _BLED_SHAPE_TOLERANCE:
        return card
    bled = [with_bleed(card, bleed) for bleed in COMMON_BLEEDS]
    nearest = min(bled, key=lambda size: shape_difference(picture, size))
    if shape_difference(picture, nearest) <= _BLED_SHAPE_TOLERANCE:
        return nearest
    return card if bare_difference <= SHAPE_TOLERANCE else None


def _size_by_resolution(picture: PictureSize, card: Size) -> Size | None:
    """Only this tells a square picture with bleed from one without. It also keeps a shop's file to the pixel."""
    for size in map(picture.at, picture.likely_dpis):
        if _is_same(size, card):
            return card
        if _has_usual_bleed(size, card):
            return size
    return None


def _is_same(one: Size, other: Size) -> bool:
    return max(abs(one.width - other.width), abs(one.height - other.height)) <= 2 * _ROUNDING


def _has_usual_bleed(size: Size, card: Size) -> bool:
    across, down = (size.width - card.width) / 2, (size.height - card.height) / 2
    usual = (*COMMON_BLEEDS, *_RARER_BLEEDS)
    if any(max(abs(across - bleed), abs(down - bleed)) <= _ROUNDING for bleed in usual):
        return True
    is_in_quarter_inches = all(abs(math.remainder(side, INCH / 4)) <= _ROUNDING for side in size)
    return is_in_quarter_inches and min(across, down) >= _LEAST_SHOP_BLEED and max(across, down) <= _MOST_SHOP_BLEED
