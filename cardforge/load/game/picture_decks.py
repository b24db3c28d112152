"""Writes folders of pictures out as the decks of a game.yaml, so that they load like any others."""

from __future__ import annotations

import os
from collections.abc import Container, Mapping
from pathlib import Path

from cardforge.load import parsers
from cardforge.load.cards.pictures.card import PictureCard, PictureDeck
from cardforge.load.cards.pictures.files import place_of
from cardforge.load.cards.pictures.pairing import read_decks
from cardforge.load.cards.pictures.sizes import Basis, CardMeasure, as_most_lie, is_a_page, size_groups, upright
from cardforge.load.formats.pictures import measure
from cardforge.load.game.deck_draft import GameWide
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted, first_few
from cardforge.model.finished_pictures import FinishedPicture, shape_difference
from cardforge.model.folder import Folder
from cardforge.model.units import CARD_SIZES, Size
from cardforge.model.values import Items, Place, Record, Text, Value, slug

# What does not fit on A4 or Letter is a board, which can be printed over several sheets.
_LARGEST_CARD = Size(200, 269)
# A back whose proportions miss a card's by more than this share was not meant for it, with or without bleed.
_OTHER_SHAPE = 0.08


def pictures_as_game(path: Path, folder: Folder, asked: GameWide, findings: list[Finding]) -> Record:
    """The game.yaml that a folder of pictures stands for. Raises a Problem."""
    top = place_of(path, folder)
    groups: dict[str, dict[str, Value]] = {"decks": {}, "components": {}}
    for deck in read_decks(path, folder, findings):
        place = place_of(deck.path, folder)
        for index, (size, cards) in enumerate(_by_size(deck, asked, place, findings)):
            name = f"{deck.name} {size_name(size)}" if index else deck.name
            keys: dict[str, Value] = {"cards": _rows(cards, path, folder, is_finished=True)}
            keys["card_size"] = Text(size_name(size), place)
            if slug(name) != name:
                keys["name"] = Text(name, place)
            is_board = _is_board(size)
            if is_board:
                keys["kind"] = Text("board", place)
            deck_id = _unused(slug(name) or "cards", {*groups["decks"], *groups["components"]})
            groups["components" if is_board else "decks"][deck_id] = _record(keys, place)
    if not any(groups.values()):
        raise Problem(codes.MISSING_KEY, "this folder has no picture of a card's face", "add one for each card", top)
    return _record({key: _record(decks, top) for key, decks in groups.items()}, top)


def with_picture_decks(
    game: Record, bases: list[Record], folder: Folder, asked: GameWide, findings: list[Finding]
) -> Record:
    """A game.yaml in which each `cards` that names a folder has become the list of its pictures."""
    has_card_size = asked.card_size is not None or any("card_size" in content for content in (*bases, game))
    for group in ("decks", "components"):
        decks = game.get(group)
        if not isinstance(decks, Record):
            continue
        inherited = {deck_id for base in bases if isinstance(base.get(group), Record) for deck_id in base[group]}
        listed = {}
        for deck_id, deck in decks.items():
            if isinstance(deck, Record) and _names_a_folder(deck.get("cards"), folder):
                has_size = "card_size" in deck or deck_id in inherited or (has_card_size and group == "decks")
                listed[deck_id] = _listed(deck, has_size, folder, asked, findings)
        if listed:
            game = _changed(game, {group: _changed(decks, listed)})
    return game


def size_name(size: Size) -> str:
    """A size as `card_size` takes it."""
    for name, known in CARD_SIZES.items():
        if sorted(size) == sorted(known):
            return f"{name} landscape" if size.width > size.height else name
    return f"{size.width:g}x{size.height:g}mm"


def _names_a_folder(cards: Value | None, folder: Folder) -> bool:
    return isinstance(cards, Text) and bool(cards.strip()) and os.path.isdir(_typed_path(cards, folder))  # noqa: PTH112


def _typed_path(cards: Text, folder: Folder) -> Path:
    return folder.home_of(cards.place) / cards.strip().replace("\\", "/")


def _listed(deck: Record, has_size: bool, folder: Folder, asked: GameWide, findings: list[Finding]) -> Record:
    """The deck with its folder's cards, and with their size unless it has one."""
    typed = parsers.text(deck["cards"])
    try:
        cards = _cards_in(typed, folder, findings)
    except Problem as problem:
        findings.append(problem.finding(typed.place))
        return _changed(deck, {"cards": Items((), typed.place)})
    # With a template of its own, the deck's pictures are only its art.
    is_finished = "template" not in deck
    keys: dict[str, Value] = {"cards": _rows(cards, folder.home_of(typed.place), folder, is_finished)}
    if is_finished and not has_size:
        # A faulty image_bleed is reported when the deck's keys are read.
        own_bleed = parsers.attempt(parsers.bleed, deck["image_bleed"], []) if "image_bleed" in deck else None
        bleed = asked.image_bleed if own_bleed is None else own_bleed
        largest, *_ = size_groups({card.face: measure(card.face) for card in cards}, bleed)
        findings.append(_how_measured(largest.measure, len(cards), typed.place, "card_size and image_bleed"))
        keys["card_size"] = Text(size_name(largest.measure.size), typed.place)
    return _changed(deck, keys)


