"""Sets a match up: its roles, its characters and its opening hands."""

from __future__ import annotations

import random
from collections.abc import Sequence

from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat
from cardforge.play.active_effects import put_in_play, refresh_all
from cardforge.play.compiled import Behaviour, PlayCard
from cardforge.play.moves import Decision, Flow, Move, Offer, Question
from cardforge.play.open_state import Happened, MatchPlayer, OpenState, PlaySeat
from cardforge.play.reach import can_hold
from cardforge.play.ruleset import USUAL_LIFE, Lineup, Ruleset
from cardforge.play.state import MatchState
from cardforge.play.steps import HANDLERS
from cardforge.play.turns import expose


def empty_state(ruleset: Ruleset, lineup: Lineup, roles: Sequence[str | None], chance: random.Random) -> MatchState:
    """A player for each role, with their seats side by side. They have nothing yet, and the deck is in order."""
    players = [MatchPlayer(index) for index in range(len(roles))]
    seats: list[PlaySeat] = []
    for player, role in zip(players, roles, strict=True):
        player.seats = [PlaySeat(len(seats) + offset, player) for offset in range(lineup.characters_kept)]
        player.exposed = player.seats[0]
        player.shown_role = role if role in lineup.face_up else None
        seats += player.seats
    table = OpenState(lineup, ruleset.bases, ruleset.fixed_bases, players, seats, ring=[])
    table.close_ring()
    table.is_reach_steady = (
        not ruleset.bases[EngineStat.UNARMED_RANGE].plus and not ruleset.bases[EngineStat.SIGHT].plus
    )
    starters = (players[roles.index(role)] for role in ruleset.first_roles if role in roles)
    return MatchState(
        ruleset,
        table,
        HANDLERS,
        chance,
        deck=list(reversed(ruleset.deck)),
        events=[],
        roles=list(roles),
        hands=[[] for _ in players],
        glimpses=[[] for _ in players],
        starter=next(starters, None) or chance.choice(players),
        has_events=False,
    )


def shuffled_state(ruleset: Ruleset, lineup: Lineup, chance: random.Random, with_events: bool) -> MatchState:
    """A new match, with the roles dealt and the decks shuffled."""
    roles = chance.sample(lineup.roles, lineup.players) if lineup.roles else [None] * lineup.players
    state = empty_state(ruleset, lineup, roles, chance)
    chance.shuffle(state.deck)
    if with_events and ruleset.events:
        state.events = chance.sample(ruleset.events, len(ruleset.events))
        state.has_events = True
    return state


def deal(state: MatchState, at_random: bool) -> Flow:
    """Gives each seat its character and accomplice, and each player a hand. `at_random` leaves nothing to choose."""
    ruleset, table, chance = state.ruleset, state.open, state.chance
    characters = chance.sample(ruleset.characters, len(ruleset.characters))
    accomplices = chance.sample(ruleset.accomplices, len(ruleset.accomplices))
    if table.lineup.draft_places and not at_random:
        # Everyone is as likely to guess the turned card best, so the guess itself is left out.
        yield from draft(state, chance.choice(table.players), characters, accomplices)
        return
    if at_random or not characters:
        for seat in table.seats:
            seat_character(state, seat, _next_offer(state, characters, accomplices) if characters else None)
    else:
        yield from _choose_characters(state, characters, accomplices)
    refresh_all(state)
    for player in _clockwise(state, state.starter):
        yield from expose(state, player.exposed)
        state.draw(player.exposed, _opening_hand(state, player.exposed.max_life))


def seat_character(state: MatchState, seat: PlaySeat, offer: Offer | None) -> None:
    """Gives the seat its abilities and its full life."""
    if offer:
        seat.character, seat.accomplice = offer.character, offer.accomplice
        state.note(Happened.DEALT, seat, None, None, offer.character, offer.price)
    if seat.accomplice:
        state.note(Happened.DEALT, seat, None, None, seat.accomplice)
    seat.life = seat.max_life = _full_life(state, seat.player, seat.character)


