"""Why a download or the table was refused, in sentences for the page rather than a terminal's layout."""

from __future__ import annotations

from cardforge.model.finding import Finding, counted, errors


def as_sentence(words: str) -> str:
    words = " ".join(words.split())
    ending = "" if words.endswith((".", "?", "!")) else "."
    return f"{words[:1].upper()}{words[1:]}{ending}"


def why_refused(findings: list[Finding]) -> str:
    """The first error with its hint, and how many more there are."""
    found = errors(findings)
    if not found:
        return "It cannot be made until the game has no errors."
    first, *others = found
    sentences = [f"It cannot be made: {first.message}", first.hint]
    if others:
        sentences.append(f"the findings list {counted(len(others), 'more error')}")
    return " ".join(as_sentence(words) for words in sentences if words)
