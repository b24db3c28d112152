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
from cardforge.starting.room_pictures import PACKAGED, RoomPictures
from cardforge.starting.room_reader import Json, RoomCard, RoomDeck, as_text, read_decks
from cardforge.starting.room_templates import size_of, template_text

_FILE_NAME = re.compile(r".*\.(png|jpe?g|webp|gif|svg)", re.IGNORECASE)
# Windows has no files of these names.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 60
# A field can need two columns: a picture, and its address.
_MOST_FIELDS = limits.COLUMNS // 2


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
        group[deck_id] = BlockMapping(_add_deck(deck, deck_id, pictures, draft))
    draft.remarks += pictures.remarks()
    comments = [
        "Made from a PlayingCards.io room. A room has no real sizes, so check each card_size.",
        "Its fonts, holders and buttons are not carried over. For a ready-made design, use template: adaptive.",
        *(f"Note: {remark}." for remark in draft.remarks),
    ]
    groups = {"decks": decks, "components": components} if components else {"decks": decks}
    draft.add_yaml("game.yaml", "game", game_yaml(name, groups, comments))
    return draft


def _add_deck(deck: RoomDeck, deck_id: str, pictures: RoomPictures, draft: NewFiles) -> dict[str, object]:
    """Adds a deck's card list and templates to the draft, and returns its keys for game.yaml."""
    columns = _columns(deck)
    picture_fields = {*_shown_fields(deck.front, "image"), *_shown_fields(deck.back, "image")}
    rows = [_row(card, number, columns, picture_fields, pictures) for number, card in enumerate(deck.cards, 1)]
    used_columns = [column for row in rows for column in row]
    header = list(dict.fromkeys(["name", "count", "text", "art", *used_columns]))
    files = {"cards": f"{deck_id}.csv", "front": f"{deck_id}-front.yaml", "back": f"{deck_id}-back.yaml"}
    draft.files[files["cards"]] = _csv_file(header, rows)
    draft.add_yaml(files["front"], "template", template_text(deck, deck.front, columns, pictures, "front"))
    keys: dict[str, object] = {"name": deck.name[:_LONGEST_NAME]} if deck.name else {}
    keys |= {"cards": files["cards"], "card_size": size_of(deck).name, "template": files["front"]}
    if deck.back:
        draft.add_yaml(files["back"], "template", template_text(deck, deck.back, columns, pictures, "back"))
        keys["back"] = files["back"]
    if any("back" in vocabulary.meanings(column) for column in header):
        keys["columns"] = {"back": NO_COLUMN}
    return keys


def _csv_file(header: list[str], rows: list[dict[str, str]]) -> bytes:
    cells = [[row.get(column, "") for column in header] for row in rows]
    return csv_text([header, *cells], guard=" ").encode("utf-8-sig")


def _shown_fields(layers: list[Json], kind: str) -> list[str]:
    """The fields that the layers of one kind show."""
    showing = [layer for layer in layers if layer.get("type") == kind and layer.get("valueType") == "dynamic"]
    return [as_text(layer.get("value")) for layer in showing]


def _columns(deck: RoomDeck) -> dict[str, str]:
    """The column for each field: the front's first picture is the art, and its longest words are the text."""
    fields = list(dict.fromkeys(field for card in deck.cards for field in card.fields))
    if len(fields) > _MOST_FIELDS:
        raise limits.past(f"a deck in this room has more than {_MOST_FIELDS} fields", hint="remove some")
    columns = {"label": "name"}

    def without_a_column(candidates: list[str]) -> list[str]:
        return [field for field in candidates if field in fields and field not in columns]

    def total_length(field: str) -> int:
        return sum(len(card.fields.get(field, "")) for card in deck.cards)

    picture_fields = without_a_column(_shown_fields(deck.front, "image"))
    if picture_fields:
        columns[picture_fields[0]] = "art"
    text_fields = without_a_column(_shown_fields(deck.front, "text"))
    if text_fields:
        columns[max(text_fields, key=total_length)] = "text"
    for field in without_a_column(fields):
        columns[field] = _unused_column(field, list(columns.values()))
    return columns


def _unused_column(field: str, taken: list[str]) -> str:
    """A header for the field that is not taken, and has no meaning of its own in a card list."""
    column = " ".join(_WORD.findall(field))[:_LONGEST_NAME] or "field"
    if field_key(column) in RESERVED:
        column = f"own {column}"
    while field_key(column) in map(field_key, taken):
        column += " 2"
    return column


def _row(
    card: RoomCard, number: int, columns: dict[str, str], picture_fields: set[str], pictures: RoomPictures
) -> dict[str, str]:
    """The card's cells, by column. The address of a picture that was left out is kept in a column beside it."""
    name = _card_name(card, number, columns)
    row = {}
    for field, value in card.fields.items():
        column = columns[field]
        if field in picture_fields or value.startswith(PACKAGED):
            row[column] = pictures.path(value, name)
            if value and not row[column]:
                row[f"{column} address"] = value
        else:
            row[column] = _cell(value)
    return row | {"name": _cell(name), "count": str(card.copies)}


def _card_name(card: RoomCard, number: int, columns: dict[str, str]) -> str:
    """The card's label without any file suffix, or else its text, or else its number in the deck."""
    label = card.fields.get("label", "")
    words = next((value for field, value in card.fields.items() if columns[field] == "text"), "")
    name = label.rpartition(".")[0] if _FILE_NAME.fullmatch(label) else label
    name = name or " ".join(words.split()) or f"Card {number}"
    if not label and len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME].rsplit(" ", 1)[0] + "…"
    return name


def _cell(words: str) -> str:
    """The words, safe from being read as markup. Too long a text stays one character too long, for lint to report."""
    return escape(words[: limits.TEXT_LENGTH + 1])
