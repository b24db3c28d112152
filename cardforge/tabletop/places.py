"""The holders and counters that a game's table needs, and the facts of its set-up that they follow from.

A place has a name, by which a game's own steps know it, such as `hand` or `playing.discard`. It stands for one
`Holder`, or for one at each seat, and each of those has an id. A name that starts with a dot is not for games to use.
"""

from __future__ import annotations

from collections import Counter as Tally
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from cardforge.checks.needs import life_of
from cardforge.model.game import DeckKind, Game
from cardforge.model.setup import Deal, at_count
from cardforge.model.table import Counter, MoveStep, Per, Spot
from cardforge.tabletop.furniture import Dial, Holder, Owner, chair_id
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.site import Site
from cardforge.tabletop.steps import Facing
from cardforge.tabletop.words import Words

# Names that a game's steps can use.
HAND = "hand"
TAKEN = "taken"
PLAY = "play"
OWN_DECK = "personal.deck"
OWN_DISCARD = "personal.discard"
# The name of the life counter, and the set-up's word for a hand of as many cards as a player has life.
LIFE = "life"
# The ids of holders that only the table's own buttons use. A game's roles are mixed on the first, and so any that is
# still there was not dealt. The shuffler holds cards for a moment, while a button picks some of them out.
NOT_DEALT = "mix"
SPARE_ROLES = "spare-roles"
SHUFFLER = "shuffler"
# The kinds of deck whose cards lie in front of each player, and those that have a discard pile.
AT_SEATS = (DeckKind.CHARACTER, DeckKind.ACCOMPLICE)
WITH_DISCARDS = (DeckKind.PLAYING, DeckKind.EVENT)
SEATS_IF_UNSTATED = 4
# A player who keeps more characters than this has one place for them all.
_MOST_CHARACTERS = 3
# Two cards that overlap a little.
_NARROW_SPREAD = 1.8


class Detail(IntEnum):
    """How much a table has. Each level has all that those below it have, and the highest that fits is used."""

    # Without the conveniences that the game did not ask for.
    BARE = 0
    NEEDED = 1
    # With the shared buttons that players can do without.
    SHARED_EXTRAS = 2
    # With every Draw button, and the optional actions at the seats.
    SEAT_EXTRAS = 3
    # With the buttons that only save dragging cards one by one.
    SHORTCUTS = 4
    # With spreads at their full width.
    FULL = 5


class OwnedPlace(NamedTuple):
    """One owner's copy of a named place."""

    owner: Owner
    id: str


