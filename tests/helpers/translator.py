"""Stands in for a translator: reads and fills in a sheet with the csv module, as a spreadsheet program would."""

import csv
import re
from pathlib import Path

from support import runs

import cardforge
from cardforge.api.workbench import layout_of

CAMP = {
    "game.yaml": "name: Camp\ndecks:\n  camp: {cards: camp.csv}\n",
    "camp.csv": "name,text\nTorch,Burn 2 Ropes for {star}.\nRope,Holds fast.\nTent,Holds fast.\n",
}
GERMAN = {
    "Camp": "Lager",
    "Torch": "Fackel",
    "Burn 2 Ropes for {star}.": "Verbrenne 2 Seile für {star}.",
    "Rope": "Seil",
    "Holds fast.": "Hält fest.",
    "Tent": "Zelt",
}
_CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ"
)


def rows_of(path, separator=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def save(path, rows, separator=",", encoding="utf-8-sig"):
    with Path(path).open("w", encoding=encoding, errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)


def fill_in(folder, words, lang="de"):
    """Runs `translate`, and translates each line by a dictionary or a function. Returns the sheet's path."""
    path = cardforge.translate(cardforge.load_game(folder), lang).path
    look_up = words if callable(words) else words.get
    save(path, [row | {"translation": look_up(row["original"]) or row["translation"]} for row in rows_of(path)])
    return path


def in_cyrillic(original):
    """A translation in which any Latin letter that is left gives itself away."""
    parts = re.split(r"(\{+[^{}]*\}+|<[^<>]*>)", original)
    return "".join(part if part.startswith(("{", "<")) else part.translate(_CYRILLIC) for part in parts)


def printed(game, side="front"):
    """By each card's original name, the runs of text on that side."""
    sides = layout_of(game).sides
    cards = (card for deck in game.all_decks for card in deck.cards)
    return {str(card.name): [run.text.strip() for run in runs(getattr(sides[card], side))] for card in cards}
