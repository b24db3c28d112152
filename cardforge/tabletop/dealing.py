"""The steps that deal from one pile, as the set-up says."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardforge.model.game import DeckKind
from cardforge.tabletop.piles import Packet, Pile, packet_ids
from cardforge.tabletop.places import (
    AT_SEATS,
    NOT_DEALT,
    OWN_DECK,
    SHUFFLER,
    SPARE_ROLES,
    WITH_DISCARDS,
    Places,
    fixed_hand_size,
)
from cardforge.tabletop.steps import Facing, MoveCards, RecallPackets, ShuffleCards, TableStep

DEALT_KINDS = (*AT_SEATS, *WITH_DISCARDS, DeckKind.SUPPLY)


class _PacketDeal(NamedTuple):
    """Cards that the set-up deals by name: so many of one packet for each of the targets."""

    packet: Packet
    targets: tuple[str, ...]
    copies: int
    facing: Facing


def dealt_by_name(places: Places, pile: Pile, players: int) -> Iterator[TableStep]:
    """Takes the cards that the set-up names out of the pile. It leaves the pile in order, so shuffle it next."""
    return _picked_out(places, pile, _packet_deals(places, pile, players))


def dealt_again(places: Places, pile: Pile, players: int) -> Iterator[TableStep]:
    """Takes back all the pile's cards, and deals them as a new game does."""
    yield RecallPackets(packet_ids([pile]), pile.facing)
    yield from dealt_by_name(places, pile, players)
    own_decks = places.ids_of(OWN_DECK, players) if pile in places.starters else ()
    yield ShuffleCards((pile.home, *own_decks))
    yield from dealt_blind(places, pile, players)
    if pile is places.main or pile in places.starters[-1:]:
        yield from opening_hands(places, players)


def mixes_roles(places: Places) -> bool:
    """Whether a role table says which roles are dealt, so that they are picked out and mixed first."""
    return bool(places.roles and places.game.roles)


def spare_roles(places: Places, players: int) -> int:
    """How many of the roles that are mixed for that count go to nobody."""
    if not mixes_roles(places):
        return 0
    pile = places.roles[0]
    mixed = sum(deal.copies for deal in _packet_deals(places, pile, players))
    return max(0, mixed - players * _roles_each(places, pile, players))


def parked_piles(places: Places) -> list[Pile]:
    """The piles whose cards wait on the shuffler while one packet at a time is picked out."""
    if places.site.picks_by_packet:
        return []
    counts = places.counts_to_deal_for
    with_several_packets = [pile for pile in places.piles if len(pile.packets) > 1]
    return [pile for pile in with_several_packets if any(_packet_deals(places, pile, players) for players in counts)]


def _packet_deals(places: Places, pile: Pile, players: int) -> list[_PacketDeal]:
    """What the set-up takes from the pile by name."""
    # Each with a card's name, its targets, its copies for each target, and how they lie.
    wanted: list[tuple[str, tuple[str, ...], int, Facing]] = []
    if pile in places.roles:
        row = next((row for row in places.game.roles if row.players == players), None)
        if row:
            wanted += [(role, (NOT_DEALT,), copies, Facing.DOWN) for role, copies in row.copies.items()]
        elif places.game.roles:
            # The role table has no row for this count, so all the roles are mixed.
            for packet in pile.packets:
                wanted.append((packet.key or "", (NOT_DEALT,), sum(packet.copies.values()), Facing.DOWN))
    elif pile.kind in DEALT_KINDS:
        deal, personal = places.deal(pile, players), places.game.setup.at(players).personal_deck
        if deal:
            hands = places.hands(players)
            wanted += [(name, hands, copies, Facing.UP) for name, copies in deal.cards.items()]
        if personal and pile in places.starters:
            decks = places.ids_of(OWN_DECK, players)
            wanted += [(name, decks, copies, Facing.DOWN) for name, copies in personal.cards.items()]
    deals = []
    for name, targets, copies, facing in wanted:
        named = pile.packet_named(name)
        if named and copies:
            deals.append(_PacketDeal(named, targets, copies, facing))
    return deals