def _cards_in(typed: Text, folder: Folder, findings: list[Finding]) -> list[PictureCard]:
    """The folder's own cards; or, if it has none, those of all its subfolders."""
    path = folder.admit(_typed_path(typed, folder), typed)
    decks = read_decks(path, folder, findings)
    if not decks:
        raise Problem(codes.MISSING_KEY, f"'{typed}' has no picture of a card's face", "add one for each card")
    own = [deck for deck in decks if deck.path == path] or decks
    others = [deck.name for deck in decks if deck not in own]
    if others:
        message = f"the pictures in {counted(len(others), 'subfolder')} of '{typed}' are left out: {first_few(others)}"
        findings.append(codes.HOW_READ.at(typed.place, message, "give each subfolder a deck of its own"))
    return [card for deck in own for card in deck.cards]


def _by_size(
    deck: PictureDeck, asked: GameWide, place: Place, findings: list[Finding]
) -> list[tuple[Size, list[PictureCard]]]:
    """A deck has one size, so pictures of another make a deck of their own."""
    pictures = {card.face: measure(card.face) for card in deck.cards}
    if asked.card_size:
        return [(as_most_lie(asked.card_size, list(pictures.values())), deck.cards)]
    sized: list[tuple[Size, list[PictureCard]]] = []
    for group in size_groups(pictures, asked.image_bleed):
        cards = [card for card in deck.cards if card.face in group.pictures]
        if sized and group.measure.basis is not Basis.RESOLUTION:
            names = first_few([card.face.name for card in cards], 4)
            message = f"pictures of another shape make a deck of their own, of {group.measure.size}: {names}"
            findings.append(codes.PICTURE_DOUBT.at(place, message, "move what is no card out of the folder"))
        else:
            findings.append(_how_measured(group.measure, len(cards), place, "--card-size and --image-bleed"))
        if sized:
            cards = _without_borrowed_backs(cards, sized[0][1], group.measure.size)
        sized.append((group.measure.size, cards))
    return sized


def _without_borrowed_backs(cards: list[PictureCard], main_cards: list[PictureCard], size: Size) -> list[PictureCard]:
    """The folder's back was made for its main deck. A board does without it, and so do cards of another shape."""
    unfit = set()
    for back in {card.back for card in cards} & {card.back for card in main_cards}:
        picture = measure(back) if back else None
        if picture and (_is_board(size) or shape_difference(upright(picture), Size(*sorted(size))) > _OTHER_SHAPE):
            unfit.add(back)
    return [card._replace(back=None) if card.back in unfit else card for card in cards]


def _is_board(size: Size) -> bool:
    return any(side > most for side, most in zip(sorted(size), _LARGEST_CARD, strict=True))


def _how_measured(measured: CardMeasure, cards: int, place: Place, settings: str) -> Finding:
    name = size_name(measured.size)
    size = str(measured.size) if name.endswith("mm") else f"{name} size ({measured.size})"
    bleed = f"{measured.bleed:.3g} mm of bleed" if measured.bleed else "no bleed"
    hint = f"if that is wrong, say what is right with {settings}"
    if is_a_page(measured.size):
        message = f"{counted(cards, 'picture')} as large as a page taken for {size}; a sheet is not cut into cards"
        return codes.PICTURE_DOUBT.at(place, message, f"print a sheet of cards as it is; or, {hint}")
    if measured.basis is Basis.GUESS:
        message = f"{counted(cards, 'picture')} of no usual card's shape and no resolution taken for {size}"
        return codes.PICTURE_DOUBT.at(place, message, hint)
    message = f"{counted(cards, 'picture')} taken for {size} with {bleed}, going by {measured.basis.value}"
    return codes.HOW_READ.at(place, message, hint)


def _rows(cards: list[PictureCard], home: Path, folder: Folder, is_finished: bool) -> Items:
    """The cards as they would be typed. Their paths start at `home`."""

    def path_of(picture: Path, kind: type[Text]) -> Text:
        relative = Path(os.path.relpath(picture, home)).as_posix()
        # Layout strips the spaces from a path's ends.
        typed = f"./{relative}" if relative[0].isspace() else relative
        return kind(typed, Place(folder.display(home / relative)))

    rows = []
    for card in cards:
        art = path_of(card.face, FinishedPicture if is_finished else Text)
        fields = {"name": Text(card.name, art.place), "count": Text(str(card.copies), art.place), "art": art}
        if card.back:
            fields["back"] = path_of(card.back, FinishedPicture)
        elif card.is_one_sided:
            fields["back"] = Text("none", art.place)
        rows.append(_record(fields, art.place))
    return Items(rows, rows[0].place)


def _unused(wanted: str, taken: Container[str]) -> str:
    deck_id, number = wanted, 1
    while deck_id in taken:
        number += 1
        deck_id = f"{wanted}-{number}"
    return deck_id


def _record(values: Mapping[str, Value], place: Place) -> Record:
    """Each key lies where its value does."""
    return Record(((Text(key, value.place), value) for key, value in values.items()), place)


def _changed(record: Record, values: Mapping[str, Value]) -> Record:
    """The record with these values, under the keys as they were typed where it has them."""
    kept = [(key, values.get(key, value)) for key, value in record.entries()]
    added = [(Text(key, value.place), value) for key, value in values.items() if key not in record]
    return Record([*kept, *added], record.place)
