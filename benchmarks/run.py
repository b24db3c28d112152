"""Times whole cardforge and protograf processes on the same deck: run.py PEER_PYTHON [RUNS]. For Linux and macOS."""

import compileall
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans

HERE = Path(__file__).resolve().parent
CARDFORGE = [sys.executable, "-m", "cardforge"]
MEGABYTE = 1e6


class Timing(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def timed(command: list, folder: Path, **environment: str) -> Timing:
    """The memory is the peak of the largest process."""
    start = time.perf_counter()
    with (log := folder / "log.txt").open("wb") as file:
        process = subprocess.Popen(command, cwd=folder, env=os.environ | environment, stdout=file, stderr=file)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{log.read_text()}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE)


def median(timings: list[Timing]) -> Timing:
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


def deck(top: Path, count: int) -> Path:
    shutil.copytree(HERE / "game", folder := top / f"deck{count}")
    subprocess.run([sys.executable, HERE / "workload.py", str(count), folder], check=True)
    return folder


def ours(folder: Path, *arguments: str, is_fresh: bool = True) -> Timing:
    for name in ("cache", "out") if is_fresh else ():
        shutil.rmtree(folder / name, ignore_errors=True)
    return timed([*CARDFORGE, arguments[0], ".", *arguments[1:]], folder, CARDFORGE_CACHE=str(folder / "cache"))


def edit_one_card(folder: Path, word: str) -> None:
    header, first, *rest = (folder / "cards.csv").read_text().splitlines()
    (folder / "cards.csv").write_text("\n".join([header, f"{word},{first.partition(',')[2]}", *rest]))


def megabytes(paths) -> float:
    return sum(path.stat().st_size for path in paths) / MEGABYTE


def preview_seconds(folder: Path) -> float:
    """From saving the file to having the edited card's new picture, as the page gets it."""
    environment = os.environ | {"CARDFORGE_CACHE": str(folder / "cache")}
    command = [*CARDFORGE, "preview", ".", "--no-open"]
    opener, seconds = urllib.request.build_opener(urllib.request.ProxyHandler({})), []
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            address = server.stdout.readline().decode().strip().rstrip("/")

            def get(path: str) -> bytes:
                with opener.open(address + path) as answer:
                    return answer.read()

            def picture(state: dict) -> bytes:
                return get(f"/pictures/{state['decks'][0]['cards'][0]['front']}.png")

            picture(state := json.loads(get("/state.json")))
            for number in range(7):
                with ThreadPoolExecutor() as thread:
                    waiting = thread.submit(get, f"/state.json?after={state['version']}")
                    time.sleep(0.5)
                    start = time.perf_counter()
                    edit_one_card(folder, f"Saved {number}")
                    picture(state := json.loads(waiting.result()))
                seconds.append(time.perf_counter() - start)
                assert state["decks"][0]["cards"][0]["name"] == f"Saved {number}"
        finally:
            server.terminate()
    return statistics.median(seconds)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main(top: Path, peer_python: str, runs: int) -> None:
    # protograf looks for fonts in the user's home.
    for fonts in (".fonts", "Library/Fonts"):
        shutil.copytree(fontpkg_fira_sans.ROOT / "files", top / "home" / fonts)
    small, large, huge = (deck(top, count) for count in (110, 1100, 11000))
    printing = ("print", "--layout", "sheet", "-o", "out/cards.pdf")

    def peer(folder: Path, job: str) -> Timing:
        return timed(
            [Path(peer_python).absolute(), HERE / "protograf_deck.py"], folder, JOB=job, HOME=str(top / "home")
        )

    def compare(name: str, folder: Path, job: str, *arguments: str) -> Timing:
        pairs = [(ours(folder, *arguments), peer(folder, job)) for _ in range(runs)]
        own, other = map(median, zip(*pairs, strict=True))
        row(name, own, f"protograf: {other}", f"{other.seconds / own.seconds:.1f}x faster")
        return own

    # Neither is timed while it compiles its modules or indexes fonts.
    compileall.compile_dir(HERE.parent / "cardforge", quiet=1)
    ours(small, *printing), peer(small, "pdf")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}, median of {runs}\n")
    row("Job", "cardforge", "Against", "Ratio")
    row(*["---"] * 4)
    compare("`print`, 110 cards", small, "pdf", *printing)
    for_large = compare("`print`, 1,100 cards", large, "pdf", *printing)
    pdf, art = megabytes([large / "out/cards.pdf"]), megabytes(large.glob("art/*"))
    row("That PDF", f"{pdf:.1f} MB", f"its art: {art:.1f} MB", f"{pdf / art:.2f}x")
    compare("`images`, 110 cards at 300 dpi", small, "png", "images", "-o", "out")
    own, other = megabytes(small.glob("out/**/*.png")), megabytes(small.glob("*.png"))
    row("Those PNGs", f"{own:.1f} MB", f"protograf: {other:.1f} MB", f"{own / other:.2f}x")
    for command in ("images", "room"):
        first, again = ours(large, command), []
        for number in range(runs):
            edit_one_card(large, f"Edited {number}")
            again.append(ours(large, command, is_fresh=False))
        ratio = first.seconds / median(again).seconds
        row(
            f"`{command}` after editing one card of 1,100",
            median(again),
            f"empty cache: {first}",
            f"{ratio:.1f}x faster",
        )
    row("`preview`, save to picture, 110 cards", f"{preview_seconds(small):.2f} s", "", "")
    for_huge = median([ours(huge, *printing) for _ in range(runs)])
    growth = (for_huge.megabytes - for_large.megabytes) / (megabytes([huge / "out/cards.pdf"]) - pdf)
    ratios = f"{for_huge.seconds / for_large.seconds:.1f}x the time; memory grows {growth:.1f}x as the output does"
    row("`print`, 11,000 cards", for_huge, "1,100 cards", ratios)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 3)
