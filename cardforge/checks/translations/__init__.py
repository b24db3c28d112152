"""Checks a translation: what it lacks, what has changed under it, and where it says something else."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge.checks.translations.differences import differences
from cardforge.checks.translations.gaps import gaps, untranslated_room
from cardforge.model.finding import Finding
from cardforge.model.game import Game
from cardforge.model.translation import Phrase


def translation_findings(game: Game, missing: Sequence[Phrase], own: Sequence[Phrase]) -> list[Finding]:
    """`missing` are the game's texts that have no translation, and `own` all that cardforge itself says to players."""
    if game.translation.is_original:
        return differences(game)
    return [*gaps(game, missing), *untranslated_room(game, own), *differences(game)]
