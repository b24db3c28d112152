import shutil
import textwrap

import pytest
from support import PROJECT
from typer.testing import CliRunner

import cardforge
from cardforge.cli.commands import app
from cardforge.layout.text import font_files


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDFORGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test depends on the machine's fonts, or writes into the checkout."""
    monkeypatch.setattr(font_files, "system_families", dict)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    """Writes files into a game folder and returns the folder."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return tmp_path / "game"

    return write


@pytest.fixture
def load(write):
    return lambda game_yaml, files=(): cardforge.load_game(write({"game.yaml": game_yaml, **dict(files)}))


@pytest.fixture
def lint(load):
    return lambda game_yaml, files=(): cardforge.lint(load(game_yaml, files))


@pytest.fixture
def design(load):
    """A game of one card, drawn by the given template."""

    def design(template, card="{name: Torch}", size="60x90mm", files=(), more=""):
        game_yaml = f"card_size: {size}\n{more}\ndecks:\n  d:\n    template: t.yaml\n    cards:\n      - {card}\n"
        return load(game_yaml, {"t.yaml": template, **dict(files)})

    return design


@pytest.fixture
def run():
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="session")
def shared():
    """The folder of samples and reference facts beside the project. A test that needs it skips where it is absent."""
    folder = PROJECT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs ../shared, which is not part of this repository")
    return folder


@pytest.fixture(scope="module")
def browser():
    """Real Chromium, through Playwright."""
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    programs = [shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome")]
    if not any(programs):
        pytest.skip("there is no chromium on PATH")
    quiet = [f"--disable-{name}" for name in ("background-networking", "component-update", "sync", "quic")]
    # On a busy machine Chromium can end the animation of a scroll before it has moved.
    flags = [*quiet, "--no-first-run", "--disable-smooth-scrolling"]
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        program = next(filter(None, programs))
        with driver.chromium.launch(executable_path=program, args=flags) as browser:
            yield browser
