"""Reads a rulebook: CommonMark, with GitHub's tables and struck text."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardforge.load import parsers
from cardforge.load.formats import limits
from cardforge.load.formats.source import Source
from cardforge.load.game.rulebook_text import Converted, from_html, from_markdown
from cardforge.model.folder import Folder
from cardforge.model.markup import escape_always
from cardforge.model.rulebook import Passage, PassageKind, RulebookPicture
from cardforge.model.values import Place, Text, Value

if TYPE_CHECKING:
    from markdown_it.token import Token

MOST_DEPTH = 20
_BULLETS = ("•", "–", "·")


def read_rulebook(value: Value, folder: Folder) -> list[Passage]:
    from markdown_it import MarkdownIt

    path = folder.find(parsers.text(value))
    source = Source(path, folder.display(path))
    # The parser drops what lies deeper than its limit. A list takes two of its levels, and ours is met first.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MOST_DEPTH + 10}).enable(["table", "strikethrough"])
    # Escaped characters have to stay apart from the text around them, so that they can be escaped again.
    parser.disable("text_join")
    return _PassageReader(source, path.parent).read(iter(parser.parse(source.text)))


class _PassageReader:
    """Flattens the parser's opening and closing tokens into passages that know how deep they lie."""

    def __init__(self, source: Source, folder: Path) -> None:
        self._source, self._folder = source, folder
        self._passages: list[Passage] = []
        # For each open list, the number of its next item, or None if it has bullets.
        self._lists: list[int | None] = []
        self._quotes = 0
        self._waiting_marker = ""

    def read(self, tokens: Iterator[Token]) -> list[Passage]:
        for token in tokens:
            match token.type:
                case "paragraph_open":
                    self._add_text(token, from_markdown(next(tokens).children or ()))
                case "heading_open":
                    self._add_text(token, from_markdown(next(tokens).children or ()), level=int(token.tag[1]))
                case "html_block":
                    self._add_text(token, from_html(token.content))
                case "fence" | "code_block":
                    self._add(token, PassageKind.CODE, _code(token.content))
                case "hr":
                    self._add(token, PassageKind.DIVIDER)
                case "table_open":
                    self._add_table(token, tokens)
                case _:
                    self._follow_nesting(token)
        return self._passages

    def _follow_nesting(self, token: Token) -> None:
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                self._add_lone_marker(token)
                self._lists.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()
            case "list_item_open":
                self._waiting_marker = self._next_marker(token)
            case "list_item_close":
                self._add_lone_marker(token)
            case "blockquote_open" | "blockquote_close":
                self._quotes += token.nesting
        if len(self._lists) + self._quotes > MOST_DEPTH:
            raise limits.past(f"lists and quotations are nested more than {MOST_DEPTH} deep", self._place(token))

    def _next_marker(self, item: Token) -> str:
        number = self._lists[-1]
        if number is None:
            return _BULLETS[(self._lists.count(None) - 1) % len(_BULLETS)]
        self._lists[-1] = number + 1
        return f"{number}{item.markup}"

    def _add_lone_marker(self, token: Token) -> None:
        """An item with no text of its own still shows its number."""
        if self._waiting_marker:
            self._add(token, PassageKind.PARAGRAPH)

    def _add_text(self, token: Token, converted: Converted, level: int = 0) -> None:
        if converted.text:
            self._add(token, PassageKind.HEADING if level else PassageKind.PARAGRAPH, converted.text, level=level)
        self._add_pictures(token, converted)

    def _add_pictures(self, token: Token, converted: Converted) -> None:
        for typed in converted.pictures:
            picture = RulebookPicture(Text(typed.path, self._place(token)), self._folder, typed.description)
            self._add(token, PassageKind.PICTURE, escape_always(typed.caption), picture=picture)

    def _add_table(self, opening: Token, tokens: Iterator[Token]) -> None:
        rows: list[list[Text]] = []
        alignments, cells = [], []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                alignments.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                converted = from_markdown(token.children or ())
                cells.append((token, converted))
                # A cell has no room for a picture: it names it, and the picture follows the table.
                names = " ".join(escape_always(picture.description) for picture in converted.pictures)
                rows[-1].append(Text(converted.text or names, self._place(token)))
        self._add(opening, PassageKind.TABLE, rows=tuple(map(tuple, rows)), alignments=tuple(alignments))
        for token, converted in cells:
            self._add_pictures(token, converted)

    def _add(self, token: Token, kind: PassageKind, text: str = "", **details: Any) -> None:
        nesting: dict[str, Any] = {"depth": len(self._lists), "is_quoted": self._quotes > 0}
        placed = Text(text, self._place(token))
        self._passages.append(Passage(kind, placed, marker=self._waiting_marker, **nesting, **details))
        self._waiting_marker = ""

    def _place(self, token: Token) -> Place:
        return self._source.place(token.map[0] + 1 if token.map else 1)


def _code(typed: str) -> str:
    """Markup that prints a block of code with its indentation."""
    lines = []
    for line in typed.rstrip("\n").expandtabs(4).split("\n"):
        words = line.lstrip(" ")
        indentation = "&nbsp;" * (len(line) - len(words))
        lines.append(indentation + escape_always(words).replace("[", "&#91;"))
    return "\n".join(lines)
