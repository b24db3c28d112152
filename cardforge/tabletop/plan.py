"""Everything on a table, grouped as it is laid out: by seat, in the middle, and at the edge."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cardforge.model.game import DeckKind
from cardforge.model.table import MoveStep, Per, ShuffleStep, TurnStep
from cardforge.tabletop import buttons, instructions
from cardforge.tabletop.dealing import mixes_roles, parked_piles, spare_roles
from cardforge.tabletop.draft import DraftColumn, draft_column
from cardforge.tabletop.furniture import (
    Board,
    Button,
    Chair,
    Cluster,
    Dial,
    Die,
    Holder,
    Notice,
    Purpose,
    Reserved,
    Thing,
    TurnButton,
    seat_of,
)
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.new_game import new_game_button
from cardforge.tabletop.piles import RULEBOOK, Pile, boards_of, is_only_dealt
from cardforge.tabletop.places import AT_SEATS, NOT_DEALT, SHUFFLER, SPARE_ROLES, TAKEN, WITH_DISCARDS, Detail, Places
from cardforge.tabletop.steps import Facing, MoveCards, RollDice

# What a seat can have.
SeatThing = Holder | Button | Dial | Reserved


@dataclass(frozen=True)
class Plan:
    """A table's things. Every seat has the same ones, in the same order."""

    places: Places
    # The things of all the seats. Each knows its owner.
    at_seats: tuple[SeatThing, ...]
    # What everyone plays with.
    middle: tuple[Cluster, ...]
    boards: tuple[Board, ...]
    # The New game buttons, with the instructions.
    start: Cluster
    notice: Notice
    # What is only needed to set up or to look something up.
    shelf: tuple[Cluster, ...]
    draft: DraftColumn | None
    small_print: str


def plan_table(places: Places, credit_lines: list[str]) -> Plan:
    at_seats = tuple(_seat_things(places))
    middle = _middle(places)
    play_buttons = [thing for cluster in (at_seats, *middle) for thing in cluster if isinstance(thing, Button)]
    from_shuffler = [button for button in play_buttons if _takes_from_shuffler(button)]
    start: list[Thing] = [new_game_button(places, players) for players in places.counts or [0]]
    if mixes_roles(places):
        label = places.words.not_dealt
        start.append(Holder(NOT_DEALT, label, tuple(places.roles), facing=Facing.DOWN, is_warning=True))
    small_print = [instructions.roles_by_hand(places), *credit_lines] if places.detail > Detail.NEEDED else credit_lines
    return Plan(
        places=places,
        at_seats=at_seats,
        middle=middle,
        boards=tuple(Board(f"board-{number}", *board) for number, board in enumerate(boards_of(places.game), 1)),
        start=tuple(start),
        notice=instructions.start_notice(places, filter(_needs_cards_laid_on_shuffler, from_shuffler)),
        shelf=tuple(_shelf(places, needs_shuffler=bool(from_shuffler))),
        draft=draft_column(places),
        small_print=" ".join(filter(None, small_print)),
    )


def _takes_from_shuffler(button: Button) -> bool:
    return any(isinstance(step, MoveCards) and step.source == SHUFFLER for step in button.steps)


def _needs_cards_laid_on_shuffler(button: Button) -> bool:
    """Whether it takes from the shuffler what it has not put there itself."""
    moves = (step for step in button.steps if isinstance(step, MoveCards))
    first_use = next(move for move in moves if SHUFFLER in (move.source, *move.targets))
    return first_use.source == SHUFFLER


def _seat_things(places: Places) -> Iterator[SeatThing]:
    yield from filter(seat_of, places.holders.values())
    for dials in places.dials.values():
        yield from filter(seat_of, dials)
    for seat in range(1, places.seats + 1):
        yield from buttons.seat_buttons(places, seat)
    yield from (button for button, _ in _action_buttons(places) if seat_of(button))


def _action_buttons(places: Places) -> Iterator[tuple[Button, list[str]]]:
    """The game's own buttons, each with the names of the places that it is about."""
    for name, action in places.game.table.actions.items():
        needed_detail = Detail.SHARED_EXTRAS if action.per is Per.TABLE else Detail.SEAT_EXTRAS
        if action.optional and places.detail < needed_detail:
            continue
        about: list[str] = []
        for step in action.steps:
            if isinstance(step, MoveStep):
                about += [step.target, step.source]
            elif isinstance(step, ShuffleStep | TurnStep):
                about.append(step.source)
        for owner in places.owners(action.per):
            steps = table_steps(action.steps, places, owner, places.seats)
            if steps:
                button_id = owner.id_for(f"action-{name}")
                yield Button(button_id, action.name, Purpose.ACTION, steps, owner, action.ask), about


