import pytest

from cardforge.api.saving import drafts


@pytest.fixture
def game(write):
    """Writes a game of the given cards, and returns its folder."""
    return lambda cards: write({"game.yaml": f"card_size: micro\ndecks: {{d: {{cards: [{cards}]}}}}"})


@pytest.fixture
def fill_the_disk(monkeypatch):
    """From when it is called, the disk runs full a few bytes into the file of that name."""
    add = drafts.Drafts.add

    def half_of(pieces):
        yield next(filter(None, pieces))[:9]
        raise OSError(28, "No space left on device")

    def fill_the_disk(name):
        def add_until_full(self, target, pieces):
            add(self, target, half_of(pieces) if target.name == name else pieces)

        monkeypatch.setattr(drafts.Drafts, "add", add_until_full)

    return fill_the_disk
