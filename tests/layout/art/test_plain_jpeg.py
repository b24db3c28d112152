"""The quick look at a JPEG says what Pillow would, or nothing."""

import random

import pytest
from PIL import Image, ImageCms
from support import image_file

from cardforge.layout.art.bitmap_files import plain_jpeg
from cardforge.layout.art.image import _inspect_bitmap

TURNED = Image.Exif()
TURNED[0x0112] = 6
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"dpi": (72, 72)}, {"comment": "Mine"}])
def test_a_plain_jpeg_is_measured_as_pillow_does(options):
    data = image_file((70, 40), format="JPEG", **options)

    assert plain_jpeg(data) == _inspect_bitmap(data, "a.jpg") == ((70, 40, None), "RGB")


@pytest.mark.parametrize("options", [{"dpi": (300, 300)}, {"exif": TURNED}, {"icc_profile": PROFILE}])
def test_one_that_says_more_is_left_to_pillow(options):
    assert plain_jpeg(image_file((70, 40), format="JPEG", **options)) is None


def test_no_damage_makes_it_raise_and_a_cut_off_file_is_never_plain():
    chance, data = random.Random(1), image_file((70, 40), format="JPEG")
    for _ in range(500):
        at = chance.randrange(len(data) - 2)
        plain_jpeg(data[:at] + chance.randbytes(1) + data[at + 1 :])

        assert plain_jpeg(data[:at]) is None
