"""The buttons, and what each does."""

from __future__ import annotations

from cardforge.export.room.dialect import Dialect, Json
from cardforge.export.room.piles import DEALT_FACE_UP, Pile
from cardforge.model.finding import counted
from cardforge.model.game import DeckKind, Game, same

MIX = "mix"


def seat_id(seat: int) -> str:
    return f"seat-{seat}"


def counter_id(seat: int, counter: int) -> str:
    return f"seat-{seat}-counter-{counter}"


def place_id(seat: int, pile: Pile) -> str:
    return f"seat-{seat}-{pile.id}"


def new_game(dialect: Dialect, game: Game, piles: list[Pile], players: int, seats: int) -> Json:
    """With no `players`, it only gathers and shuffles."""
    calls, taken = [], range(1, players + 1)
    for face_up in (False, True):
        if decks := [pile.id for pile in piles if pile.is_face_up == face_up]:
            calls.append(dialect.recall(decks, face_up))
    if hidden := [pile.home for pile in piles if not pile.is_face_up]:
        calls.append(dialect.shuffle(hidden))
    if players:
        calls += _deal_roles(dialect, game, [pile for pile in piles if pile.kind is DeckKind.ROLE], players)
        for pile in (pile for pile in piles if pile.kind in DEALT_FACE_UP):
            calls.append(dialect.move(pile.home, [place_id(seat, pile) for seat in taken], 1, face_up=True))
    for number, counter in enumerate(game.table.counters, 1):
        calls.append(dialect.set_counters([counter_id(seat, number) for seat in range(1, seats + 1)], counter.start))
    label = f"New game: {counted(players, 'player')}" if players else "New game"
    return dialect.button(f"new-game-{players}", label, calls, "Take back every card and start a new game?")


def _deal_roles(dialect: Dialect, game: Game, roles: list[Pile], players: int) -> list[Json]:
    # A card dealt to a seat face up is seen by its owner alone.
    hands = [seat_id(seat) for seat in range(1, players + 1)]
    row = next((row for row in game.roles if row.players == players), None)
    if row is None or not roles:
        return [dialect.move(pile.home, hands, 1, face_up=True) for pile in roles]
    calls = []
    for pile in roles:
        if copies := sum(copies for role, copies in row.copies.items() if same(role, pile.label)):
            calls.append(dialect.move(pile.home, [MIX], copies, face_up=False))
    return [*calls, dialect.shuffle([MIX]), dialect.move(MIX, hands, 1, face_up=True)]


def draw(dialect: Dialect, pile: Pile, seat: int, cards: int) -> Json:
    calls = [dialect.move(pile.home, [seat_id(seat)], cards, face_up=True)]
    return dialect.button(f"seat-{seat}-draw-{cards}", f"Draw {cards}", calls)


def flip(dialect: Dialect, pile: Pile) -> Json:
    return dialect.button(
        f"{pile.id}-flip", "Flip top card", [dialect.move(pile.home, [pile.discard], 1, face_up=True)]
    )


def reshuffle(dialect: Dialect, pile: Pile) -> Json:
    """The discards go under what is left of the pile."""
    calls = [dialect.shuffle([pile.discard]), dialect.move(pile.discard, [pile.home], None, face_up=False, to="bottom")]
    return dialect.button(f"{pile.id}-reshuffle", "Reshuffle discards", calls)
