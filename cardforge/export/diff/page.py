"""One self-contained HTML page with each card before and after."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.export.diff import text
from cardforge.export.diff.result import CardChange, Diff
from cardforge.export.html_pages import jpeg_address, page_environment
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.finding import counted, first_few
from cardforge.model.game import Card, Game
from cardforge.model.units import INCH

# Later cards are listed without pictures, so that the page stays under about 25 MB.
MOST_PICTURES = 500
_MOST_REDRAWN = 60
_LONGER_SIDE_PIXELS, _QUALITY = 600, 78
# Comparing word by word takes quadratic time.
_MOST_WORDS = 1000
_WORD_OR_SIGN = re.compile(r"\w+|\s+|.", re.DOTALL)


class Shown(NamedTuple):
    """One side of a card in one version."""

    face: Face
    shape: str


class Edit(NamedTuple):
    """One value's old and new words."""

    field: str
    # Runs of text, each with its element: "del", "ins", or none for what has stayed.
    runs: list[tuple[str, str]]
    is_prose: bool


class CardEntry(NamedTuple):
    """One card on the page."""

    name: str
    deck: str
    copies: int
    edits: list[Edit]
    # The old side and the new; only one for a card that came, went or looks the same.
    sides: list[Shown]


def diff_html(diff: Diff, old_layout: Layout, new_layout: Layout, old_name: str, new_name: str) -> bytes:
    old, new = _Version(diff.old, old_layout), _Version(diff.new, new_layout)
    renamed, changed = text.renamed_and_others(diff.changed)
    sections = {
        "changed": [_change_entry(change, old, new) for change in changed],
        "renamed": [_change_entry(change, old, new) for change in renamed],
        "added": [new.entry(card) for card in diff.added],
        "removed": [old.entry(card) for card in diff.removed],
        "redrawn": _redrawn_entries(diff.redrawn, old, new),
    }
    environment = page_environment(__package__)
    environment.globals |= {"percents": text.percents, "counted": counted, "mean_text": text.mean_text}
    environment.filters["first_few"] = first_few
    entries = [entry for section in sections.values() for entry in section]
    faces = (side.face for entry in entries for side in entry.sides)
    page = environment.get_template("page.html").render(
        diff=diff,
        old_name=old_name,
        new_name=new_name,
        tally=text.tally(diff),
        sections=sections,
        other_edits={
            "settings": [_edit(*change) for change in diff.settings],
            "rulebook": [_edit(*change) for change in diff.rulebook],
        },
        pictures=_pictures(faces),
        credits=dict.fromkeys([*new_layout.credits(diff.new), *old_layout.credits(diff.old)]),
    )
    return page.encode("utf-8", "replace")


class _Version:
    """The old or the new game, as the page shows its cards."""

    def __init__(self, game: Game, layout: Layout) -> None:
        self._layout = layout
        self._names = text.names_of(game)
        self._decks = {deck.id: deck for deck in game.all_decks}

    def sides(self, card: Card) -> list[Shown]:
        """The front and the back."""
        return [Shown(face, self._decks[card.deck].shape) for face in self._layout.sides[card]]

    def entry(self, card: Card) -> CardEntry:
        return CardEntry(self._names[card], self._decks[card.deck].name, card.count, [], self.sides(card)[:1])


def _change_entry(change: CardChange, old: _Version, new: _Version) -> CardEntry:
    """The entry for a changed card. It shows the fronts, or the backs if only they differ."""
    edits = [_edit(name, before, after) for name, (before, after) in change.fields.items()]
    entry = new.entry(change.new)._replace(edits=edits)
    for before, after in zip(old.sides(change.old), new.sides(change.new), strict=True):
        if fingerprint(before.face) != fingerprint(after.face):
            return entry._replace(sides=[before, after])
    return entry


def _redrawn_entries(changes: list[CardChange], old: _Version, new: _Version) -> list[CardEntry]:
    """Cards that share a changed side, as a deck shares its back, get one entry."""
    groups: dict[tuple[Shown, ...], list[CardEntry]] = {}
    for change in changes:
        entry = _change_entry(change, old, new)
        groups.setdefault(tuple(entry.sides), []).append(entry)
    entries: list[CardEntry] = []
    for first, *others in groups.values():
        name = f"{first.name} and {counted(len(others), 'other')}" if others else first.name
        # A new template redraws every card, and a sample shows that as well as all would.
        sides = first.sides if len(entries) < _MOST_REDRAWN else []
        entries.append(first._replace(name=name, sides=sides))
    return entries


def _edit(field: str, old: Any, new: Any) -> Edit:
    before, after = text.as_text(old), text.as_text(new)
    old_words, new_words = _WORD_OR_SIGN.findall(before), _WORD_OR_SIGN.findall(after)
    is_prose = max(len(before.split()), len(after.split())) > 3 and field != "name"
    whole = Edit(field, [("del", before), ("ins", after)], is_prose)
    if not is_prose or max(len(old_words), len(new_words)) > _MOST_WORDS:
        return whole
    runs = []
    # With spaces as junk, a changed phrase is one run instead of one for each word.
    matcher = SequenceMatcher(str.isspace, old_words, new_words, autojunk=False)
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed, added = "".join(old_words[old_start:old_end]), "".join(new_words[new_start:new_end])
        runs += [("", added)] if operation == "equal" else [*_marked("del", removed), *_marked("ins", added)]
    return whole._replace(runs=runs)


def _marked(element: str, words: str) -> list[tuple[str, str]]:
    """The words in their element, and the spaces round them outside it."""
    if not words.strip():
        return [(element, words)]
    space_before, marked, space_after = words.partition(words.strip())
    return [("", space_before), (element, marked), ("", space_after)]


def _pictures(faces: Iterable[Face]) -> dict[Face, str]:
    """Each face as the address of a picture that lies in the address itself."""
    drawn = [face for face in dict.fromkeys(faces) if face.marks][:MOST_PICTURES]
    renders = [
        Render(face, at_dpi(face, _LONGER_SIDE_PIXELS * INCH / max(face.size)), "jpeg", _QUALITY) for face in drawn
    ]
    contents = render_files(renders) if renders else ()
    return {face: jpeg_address(content) for face, content in zip(drawn, contents, strict=True)}
