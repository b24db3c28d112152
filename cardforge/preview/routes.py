"""What each address answers. No part of an address is ever used as a file's path."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cardforge.load.translation.languages import asked_language
from cardforge.model.finding import GameError, UsageError
from cardforge.model.game import Game
from cardforge.preview import exports
from cardforge.preview.pictures import FacePictures
from cardforge.preview.refusals import as_sentence, why_refused
from cardforge.preview.session import Session
from cardforge.preview.worker import Urgency, Worker

_PAGE = Path(__file__).parent / "page"
_PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURE = re.compile(r"/pictures/(\w+)\.png")
_SIZES = range(16, 3001)
_DEFAULT_SIZE = 640
_PATIENCE_SECONDS = 25


class Answer(NamedTuple):
    """The body of a response, with its media type."""

    content: bytes
    type: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}


def refusal(status: HTTPStatus, message: str) -> Answer:
    return Answer(f"{message}\n".encode(errors="replace"), "text/plain; charset=utf-8", status)


class Routes:
    """Answers the page's requests, and hands any layout or drawing to the worker."""

    def __init__(self, session: Session, worker: Worker) -> None:
        self._session = session
        self._worker = worker
        self._pictures = FacePictures(worker)
        self._table: tuple[Game, bytes] | None = None
        self._page = {
            "/" if path.name == "index.html" else f"/page/{path.name}": path
            for path in _PAGE.iterdir()
            if path.suffix in _PAGE_TYPES
        }

    def answer(self, method: str, path: str, query: dict[str, str]) -> Answer:
        try:
            return self._post(path, query) if method == "POST" else self._get(path, query)
        except GameError as error:
            return refusal(HTTPStatus.CONFLICT, why_refused(error.findings))
        except UsageError as error:
            return refusal(HTTPStatus.BAD_REQUEST, as_sentence(str(error)))

    def _post(self, path: str, query: dict[str, str]) -> Answer:
        if path == "/reload":
            self._worker.ask(Urgency.RELOAD, self._session.reload)
        elif path == "/language":
            code = asked_language(query["code"]) if "code" in query else None
            self._worker.ask(Urgency.RELOAD, lambda: self._session.switch_language(code))
        else:
            return refusal(HTTPStatus.NOT_FOUND, "There is nothing to post to here.")
        return self._get("/state.json", {})

    def _get(self, path: str, query: dict[str, str]) -> Answer:
        session = self._session
        if path in self._page:
            file = self._page[path]
            return Answer(file.read_bytes(), f"{_PAGE_TYPES[file.suffix]}; charset=utf-8")
        if path == "/state.json":
            return Answer(session.state(query.get("after"), _PATIENCE_SECONDS).json, "application/json")
        picture = _PICTURE.fullmatch(path)
        if picture:
            return self._picture(picture[1], query)
        if path == "/table.png":
            return Answer(self._worker.ask(Urgency.EXPORT, self._table_png), "image/png")
        if path == "/download/pdf":
            options: dict[str, object] = {name: query[name] for name in query.keys() & {"paper", "layout"}}
            options |= {name: query.get(name) == "1" for name in ("parts", "rules")}
            return self._download("application/pdf", lambda game: exports.pdf(game, session.subject, options))
        if path == "/download/room":
            is_legacy = query.get("legacy") == "1"
            return self._download("application/zip", lambda game: exports.room(game, session.subject, is_legacy))
        return refusal(HTTPStatus.NOT_FOUND, "There is nothing here. The preview is at /.")

    def _picture(self, name: str, query: dict[str, str]) -> Answer:
        size = query.get("size", str(_DEFAULT_SIZE))
        if not re.fullmatch(r"[0-9]{1,4}", size) or int(size) not in _SIZES:
            raise UsageError(f"size is a number of pixels from {_SIZES[0]} to {_SIZES[-1]}")
        face = self._session.face(name)
        if face is None:
            return refusal(HTTPStatus.NOT_FOUND, "No card has this face now.")
        picture = self._pictures.png(face, int(size), query.get("bleed") == "1")
        # The name stands for the content, so a browser need never ask twice.
        return Answer(picture, "image/png", headers={"Cache-Control": "private, max-age=86400, immutable"})

    def _table_png(self) -> bytes:
        game = self._session.game()
        if self._table is None or self._table[0] is not game:
            self._table = game, exports.table(game, self._session.subject)
        return self._table[1]

    def _download(self, media_type: str, make: Callable[[Game], exports.Download]) -> Answer:
        name, content = self._worker.ask(Urgency.EXPORT, lambda: make(self._session.game()))
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return Answer(content, media_type, headers={"Content-Disposition": disposition})
