"""The button that takes everything back and carries out a game's set-up."""

from __future__ import annotations

from cardforge.export.pcio import draft
from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.export.pcio.steps import calls_for
from cardforge.model.finding import counted
from cardforge.model.game import DeckKind, same
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.places import DISCARDED, MIX, Places
from cardforge.tabletop.things import Owner, seat_id

_QUESTION = "Take back every card and start a new game?"


def new_game(dialect: Dialect, places: Places, players: int) -> Json:
    """With no `players`, it deals to whichever seats are taken."""
    game, seats = places.game, players or places.seats
    # A card dealt to a seat face up is seen by its owner alone.
    hands = [seat_id(seat) for seat in range(1, seats + 1)]
    faces = dict.fromkeys(pile.face for pile in places.piles)
    calls = [dialect.recall([pile.id for pile in places.piles if pile.face == face], face) for face in faces]
    if "down" in faces:
        calls.append(dialect.shuffle([pile.home for pile in places.piles if pile.face == "down"]))
    for name, counter in places.counters.items():
        calls.append(dialect.count([one.id for one in places.counters_named(name)], counter.start))
    calls += _roles(dialect, places, hands)
    for pile in places.of_kind(DeckKind.CHARACTER, DeckKind.ACCOMPLICE, *DISCARDED):
        calls += _deal(dialect, places, pile, hands)
    calls += draft.opening(dialect, places)
    hand = game.setup.hand
    if places.main and hand and hand.isdigit() and int(hand) and not places.drafted and not places.deal(places.main):
        calls.append(dialect.move(places.main.home, hands, int(hand), "up"))
    calls += calls_for(game.table.new_game, dialect, places, Owner(), seats)
    label = f"New game: {counted(players, 'player')}" if players else "New game"
    return dialect.button(f"new-game-{players}", label, calls, _QUESTION)


def mixes_roles(places: Places) -> bool:
    is_split = len(places.roles) > len(places.game.decks_of(DeckKind.ROLE))
    return bool(places.roles and (places.game.roles or is_split))


def _deal(dialect: Dialect, places: Places, pile: Pile, hands: list[str]) -> list[Json]:
    if not (deal := places.deal(pile)):
        return []
    if deal.pick:
        return [dialect.move(pile.home, [pile.pick], deal.each * len(hands), "up")]
    own = [place.id for place in places.seat_places(pile) if place.owner.seat <= len(hands)]
    if own and deal.kept == deal.each:
        return [dialect.move(pile.home, own, deal.each * len(hands) // len(own), "up")]
    return [dialect.move(pile.home, hands, deal.each, "up")]


def _roles(dialect: Dialect, places: Places, hands: list[str]) -> list[Json]:
    if not places.roles:
        return []
    game, players = places.game, len(hands)
    shown = [place.id for place in places.seat_places(places.roles[0])][:players]
    is_open = players in game.setup.open_roles
    targets = shown if is_open else hands
    if mixes_roles(places):
        row = next((row for row in game.roles if row.players == players), None)
        calls = []
        for pile in places.roles:
            copies = sum(copies for role, copies in row.copies.items() if same(role, pile.label)) if row else None
            calls += [dialect.move(pile.home, [MIX], copies, "down")] if copies != 0 else []
        calls += [dialect.shuffle([MIX]), dialect.move(MIX, targets, _each(places, places.roles[0]), "up")]
    else:
        calls = [dialect.move(pile.home, targets, each, "up") for pile in places.roles if (each := _each(places, pile))]
    revealed = [pile.id for pile in places.roles if any(same(role, pile.label) for role in game.setup.reveal)]
    if revealed and dialect.picks_by_deck and not is_open:
        # This moves nothing for the other seats.
        pairs = zip(hands, shown, strict=True)
        calls += [dialect.move(hand, [place], None, "up", only=revealed) for hand, place in pairs]
    return calls


def _each(places: Places, pile: Pile) -> int:
    deal = places.game.deal_of(pile.deck) if pile.deck else None
    return deal.each if deal else 1
