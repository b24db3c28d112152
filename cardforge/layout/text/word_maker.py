"""Shapes clusters into words, and divides a word that is too long for its line. Lengths here are in ems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from cardforge.layout.art.image import Image
from cardforge.layout.text import breaks, scripts
from cardforge.layout.text.font import Font, RunContext
from cardforge.layout.text.shaped import Cluster, Inline, Lettering, Letters, Piece, Word

_SYMBOL_MARGIN = 0.05
# OpenMoji leaves a wide margin round each picture.
_EMOJI_SCALE = 1.2
_USUAL_LINE_HEIGHT = 1.2
# The default font has no glyph for this, and so draws its box for a missing character.
STAND_IN = "□"


class WordMaker:
    """Makes the words of all texts that have one lettering."""

    def __init__(self, lettering: Lettering, language: str) -> None:
        self._lettering, self._language = lettering, language
        self._left_to_right = RunContext(language)
        self._words: dict[tuple[Cluster, ...], Word] = {}
        self._halves: dict[tuple[Cluster, ...], list[tuple[Word, Word]]] = {}

    def words(self, clusters: Sequence[Cluster], starts: Sequence[int]) -> list[Word]:
        """The words of a paragraph. `starts` has the index at which each but the first begins."""
        if not clusters:
            return []
        return [self.word(clusters[start:end]) for start, end in pairwise([0, *starts, len(clusters)])]

    def unspaced_words(self, clusters: Sequence[Cluster], starts: Sequence[int]) -> list[Word]:
        """As `words`, for text such as Thai, whose letters are kerned across the ends of words too."""
        words = self.words(clusters, starts)
        return [*(self._kerned(word, following) for word, following in pairwise(words)), *words[-1:]]

    def word(self, clusters: Sequence[Cluster]) -> Word:
        key = tuple(clusters)
        word = self._words.get(key)
        if word is None:
            word = self._words[key] = self._new_word(key)
        return word

    def _new_word(self, clusters: tuple[Cluster, ...]) -> Word:
        end = len(clusters)
        while end and clusters[end - 1].text in breaks.SPACES:
            end -= 1
        visible, spaces = clusters[:end], clusters[end:]
        pieces = tuple(self._pieces(visible))
        space = self._letters(spaces) if spaces and isinstance(spaces[0].source, Font) else None
        height = max(map(_height, pieces), default=0)
        return Word(pieces, sum(piece.width for piece in pieces), space, height, visible)

    def hyphenated(self, word: Word, room: float) -> tuple[Word, Word] | None:
        """The longest start of a word that fits `room` with a hyphen, and the rest; None if no start does."""
        if word.clusters not in self._halves:
            language = self._language if self._lettering.hyphenate else ""
            points = breaks.hyphenation_points(word.clusters, language)
            self._halves[word.clusters] = [self._divided(word.clusters, point) for point in reversed(points)]
        for start, rest in self._halves[word.clusters]:
            if start.width <= room:
                return start, rest._replace(space=word.space)
        return None

    def chopped(self, word: Word, room: float) -> list[Word]:
        """A word in parts that each fit `room`, cut between any two clusters."""
        parts: list[Word] = []
        start = 0
        while start < len(word.clusters):
            parts.append(self._longest_start(word.clusters, start, room))
            start += len(parts[-1].clusters)
        return [*parts[:-1], parts[-1]._replace(space=word.space)]

    def with_ellipsis(self, word: Word, font: Font, room: float) -> Word | None:
        """As much of a word as fits `room` with an ellipsis after it; None if not even a letter does."""
        dots = "…" if font.has("…") else "..."
        most = len(self._longest_start(word.clusters, 0, room).clusters) if word.clusters else 0
        for end in range(most, 0, -1):
            last = word.clusters[end - 1]
            shortened = self.word([*word.clusters[:end], Cluster(dots, font, level=last.level)])
            if shortened.width <= room:
                return shortened
        return None

    def _longest_start(self, clusters: Sequence[Cluster], start: int, room: float) -> Word:
        """As many clusters from `start` on as fit `room`, and at least one."""
        # Letters on their own give a guess, which joining and kerning may prove a little long.
        end, width = start + 1, self.word(clusters[start : start + 1]).width
        while end < len(clusters):
            width += self.word(clusters[end : end + 1]).width
            if width > room:
                break
            end += 1
        part = self.word(clusters[start:end])
        while part.width > room and len(part.clusters) > 1:
            part = self.word(part.clusters[:-1])
        return part if part.clusters else part._replace(clusters=tuple(clusters[start:end]))

    def _divided(self, clusters: tuple[Cluster, ...], point: int) -> tuple[Word, Word]:
        """The part before `point`, with a hyphen in the last of its fonts that has one, and the rest."""
        start, rest = clusters[:point], clusters[point:]
        with_hyphen = [cluster for cluster in start if isinstance(cluster.source, Font) and cluster.source.has("-")]
        hyphen = [with_hyphen[-1]._replace(text="-")] if with_hyphen else []
        return self.word([*start, *hyphen]), self.word(rest)

    def _kerned(self, word: Word, following: Word) -> Word:
        """The word with the room that its last letter takes when the next word follows it at once."""
        if word.space or not word.pieces or not following.pieces:
            return word
        last = word.pieces[-1]
        if not isinstance(last, Letters) or _is_right_to_left(last.level):
            return word
        both_words = list(self._pieces(word.clusters + following.clusters))
        run_on = both_words[len(word.pieces) - 1]
        if not isinstance(run_on, Letters):
            return word
        glyphs = run_on.glyphs[: len(last.glyphs)]
        # Other glyphs would be a ligature across the two words, which a line break could not part.
        if [glyph.id for glyph in glyphs] != [glyph.id for glyph in last.glyphs]:
            return word
        kerned = last._replace(glyphs=glyphs, width=sum(glyph.advance for glyph in glyphs) * last.ink.scale)
        return word._replace(pieces=(*word.pieces[:-1], kerned), width=word.width + kerned.width - last.width)

    def _pieces(self, clusters: Sequence[Cluster]) -> Iterator[Piece]:
        start = 0
        # A run is a stretch of clusters with the same source, ink and level.
        for (source, _, level), group in groupby(clusters, attrgetter("source", "ink", "level")):
            run = list(group)
            end = start + len(run)
            if isinstance(source, Image):
                yield from (self._inline(source, cluster) for cluster in run)
            elif _is_right_to_left(level):
                # An Arabic letter joins its neighbours even where the colour or the font changes.
                before, after = _text(clusters[max(0, start - 1) : start]), _text(clusters[end : end + 1])
                yield self._letters(run, before, after)
            elif scripts.is_western(_text(run)):
                yield self._letters(run)
            else:
                yield from map(self._letters, scripts.script_runs(run))
            start = end

    def _inline(self, image: Image, cluster: Cluster) -> Inline:
        # Of the pictures in a text, only emoji carry a credit.
        own_scale = _EMOJI_SCALE if image.credit else 1
        height = self._lettering.symbol_size * own_scale * cluster.ink.scale
        return Inline(image, height, height * image.aspect + 2 * _SYMBOL_MARGIN, cluster.ink, cluster.level)

    def _letters(self, run: Sequence[Cluster], before: str = "", after: str = "") -> Letters:
        _, font, ink, level, _ = run[0]
        assert isinstance(font, Font)
        text = STAND_IN * len(run) if ink.is_stand_in else _text(run)
        context = RunContext(self._language, True, before, after) if _is_right_to_left(level) else self._left_to_right
        glyphs = font.shape(text, self._lettering.spacing, context)
        return Letters(font, glyphs, sum(glyph.advance for glyph in glyphs) * ink.scale, ink, level)


def _is_right_to_left(level: int) -> bool:
    """Unicode gives each character a level of nesting, and the odd levels run from right to left."""
    return level % 2 == 1


def _text(clusters: Sequence[Cluster]) -> str:
    return "".join([cluster.text for cluster in clusters])


def _height(piece: Piece) -> float:
    if isinstance(piece, Inline):
        return piece.height
    # Enlarged letters need their share of the usual room between lines.
    return piece.ink.scale * _USUAL_LINE_HEIGHT if piece.ink.scale > 1 else 0
