"""Brings a translator's sheet up to date with its game. Nothing that the translator typed is dropped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardforge.export.csv_files import csv_text
from cardforge.load.translation.sheets import (
    HEADERS,
    ORIGINAL,
    STATUS,
    TRANSLATION,
    WAS,
    WHERE,
    SheetRow,
    TranslationSheet,
)
from cardforge.model.edited_originals import earlier_lines, is_only_damaged
from cardforge.model.translation import LineStatus, Phrase, Translation, matching_form


class SheetUpdate:
    """One sheet, as it is changed to have a row for each of the game's phrases."""

    def __init__(self, sheet: TranslationSheet, phrases: Sequence[Phrase], inherited: Translation) -> None:
        """`phrases` are in the game's order. Those that `inherited` translates need no row."""
        self.sheet = sheet
        self._inherited = inherited
        # By `matching_form`, each original with all its places.
        self._phrases: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            self._phrases.setdefault(matching_form(phrase.original), []).append(phrase)
        self._add_missing_headers()
        self._follow_edits()
        self._mark_rows()
        self.new_rows = self._add_rows()

    def to_bytes(self) -> bytes:
        """The sheet as a CSV file. It starts with a byte order mark, which Excel needs to read UTF-8."""
        rows = [*self.sheet.top, *self.sheet.rows]
        width = max(max(row.cells, default=0) for row in rows) + 1
        table = ([row.cells.get(number, "") for number in range(width)] for row in rows)
        return csv_text(table, separator=self.sheet.separator).encode("utf-8-sig")

    def _add_missing_headers(self) -> None:
        sheet = self.sheet
        for header in HEADERS:
            if header not in sheet.columns:
                last = max(max(row.cells, default=0) for row in (*sheet.top, *sheet.rows))
                sheet.columns[header] = last + 1
                self._put(sheet.top[-1], header, header)

    def _follow_edits(self) -> None:
        """Gives an edited text the row that it had, with the new original and a mark."""
        sheet = self.sheet
        orphans = [row for row in sheet.rows if self._is_orphan(row) and sheet.cell(row, TRANSLATION)]
        for phrase, index in earlier_lines(self._without_a_row(), [sheet.line(row) for row in orphans]).items():
            row = orphans[index]
            # If it changes twice, the translation is still that of the first.
            is_marked = sheet.status(row) is LineStatus.CHANGED and sheet.cell(row, WAS)
            translated = sheet.cell(row, WAS if is_marked else ORIGINAL)
            is_current = is_only_damaged(translated, phrase.original)
            self._put(row, ORIGINAL, phrase.original)
            if is_current and not is_marked:
                continue
            self._put(row, WAS, "" if is_current else translated)
            self._mark(row, LineStatus.CURRENT if is_current else LineStatus.CHANGED)

    def _mark_rows(self) -> None:
        """Brings each row's status and `where` up to date."""
        sheet = self.sheet
        # A row that holds nothing but what was put there for the translator is no loss.
        sheet.rows = [row for row in sheet.rows if not (self._is_orphan(row) and self._is_untouched(row))]
        for row in sheet.rows:
            status = sheet.status(row)
            if self._is_orphan(row):
                # A line that waits for its translator still does so when its card comes back.
                self._mark(row, status if status is LineStatus.CHANGED else LineStatus.UNUSED)
            elif sheet.cell(row, ORIGINAL):
                self._refresh_where(row)
                if status is LineStatus.UNUSED:
                    self._mark(row, LineStatus.CURRENT)
                elif status is not LineStatus.CHANGED:
                    self._put(row, WAS, "")

    def _refresh_where(self, row: SheetRow) -> None:
        wheres = [phrase.where for phrase in self._phrases[self._original_of(row)]]
        if self.sheet.cell(row, WHERE) not in wheres:
            self._put(row, WHERE, wheres[0])

    def _add_rows(self) -> int:
        """Puts each new text after the row of the one before it in the game, so that a card's lines stay together."""
        sheet = self.sheet
        new = {matching_form(phrase.original): phrase for phrase in self._without_a_row()}
        present = set(map(self._original_of, sheet.rows))
        following: dict[str | None, list[SheetRow]] = {}
        anchor = None
        for original in self._phrases:
            if original in present:
                anchor = original
            elif original in new:
                cells = {sheet.columns[WHERE]: new[original].where, sheet.columns[ORIGINAL]: new[original].original}
                following.setdefault(anchor, []).append(SheetRow(cells))
        rows = following.pop(None, [])
        for row in sheet.rows:
            rows += [row, *following.pop(self._original_of(row), [])]
        sheet.rows = rows
        return len(new)

    def _without_a_row(self) -> list[Phrase]:
        present = set(map(self._original_of, self.sheet.rows))
        absent = (places for original, places in self._phrases.items() if original not in present)
        return [phrase for phrase in map(self._first_untranslated, absent) if phrase]

    def _first_untranslated(self, places: Iterable[Phrase]) -> Phrase | None:
        return next((phrase for phrase in places if self._inherited.text(phrase).is_missing), None)

    def _original_of(self, row: SheetRow) -> str:
        return matching_form(self.sheet.cell(row, ORIGINAL))

    def _is_orphan(self, row: SheetRow) -> bool:
        """Whether the row is for a text that the game no longer has."""
        return bool(self._original_of(row)) and self._original_of(row) not in self._phrases

    def _is_untouched(self, row: SheetRow) -> bool:
        """Whether the translator has typed nothing in the row."""
        own_columns = {self.sheet.columns[header] for header in (WHERE, ORIGINAL, STATUS)}
        return row.cells.keys() <= own_columns and not self.sheet.remark(row)

    def _mark(self, row: SheetRow, status: LineStatus) -> None:
        self._put(row, STATUS, "; ".join(filter(None, (status, self.sheet.remark(row)))))

    def _put(self, row: SheetRow, header: str, text: str) -> None:
        row.cells[self.sheet.columns[header]] = text
        if not text:
            del row.cells[self.sheet.columns[header]]
