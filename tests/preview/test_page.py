"""The preview's page, in real Chromium."""

import io
import re
from contextlib import ExitStack

import pytest
from PIL import Image
from preview_client import CAMP, GAME, GEAR, previewing

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect

LONG = "name,text\n" + "".join(f"Card {number},Does {number}.\n" for number in range(24))
DRAWN = re.compile("/pictures/")


@pytest.fixture
def visit(browser, write):
    """Opens a game's page. No script may fail, and nothing may be asked of another host."""
    faults, stack = [], ExitStack()

    def visit(files, width=1200, height=700, expansions=()):
        """`files` may instead be a bundled game's name."""
        game = files if isinstance(files, str) else write(files)
        preview = stack.enter_context(previewing(game, expansions=expansions))
        page = stack.enter_context(browser.new_context(viewport={"width": width, "height": height})).new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: preview.url in request.url or faults.append(request.url))
        page.goto(preview.url)
        expect(page.locator("#status")).to_have_text("Watching for saves")
        return page

    with stack:
        yield visit
    assert faults == []


def tile(page, name):
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True))


def source(page, name):
    expect(picture := tile(page, name).locator("img")).to_have_attribute("src", DRAWN)
    return picture.get_attribute("src")


def seen(locator):
    return Image.open(io.BytesIO(locator.screenshot())).tobytes()


def test_a_csv_is_edited_broken_and_mended(visit, write):
    page = visit(CAMP)
    torch, rope = source(page, "Torch"), source(page, "Rope")
    picture, errors = tile(page, "Rope").locator("img"), page.locator("#errors")
    before, fetched = seen(picture), []
    page.on("request", lambda request: "/pictures/" in request.url and fetched.append(request.url))

    write({"gear.csv": GEAR.replace("Holds.", "Frays when it is wet.")})
    expect(picture).not_to_have_attribute("src", rope)
    edited = source(page, "Rope")
    expect(page.locator("#status")).to_contain_text("Rope changed")
    assert seen(picture) != before
    assert source(page, "Torch") == torch
    assert not any(url.endswith(torch) for url in fetched)

    write({"gear.csv": GEAR.replace("Rope,1", "Rope,-1")})
    expect(errors).to_contain_text("Showing the last good cards")
    expect(errors.get_by_text("gear.csv:3")).to_be_visible()
    expect(page.locator("#get-pdf")).to_have_attribute("aria-disabled", "true")
    expect(page.locator(".tile .name")).to_have_text(["Torch", "Rope", "Tent"])
    assert source(page, "Rope") == edited

    write({"gear.csv": GEAR})
    expect(errors).to_be_hidden()
    expect(picture).to_have_attribute("src", rope)


def test_the_place_is_kept_when_cards_come_and_go_above_it(visit, write):
    page = visit({"game.yaml": GAME, "gear.csv": LONG}, width=460)
    watched = tile(page, "Card 14")
    watched.evaluate("tile => tile.scrollIntoView()")
    top = watched.bounding_box()["y"]

    write({"gear.csv": LONG.replace("text\n", "text\nA,{nothing}\nB,\nC,\nD,\n")})
    expect(page.locator(".tile")).to_have_count(28)
    assert watched.bounding_box()["y"] == pytest.approx(top, abs=1)
    write({"gear.csv": LONG})
    expect(page.locator(".tile")).to_have_count(24)
    assert watched.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 460


def test_a_huge_deck_grows_as_it_is_scrolled_and_is_searched_whole(visit):
    page = visit({"game.yaml": GAME, "gear.csv": "name\n" + "".join(f"Card {number}\n" for number in range(320))})
    expect(page.locator(".tile")).to_have_count(300)

    page.fill("#search", "319")
    expect(page.locator(".tile .name")).to_have_text(["Card 319"])
    page.fill("#search", "")
    tile(page, "Card 299").scroll_into_view_if_needed()
    expect(page.locator(".tile")).to_have_count(320)
    assert source(page, "Card 299") != source(page, "Card 300")


