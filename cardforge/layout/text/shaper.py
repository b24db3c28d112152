"""Marked-up text to shaped paragraphs, by way of spans, clusters and words."""

from __future__ import annotations

import re
import unicodedata

from cardforge.layout.art.gallery import Gallery
from cardforge.layout.text import breaks, scripts
from cardforge.layout.text.clusters import SOFT_HYPHEN, ClusterMaker
from cardforge.layout.text.font_book import FontBook
from cardforge.layout.text.keywords import spelled_out
from cardforge.layout.text.punctuation import closed_up
from cardforge.layout.text.shaped import Cluster, Lettering, ShapedParagraph, ShapedText, Word
from cardforge.layout.text.word_maker import WordMaker
from cardforge.model import markup
from cardforge.model.game import Game
from cardforge.model.keywords import Keywords
from cardforge.model.markup import LIST_ITEM, Span

# A word of unstyled text, with its spaces and any punctuation that French sets after a space.
_PLAIN_WORD = re.compile(r"[^ ]+(?: +[!?:;»\xa0][^ ]*)* *| +")
_LIST_MARKER = re.compile(rf" *([-*•◦▪‣·{LIST_ITEM}]|\d{{1,2}}[.)]) +")
_BULLET_FOR = {"-": "•", "*": "•", LIST_ITEM: "•"}
_Lines = list[list[Span]]


class Shaper:
    """Shapes the texts of one game, each once. `language` is empty where the game states none."""

    def __init__(self, fonts: FontBook, gallery: Gallery, language: str = "", keywords: Keywords | None = None) -> None:
        self.fonts, self.gallery = fonts, gallery
        self.language, self.keywords = language, keywords or Keywords()
        self._word_makers: dict[Lettering, WordMaker] = {}
        self._plain_words: dict[Lettering, dict[str, list[Word]]] = {}
        self._shaped: dict[tuple[str, Lettering], ShapedText] = {}

    @classmethod
    def for_game(cls, game: Game) -> Shaper:
        return cls(FontBook(game.folder), Gallery(game.folder), game.language, game.keywords)

    def shape(self, text: str, lettering: Lettering) -> ShapedText:
        """The text as words of glyphs. An unknown font raises a Problem, and lesser problems are in the result."""
        if (text, lettering) not in self._shaped:
            self._shaped[text, lettering] = self._shape(text, lettering)
        return self._shaped[text, lettering]

    def color_names(self, text: str) -> list[str]:
        """The colours that a text's spans and keywords ask for, so that a template can supply its own."""
        if "<" not in text and "[" not in text:
            return []
        lines = spelled_out(markup.parse(text, self.keywords), self.keywords, self.language, with_reminders=True)
        return list(dict.fromkeys(span.style.color for line in lines for span in line if span.style.color))

    def _shape(self, typed: str, lettering: Lettering) -> ShapedText:
        text = unicodedata.normalize("NFC", typed).replace("\t", " ")
        if lettering.spacing and scripts.is_cursive(text):
            lettering = lettering._replace(spacing=0)
        if not lettering.markup:
            return self._shape_lines([[Span(line)] for line in text.splitlines()], lettering)
        lines = markup.parse(text, self.keywords)
        if not self.keywords or "[" not in text:
            return self._shape_lines(lines, lettering)
        brief = spelled_out(lines, self.keywords, self.language, with_reminders=False)
        full = spelled_out(lines, self.keywords, self.language, with_reminders=lettering.reminders)
        without_reminders = self._shape_lines(brief, lettering) if full != brief else None
        return self._shape_lines(full, lettering, without_reminders)

    def _shape_lines(
        self, lines: _Lines, lettering: Lettering, without_reminders: ShapedText | None = None
    ) -> ShapedText:
        font = self.fonts.choose(lettering.fonts[0], lettering.weight, lettering.italic).font
        if lettering not in self._word_makers:
            self._word_makers[lettering] = WordMaker(lettering, self.language)
            self._plain_words[lettering] = {}
        word_maker = self._word_makers[lettering]
        text = "\n".join([_letters_of(line) for line in lines])
        cluster_maker = ClusterMaker(self.fonts, self.gallery, lettering, self.language, text)
        # A caption may be cardforge's English with an Arabic name in it, so its own letters decide its direction.
        is_caption_in_doubt = not lettering.markup and scripts.has_right_to_left(text)
        language = "en" if is_caption_in_doubt else self.language
        maker = _ParagraphMaker(text, language, cluster_maker, word_maker, self._plain_words[lettering])
        paragraphs = [maker.paragraph(line, lettering.bullets) for line in lines]
        return ShapedText(
            font,
            paragraphs,
            cluster_maker.problems(),
            lettering.spacing,
            word_maker,
            can_hyphenate=SOFT_HYPHEN in text or bool(self.language and lettering.hyphenate),
            is_bidirectional=maker.is_bidirectional,
            without_reminders=without_reminders,
        )


