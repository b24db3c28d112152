"""Puts a finished picture on its card at true size, and says what would be lost of any other."""

from __future__ import annotations

from dataclasses import replace

from cardforge.layout.art.image import Extension, Image
from cardforge.layout.face import Face, Group, Mark, Picture
from cardforge.layout.fitting import contained
from cardforge.layout.geometry import TOLERANCE, Outline, Rect
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.finished_pictures import shape_difference, true_size, with_bleed
from cardforge.model.game import Deck, DeckShape
from cardforge.model.units import BLEED, INCH, Size
from cardforge.model.values import field_key

LOWEST_DPI = 150
# Scans are cropped by hand. Stretching one by this share is not seen, and keeps its border even.
_MOST_STRETCH = 0.035
# A picture that misses the card's shape by less than this was probably meant to be the card.
_NEARLY_CARD_SHAPED = 0.04
# An SVG of which less than this share shows is drawn only where it does.
_LEAST_SHOWN = 0.25
_SAME_BLEED = 0.05
_MIDDLE = (0.5, 0.5)


def at_true_size(picture: Picture, frame: Rect, fit: str, card: Size, image_bleed: float | None) -> Picture:
    """A picture that was fitted to `frame`, at true size instead if that is the whole card and it has its shape."""
    image = picture.image
    size = true_size(image.size, card, image_bleed) if _is_whole_card(frame, card) else None
    if size is None:
        return picture
    own_bleed = min(size.width - card.width, size.height - card.height) / 2
    if fit == "cover" and own_bleed > BLEED - _SAME_BLEED:
        return picture
    # It is at true size already. Left where it is, its face keeps the fingerprint that print records have.
    if fit == "contain" and size == card:
        return _extended(image, picture.rect, card)
    return _extended(image, _centred(size, card), card)


def cropped_to(picture: Picture, frame: Rect) -> Picture:
    """A long SVG strip that covers a card is many times the card's size, so only what shows of it is drawn."""
    rect = picture.rect
    across, down = min(1, frame.width / rect.width), min(1, frame.height / rect.height)
    if not picture.image.is_svg or picture.tiles != (1, 1) or across * down >= _LEAST_SHOWN:
        return picture
    window = Rect((frame.x - rect.x) / rect.width, (frame.y - rect.y) / rect.height, across, down)
    return Picture(replace(picture.image, window=window), rect)


def cropping_problem(picture: Picture, frame: Rect, card: Size) -> Problem | None:
    """The note for a picture over the whole card that just misses being taken for a finished one."""
    image, bled = picture.image, with_bleed(card, BLEED)
    is_cropped = not image.extension and _is_whole_card(frame, card) and picture.rect.width >= bled.width - TOLERANCE
    is_near = shape_difference(image.size, card) <= _NEARLY_CARD_SHAPED
    # Scans miss the shape by accident. A drawing has the one that its author chose.
    if image.is_svg or not is_cropped or not is_near or true_size(image.size, card):
        return None
    enlargement = min(picture.rect.width / card.width, picture.rect.height / card.height) - 1
    message = f"'{image.name}' is not quite the shape of a {card} card, so it is enlarged {enlargement:.0%} and cropped"
    hint = "if it is a finished card, set the deck's card_size, and image_bleed if the picture has bleed"
    return Problem(codes.PICTURE_CROPPED, message, hint)


def resolution_problem(picture: Picture) -> Problem | None:
    """The warning for a picture that has too few pixels for its size."""
    image = picture.image
    inches = picture.rect.width / picture.tiles[0] / INCH
    dpi = round(image.width / inches)
    if image.is_svg or dpi >= LOWEST_DPI:
        return None
    message = f"'{image.name}' is {dpi} dpi as placed, and will print blurred"
    hint = f"use a picture {round(inches * 300)} pixels wide for 300 dpi; this one has {image.width}"
    return Problem(codes.LOW_RESOLUTION, message, hint)


def lists_only_pictures(deck: Deck) -> bool:
    """Whether the deck's cards have no text or other field that a template could show beside their names."""
    return all(field_key(column) in ("art", "back") for column in deck.columns)