def test_search_and_the_large_view_work_by_keyboard(visit, write):
    page = visit(CAMP)
    names, press = page.locator(".tile .name"), page.keyboard.press

    press("/")
    page.keyboard.type("SHELTER")
    expect(names).to_have_text(["Tent"])
    page.fill("#search", "count:1")
    expect(names).to_have_text(["Rope"])
    for key in ("Escape", "ArrowRight", "ArrowRight", "Enter"):
        press(key)
    expect(page.locator("#viewer-name")).to_have_text("Rope")
    expect(page.locator("#back img")).to_have_attribute("src", DRAWN)

    press("g")
    bled, cut, safe = (page.locator(f"#front {part}").bounding_box() for part in (".sheet", ".cut", ".safe"))
    mm = cut["width"] / 63.5
    assert page.locator("#front img").bounding_box() == pytest.approx(bled, abs=0.1)
    measures = [cut["height"], cut["x"] - bled["x"], safe["y"] - cut["y"], safe["width"]]
    assert [pixels / mm for pixels in measures] == pytest.approx([88.9, 4.2, 3.175, 57.15], abs=0.05)

    write({"gear.csv": GEAR.replace("Rope", "Chain")})
    expect(page.locator("#viewer-name")).to_have_text("Chain")
    press("ArrowRight")
    expect(page.locator("#viewer-name")).to_have_text("Tent")
    press("Escape")
    expect(tile(page, "Tent")).to_be_focused()


def test_a_games_text_stays_text_and_its_findings_stand_by_their_cards(visit):
    markup = "<img src=x onerror=alert(1)>"
    game = f'name: "{markup}"\ndecks:\n  gear: {{name: "{markup}", cards: gear.csv}}\n'
    page = visit({"game.yaml": game, "gear.csv": f"name,text\nTorch,Burns.\n{markup},{markup} {{nothing}}\n"})

    expect(page.locator("#name")).to_have_text(markup)
    expect(tile(page, markup).locator(".remark")).to_contain_text("there is no symbol 'nothing'")
    expect(tile(page, "Torch").locator(".remark")).to_have_count(0)
    page.locator("#errors").get_by_text("Show the card").first.click()
    expect(page.locator("#fields")).to_contain_text(markup)
    expect(page.locator("#viewer-findings")).to_contain_text("T005")
    assert page.locator("img[onerror]").count() == 0


def test_the_table_shows_and_the_downloads_arrive(visit):
    page = visit(CAMP)

    page.keyboard.press("d")
    for link, name, start in (("#get-pdf", "game.pdf", b"%PDF"), ("#get-room", "game.pcio", b"PK")):
        with page.expect_download() as download:
            page.click(link)
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes().startswith(start)
    page.keyboard.press("t")
    expect(page.locator("#table-picture")).to_be_visible()


def found(page, query):
    page.fill("#search", query)
    return page.locator(".tile .name").all_inner_texts()


def test_a_suit_or_rank_finds_exactly_its_cards(visit):
    page = visit("bang", expansions=["dodge-city"])

    hearts = found(page, "suit:hearts")
    assert len(hearts) == 30
    assert [found(page, query) for query in ("♥", "suit: hearts", "suit:♥", "♥️")] == [hearts] * 4
    assert found(page, "rank:1") == []
    assert found(page, "rank:10 suit:hearts beer") == ["Beer"]


def test_search_takes_headers_as_written_and_says_how(visit):
    cards = "name,Mana Cost,type,text\nLouis d’or,1,Coin,Spend: 2\nOgre,10,Unit,Big.\nHall,-1,Community,Costs 1.5\n"
    page = visit({"game.yaml": GAME, "gear.csv": cards})

    for query, names in {
        "mana cost:1": ["Louis d’or"],
        "big Mana Cost: 10": ["Ogre"],
        "mana_cost:>0": ["Louis d’or", "Ogre"],
        "d'or": ["Louis d’or"],
        "type:unit": ["Ogre"],
        "text:1": [],
        'text:"spend: 2"': ["Louis d’or"],
        "spend: 2": ["Louis d’or"],
    }.items():
        assert found(page, query) == names, query

    assert found(page, "typ:unit") == []
    expect(page.locator("#search-fault")).to_contain_text("No card has a field “typ”")
    page.fill("#search", "")
    expect(page.locator("#search-help")).to_contain_text("field:value")
    page.locator("#search-fields").get_by_text("Mana Cost:").click()
    page.keyboard.type("10")
    expect(page.locator(".tile .name")).to_have_text(["Ogre"])


