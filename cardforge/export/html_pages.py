"""What the self-contained HTML pages share: their Jinja set-up, and pictures that lie inside the page."""

from __future__ import annotations

import base64
from importlib.resources import files

import jinja2


def page_environment(package: str) -> jinja2.Environment:
    """Jinja for the page.html and page.css of that package. Every value is escaped, so a card's text stays text."""
    return jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: files(package).joinpath(name).read_text("utf-8")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )


def jpeg_address(content: bytes) -> str:
    """An address for `src` that holds the JPEG file itself."""
    return "data:image/jpeg;base64," + base64.b64encode(content).decode()
