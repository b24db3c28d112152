"""The pictures of a game file, under the names that the site gives them."""

from __future__ import annotations

import zlib

from cardforge.export.table_art import Asset


class VttPictures:
    """Gathers the pictures that widgets refer to. A game's tables share them."""

    def __init__(self) -> None:
        # Each picture's name in the archive.
        self.members: dict[Asset, str] = {}

    def address(self, asset: Asset) -> str:
        if asset not in self.members:
            # The server works the name out from the content, and takes the checksum for a signed number.
            checksum = int.from_bytes(zlib.crc32(asset.data).to_bytes(4, "big"), "big", signed=True)
            self.members[asset] = f"assets/{checksum}_{len(asset.data)}"
        return f"/{self.members[asset]}"
