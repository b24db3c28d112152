"""File names made from names that people typed."""

from __future__ import annotations

import re

from cardforge.model.values import slug

# Disks allow 255 bytes; the rest is for a suffix and for the draft's name.
_MOST_BYTES = 120
# Windows cannot create these, whatever the extension.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Namer:
    """Hands out stems that differ even on a disk that ignores case and accents."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._last_numbers: dict[str, int] = {}

    def claim(self, *words: str) -> str:
        """A stem made of the words, with a number if that one has been handed out."""
        # Slugging can leave a capital, which was a fancy letter before.
        stem = "-".join(filter(None, (slug(slug(word)) for word in words)))
        stem = stem.encode()[:_MOST_BYTES].decode(errors="ignore").strip("-") or "card"
        if _DEVICE.fullmatch(stem):
            stem += "-card"
        name = stem
        while name.upper() in self._taken:
            self._last_numbers[stem] = self._last_numbers.get(stem, 1) + 1
            name = f"{stem}-{self._last_numbers[stem]}"
        self._taken.add(name.upper())
        return name
