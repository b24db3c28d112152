"""Times the preview over HTTP, without a browser."""

import json
import os
import statistics
import subprocess
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from decks import edit_one_card

_SAVES, _PAUSE_SECONDS = 7, 0.5


def preview_delay(folder: Path) -> float:
    """The median seconds from saving the file to having the edited card's new picture, as the page gets it."""
    environment = os.environ | {"CARDFORGE_CACHE": str(folder / "cache")}
    command = [sys.executable, "-m", "cardforge", "preview", ".", "--no-open"]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = server.stdout.readline().strip().rstrip("/")
            return statistics.median(_one_save(folder, address) for _ in range(_SAVES))
        finally:
            server.terminate()


def _one_save(folder: Path, address: str) -> float:
    version = json.loads(_get(f"{address}/state.json"))["version"]
    with ThreadPoolExecutor() as thread:
        next_state = thread.submit(_get, f"{address}/state.json?after={version}")
        time.sleep(_PAUSE_SECONDS)
        start = time.perf_counter()
        name = edit_one_card(folder)
        card = json.loads(next_state.result())["decks"][0]["cards"][0]
    _get(f"{address}/pictures/{card['front']}.png")
    assert card["name"] == name
    return time.perf_counter() - start


def _get(url: str) -> bytes:
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with without_proxy.open(url) as answer:
        return answer.read()
