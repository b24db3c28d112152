"""What the self-contained HTML pages share: their Jinja set-up, and pictures that lie inside the page.

Each page's package has a page.html that extends base_page.html, and a page.css that adds to base_page.css.
"""

from __future__ import annotations

import base64
from importlib.resources import files

import jinja2

_SHARED_FILES = ("base_page.html", "base_page.css")


def page_environment(package: str) -> jinja2.Environment:
    """Jinja for the page.html and page.css of that package. Every value is escaped, so a card's text stays text."""

    def source_of(name: str) -> str:
        home = __package__ if name in _SHARED_FILES else package
        return files(home).joinpath(name).read_text("utf-8")

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(source_of),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )


def jpeg_address(content: bytes) -> str:
    """An address for `src` that holds the JPEG file itself."""
    return "data:image/jpeg;base64," + base64.b64encode(content).decode()
