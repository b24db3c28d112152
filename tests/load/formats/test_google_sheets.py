"""Against a local server only."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support import only
from workbook_writer import xlsx

import cardforge
from cardforge.load.formats import google_sheets, limits

LINK = "https://docs.google.com/spreadsheets/d/abc_123"
BOOK = xlsx({"Items": [["name", "count"], ["Torch", 3]], "Heroes": [["name"], ["Ada"]]})
EXPORT = "/spreadsheets/d/abc_123/export?format="


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.answers.get(self.path, (404, {}, b""))
        if body is None:
            self.server.finished.wait()
            return
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def serve():
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.asked, server.answers, server.finished = [], {}, threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.finished.set()
        server.shutdown()
        server.server_close()


@pytest.fixture(autouse=True)
def server(serve, monkeypatch):
    server = serve()
    monkeypatch.setenv(google_sheets.SERVER_SETTING, server.address)
    title = {"Content-Disposition": "attachment; filename=\"x.xlsx\"; filename*=UTF-8''..%2FM%C3%B6we%20Bay.xlsx"}
    server.answers |= {EXPORT + "xlsx": (307, {"Location": "/file"}, b""), "/file": (200, title, BOOK)}
    return server


def test_a_share_link_is_a_game(run):
    game = cardforge.load_game(f"{LINK}/edit?usp=sharing")

    assert (game.id, game.read_findings) == ("mowe-bay", ())
    assert [(card.deck, card.name, card.count) for card in game.cards] == [("items", "Torch", 3), ("heroes", "Ada", 1)]
    assert "Torch" in run("cards", LINK).stdout


def test_decks_share_one_download(load, server):
    game = load(f'decks: {{items: {{cards: "{LINK}/edit"}}, d: {{cards: "{LINK}/edit#gid=5", sheet: Heroes}}}}')

    assert [card.name for card in game.cards] == ["Torch", "Ada"]
    assert server.asked == [EXPORT + "xlsx", "/file"]


@pytest.mark.parametrize(
    ("link", "path"),
    [
        (f"{LINK}/edit?gid=7#gid=7", EXPORT + "csv&gid=7"),
        ("docs.google.com/spreadsheets/u/0/d/e/2PACX/pubhtml?gid=7", "/spreadsheets/d/e/2PACX/pub?output=csv&gid=7"),
    ],
)
def test_a_link_to_one_tab(server, link, path):
    server.answers[path] = 200, {}, b"name\nRope\n"
    game = cardforge.load_game(link)

    assert [card.name for card in game.cards] == ["Rope"]
    assert "one tab" in only(game.read_findings).message


def test_new_keeps_the_link(tmp_path):
    text = cardforge.new_game("g", LINK).read_text(encoding="utf-8")

    assert text.count(LINK) == 2
    assert [card.name for card in cardforge.load_game("g").cards] == ["Torch", "Ada"]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((401, {}, b""), "private"),
        ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "private"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<html>Sign in"), "private"),
        ((404, {}, b""), "no such sheet"),
        ((500, {}, b""), "status 500"),
        ((302, {"Location": "/file"}, b""), "too many times"),
        ((200, {"Content-Length": "9999"}, b"name\nA\n"), "cut off"),
        ((200, {"Content-Length": "99999999"}, b""), "larger than 1 MB"),
        ((200, {}, b"x" * 1_000_001), "larger than 1 MB"),
        ((200, {}, None), "did not answer"),
    ],
)
def test_a_failed_download_is_explained_at_the_link(load, server, monkeypatch, answer, words):
    monkeypatch.setattr(limits, "DOWNLOAD_MEGABYTES", 1)
    if answer[2] is None:
        monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.1)
    server.answers["/file"] = answer
    finding = only(cardforge.lint(load(f"decks:\n  d:\n    cards: {LINK}\n")))

    assert words in finding.message
    assert (finding.severity, finding.place.line) == ("error", 3)


def test_no_other_address_is_fetched(load, server, serve):
    other = serve()
    server.answers["/file"] = 302, {"Location": f"{other.address}/cards.csv"}, b""
    disguised = other.address.replace("//", "//docs.google.com@") + "/spreadsheets/d/abc_123"
    links = [LINK, f"{other.address}/cards.csv", disguised, f"{server.address}/file"]

    assert [only(load(f'decks: {{d: {{cards: "{link}"}}}}').read_findings).code for link in links] == ["L015"] * 4
    assert (other.asked, server.asked) == ([], [EXPORT + "xlsx", "/file"])


@pytest.mark.parametrize(
    ("address", "is_followed"),
    [
        ("https://doc-0s-8c-sheets.googleusercontent.com/export/x", True),
        ("http://doc-0s-8c-sheets.googleusercontent.com/export/x", False),
        ("https://doc-0s.googleusercontent.com.example.invalid/", False),
        ("https://docs.google.com@example.invalid/", False),
    ],
)
def test_the_rule_for_googles_redirects(address, is_followed):
    """The rule alone: nothing is requested."""
    assert google_sheets.may_follow(address, "https://docs.google.com") is is_followed
