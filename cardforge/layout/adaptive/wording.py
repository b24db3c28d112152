"""The words in a card's text box, and the room that they need."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cardforge.layout.adaptive.contents import Contents, Labelled, capitalised
from cardforge.layout.adaptive.estimates import line_lengths, text_height
from cardforge.model.keywords import BRACKETED, Keywords

# These are shares of the type size. templates/adaptive.yaml sets them so.
FLAVOUR_SIZE = 0.86
LABEL_HEIGHT = 1.25
PARAGRAPH_GAP = 0.6
_LIST = re.compile(r"(^|\n|\\n)\s*([-•]|\d\.) |<li>|\n<span")
_MOST_TICKS_IN_A_LIST = 5
_MOST_SPACED_PARAGRAPHS = 4
_NO_BREAK = "\xa0"


@dataclass(frozen=True)
class Wording:
    """A card's paragraphs and flavour. The lengths are those of their typed lines."""

    paragraphs: tuple[Labelled, ...]
    flavour: str
    paragraph_lengths: tuple[list[int], ...]
    flavour_lengths: list[int]

    def __bool__(self) -> bool:
        return bool(self.paragraphs or self.flavour)

    @property
    def has_labels(self) -> bool:
        return any(label for label, _ in self.paragraphs)

    @property
    def has_list(self) -> bool:
        return any(_LIST.search(text) for _, text in self.paragraphs)

    @property
    def length(self) -> int:
        return sum(map(sum, self.paragraph_lengths))

    def rules_height(self, size: float, width: float, is_run_in: bool = False) -> float:
        """With `is_run_in`, each label starts its paragraph's first line, rather than having a line of its own."""
        gaps = 0 if is_run_in and self._is_crowded else max(0, len(self.paragraphs) - 1)
        height = gaps * PARAGRAPH_GAP * size
        for (label, _), (first, *others) in zip(self.paragraphs, self.paragraph_lengths, strict=True):
            if label and is_run_in:
                first += len(label) + 3
            elif label:
                height += LABEL_HEIGHT * size
            height += text_height([first, *others], size, width)
        return height

    def flavour_height(self, size: float, width: float) -> float:
        return text_height(self.flavour_lengths, size * FLAVOUR_SIZE, width)

    def height(self, size: float, width: float, is_run_in: bool = False) -> float:
        between = size if self.paragraphs and self.flavour else 0
        return self.rules_height(size, width, is_run_in) + between + self.flavour_height(size, width)

    def as_one_text(self) -> str:
        """All the paragraphs, with their labels run in. One with no label keeps the place of its cell."""
        texts = [f"{_emphasised(label + ':')} {text}" if label else text for label, text in self.paragraphs]
        between = "\n" if self._is_crowded else "\n\n"
        return texts[0] if len(texts) == 1 else between.join(texts)

    @property
    def _is_crowded(self) -> bool:
        """Whether there are so many paragraphs that their labels alone have to part them."""
        return sum(bool(label) for label, _ in self.paragraphs) > _MOST_SPACED_PARAGRAPHS


def wording_of(card: Contents, run_on: list[Labelled], keywords: Keywords, is_name_the_text: bool) -> Wording:
    """`run_on` holds the stats that have no place of their own."""
    paragraphs = list(card.rules)
    if is_name_the_text and card.name:
        paragraphs.insert(0, Labelled("", card.name))
    if card.ticks:
        paragraphs.append(Labelled("", _tick_list(card.ticks, is_alone=not paragraphs)))
    if len(run_on) <= 2:
        paragraphs += run_on
    else:
        stats = [f"{_emphasised(label)}{_NO_BREAK}{value}" if label else value for label, value in run_on]
        paragraphs.append(Labelled("", f"{_NO_BREAK}· ".join(stats)))
    flavour = card.flavour[0] if len(card.flavour) == 1 else "\n".join(card.flavour)
    lengths = tuple(line_lengths(_with_reminders(text, keywords)) for _, text in paragraphs)
    return Wording(tuple(paragraphs), flavour, lengths, line_lengths(flavour) if flavour else [])


def _tick_list(labels: tuple[str, ...], is_alone: bool) -> str:
    ticks = [f'<span color="accent">{{tick}}</span>{_NO_BREAK}{label}' for label in labels]
    return "\n".join(ticks) if is_alone and len(ticks) <= _MOST_TICKS_IN_A_LIST else "\u2003".join(ticks)


def _emphasised(label: str) -> str:
    return f'<span color="accent"><b>{capitalised(label)}</b></span>'


def _with_reminders(text: str, keywords: Keywords) -> str:
    def spelt_out(bracketed: re.Match[str]) -> str:
        use = keywords.find(bracketed[1])
        return f"{bracketed[0]} {use.reminder}" if use else bracketed[0]

    return BRACKETED.sub(spelt_out, text) if keywords else text
