"""Keeps one mistake, in a rule or in a whole column, from burying every other finding."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.model.finding import Finding, counted

MOST_OF_A_KIND = 20


def shortened(findings: Iterable[Finding]) -> list[Finding]:
    """The first few findings of each code. The last of them says how many more cards there are."""
    by_code: dict[str, list[Finding]] = {}
    for finding in findings:
        by_code.setdefault(finding.code, []).append(finding)
    kept = []
    for alike in by_code.values():
        *shown, last = alike[:MOST_OF_A_KIND]
        left_out = len(alike) - MOST_OF_A_KIND
        if left_out > 0:
            last = replace(last, message=f"{last.message}, and so on for {counted(left_out, 'more card')}")
        kept += [*shown, last]
    return kept
