"""What the table says to its players."""

from __future__ import annotations

from cardforge.model.game import Game


def table_notes(game: Game, counts: tuple[int, ...], deals_roles: bool) -> list[str]:
    button = "the New game button for your number of players" if counts else "New game"
    notes = [" ".join([f"Take the seats in order from seat 1, then press {button}.", *game.table.notes])]
    if deals_roles:
        sets = "; ".join(
            f"{row.players} players: " + ", ".join(f"{copies} {role}" for role, copies in row.copies.items() if copies)
            for row in game.roles
            if row.players in counts
        )
        notes += [
            "To deal roles by hand, drag these face down onto Mix, shuffle it from its tab, "
            "and each drag one into your hand:",
            f"{sets}.",
        ]
    return notes
