"""Faces that are kept between runs, or made by workers, are those that a fresh run on one core makes."""

import io
import pickle
import random
import shutil

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image
from support import block_font, image_file, svg

import cardforge
from cardforge.api.workbench import Workbench
from cardforge.draw.pdf import draw_pdf
from cardforge.layout import face_maker, in_parallel
from cardforge.layout.art import gallery
from cardforge.layout.cards import lay_out
from cardforge.layout.reuse import memory, packing, surroundings
from cardforge.system import forking, spawning, stamps

TEMPLATE = """\
extends: base.yaml
layers:
  - {picture: '{{ art }}', top: 0, height: 30}
  - {text: '{{ name }} {{ deck.position }}/{{ deck.distinct }}', top: 32, height: 8}
  - {text: '{{ text }}', top: 42, height: 12, left: 5, right: 5, min_size: 8pt}
  - {text: 'H', font: Block, top: 56, height: 6}
  - {text: 'H', font: other/named.ttf, top: 64, height: 6}
  - {text: 'From {{ game.name }}', top: 72, height: 6}
"""
GAME = """\
name: {name}
language: {language}
keywords: {{Guard: {{reminder: {reminder}}}}}
decks:
  own: {{template: t.yaml, back: back.png, cards: own.csv}}
  plain: {{template: adaptive, color: {color}, cards: plain.csv}}
"""
TEXTS = ["Draw a card.", "[Guard]", "Gain {gem}.", "Lose {ore}.", "Unbelievably " * 40, "", "Tick \U00012000"]
ARTS = ["a.png", "b", "c.jpg", "gone.png", "{gem}", ""]
COLORS = ["red", "green", "blue", "gold"]


def photo(color, side=400):
    """Large enough to be read from its path when it is drawn."""
    grain = Image.frombytes("RGB", (side, side), random.Random(0).randbytes(side * side * 3))
    file = io.BytesIO()
    Image.blend(grain, Image.new("RGB", grain.size, color), 0.5).save(file, "JPEG")
    return file.getvalue()


class Designer:
    """Keeps a game, and changes one of the things that its faces depend on at a time."""

    def __init__(self, write, seed):
        self.write, self.chance = write, random.Random(seed)
        self.settings = {"name": "One", "language": "en", "reminder": "First.", "color": "teal"}
        self.rows = {name: [self.new_row() for _ in range(5)] for name in ("own.csv", "plain.csv")}
        self.lang = None
        self.folder = write({"t.yaml": TEMPLATE, "a.png": image_file((400, 400)), "c.jpg": photo("red")})
        for edit in (self.base_template, self.own_font, self.named_font, self.symbol, self.back, self.translation):
            edit()
        self.save()

    def new_row(self):
        pick = self.chance.choice
        return [f"Card {self.chance.randrange(999)}", pick(TEXTS), pick(ARTS), pick(["Spell", "Beast"])]

    def save(self):
        sheets = {name: "name,text,art,type\n" + "\n".join(map(",".join, rows)) for name, rows in self.rows.items()}
        self.write({"game.yaml": GAME.format(**self.settings), **sheets})

    def write_or_remove(self, name, content):
        if (self.folder / name).exists() and self.chance.random() < 0.4:
            (self.folder / name).unlink()
        else:
            self.write({name: content})

    def cell(self):
        for rows in self.rows.values():
            column = self.chance.randrange(4)
            self.chance.choice(rows)[column] = self.new_row()[column]

    def row_above(self):
        for rows in self.rows.values():
            rows.insert(0, self.new_row())

    def order(self):
        for rows in self.rows.values():
            self.chance.shuffle(rows)

    def setting(self):
        pick = self.chance.choice
        self.settings |= pick([{"name": "Two"}, {"language": "de"}, {"reminder": "Last."}, {"color": pick(COLORS)}])

    def template(self):
        self.write({"t.yaml": "# A remark\n" * self.chance.randrange(3) + TEMPLATE})

    def base_template(self):
        self.write({"base.yaml": f"background: {self.chance.choice(COLORS)}\nlayers: [{{text: Edge, top: 0}}]"})

    def own_font(self):
        self.write({"fonts/b.ttf": block_font("Block", "H", side=self.chance.randrange(300, 700))})

    def named_font(self):
        self.write_or_remove("other/named.ttf", block_font("Named", "H", side=self.chance.randrange(300, 700)))

    def symbol(self):
        name = self.chance.choice(["gem", "ore"])
        self.write_or_remove(f"symbols/{name}.svg", svg(f'<circle r="{self.chance.randrange(3, 9)}"/>'))

    def back(self):
        self.write({"back.png": image_file((self.chance.choice([63, 630]), 880), right=self.chance.choice(COLORS))})

    def art(self):
        self.write_or_remove("c.jpg", photo(self.chance.choice(COLORS)))

    def missing_art(self):
        name = self.chance.choice(["gone.png", "GONE.png", "gone2.png", "art/b.png", "b.png"])
        self.write_or_remove(name, image_file((self.chance.choice([40, 400]),) * 2, right=self.chance.choice(COLORS)))

    def translation(self):
        words = self.chance.choice(["Ziehe eine Karte.", "Nimm eine Karte."])
        self.write({"lang/fr.csv": f"original,translation\nDraw a card.,{words}\n"})

    def language(self):
        self.lang = None if self.lang else "fr"

    def outcome(self):
        game = cardforge.load_game(self.folder, lang=self.lang)
        workbench = Workbench.of(game)
        faces = [face for sides in workbench.layout.sides.values() for face in sides]
        return workbench.layout.findings, cardforge.lint(game), draw_pdf(faces)