class _ParagraphMaker:
    """Makes the paragraphs of one text."""

    def __init__(
        self, text: str, language: str, clusters: ClusterMaker, words: WordMaker, plain_words: dict[str, list[Word]]
    ) -> None:
        self._text, self._language = text, language
        self._cluster_maker, self._word_maker, self._plain_words = clusters, words, plain_words
        self.is_bidirectional = scripts.has_right_to_left(text)
        self._needs_unicode_rules = breaks.needs_unicode_rules(text, language)

    def paragraph(self, spans: list[Span], has_bullets: bool) -> ShapedParagraph:
        is_right_to_left = self.is_bidirectional and scripts.runs_right_to_left(
            _letters_of(spans), self._text, self._language
        )
        marker, spans = _without_marker(spans, has_bullets)
        marker_word = self._word_maker.word(self._clusters([marker], is_right_to_left)) if marker else None
        return ShapedParagraph(self._words(spans, is_right_to_left), is_right_to_left, marker_word)

    def _clusters(self, spans: list[Span], is_right_to_left: bool) -> list[Cluster]:
        clusters = [cluster for span in spans for cluster in self._cluster_maker.clusters(span)]
        return scripts.with_levels(clusters, is_right_to_left) if self.is_bidirectional and clusters else clusters

    def _words(self, spans: list[Span], is_right_to_left: bool) -> list[Word]:
        if self._needs_unicode_rules:
            clusters = self._clusters(spans, is_right_to_left)
            starts = breaks.unicode_breaks(clusters, self._language)
            if breaks.is_unspaced(self._text):
                return self._word_maker.unspaced_words(clusters, starts)
            words = self._word_maker.words(clusters, starts)
            return closed_up(words) if scripts.has_half_blank_marks(self._language) else words
        is_unstyled = len(spans) == 1 and spans[0] == Span(spans[0].text)
        if is_unstyled:
            return self._unstyled_words(spans[0].text)
        return self._words_by_built_in_rules(spans)

    def _unstyled_words(self, text: str) -> list[Word]:
        """Most words of a deck have been met before, so these are looked up one by one."""
        words = []
        for part in _PLAIN_WORD.findall(text):
            found = self._plain_words.get(part)
            if found is None:
                found = self._words_by_built_in_rules([Span(part)])
                # A word with a problem has to report it each time.
                if not self._cluster_maker.has_problems:
                    self._plain_words[part] = found
            words += found
        return words

    def _words_by_built_in_rules(self, spans: list[Span]) -> list[Word]:
        clusters = self._clusters(spans, is_right_to_left=False)
        return self._word_maker.words(clusters, breaks.built_in_breaks(clusters))


def _letters_of(spans: list[Span]) -> str:
    """A line's text without the names of its symbols."""
    return "".join([span.text for span in spans if not span.is_symbol])


def _without_marker(spans: list[Span], has_bullets: bool) -> tuple[Span | None, list[Span]]:
    """The bullet or number that starts an item of a list, if the line is one, and the rest of the line."""
    if not spans or not (has_bullets or spans[0].text.startswith(LIST_ITEM)):
        return None, spans
    # A star is a span of its own, so the marker and its space may lie in different spans.
    match = _LIST_MARKER.match("".join(span.text for span in spans[:3]))
    if not match:
        return None, spans
    rest, to_drop = [], match.end()
    for span in spans:
        if to_drop < len(span.text):
            rest.append(span._replace(text=span.text[to_drop:]) if to_drop > 0 else span)
        to_drop -= len(span.text)
    if not rest:
        return None, spans
    return spans[0]._replace(text=_BULLET_FOR.get(match[1], match[1])), rest
