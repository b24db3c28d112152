"""Everything on a table, grouped as it is laid out: by seat, for play, and for setting up."""

from __future__ import annotations

from cardforge.export.pcio import draft
from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.export.pcio.new_game import mixes_roles, new_game
from cardforge.export.pcio.steps import calls_for
from cardforge.model.game import DeckKind, Game
from cardforge.model.table import Move, Per
from cardforge.tabletop.piles import RULEBOOK, Pile
from cardforge.tabletop.places import AT_SEATS, DISCARDED, MIX, SHUFFLER, TAKEN, Places, plain_name, spot_id
from cardforge.tabletop.things import Detail, Holder, Owner, Seat, Thing

_SEATS_IF_UNSTATED = 4
_TURN = {"id": "turn", "type": "turnButton", "playersCanReverse": False, "turnCCW": False}


class Plan:
    def __init__(
        self, game: Game, piles: list[Pile], dialect: Dialect, counts: tuple[int, ...], detail: Detail
    ) -> None:
        self.game, self.dialect, self.counts, self.detail = game, dialect, counts, detail
        self.places = places = Places(game, piles, max(counts, default=_SEATS_IF_UNSTATED), detail)
        several = places.characters * (places.characters > 1)
        self.seats = [Seat(number, [], [[] for _ in range(several)]) for number in range(1, places.seats + 1)]
        # Shared things, in groups that stay together, under the name of the place that each is about.
        self.play: dict[str, list[Thing]] = {}
        self.supply: list[Thing] = []
        self.references: list[list[Thing]] = []
        # The decks whose cards go through the shuffler.
        self._in_passing: list[Pile] = []
        self.start = [new_game(dialect, places, count) for count in counts or (0,)]
        self.draft = draft.column(dialect, places)
        for located in places.at_seats:
            self._put(located.owner, places.holders[located.id])
        self._add_piles()
        self._add_draw_buttons()
        self._add_random_card()
        self._add_counters()
        self._add_actions()
        if places.seats > 1 and (not places.is_bare if game.table.turn is None else game.table.turn):
            self._put(Owner(), _TURN, ".turn")
        self._add_references()
        if passing := tuple(self._in_passing):
            # It refuses other decks, which keeps a role in its hand where a move cannot pick by deck.
            self.supply.append(Holder(SHUFFLER, "Shuffler", passing, only=tuple(pile.id for pile in passing)))

    @property
    def things(self) -> list[Thing]:
        groups = [self.supply, *self.play.values(), *self.references]
        groups += [group for seat in self.seats for group in (seat.things, *seat.characters)]
        for row in self.draft.rows if self.draft else ():
            groups.append([*row.holders, *filter(None, [row.pay]), row.slide])
        return [*self.start, *([self.draft.clear] if self.draft else []), *(one for group in groups for one in group)]

    def _put(self, owner: Owner, thing: Thing, beside: str = "") -> None:
        if not owner.seat:
            self.play.setdefault(beside, []).append(thing)
        else:
            seat = self.seats[owner.seat - 1]
            (seat.characters[owner.character - 1] if owner.character else seat.things).append(thing)

    def _add_piles(self) -> None:
        places, holders = self.places, self.places.holders
        for pile in places.of_kind(*DISCARDED):
            name = pile.deck.id if pile.deck else pile.id
            self.play[name] = [holders[pile.home], holders[pile.discard], *self._pile_buttons(pile)]
        for pile in places.piles:
            if row := holders.get(pile.pick):
                self._put(Owner(), row, row.id)
        for name in self.game.table.piles:
            if holder := holders.get(spot_id(name)):
                self._put(Owner(), holder, name)
        self.supply += [holders[pile.home] for pile in places.of_kind(DeckKind.TOKEN, *AT_SEATS) + places.roles]
        if mixes_roles(places):
            self.supply.append(Holder(MIX, "Mix", tuple(places.roles)))

    def _pile_buttons(self, pile: Pile) -> list[Json]:
        dialect, deal = self.dialect, self.game.table.deal
        of = "" if pile is self.places.main else f" {plain_name(pile)}"
        label = f"Next{of} card" if pile.kind is DeckKind.EVENT else f"Flip{of}"
        buttons = [dialect.button(f"{pile.id}-flip", label, [dialect.move(pile.home, [pile.discard], 1, "up")])]
        # The discards go under what is left of the pile.
        calls = [dialect.shuffle([pile.discard]), dialect.move(pile.discard, [pile.home], None, "down", under=True)]
        buttons.append(dialect.button(f"{pile.id}-reshuffle", f"Reshuffle{of}", calls))
        if deal and pile.kind is DeckKind.PLAYING:
            calls = [dialect.move(pile.home, [seat.id for seat in self.seats], deal, "up")]
            buttons.append(dialect.button(f"{pile.id}-deal", f"Deal {deal}{of}", calls))
        return buttons

    def _add_draw_buttons(self) -> None:
        amounts, piles = self.game.table.draw, self.places.of_kind(DeckKind.PLAYING)
        draws = [(pile, cards, f"Draw {cards}") for pile in piles[:1] for cards in amounts]
        draws += [(pile, 1, f"Draw {plain_name(pile)}") for pile in piles[1:] if amounts]
        for seat in self.seats:
            for pile, cards, label in draws if self.detail is Detail.SEAT_EXTRAS else draws[:1]:
                calls = [self.dialect.move(pile.home, [seat.id], cards, "up")]
                seat.things.append(self.dialect.button(f"{seat.id}-draw-{cards}-{pile.id}", label, calls))

    def _add_random_card(self) -> None:
        places, dialect = self.places, self.dialect
        if TAKEN not in places.holders or not places.main:
            return
        self._put(Owner(), places.holders[TAKEN], TAKEN)
        decks = tuple(pile.id for pile in places.of_kind(DeckKind.PLAYING))
        self._in_passing += places.of_kind(DeckKind.PLAYING)
        for seat in self.seats:
            calls = [
                dialect.move(seat.id, [SHUFFLER], None, "down", only=decks),
                dialect.shuffle([SHUFFLER]),
                dialect.move(SHUFFLER, [TAKEN], 1, "down"),
                dialect.move(SHUFFLER, [seat.id], None, "up"),
            ]
            seat.things.append(dialect.button(f"{seat.id}-random", "Random card", calls))

    def _add_counters(self) -> None:
        for name, counter in self.places.counters.items():
            limits = {"counterValue": counter.start, "counterMin": counter.min, "counterMax": counter.max}
            for one in self.places.counters_named(name):
                self._put(one.owner, {"id": one.id, "type": "counter", "label": counter.name, **limits}, one.id)

    def _add_actions(self) -> None:
        for name, action in self.game.table.actions.items():
            if action.optional and self.detail < (Detail.SHARED_EXTRAS if action.per is Per.TABLE else max(Detail)):
                continue
            moved = [end for step in action.steps if isinstance(step, Move) for end in (step.target, step.source)]
            beside = next((end for end in moved if end in self.play), f"action-{name}")
            for owner in self.places.owners(action.per):
                if calls := calls_for(action.steps, self.dialect, self.places, owner, self.places.seats):
                    button = self.dialect.button(owner.widget_id(f"action-{name}"), action.name, calls, action.ask)
                    self._put(owner, button, beside)

    def _add_references(self) -> None:
        for pile in self.places.of_kind(DeckKind.REFERENCE):
            turns = pile.id == RULEBOOK and self.detail >= Detail.SHARED_EXTRAS
            self.references.append([self.places.holders[pile.home], *(self._page_turner(pile) if turns else ())])

    def _page_turner(self, pile: Pile) -> list[Json]:
        """Nothing shows that a move can have one holder as both ends, so a page goes by way of another."""
        self._in_passing.append(pile)
        move = self.dialect.move
        calls = [move(pile.home, [SHUFFLER], 1, "up"), move(SHUFFLER, [pile.home], 1, "up", under=True)]
        return [self.dialect.button("next-page", "Next page", calls)]
