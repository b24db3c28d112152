"""What any face may depend on, beyond its template, its fields and the files that it names."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from cardforge.layout.text.font_files import system_font_folders
from cardforge.model.folder import BUNDLED_TEMPLATES, DATA
from cardforge.model.game import Game
from cardforge.model.translation import original_of
from cardforge.system.libraries import installed_libraries
from cardforge.system.stamps import files_below, stamp_of_all

_PACKAGE = Path(__file__).parent.parent.parent


@cache
def installation() -> str:
    """Changes with cardforge's own code and data, with any library, and with the machine's fonts."""
    folders = [_PACKAGE, BUNDLED_TEMPLATES, DATA / "fonts", *system_font_folders()]
    files = dict.fromkeys(path for folder in folders for path in files_below(folder))
    return f"{stamp_of_all(files)} {installed_libraries()}"


def surroundings_of(game: Game) -> str:
    """Changes with the game's symbols, fonts, keywords and language. It notes those files as read."""
    folder = game.folder
    searched = [home / name for home in folder.all_homes for name in ("symbols", "fonts")]
    files = [path for top in searched for path in files_below(top)]
    folder.log.paths.update(map(Path, files))
    keywords = [(keyword, original_of(keyword.name)) for keyword in game.keywords.declared]
    lettering = game.fallback_fonts, game.language, game.translation.key, keywords
    return ascii((folder.path, folder.root, folder.homes, game.is_bare, lettering, stamp_of_all(files)))
