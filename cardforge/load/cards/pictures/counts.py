"""Reads a folder that `images` wrote, through the list of faces, backs and copies in its counts.csv."""

from __future__ import annotations

import csv
import filecmp
import io
import re
from dataclasses import replace
from pathlib import Path

from cardforge.load.cards.pictures.card import PictureCard, PictureDeck
from cardforge.load.cards.pictures.files import COUNTS, Directory, place_of
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted, first_few, suggest
from cardforge.model.folder import Folder, read_bytes, readable_name
from cardforge.model.values import Place

_MOST_MEGABYTES = 10
# `images` puts this before a name that a spreadsheet would run as a formula.
_FORMULA_GUARD = re.compile(r"^'(?=[-+=@\t\r])")


def read_counts(directory: Directory, folder: Folder, findings: list[Finding]) -> list[PictureDeck] | None:
    """The decks that the file lists. None if it is some other counts.csv, which has no `face` column."""
    path = directory.path / COUNTS
    place = place_of(path, folder)
    rows = _rows(folder.admit(path, COUNTS), place)
    if rows is None:
        hint = "give it the columns face, back and copies, or put the copies in the names, as in '3x Goblin.png'"
        findings.append(codes.PICTURE_DOUBT.at(place, "this is left out: it has no 'face' column", hint))
        return None
    pictures = {picture.relative_to(directory.path).as_posix(): picture for picture in directory.all_pictures}
    decks: dict[str, list[PictureCard]] = {}
    listed: set[Path | None] = set()
    for row_place, row in rows:
        try:
            card = _card(row, pictures)
        except Problem as problem:
            findings.append(problem.finding(row_place))
            continue
        listed |= {card.face, card.back}
        _add(decks.setdefault(row.get("deck") or readable_name(directory.path.name), []), card)
    unlisted = [name for name, picture in pictures.items() if picture not in listed]
    if unlisted:
        message = f"{counted(len(unlisted), 'picture')} not listed here left out: {first_few(unlisted, 4)}"
        findings.append(codes.PICTURE_DOUBT.at(place, message, "add a row for each that is a card"))
    return [PictureDeck(name, directory.path, cards) for name, cards in decks.items()]


def _rows(path: Path, place: Place) -> list[tuple[Place, dict[str, str]]] | None:
    """Each row's cells by header. A spreadsheet may have saved the file again, with semicolons or another encoding."""
    text = Source(read_bytes(path, _MOST_MEGABYTES), place.file, None).text
    separator = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows = []
    try:
        headers = [header.strip().casefold() for header in next(reader, [])]
        for cells in reader:
            values = [_FORMULA_GUARD.sub("", cell.strip()) for cell in cells]
            if any(values):
                rows.append((replace(place, line=reader.line_num), dict(zip(headers, values, strict=False))))
    except csv.Error as error:
        hint = "open it in a spreadsheet program and save it again"
        raise Problem(codes.BAD_SYNTAX, f"this cannot be read: {error}", hint, place) from None
    return rows if "face" in headers else None


def _card(row: dict[str, str], pictures: dict[str, Path]) -> PictureCard:
    def picture(name: str) -> Path:
        if name not in pictures:
            hint = suggest(name, list(pictures)[:500], "put the picture back, or remove the row")
            raise Problem(codes.PICTURE_DOUBT, f"this row is left out: there is no picture '{name[:80]}'", hint)
        return pictures[name]

    copies = row.get("copies") or "1"
    if not re.fullmatch(r"[0-9]{1,9}", copies):
        raise Problem(codes.BAD_VALUE, f"'{copies[:40]}' is not a number of copies", "write a whole number")
    face = picture(row.get("face", ""))
    back = picture(row["back"]) if row.get("back") else None
    return PictureCard(row.get("name") or face.stem, face, back, int(copies), is_one_sided="back" in row and not back)


def _add(cards: list[PictureCard], card: PictureCard) -> None:
    """MakePlayingCards takes a file for every copy, and those are one card again."""
    last = cards[-1] if cards else None
    if last and last.name == card.name and _is_same(last.face, card.face) and _is_same(last.back, card.back):
        cards[-1] = last._replace(copies=last.copies + card.copies)
    else:
        cards.append(card)


def _is_same(one: Path | None, other: Path | None) -> bool:
    try:
        return one == other or (one is not None and other is not None and filecmp.cmp(one, other, shallow=False))
    except OSError:
        return False