def _middle(places: Places) -> tuple[Cluster, ...]:
    table, holders = places.game.table, places.holders
    # Under the name of the place that each cluster is about, so that its buttons can join it.
    clusters: dict[str, list[Thing]] = {}
    for pile in places.of_kind(*WITH_DISCARDS):
        name = pile.deck.id if pile.deck else pile.id
        clusters[name] = [holders[pile.home], holders[pile.discard], *buttons.pile_buttons(places, pile)]
    for pile in places.piles:
        if pile.pick in holders:
            clusters[f".{pile.pick}"] = [holders[pile.pick]]
        if _is_used_in_play(places, pile) and pile.deck:
            clusters.setdefault(f".{pile.deck.id}", []).append(holders[pile.home])
    for name in table.piles:
        clusters[name] = [holders[holder] for holder in places.ids_of(name)]
    for name, area in (table.areas or {}).items():
        clusters[name] = [*buttons.face_down_buttons(places, name, area)]
    if TAKEN in holders:
        clusters.setdefault(TAKEN, []).append(holders[TAKEN])
        clusters[TAKEN] += filter(None, [buttons.shared_random_card(places)])
    for button, about in _action_buttons(places):
        if not seat_of(button):
            beside = next((name for name in about if name in clusters), ".actions")
            clusters.setdefault(beside, []).append(button)
    return (*(tuple(cluster) for cluster in clusters.values() if cluster), *_fixtures(places))


def _is_used_in_play(places: Places, pile: Pile) -> bool:
    """Whether players take from the pile by hand while they play."""
    if pile.kind is DeckKind.SUPPLY and pile.deck:
        return not is_only_dealt(places.game, pile.deck)
    return pile.is_pieces and bool(boards_of(places.game) or pile.count > 1)


def _fixtures(places: Places) -> Iterator[Cluster]:
    """The shared things that hold no cards."""
    table, words = places.game.table, places.words
    for dials in places.dials.values():
        if not seat_of(dials[0]):
            yield tuple(dials)
    sides = [int(kind.removeprefix("d")) for kind, number in table.dice.items() for _ in range(number)]
    dice = [Die(f"die-{number}", own_sides) for number, own_sides in enumerate(sides, 1)]
    if dice:
        yield (*dice, Button("roll", words.roll, Purpose.ROLL, (RollDice(tuple(die.id for die in dice)),)))
    wants_turn_button = not places.is_bare if table.turn is None else table.turn
    if places.seats > 1 and wants_turn_button:
        yield (TurnButton(),)
    if places.setup.moderator:
        yield (Chair(places.seats + 1, words.moderator),)


def _shelf(places: Places, needs_shuffler: bool) -> Iterator[Cluster]:
    holders, words = places.holders, places.words
    for pile in places.of_kind(*AT_SEATS, DeckKind.ROLE):
        show_kept = buttons.show_kept_button(places, pile) if pile.kind in AT_SEATS else None
        yield (holders[pile.home], show_kept) if show_kept else (holders[pile.home],)
    spare = max(spare_roles(places, players) for players in places.counts_to_deal_for)
    if spare:
        yield (Holder(SPARE_ROLES, words.spare_roles, tuple(places.roles), spread=min(spare, 3), facing=Facing.DOWN),)
    for pile in places.of_kind(DeckKind.SUPPLY, DeckKind.TOKEN, DeckKind.BOARD):
        if not _is_used_in_play(places, pile):
            yield (holders[pile.home],)
    # The table only has a shuffler if some pile's cards pass through it, and it is sized for those.
    on_shuffler = parked_piles(places)
    if needs_shuffler:
        on_shuffler += places.held_in_hand
    references: list[Cluster] = []
    for pile in places.of_kind(DeckKind.REFERENCE):
        if pile.id == RULEBOOK and places.detail >= Detail.SHARED_EXTRAS:
            references.append((holders[pile.home], buttons.next_page_button(places, pile)))
            on_shuffler.append(pile)
        else:
            references.append((holders[pile.home],))
    if on_shuffler:
        yield (Holder(SHUFFLER, words.shuffler, tuple(on_shuffler), facing=Facing.DOWN),)
    yield from references
