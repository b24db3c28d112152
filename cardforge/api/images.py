"""Writers of card pictures: for print shops, and for Tabletop Simulator."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from cardforge.api.on_finding import logged_unless_given
from cardforge.api.output_paths import Target, default_folder
from cardforge.api.saving import save_folder
from cardforge.api.selection import checked_selection
from cardforge.api.wanted_copies import parts_or_cards, wanted_copies
from cardforge.export.copies import Copies, OnFinding, warn_of_blank_backs
from cardforge.export.print_options import Length, Vendor, read_bleed
from cardforge.model.finding import UsageError, counted
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

DEFAULT_DPI = 300
_LEAST_DPI = 10
_MOST_DPI = 2400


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
    on_finding: OnFinding | None = None,
) -> list[Path]:
    """Write a PNG of each distinct face and back, or the files for the `vendor` tgc, mpc or dtc."""
    from cardforge.api.picture_refresh import PictureRefresh
    from cardforge.export.images import plain, uploads

    shop = None if vendor is None else Vendor(vendor)
    on_finding = logged_unless_given(on_finding)
    _check_image_choices(dpi, bleed, shop, icc)
    chosen, layout, copies = _pictured(game, players, decks, cards, parts, no_base)
    if shop is None:
        files = plain.plain_files(copies, layout, dpi, read_bleed(bleed or 0))
    elif shop is Vendor.DTC:
        from cardforge.export.images import cmyk, drivethru

        separator = None if icc is None else cmyk.Separator(Path(icc))
        files = drivethru.drivethru_files(chosen, copies, layout, separator, dpi, on_finding)
    else:
        files = uploads.upload_files(copies, layout, shop)
    credits = layout.credits(chosen)
    if credits and shop is not Vendor.DTC:
        # A licence may ask for these, and a picture of a card has no margin to carry them.
        files = chain([("credits.txt", "".join(f"{line}\n" for line in credits).encode())], files)

    output = str(shop or "images")
    target = default_folder(game) / output if folder is None else Path(folder)
    refresh = PictureRefresh(target, files)
    is_whole = not (decks or cards or players or no_base)
    save_folder(game, target, output, refresh.contents(layout.progress), is_whole=is_whole, on_finding=on_finding)
    refresh.remember()
    if shop:
        warn_of_blank_backs(copies, layout, on_finding)
    return [target / name for name in refresh.files]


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
    on_finding: OnFinding | None = None,
) -> Path:
    """Write a Tabletop Simulator saved object and its pictures, and return the path of the JSON file."""
    from cardforge.export.tts import tts_files
    from cardforge.export.tts.parts import dice_of, without_unused_parts

    target = default_folder(game) / "tts" if folder is None else Path(folder)
    address = _addresser(target, base_url)
    on_finding = logged_unless_given(on_finding)
    chosen, layout, copies = _pictured(game, players, decks, cards, parts=True, no_base=no_base)
    is_narrowed = bool(decks or cards or no_base)
    if not (parts or decks or cards):
        copies = without_unused_parts(game, copies) or copies
    warn_of_blank_backs(copies, layout, on_finding)
    files = tts_files(chosen, copies, layout, address, sideways, [] if is_narrowed else dice_of(game, on_finding))
    # An object that was copied into the game's Saves folder may still point at the sheets of an earlier run.
    return save_folder(game, target, "tts", files, keeps_earlier=True, on_finding=on_finding)[-1]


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
    """The chosen game, its layout and the copies to draw.

    Tokens and boards come too if they are asked for, or if nothing else is.
    """
    chosen, layout = checked_selection(game, decks, players, no_base)
    copies = wanted_copies(game, chosen, players, cards)
    if not copies:
        raise UsageError(f"none of the cards that were chosen is needed for {counted(players or 0, 'player')}")
    if not (parts or decks or cards):
        copies = parts_or_cards(copies, is_parts=False) or copies
    return chosen, layout, copies


def _addresser(folder: Path, base_url: str | None) -> Callable[[str], str]:
    """A function from a picture's file name to the address at which Tabletop Simulator will find it."""
    if base_url is None:
        # Real saves leave spaces as they are; escapes are not known to work.
        return lambda name: f"file:///{folder.resolve() / name}"
    scheme, _, rest = base_url.partition("://")
    if scheme.lower() not in ("http", "https") or not rest.strip("/") or set(rest) & set("?# "):
        raise UsageError(f"'{base_url}' is not the address of a folder; write it like https://example.org/cards/")
    return lambda name: f"{base_url.rstrip('/')}/{quote(name)}"
