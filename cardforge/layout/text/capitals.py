"""Text in capital letters, for the languages in which `str.upper` gets them wrong."""

from __future__ import annotations

import re
import unicodedata

from cardforge.layout.text.scripts import base_language

# Combining marks: the Greek accent and diaeresis, and the dot of a Lithuanian i.
_TONOS = "\u0301"
_DIALYTIKA = "\u0308"
_DOT_ABOVE = "\u0307"


def capitals(text: str, language: str) -> str:
    """The text in capitals, as its language writes them."""
    match base_language(language):
        case "tr" | "az" | "crh" | "tt":
            return text.replace("i", "İ").upper()
        case "el":
            return _greek_capitals(text)
        case "lt":
            # An accented i keeps its dot only as a small letter.
            return unicodedata.normalize("NFC", re.sub(f"(?<=[iįj]){_DOT_ABOVE}", "", text).upper())
    return text.upper()


def _greek_capitals(text: str) -> str:
    """Greek capitals have no accent. Where it kept two vowels apart, a diaeresis takes over: τσάι is ΤΣΑΪ."""
    letters = unicodedata.normalize("NFD", text.upper())
    letters = re.sub(f"([ΑΕΟ]){_TONOS}([ΙΥ])(?!{_DIALYTIKA})", rf"\1\2{_DIALYTIKA}", letters)
    # The word ή, "or", keeps its accent, which tells it from the article.
    lone_eta = rf"(?<![\w{_TONOS}])Η{_TONOS}(?!\w)"
    letters = re.sub(f"({lone_eta})|([Α-Ω]{_DIALYTIKA}?){_TONOS}", lambda match: match[1] or match[2], letters)
    return unicodedata.normalize("NFC", letters)
