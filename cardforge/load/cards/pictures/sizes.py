"""Works out a card's size from its picture's resolution and shape."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from cardforge.model.finished_pictures import (
    COMMON_BLEEDS,
    COMMON_DPIS,
    PictureSize,
    shape_difference,
    true_size,
    with_bleed,
)
from cardforge.model.units import CARD_SIZES, LONGEST_SIDE, SHORTEST_SIDE, Size

POKER = CARD_SIZES["poker"]
# A4 and Letter.
PAGES = [Size(210, 297), Size(215.9, 279.4)]
# The sizes that a shape alone may stand for, likeliest first, and the share by which it may miss each.
_BY_SHAPE = {"poker": 0.025, "bridge": 0.015, "tarot": 0.015, "small-square": 0.02}
# All in millimetres: how far a program's picture may miss a known size, and how far a scan may.
_EXACT, _SCANNED = 0.2, 1.0
# It has the pixels of a poker card at 150 dpi, so a picture has to say that it is one.
_ONLY_IF_STATED = ("micro",)
# A picture that claims to be wider than this but has a poker card's shape was saved with a careless resolution.
_WIDEST_CARD = 110
# Pictures within this share of each other's sides are cards of one size.
_SAME_SIZE = 0.035
_MOST_KINDS = 12
# So few pictures that miss a deck's shape by no more than this share are fitted inside its cards.
_MOST_STRAYS, _NEARLY_THE_SHAPE = 2, 0.17


class Basis(Enum):
    """What a size was worked out from."""

    RESOLUTION = "resolution"
    SHAPE = "shape"
    # The shape is that of no usual card, so the width is a poker card's.
    GUESS = "guess"


class CardMeasure(NamedTuple):
    """The size of a card, upright, and the bleed that its picture has."""

    size: Size
    bleed: float
    basis: Basis


class SizeGroup(NamedTuple):
    """Pictures of cards of one size. The size lies as most of them do."""

    measure: CardMeasure
    pictures: set[Path]


def size_groups(pictures: Mapping[Path, PictureSize | None], stated_bleed: float | None) -> list[SizeGroup]:
    """The largest group first. A damaged picture, whose size is None, is in that one."""
    sizes = Counter(size for size in pictures.values() if size)
    measures = {size: measure_card(upright(size), stated_bleed) for size in sizes}
    members: dict[CardMeasure, set[PictureSize]] = {}
    # A size that is known comes before those that are guessed, so that they can join it.
    for size in sorted(sizes, key=lambda size: (measures[size].basis is not Basis.RESOLUTION, -sizes[size])):
        leader = next((known for known in members if _belongs(size, measures[size], known, stated_bleed)), None)
        if leader is None:
            leader = measures[size] if len(members) < _MOST_KINDS else next(iter(members))
        members.setdefault(leader, set()).add(size)
    groups = []
    for measure, alike in members.items():
        paths = {path for path, size in pictures.items() if size in alike}
        lying = as_most_lie(measure.size, [pictures[path] for path in paths])
        groups.append(SizeGroup(measure._replace(size=lying), paths))
    groups.sort(key=lambda group: -len(group.pictures))
    groups = _with_strays_taken_in(groups) or [SizeGroup(CardMeasure(POKER, 0, Basis.SHAPE), set())]
    groups[0].pictures.update(path for path, size in pictures.items() if size is None)
    return groups


def _with_strays_taken_in(groups: list[SizeGroup]) -> list[SizeGroup]:
    """A picture or two of nearly a deck's shape, and of no stated size, are cards of it that were cropped otherwise."""
    kept: list[SizeGroup] = []
    for group in groups:
        is_stray = group.measure.basis is not Basis.RESOLUTION and len(group.pictures) <= _MOST_STRAYS
        home = next((other for other in kept if is_stray and _is_nearly_the_shape(group, other)), None)
        if home:
            home.pictures.update(group.pictures)
        else:
            kept.append(group)
    return sorted(kept, key=lambda group: -len(group.pictures))


def _is_nearly_the_shape(stray: SizeGroup, deck: SizeGroup) -> bool:
    own, card = Size(*sorted(stray.measure.size)), Size(*sorted(deck.measure.size))
    return card.width <= _WIDEST_CARD and shape_difference(own, card) <= _NEARLY_THE_SHAPE


def as_most_lie(card: Size, pictures: list[PictureSize | None]) -> Size:
    """The size as landscape if more than half of the pictures are, and otherwise upright."""
    wide = sum(1 for picture in pictures if picture and picture.width > picture.height)
    return Size(*sorted(card, reverse=2 * wide > len(pictures)))


