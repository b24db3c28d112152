"""Redraws docs/images/balance.jpg: the top of the page for the example in simulating.md. It needs Chromium."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import cardforge

DOCS = Path(__file__).parent
WIDTH, HEIGHT, SCALE = 1120, 1250, 1.4


def photograph(page_file: Path) -> None:
    with sync_playwright() as driver, driver.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE)
        page.goto(page_file.as_uri())
        # The characters are what the example is about.
        page.locator("#changes").evaluate("section => section.remove()")
        page.screenshot(path=DOCS / "images/balance.jpg", quality=82)


def main() -> None:
    first_printing = cardforge.load_game(DOCS / "examples/first-printing")
    balance = cardforge.simulate(first_printing, players=5, games=4000, against=cardforge.load_game("dodge-city"))
    with tempfile.TemporaryDirectory() as folder:
        photograph(cardforge.write_balance(balance, Path(folder, "balance.html")))


if __name__ == "__main__":
    main()
