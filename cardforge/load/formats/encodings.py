"""Works out how a text file was encoded."""

from __future__ import annotations

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNS = "€£¥©®™°±×÷·•…–—‘’‚“”„«»‹›¡¿½¼¾²³§ºªµ№\xa0"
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
_SAMPLE = 20_000


def detect(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is a guess that the designer should hear of."""
    if marked := next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None):
        return marked, False
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) / 8 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be", False
    read = data.decode("utf-8", "replace")
    damaged = read.count("\ufffd") - data.count("\ufffd".encode())
    # Text in a code page forms valid UTF-8 sequences only by chance: if most are valid, the file is damaged UTF-8.
    if len(read) - len(read.encode("ascii", "ignore")) >= 2 * damaged:
        return "utf-8", False
    sample = b"\n".join(line[:_SAMPLE] for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    sample = sample[: sample.rfind(b"\n")] if len(sample) == _SAMPLE and b"\n" in sample else sample
    oddness = {encoding: _oddness(sample, encoding) for encoding in (*_ALPHABETS, *_EVERYDAY_LEADS)}
    best = min(oddness, key=oddness.__getitem__)
    return best, best != "cp1252"


def _oddness(sample: bytes, encoding: str) -> float:
    """How many characters would be out of place in any one language."""
    try:
        text = sample.decode(encoding)
    except UnicodeDecodeError:
        return float("inf")
    words = [word for word in re.findall(r"[^\x00-@\[-`{-\x7f\xa0]+", text) if not word.isascii()]
    letters = [char for word in words for char in word if not char.isascii() and char not in _SIGNS]
    if encoding in _EVERYDAY_LEADS:
        low, high = _EVERYDAY_LEADS[encoding]
        pairs = (char.encode(encoding, "replace") for char in letters)
        rare = sum(len(pair) < 2 or not low <= pair[0] <= high for pair in pairs)
        return 0.5 + 2 * rare + 2 * sum(bool(re.search("[A-Za-z]", word)) for word in words)
    alphabets = _ALPHABETS[encoding]
    foreign = sorted(sum(char not in known and char.lower() not in known for char in letters) for known in alphabets)[0]
    # Names from several languages in one file are less odd than a character that none of them has.
    unknown = sum(char.lower() not in "".join(alphabets) and char != "İ" for char in letters)
    is_latin = encoding not in ("cp1251", "cp1253")
    return (foreign + 3 * unknown) / 4 + sum(_misshapen(word, is_latin) for word in words)


def _misshapen(word: str, is_latin: bool) -> int:
    faults = 0
    for before, char, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        faults += before.islower() and char.isupper() and not (before + char).isascii()
        faults += char in _SIGNS and char not in "’–—…·×" and after.isalpha() and (before.isalpha() or char in "ºª³")
    if is_latin:
        # Portuguese has õ before e only; elsewhere it is a misread Hungarian ő.
        return faults + len(re.findall(r"[õÕ](?![eE])|[^\x00-\x7f]{4}|^[^\W\x00-\x7f]{3}$", word))
    return faults + bool(re.search("[A-Za-z]", word))
