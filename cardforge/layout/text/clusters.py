"""Divides a text's spans into clusters, and finds the font or picture that draws each.

A cluster is what a reader sees as one character: a letter with its accents, an emoji or a symbol.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardforge.layout.art import emoji
from cardforge.layout.art.gallery import SYMBOL_FOR_CHARACTER, Gallery
from cardforge.layout.art.image import Image
from cardforge.layout.colors import COLOR_NAMES, Color, css_color
from cardforge.layout.text import scripts
from cardforge.layout.text.breaks import FIRST_COMBINING
from cardforge.layout.text.capitals import capitals
from cardforge.layout.text.font import Font
from cardforge.layout.text.font_book import FontBook, FontChoice
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.shaped import PLAIN_INK, SYMBOL_PLACE, Cluster, Ink, Lettering
from cardforge.layout.text.word_maker import STAND_IN
from cardforge.model import codes
from cardforge.model.codes import text as text_codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.markup import PLAIN, Span
from cardforge.model.markup_tags import SpanStyle
from cardforge.model.values import Text

SOFT_HYPHEN = "\xad"
# Font weights. Bold within text that is heavy already is a step heavier still.
_BOLD, _HEAVIEST, _BOLDER_BY = 700, 900, 200
_MOST_LISTED = 5
# The default font's box is twice as high as a capital, and hangs below the line.
_STAND_IN_SCALE, _STAND_IN_RISE = 0.7, 0.1


class _WantedStyle(NamedTuple):
    """The style in which a span is to be set, and the nearest that each named font has."""

    weight: int
    italic: bool
    is_emphasis: bool
    choices: list[FontChoice]


class ClusterMaker:
    """Makes the clusters of one text, and gathers its problems."""

    def __init__(self, fonts: FontBook, gallery: Gallery, lettering: Lettering, language: str, text: str) -> None:
        self._fonts, self._gallery, self._lettering = fonts, gallery, lettering
        self._language, self._text = language, text
        self._problems: dict[str, Problem] = {}
        # The clusters that no font has, as a set that keeps their order.
        self._missing: dict[str, None] = {}

    @property
    def has_problems(self) -> bool:
        return bool(self._problems or self._missing)

    def problems(self) -> list[Problem]:
        found = list(self._problems.values())
        return [*found, self._missing_characters()] if self._missing else found

    def clusters(self, span: Span) -> list[Cluster]:
        ink = PLAIN_INK if span.style is PLAIN else self._ink(span.style)
        if span.is_symbol:
            return self._symbol_clusters(span, ink)
        wanted = self._wanted_style(span)
        text = capitals(span.text, self._language) if self._lettering.caps else span.text
        first, *others = text.split(SOFT_HYPHEN)
        clusters = list(self._text_clusters(first, wanted, ink))
        for syllable in others:
            if clusters:
                clusters[-1] = clusters[-1]._replace(has_soft_hyphen=True)
            clusters += self._text_clusters(syllable, wanted, ink)
        return clusters

    def _report(self, problem: Problem) -> None:
        self._problems.setdefault(problem.message, problem)

    def _symbol_clusters(self, span: Span, ink: Ink) -> list[Cluster]:
        try:
            return [Cluster(SYMBOL_PLACE, self._gallery.symbol(str(span.text)), ink)]
        except Problem as problem:
            # A keyword's symbol knows where it was typed.
            self._report(problem.at(span.text.place) if isinstance(span.text, Text) else problem)
            # Its name shows which symbol is wanted, where the card is printed all the same.
            return self.clusters(span._replace(is_symbol=False, bold=True))

    def _ink(self, style: SpanStyle) -> Ink:
        for attribute in style.ignored:
            message = f"'{attribute}' has no effect in a tag"
            hint = "a span takes color, weight, style, underline, strikethrough, and a size such as large or 80%"
            self._report(Problem(text_codes.IGNORED_ATTRIBUTE, message, hint))
        color = self._color(style.color) if style.color else None
        return Ink(color, style.underline, style.strike, style.scale, style.rise)

    def _color(self, name: str) -> Color | None:
        color = dict(self._lettering.colors).get(name) or css_color(str(name))
        if color is None:
            hint = suggest(name, COLOR_NAMES, "use a name from the template's colors, a CSS name or #rrggbb")
            place = name.place if isinstance(name, Text) else None
            self._report(Problem(text_codes.UNKNOWN_SPAN_COLOR, f"there is no colour '{name}'", hint, place))
        return color

    def _wanted_style(self, span: Span) -> _WantedStyle:
        lettering = self._lettering
        weight = lettering.weight
        if span.bold:
            weight = min(_HEAVIEST, max(_BOLD, weight + _BOLDER_BY))
        # Emphasis inside italic text is upright.
        italic = span.italic != lettering.italic
        choices = [self._fonts.choose(name, weight, italic) for name in lettering.fonts]
        if choices[0].lacking:
            self._report(_missing_style(choices[0].font, choices[0].lacking))
        return _WantedStyle(weight, italic, span.italic and not span.is_reminder, choices)

    def _text_clusters(self, text: str, wanted: _WantedStyle, ink: Ink) -> Iterator[Cluster]:
        first_font = wanted.choices[0].font
        # Most text is of single characters that the first font has, and needs no search for clusters or fonts.
        is_simple = max(text, default="") < FIRST_COMBINING and text.isprintable()
        if is_simple and all(map(first_font.has, set(text))):
            yield from [Cluster(char, first_font, ink) for char in text]
            return
        from cardforge.layout.text import characters

        for cluster in characters.CLUSTER.findall(text):
            is_control = characters.CONTROL.search(cluster)
            source = None if is_control else self._source(cluster, wanted)
            if source:
                yield Cluster(cluster, source, ink)
            else:
                self._missing[cluster] = None
                yield self._stand_in(STAND_IN if is_control else cluster, ink)

    def _stand_in(self, cluster: str, ink: Ink) -> Cluster:
        """A box in the place of a character that no font has."""
        font = self._fonts.default_font()
        boxed = ink._replace(scale=ink.scale * _STAND_IN_SCALE, rise=ink.rise + _STAND_IN_RISE, is_stand_in=True)
        return Cluster(cluster, font, boxed)

    def _source(self, cluster: str, wanted: _WantedStyle) -> Font | Image | None:
        """The font or picture that draws a cluster, or None if nothing can."""
        from cardforge.layout.text import characters

        first_font = wanted.choices[0].font
        # Few fonts have suits, and those that do lack their colours; arrows and stars may be the font's own.
        if cluster[0] in SYMBOL_FOR_CHARACTER and (cluster[0] in "♥♦♠♣" or not first_font.has(cluster)):
            return self._gallery.symbol(cluster[0])
        if characters.ASKS_FOR_COLOR.match(cluster) and emoji.emoji_image(cluster):
            return emoji.emoji_image(cluster)
        for choice in wanted.choices:
            if choice.font.has(cluster):
                self._report_missing_style(choice, cluster, wanted)
                return choice.font
        # These three are emoji too, but in a line of credits a letter from any font looks better than a picture.
        if cluster not in "©®™" and emoji.emoji_image(cluster):
            return emoji.emoji_image(cluster)
        script = scripts.font_script(cluster, self._text, self._language)
        prefers_script = bool(self._language) or scripts.has_right_to_left(self._text)
        fallback = self._fonts.fallback(cluster, wanted.weight, wanted.italic, script, prefers_script)
        if fallback is None:
            return None
        message = f"{fallback.font.family} stands in for characters that {first_font.family} lacks"
        hint = f"to keep this choice, add '{fallback.font.family}' to fallback_fonts in game.yaml"
        self._report(Problem(codes.FALLBACK_FONT, message, hint))
        self._report_missing_style(fallback, cluster, wanted)
        return fallback.font

    def _report_missing_style(self, choice: FontChoice, cluster: str, wanted: _WantedStyle) -> None:
        """Reports a bold or italic that a reader would miss. The first font's is reported once for its whole span."""
        if choice.lacking and choice is not wanted.choices[0] and cluster[0].isalnum():
            # Scripts without capitals have no italics either, so a whole layer in italics is rightly upright.
            expects_italic = wanted.is_emphasis or cluster.upper() != cluster.lower()
            lacking = choice.lacking if expects_italic else choice.lacking.replace("italic", "").strip()
            if lacking:
                self._report(_missing_style(choice.font, lacking))

    def _missing_characters(self) -> Problem:
        missing = list(self._missing)
        listed = ", ".join(f"{text!r} (U+{ord(text[0]):04X})" for text in missing[:_MOST_LISTED])
        more = " and more" if len(missing) > _MOST_LISTED else ""
        known = catalogue().scripts
        needed = (scripts.font_script(cluster, self._text, self._language) for cluster in missing)
        packages = dict.fromkeys(known[script].package for script in needed if script in known)
        hint = "put a font that has it in the game's fonts folder, or use a {symbol}"
        if packages:
            hint = f"put a font that has it in the game's fonts folder, or run: pip install {' '.join(packages)}"
        return Problem(codes.MISSING_GLYPH, f"no font has {listed}{more}", hint)


def _missing_style(font: Font, style: str) -> Problem:
    message = f"{font.family} has no {style} style, so the nearest is used"
    hint = "add that style's file to the game's fonts folder, or choose another font"
    return Problem(codes.MISSING_FONT_STYLE, message, hint)
