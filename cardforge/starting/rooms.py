"""A new game from a PlayingCards.io room."""

from __future__ import annotations

import re

from cardforge.export.csv_files import csv_text
from cardforge.load.cards import vocabulary
from cardforge.load.cards.options import NO_COLUMN, RESERVED
from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive
from cardforge.model.markup import escape
from cardforge.model.values import field_key, slug
from cardforge.starting.draft import BlockMapping, NewFiles, game_yaml
from cardforge.starting.room_pictures import RoomPictures
from cardforge.starting.room_reader import Json, RoomDeck, read_decks, text
from cardforge.starting.room_templates import size_of, template

_FILE_NAME = re.compile(r".*\.(png|jpe?g|webp|gif|svg)", re.IGNORECASE)
# Windows has no files of these names.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_LONGEST_NAME = 60


def from_room(data: bytes, name: str) -> NewFiles:
    """The files of a game with the room's decks. Raises a Problem."""
    archive, draft = Archive(data, "room"), NewFiles()
    pictures = RoomPictures(archive, draft)
    room_decks = read_decks(archive, draft.remarks)
    decks, components = BlockMapping(), BlockMapping()
    has_cards = not all(deck.is_pieces for deck in room_decks)
    for number, deck in enumerate(room_decks, 1):
        deck_id = slug(deck.name) or "cards"
        while _DEVICE.fullmatch(deck_id) or deck_id in decks or deck_id in components:
            deck_id += f"-{number}"
        group = components if deck.is_pieces and has_cards else decks
        group[deck_id] = BlockMapping(_deck(deck, deck_id, pictures, draft))
    draft.remarks += pictures.remarks()
    comments = [
        "Made from a PlayingCards.io room. A room has no real sizes, so check each card_size.",
        "Its fonts, holders and buttons are not carried over. For a ready-made design, use template: adaptive.",
        *(f"Note: {remark}." for remark in draft.remarks),
    ]
    groups = {"decks": decks, "components": components} if components else {"decks": decks}
    draft.add_yaml("game.yaml", "game", game_yaml(name, groups, comments))
    return draft


def _deck(deck: RoomDeck, deck_id: str, pictures: RoomPictures, draft: NewFiles) -> dict[str, object]:
    columns = _columns(deck)
    images = {*_fields(deck.front, "image"), *_fields(deck.back, "image")}
    rows = [_row(card, count, number, columns, images, pictures) for number, (card, count) in enumerate(deck.cards, 1)]
    header = list(dict.fromkeys(["name", "count", "text", "art", *(column for row in rows for column in row)]))
    files = {"cards": f"{deck_id}.csv", "front": f"{deck_id}-front.yaml", "back": f"{deck_id}-back.yaml"}
    draft.files[files["cards"]] = _csv_file(header, rows)
    draft.add_yaml(files["front"], "template", template(deck, deck.front, columns, pictures, "front"))
    keys: dict[str, object] = {"name": deck.name[:_LONGEST_NAME]} if deck.name else {}
    keys |= {"cards": files["cards"], "card_size": size_of(deck)[0], "template": files["front"]}
    if deck.back:
        draft.add_yaml(files["back"], "template", template(deck, deck.back, columns, pictures, "back"))
        keys["back"] = files["back"]
    if any("back" in vocabulary.meanings(column) for column in header):
        keys["columns"] = {"back": NO_COLUMN}
    return keys


def _csv_file(header: list[str], rows: list[dict[str, str]]) -> bytes:
    cells = [[row.get(column, "") for column in header] for row in rows]
    return csv_text([header, *cells], guard=" ").encode("utf-8-sig")


def _fields(layers: list[Json], kind: str) -> list[str]:
    """The fields that the layers of one kind show."""
    showing = [layer for layer in layers if layer.get("type") == kind and layer.get("valueType") == "dynamic"]
    return [text(layer.get("value")) for layer in showing]


def _columns(deck: RoomDeck) -> dict[str, str]:
    """The column for each field: the front's first picture is the art, and its longest words are the text."""
    fields = list(dict.fromkeys(field for card, _ in deck.cards for field in card))
    if len(fields) > limits.COLUMNS // 2:
        raise limits.past(f"a deck in this room has more than {limits.COLUMNS // 2} fields", hint="remove some")
    columns = {"label": "name"}
    art = [field for field in _fields(deck.front, "image") if field in fields and field not in columns]
    if art:
        columns[art[0]] = "art"
    words = [field for field in _fields(deck.front, "text") if field in fields and field not in columns]
    if words:
        columns[max(words, key=lambda field: sum(len(card.get(field, "")) for card, _ in deck.cards))] = "text"
    for field in (field for field in fields if field not in columns):
        column = " ".join(re.findall(r"[^\W_]+", field))[:_LONGEST_NAME] or "field"
        column = f"own {column}" if field_key(column) in RESERVED else column
        while field_key(column) in map(field_key, columns.values()):
            column += " 2"
        columns[field] = column
    return columns


def _row(
    card: dict[str, str], count: int, number: int, columns: dict[str, str], images: set[str], pictures: RoomPictures
) -> dict[str, str]:
    label = card.get("label", "")
    words = next((value for field, value in card.items() if columns[field] == "text"), "")
    name = label.rpartition(".")[0] if _FILE_NAME.fullmatch(label) else label
    name = name or " ".join(words.split()) or f"Card {number}"
    if not label and len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME].rsplit(" ", 1)[0] + "…"
    row = {}
    for field, value in card.items():
        if field in images or value.startswith("package://"):
            row[columns[field]] = pictures.path(value, name)
            if value and not row[columns[field]]:
                row[f"{columns[field]} address"] = value
        else:
            row[columns[field]] = escape(value[: limits.TEXT_LENGTH + 1])
    return row | {"name": escape(name[: limits.TEXT_LENGTH + 1]), "count": str(count)}
