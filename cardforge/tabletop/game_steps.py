"""Turns the steps that a game declares, which name places, into table steps, which name holders and dials by id."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from cardforge.model.game import DeckKind
from cardforge.model.table import CounterStep, DealStep, DeclaredStep, MoveStep, Per, RecallStep, ShuffleStep
from cardforge.tabletop.dealing import dealt_again
from cardforge.tabletop.furniture import EVERYONE, Owner
from cardforge.tabletop.piles import packet_ids
from cardforge.tabletop.places import HAND, SHUFFLER, OwnedPlace, Places
from cardforge.tabletop.steps import ChangeDials, Facing, MoveCards, RecallPackets, ShuffleCards, TableStep, TurnCards


def table_steps(steps: Iterable[DeclaredStep], places: Places, owner: Owner, players: int) -> tuple[TableStep, ...]:
    """The steps for a button of `owner`, at the first `players` seats. One for a deck that was left out is dropped."""
    return tuple(chain.from_iterable(_table_steps_for(step, places, owner, players) for step in steps))


def steps_left_out(places: Places) -> list[MoveStep]:
    """The game's moves out of every hand at once, where the site could not leave the roles behind."""
    table = places.game.table
    shared = list(table.new_game)
    for action in table.actions.values():
        for step in action.steps:
            if isinstance(step, MoveStep) and (step.gather or Per.TABLE in (action.per, step.scope)):
                shared.append(step)
    moves = [step for step in shared if isinstance(step, MoveStep)]
    return [move for move in moves if not places.site.picks_by_packet and _would_take_a_role(move, places)]


def _would_take_a_role(step: MoveStep, places: Places) -> bool:
    """Whether the step takes from a hand that has a secret role in it, and is not meant for the role."""
    if step.source != HAND or not places.has_secret_roles:
        return False
    role_decks = [deck.id for deck in places.game.decks_of(DeckKind.ROLE)]
    spot = next((spot for name, spot in places.game.table.spots.items() if name == step.target), None)
    decks_there = spot.decks if spot else [step.target.removesuffix(".place")]
    return not any(deck in role_decks for deck in decks_there)


def _table_steps_for(step: DeclaredStep, places: Places, owner: Owner, players: int) -> list[TableStep]:
    if isinstance(step, RecallStep):
        return [RecallPackets(packet_ids([pile]), pile.facing) for pile in places.piles_named(step.deck)]
    if isinstance(step, DealStep):
        piles = places.piles_named(step.deck)
        return list(chain.from_iterable(dealt_again(places, pile, players) for pile in piles))
    scope = owner
    if step.scope is Per.TABLE:
        scope = EVERYONE
    elif step.scope is Per.SEAT:
        scope = Owner(owner.seat)

    def within_scope(copies: list[OwnedPlace]) -> list[OwnedPlace]:
        return [copy for copy in copies if copy.owner.overlaps(scope) and copy.owner.seat <= players]

    if isinstance(step, CounterStep):
        dials = within_scope([OwnedPlace(dial.owner, dial.id) for dial in places.dials.get(step.counter, [])])
        return [ChangeDials(tuple(dial.id for dial in dials), step.number, step.is_added)] if dials else []
    sources = within_scope(places.named.get(step.source, []))
    if isinstance(step, MoveStep) and step.gather:
        seated = places.ids_of(step.source, players)
        sources = [OwnedPlace(EVERYONE, source) for source in seated]
    if not sources:
        return []
    if isinstance(step, MoveStep):
        return _moves(step, places, sources, within_scope(places.named.get(step.target, [])), scope)
    ids = tuple(source.id for source in sources)
    return [ShuffleCards(ids) if isinstance(step, ShuffleStep) else TurnCards(ids, Facing(step.face))]


def _moves(
    step: MoveStep, places: Places, sources: list[OwnedPlace], targets: list[OwnedPlace], scope: Owner
) -> list[TableStep]:
    """A move from each source. Between two places at the seats, each player's cards stay that player's."""
    only: tuple[str, ...] = ()
    if _would_take_a_role(step, places):
        if places.site.picks_by_packet:
            only = packet_ids(pile for pile in places.piles if pile not in places.roles)
        elif scope.seat and not step.gather:
            # The player lays the cards there by hand, which keeps the role out of it.
            sources = [OwnedPlace(sources[0].owner, SHUFFLER)]
        else:
            return []
    moves: list[TableStep] = []
    for source in sources:
        ids = tuple(target.id for target in targets if target.owner.overlaps(source.owner))
        if ids:
            # A hand is no holder, and its cards are face up.
            usual_facing = places.holders[ids[0]].facing if ids[0] in places.holders else Facing.UP
            facing = Facing(step.face or usual_facing)
            moves.append(MoveCards(source.id, ids, step.cards, facing, step.under, step.fill, only))
    return moves