def _full_life(state: MatchState, player: MatchPlayer, character: Behaviour | None) -> int:
    bonus = state.open.lineup.life_bonus.get(state.roles[player.index] or "", 0)
    return (character.life if character else USUAL_LIFE) + bonus


def _opening_hand(state: MatchState, life: int) -> int:
    hand = state.open.lineup.hand
    return life if hand is None else hand


def _clockwise(state: MatchState, first: MatchPlayer) -> list[MatchPlayer]:
    players = state.open.players
    return players[first.index :] + players[: first.index]


def _next_offer(state: MatchState, characters: list[Behaviour], accomplices: list[Behaviour]) -> Offer:
    """The top character with the top accomplice. One that is banned with it goes under its deck."""
    character = characters.pop()
    for _ in accomplices:
        if (character, accomplices[-1]) not in state.ruleset.banned_pairs:
            break
        accomplices.insert(0, accomplices.pop())
    return Offer(character, accomplices.pop() if accomplices else None)


def _choose_characters(state: MatchState, characters: list[Behaviour], accomplices: list[Behaviour]) -> Flow:
    """Players choose from one open row in turn, or each from the characters that they were dealt."""
    lineup, players = state.open.lineup, _clockwise(state, state.starter)
    offered = {player: [characters.pop() for _ in range(lineup.characters_offered)] for player in players}
    if lineup.is_open_pick:
        row = [character for dealt in offered.values() for character in dealt]
        offered = dict.fromkeys(players, row)
    for seat_number in range(lineup.characters_kept):
        for player in players:
            seat = player.seats[seat_number]
            moves = [Move(offer=Offer(character)) for character in offered[player]]
            move = moves[0]
            if len(moves) > 1:
                move = yield Decision(Question.CHOOSE, seat, moves)
            assert move.offer is not None
            offered[player].remove(move.offer.character)
            seat_character(state, seat, _next_offer(state, [move.offer.character], accomplices))


def draft(state: MatchState, first: MatchPlayer, characters: list[Behaviour], accomplices: list[Behaviour]) -> Flow:
    """Each player in turn picks a character and an accomplice from a column.

    Each place that they pass over costs a card of their opening hand, and gets a face-down card. The top of each of the
    two decks is its last card.
    """
    table = state.open
    table.discards += state.off_the_top(1)
    column: list[Offer] = []
    for player in _clockwise(state, first):
        while len(column) < table.lineup.draft_places and characters:
            column.append(_next_offer(state, characters, accomplices))
            state.on_column.append([])
        offers = [pair._replace(price=place, cards=len(state.on_column[place])) for place, pair in enumerate(column)]
        hands = [_opening_hand(state, _full_life(state, player, offer.character)) - offer.price for offer in offers]
        moves = [Move(offer=offer) for offer, hand in zip(offers, hands, strict=True) if hand >= 0]
        move = yield Decision(Question.CHOOSE, player.exposed, moves)
        assert move.offer is not None
        place = move.offer.price
        for passed_over in state.on_column[:place]:
            passed_over.extend(state.off_the_top(1))
        del column[place]
        seat_character(state, player.exposed, move.offer)
        for card in state.on_column.pop(place):
            _store(state, player.exposed, card)
        state.draw(player.exposed, hands[place])
    while state.on_column:
        table.discards += state.on_column.pop()
    refresh_all(state)


def _store(state: MatchState, seat: PlaySeat, card: PlayCard) -> None:
    """Puts a gained card in play, unless it is meant for another player or clashes with one that is there."""
    aims = [effect.aim for effect in card.from_hand if effect.puts and effect.aim]
    is_for_another = any(aim.whom not in (Whom.YOU, Whom.ANY) for aim in aims)
    if is_for_another or not can_hold(seat, card) or not card.replaces.isdisjoint(seat.in_play):
        state.open.discards.append(card)
        state.note(Happened.DISCARDED, seat, None, card)
    else:
        put_in_play(state, seat, card)
        state.note(Happened.PUT, None, seat, card)
