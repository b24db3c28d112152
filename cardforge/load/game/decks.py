"""The `decks` and `components` of game.yaml, built up part by part."""

from __future__ import annotations

import difflib
from dataclasses import dataclass, field, replace
from typing import Any

from cardforge.load import parsers
from cardforge.load.cards import options
from cardforge.load.cards import reader as cards
from cardforge.load.cards.card_files import Opener
from cardforge.load.cards.card_ids import with_ids
from cardforge.load.cards.options import ReadOptions
from cardforge.load.formats import limits
from cardforge.load.game import changes
from cardforge.load.game.deck_keys import COMPONENT, DECK
from cardforge.load.game.parts import GameFile
from cardforge.model import codes
from cardforge.model.finding import Finding, errors, suggest
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, DeckKind, DeckShape
from cardforge.model.slots import Slots
from cardforge.model.units import CARD_SIZES, Size
from cardforge.model.values import Record, Text, Value, field_key, is_null

_LOOK_KEYS = ("card_size", "color", "template", "back", "round", "shape", "slots", "image_bleed")
_TOKEN_SIZE, _BOARD_SIZE = Size(20, 20), Size(180, 120)
# Dark enough for white lettering, and far enough apart to sort a mixed pile by.
_COLORS = ("#27506e", "#7a2b35", "#2f5d48", "#59407a", "#8a4f1c", "#3d4650", "#1c6168", "#7a3263")


@dataclass
class _Growing:
    id: Text
    game: str
    position: int
    keys: dict[str, Any] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    shared: list[Record] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    is_whole: bool = True


