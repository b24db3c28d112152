"""Numbers as the report shows them."""

from __future__ import annotations

from fractions import Fraction

_MOST_DECIMALS = 6


def rounded_percent(share: Fraction) -> str:
    """One decimal, or as many more as keep a chance that is not certain from reading as 100% or 0%."""
    for decimals in range(1, _MOST_DECIMALS + 1):
        shown = f"{100 * float(share):.{decimals}f}"
        if share in (0, 1) or 0 < float(shown) < 100:
            return f"{shown}%"
    return ">99.999999%" if share > Fraction(1, 2) else "<0.000001%"
