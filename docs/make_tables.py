"""Redraws the tables in docs/images from the bundled games' rooms."""

import tempfile
from pathlib import Path

from PIL import Image

import cardforge

IMAGES = Path(__file__).resolve().parent / "images"

with tempfile.TemporaryDirectory() as folder:
    for name in ("bang", "dodge-city", "accomplices", "zap", "two-player"):
        game, png = cardforge.load_game(name), Path(folder, "table.png")
        fewest, *others = game.players.counts if game.players else (0,)
        for players in (None, fewest) if others else (None,):
            cardforge.write_room(game, folder, players=players, picture=png)
            target = IMAGES / f"table-{name}{f'-{players}' if players else ''}.jpg"
            Image.open(png).convert("RGB").save(target, quality=72, optimize=True)