def is_finished_card(image: Image, deck: Deck) -> bool:
    """Whether a picture's shape and resolution show that it is a whole card of this deck."""
    # Much artwork is square, and a small picture is an icon.
    is_telling = deck.size.width != deck.size.height and image.width / deck.size.width * INCH >= LOWEST_DPI
    return is_telling and true_size(image.size, deck.size, deck.image_bleed) is not None


def is_turned_card(image: Image, deck: Deck) -> bool:
    """Whether a picture is a card of this deck's size that lies the other way."""
    turned = Size(deck.size.height, deck.size.width)
    fits_as_it_is = true_size(image.size, deck.size, deck.image_bleed) is not None
    return not fits_as_it_is and true_size(image.size, turned, deck.image_bleed) is not None


def finished_face(image: Image, deck: Deck, is_back: bool) -> tuple[Face, list[Problem]]:
    """The face that a picture from a folder of pictures is. Nothing of it is cropped but its bleed.

    The problems do not name the file, so that one which a whole deck has is told once.
    """
    card, image_bleed = deck.size, deck.image_bleed
    turned_card = Size(card.height, card.width)
    lies_across = shape_difference(image.size, turned_card) < shape_difference(image.size, card) - _MOST_STRETCH
    as_it_lies = turned_card if lies_across else card
    subject, problems = "the back" if is_back else "the picture", []
    size = true_size(image.size, as_it_lies, image_bleed)
    if size is None:
        size = with_bleed(as_it_lies, image_bleed or 0)
        if shape_difference(image.size, size) > _MOST_STRETCH:
            size = contained(image.aspect, Rect(0, 0, *size), _MIDDLE).size
            message = f"{subject} is not the shape of a {card} card, so it is fitted inside with its edges drawn out"
            hint = "crop the picture, or give the right size with --card-size or the deck's card_size"
            problems.append(Problem(codes.NOT_CARD_SHAPED, message, hint))
    picture = _extended(image, _centred(size, card), as_it_lies, deck.shape)
    if resolution_problem(picture):
        hint = f"use pictures {round(size.width / INCH * 300)} pixels wide for 300 dpi"
        problems.append(Problem(codes.LOW_RESOLUTION, f"{subject} is below {LOWEST_DPI} dpi and will blur", hint))
    problems += image.problems(subject)
    mark: Mark = picture
    if lies_across:
        # Turned opposite ways, a card's two sides have their tops on the same edge.
        mark = Group((picture,), rotation=270 if is_back else 90, pivot=picture.rect.centre)
    bled = Outline("box", Rect(0, 0, *card).grown(BLEED))
    return Face(card, (Group((mark,), bled),)), problems


def stand_in_face(stand_in: Image, deck: Deck) -> Face:
    """The face for a picture that cannot be drawn."""
    middle = Rect(0, 0, *deck.size).grown(-min(deck.size) / 4)
    return Face(deck.size, (Picture(stand_in, contained(stand_in.aspect, middle, _MIDDLE)),))


def _is_whole_card(frame: Rect, card: Size) -> bool:
    """Whether the frame is the card, with or without its bleed."""
    if frame.width < card.width - TOLERANCE or frame.height < card.height - TOLERANCE:
        return False
    trim = Rect(0, 0, *card)
    return any(
        all(abs(own - other) <= TOLERANCE for own, other in zip(frame, rect, strict=True))
        for rect in (trim, trim.grown(BLEED))
    )


def _centred(size: Size, card: Size) -> Rect:
    return Rect((card.width - size.width) / 2, (card.height - size.height) / 2, *size)


def _extended(image: Image, rect: Rect, card: Size, shape: DeckShape = DeckShape.RECTANGLE) -> Picture:
    """The picture with its edges carried on to the end of the bleed."""
    own_bleed = min(rect.width - card.width, rect.height - card.height) / 2
    reach = round(max(0.0, BLEED - own_bleed), 3)
    extension = Extension(reach, is_trimmed=own_bleed <= TOLERANCE, shape=shape)
    return Picture(replace(image, extension=extension), rect)
