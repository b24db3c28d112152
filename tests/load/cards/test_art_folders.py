"""A picture that a sheet names without its folder is found in the folders that designers use."""

import pytest
from reading import said
from support import front, image_file, pictures

import cardforge
from cardforge.load.formats import limits


@pytest.mark.parametrize("folder", ["art", "assets", "png"])
@pytest.mark.parametrize("typed", ["oar.png", "Oar"])
def test_a_picture_is_found_in_a_folder_of_pictures(write, folder, typed):
    home = write({"c.csv": f"name,art,text\nA,{typed},Row.\n", f"{folder}/oar.png": image_file((900, 600))})

    assert "oar.png" in [picture.image.name for picture in pictures(front(cardforge.load_game(home / "c.csv")))]


def art_of(game):
    return [picture.image.name for picture in pictures(front(game)) if picture.image.name.lower().startswith("oar")]


def sheet(typed):
    return f"name,image,text\nA,{typed},Row.\n"


ELSEWHERE = [
    "res://ui/cards/Oar 2.png",
    "res://ui/cards/Oar 2",
    "Assets/Resources/oar 2.PNG",
    "Assets/Card Art/Oar 2",
    "D:\\Games\\Boats\\Oar 2.png",
    "/home/someone/boats/Oar 2.png",
    "https://example.invalid/i/Oar%202.png?raw=true",
    "Oar 2.png",
]


@pytest.mark.parametrize("typed", ELSEWHERE)
def test_a_path_from_another_program_is_found_by_its_file_name(write, typed):
    home = write({"c.csv": sheet(typed), "stuff/boats 1/Oar 2.png": image_file((900, 600))})
    game = cardforge.load_game(home / "c.csv")

    assert art_of(game) == ["Oar 2.png"]
    assert "1 picture found by file name alone, such as 'stuff/boats 1/Oar 2.png'" in said(game, "note")


@pytest.mark.parametrize(
    ("typed", "files", "found"),
    [
        ("res://red/oar.png", ["x/red/oar.png", "x/blue/oar.png"], "x/red/oar.png"),
        ("res://oar", ["x/oar.jpg", "x/oar.png"], "x/oar.png"),
        ("res://oar.png", ["x/red/oar.png", "x/blue/oar.png"], None),
        ("red/oar.png", ["red/sail.png", "blue/oar.png"], None),
        ("res://oar.png", [".git/oar.png", "build/oar.png"], None),
        ("oar.png", ["art/oar.png", "x/oar.png"], None),
    ],
)
def test_which_of_several_files_is_meant(write, typed, files, found):
    home = write({"c.csv": sheet(typed), **dict.fromkeys(files, image_file((90, 60)))})

    assert cardforge.load_game(home / "c.csv").cards[0].get("art") == (found or typed)


def test_the_search_stays_inside_the_folder(write):
    home = write({"game/c.csv": sheet("res://oar.png"), "other/oar.png": image_file((90, 60))})
    try:
        (home / "game/folder").symlink_to(home / "other")
        (home / "game/oar.png").symlink_to(home / "other/oar.png")
    except OSError:
        pytest.skip("links cannot be made here")

    assert cardforge.load_game(home / "game/c.csv").cards[0].get("art") == "res://oar.png"


def test_a_card_that_was_written_is_not_taken_for_its_own_art(write):
    home = write({"c.csv": "name,art\nOar,Assets/oar\n"})
    cardforge.write_images(cardforge.load_game(home / "c.csv"), home / "shots", dpi=72)
    written = next(home.glob("shots/**/*.png"))
    (home / "c.csv").write_text(sheet(f"res://{written.name}"))

    assert cardforge.load_game(home / "c.csv").cards[0].get("art") == f"res://{written.name}"


def test_the_search_has_a_limit(write, monkeypatch):
    monkeypatch.setattr(limits, "FILES_SEARCHED", 3)
    home = write({"c.csv": sheet("res://oar.png"), "a/b/c/d/oar.png": image_file((90, 60))})

    assert cardforge.load_game(home / "c.csv").cards[0].get("art") == "res://oar.png"


def test_a_game_is_not_searched_unless_new_wrote_it(write):
    files = {"c.csv": sheet("res://oar.png"), "x/oar.png": image_file((900, 600))}
    home = write(
        {f"old/{name}": data for name, data in files.items()} | {"old/game.yaml": "decks: {d: {cards: c.csv}}"}
    )
    cardforge.new_game(home / "new", home / "old/c.csv")

    assert cardforge.load_game(home / "old").cards[0].get("art") == "res://oar.png"
    assert art_of(cardforge.load_game(home / "new")) == ["oar.png"]
