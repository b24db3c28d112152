"""The `decks` and `components` of game.yaml, built up pack by pack."""

from __future__ import annotations

import difflib
from dataclasses import replace
from typing import Any

from cardforge.load import parsers
from cardforge.load.cards import reader as cards
from cardforge.load.cards.card_files import Opener
from cardforge.load.cards.card_ids import IdScheme, with_ids
from cardforge.load.cards.options import NO_COLUMN, ReadOptions
from cardforge.load.formats import limits
from cardforge.load.game.changes import with_changes
from cardforge.load.game.deck_draft import DeckDraft, GameWide
from cardforge.load.game.deck_keys import COMPONENT, DECK
from cardforge.load.game.game_files import GameFile
from cardforge.load.game.generating import generated_rows
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors, suggest
from cardforge.model.game import Card, Deck
from cardforge.model.values import Record, Text, Value, field_key, is_null

# An expansion that changes one of these changes every card of the deck.
_LOOK_KEYS = ("card_size", "color", "template", "back", "round", "shape", "slots", "image_bleed")
# How alike a new deck's id must be to an inherited one's to be taken for a slip.
_LIKELY_SLIP = 0.88


class DeckStack:
    """The decks under one key of game.yaml, `decks` or `components`, as each pack in turn leaves them."""

    def __init__(self, key: str, opener: Opener, findings: list[Finding]) -> None:
        self.key = key
        self.opener = opener
        self.findings = findings
        self._declared = DECK if key == "decks" else COMPONENT
        self._cards_read = 0
        self._drafts: dict[str, DeckDraft] = {}
        # The game file that began each deck.
        self._first_files: dict[str, str] = {}
        self._removed_by: dict[str, GameFile] = {}

    def apply(self, pack: GameFile, ids: IdScheme) -> None:
        """Adds to, changes and removes the decks as one pack says."""
        value = pack.content.get(self.key)
        entries = parsers.attempt(parsers.record, value, self.findings) if value else None
        if not entries:
            return
        for deck_id, spec in entries.entries():
            remover = self._removed_by.get(deck_id)
            if is_null(spec) and pack.bases:
                self._remove(deck_id, pack)
            elif remover and remover not in pack.bases:
                message = f"'{pack.name}' adds to deck '{deck_id}', which '{remover.name}' removes"
                hint = f"build '{remover.name}' with the other as --with, so that it applies last"
                self.findings.append(codes.BAD_COMBINATION.at(deck_id.place, message, hint))
            else:
                self._grow(self._draft_of(deck_id, pack), spec, pack, ids)

    def cards_from(self, files: set[str]) -> dict[str, tuple[Card, ...]]:
        """By deck id, the cards that the packs in these files added and that are still there."""
        return {
            str(deck_id): tuple(card for card in draft.cards if card.origin in files)
            for deck_id, draft in self._drafts.items()
        }

    def decks(self, game_wide: GameWide) -> tuple[Deck, ...]:
        return tuple(draft.finished(self._declared, game_wide, self.findings) for draft in self._drafts.values())

    def _draft_of(self, deck_id: Text, pack: GameFile) -> DeckDraft:
        if deck_id not in self._drafts:
            inherited = [name for name in self._drafts if self._first_files[name] != pack.file]
            for near in difflib.get_close_matches(deck_id.lower(), inherited, 1, _LIKELY_SLIP):
                message = f"'{deck_id}' starts a new deck, rather than adding to '{near}'"
                self.findings.append(codes.NOT_USED.at(deck_id.place, message, "correct it, or choose a less alike id"))
            position = len(self._drafts) + len(self._removed_by)
            self._drafts[deck_id] = DeckDraft(deck_id, pack.name, position, pack.is_bare)
            self._first_files[deck_id] = pack.file
        return self._drafts[deck_id]

    def _remove(self, deck_id: Text, pack: GameFile) -> None:
        if self._drafts.pop(deck_id, None) or deck_id in self._removed_by:
            self._removed_by[deck_id] = pack
        else:
            hint = suggest(deck_id, self._drafts, "remove this")
            self.findings.append(codes.NOT_USED.at(deck_id.place, f"there is no deck '{deck_id}' to remove", hint))

    def _grow(self, draft: DeckDraft, spec: Value, pack: GameFile, ids: IdScheme) -> None:
        findings = self.findings
        findings_before = len(findings)
        keys = self._take_keys(draft, spec, pack)
        shared = self._listed_rows(draft, keys.get("shared"), "shared", ReadOptions())
        reading = _reading(keys, pack, [*draft.shared, *shared])
        rows = self._new_rows(draft, keys, reading)
        for row in (*shared, *rows, *(change.set for change in keys.get("change", ()))):
            self.opener.folder.mention(row)
        if not errors(findings[findings_before:]):
            draft.cards = with_changes(draft.cards, keys.get("remove", ()), keys.get("change", ()), pack.file, findings)
            rows = cards.share_fields(rows, shared, findings)
            # Inherited entries give a reprinted card its text and art. Those that go unused here are no fault.
            rows = cards.share_fields(rows, draft.shared, [])
            by_name = {str(entry.get("name")).casefold(): entry for entry in (*draft.shared, *shared)}
            draft.shared = list(by_name.values())
        added = list(cards.make_cards(rows, str(draft.id), pack.file, findings, reading))
        self._cards_read += max(len(rows), sum(card.count for card in added))
        if rows and self._cards_read > limits.CARDS_IN_A_GAME:
            message = f"the game has more than {limits.CARDS_IN_A_GAME:,} cards"
            findings.append(codes.PAST_LIMIT.at(draft.id.place, message, "split it into several games"))
            added = []
        generator_places = {generator.card.place for generator in keys.get("generate", ())}
        if generator_places:
            added = [replace(card, is_generated=card.place in generator_places) for card in added]
        draft.cards += with_ids(added, draft.cards, ids, findings)
        changed_fields = [name for card in draft.cards if card.changed_by for name in card.fields]
        for name in (*cards.columns_of(rows), *changed_fields):
            draft.columns.setdefault(field_key(name), name)
        if errors(findings[findings_before:]):
            draft.is_whole = False

    def _take_keys(self, draft: DeckDraft, spec: Value, pack: GameFile) -> dict[str, Any]:
        """Lays this pack's keys over the inherited ones, and returns this pack's."""
        typed = spec if isinstance(spec, Record) else {}
        needs_cards = not draft.keys and not typed.get("generate")
        keys = self._declared.stated(spec, self.findings, required=["cards"] if needs_cards else [])
        # A key that is typed with no value removes the inherited one.
        combined = {key: value for key, value in draft.keys.items() if key not in typed} | keys
        if "slots" in keys:
            combined["slots"] = _with_moved_columns(draft.keys.get("slots", {}), keys["slots"])
        if any(draft.keys.get(key) != combined.get(key) for key in _LOOK_KEYS):
            draft.cards = [replace(card, changed_by=pack.file) for card in draft.cards]
        draft.keys = combined
        return keys

    def _new_rows(self, draft: DeckDraft, keys: dict[str, Any], reading: ReadOptions) -> list[Record]:
        """The rows of `cards` and of `generate`, in the order in which the two were typed."""
        rows: list[Record] = []
        for key, value in keys.items():
            if key == "cards":
                rows += self._listed_rows(draft, value, draft.id, reading)
            elif key == "generate":
                room = limits.CARDS_IN_A_GAME - self._cards_read - len(rows)
                try:
                    rows += generated_rows(value, room, self.findings)
                except Problem as problem:
                    self.findings.append(problem.finding(draft.id.place))
        return rows

    def _listed_rows(self, draft: DeckDraft, value: Value | None, sheet: str, reading: ReadOptions) -> list[Record]:
        if self._cards_read > limits.CARDS_IN_A_GAME:
            draft.is_whole = False
            return []
        if value is None:
            return []
        try:
            listed = cards.read_cards(value, sheet, self.opener, reading, self.findings)
            draft.aliases |= {header: name for name, header in listed.columns.items() if header != NO_COLUMN}
            return cards.rows_of(listed.rows, self.findings)
        except Problem as problem:
            self.findings.append(problem.finding(value.place))
            return []


def _reading(keys: dict[str, Any], pack: GameFile, shared: list[Record]) -> ReadOptions:
    """How a deck's keys say to read its card file."""
    return ReadOptions(
        columns=keys.get("columns", {}),
        sheets=(keys["sheet"],) if "sheet" in keys else (),
        header_row=keys.get("header_row"),
        encoding=keys.get("encoding"),
        is_bare=pack.is_bare,
        supplied=frozenset(key for entry in shared for key in entry if key != "name"),
        as_shown=keys.get("as_shown", False),
    )


def _with_moved_columns(
    inherited: dict[str, tuple[Text, ...]], own: dict[str, tuple[Text, ...]]
) -> dict[str, tuple[Text, ...]]:
    """An expansion's slots replace those of the same name, and take their columns out of the others."""
    moved = {field_key(name) for names in own.values() for name in names}
    kept = {slot: tuple(name for name in names if field_key(name) not in moved) for slot, names in inherited.items()}
    return kept | own
