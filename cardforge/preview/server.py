"""HTTP on 127.0.0.1, for this machine's own browser."""

from __future__ import annotations

import errno
import os
import re
import socketserver
from concurrent.futures import CancelledError
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

from cardforge.model.finding import UsageError
from cardforge.preview.reading import explain
from cardforge.preview.routes import Answer, Routes, refusal

ADDRESS = "127.0.0.1"
USUAL_PORTS = range(8730, 8750)
# A site whose name is made to lead here still sends that name. Any port will do, so that it can be forwarded.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(socketserver.ThreadingTCPServer):
    """The preview's server. It is no HTTPServer, which looks up the machine's name and can take seconds over it."""

    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, routes: Routes) -> None:
        super().__init__((ADDRESS, port), _Handler)
        self.routes = routes
        self.url = f"http://{ADDRESS}:{self.server_address[1]}/"


def listen(port: int | None, routes: Routes) -> Server:
    """With no port, the first usual one that is free, or else any."""
    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return Server(usual, routes)
    try:
        return Server(port or 0, routes)
    except OSError as error:
        why = "is in use, perhaps by another preview" if error.errno == errno.EADDRINUSE else "cannot be used"
        detail = "" if error.errno == errno.EADDRINUSE else f" ({error.strerror})"
        raise UsageError(f"port {port or 0} {why}{detail}; give another --port, or none to take a free one") from None


class _Handler(BaseHTTPRequestHandler):
    """One connection from the page."""

    server: Server
    protocol_version = "HTTP/1.1"
    # Otherwise a small answer can wait 40 ms behind its headers.
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A page drops its requests when it is closed or hidden.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        answer = self._refusal() or self._answer()
        self.send_response(answer.status)
        own = {"Content-Type": answer.type, "Content-Length": str(len(answer.content)), **answer.headers}
        if self.command == "POST":
            # Its body is not read, and must not be taken for the next request.
            own["Connection"] = "close"
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(answer.content)

    do_HEAD = do_POST = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _refusal(self) -> Answer | None:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _OWN_HOST.fullmatch(hosts[0].strip()):
            return refusal(HTTPStatus.FORBIDDEN, f"The preview answers only to {ADDRESS} and localhost.")
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_foreign |= self.headers.get("Origin") not in (None, f"http://{hosts[0]}")
        # Another site may link to the page, but not make the preview work for it.
        if is_foreign and self.path.partition("?")[0] != "/":
            return refusal(HTTPStatus.FORBIDDEN, "The preview does not answer other sites' pages.")
        return None

    def _answer(self) -> Answer:
        path, _, query = self.path.partition("?")
        try:
            return self.server.routes.answer(self.command, path, dict(parse_qsl(query)))
        except CancelledError:
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The preview has stopped.")
        except Exception as error:  # One picture that cannot be drawn must not end the preview.
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, explain(error))
