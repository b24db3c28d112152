"""Finds the pictures that come with a game's cards but are none: pages of rules, a box, a logo."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardforge.load.cards.pictures.files import Directory, place_of
from cardforge.load.cards.pictures.names import name_key, read_name
from cardforge.load.cards.pictures.sizes import Basis, is_a_page, measure_card, upright
from cardforge.load.formats.pictures import measure
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few
from cardforge.model.finished_pictures import PictureSize
from cardforge.model.folder import Folder

_RULES = r"rules?|rule ?book|manual|instructions?|regeln|anleitung|règles|reglas|regole"
_PACKAGING = r"(tuck ?)?box|cover|logo|banner|preview|screenshot|thumbnail|(contact|print|sprite) ?sheet"
# A whole word, or one with a number against it, as in rules2.
_RULES_WORD = re.compile(rf"\b({_RULES})(\b|\d)")
_PACKAGING_WORD = re.compile(rf"\b({_PACKAGING})(\b|\d)")
# Pictures whose sides differ by less than this share were made for one deck, with or without bleed.
_SAME_PIXELS = 0.15
# In millimetres. Rules that are no wider than this are on a reference card.
_WIDEST_CARD = 100


def without_extras(top: Directory, folder: Folder, findings: list[Finding]) -> Directory:
    """The folder less its extras. A card may be called Take Cover, so the size has to differ too."""
    pictures = list(_unlisted_pictures(top))
    suspects = {path for path in pictures if _has_an_extras_name(path, top)}
    if not suspects:
        return top
    sizes = {path: measure(path) for path in pictures}
    card_sizes = {size for path, size in sizes.items() if size and not _has_extras_word(path, top)}
    if not card_sizes:
        return top
    extras = [path for path in pictures if path in suspects and not _is_a_card(path, sizes[path], card_sizes, top)]
    if extras:
        names = first_few([path.name for path in extras], 4)
        message = f"{counted(len(extras), 'picture')} left out, as the name and size are not a card's: {names}"
        hint = "add [face] to the name of any that is a card, as in 'Cover[face].png'"
        findings.append(codes.PICTURE_DOUBT.at(place_of(extras[0], folder), message, hint))
    return _without(top, set(extras))


def _unlisted_pictures(directory: Directory) -> Iterator[Path]:
    """A counts.csv says for itself which of its folder's pictures are cards."""
    if not directory.has_counts:
        yield from directory.pictures
        for subfolder in directory.subfolders:
            yield from _unlisted_pictures(subfolder)


def _words(path: Path, top: Directory) -> str:
    """Those of its name and of the folders that lead to it."""
    return name_key(path.relative_to(top.path).with_suffix("").as_posix())


def _has_an_extras_name(path: Path, top: Directory) -> bool:
    named = read_name(path.stem)
    return _has_extras_word(path, top) and not named.is_certain and named.copies is None


def _has_extras_word(path: Path, top: Directory) -> bool:
    words = _words(path, top)
    return bool(_RULES_WORD.search(words) or _PACKAGING_WORD.search(words))


def _is_a_card(path: Path, size: PictureSize | None, card_sizes: set[PictureSize], top: Directory) -> bool:
    if size is None:
        return True
    measured = measure_card(upright(size), None)
    # A photograph of a card can have as many pixels as a scan of a page.
    if is_a_page(measured.size) and size not in card_sizes:
        return False
    if any(_are_alike(size, other) for other in card_sizes):
        return True
    is_card_sized = measured.basis is Basis.RESOLUTION and measured.size.width <= _WIDEST_CARD
    return is_card_sized and not _PACKAGING_WORD.search(_words(path, top))


def _are_alike(one: PictureSize, other: PictureSize) -> bool:
    one, other = upright(one), upright(other)
    differences = (one.width / other.width - 1, one.height / other.height - 1)
    return all(abs(difference) <= _SAME_PIXELS for difference in differences)


def _without(directory: Directory, extras: set[Path]) -> Directory:
    pictures = [path for path in directory.pictures if path not in extras]
    subfolders = [_without(subfolder, extras) for subfolder in directory.subfolders]
    return replace(directory, pictures=pictures, subfolders=[each for each in subfolders if each.all_pictures])