class Places:
    """The holders and dials of a table for those player counts. With no counts, it deals to whoever is seated."""

    def __init__(
        self, game: Game, piles: list[Pile], counts: tuple[int, ...], site: Site, words: Words, detail: Detail
    ) -> None:
        self.seats = max(counts, default=SEATS_IF_UNSTATED)
        self.game, self.piles, self.counts = game, piles, counts
        self.site, self.words, self.detail = site, words, detail
        self.setup = game.setup.at(self.seats)
        # A game's own steps may name any place, so none is left out for them.
        self.is_bare = detail is Detail.BARE and not game.table.steps
        personal = self.setup.personal_deck
        # The piles that each player's personal deck is dealt from. Empty unless the game is a deck-builder.
        self.starters = self.piles_named(personal.source) if personal else []
        self.playing = self.of_kind(DeckKind.PLAYING)
        # The pile that hands are drawn from, unless each player has their own.
        self.main = self.playing[0] if self.playing and not self.starters else None
        self.roles = self.of_kind(DeckKind.ROLE)
        characters_kept = [self.kept(pile) for pile in self.of_kind(DeckKind.CHARACTER)]
        characters = next(filter(None, characters_kept), 1)
        # How many characters each player has, each with places and counters of its own.
        self.characters_each = characters if characters <= _MOST_CHARACTERS else 1
        # Each holder by its id, and each place's holders by its name.
        self.holders: dict[str, Holder] = {}
        self.named = {HAND: [OwnedPlace(owner, chair_id(owner.seat)) for owner in self.owners(Per.SEAT)]}
        self._add_holders()
        counters = self._life_counter() if game.table.counters is None else game.table.counters
        self.dials = {str(name): self._dials(name, counter) for name, counter in counters.items()}

    @property
    def counts_to_deal_for(self) -> tuple[int, ...]:
        """The player counts whose set-ups the table has to carry out. With none stated, that of a full table."""
        return self.counts or (self.seats,)

    def of_kind(self, *kinds: DeckKind) -> list[Pile]:
        return [pile for pile in self.piles if pile.kind in kinds]

    def piles_named(self, deck: str) -> list[Pile]:
        """The piles that hold cards of the deck with that id."""
        return [pile for pile in self.piles if deck in _deck_ids(pile)]

    def deal(self, pile: Pile, players: int | None = None) -> Deal | None:
        """What each player is dealt from the pile, by default when every seat is taken."""
        game = replace(self.game, setup=self.game.setup.at(players or self.seats))
        deal = game.deal_of(pile.deck) if pile.deck else None
        return deal if deal and deal.each else None

    def kept(self, pile: Pile) -> int:
        """The most of its cards that a player ends the set-up with."""
        deals = (self.deal(pile, players) for players in self.counts_to_deal_for)
        return max((deal.kept for deal in deals if deal), default=1 if pile in self.drafted else 0)

    @property
    def drafted(self) -> list[Pile]:
        """The piles whose cards players take in a draft."""
        decks = self.setup.draft.decks if self.setup.draft else ()
        return [piles[0] for piles in map(self.piles_named, decks) if piles]

    @property
    def played(self) -> list[Pile]:
        """The piles whose cards players draw, hold and play."""
        bought = self.of_kind(DeckKind.SUPPLY) if self.starters else []
        return list(dict.fromkeys([*self.starters, *self.playing, *bought]))

    @property
    def handed_out(self) -> list[Pile]:
        """The piles of cards such as votes, which go into hands and never join a deck."""
        moves = [step for step in self.game.table.new_game if isinstance(step, MoveStep) and step.target == HAND]
        moved = [pile for move in moves for pile in self.piles_named(move.source)]
        return [pile for pile in self.of_kind(DeckKind.SUPPLY) if self.deal(pile) or pile in moved]

    @property
    def held_in_hand(self) -> list[Pile]:
        """The piles whose cards a hand is sized for. A game that puts none in hands makes do with its first pile."""
        return self.played or self.handed_out or self.piles[:1]

    @property
    def has_secret_roles(self) -> bool:
        """Whether roles are dealt into hands, at any of the player counts."""
        return bool(self.roles) and not set(self.counts or [0]) <= set(self.setup.open_roles)

    @property
    def can_reach_into_hands(self) -> bool:
        """Whether a button can take the played cards from a hand, and leave a role or a vote where it is."""
        return self.site.picks_by_packet or not (self.has_secret_roles or self.handed_out)

    def owners(self, per: Per) -> list[Owner]:
        """Those who each get a copy of something that exists once per table, seat or character."""
        has_several = per is Per.CHARACTER and self.characters_each > 1
        characters = range(1, self.characters_each + 1) if has_several else [0]
        seats = [0] if per is Per.TABLE else range(1, self.seats + 1)
        return [Owner(seat, character) for seat in seats for character in characters]

    def ids_of(self, name: str, players: int | None = None) -> tuple[str, ...]:
        """The ids of a named place's copies, at the first so many seats."""
        return tuple(place.id for place in self.named.get(name, []) if place.owner.seat <= (players or self.seats))

    def hands(self, players: int | None = None) -> tuple[str, ...]:
        """The ids that stand for the hands at the first so many seats."""
        return tuple(chair_id(seat) for seat in range(1, (players or self.seats) + 1))

    def seat_place(self, pile: Pile) -> str:
        """The name of the place that the pile's cards have at each seat."""
        deck = self.roles[0].deck if pile in self.roles else pile.deck
        return f"{deck.id}.place" if deck else ""

    def piles_for(self, spot: Spot) -> list[Pile]:
        """The piles whose cards go to one of the game's own places."""
        if spot.decks:
            return [pile for deck in spot.decks for pile in self.piles_named(deck)]
        if spot.is_face_down and self.handed_out:
            return self.handed_out
        return self.held_in_hand

    def _add(self, name: str, per: Per, holder: Holder) -> None:
        """Gives each owner a copy of the holder."""
        if self.detail < Detail.FULL:
            holder = replace(holder, spread=min(holder.spread, _NARROW_SPREAD))
        copies = [replace(holder, id=owner.id_for(holder.id), owner=owner) for owner in self.owners(per)]
        self.holders |= {copy.id: copy for copy in copies}
        self.named[name] = [OwnedPlace(copy.owner, copy.id) for copy in copies]

    def _add_holders(self) -> None:
        table, words = self.game.table, self.words
        for pile in self.piles:
            self._add_deck(pile)
        is_role_shown = self.setup.reveal or self.setup.open_roles
        role_deck = self.roles[0].deck if self.roles else None
        if role_deck and (is_role_shown or not self.is_bare):
            holder = Holder("role", words.one_card_of(role_deck), tuple(self.roles))
            self._add(self.seat_place(self.roles[0]), Per.SEAT, holder)
        if self.starters:
            played = tuple(self.played)
            self._add(OWN_DECK, Per.SEAT, Holder("deck", words.personal_deck, played, facing=Facing.DOWN))
            self._add(OWN_DISCARD, Per.SEAT, Holder("discard", words.discard, played))
        spots: dict[str, Spot] = {str(name): spot for name, spot in table.spots.items()}
        if table.areas is None and self.played and not self.is_bare:
            spots[PLAY] = Spot(words.in_play, Per.CHARACTER, spread=4 if self.seats <= 5 else 3)
        for name, spot in spots.items():
            self._add_spot(name, spot)
        wants_random_card = table.random_card
        if wants_random_card is None:
            wants_random_card = bool(self.main) and self.seats > 1 and not self.is_bare
        if wants_random_card and self.played:
            self._add(TAKEN, Per.TABLE, Holder(TAKEN, words.taken, tuple(self.played)))

    def _add_spot(self, name: str, spot: Spot) -> None:
        piles = tuple(self.piles_for(spot))
        if piles:
            spread = at_count(spot.spread, self.seats)
            facing = Facing.DOWN if spot.is_face_down else Facing.UP
            holder = Holder(f"place-{name}", spot.name, piles, spread=spread, forward=spot.forward, facing=facing)
            self._add(name, spot.per, holder)

    def _add_deck(self, pile: Pile) -> None:
        deck, words = pile.deck, self.words
        # A supply that is sorted into piles has no one pile for a step to name.
        name = deck.id if deck and len(self.piles_named(deck.id)) == 1 else f".{pile.id}"
        self._add(name, Per.TABLE, Holder(pile.home, pile.label, (pile,), facing=pile.facing))
        if deck is None:
            return
        if pile.kind in WITH_DISCARDS:
            label = words.discard if pile is self.main else words.discard_of.format(deck=words.short_name(deck))
            self._add(f"{name}.discard", Per.TABLE, Holder(pile.discard, label, (pile,), only=packet_ids([pile])))
        deal = self.deal(pile)
        if deal and deal.pick and pile.kind is not DeckKind.ROLE:
            label = words.pick_from.format(deck=words.in_sentence(pile.label))
            row = Holder(pile.pick, label, (pile,), spread=min(4, 1 + deal.each * self.seats))
            self._add(f"{name}.pick", Per.TABLE, row)
        kept = self.kept(pile) if pile.kind in AT_SEATS else 0
        if kept:
            per, spread = (Per.CHARACTER, 1) if kept == self.characters_each else (Per.SEAT, min(kept, 2))
            self._add(f"{name}.place", per, Holder(f"{pile.id}-place", words.one_card_of(deck), (pile,), spread=spread))

    def _dials(self, name: str, counter: Counter) -> list[Dial]:
        return [
            Dial(owner.id_for(f"counter-{name}"), counter.name, counter.start, counter.min, counter.max, owner)
            for owner in self.owners(counter.per)
        ]

    def _life_counter(self) -> dict[str, Counter]:
        """A counter that starts at the commonest life of the characters, if the set-up has life."""
        if not self.setup.life:
            return {}
        characters = (card for deck in self.game.decks_of(DeckKind.CHARACTER) for card in deck.cards)
        stated = (life_of(self.game, card) for card in characters)
        lives = Tally(number for number in stated if number is not None)
        commonest = max(lives, key=lives.__getitem__, default=0)
        return {LIFE: Counter(str(self.game.life_label), Per.CHARACTER, commonest)}


def fixed_hand_size(hand: str | None) -> int:
    """The number of cards that a set-up's `hand` states, or 0 if it states none or goes by life."""
    return int(hand) if hand and hand.isdigit() else 0


def _deck_ids(pile: Pile) -> set[str]:
    """The ids of the decks whose cards the pile holds: one, unless it gathers the roles of several decks."""
    if pile.kind is DeckKind.ROLE:
        return {card.deck for packet in pile.packets for card in packet.copies}
    return {pile.deck.id} if pile.deck else set()
