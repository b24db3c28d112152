"""Pictures as other programs write them. The inputs are in cases/."""

import base64
import io
import os
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import fontpkg
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from pytest import approx
from support import BLUE, RED, codes, extent_of, front, image_file, only, pictures, pixels, svg

import cardforge
from cardforge.draw.bitmaps import request_for
from cardforge.layout.art import svg_process
from cardforge.layout.cards import lay_out

CASES = Path(__file__).parent / "cases"
SQUARE = "background: '#ffe9a0'\nlayers: [{picture: '{{ art }}', left: 0, top: 0, width: 20, height: 20}]"
PAPER = (255, 233, 160)


@pytest.fixture
def drawn(design):
    """A picture on 200 x 200 pixels, and what lint says of it."""

    def drawn(name, content=None, files=()):
        content = (CASES / name).read_bytes() if content is None else content
        name = Path(name).name
        template = SQUARE.replace("left: 0, top: 0", "left: 10, top: 10")
        game = design(template, f"{{art: {name}}}", files={name: content, **dict(files)})
        return pixels(front(game)).crop((100, 100, 300, 300)), codes(cardforge.lint(game))

    return drawn


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("template", ["t.yaml", "default", "adaptive", "full-art", "role"])
def test_a_picture_named_without_its_suffix_is_drawn_the_same(load, template):
    game = load(
        f"decks: {{d: {{template: {template}, cards: [{{name: A, art: torch.png}}, {{name: A, art: torch}}]}}}}",
        {name: (CASES / "no-suffix" / name).read_bytes() for name in ("t.yaml", "torch.png")},
    )
    with_suffix, without = (sides.front for sides in lay_out(game).sides.values())

    assert "torch.png" in [picture.image.name for picture in pictures(without)]
    assert without == with_suffix


def test_a_gif_is_drawn(drawn):
    picture, found = drawn("gif/sun.gif")

    assert (picture.getpixel((100, 100)), found) == ((255, 215, 0), [])


