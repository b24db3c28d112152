"""The games that the benchmark runs on. Each is made once, in a scratch folder."""

import random
import shutil
import subprocess
import sys
import uuid
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
# Grain at this size and quality comes to just over 10 MB.
_PHOTO_PIXELS, _PHOTO_QUALITY = (4000, 3000), 93


def illustrated(scratch: Path, count: int) -> Path:
    """`count` different cards with their own pictures: cards.csv, and a game.yaml with the benchmark's card."""
    folder = scratch / f"illustrated-{count}"
    if not folder.exists():
        shutil.copytree(HERE / "game", folder)
        subprocess.run([sys.executable, HERE / "workload.py", str(count), folder], check=True)
    return folder


def edit_one_card(folder: Path) -> str:
    """Gives the first card a name that it never had, and returns that name."""
    sheet = folder / "cards.csv"
    header, first, *rest = sheet.read_text().splitlines()
    name = f"Edit {uuid.uuid4().hex[:8]}"
    sheet.write_text("\n".join([header, f"{name},{first.partition(',')[2]}", *rest]))
    return name


def with_photos(scratch: Path, count: int) -> Path:
    """Cards that each have a 10 MB photo. The files differ only after the picture's end, which saves encoding them."""
    folder = _with_art_column(scratch / "photos", count)
    # A process inherits its parent's peak of memory, so this one has to stay small.
    with ProcessPoolExecutor(1) as elsewhere:
        elsewhere.submit(_save_photo, folder / "photo.jpg").result()
    for number in range(count):
        photo = shutil.copy(folder / "photo.jpg", folder / f"art/card-{number}.jpg")
        with Path(photo).open("ab") as file:
            file.write(str(number).encode())
    return folder


def _save_photo(path: Path) -> None:
    width, height = _PHOTO_PIXELS
    grain = Image.frombytes("RGB", _PHOTO_PIXELS, random.Random(1).randbytes(width * height * 3))
    grain.save(path, quality=_PHOTO_QUALITY)


def with_missing_art(scratch: Path, count: int) -> Path:
    """Cards whose pictures are all missing from a folder of as many other files."""
    folder = _with_art_column(scratch / f"missing-{count}", count)
    for number in range(count):
        (folder / f"art/scan-{number}.jpg").touch()
    return folder


def _with_art_column(folder: Path, count: int) -> Path:
    (folder / "art").mkdir(parents=True)
    rows = [f"Card {number},Draw {number} cards.,art/card-{number}.jpg\n" for number in range(count)]
    (folder / "cards.csv").write_text("name,text,art\n" + "".join(rows))
    return folder
