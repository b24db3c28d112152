"""An archive in pieces is a whole archive, and holds its members' own bytes."""

import io
import random
import zipfile

import pytest

from cardforge.export.zip_files import zip_pieces


@pytest.mark.parametrize("count", [0, 1, 30, 70_000])
def test_the_pieces_make_an_archive_of_the_files(count):
    chance = random.Random(count)
    names = [f"é/{number}.{'json' if number % 7 == 3 and number < 30 else 'jpg'}" for number in range(count)]
    files = {name: chance.randbytes(chance.choice([0, 1, 40])) for name in names}

    with zipfile.ZipFile(io.BytesIO(b"".join(zip_pieces(files, (".json",))))) as archive:
        assert archive.namelist() == names
        assert all(archive.read(name) == files[name] for name in [*names[:30], *names[-30:]])


def test_a_stored_member_is_not_copied():
    picture = bytes(1000)

    assert any(piece is picture for piece in zip_pieces({"a.jpg": picture}))
