"""The keys that faces are kept under."""

from __future__ import annotations

import hashlib

KEY_BYTES = 16


def key_for(*parts: object) -> bytes:
    """The same in every run. The parts have to be plain values, with no set among them."""
    return hashlib.sha256(ascii(parts).encode()).digest()[:KEY_BYTES]