def test_a_removed_card_is_named(visit, write):
    page = visit(CAMP)

    write({"gear.csv": GEAR.replace("Rope,1,Holds.\n", "")})

    expect(page.locator("#status")).to_contain_text("Rope removed")


def test_a_picture_is_dim_until_it_is_redrawn(visit, write):
    page = visit(CAMP)
    old, picture, held = source(page, "Rope"), tile(page, "Rope").locator("img"), []
    source(page, "Tent")
    page.route(DRAWN, lambda route: held.append(route))

    with page.expect_request(DRAWN):
        write({"gear.csv": GEAR.replace("Holds.", "Frays.")})
    expect(picture).to_have_css("opacity", "0.35")
    expect(tile(page, "Tent").locator("img")).to_have_css("opacity", "1")
    assert picture.get_attribute("src") == old

    page.unroute(DRAWN)
    expect(picture).not_to_have_attribute("src", old)
    expect(picture).to_have_css("opacity", "1")


def test_arrows_scroll_the_findings_when_they_have_the_focus(visit):
    cards = "name,text\n" + "".join(f"Card {number},{{lost{number}}}\n" for number in range(24))
    page = visit({"game.yaml": GAME, "gear.csv": cards})

    page.keyboard.press("f")
    page.keyboard.press("ArrowDown")

    expect(page.locator("#findings")).not_to_have_js_property("scrollTop", 0)
    expect(page.locator("#findings")).to_be_focused()


def test_b_turns_the_large_view_over_and_leaves_it_open(visit):
    page = visit(CAMP)
    tile(page, "Rope").click()
    expect(page.locator("#viewer-name")).to_have_text("Rope")

    page.keyboard.press("b")

    expect(page.locator("#viewer")).to_be_visible()
    assert page.locator("#back").bounding_box()["x"] < page.locator("#front").bounding_box()["x"]
    page.keyboard.press("Escape")
    expect(page.locator("#show-backs")).to_have_attribute("aria-pressed", "true")


def test_a_refused_download_reads_as_sentences(visit):
    page = visit({"game.yaml": "card_size: 250x250mm\n" + GAME, "gear.csv": GEAR})

    page.keyboard.press("d")
    page.click("#get-pdf")

    sentences = re.compile(r"^It cannot be made: [^\n|\[^]+\. [A-Z][^\n|\[^]+\.$")
    expect(page.locator("#download-notice")).to_have_text(sentences)


def test_a_hexagon_is_shown_without_its_corners(visit):
    page = visit({"game.yaml": "decks: {tiles: {shape: hex, card_size: 57.7x50mm, color: red, cards: [Field]}}"})
    source(page, "Field")

    picture = Image.open(io.BytesIO(tile(page, "Field").locator("img").screenshot())).convert("RGB")

    desk = (0xEE, 0xED, 0xEA)
    assert picture.getpixel((picture.width // 10, picture.height // 10)) == desk
    assert picture.getpixel((picture.width // 10, picture.height // 2)) != desk


def test_the_language_is_switched_and_its_sheet_is_watched(visit, write):
    page = visit(CAMP)
    menu, english = page.get_by_label("Language"), source(page, "Rope")
    expect(menu).to_be_hidden()

    write({"lang/de.csv": "original,translation\nRope,Seil\n"})
    expect(menu.locator("option")).to_have_text(["Original", "German"])
    menu.select_option("de")
    expect(page.locator("#status")).to_have_text("Showing German")
    expect(page.locator(".tile .name")).to_have_text(["Torch", "Seil", "Tent"])
    expect(tile(page, "Seil").locator("img")).not_to_have_attribute("src", english)
    expect(page.locator("#findings")).to_contain_text("'Torch' has no translation")

    write({"lang/de.csv": "original,translation\nRope,Tau\n"})
    expect(page.locator("#status")).to_contain_text("Tau changed")
    page.locator("#download").click()
    with page.expect_download() as download:
        page.locator("#get-pdf").click()
    assert download.value.suggested_filename == "game-de.pdf"

    page.keyboard.press("l")
    expect(menu).to_have_value("")
    expect(tile(page, "Rope").locator("img")).to_have_attribute("src", english)
