import pytest

import cardforge


@pytest.fixture
def bare(write):
    """Loads a file on its own."""

    def bare(content, name="c.csv", **keywords):
        data = content if isinstance(content, bytes) else content.encode()
        return cardforge.load_game(write({name: data}) / name, **keywords)

    return bare
