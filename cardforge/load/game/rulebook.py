"""A rulebook: headings, paragraphs and lists, typed as in Markdown."""

from __future__ import annotations

import re

from cardforge.load import parsers
from cardforge.load.formats.source import Source
from cardforge.model.folder import Folder
from cardforge.model.game import Paragraph
from cardforge.model.values import Text, Value

_START = re.compile(r"\s*(?:(#{1,6})\s+|([-*+]|\d{1,3}[.)])\s+)?(.*)")


def read_rulebook(value: Value, folder: Folder) -> list[Paragraph]:
    path = folder.find(parsers.text(value))
    source, is_open = Source(path, folder.display(path)), False
    paragraphs: list[Paragraph] = []
    for number, line in enumerate(source.lines, 1):
        match = _START.match(line)
        assert match
        hashes, marker, words = (group or "" for group in match.groups())
        if words.strip() and is_open and not hashes and not marker:
            last = paragraphs.pop()
            paragraphs.append(Paragraph(Text(f"{last.text} {words.strip()}", last.text.place), 0, last.marker))
        elif words.strip():
            marker = "•" if marker in ("-", "*", "+") else marker
            paragraphs.append(Paragraph(Text(words.strip(), source.place(number)), len(hashes), marker))
        is_open = bool(words.strip()) and not hashes
    return paragraphs
