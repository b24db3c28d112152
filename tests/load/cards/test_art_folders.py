"""A picture that a sheet names without its folder is found in the folders that designers use."""

import pytest
from support import front, image_file, pictures

import cardforge


@pytest.mark.parametrize("folder", ["art", "assets", "png"])
@pytest.mark.parametrize("typed", ["oar.png", "Oar"])
def test_a_picture_is_found_in_a_folder_of_pictures(write, folder, typed):
    home = write({"c.csv": f"name,art,text\nA,{typed},Row.\n", f"{folder}/oar.png": image_file((900, 600))})

    assert "oar.png" in [picture.image.name for picture in pictures(front(cardforge.load_game(home / "c.csv")))]
