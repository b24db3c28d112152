import base64
import io
from html.parser import HTMLParser

import pytest
from PIL import Image

import cardforge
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


def test_a_game_with_nothing_to_show_keeps_the_last_report(load, tmp_path):
    before = write_report(load(GAME), tmp_path / "report.html").read_bytes()

    with pytest.raises(cardforge.GameError):
        write_report(load("decks: ["), tmp_path / "report.html")
    assert (tmp_path / "report.html").read_bytes() == before


def test_a_bare_spreadsheet_has_a_report(write, run, tmp_path):
    folder = write({"cards.csv": "name,cost,count\nHit,1,9\nHeal,2,1\n"})

    assert run("report", folder / "cards.csv", "-o", "r.html").exit_code == 0
    assert "Heal 1 30.0% 50.0% 70.0%" in Page(tmp_path / "r.html").words["hands"]
