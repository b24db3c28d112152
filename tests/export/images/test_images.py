import csv
from pathlib import Path

import pdfplumber
import pytest
from cmyk_profile import cmyk_profile
from PIL import Image, ImageCms
from pytest import approx
from support import BLUE, GREEN, RED, WHITE, codes, extent_of

import cardforge

# A green block marks the top of each side.
TOP = "{shape: box, top: 2, left: 2, right: 2, height: 3, fill: lime}"
SIDES = {
    "f.yaml": f"background: red\nlayers: [{TOP}, {{text: '{{{{ name }}}}{{{{ text }}}}', min_size: 1pt}}]",
    "b.yaml": f"background: blue\nlayers: [{TOP}]",
}


@pytest.fixture
def game(load):
    def game(*decks):
        lines = (
            f"  d{n}: {{card_size: {size}, template: f.yaml, back: b.yaml, cards: [{cards}]}}\n"
            for n, (size, cards) in enumerate(decks)
        )
        return load("decks:\n" + "".join(lines), SIDES)

    return game


def rows(folder):
    return list(csv.DictReader(Path(folder, "counts.csv").read_text(encoding="utf-8").splitlines()))


def picture(path):
    with Image.open(path) as file:
        assert file.mode == "RGB"
        return file.copy()


def edge_colors(image):
    width, height = image.size
    strips = ((0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height))
    return {color for strip in strips for _, color in image.crop(strip).getcolors()}


def test_each_distinct_face_and_back_is_written_once_with_its_copies(game, run):
    game(("poker", "{name: Torch, count: 2}, Torch, '=Rope', {name: Map, back: none}"))
    result = run("images", "game", "--dpi", 100)
    folder = Path(result.stdout.strip())

    assert sorted(path.name for path in folder.glob("*.png")) == ["d0-back.png", "map.png", "rope.png", "torch.png"]
    assert [list(row.values()) for row in rows(folder)] == [
        ["torch.png", "d0-back.png", "3", "d0", "Torch"],
        ["rope.png", "d0-back.png", "1", "d0", "'=Rope"],
        ["map.png", "", "1", "d0", "Map"],
    ]
    assert picture(folder / "torch.png").size == (250, 350)


def test_bleed_is_real_and_leaves_the_card_its_size(game):
    face = picture(cardforge.write_images(game(("poker", "A")), dpi=254, bleed=3)[0])

    assert face.size == (695, 949) and edge_colors(face) == {RED}
    assert extent_of(face, GREEN) == approx((50, 50, 645, 80), abs=1)


def test_file_names_never_collide_and_do_not_depend_on_row_order(game):
    names = [
        "Fire",
        "FIRE",
        "fire!",
        "Fíre",
        "fire 2",
        "d0 back",
        "CON",
        "'???'",
        "'!!!'",
        "a/../b",
        "x" * 300,
        "x" * 301,
    ]

    def written(names):
        cardforge.write_images(game(("poker", ", ".join(names)), ("bridge", "Fire")), "o", dpi=10)
        return {(row["deck"], row["name"]): row["face"] for row in rows("o")}

    files = written(names)
    assert len({name.casefold() for name in (*files.values(), *(row["back"] for row in rows("o")))}) == 13 + 2
    assert all(len(name.encode()) < 200 and Path("o", name).parent == Path("o") for name in files.values())
    assert files["d0", "CON"] == "con-card.png" and files["d1", "Fire"] == "fire-d1.png"
    assert written(names[::-1]) == files


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("tgc", "poker", (825, 1125)),
        ("tgc", "us-game", (750, 1125)),
        ("tgc", "euro-poker", (825, 1125)),
        ("tgc", "tarot", (900, 1500)),
        ("tgc", "mini", (600, 825)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "63x88mm", (816, 1110)),
        ("mpc", "3.5x5in", (1122, 1572)),
    ],
)
def test_a_shop_gets_its_exact_size_with_art_to_the_edge(game, vendor, size, pixels):
    made = game((size, "A"))
    face, back, _ = cardforge.write_images(made, vendor=vendor)
    left, _, right, _ = extent_of(picture(face), GREEN)

    assert picture(face).size == picture(back).size == pixels
    assert picture(face).info["dpi"] == approx((300, 300), abs=0.01)
    assert (edge_colors(picture(face)), edge_colors(picture(back))) == ({RED}, {BLUE})
    assert (right - left, left) == approx(((made.decks[0].size.width - 4) / 25.4 * 300, pixels[0] - right), abs=2)


def test_tgc_pairs_sides_by_name_and_turns_landscape_ones_opposite_ways(game):
    cardforge.write_images(game(("poker landscape", "{name: Wide, count: 2}"), ("mini", "Small")), "o", vendor="tgc")
    wide, small = rows("o")

    assert list(wide.values())[:3] == ["PokerDeck/wide[face].png", "PokerDeck/wide[back].png", "2"]
    assert small["face"] == "MiniDeck/small[face].png"
    assert extent_of(picture(Path("o", wide["face"])), GREEN)[0] > 700
    assert extent_of(picture(Path("o", wide["back"])), GREEN)[2] < 125


