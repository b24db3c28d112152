"""A game's decks, tokens and rulebook as the piles that lie on the table before a game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from cardforge.model.conditions import folded
from cardforge.model.game import Card, Deck, DeckKind, DeckShape, Game
from cardforge.model.table import MoveStep, ShuffleStep, TurnStep
from cardforge.model.units import CARD_SIZES, Size
from cardforge.tabletop.steps import Facing
from cardforge.tabletop.words import Words

RULEBOOK = "rulebook"
# The size of a page of the rulebook.
PAGE = Size(*(side * 1.25 for side in CARD_SIZES["poker"]))
# A supply of more different cards than this would crowd out the seats, so it stays in one pile.
MOST_SUPPLY_PILES = 20
MOST_TOKEN_PILES = 6


@dataclass(frozen=True, eq=False)
class Packet:
    """Cards that a step can pick out. Sites call it a deck, and their buttons cannot tell its cards apart.

    So a role, or any card that the set-up deals by name, is a packet by itself.
    """

    id: str
    label: str
    # Each card with its copies. The rulebook has none until its pages are set.
    copies: dict[Card, int]
    # The key of the name that all its cards have, if it is picked out by that.
    key: str | None = None


@dataclass(frozen=True, eq=False)
class Pile:
    """The packets that share one home on the table. Most decks are one pile of one packet."""

    id: str
    label: str
    kind: DeckKind
    # Of one card, in millimetres.
    size: Size
    # None for the rulebook.
    deck: Deck | None
    packets: tuple[Packet, ...]
    # How its cards lie at home.
    facing: Facing

    @property
    def home(self) -> str:
        """The id of the holder in which the pile starts."""
        return f"{self.id}-home"

    @property
    def discard(self) -> str:
        """The id of the holder for its discards, if the table has one."""
        return f"{self.id}-discard"

    @property
    def pick(self) -> str:
        """The id of the holder for a face-up row of its cards that players pick from, if the table has one."""
        return f"{self.id}-pick"

    @property
    def is_pieces(self) -> bool:
        """Whether it holds tokens or boards, which have one side."""
        return self.kind in (DeckKind.TOKEN, DeckKind.BOARD)

    @property
    def is_cut_out(self) -> bool:
        """Whether its pictures are shown as they are, with no card's border and rounded corners."""
        return self.is_pieces or bool(self.deck and self.deck.shape is not DeckShape.RECTANGLE)

    @property
    def cards(self) -> list[Card]:
        """Its different cards."""
        return [card for packet in self.packets for card in packet.copies]

    @property
    def count(self) -> int:
        return sum(copies for packet in self.packets for copies in packet.copies.values())

    def packet_named(self, name: str) -> Packet | None:
        return next((packet for packet in self.packets if packet.key == folded(name)), None)


def packet_ids(piles: Iterable[Pile]) -> tuple[str, ...]:
    return tuple(packet.id for pile in piles for packet in pile.packets)


def piles_of(game: Game, words: Words) -> list[Pile]:
    """Every pile, in the order of the game's decks."""
    ids = (f"deck-{number}" for number in count(1))
    role_decks = [deck for deck in game.decks_of(DeckKind.ROLE) if deck.cards]
    piles = []
    for deck in game.decks:
        if game.roles and deck in role_decks:
            # A role table deals from all the role decks as one.
            if deck is role_decks[0]:
                roles = [card for each in role_decks for card in each.cards]
                piles.append(_pile(deck, _packets(deck, roles, [card.name for card in roles], ids), Facing.DOWN))
        elif _lies_sorted(game, deck):
            packets = _packets(deck, deck.cards, [card.name for card in deck.cards], ids)
            for packet in packets:
                piles.append(Pile(packet.id, packet.label, deck.kind, deck.size, deck, (packet,), Facing.UP))
        elif deck.cards:
            facing = Facing.UP if deck.kind is DeckKind.REFERENCE else Facing.DOWN
            piles.append(_pile(deck, _packets(deck, deck.cards, _names_picked(game, deck), ids), facing))
    piles += _token_piles(game)
    if game.rulebook:
        pages = Packet(RULEBOOK, words.rulebook, {})
        piles.append(Pile(RULEBOOK, words.rulebook, DeckKind.REFERENCE, PAGE, None, (pages,), Facing.UP))
    return piles


def boards_of(game: Game) -> list[tuple[Deck, Card]]:
    """The boards that lie fixed in the middle: the table's `board`, and any single board among its tokens."""
    return [(deck, card) for deck in game.components if _is_fixed(game, deck) for card in deck.cards]


