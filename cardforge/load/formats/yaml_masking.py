"""Hides from the YAML parser the characters that it would refuse, or take for the end of a line."""

from __future__ import annotations

import re

# No editor ends a line at these, but they come along in text that is pasted from a word processor or a PDF.
_SEPARATORS = re.compile(" *([\u2028\u2029]) *")
_MASKED = re.compile("[\u2028\u2029\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
CONTROL = re.compile("[\x00-\x08\x0c-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LAST_PRIVATE_CHARACTER = 0x10FFFD
# What each reads as, where that is not itself. A word processor's soft line break is a vertical tab.
_MEANINGS = {"\x85": " ", "\x0b": "\n"}


class Masked:
    """A text in which each such character is replaced by a private one, so that lines and columns stay as they are."""

    def __init__(self, original: str) -> None:
        self.text = original
        self._meanings: dict[int, str] = {}
        mask = _LAST_PRIVATE_CHARACTER
        for char in sorted(set(_MASKED.findall(original))):
            while chr(mask) in original or f"{mask:08x}" in original.lower():
                mask -= 1
            self.text = self.text.replace(char, chr(mask))
            self._meanings[mask] = "" if CONTROL.match(char) else _MEANINGS.get(char, char)
            mask -= 1
        if self._meanings:
            self.text = self._blanked_between_values(self.text)

    def _blanked_between_values(self, text: str) -> str:
        """At the start or the end of a line, a mask would become a value of its own."""
        masks = "".join(map(chr, self._meanings))
        at_line_ends = re.compile(f"(?<![{masks}])[{masks}]++(?= *$)", re.MULTILINE)
        text = at_line_ends.sub(lambda match: " " * len(match[0]), text)
        return re.sub(f"^[{masks}]+", "", text, flags=re.MULTILINE)

    def unmasked(self, scalar: str) -> str:
        if not self._meanings:
            return scalar
        restored = scalar.translate(self._meanings)
        return scalar if restored == scalar else _SEPARATORS.sub(r"\1", restored)
