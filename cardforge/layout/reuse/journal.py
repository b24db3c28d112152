"""What the making of one face came across, in a form that can be kept with it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from cardforge.layout.findings import LayoutFindings
from cardforge.layout.reuse.needs import Need
from cardforge.model.finding import Code, Problem
from cardforge.model.game import Card
from cardforge.model.translation import Phrase
from cardforge.model.values import Place


class Complaint(NamedTuple):
    """A problem, without its place."""

    code: Code
    message: str
    hint: str
    # Whether something else was drawn for what is missing.
    is_stood_in_for: bool


class Gap(NamedTuple):
    """A phrase that has no translation, without its place."""

    original: str
    where: str


class Remark(NamedTuple):
    """Something to report. In a face that is kept, a place among the card's own is given by its number among them."""

    about: Complaint | Gap
    place: Place | int


class Journal:
    """The remarks and the needs of one face, as they come up."""

    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.needs: list[Need] = []

    def add(self, problem: Problem, place: Place, is_stood_in_for: bool = False) -> None:
        """`place` is used if the problem has none of its own."""
        complaint = Complaint(problem.code, str(problem.message), str(problem.hint), is_stood_in_for)
        self.remarks.append(Remark(complaint, problem.place or place))

    def add_untranslated(self, phrases: Iterable[Phrase]) -> None:
        self.remarks += [Remark(Gap(str(phrase.original), str(phrase.where)), phrase.place) for phrase in phrases]


def numbered(remarks: list[Remark], places: list[Place], template_files: Collection[str]) -> list[Remark] | None:
    """The remarks with numbers for those `places`, which move when rows are added. None if any other could move."""
    # Where a design is named in one of the card's own cells, the cell's number is the later one.
    numbers = {place: number for number, place in enumerate(places)}
    kept = []
    for about, place in remarks:
        assert isinstance(place, Place)
        if place in numbers:
            kept.append(Remark(about, numbers[place]))
        elif place.file in template_files:
            kept.append(Remark(about, place))
        else:
            return None
    return kept


def report_all(remarks: Iterable[Remark], places: Sequence[Place], card: Card, report: LayoutFindings) -> None:
    """Makes findings of the remarks, at the `places` that the card has now."""
    for about, stored in remarks:
        place = places[stored] if isinstance(stored, int) else stored
        if isinstance(about, Gap):
            report.add_untranslated([Phrase(about.original, about.where, place)])
            continue
        add = report.add_stood_in_for if about.is_stood_in_for else report.add
        add(Problem(about.code, about.message, about.hint), place, card)
