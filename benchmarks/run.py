"""Times cardforge beside its peers and its first release, and prints the table for docs/performance.md."""

import argparse
import compileall
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import decks
import fontpkg_fira_sans
from preview_delay import preview_delay
from timing import Timing, in_turns, timed

HERE = Path(__file__).resolve().parent
# The Makefile installs these.
PEER_PYTHON = HERE / ".peer/bin/python"
RELEASED_PYTHON = HERE / ".released/bin/python"
RELEASE = "`911cb52`"
# protograf draws fronts only.
FRONTS = ("--layout", "sheet")

Job = Callable[[], Timing]


def cardforge(
    folder: Path, *arguments: str, python: str | Path = sys.executable, is_fresh: bool = True, **environment: str
) -> Job:
    """A run of cardforge. Each version has its own cache and output, which a fresh run starts without."""
    own = folder / ("released" if python == RELEASED_PYTHON else "current")
    output = [] if arguments[0] in ("lint", "simulate") else ["-o", f"{own}/out/"]

    def run() -> Timing:
        if is_fresh:
            shutil.rmtree(own, ignore_errors=True)
            # `print` keeps its record there.
            shutil.rmtree(folder / "out", ignore_errors=True)
        command = [python, "-m", "cardforge", *arguments, *output]
        return timed(command, folder, {"CARDFORGE_CACHE": str(own / "cache"), **environment})

    return run


def protograf(folder: Path, output: str) -> Job:
    # It looks for fonts in the user's home.
    home = folder.parent / "home"
    for fonts in (".fonts", "Library/Fonts"):
        shutil.copytree(fontpkg_fira_sans.ROOT / "files", home / fonts, dirs_exist_ok=True)
    return lambda: timed([PEER_PYTHON, HERE / "protograf_deck.py"], folder, {"JOB": output, "HOME": str(home)})


def show(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def show_ratio(job: str, own: Timing, rival: str, other: Timing) -> None:
    show(job, own, f"{rival}: {other}", f"{other.seconds / own.seconds:.1f}x faster")


def time_print(scratch: Path, runs: int) -> None:
    # The first run of each indexes fonts, and is not timed.
    small = decks.illustrated(scratch, 110)
    cardforge(small, "print", ".", *FRONTS)()
    protograf(small, "pdf")()
    folder = decks.illustrated(scratch, 1100)
    jobs = [cardforge(folder, "print", game, *FRONTS) for game in (".", "cards.csv")]
    plain, adaptive, peer = in_turns(runs, *jobs, protograf(folder, "pdf"))
    show_ratio("`print`, 1,100 cards, the benchmark's card", plain, "protograf", peer)
    show_ratio("`print cards.csv`, 1,100 cards, no template", adaptive, "protograf", peer)


def time_images(scratch: Path, runs: int) -> None:
    folder = decks.illustrated(scratch, 110)
    own, peer = in_turns(runs, cardforge(folder, "images", "."), protograf(folder, "png"))
    show_ratio("`images`, 110 cards, the benchmark's card", own, "protograf", peer)


def time_build(scratch: Path, runs: int) -> None:
    folder = decks.illustrated(scratch, 1100)
    own, released = in_turns(runs, *_both_versions(folder, "cards.csv", is_fresh=True))
    show_ratio("`build cards.csv`, 1,100 cards, empty cache", own, RELEASE, released)
    build, build_released = _both_versions(folder, "cards.csv", is_fresh=False)

    def edit_and_build() -> Timing:
        decks.edit_one_card(folder)
        return build()

    own, released = in_turns(runs, edit_and_build, build_released)
    show_ratio("The same after editing one card", own, RELEASE, released)


def time_bang(scratch: Path, runs: int) -> None:
    for job, is_fresh in (("`build bang`, empty cache", True), ("`build bang`, nothing changed", False)):
        own, released = in_turns(runs, *_both_versions(scratch, "bang", is_fresh))
        show_ratio(job, own, RELEASE, released)


def _both_versions(folder: Path, game: str, is_fresh: bool) -> list[Job]:
    pythons = (sys.executable, RELEASED_PYTHON)
    return [cardforge(folder, "build", game, python=python, is_fresh=is_fresh) for python in pythons]


def time_lint(scratch: Path, runs: int) -> None:
    folder = decks.with_photos(scratch, 220)
    (own,) = in_turns(runs, cardforge(folder, "lint", "cards.csv"))
    show("`lint`, 220 cards, each with a 10 MB photo", own, "", "")
    shutil.rmtree(folder)
    jobs = [cardforge(decks.with_missing_art(scratch, count), "lint", "cards.csv") for count in (600, 60)]
    many, few = in_turns(runs, *jobs)
    show("`lint`, 600 cards whose art is missing", many, f"60: {few}", f"{many.seconds / few.seconds:.1f}x the time")


def time_preview(scratch: Path, runs: int) -> None:
    seconds = preview_delay(decks.illustrated(scratch, 110))
    show("`preview`, from a save to the new picture, 110 cards", f"{seconds:.2f} s", "", "")


def time_simulate(scratch: Path, runs: int) -> None:
    simulate = cardforge(scratch, "simulate", "bang", "--players", "5", "--games", "1000", CARDFORGE_JOBS="1")
    own, peer = in_turns(runs, simulate, lambda: timed([PEER_PYTHON, HERE / "rlcard_uno.py", "7000"], scratch, {}))
    show_ratio("`simulate bang`, 1,000 games of five, one core", own, "7,000 games of UNO in RLCard", peer)


GROUPS = {
    "print": time_print,
    "images": time_images,
    "build": time_build,
    "bang": time_bang,
    "lint": time_lint,
    "preview": time_preview,
    "simulate": time_simulate,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=GROUPS, help="one group of jobs; repeatable")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()

    # An installed release has its modules compiled, so this one must too.
    compileall.compile_dir(HERE.parent / "cardforge", quiet=1)
    machine = f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, median of {arguments.runs}\n")
    show("Job", "cardforge", "Against", "Ratio")
    show("---", "---", "---", "---")
    with tempfile.TemporaryDirectory() as scratch:
        for group in arguments.only or GROUPS:
            GROUPS[group](Path(scratch), arguments.runs)


if __name__ == "__main__":
    main()