def measure_card(picture: PictureSize, stated_bleed: float | None) -> CardMeasure:
    """The likeliest card for an upright picture."""
    bleeds = COMMON_BLEEDS if stated_bleed is None else (stated_bleed,)
    if picture.dpi:
        stated = _by_stated_resolution(picture, picture.at(picture.dpi), bleeds)
        if stated:
            return stated
    usual = [size for name, size in CARD_SIZES.items() if name not in _ONLY_IF_STATED]
    for dpi in COMMON_DPIS:
        paper = picture.at(dpi)
        # A4 has nearly a poker card's shape, and would be shrunk to one.
        known = _nearest_known(paper, usual, bleeds, _EXACT) or _nearest_known(paper, PAGES, (0,), _EXACT)
        if known:
            return known
    return _by_shape(picture, stated_bleed) or _by_guess(picture, stated_bleed or 0)


def is_a_page(size: Size) -> bool:
    return any(math.dist(sorted(size), page) <= _SCANNED for page in PAGES)


def _by_stated_resolution(picture: PictureSize, paper: Size, bleeds: tuple[float, ...]) -> CardMeasure | None:
    cards = list(CARD_SIZES.values())
    known = _nearest_known(paper, cards, bleeds, _EXACT) or _nearest_known(paper, cards, bleeds[:1], _SCANNED)
    if known:
        return known
    card = with_bleed(paper, -bleeds[0])
    is_overblown = card.width > _WIDEST_CARD and any(
        shape_difference(picture, with_bleed(POKER, bleed)) < 0.004 for bleed in bleeds
    )
    if is_overblown or card.width < SHORTEST_SIDE or card.height > LONGEST_SIDE:
        return None
    pixel = paper.width / picture.width
    return CardMeasure(Size(*(_tidied(side, pixel) for side in card)), bleeds[0], Basis.RESOLUTION)


def _nearest_known(paper: Size, cards: list[Size], bleeds: tuple[float, ...], tolerance: float) -> CardMeasure | None:
    def miss(measure: CardMeasure) -> float:
        return math.dist(paper, with_bleed(measure.size, measure.bleed))

    nearest = min((CardMeasure(card, bleed, Basis.RESOLUTION) for bleed in bleeds for card in cards), key=miss)
    return nearest if miss(nearest) <= tolerance else None


def _by_shape(picture: PictureSize, stated_bleed: float | None) -> CardMeasure | None:
    """Only a poker card is taken to have bleed by its shape alone. A bridge card with bleed is 2:3, like much else."""
    poker = true_size(picture, POKER, stated_bleed)
    if poker:
        return CardMeasure(POKER, (poker.width - POKER.width) / 2, Basis.SHAPE)
    bleed = stated_bleed or 0
    for name, tolerance in _BY_SHAPE.items():
        if shape_difference(picture, with_bleed(CARD_SIZES[name], bleed)) <= tolerance:
            return CardMeasure(CARD_SIZES[name], bleed, Basis.SHAPE)
    return None


def _by_guess(picture: PictureSize, bleed: float) -> CardMeasure:
    """As large as fits on a poker card, or on a tarot card if it is long and thin."""
    room = with_bleed(POKER if picture.aspect > 0.6 else CARD_SIZES["tarot"], bleed)
    height = min(room.height, room.width / picture.aspect)
    card = with_bleed(Size(height * picture.aspect, height), -bleed)
    return CardMeasure(Size(*(max(SHORTEST_SIDE, round(side, 1)) for side in card)), bleed, Basis.GUESS)


def _tidied(side: float, pixel: float) -> float:
    """A whole number of millimetres, if that is within the pixel that the side was rounded to."""
    return round(side) if abs(side - round(side)) <= min(pixel, _EXACT) * 0.6 else round(side, 2)


def _belongs(picture: PictureSize, own: CardMeasure, group: CardMeasure, stated_bleed: float | None) -> bool:
    if own.basis is Basis.RESOLUTION:
        return all(abs(side - other) <= _SAME_SIZE * other for side, other in zip(own.size, group.size, strict=True))
    standing = upright(picture)
    is_near = shape_difference(standing, with_bleed(group.size, group.bleed)) <= _SAME_SIZE
    return is_near or true_size(standing, group.size, stated_bleed) is not None


def upright(picture: PictureSize) -> PictureSize:
    return PictureSize(min(picture.width, picture.height), max(picture.width, picture.height), picture.dpi)
