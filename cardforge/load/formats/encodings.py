"""Works out how a text file was encoded."""

from __future__ import annotations

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# The characters beyond ASCII that are not letters, and are at home in any language.
_SIGNS = "€£¥©®™°±×÷·•…–—‘’‚“”„«»‹›¡¿½¼¾²³§ºªµ№\xa0"
# Each text is the letters beyond ASCII that one language uses.
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "àáâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé", "áðéíóúýþæö")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў",)
# The code pages that spreadsheets save in, likeliest first, with the alphabets of the languages that use each.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1251": _CYRILLIC,
    "mac-roman": _WESTERN,
    "cp1254": ("çğıİöşüâ",),
    "cp1253": ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",),
    "cp850": _WESTERN,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
# For each double-byte code page, the range of lead bytes that its everyday characters have.
_EVERYDAY_LEADS = {"cp932": (0x81, 0x9F), "cp949": (0xB0, 0xC8), "gbk": (0xA1, 0xF7), "cp950": (0xA1, 0xC6)}
_SIGNS_INSIDE_WORDS = "’–—…·×"
# Anything between ASCII's spaces, digits and punctuation.
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0]+")
# Portuguese has õ before e only; elsewhere it is a misread Hungarian ő. Nor do accented letters come in long runs.
_UNLIKE_LATIN = re.compile(r"[õÕ](?![eE])|[^\x00-\x7f]{4}|^[^\W\x00-\x7f]{3}$")
_SAMPLE_BYTES = 20_000
_UTF16_SAMPLE_BYTES = 400
# The oddness that a double-byte code page starts with, so that a single-byte one wins if both read well.
_DOUBLE_BYTE_HANDICAP = 0.5


def detect(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is a guess that the designer should hear of."""
    unicode_encoding = _unicode_encoding(data)
    if unicode_encoding:
        return unicode_encoding, False
    sample = _sample(data)
    likeliest = min((*_ALPHABETS, *_EVERYDAY_LEADS), key=lambda encoding: _oddness(sample, encoding))
    return likeliest, likeliest != "cp1252"


def _unicode_encoding(data: bytes) -> str | None:
    """Which of the UTF encodings the file is in, or None if it is in an older code page."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    start = data[:_UTF16_SAMPLE_BYTES]
    even_zeros, odd_zeros = start[::2].count(0), start[1::2].count(0)
    fewer, more = sorted((even_zeros, odd_zeros))
    if more > len(start) / 8 and 4 * fewer < more:
        return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    # Text in a code page forms valid UTF-8 sequences only by chance: if most are valid, the file is damaged UTF-8.
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if beyond_ascii >= 2 * damaged else None


def _sample(data: bytes) -> bytes:
    """The first of the lines that are not ASCII, cut at a line's end so that no character is cut in two."""
    sample = b"\n".join(line[:_SAMPLE_BYTES] for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    is_cut = len(sample) == _SAMPLE_BYTES and b"\n" in sample
    return sample[: sample.rfind(b"\n")] if is_cut else sample


def _oddness(sample: bytes, encoding: str) -> float:
    """How wrong the sample looks in this encoding: about how many characters no one language would have."""
    try:
        text = sample.decode(encoding)
    except UnicodeDecodeError:
        return float("inf")
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    letters = [char for word in words for char in word if not char.isascii() and char not in _SIGNS]
    if encoding in _EVERYDAY_LEADS:
        low, high = _EVERYDAY_LEADS[encoding]
        pairs = (char.encode(encoding, "replace") for char in letters)
        rare = sum(len(pair) < 2 or not low <= pair[0] <= high for pair in pairs)
        mixed_words = sum(map(_has_latin, words))
        return _DOUBLE_BYTE_HANDICAP + 2 * rare + 2 * mixed_words
    alphabets = _ALPHABETS[encoding]
    foreign = min(sum(char not in known and char.lower() not in known for char in letters) for known in alphabets)
    # Names from several languages in one file are less odd than a character that none of them has.
    unknown = sum(char.lower() not in "".join(alphabets) and char != "İ" for char in letters)
    is_latin = encoding not in ("cp1251", "cp1253")
    return (foreign + 3 * unknown) / 4 + sum(_faults_in(word, is_latin) for word in words)


def _faults_in(word: str, is_latin: bool) -> int:
    """How many things about a word's shape suggest that it was read in the wrong code page."""
    faults = 0
    for before, char, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        is_capital_inside = before.islower() and char.isupper() and not (before + char).isascii()
        is_odd_sign = char in _SIGNS and char not in _SIGNS_INSIDE_WORDS
        is_sign_inside = is_odd_sign and after.isalpha() and (before.isalpha() or char in "ºª³")
        faults += is_capital_inside + is_sign_inside
    return faults + (len(_UNLIKE_LATIN.findall(word)) if is_latin else _has_latin(word))


def _has_latin(word: str) -> bool:
    return bool(re.search("[A-Za-z]", word))
