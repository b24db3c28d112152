"""The cache is bounded, and is never a reason for a run to fail."""

import os
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from cardforge.system.cache import Cache, cache_home


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/things"


def test_an_entry_is_found_only_by_the_version_that_made_it(folder):
    Cache("things", "1", 10**6).put("key \udcff", b"data")

    assert [Cache("things", version, 10**6).get("key \udcff") for version in "12"] == [b"data", None]


def test_writers_at_once_never_show_a_reader_half_an_entry(folder):
    def use(number):
        cache = Cache("things", "1", 10**9)
        cache.put("key", bytes([number % 2]) * 200_000)
        return cache.get("key")

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(use, range(60))) <= {b"\0" * 200_000, b"\1" * 200_000}


def test_the_cache_drops_its_oldest_entries_and_nothing_else(folder):
    for number in range(4):
        cache = Cache("things", "1", 250)
        cache.put(str(number), bytes(100))
        os.utime(cache._path(str(number)), (number, number))
        (folder / "notes.txt").write_bytes(bytes(999))

    assert [cache.has(str(number)) for number in range(4)] == [False, False, True, True]
    assert (folder / "notes.txt").exists()


def test_many_small_runs_never_take_it_past_its_limit(folder):
    for number in range(300):
        Cache("things", "1", 1_000_000).put(str(number), bytes(9_000))

        assert sum(path.stat().st_size for path in folder.iterdir()) <= 1_000_000


def test_a_home_that_is_not_a_full_path_gets_no_cache_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDFORGE_CACHE")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path.relative_to(tmp_path) / "~/.cache")
    cache = Cache("things", "1", 10**6)
    cache.put("key", b"data")

    assert (cache_home(), cache.get("key"), list(tmp_path.iterdir())) == (None, None, [])
