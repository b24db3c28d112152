"""Downloads a Google Sheet that anyone with the link may view."""

from __future__ import annotations

import http.client
import os
import re
import threading
import urllib.error
import urllib.request
from concurrent.futures import Future
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from cardforge.load.formats import limits
from cardforge.load.formats.links import SheetLink
from cardforge.model import codes
from cardforge.model.finding import Problem

# For tests. It is read from the environment, which a game cannot set.
SERVER_SETTING = "CARDFORGE_SHEETS_SERVER"
_GOOGLE = "https://docs.google.com"
_GOOGLE_DOWNLOADS = re.compile(r"https://(docs\.google\.com|doc-[a-z0-9-]+\.googleusercontent\.com)/")
_MOST_REDIRECTS = 5
_DOWNLOAD_IT = "try again, or download the sheet as XLSX and use that file"


def download(link: SheetLink) -> tuple[str, bytes]:
    """The sheet's title and content. Raises a Problem."""
    result: Future[tuple[str, bytes]] = Future()

    def work() -> None:
        try:
            result.set_result(_fetch(link))
        except Exception as error:
            result.set_exception(error)

    # A socket's time-out covers neither a name lookup nor an answer that trickles in.
    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS)
    except TimeoutError:
        message = f"Google Sheets did not answer within {limits.DOWNLOAD_SECONDS} seconds"
    except (OSError, http.client.HTTPException, ValueError) as error:
        message = f"the download from Google Sheets failed: {getattr(error, 'reason', None) or error}"
    raise Problem(codes.NOT_FETCHED, message, _DOWNLOAD_IT)


def may_follow(address: str, server: str) -> bool:
    """Whether a redirect stays with Google, or with the test server that stands in for it."""
    return bool(_GOOGLE_DOWNLOADS.match(address)) if server == _GOOGLE else address.startswith(f"{server}/")


def _fetch(link: SheetLink) -> tuple[str, bytes]:
    server = os.environ.get(SERVER_SETTING, "").rstrip("/") or _GOOGLE
    # With no handler for redirects or errors, each answer comes back here to be judged.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler(None if server == _GOOGLE else {}))
    opener.add_handler(urllib.request.HTTPHandler() if server.startswith("http:") else urllib.request.HTTPSHandler())
    address = server + link.export_path
    for _ in range(_MOST_REDIRECTS + 1):
        with opener.open(address, timeout=limits.DOWNLOAD_SECONDS + 1) as answer:
            if answer.status not in (301, 302, 303, 307, 308):
                return _content(answer)
            address = urljoin(address, answer.headers.get("Location", ""))
        if urlsplit(address).hostname == "accounts.google.com" or "/ServiceLogin" in address:
            raise _private()
        if not may_follow(address, server):
            raise Problem(
                codes.NOT_FETCHED, "the link leads away from Google Sheets, and is not followed", _DOWNLOAD_IT
            )
    raise Problem(codes.NOT_FETCHED, "the link redirects too many times", _DOWNLOAD_IT)


def _content(answer: Any) -> tuple[str, bytes]:
    if answer.status in (401, 403) or (answer.status == 200 and answer.headers.get_content_type() == "text/html"):
        raise _private()
    if answer.status in (400, 404, 410):
        hint = "copy the link again from the Share button; an Excel file kept in Drive has to be downloaded"
        raise Problem(codes.NOT_FETCHED, "Google Sheets has no such sheet or tab", hint)
    if answer.status != 200:
        raise Problem(codes.NOT_FETCHED, f"Google Sheets answered with status {answer.status}", _DOWNLOAD_IT)
    most = limits.DOWNLOAD_MEGABYTES * 1_000_000
    is_declared_too_large = (answer.length or 0) > most
    data = b"" if is_declared_too_large else answer.read(most + 1)
    if is_declared_too_large or len(data) > most:
        hint = "remove pictures from the sheet, or download it and use that file"
        raise limits.past(f"the sheet is larger than {limits.DOWNLOAD_MEGABYTES} MB", hint=hint)
    if answer.length:
        raise Problem(codes.NOT_FETCHED, "the download from Google Sheets was cut off", _DOWNLOAD_IT)
    return _title(answer), data


def _title(answer: Any) -> str:
    """The sheet's title, which comes as the name of the download."""
    encoded = re.search(r"filename\*=UTF-8''([^;]+)", answer.headers.get("Content-Disposition", ""), re.IGNORECASE)
    name = unquote(encoded[1]) if encoded else answer.headers.get_filename() or ""
    title = " ".join(re.findall(r"[\w'&+!-]+", name.rpartition(".")[0]))[:80]
    return title or "Google Sheet"


def _private() -> Problem:
    hint = "in Google Sheets press Share, and set General access to 'Anyone with the link'"
    return Problem(codes.NOT_FETCHED, "this Google Sheet is private", hint)
