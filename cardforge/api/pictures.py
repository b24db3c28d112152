"""Writers of card pictures: for print shops, and for Tabletop Simulator."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from cardforge.api.narrowing import parts_or_cards, wanted_copies
from cardforge.api.selection import ready
from cardforge.api.targets import Target, default_folder
from cardforge.api.telling import teller
from cardforge.export.copies import Copies, Tell, blank_backs
from cardforge.export.files import write_files
from cardforge.export.options import Length, Vendor, read_bleed
from cardforge.model import codes
from cardforge.model.finding import UsageError, counted, first_few
from cardforge.model.game import Game
from cardforge.model.values import Place

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

DEFAULT_DPI, _LEAST_DPI, _MOST_DPI = 300, 10, 2400


def write_images(
    game: Game,
    folder: Target | None = None,
    *,
    dpi: float = DEFAULT_DPI,
    bleed: Length | None = None,
    vendor: str | None = None,
    icc: Target | None = None,
    players: int | None = None,
    decks: Iterable[str] | None = None,
    cards: Iterable[str] | None = None,
    parts: bool = False,
    no_base: bool = False,
    on_finding: Tell | None = None,
) -> list[Path]:
    """Write a PNG of each distinct face and back, or the files for the `vendor` tgc, mpc or dtc."""
    from cardforge.export.images import plain, refreshing, uploads

    shop, tell = None if vendor is None else Vendor(vendor), teller(on_finding)
    _check_image_choices(dpi, bleed, shop, icc)
    chosen, faces, copies = _pictured(game, players, decks, cards, parts, no_base)
    if shop is None:
        files = plain.plain_files(copies, faces, dpi, read_bleed(bleed or 0))
    elif shop is Vendor.DTC:
        from cardforge.export.images import cmyk, press

        files = press.press_files(chosen, copies, faces, None if icc is None else cmyk.Separator(Path(icc)), dpi, tell)
    else:
        files = uploads.upload_files(copies, faces, shop)
    if shop is not Vendor.DTC and (credits := faces.credits(chosen)):
        # A licence may ask for these, and a picture of a card has no margin to carry them.
        files = chain([("credits.txt", "".join(f"{line}\n" for line in credits).encode())], files)
    target = default_folder(game) / (shop or "images") if folder is None else Path(folder)
    paths = refreshing.refresh(target, files, game.folder.used)
    if shop:
        blank_backs(copies, faces, tell)
    _tell_of_strays(paths, target, tell)
    return paths


def write_tts(
    game: Game,
    folder: Target | None = None,
    *,
    base_url: str | None = None,
    sideways: bool = False,
    players: int | None = None,
    decks: Iterable[str] | None = None,
    cards: Iterable[str] | None = None,
    parts: bool = False,
    no_base: bool = False,
    on_finding: Tell | None = None,
) -> Path:
    """Write a Tabletop Simulator saved object and its pictures, and return the path of the JSON file."""
    from cardforge.export.tts import tts_files

    target = default_folder(game) / "tts" if folder is None else Path(folder)
    address = _addresser(target, base_url)
    chosen, faces, copies = _pictured(game, players, decks, cards, parts, no_base)
    blank_backs(copies, faces, teller(on_finding))
    return _write_all(game, target, tts_files(chosen, copies, faces, address, sideways))[-1]


def _check_image_choices(dpi: float, bleed: Length | None, shop: Vendor | None, icc: Target | None) -> None:
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise UsageError(f"the dpi must be {_LEAST_DPI} to {_MOST_DPI}, not {dpi}")
    if shop and bleed is not None:
        raise UsageError(f"{shop} sets its own bleed; leave out --bleed")
    if shop in (Vendor.TGC, Vendor.MPC) and dpi != DEFAULT_DPI:
        raise UsageError(f"{shop} takes exact sizes at {DEFAULT_DPI} dpi; leave out --dpi")
    if icc is not None and shop is not Vendor.DTC:
        raise UsageError("a colour profile is for --vendor dtc; the pictures are RGB")


def _pictured(
    game: Game,
    players: int | None,
    decks: Iterable[str] | None,
    cards: Iterable[str] | None,
    parts: bool,
    no_base: bool,
) -> tuple[Game, Layout, Copies]:
    """Tokens and boards come too if they are asked for, or if nothing else is."""
    chosen, faces = ready(game, decks, players, no_base)
    copies = wanted_copies(game, chosen, players, cards)
    if not copies:
        raise UsageError(f"none of the cards that were chosen is needed for {counted(players or 0, 'player')}")
    return chosen, faces, copies if parts or decks or cards else parts_or_cards(copies, False) or copies


def _addresser(folder: Path, base_url: str | None) -> Callable[[str], str]:
    if base_url is None:
        # Real saves leave spaces as they are; escapes are not known to work.
        return lambda name: f"file:///{folder.resolve() / name}"
    scheme, _, rest = base_url.partition("://")
    if scheme.lower() not in ("http", "https") or not rest.strip("/") or set(rest) & set("?# "):
        raise UsageError(f"'{base_url}' is not the address of a folder; write it like https://example.org/cards/")
    return lambda name: f"{base_url.rstrip('/')}/{quote(name)}"


def _write_all(game: Game, folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    paths: list[Path] = []

    def placed() -> Iterator[tuple[Path, bytes]]:
        for name, content in files:
            paths.append(folder / name)
            yield paths[-1], content

    write_files(placed(), game.folder.used)
    return paths


def _tell_of_strays(paths: list[Path], folder: Path, tell: Tell) -> None:
    """An earlier run may have left pictures of cards that are gone. They are not ours to delete."""
    written = {path for path in paths if path.suffix == ".png"}
    found = (path for parent in {path.parent for path in written} for path in parent.glob("*.png"))
    if strays := sorted(os.path.relpath(path, folder) for path in found if path not in written):
        names = first_few(strays, 3)
        message = f"the folder also holds {counted(len(strays), 'picture')} that this run did not write: {names}"
        tell(codes.STRAY_FILES.at(Place(str(folder)), message, "empty the folder and run again before you upload it"))
