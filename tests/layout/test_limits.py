"""A stranger's game is safe to build, and any input gives cards or a finding."""

import random
import struct
import zlib

import pytest
from support import codes, front, image_file, only, pixels, svg

import cardforge
from cardforge.layout.template.keys import LAYER_KEYS

DOUBLING = "{% set a = name %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}"


@pytest.mark.parametrize(
    "text",
    [
        "{% set r = range(999) %}{% for a in r %}{% for b in r %}{% for c in r %}{% endfor %}{% endfor %}{% endfor %}",
        "{% set a = name %}" + "{% set a = a ~ a %}" * 40,
        DOUBLING,
        "{{ '%999999999s' % name }}",
        "{{ '%*s' | format(999999999, name) }}",
        "{{ ('a' * 9000) | replace('a', 'b' * 9000) }}",
        "{{ ('a' * 9000).join('b' * 9000) }}",
        "{{ 1.5 | round(999999999, 'floor') }}",
        "{{ ((9 ** 64) ** 64) ** 64 }}",
    ],
)
def test_an_expression_may_do_only_so_much_work(design, text):
    assert codes(cardforge.lint(design(f'layers: [{{text: "{text}"}}]'))) == ["L010"]


@pytest.mark.parametrize(
    "text",
    [
        "{{ name.ljust(999999999) }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ range.__globals__ }}",
        "{{ self.__init__ }}",
        "{{ _color.__globals__ }}",
        "{{ [name] | map(attribute='__class__') | list }}",
        "{% macro f() %}{{ f() }}{% endmacro %}",
        "{% include 'game.yaml' %}",
    ],
)
def test_an_expression_reaches_neither_python_nor_files(design, text):
    assert codes(cardforge.lint(design(f'layers: [{{text: "{text}"}}]'))) in (["T001"], ["T002"])


def test_text_past_the_limit_is_refused(design):
    finding = only(cardforge.lint(design("layers: [{text: '" + "word " * 5000 + "'}]")))

    assert finding.code == "L010" and "20,000" in finding.message


def test_a_picture_with_too_many_pixels_is_refused_unread(design):
    png = image_file((1, 1))
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + png[24:29]
    huge = png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]
    finding = only(cardforge.lint(design("layers: [{picture: a.png}]", files={"a.png": huge})))

    assert finding.code == "L010" and "64,000,000 pixels" in finding.message


def test_an_svg_that_multiplies_itself_is_refused(design):
    levels = "".join(f'<g id="u{level + 1}">' + f'<use href="#u{level}"/>' * 10 + "</g>" for level in range(5))
    drawing = svg(f'<rect id="u0" width="9" height="9"/>{levels}')

    assert codes(cardforge.lint(design("layers: [{picture: a.svg}]", files={"a.svg": drawing}))) == ["L010"]


@pytest.mark.parametrize("link", ["symbols/gem.svg", "fonts/a.ttf", "a.svg"])
def test_a_link_does_not_lead_out_of_the_folder(design, tmp_path, link):
    (tmp_path / "outside").write_text(svg())
    (path := tmp_path / "game" / link).parent.mkdir(parents=True)
    path.symlink_to(tmp_path / "outside")

    assert "L007" in codes(cardforge.lint(design("layers: [{text: '{gem}'}, {picture: a.svg}]")))


@pytest.mark.parametrize(
    "typed", [r"C:\Users\me\game\art\Fox.PNG", "/elsewhere/art/fox.png", "fox.png", "fox", r"ART\fox.png"]
)
def test_art_is_found_as_a_spreadsheet_names_it(design, typed):
    game = design(
        "layers: [{picture: '{{ art }}', width: 9}]", f"{{art: '{typed}'}}", files={"art/fox.png": image_file((99, 99))}
    )

    assert cardforge.lint(game) == []


def test_a_bare_card_list_prints_with_stand_ins(write, tmp_path):
    game = cardforge.load_game(write({"c.csv": "name,art,text\nA,lost.png,Pay {mana}\n"}) / "c.csv")

    assert [(finding.code, finding.severity) for finding in cardforge.lint(game)] == [("T015", "warning")] * 2
    assert cardforge.write_pdf(game, tmp_path / "a.pdf").stat().st_size > 1000


LENGTHS = ["0", "0.001", "5", "90", "50%", "0%", "1999", "2in"]
VALUES = {
    **dict.fromkeys(["left", "right", "top", "bottom", "gap"], (*LENGTHS, "-5")),
    **dict.fromkeys(["width", "height"], (*LENGTHS, "auto")),
    **dict.fromkeys(["min_width", "min_height", "padding", "radius", "stroke_width", "tile_size"], LENGTHS),
    **dict.fromkeys(["grow", "opacity", "rotate"], ("0", "0.5", "1")),
    "fill": ["red", "none", "{radial: [red, none]}", "{linear: [red, blue], stops: [0, 0]}"],
    "clip": ["box", "ellipse", "polygon"],
    "points": ["[0 0, 0 0]", "[0 0, 9 100%, -3 2]"],
    "fit": ["tile", "cover", "contain"],
    "size": ["1", "9", "400", "50%"],
    "align": ["left", "justify", "spread"],
    "wrap": ["yes", "no"],
}
CONTENTS = {"text": "'a {star} *b*'", "picture": "a.svg", "symbol": "star", "shape": "line"}


def random_layer(chance, depth):
    kind = chance.choice(list(LAYER_KEYS if depth else CONTENTS))
    content = (
        CONTENTS.get(kind) or f"[{', '.join(random_layer(chance, depth - 1) for _ in range(chance.randrange(4)))}]"
    )
    settings = {key: chance.choice(VALUES[key]) for key in chance.sample(sorted(VALUES.keys() & LAYER_KEYS[kind]), 4)}
    if chance.random() < 0.05:
        settings[chance.choice(sorted(settings))] = chance.choice(["1e999", "nan", "٣", "[]", "--1", "5 mm mm", "''"])
    return "{" + ", ".join(f"{key}: {value}" for key, value in {kind: content, **settings}.items()) + "}"


def test_any_values_in_a_template_give_a_card_or_a_finding(design):
    chance, drawn = random.Random(8), 0
    for _ in range(60):
        game = design(f"layers: [{random_layer(chance, 2)}]", size="20x30mm", files={"a.svg": svg()})
        if not any(finding.severity == "error" for finding in cardforge.lint(game)):
            drawn += pixels(front(game), 25.4).size == (20, 30)
    assert drawn > 20


@pytest.mark.parametrize(("words", "found"), [(60, []), (350, ["T016"]), (2000, ["T030"])])
def test_a_bare_card_list_sets_long_text_small_and_cuts_only_what_fits_at_no_size(write, words, found):
    game = cardforge.load_game(write({"c.csv": "name,text\nA," + "word " * words}) / "c.csv")

    assert codes(cardforge.lint(game)) == found


def test_a_control_character_is_named_by_its_own_code(design):
    assert "U+001B" in only(cardforge.lint(design('layers: [{text: "a\\e"}]'))).message
