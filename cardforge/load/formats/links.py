"""Recognises a Google Sheets link. No other address is ever a source."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardforge.model import codes
from cardforge.model.finding import Problem

_ADDRESS = re.compile(r"\s*([a-z][a-z0-9+.-]+://|docs\.google\.com/)", re.IGNORECASE)
_SHEET = re.compile(
    r"(?:https?://)?docs\.google\.com/spreadsheets/(?:u/[0-9]+/)?"
    r"d/(?P<published>e/)?(?P<key>[A-Za-z0-9_-]{2,200})(?P<rest>[/?#]\S*)?"
)


class SheetLink(NamedTuple):
    """The parts of a link to a Google Sheet."""

    key: str
    # From File > Share > Publish to web, rather than from the Share button.
    is_published: bool
    tab: str | None

    @property
    def export_path(self) -> str:
        """Its download path, from the checked parts alone. A workbook has no tab numbers, so one tab comes as CSV."""
        path = f"e/{self.key}/pub?output=" if self.is_published else f"{self.key}/export?format="
        return f"/spreadsheets/d/{path}" + ("xlsx" if self.tab is None else f"csv&gid={self.tab}")


def is_link(name: object) -> bool:
    return isinstance(name, str) and bool(_ADDRESS.match(name))


def sheet_link(address: str) -> SheetLink:
    """The parts of a Google Sheets link. Raises a Problem for any other address."""
    match = _SHEET.fullmatch(address.strip())
    if not match:
        hint = "use a link that starts https://docs.google.com/spreadsheets/d/, or download the file"
        raise Problem(codes.NOT_FETCHED, "this is not a Google Sheets link, and no other address is fetched", hint)
    tabs = re.findall(r"[?#&]gid=([0-9]{1,12})", match["rest"] or "")
    return SheetLink(match["key"], bool(match["published"]), tabs[-1] if tabs else None)
