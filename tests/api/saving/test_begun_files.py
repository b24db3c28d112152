"""A PDF that another process writes while the rooms are made is saved as any other file is."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from pdf_reader import read_pages
from support import image_file
from tree import snapshot

import cardforge
from cardforge.api import building
from cardforge.api.saving import drafts
from cardforge.system import forking

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="a process is copied only on Linux"),
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded"),
]
STALLED_BUILD = """
import os, time
from cardforge import cli
from cardforge.api import building
from cardforge.draw.document import Document
def stall(*arguments):
    open(f"{os.getpid()}.pid", "w").close()
    time.sleep(120)
building._SECONDS_A_FACE = 1
Document.finish = building._rooms = stall
cli.main()
"""


@pytest.fixture(autouse=True)
def _any_pdf_is_worth_a_core(monkeypatch):
    monkeypatch.setenv("CARDFORGE_JOBS", "2")
    monkeypatch.setattr(building, "_SECONDS_A_FACE", 1)
    # The test runner has threads of its own, which these tests do not touch.
    monkeypatch.setattr(forking, "is_safe", lambda: True)


@pytest.fixture
def pdf_writers(monkeypatch, tmp_path):
    """Gives the processes that have drafted a PDF."""
    add, log = drafts.Drafts.add, tmp_path / "writers.txt"

    def noted(self, target, pieces):
        if target.suffix == ".pdf":
            with log.open("a") as file:
                print(os.getpid(), file=file)
        add(self, target, pieces)

    monkeypatch.setattr(drafts.Drafts, "add", noted)
    return lambda: list(map(int, log.read_text().split()))


def build(folder, output="o"):
    return {kind: path.read_bytes() for kind, path in cardforge.build(cardforge.load_game(folder), output).items()}


def test_it_is_written_elsewhere_with_the_same_bytes_as_on_one_core(game, pdf_writers, monkeypatch):
    on_two = build(game("Torch, Rope"))
    monkeypatch.setenv("CARDFORGE_JOBS", "1")

    assert build(game("Torch, Rope"), "one") == on_two
    assert [writer == os.getpid() for writer in pdf_writers()] == [False, True]
    torch, rope = read_pages(Path("o/game.pdf"))[0].cards
    assert "Torch" in torch.text and "Rope" in rope.text


def test_it_waits_for_pictures_that_need_every_core(write, pdf_writers, monkeypatch, tmp_path):
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "empty"))
    pictures = {f"{color}.png": image_file((1500, 1500), color) for color in ("red", "green", "blue")}
    rows = "name,text,art\n" + "".join(f"{name},Draw a card.,{name}\n" for name in pictures)
    build(write({"cards.csv": rows, **pictures}) / "cards.csv")
    build(write({"cards.csv": rows.replace("Draw", "Burn", 1)}) / "cards.csv")

    assert [writer == os.getpid() for writer in pdf_writers()] == [True, False]


def test_it_is_written_here_if_the_other_process_dies(game, monkeypatch):
    whole = build(game("Torch"), "whole")
    add, here = drafts.Drafts.add, os.getpid()

    def die_halfway(self, target, pieces):
        if os.getpid() != here:
            add(self, target, [b"%PDF-"])
            os._exit(1)
        add(self, target, pieces)

    monkeypatch.setattr(drafts.Drafts, "add", die_halfway)

    assert build(game("Torch")) == whole
    assert not list(Path("o").glob(".*.part"))


def test_its_error_is_raised_and_leaves_the_previous_outputs_whole(game, fill_the_disk):
    build(game("Torch"))
    before = snapshot("o")

    fill_the_disk("game.pdf")
    with pytest.raises(OSError, match=r"No space.*game\.pdf"):
        build(game("Rope"))

    assert snapshot("o") == before


def test_a_users_file_in_its_place_is_kept_and_named_with_the_others(game):
    Path("o").mkdir()
    for name in ("game.pdf", "game.vtt"):
        Path("o", name).write_text("my own notes")
    before = snapshot("o")

    with pytest.raises(FileExistsError, match=r"Also in the way: 1 file \(game\.vtt\).*game\.pdf"):
        build(game("Torch"))

    assert snapshot("o") == before


def test_ctrl_c_ends_the_other_process_and_removes_its_draft(game):
    build(game("Torch"))
    before = snapshot("o")
    restore = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "-c", STALLED_BUILD, "build", game("Rope"), "-o", "o"]

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=restore) as run:
        while not (len(list(Path().glob("*.pid"))) == 2 and any(Path("o").glob(".*.part"))) and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        _, complaint = run.communicate(timeout=60)

    assert run.returncode == 130 and b"Traceback" not in complaint
    assert snapshot("o") == before
    assert [Path("/proc", path.stem).exists() for path in Path().glob("*.pid")] == [False, False]
