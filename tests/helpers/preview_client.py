"""Runs a preview on a thread and talks to it over HTTP, as a script would."""

import http.client
import io
import json
import threading
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from PIL import Image

import cardforge
from cardforge.preview.reading import Subject
from cardforge.preview.running import Preview

GAME = "name: Camp\ndecks:\n  gear: {cards: gear.csv}\n"
GEAR = "name,count,text\nTorch,2,Burns.\nRope,1,Holds.\nTent,3,Shelters.\n"
CAMP = {"game.yaml": GAME, "gear.csv": GEAR}


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Client:
    def __init__(self, url):
        self.url, self.port = url, urlsplit(url).port

    def ask(self, path, method="GET", headers=()):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, headers=dict(headers))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def state(self, after=""):
        return json.loads(self.ask(f"/state.json?after={after}").body)

    def until(self, holds):
        """The first state of which it holds. Fails if the preview has nothing more to say."""
        state = self.state()
        while not holds(state):
            version, state = state["version"], self.state(state["version"])
            assert state["version"] != version, state
        return state

    def picture(self, face, query=""):
        reply = self.ask(f"/pictures/{face}.png?{query}")
        assert reply.status == 200, reply.body
        return Image.open(io.BytesIO(reply.body)).convert("RGB")


def cards(state):
    return {card["name"]: card for deck in state["decks"] for card in deck["cards"]}


@contextmanager
def previewing(game, port=0, expansions=(), **subject):
    preview = Preview(
        Subject(partial(cardforge.load_game, game, expansions=expansions), **subject), port, lambda reading: None
    )
    thread = threading.Thread(target=preview.run)
    thread.start()
    try:
        yield Client(preview.url)
    finally:
        preview.stop()
        thread.join()