def test_mpc_numbers_every_copy_and_splits_at_its_limit(game):
    told = []
    made = game(("micro", "{name: A, count: 612}, {name: B, back: none}"))
    paths = cardforge.write_images(made, "o", vendor="mpc", on_finding=told.append)

    assert len(paths) == 2 * 613 + 1 and codes(told) == ["P001"]
    assert [row["face"] for row in rows("o")[-2:]] == ["micro-1/fronts/612.png", "micro-2/fronts/001.png"]
    assert edge_colors(picture("o/micro-2/backs/001.png")) == {WHITE}


@pytest.mark.parametrize("vendor", ["tgc", "mpc"])
def test_a_size_that_is_not_sold_is_refused_with_the_nearest(game, run, vendor):
    game(("poker", "A"), ("70x120mm", "B"))
    result = run("images", "game", "--vendor", vendor)

    assert result.exit_code == 1 and "error[P002]" in result.stderr and "nearest: tarot" in result.stderr
    assert not Path("out").exists()


def test_dtc_gets_back_then_face_for_each_copy_with_its_boxes(game):
    told, made = [], game(("poker", "{name: A, count: 2}"), ("poker landscape", "B"), ("50x70mm", "C"))
    poker, other = cardforge.write_images(made, vendor="dtc", on_finding=told.append)

    assert codes(told) == ["P003", "P004"] and other.name == "game-dtc-50x70mm.pdf"
    with pdfplumber.open(poker) as pdf:
        assert [page.extract_text() for page in pdf.pages] == ["", "A", "", "A", "", "B"]
        for boxes in (page.page_obj.attrs for page in pdf.pages):
            assert boxes["MediaBox"] == approx([0, 0, 198, 270]) == boxes["BleedBox"]
            assert boxes["TrimBox"] == approx([9, 9, 189, 261])


def test_with_a_profile_dtc_is_cmyk_within_the_ink_limit_and_claims_no_more(design):
    told, made = [], design("background: {linear: [white, black]}\nlayers: []", "{name: A, count: 2}", "poker")
    Path("press.icc").write_bytes(cmyk_profile())
    (path,) = cardforge.write_images(made, vendor="dtc", icc="press.icc", dpi=100, on_finding=told.append)
    content = path.read_bytes()

    with pdfplumber.open(path) as pdf:
        assert len(pdf.pages) == 4 and pdf.pages[3].page_obj.attrs["TrimBox"] == [9, 9, 189, 261]
        (image,) = pdf.pages[1].images
        inks = image["stream"].get_data()
    totals = [sum(inks[start : start + 4]) / 255 * 100 for start in range(0, len(inks), 4)]
    assert image["srcsize"] == (275, 375) and len(totals) == 275 * 375
    assert min(totals) < 10 and 238 < max(totals) <= 240
    assert told == [] and b"DeviceCMYK" in content and b"DeviceRGB" not in content and b"GTS_PDFXVersion" not in content
    assert cardforge.write_images(made, vendor="dtc", icc="press.icc", dpi=100)[0].read_bytes() == content


def test_credits_go_with_the_pictures(load):
    cardforge.write_images(load("credits: [Art by the designer.]\ndecks: {d: {cards: [A]}}"), "o", dpi=10)

    assert Path("o/credits.txt").read_text() == "Art by the designer.\n"


@pytest.mark.parametrize("name", cardforge.bundled_games())
def test_every_bundled_deck_exports_for_every_shop(name):
    made = cardforge.load_game(name)
    one_of_each_size = list({deck.size: deck.cards[-1].id for deck in made.decks if deck.cards}.values())

    for vendor in ("tgc", "mpc", "dtc"):
        told = []
        assert cardforge.write_images(made, vendor=vendor, cards=one_of_each_size, on_finding=told.append)
        assert codes(told) == ["P004"] * (vendor == "dtc")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--dpi", "0"], "10 to 2400"),
        (["--dpi", "2400"], "too many pixels"),
        (["--vendor", "tgc", "--dpi", "600"], "leave out --dpi"),
        (["--vendor", "mpc", "--bleed", "2"], "leave out --bleed"),
        (["--icc", "rgb.icc"], "for --vendor dtc"),
        (["--vendor", "dtc", "--icc", "rgb.icc"], "not CMYK"),
        (["--vendor", "dtc", "--icc", "game/game.yaml"], "cannot be read"),
        (["--vendor", "dtc", "--icc", "lost.icc"], "no colour profile"),
    ],
)
def test_a_wrong_choice_is_explained_and_writes_nothing(game, run, arguments, says):
    game(("200x200mm", "A"))
    Path("rgb.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    result = run("images", "game", *arguments)

    assert result.exit_code == 2 and says in result.stderr and not Path("out").exists()