EDITS = [
    *("cell", "row_above", "order", "setting", "template", "base_template", "own_font", "named_font", "symbol"),
    *("back", "art", "missing_art", "translation", "language"),
]


@pytest.fixture(autouse=True)
def _own_cache_and_trusted_stamps(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(stamps, "_FINE_TICK", 0)


@pytest.fixture
def made(monkeypatch):
    """The names of the cards whose faces this process has had to make."""
    names, make = [], face_maker.FaceMaker._new_face
    monkeypatch.setattr(
        face_maker.FaceMaker, "_new_face", lambda *given: names.append(str(given[2].name)) or make(*given)
    )
    return names


def use_workers(monkeypatch, count):
    monkeypatch.setenv("CARDFORGE_JOBS", str(count))
    monkeypatch.setattr(in_parallel, "_CARDS_IN_A_TRIAL", 1)
    monkeypatch.setattr(in_parallel, "is_worth_workers", lambda seconds: count > 1)


def fresh(outcome, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("CARDFORGE_JOBS", "1")
        patch.setenv("CARDFORGE_CACHE", str(tmp_path / "fresh"))
        shutil.rmtree(tmp_path / "fresh/layouts", ignore_errors=True)
        return outcome()


@pytest.mark.parametrize(("seed", "cores"), [(1, 1), (2, 3)])
def test_after_any_edits_kept_and_fresh_layouts_are_the_same(write, tmp_path, monkeypatch, seed, cores):
    designer = Designer(write, seed)
    use_workers(monkeypatch, cores)
    designer.outcome()
    for edit in designer.chance.sample([*EDITS, "row_above", "missing_art"], len(EDITS) + 2):
        getattr(designer, edit)()
        designer.save()

        assert designer.outcome() == fresh(designer.outcome, tmp_path, monkeypatch), edit


@pytest.mark.parametrize("can_fork", [True, False])
def test_workers_of_either_kind_make_the_same_faces(load, tmp_path, monkeypatch, made, can_fork):
    rows = "".join(
        f"Card {number},Gain {{star}} {number}.,{'c.jpg' if number % 3 else 'gone'}\n" for number in range(20)
    )
    files = {"c.csv": "name,text,art\n" + rows, "c.jpg": photo("red")}

    def outcome():
        layout = lay_out(load("decks: {d: {template: adaptive, cards: c.csv}}", files))
        return layout.findings, draw_pdf([sides.front for sides in layout.sides.values()])

    use_workers(monkeypatch, 2)
    if not can_fork:
        monkeypatch.setattr(forking, "is_safe", lambda: False)
    shared_out = outcome()
    spawning.stop()

    assert set(made) == {"Card 0", "Card 1"}
    assert shared_out == fresh(outcome, tmp_path, monkeypatch)


def test_only_an_edited_card_is_laid_out_and_other_findings_follow_their_rows(write, made):
    def lines(rows):
        made.clear()
        game = cardforge.load_game(write({"game.yaml": "decks: {d: {cards: c.csv}}", "c.csv": "name,art\n" + rows}))
        return [finding.place.line for finding in lay_out(game).findings]

    assert lines("Rope,\nTorch,gone.png\n") == [3]
    assert lines("Axe,\nRope,\nTorch,gone.png\n") == [4]
    assert made == ["Axe"]


@pytest.mark.parametrize("name", ["bang", "zap"])
def test_a_second_run_makes_no_face_and_reads_no_picture(made, monkeypatch, name):
    first = lay_out(cardforge.load_game(name))
    made.clear()
    monkeypatch.setattr(gallery, "read_image", None)

    assert list(lay_out(cardforge.load_game(name)).sides.values()) == list(first.sides.values())
    assert made == []


def test_a_picture_that_was_only_just_written_is_read_again(design, monkeypatch):
    monkeypatch.setattr(stamps, "_FINE_TICK", 10**12)
    game = design("layers: [{picture: c.jpg}]", files={"c.jpg": photo("red")})
    lay_out(game)
    read, read_image = [], gallery.read_image
    monkeypatch.setattr(gallery, "read_image", lambda path: read.append(path.name) or read_image(path))
    lay_out(game)

    assert "c.jpg" in read


def test_a_workbooks_pictures_stay_out_of_the_cache_and_are_still_drawn(tmp_path, made):
    picture, book = photo("blue"), openpyxl.Workbook()
    book.active.append(["name", "text", "art"])
    book.active.append(["Torch", "Draw a card."])
    book.active.add_image(SheetPicture(io.BytesIO(picture)), "C2")
    book.save(tmp_path / "cards.xlsx")
    lay_out(cardforge.load_game("cards.xlsx"))
    made.clear()
    (sides,) = lay_out(cardforge.load_game("cards.xlsx")).sides.values()

    assert made == [] and picture in draw_pdf([sides.front])
    assert not any(picture in path.read_bytes() for path in (tmp_path / "cache/layouts").iterdir())


def test_a_change_to_cardforge_or_to_the_machines_fonts_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(surroundings, "_PACKAGE", tmp_path / "package")
    monkeypatch.setattr(surroundings, "system_font_folders", lambda: [tmp_path / "fonts"])
    seen = {surroundings.installation.__wrapped__()}
    for name, text in (("package/a.py", "a"), ("package/a.py", "ab"), ("fonts/new.ttf", "")):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        seen.add(surroundings.installation.__wrapped__())

    assert len(seen) == 4


class _Trap:
    def __reduce__(self):
        return open, ("sprung", "w")


@pytest.mark.parametrize("content", [pickle.dumps(_Trap()), pickle.dumps([1]), b"\x80\x05junk", b""])
def test_an_entry_that_is_not_a_batch_is_ignored_and_never_run(design, tmp_path, monkeypatch, content):
    game = design("layers: [{text: '{{ name }}'}]")
    with monkeypatch.context() as patch:
        patch.setattr(memory, "packed", lambda batch: content)
        first = lay_out(game)

    assert lay_out(game).sides == first.sides
    assert packing.unpacked(content, first.shaper.gallery) is None and not (tmp_path / "sprung").exists()


def test_a_games_entry_stays_bounded_however_often_it_is_edited(design, tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_MOST_SPARE", 2)
    sizes = []
    for number in range(100, 140):
        lay_out(design("layers: [{text: '{{ name }}'}]", f"{{name: N{number}}}"))
        sizes.append(max(path.stat().st_size for path in (tmp_path / "cache/layouts").iterdir()))

    assert max(sizes[20:]) <= 1.1 * max(sizes[:20])
