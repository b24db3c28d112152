"""A run that fails, is killed or meets an open file leaves the previous output whole."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from pdf_reader import read_pages
from tree import snapshot

import cardforge
from cardforge.api.saving import drafts

posix_only = pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")


def stopped_run(signal_name, method, at_call, *arguments):
    """Runs a command that sends itself a signal after a call to a method of Path."""
    script = f"""if True:
        import itertools, pathlib, signal
        from cardforge import cli
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        original, calls = pathlib.Path.{method}, itertools.count(1)
        def stopping(path, *arguments, **keywords):
            result = original(path, *arguments, **keywords)
            if path.suffix == ".part" and next(calls) == {at_call}:
                signal.raise_signal(signal.{signal_name})
            return result
        pathlib.Path.{method} = stopping
        cli.main()"""
    result = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True)
    assert result.returncode != 0 and b"Traceback" not in result.stderr


def test_a_full_disk_leaves_the_previous_output_whole(game, fill_the_disk):
    cardforge.build(cardforge.load_game(game("Torch")), "o")
    before = snapshot("o")

    fill_the_disk("overview.png")
    with pytest.raises(OSError, match=r"No space.*overview\.png"):
        cardforge.build(cardforge.load_game(game("Rope")), "o")

    assert snapshot("o") == before


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_run_that_is_stopped_cleans_up(game, run, name):
    run("print", game("Torch"), "-o", "o/")
    before = snapshot("o")
    stopped_run(name, "open", 1, "print", game("Rope"), "-o", "o/")

    assert snapshot("o") == before


@posix_only
def test_a_killed_runs_drafts_are_cleared_by_the_next_but_not_a_running_ones_or_the_users(game, run):
    run("print", game("Torch"), "-o", "o/")
    stopped_run("SIGKILL", "open", 1, "print", game("Rope"), "-o", "o/")
    assert len(list(Path("o").glob(".*.part"))) == 1
    assert "Torch" in read_pages(Path("o/game.pdf"))[0].cards[0].text

    others = [f".game.pdf.{os.getppid()}.part", "film.mkv.part", ".film.mkv.99999999.part"]
    for name in others:
        Path("o", name).write_text("not ours")
    run("print", game("Rope"), "-o", "o/")
    assert sorted(path.name for path in Path("o").iterdir()) == sorted([*others, "game.pdf"])


@posix_only
def test_pictures_from_a_run_that_was_killed_among_its_replacements_are_ours(game, run):
    arguments = ("--dpi", "20", "-o", "o")
    run("images", game("A, B, C"), *arguments)
    stopped_run("SIGKILL", "replace", 3, "images", game("{name: A, text: x}, {name: B, text: x}, C"), *arguments)

    assert run("images", game("{name: A, text: y}, {name: B, text: y}, C"), *arguments).exit_code == 0
    assert not list(Path("o").glob(".*.part"))


def test_a_pdf_that_a_viewer_holds_open_on_windows_stops_the_build_before_anything_is_replaced(game, run, monkeypatch):
    def built(coin):
        folder = game(coin)
        with (folder / "game.yaml").open("a") as file:
            file.write(f"\ncomponents: {{c: {{cards: [{coin}]}}}}")
        return run("build", folder, "-o", "o")

    def rename_as_windows_does(path, target):
        if path.name == "game-parts.pdf":
            raise PermissionError(13, "The process cannot access the file")

    built("Gold")
    before = snapshot("o")
    monkeypatch.setattr(drafts, "_is_windows", lambda: True)
    monkeypatch.setattr(Path, "rename", rename_as_windows_does)
    result = built("Silver")

    assert result.exit_code == 2 and "game-parts.pdf: it is open in another program" in result.stderr
    assert snapshot("o") == before


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_folder_name_that_is_not_utf8_stops_nothing(game, run):
    folder = game("Torch").rename(os.fsdecode(b"caf\xe9"))
    for command in ("build", "images", "tts", "report", "print"):
        result = run(command, folder, "-o", f"{folder}/{command}/")
        assert result.exit_code == 0, result.stderr

    assert "Café" in read_pages(Path(os.fsdecode(result.stdout_bytes.strip())))[0].text
