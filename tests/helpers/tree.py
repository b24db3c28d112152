"""What a folder holds, for tests that nothing in it has changed."""

from pathlib import Path


def snapshot(top="."):
    """The content of each file, the destination of each link, and None for each folder."""
    return {path: _state(path) for path in Path(top).rglob("*")}


def _state(path):
    if path.is_symlink():
        return path.readlink()
    return path.read_bytes() if path.is_file() else None
