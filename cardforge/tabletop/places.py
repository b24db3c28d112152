"""Every place for cards and every counter, under the name by which a game's own steps know it."""

from __future__ import annotations

from collections import Counter as Tally
from typing import NamedTuple

from cardforge.model.game import DeckKind, Game
from cardforge.model.setup import Deal
from cardforge.model.table import Counter, Per, Spot
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.things import Detail, Holder, Owner, seat_id

HAND, TAKEN, MIX, SHUFFLER = "hand", "taken", "mix", "shuffler"
AT_SEATS = (DeckKind.CHARACTER, DeckKind.ACCOMPLICE)
DISCARDED = (DeckKind.PLAYING, DeckKind.EVENT)
_MOST_CHARACTERS = 3


class Located(NamedTuple):
    owner: Owner
    id: str


class Places:
    def __init__(self, game: Game, piles: list[Pile], seats: int, detail: Detail) -> None:
        self.game, self.piles, self.seats, table = game, piles, seats, game.table
        self.is_tight = detail <= Detail.NEEDED
        # A game's own steps may name any place, so none is left out for them.
        self.is_bare = detail is Detail.BARE and not table.actions and not table.new_game
        playing = self.of_kind(DeckKind.PLAYING)
        self.main = playing[0] if playing else None
        self.roles = self.of_kind(DeckKind.ROLE)
        kept = next(filter(None, map(self.kept, self.of_kind(DeckKind.CHARACTER))), 1)
        self.characters = kept if kept <= _MOST_CHARACTERS else 1
        self.named: dict[str, list[Located]] = {
            HAND: [Located(one, seat_id(one.seat)) for one in self.owners(Per.SEAT)]
        }
        self.holders: dict[str, Holder] = {}
        self.at_seats: list[Located] = []
        for pile in piles:
            self._add_deck(pile)
        self._add_role_places()
        areas = {"play": Spot("In play", Per.CHARACTER, spread=2)} if self.main and not self.is_bare else {}
        for name, spot in (*table.piles.items(), *(areas if table.areas is None else table.areas).items()):
            if sized_for := self.piles_named(spot.deck) if spot.deck else playing or piles[:1]:
                self._add(name, spot_id(name), spot, sized_for)
        if self.main and (not self.is_bare if table.random_card is None else table.random_card):
            self._add(TAKEN, TAKEN, Spot("Taken", Per.TABLE), playing)
        self.counters = {str(name): spec for name, spec in table.counters.items()} if table.counters else {}
        self.counters |= _life_counter(game) if table.counters is None else {}

    def of_kind(self, *kinds: DeckKind) -> list[Pile]:
        return [pile for pile in self.piles if pile.kind in kinds]

    def piles_named(self, deck: str) -> list[Pile]:
        return [pile for pile in self.piles if pile.deck and pile.deck.id == deck]

    def pile_named(self, deck: str) -> Pile | None:
        return next(iter(self.piles_named(deck)), None)

    def deal(self, pile: Pile) -> Deal | None:
        deal = self.game.deal_of(pile.deck) if pile.deck else None
        return deal if deal and deal.each else None

    def kept(self, pile: Pile) -> int:
        """How many of its cards each player ends the set-up with."""
        return deal.kept if (deal := self.deal(pile)) else int(pile in self.drafted)

    @property
    def drafted(self) -> list[Pile]:
        draft = self.game.setup.draft
        return [pile for name in (draft.decks if draft else ()) if (pile := self.pile_named(name))]

    def owners(self, per: Per) -> list[Owner]:
        characters = range(1, self.characters + 1) if per is Per.CHARACTER and self.characters > 1 else [0]
        seats = [0] if per is Per.TABLE else range(1, self.seats + 1)
        return [Owner(seat, character) for seat in seats for character in characters]

    def counters_named(self, name: str) -> list[Located]:
        owners = self.owners(self.counters[name].per) if name in self.counters else []
        return [Located(owner, owner.widget_id(f"counter-{name}")) for owner in owners]

    def seat_places(self, pile: Pile) -> list[Located]:
        return self.named.get(f"{pile.deck.id}.place", []) if pile.deck else []

    def _add(self, name: str, widget: str, spot: Spot, piles: list[Pile], only: tuple[str, ...] = ()) -> None:
        self.named[name] = [Located(owner, owner.widget_id(widget)) for owner in self.owners(spot.per)]
        spread = min(spot.spread, 2) if self.is_tight else spot.spread
        for located in self.named[name]:
            self.holders[located.id] = Holder(located.id, spot.name, tuple(piles), spread, only, spot.forward)
        self.at_seats += [located for located in self.named[name] if located.owner.seat]

    def _add_deck(self, pile: Pile) -> None:
        # A deck that is split into roles has no one pile for a step to name.
        name = pile.deck.id if pile.deck and len(self.piles_named(pile.deck.id)) == 1 else f".{pile.id}"
        self._add(name, pile.home, Spot(pile.label, Per.TABLE), [pile])
        if pile.kind in DISCARDED:
            label = "Discard" if pile is self.main else f"{plain_name(pile)} discard"
            self._add(f"{name}.discard", pile.discard, Spot(label, Per.TABLE), [pile], (pile.id,))
        if (deal := self.deal(pile)) and deal.pick and pile.kind is not DeckKind.ROLE:
            row = Spot(f"Pick from these {pile.label.lower()}", Per.TABLE, spread=min(4, 1 + deal.each * self.seats))
            self._add(f"{name}.pick", pile.pick, row, [pile])
        if pile.kind in AT_SEATS and (kept := self.kept(pile)):
            per, spread = (Per.CHARACTER, 1) if kept == self.characters else (Per.SEAT, min(kept, 2))
            self._add(f"{name}.place", f"{pile.id}-place", Spot(singular(pile), per, spread=spread), [pile])

    def _add_role_places(self) -> None:
        setup = self.game.setup
        deck = self.roles[0].deck if self.roles else None
        if deck and (not self.is_bare or setup.reveal or setup.open_roles):
            self._add(f"{deck.id}.place", "role", Spot(singular(self.roles[0]), Per.SEAT), self.roles)


def spot_id(name: str) -> str:
    return f"place-{name}"


def plain_name(pile: Pile) -> str:
    """The deck's name without a closing 'cards' or 'deck'."""
    name = pile.deck.name if pile.deck else pile.label
    first, _, last = name.rpartition(" ")
    return first if first and last.lower() in ("cards", "deck") else name


def singular(pile: Pile) -> str:
    """What one card of the deck is called: by its name if that is a regular plural, or else by its kind."""
    name = plain_name(pile)
    if name.endswith("ies"):
        return name[:-3] + "y"
    is_regular = name.endswith("s") and not name.endswith(("ss", "us", "is", "oes", "ses", "xes", "hes", "ves"))
    return name[:-1] if is_regular and len(name) <= 12 else pile.kind.capitalize()


def _life_counter(game: Game) -> dict[str, Counter]:
    if not (life := game.setup.life):
        return {}
    typed = (str(card.get(life.field)) for deck in game.decks_of(DeckKind.CHARACTER) for card in deck.cards)
    lives = Tally(int(text) for text in typed if text.isascii() and text.isdigit() and len(text) < 5)
    return {"life": Counter(life.field.capitalize(), Per.CHARACTER, max(lives, key=lives.__getitem__, default=0))}
