"""Marked-up text to words: shaped pieces between which a line may break. Lengths here are in ems."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cardforge.layout.art import emoji
from cardforge.layout.art.emoji import characters
from cardforge.layout.art.gallery import SYMBOL_FOR_CHARACTER, Gallery
from cardforge.layout.art.image import Image
from cardforge.layout.text import markup
from cardforge.layout.text.font import Font, Glyph
from cardforge.layout.text.font_book import FontBook
from cardforge.model import codes
from cardforge.model.finding import Problem

_BOLD = 700
_SYMBOL_MARGIN = 0.05
# OpenMoji leaves a wide margin round each picture.
_EMOJI_SCALE = 1.2
_SPACES = " \u2002\u2003\u2009\u3000\u200b"
# No character below the first joins its neighbour, and none below the second runs right to left.
_COMBINING, _HEBREW = "\u0300", "\u0590"
_PLAIN_WORD = re.compile(r"[^ ]+(?: +[!?:;»\xa0][^ ]*)* *| +")


class Lettering(NamedTuple):
    """The settings that decide how wide words are."""

    fonts: tuple[str, ...]
    weight: int = 400
    italic: bool = False
    caps: bool = False
    spacing: float = 0
    symbol_size: float = 1.1
    markup: bool = True


class Letters(NamedTuple):
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float


class Inline(NamedTuple):
    """A symbol or an emoji. `width` includes a margin on each side."""

    image: Image
    height: float
    width: float


class Word(NamedTuple):
    pieces: tuple[Letters | Inline, ...]
    width: float
    space: Letters | None


@dataclass(frozen=True, eq=False)
class ShapedText:
    font: Font
    paragraphs: list[list[Word]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    spacing: float = 0


class _Cluster(NamedTuple):
    text: str
    source: Font | Image


class Shaper:
    def __init__(self, fonts: FontBook, gallery: Gallery) -> None:
        self.fonts, self.gallery = fonts, gallery
        self.plain_words: dict[Lettering, dict[str, list[Word]]] = {}
        self._shaped: dict[tuple[str, Lettering], ShapedText] = {}

    def shape(self, text: str, lettering: Lettering) -> ShapedText:
        """Raises a Problem for an unknown font; lesser ones are in the result."""
        if (text, lettering) not in self._shaped:
            self._shaped[text, lettering] = _Shaping(self, lettering).of(text)
        return self._shaped[text, lettering]


class _Shaping:
    def __init__(self, shaper: Shaper, lettering: Lettering) -> None:
        self.fonts, self.gallery, self.lettering = shaper.fonts, shaper.gallery, lettering
        self.problems: list[Problem] = []
        self.missing: dict[str, None] = {}
        self.plain_words = shaper.plain_words.setdefault(lettering, {})

    def of(self, text: str) -> ShapedText:
        font = self.fonts.choose(self.lettering.fonts[0], self.lettering.weight, self.lettering.italic).font
        if found := max(text, default="") >= _HEBREW and characters().RIGHT_TO_LEFT.search(text):
            message = f"right-to-left text such as '{found[0][:20]}' cannot be set"
            return ShapedText(font, [], [Problem(codes.RIGHT_TO_LEFT, message, "put it on the card as a picture")])
        text = unicodedata.normalize("NFC", text).replace("\t", " ").replace("\xad", "")
        lines = markup.parse(text) if self.lettering.markup else [[markup.Span(line)] for line in text.splitlines()]
        paragraphs = list(map(self.paragraph, lines))
        if self.missing:
            listed = ", ".join(f"{text!r} (U+{ord(text[0]):04X})" for text in list(self.missing)[:5])
            message = f"no font has {listed}" + (" and more" if len(self.missing) > 5 else "")
            hint = "put a font that has it in the game's fonts folder, or use a {symbol}"
            self.problems.append(Problem(codes.MISSING_GLYPH, message, hint))
        return ShapedText(font, paragraphs, self.problems, self.lettering.spacing)

    def paragraph(self, spans: list[markup.Span]) -> list[Word]:
        if len(spans) != 1 or spans[0] != markup.Span(spans[0].text):
            return list(self.words([cluster for span in spans for cluster in self.clusters(span)]))
        # Most words of a deck have been met before.
        words = []
        for part in _PLAIN_WORD.findall(spans[0].text):
            if (found := self.plain_words.get(part)) is None:
                found = list(self.words(list(self.clusters(markup.Span(part)))))
                if not self.problems and not self.missing:
                    self.plain_words[part] = found
            words += found
        return words

    def clusters(self, span: markup.Span) -> Iterator[_Cluster]:
        if span.is_symbol:
            try:
                yield _Cluster("\ufffc", self.gallery.symbol(span.text))
            except Problem as problem:
                self.problems.append(problem)
                # Its name shows which symbol is wanted, where the card is printed all the same.
                yield from self.clusters(span._replace(is_symbol=False, bold=True))
            return
        weight = min(900, max(_BOLD, self.lettering.weight + 200)) if span.bold else self.lettering.weight
        italic = span.italic != self.lettering.italic
        choices = [self.fonts.choose(name, weight, italic) for name in self.lettering.fonts]
        fonts = [choice.font for choice in choices]
        if choices[0].lacking:
            message = f"{fonts[0].family} has no {choices[0].lacking} style, so the nearest is used"
            hint = "add that style's file to the game's fonts folder, or choose another font"
            self.problems.append(Problem(codes.MISSING_FONT_STYLE, message, hint))
        text = span.text.upper() if self.lettering.caps else span.text
        if max(text, default="") < _COMBINING and text.isprintable() and all(map(fonts[0].has, set(text))):
            yield from (_Cluster(char, fonts[0]) for char in text)
            return
        for cluster in characters().CLUSTER.findall(text):
            if source := self.source_of(cluster, fonts, weight, italic):
                yield _Cluster(cluster, source)
            else:
                self.missing[cluster] = None

    def source_of(self, cluster: str, fonts: list[Font], weight: int, italic: bool) -> Font | Image | None:
        if characters().CONTROL.search(cluster):
            return None
        # Few fonts have suits, and those that do lack their colours; arrows and stars may be the font's own.
        if cluster[0] in SYMBOL_FOR_CHARACTER and (cluster[0] in "♥♦♠♣" or not fonts[0].has(cluster)):
            return self.gallery.symbol(cluster[0])
        if characters().ASKS_FOR_COLOR.match(cluster) and (image := emoji.emoji_image(cluster)):
            return image
        if named := next((font for font in fonts if font.has(cluster)), None):
            return named
        if cluster not in "©®™" and (image := emoji.emoji_image(cluster)):
            return image
        if rescue := self.fonts.rescue(cluster, weight, italic):
            message = f"{rescue.family} stands in for characters that {fonts[0].family} lacks"
            hint = f"to keep this choice, add '{rescue.family}' to fallback_fonts in game.yaml"
            self.problems.append(Problem(codes.FALLBACK_FONT, message, hint))
        return rescue

    def words(self, clusters: list[_Cluster]) -> Iterator[Word]:
        start = 0
        for index in range(1, len(clusters) + 1):
            if index == len(clusters) or _may_break(clusters, index):
                yield self.word(clusters[start:index])
                start = index

    def word(self, clusters: list[_Cluster]) -> Word:
        end = len(clusters)
        while end and clusters[end - 1].text in _SPACES:
            end -= 1
        pieces = tuple(self.pieces(clusters[:end]))
        space = None
        if end < len(clusters) and isinstance(font := clusters[end].source, Font):
            space = self.letters(font, "".join(cluster.text for cluster in clusters[end:]))
        return Word(pieces, sum(piece.width for piece in pieces), space)

    def pieces(self, clusters: list[_Cluster]) -> Iterator[Letters | Inline]:
        for source, run in groupby(clusters, lambda cluster: cluster.source):
            if isinstance(source, Font):
                yield self.letters(source, "".join(cluster.text for cluster in run))
            else:
                height = self.lettering.symbol_size * (_EMOJI_SCALE if source.credit else 1)
                yield from (Inline(source, height, height * source.aspect + 2 * _SYMBOL_MARGIN) for _ in run)

    def letters(self, font: Font, text: str) -> Letters:
        glyphs = font.shape(text, self.lettering.spacing)
        return Letters(font, glyphs, sum(glyph.advance for glyph in glyphs))


def _may_break(clusters: list[_Cluster], index: int) -> bool:
    before, after = clusters[index - 1].text, clusters[index].text
    if after in _SPACES or after == "\xa0":
        return False
    if before in _SPACES:
        # French sets a space before these marks, which must not start a line.
        return after not in "!?:;»"
    if before in "-–—/":
        return index > 2 and clusters[index - 2].text.isalpha() and after.isalpha()
    if max(before + after) < _COMBINING:
        return False
    if before == after == "\ufffc":
        return True
    is_free = characters().BREAKS_ANYWHERE.match(before) or characters().BREAKS_ANYWHERE.match(after)
    return bool(is_free and not characters().NEVER_ENDS.match(before) and not characters().NEVER_STARTS.match(after))
