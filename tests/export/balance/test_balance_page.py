"""The page of a simulation, as a browser shows it."""

import pytest
from pytest import approx

import cardforge

HOSTILE = "<img src=x> & Co"


@pytest.fixture(scope="module")
def balance(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    card = f"{{name: '{HOSTILE}', life: 4, text: Draws **nine**., effects: {{set: {{cards drawn: 9}}}}}}"
    (folder / "game.yaml").write_text(f"extends: accomplices\ndecks: {{characters: {{cards: [{card}]}}}}\n")
    return cardforge.simulate(cardforge.load_game(folder), games=30, against=cardforge.load_game("bang"))


@pytest.fixture
def page(balance, browser, tmp_path):
    page = browser.new_page()
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.goto(cardforge.write_balance(balance, tmp_path / "balance.html").as_uri())
    yield page
    page.close()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2


def test_it_needs_no_other_file_and_names_stay_text(page):
    assert len(page.requested) == 1
    assert page.locator("img, script").count() == 0
    assert page.locator("#characters tbody th").first.inner_text().split("\n") == [
        f"{HOSTILE} new strong",
        "Draws nine.",
    ]


@pytest.mark.parametrize("width", [1200, 360])
def test_marks_lie_where_the_scale_says(page, balance, width):
    page.set_viewport_size({"width": width, "height": 800})
    edge = balance.to_dict()["overall"]["characters"][HOSTILE]
    labels = page.locator("#characters .scale span")
    zero = middle(labels.nth(labels.count() // 2))
    pixels_a_point = (middle(labels.last) - zero) / float(labels.last.inner_text())
    row = page.locator("#characters tbody tr").first
    interval = row.locator(".interval").bounding_box()

    assert middle(row.locator(".dot")) == approx(zero + 100 * edge["edge"] * pixels_a_point, abs=1.5)
    assert interval["x"] == approx(zero + 100 * edge["low"] * pixels_a_point, abs=1.5)
    assert interval["x"] + interval["width"] == approx(zero + 100 * edge["high"] * pixels_a_point, abs=1.5)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_it_has_the_conclusions_and_every_count(page, balance):
    assert page.locator("#conclusions li").all_inner_texts() == balance.to_dict()["overall"]["conclusions"]
    assert page.locator("#wins h3").all_inner_texts() == [f"{count} players" for count in (4, 5, 6, 7)]
    assert page.locator("#changes details").count() == 5