def _picked_out(places: Places, pile: Pile, deals: list[_PacketDeal]) -> Iterator[TableStep]:
    """The steps that carry out those deals."""

    def move(deal: _PacketDeal) -> MoveCards:
        return MoveCards(pile.home, deal.targets, deal.copies, deal.facing, only=(deal.packet.id,))

    if not deals or places.site.picks_by_packet or len(pile.packets) == 1:
        yield from map(move, deals)
        return
    # Here only a recall can tell packets apart. So the pile is parked, and one packet at a time is called home.
    park = MoveCards(pile.home, (SHUFFLER,), None, Facing.DOWN)
    for packet in dict.fromkeys(deal.packet for deal in deals):
        yield park
        yield RecallPackets((packet.id,), Facing.DOWN)
        yield from (move(deal) for deal in deals if deal.packet is packet)
    yield MoveCards(SHUFFLER, (pile.home,), None, pile.facing)


def dealt_roles(places: Places, players: int) -> Iterator[TableStep]:
    """Gives out the roles, once those that a role table asks for have been picked out."""
    if not places.roles:
        return
    setup = places.game.setup
    hands = places.hands(players)
    role_places = places.ids_of(places.seat_place(places.roles[0]), players)
    is_open = players in setup.open_roles
    targets = role_places if is_open else hands
    if mixes_roles(places):
        yield ShuffleCards((NOT_DEALT,))
        spare = spare_roles(places, players)
        if spare:
            yield MoveCards(NOT_DEALT, (SPARE_ROLES,), spare, Facing.DOWN)
    for pile in places.roles:
        each = _roles_each(places, pile, players)
        if each:
            yield MoveCards(NOT_DEALT if mixes_roles(places) else pile.home, targets, each, Facing.UP)
    packets = (pile.packet_named(role) for pile in places.roles for role in setup.reveal)
    revealed = tuple(packet.id for packet in packets if packet)
    if revealed and places.site.picks_by_packet and not is_open:
        # This moves nothing for the seats that have another role.
        for hand, role_place in zip(hands, role_places, strict=True):
            yield MoveCards(hand, (role_place,), None, Facing.UP, only=revealed)


def _roles_each(places: Places, pile: Pile, players: int) -> int:
    deals = places.game.setup.at(players).deal
    return next((deal.each for name, deal in deals.items() if pile.deck and name == pile.deck.id), 1)


def dealt_blind(places: Places, pile: Pile, players: int) -> Iterator[TableStep]:
    """Deals off the top of a pile: into a row to pick from, onto their places at the seats, or into hands."""
    deal = places.deal(pile, players)
    if not deal or deal.cards:
        return
    seat_places = places.ids_of(places.seat_place(pile), players)
    if deal.pick:
        yield MoveCards(pile.home, (pile.pick,), deal.each * players, Facing.UP)
    elif seat_places and deal.kept == deal.each:
        yield MoveCards(pile.home, seat_places, deal.each * players // len(seat_places), Facing.UP)
    else:
        yield MoveCards(pile.home, places.hands(players), deal.each, Facing.UP)


def opening_hands(places: Places, players: int) -> Iterator[TableStep]:
    """Deals hands of a fixed size. One that depends on life, or pays for a draft, is for the players to draw."""
    size = fixed_hand_size(places.game.setup.at(players).hand)
    if not size or places.drafted:
        return
    hands = places.hands(players)
    if places.starters:
        for deck, own_hand in zip(places.ids_of(OWN_DECK, players), hands, strict=True):
            yield MoveCards(deck, (own_hand,), size, Facing.UP)
    elif places.main:
        deal = places.deal(places.main, players)
        if not deal or deal.cards:
            yield MoveCards(places.main.home, hands, size, Facing.UP)
