import pytest
from room_games import PLAIN
from room_reader import Room

import cardforge


@pytest.fixture
def room_of(load, tmp_path):
    """Writes the room of a game.yaml, and reads it back with so many `seated`."""

    def room_of(text, seated=None, files=(), **options):
        path = cardforge.write_room(load(text, PLAIN | dict(files)), tmp_path / "a.pcio", **options)
        return Room(path, players=seated)

    return room_of


@pytest.fixture(params=[False, True], ids=["v8", "legacy"])
def legacy(request):
    return request.param
