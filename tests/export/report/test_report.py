import base64
import io
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

from cardforge import write_report

GAME = """
    name: Tiny <b>Town</b>
    decks:
      main:
        cards:
          - {name: "<script>Hit</script>", suit: red, count: 2}
          - {name: Shield, suit: black, count: 3}
      roles: {kind: role, cards: [Wolf, Lamb]}
      heroes:
        kind: character
        cards:
          - {name: Ada, effects: {use: any, as: Shield}}
          - {name: Bo, effects: {unchecked: he cheats}}
      pets:
        kind: accomplice
        cards:
          - {name: Fox, effects: {use: {suit: red}, as: Shield}}
          - {name: Owl, effects: {immune: Shield}}
    roles: {2: {Wolf: 1, Lamb: 1}}
    setup: {hand: 2}
    rules: {abilities: {field: effects}, flips: {cards: {Shield: {needs: {suit: red}}}}}
"""


class Page(HTMLParser):
    """The words in each section, and every tag."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.words, self._section = [], {}, ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._section = dict(attributes)["id"] if tag == "section" else self._section

    def handle_data(self, data):
        self.words[self._section] = " ".join([*self.words.get(self._section, "").split(), *data.split()])


@pytest.fixture
def page(load, tmp_path):
    return Page(write_report(load(GAME), tmp_path / "report.html"))


def test_the_numbers(page):
    assert "By suit black 3 60.0% red 2 40.0%" in page.words["composition"]
    assert "Wolf 1 1 Lamb 1 1 Dealt 2" in page.words["roles"]
    assert "hands of 2 4 5" in page.words["supply"]
    assert "Shield needs suit red 2 of 5 40%" in page.words["flips"]
    # Of the 10 hands of two, 1 has no Shield and 3 have no Hit.
    assert "Shield 3 90.0% <script>Hit</script> 2 70.0%" in page.words["hands"]


def test_every_pair_has_its_verdict_and_reason(page):
    assert "Ada with Fox: superfluous. Fox adds nothing: Ada already uses any card as Shield" in page.words["pairs"]
    assert "Ada with Owl: fine." in page.words["pairs"]
    assert "Bo with Owl: not checked. Bo: he cheats." in page.words["pairs"]
    assert "warning A001" in page.words["findings"]


def test_it_stands_alone_and_text_stays_text(page):
    links = [value for _, attributes in page.tags for key, value in attributes.items() if key in ("src", "href")]

    assert all(link.startswith(("#", "data:")) for link in links)
    assert "script" not in dict(page.tags)
    assert "Tiny <b>Town</b>" in page.words[""]


def test_the_gallery_has_every_face_and_back(page):
    pictures = [attributes for tag, attributes in page.tags if tag == "img"]
    first = Image.open(io.BytesIO(base64.b64decode(pictures[0]["src"].partition(",")[2])))

    assert [picture["alt"] for picture in pictures][1:6] == ["Shield", "Back", "Wolf", "Lamb", "Back"]
    assert first.width / first.height == pytest.approx(63.5 / 88.9, abs=0.01)
    assert len(first.convert("L").getcolors()) > 20


def test_the_same_game_gives_the_same_bytes(load, tmp_path):
    assert len({write_report(load(GAME), tmp_path / name).read_bytes() for name in ("a.html", "b.html")}) == 1


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (("Lamb: 1", "Lamp: 1"), "R002"),
        (("suit: black", "suit: black, art: lost.png"), "T006"),
        (("kind: role,", "kind: role, template: lost.yaml,"), "L001"),
        (("immune:", "imune:"), "L005"),
    ],
)
def test_it_comes_out_with_errors_in_it(write, run, tmp_path, fault, code):
    write({"game.yaml": GAME.replace(*fault)})

    assert run("report", "game").exit_code == 1
    assert f"error {code}" in Page(tmp_path / "out/game/game-report.html").words["findings"]


@pytest.mark.parametrize("broken", ["decks: [", "decks: {main: {cards: lost.csv}}"])
def test_a_game_that_cannot_be_read_replaces_the_last_report_with_its_findings(write, run, tmp_path, broken):
    write({"game.yaml": "decks: {main: {cards: [Torch]}}"})
    run("report", "game", "-o", "report.html")
    assert "nothing to say" in Page(tmp_path / "report.html").words["findings"]

    write({"game.yaml": broken})

    assert run("report", "game", "-o", "report.html").exit_code == 1
    words = Page(tmp_path / "report.html").words
    assert "error L00" in words["findings"]
    assert "cards" not in words


def test_a_cards_text_stands_beside_its_effects_in_words(load, tmp_path):
    card = "{name: Windfall, suit: clubs, rank: 2, color: brown, text: Draw **two**., effects: {play: {draw: 4}}}"
    game = load(f"extends: bang\ndecks: {{playing: {{cards: [{card}]}}}}")

    words = Page(write_report(game, tmp_path / "report.html")).words["effects"]

    assert re.search(r"Windfall Draw two\. [^.]*4 cards", words)
    assert words.count("Wells Fargo") == words.count("Stagecoach") == 1


def test_a_short_line_of_flavour_gets_no_chart(load, tmp_path):
    game = load("decks: {d: {cards: [{name: A, count: 4, type: Unit, flavour: He stands.}, {name: B, type: Spell}]}}")
    page = write_report(game, tmp_path / "report.html").read_text(encoding="utf-8")

    assert "By type" in page and "By flavour" not in page


def test_cost_is_set_against_type(load, tmp_path):
    cards = "name,count,Type,Mana Cost\nImp,3,Unit,1\nOgre,1,unit,10\nZap,2,Spell,2\nNova,1,Spell,X\nBog,4,Land,\n"
    game = load("decks: {main: {cards: cards.csv}}", {"cards.csv": cards})

    words = Page(write_report(game, tmp_path / "report.html")).words["costs"]

    assert "1 2 10 X None Cards Mean cost" in words
    assert "Unit 3 – 1 – – 4 3.2 Spell – 2 – 1 – 3 2.0 Land – – – – 4 4 – All 3 2 1 1 4 11 2.8" in words


@pytest.mark.parametrize("has_accomplices", [True, False])
def test_a_ban_between_two_characters_is_listed(load, tmp_path, has_accomplices):
    game = GAME.replace("rules: {", "rules: {banned_pairs: {Ada: {Bo: They feud.}}, ")
    game = game if has_accomplices else game.replace("kind: accomplice", "kind: event")

    assert "Ada with Bo They feud." in Page(write_report(load(game), tmp_path / "report.html")).words["pairs"]


def test_a_chance_that_is_not_certain_is_not_shown_as_100(load, tmp_path):
    game = load("decks: {main: {cards: [{name: Hit, count: 80}, {name: Miss, count: 2}]}}\nsetup: {hand: 2}")

    # Of the 3,321 hands of two, one has no Hit.
    assert "Hit 80 99.97%" in Page(write_report(game, tmp_path / "report.html")).words["hands"]


def test_the_matrix_keeps_its_headings_in_view_on_a_phone(browser, load, tmp_path):
    heroes, pets = ([f"{kind} {number}" for number in range(50)] for kind in ("Hero", "Pet"))
    decks = f"decks: {{heroes: {{kind: character, cards: {heroes}}}, pets: {{kind: accomplice, cards: {pets}}}}}"
    report = write_report(load(decks), tmp_path / "report.html")

    with browser.new_context(viewport={"width": 360, "height": 640}) as phone:
        page = phone.new_page()
        page.goto(report.as_uri())
        page.locator(".matrix tbody td").last.evaluate("cell => cell.scrollIntoView(false)")
        headings = [page.locator(f".matrix th[scope={scope}]").last.bounding_box() for scope in ("col", "row")]
        width = page.evaluate("document.documentElement.scrollWidth")

    assert width == 360
    for box in headings:
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] < 641 - box["height"]


def test_a_bare_spreadsheet_has_a_report(write, run, tmp_path):
    folder = write({"cards.csv": "name,cost,count\nHit,1,9\nHeal,2,1\n"})

    assert run("report", folder / "cards.csv", "-o", "r.html").exit_code == 0
    assert "Heal 1 30.0% 50.0% 70.0%" in Page(tmp_path / "r.html").words["hands"]