def _is_fixed(game: Game, deck: Deck) -> bool:
    if deck.id == game.table.board:
        return True
    is_asked_for = any(name == deck.id for name in game.table.tokens)
    is_moved = any(deck.id in (step.source, step.target) for step in game.table.steps if isinstance(step, MoveStep))
    return deck.kind is DeckKind.BOARD and is_asked_for and deck.count == 1 and not is_moved


def _pile(deck: Deck, packets: tuple[Packet, ...], facing: Facing) -> Pile:
    return Pile(packets[0].id, deck.name, deck.kind, deck.size, deck, packets, facing)


def _packets(deck: Deck, cards: Iterable[Card], names: Iterable[str], ids: Iterator[str]) -> tuple[Packet, ...]:
    """A packet for each of the names, and one for all the other cards."""
    picked = set(map(folded, names))
    groups: dict[str | None, list[Card]] = {}
    for card in cards:
        name = card.key
        groups.setdefault(name if name in picked else None, []).append(card)
    packets = []
    for key, group in groups.items():
        label = deck.name if key is None else group[0].shown.label
        packets.append(Packet(next(ids), label, {card: card.count for card in group}, key))
    return tuple(packets)


def named_deals(game: Game, deck: Deck, players: int) -> list[dict[str, int]]:
    """The copies by name that each player gets from the deck: into the hand, and into a personal deck."""
    setup = game.setup.at(players)
    deals = [deal.cards for name, deal in setup.deal.items() if name == deck.id]
    if setup.personal_deck and setup.personal_deck.source == deck.id:
        deals.append(setup.personal_deck.cards)
    return [{str(name): copies for name, copies in cards.items()} for cards in deals if cards]


def _names_picked(game: Game, deck: Deck) -> list[str]:
    """The names of the deck's cards that the set-up has to find."""
    if deck.kind is DeckKind.ROLE:
        return list(game.setup.reveal)
    return [name for cards in named_deals(game, deck, 0) for name in cards]


def _lies_sorted(game: Game, deck: Deck) -> bool:
    """Whether the deck is a supply that players help themselves from, with a face-up pile for each card."""
    names = {card.key for card in deck.cards}
    if deck.kind is not DeckKind.SUPPLY or len(names) > MOST_SUPPLY_PILES:
        return False
    if is_only_dealt(game, deck):
        return False
    deal, draft = game.deal_of(deck), game.setup.draft
    is_dealt_blind = bool(deal and not deal.cards) or bool(draft and deck.id in draft.decks)
    return len(names) == 1 or not (is_dealt_blind or _is_named_by_a_step(game, deck))


def is_only_dealt(game: Game, deck: Deck) -> bool:
    """Whether the set-up deals the whole deck by name, when the most players are seated."""
    most_players = game.players.counts[-1] if game.players else 0
    dealt_each = sum(sum(cards.values()) for cards in named_deals(game, deck, most_players))
    return 0 < deck.count <= dealt_each * most_players


def _is_named_by_a_step(game: Game, deck: Deck) -> bool:
    """Whether one of the game's steps needs the deck to be one pile."""
    sources = [step.source for step in game.table.steps if isinstance(step, MoveStep | ShuffleStep | TurnStep)]
    targets = [step.target for step in game.table.steps if isinstance(step, MoveStep)]
    return deck.id in (*sources, *targets)


def _token_piles(game: Game) -> Iterator[Pile]:
    for number, (name, wanted) in enumerate(game.table.tokens.items(), 1):
        for deck in game.components:
            if deck.id == name and deck.cards and not _is_fixed(game, deck):
                kind = DeckKind.BOARD if deck.kind is DeckKind.BOARD else DeckKind.TOKEN
                for packet in _token_packets(game, deck, wanted, f"tokens-{number}"):
                    yield Pile(packet.id, packet.label, kind, deck.size, deck, (packet,), Facing.SAME)


def _token_packets(game: Game, deck: Deck, wanted: int | None, packet_id: str) -> list[Packet]:
    """A packet for each token where there are a few kinds, so that nobody has to dig. Otherwise one for all."""
    copies = {card: min(card.count, wanted or card.count) for card in deck.cards}
    has_few_kinds = deck.kind is not DeckKind.BOARD and 1 < len(copies) <= MOST_TOKEN_PILES
    if not has_few_kinds or _is_named_by_a_step(game, deck):
        return [Packet(packet_id, deck.name, copies)]
    numbered = enumerate(copies, 1)
    return [Packet(f"{packet_id}-{number}", card.shown.label, {card: copies[card]}) for number, card in numbered]
