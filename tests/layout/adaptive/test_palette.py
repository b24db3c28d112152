"""The adaptive card's colours stay apart for colour-blind players and in grey, and their lettering reads."""

import math
from itertools import combinations

import pytest

from cardforge.layout.adaptive.palette import INKS, PALETTE, frame_color, liveries
from cardforge.layout.colors import WHITE, contrast, css_color, readable_on, with_lightness

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
SIGHT = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def lab(color, sight="normal"):
    shares = [channel / 255 for channel in css_color(color)[:3]]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    x, y, z = (
        t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in times(TO_XYZ, times(SIGHT[sight], linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHT)
def test_every_two_colours_differ_for_every_kind_of_sight(sight):
    distances = [math.dist(lab(one, sight), lab(other, sight)) for one, other in combinations(PALETTE.values(), 2)]

    assert min(distances) >= 15


def test_every_two_colours_differ_in_grey():
    assert min(abs(lab(one)[0] - lab(other)[0]) for one, other in combinations(PALETTE.values(), 2)) >= 7


@pytest.mark.parametrize("name", INKS)
def test_the_lettering_reads_on_every_colour(name):
    frame = css_color(INKS[name])
    lettering = WHITE if readable_on(frame) == WHITE else with_lightness(frame, 0.11)

    assert contrast(frame, lettering) >= 4.3
    assert contrast(with_lightness(frame, 0.34), with_lightness(frame, 0.92)) >= 4.5


def test_eight_types_get_eight_colours_emblems_and_patterns():
    looks = liveries(f"kind {number}" for number in range(8)).values()

    assert [len(set(column)) for column in zip(*looks, strict=True)] == [8, 8, 8]


def test_many_types_differ_in_colour_or_emblem():
    looks = liveries(f"kind {number}" for number in range(60)).values()

    assert len({(look.color, look.emblem) for look in looks}) == 60


def test_a_type_that_names_a_colour_or_an_element_gets_that_colour():
    looks = liveries(["thing", "water", "feuer", "yellow team"])

    assert [looks[name].color for name in ("water", "feuer", "yellow team")] == [
        INKS["blue"],
        INKS["red"],
        INKS["yellow"],
    ]
    assert looks["thing"].color == INKS["green"]
    assert looks["feuer"].emblem == "flame"


def test_two_types_are_not_two_blues():
    assert {look.color for look in liveries(["weg", "wetter"]).values()} == {INKS["sky"], INKS["red"]}


def test_a_type_that_is_added_at_the_end_leaves_the_others_as_they_were():
    before = liveries(["alpha", "beta", "gamma"])

    assert before.items() <= liveries(["alpha", "beta", "gamma", "delta"]).items()


@pytest.mark.parametrize(
    ("typed", "color"),
    [("Red", INKS["red"]), ("#123456", "#123456"), ("12ab56", "#12ab56"), ("mauvish", ""), ("none", "")],
)
def test_a_colour_cell_is_read_as_a_frame_colour(typed, color):
    assert frame_color(typed) == color
