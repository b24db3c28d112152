"""The inside of a Markdown paragraph, heading or cell, turned into the markup of cards."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from cardforge.model.markup import escape_always

if TYPE_CHECKING:
    from markdown_it.token import Token

_LINK_COLOR, _CODE_COLOR = "#1a5a96", "#7a3b12"
_MARKUP_FOR = {
    "strong_open": "<b>",
    "strong_close": "</b>",
    "em_open": "<i>",
    "em_close": "</i>",
    "s_open": "<s>",
    "s_close": "</s>",
    "softbreak": " ",
    "hardbreak": "<br>",
}
_WEB_ADDRESS = re.compile(r"(?:https?://|mailto:)(.+?)/?", re.IGNORECASE)
_HTML_PICTURE = re.compile(r"<img\s[^<>]*>", re.IGNORECASE)
# These arrange a web page, and mean nothing on paper. Any other tag prints, as `<player>` should.
_LAYOUT_TAGS = (
    "a|center|code|details|div|figcaption|figure|h[1-6]|kbd|mark|p|section|summary|table|tbody|td|th|thead|tr"
)
_UNSEEN_HTML = re.compile(rf"<!--.*?-->|</?(?:{_LAYOUT_TAGS})(?:\s[^<>]*)?>", re.IGNORECASE | re.DOTALL)


class TypedPicture(NamedTuple):
    """A picture as the Markdown names it."""

    path: str
    description: str
    caption: str


class Converted(NamedTuple):
    """A run of Markdown, in the markup of cards."""

    text: str
    # Pictures do not sit in a line of text, so they are handed on. Those in a `symbols` folder are in the text.
    pictures: list[TypedPicture]


def from_markdown(tokens: Sequence[Token]) -> Converted:
    parts: list[str] = []
    pictures: list[TypedPicture] = []
    link_start, address = 0, ""
    for token in tokens:
        if token.type == "link_open":
            link_start, address = len(parts), unquote(str(token.attrs["href"]))
        elif token.type == "link_close":
            parts[link_start:] = [_link("".join(parts[link_start:]), address)]
        elif token.type == "image":
            picture = TypedPicture(unquote(str(token.attrs["src"])), token.content, str(token.attrs.get("title", "")))
            parts.append(_placed(picture, pictures))
        elif token.type == "html_inline":
            parts.append(_from_html(token.content, pictures))
        else:
            parts.append(_markup(token))
    return Converted("".join(parts).strip(), pictures)


def from_html(block: str) -> Converted:
    pictures: list[TypedPicture] = []
    return Converted(" ".join(_from_html(block, pictures).split()), pictures)


def _markup(token: Token) -> str:
    if token.type == "text":
        # A {symbol} and a [Keyword] stay what they are; stars that Markdown left are only stars.
        return token.content.replace("*", "\\*")
    if token.type == "text_special":
        return "&#91;" if token.content == "[" else escape_always(token.content)
    if token.type == "code_inline":
        return f'<span color="{_CODE_COLOR}">{escape_always(token.content)}</span>'
    return _MARKUP_FOR.get(token.type, "")


def _link(label: str, address: str) -> str:
    """Paper cannot be clicked, so an address on the web is spelt out after its label."""
    on_the_web = _WEB_ADDRESS.fullmatch(address)
    if not label or not on_the_web:
        return label
    colored = f'<span color="{_LINK_COLOR}">{label}</span>'
    return colored if on_the_web[1] in label else f"{colored} ({escape_always(on_the_web[1])})"


def _placed(picture: TypedPicture, pictures: list[TypedPicture]) -> str:
    """The symbol that a picture is; or nothing, once it is added to `pictures`."""
    symbol = re.fullmatch(r"(?:\.{1,2}/)*symbols/([\w+-]+)\.\w+", picture.path)
    if symbol:
        return f"{{{symbol[1]}}}"
    pictures.append(picture)
    return ""


def _from_html(html: str, pictures: list[TypedPicture]) -> str:
    def placed(tag: re.Match[str]) -> str:
        attributes = {name.lower(): value for name, _, value in re.findall(r"""(\w+)=(["'])(.*?)\2""", tag[0])}
        path, description, caption = (attributes.get(name, "") for name in ("src", "alt", "title"))
        return _placed(TypedPicture(unquote(path), description, caption), pictures)

    return _HTML_PICTURE.sub(placed, _UNSEEN_HTML.sub("", html))
