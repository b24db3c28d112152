"""A font is found by any name that a font menu gives it."""

import io

import fontpkg
import pytest
from fontTools.ttLib import TTFont
from support import block_font, only, runs
from text_reader import text_face, text_game

import cardforge
from cardforge.layout.text import font_files


def member(short_family, postscript_name, width_class=5, weight=400):
    """A font of the family House."""
    font = TTFont(io.BytesIO(block_font(short_family, "Hab")))
    font["name"].setName("House", 16, 3, 1, 0x409)
    for record in font["name"].names:
        if record.nameID == 6:
            record.string = postscript_name
    font["OS/2"].usWidthClass, font["OS/2"].usWeightClass = width_class, weight
    font.save(file := io.BytesIO())
    return file.getvalue()


HOUSE = {
    "fonts/a.ttf": member("House", "Normal"),
    "fonts/b.ttf": member("House", "NormalBold", weight=700),
    "fonts/c.ttf": member("House Condensed", "Narrow", 3),
    "fonts/d.ttf": member("House Condensed", "NarrowBold", 3, 700),
}


@pytest.mark.parametrize(
    ("font", "regular", "bold"),
    [
        ("Fira Sans Medium", "FiraSans-Medium", "FiraSans-Bold"),
        ("fira sans black", "FiraSans-Black", "FiraSans-Black"),
        ("Oswald Light", "Oswald-Regular-wght300", "Oswald-Regular-wght700"),
        ("House", "Normal", "NormalBold"),
        ("House Condensed", "Narrow", "NarrowBold"),
    ],
)
def test_a_weight_or_width_can_be_named_and_still_has_a_bold(design, font, regular, bold):
    found = runs(text_face(design, "a **b**", f"font: {font}", files=HOUSE))

    assert (found[0].font.name, found[-1].font.name) == (regular, bold)


def test_a_system_font_is_found_by_its_short_name(design, monkeypatch, tmp_path):
    (tmp_path / "c.ttf").write_bytes(HOUSE["fonts/c.ttf"])
    families = font_files.by_family(font_files.read_styles(tmp_path / "c.ttf"))
    monkeypatch.setattr(font_files, "system_families", lambda: families)

    assert runs(text_face(design, "a", "font: House Condensed"))[0].font.name == "Narrow"


@pytest.mark.parametrize(
    ("font", "package"), [("Zilla Slab Medium", "fontpkg-zilla-slab"), ("Noto Sans Lao", "justmytype-intl-sea")]
)
def test_a_missing_font_names_the_package_of_its_family(design, monkeypatch, font, package):
    monkeypatch.setattr(font_files, "pack_families", dict)

    assert only(cardforge.lint(text_game(design, "a", f"font: {font}"))).hint.endswith(f"pip install {package}")


@pytest.mark.parametrize("family", ["Alfa Slab One", "Bitter", "Fira Sans", "Russo One"])
def test_a_family_that_comes_with_cardforge_has_the_files_that_fontpkg_lists(family):
    found = [style.path for style in font_files.packaged_family(family)]

    assert found == [file.path.resolve() for file in fontpkg.family(family).files]