class DeckStack:
    def __init__(self, key: str, opener: Opener, findings: list[Finding]) -> None:
        self.key, self.opener, self.findings = key, opener, findings
        self.declared = DECK if key == "decks" else COMPONENT
        self._read = 0
        self._decks: dict[str, _Growing] = {}
        self._removed_by: dict[str, GameFile] = {}

    def apply(self, part: GameFile) -> None:
        value = part.content.get(self.key)
        entries = parsers.attempt(parsers.record, value, self.findings) if value else None
        for deck_id, spec in entries.entries() if entries else ():
            remover = self._removed_by.get(deck_id)
            if is_null(spec) and part.bases:
                self._remove(deck_id, part)
            elif remover and remover not in part.bases:
                message = f"'{part.name}' adds to deck '{deck_id}', which '{remover.name}' removes"
                hint = f"build '{remover.name}' with the other as --with, so that it applies last"
                self.findings.append(codes.BAD_COMBINATION.at(deck_id.place, message, hint))
            else:
                self._notice_slip(deck_id, part)
                position = len(self._decks) + len(self._removed_by)
                self._grow(self._decks.setdefault(deck_id, _Growing(deck_id, part.name, position)), spec, part)

    def cards_from(self, files: set[str]) -> dict[str, tuple[Card, ...]]:
        return {str(name): tuple(c for c in deck.cards if c.origin in files) for name, deck in self._decks.items()}

    def decks(self, card_size: Size | None, image_bleed: float | None) -> tuple[Deck, ...]:
        return tuple(self._finished(deck, card_size, image_bleed) for deck in self._decks.values())

    def _notice_slip(self, deck_id: Text, part: GameFile) -> None:
        inherited = [name for name, deck in self._decks.items() if deck.id.place.file != part.file]
        if deck_id not in self._decks and (near := difflib.get_close_matches(deck_id.lower(), inherited, 1, 0.88)):
            message = f"'{deck_id}' starts a new deck, rather than adding to '{near[0]}'"
            self.findings.append(codes.NOT_USED.at(deck_id.place, message, "correct it, or choose a less alike id"))

    def _remove(self, deck_id: Text, part: GameFile) -> None:
        if self._decks.pop(deck_id, None) or deck_id in self._removed_by:
            self._removed_by[deck_id] = part
        else:
            message = f"there is no deck '{deck_id}' to remove"
            self.findings.append(
                codes.NOT_USED.at(deck_id.place, message, suggest(deck_id, self._decks, "remove this"))
            )

    def _grow(self, deck: _Growing, spec: Value, part: GameFile) -> None:
        findings, before = self.findings, len(self.findings)
        keys = self.declared.stated(spec, findings, required=[] if deck.keys else ["cards"])
        kept = {key: value for key, value in deck.keys.items() if not isinstance(spec, Record) or key not in spec}
        if any(deck.keys.get(key) != (kept | keys).get(key) for key in _LOOK_KEYS):
            deck.cards = [replace(card, changed_by=part.file) for card in deck.cards]
        deck.keys = kept | keys
        shared = self._rows(deck, keys.get("shared"), "shared", ReadOptions())
        reading = ReadOptions(
            columns=keys.get("columns", {}),
            sheets=(keys["sheet"],) if "sheet" in keys else (),
            header_row=keys.get("header_row"),
            encoding=keys.get("encoding"),
            is_bare=part.is_bare,
            supplied=frozenset(key for entry in (*deck.shared, *shared) for key in entry if key != "name"),
        )
        rows = self._rows(deck, keys.get("cards"), deck.id, reading)
        if not errors(findings[before:]):
            deck.cards = changes.changed(
                deck.cards, keys.get("remove", ()), keys.get("change", ()), part.file, findings
            )
            # Inherited entries give a reprinted card its text and art.
            rows = cards.share_fields(cards.share_fields(rows, shared, findings), deck.shared, [])
            deck.shared = list({str(entry.get("name")).casefold(): entry for entry in (*deck.shared, *shared)}.values())
        added = list(cards.make_cards(rows, str(deck.id), part.file, findings))
        self._read += max(len(rows), sum(card.count for card in added))
        if self._read > limits.CARDS_IN_A_GAME and rows:
            message = f"the game has more than {limits.CARDS_IN_A_GAME:,} cards"
            findings.append(codes.PAST_LIMIT.at(deck.id.place, message, "split it into several games"))
            added = []
        deck.cards += with_ids(added, deck.cards, findings)
        for name in (*cards.columns_of(rows), *(key for card in deck.cards if card.changed_by for key in card.fields)):
            deck.columns.setdefault(field_key(name), name)
        deck.is_whole &= not errors(findings[before:])

    def _rows(self, deck: _Growing, value: Value | None, sheet: str, reading: ReadOptions) -> list[Record]:
        if self._read > limits.CARDS_IN_A_GAME:
            deck.is_whole = False
            return []

        def read(value: Value) -> list[Record]:
            listed = cards.read_cards(value, sheet, self.opener, reading, self.findings)
            deck.aliases |= {header: name for name, header in listed.columns.items() if header != options.NO_COLUMN}
            return cards.rows_of(listed.rows, self.findings)

        return [] if value is None else parsers.attempt(read, value, self.findings) or []

    def _finished(self, deck: _Growing, card_size: Size | None, image_bleed: float | None) -> Deck:
        keys, words = deck.keys, deck.id.replace("_", " ").replace("-", " ")
        kind = DeckKind(keys.get("kind", DeckKind.PLAYING if self.key == "decks" else DeckKind.TOKEN))
        default_size = {DeckKind.TOKEN: _TOKEN_SIZE, DeckKind.BOARD: _BOARD_SIZE}.get(kind, card_size)
        return Deck(
            id=str(deck.id),
            name=str(keys.get("name", words[:1].upper() + words[1:])),
            kind=kind,
            size=keys.get("card_size", default_size or CARD_SIZES["poker"]),
            cards=tuple(deck.cards),
            columns=tuple(deck.columns.values()),
            color=keys.get("color", Text(_COLORS[deck.position % len(_COLORS)], deck.id.place)),
            template=keys.get("template"),
            back=keys.get("back"),
            place=deck.id.place,
            is_whole=deck.is_whole,
            game=deck.game,
            aliases={typed: name for typed, name in deck.aliases.items() if field_key(typed) not in options.RESERVED},
            shape=DeckShape(keys.get("shape", DeckShape.ROUND if keys.get("round") else DeckShape.RECTANGLE)),
            image_bleed=keys.get("image_bleed", image_bleed),
            is_size_stated="card_size" in keys or (card_size is not None and kind not in COMPONENT_KINDS),
            slots=Slots(**keys.get("slots", {})),
        )