@pytest.mark.parametrize("format", ["GIF", "BMP", "TIFF", "AVIF"])
def test_other_formats_are_drawn_and_a_cut_off_one_is_reported(drawn, design, format):
    name, content = f"a.{format.lower()}", image_file((200, 200), "red", format, right="blue")
    picture, found = drawn(name, content)

    assert (extent_of(picture, RED), found) == (approx((0, 0, 100, 200), abs=3), [])
    cut = design(SQUARE, f"{{art: {name}}}", files={name: content[: len(content) // 2]})
    assert codes(cardforge.lint(cut)) == ["T007"]


def test_a_tiff_is_turned_once(drawn):
    picture, _ = drawn("a.tif", image_file((400, 400), "red", "TIFF", right="blue", tiffinfo={0x0112: 6}))

    assert extent_of(picture, RED) == approx((0, 0, 200, 100), abs=2)


def test_an_arithmetic_jpeg_is_decoded_and_a_progressive_one_passed_through(drawn, design):
    picture, _ = drawn("arithmetic-jpeg/art/l-arith.jpg")
    progressive = image_file((300, 300), format="JPEG", progressive=True)
    game = design(SQUARE, "{art: p.jpg}", files={"p.jpg": progressive})

    assert picture.getpixel((150, 150)) == approx((220, 30, 30), abs=8)
    assert progressive in cardforge.write_pdf(game).read_bytes()


def test_cmyk_without_a_profile_looks_as_it_would_in_print(drawn):
    right, _ = drawn("cmyk-no-profile/right.png")
    converted, _ = drawn("cmyk-no-profile/cmyk.jpg")
    neon = Image.open(CASES / "cmyk-no-profile/cmyk.jpg").convert("RGB").resize((200, 200))

    assert difference(converted, right) < 20 < difference(neon, right) / 1.5


@pytest.mark.parametrize("path", sorted(CASES.glob("profiles/art/[a-e]-*")), ids=lambda path: path.name)
def test_a_colour_profile_is_applied_whatever_its_name_and_the_pictures_mode(drawn, path):
    picture, _ = drawn(path.relative_to(CASES))

    assert picture.getpixel((100, 100)) == approx((128, 128, 128), abs=2)


def test_a_colour_key_survives_a_profile(drawn):
    with_profile, _ = drawn("profiles/art/f-trns-icc.png")
    without, _ = drawn("profiles/art/g-trns.png")

    assert with_profile.getpixel((5, 5)) == without.getpixel((5, 5)) == PAPER


def test_a_jpeg_whose_profile_is_srgb_is_passed_through(design):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = image_file((300, 300), format="JPEG", icc_profile=profile)

    assert photo in cardforge.write_pdf(design(SQUARE, "{art: p.jpg}", files={"p.jpg": photo})).read_bytes()


def test_a_wide_gamut_colour_gives_way_to_its_fallback(drawn):
    picture, found = drawn("svg-wide-colour/gem.svg")

    assert (picture.getpixel((100, 100)), found) == ((0x70, 0x30, 0xC0), [])


@pytest.mark.parametrize(
    ("body", "color"),
    [
        ('<rect width="10" height="10" fill="color(display-p3 1 0 0)"/>', RED),
        ('<style>rect{fill:blue;fill:oklch(45% .3 264)}</style><rect width="10" height="10"/>', BLUE),
        ('<rect width="10" height="10" style="fill:light-dark(rgb(255, 0, 0), rgb(9, 9, 9))"/>', RED),
        ('<g style="--a:var(--b);--b:blue"><rect width="10" height="10" fill="var(--a, red)"/></g>', BLUE),
        ('<g fill="red" style="--a:var(--a)"><rect width="10" height="10" fill="var(--none)"/></g>', RED),
    ],
)
def test_modern_css_colours(drawn, body, color):
    picture, found = drawn("a.svg", svg(body))

    assert (picture.getpixel((100, 100)), found) == (color, [])


def test_an_svgs_variables_and_mislabelled_pictures_are_drawn(drawn):
    colored, _ = drawn("svg-dropped/art/p-cssvar.svg")
    embedded, _ = drawn("svg-dropped/art/t-imgpng.svg")
    bmp = base64.b64encode(image_file((8, 8), "blue", "BMP")).decode()
    converted, _ = drawn("a.svg", svg(f'<image width="10" height="10" href="data:image/bmp;base64,{bmp}"/>'))

    assert [colored.getpixel((x, 100)) for x in (60, 140)] == [(0xEE, 0, 0), (0, 0xAA, 0)]
    assert embedded.getpixel((150, 150)) == approx((220, 30, 30), abs=8)
    assert converted.getpixel((100, 100)) == BLUE


def test_flowed_text_is_drawn_inside_its_box(drawn):
    picture, found = drawn("svg-dropped/art/n-flowroot.svg")
    left, top, right, bottom = extent_of(picture, (0, 0, 0))

    assert found == ["T012"]
    assert min(left, top) >= 10 and right <= 190 and bottom - top > 40


def test_what_cannot_be_drawn_is_warned_of(drawn):
    assert drawn("svg-dropped/art/o-foreign.svg")[1] == ["T046"]
    assert drawn("a.svg", svg('<rect width="10" height="10" fill="lab(50 40 59)"/>'))[1] == ["T046"]


def test_live_text_is_set_in_the_games_fonts_and_the_packaged_ones(drawn, monkeypatch):
    def ink(family, files=()):
        text = svg(f'<text y="50" font-size="20" font-family="{family}">Mammoth</text>', "0 0 100 100")
        return extent_of(drawn("a.svg", text, files)[0], (0, 0, 0))[2]

    usual = ink("Fira Sans")
    assert ink("Alfa Slab One") > 1.1 * usual
    oswald = Path(fontpkg.family("Oswald").files[0].path).read_bytes()
    monkeypatch.setattr("cardforge.layout.text.font_files.packaged_names", lambda: {"firasans": "Fira Sans"})
    assert ink("Oswald", {"fonts/o.ttf": oswald}) < 0.9 * usual


def test_of_a_long_strip_only_what_shows_is_drawn(design):
    strip = svg(
        '<rect width="50%" height="4" fill="red"/><rect x="1000" width="1000" height="4" fill="blue"/>', "0 0 2000 4"
    )
    face = front(design("layers: [{picture: a.svg, width: 20, height: 20}]", files={"a.svg": strip}))
    (thin,) = (
        picture for picture in pictures(front(cardforge.load_game(CASES / "thin-svg"))) if picture.image.name == "a.svg"
    )

    assert max(request_for(thin).size) < 1500
    assert extent_of(pixels(face), RED) == approx((200, 350, 300, 550), abs=2)
    assert extent_of(pixels(face), BLUE) == approx((300, 350, 400, 550), abs=2)


def test_an_svg_that_takes_too_long_is_an_error(monkeypatch):
    game = cardforge.load_game(CASES / "slow-svg")
    assert cardforge.lint(game) == []
    monkeypatch.setattr(svg_process, "MOST_SECONDS", 0.3)

    with pytest.raises(cardforge.GameError) as error:
        cardforge.write_pdf(game)

    assert "'a.svg' takes more than 0.3 seconds" in only(error.value.findings).message


def renderers_of(parent):
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return [Path("/proc", child) for child in children]


def has_ended(process):
    try:
        return ") Z" in (process / "stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.mark.skipif(not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="needs Linux's /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_a_slow_svg_and_its_renderer(tmp_path, number):
    shutil.copytree(CASES / "slow-svg", "g")
    # It says when lint, which has a renderer of its own, is over.
    script = (
        "import signal, cardforge; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "game = cardforge.load_game('g'); cardforge.lint(game); print(flush=True); cardforge.write_pdf(game)"
    )
    environment = os.environ | {"CARDFORGE_JOBS": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], env=environment, **pipes) as process:
        process.stdout.readline()
        while not renderers_of(process.pid):
            time.sleep(0.05)
        (renderer,) = renderers_of(process.pid)
        time.sleep(0.5)
        process.send_signal(number)
        assert process.wait() != 0
    for _ in range(100):
        if has_ended(renderer):
            break
        time.sleep(0.05)
    else:
        pytest.fail("the renderer outlived the command")
    # A killed run may leave its hidden draft, which the next one clears.
    assert [path.name for path in tmp_path.glob("out/*/*") if path.suffix != ".part"] == []


def noise(side, seed):
    file = io.BytesIO()
    Image.effect_noise((side, side), 80).point(lambda level: level ^ seed).save(file, "JPEG", quality=98)
    return file.getvalue()


def test_lint_keeps_no_photograph_in_memory(load):
    photos = {f"{number}.jpg": noise(1000, number) for number in range(12)}
    cards = ", ".join(f"{{art: {name}}}" for name in photos)
    cardforge.lint(load("decks: {d: {template: t.yaml, cards: [{art: 0.jpg}]}}", {"t.yaml": SQUARE, **photos}))
    game = load(f"decks: {{d: {{template: t.yaml, cards: [{cards}]}}}}")
    tracemalloc.start()
    findings = cardforge.lint(game)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert findings == []
    assert held < len(photos["0.jpg"])


def test_a_picture_that_changes_after_layout_is_not_drawn_under_its_old_name(design, tmp_path):
    game = design(SQUARE, "{art: a.jpg}", files={"a.jpg": noise(400, 1)})
    cardforge.lint(game)
    (tmp_path / "game/a.jpg").write_bytes(noise(400, 2))

    with pytest.raises(cardforge.GameError, match="changed while"):
        cardforge.write_pdf(game)


def test_a_pale_symbol_has_no_dark_fringe(design):
    template = "background: white\nlayers: [{picture: a.svg, width: 3, height: 3}]"
    face = front(design(template, files={"a.svg": svg('<circle cx="5" cy="5" r="4" fill="white"/>')}))

    assert min(low for low, _ in pixels(face, 100).getextrema()) >= 253
