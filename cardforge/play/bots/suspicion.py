"""Guesses the hidden roles from whom each player has chosen to harm or help."""

from __future__ import annotations

import math
from collections import Counter
from operator import mul

from cardforge.play.bots.stances import ENEMY, StanceTable, stance_table
from cardforge.play.bots.worth import CardWorth
from cardforge.play.open_state import Happened, Happening, MatchPlayer, OpenState, PlaySeat

# How hostile each kind of deed is. It is turned round for a card that is bad to have, such as a jail.
_HOSTILITY = {
    Happened.ATTACKED: 1.0,
    Happened.DEMANDED: 1.0,
    Happened.HURT: 1.0,
    Happened.STOLE: 0.6,
    Happened.DESTROYED: 0.8,
    Happened.PUT: -0.8,
    Happened.GAVE: -0.6,
    Happened.HEALED: -1.0,
}
_MOVING_A_CARD = frozenset({Happened.STOLE, Happened.DESTROYED, Happened.PUT})
_AIMING = frozenset({Happened.PLAYED, Happened.USED})
# The happenings that can tell something of a role. All others are skipped.
_TELLING = frozenset({*_HOSTILITY, *_AIMING, Happened.TURN})
# How far one deed moves the odds. The floor lets later deeds overturn any belief.
_WEIGHT_OF_A_DEED = 0.8
_LEAST_LIKELIHOOD = 1e-4
# How often the odds are adjusted so that they fit the number of each role that is still hidden.
_BALANCING_ROUNDS = 2


class Suspicion:
    """What anyone at the table could conclude. It reads only what lies open, so the bots of a match share one."""

    def __init__(self, table: OpenState, worth: CardWorth) -> None:
        self._table = table
        self._worth = worth
        self._roles = list(dict.fromkeys(table.lineup.roles))
        # By player and role: how well their deeds fit that role.
        self._likelihoods = [[1.0] * len(self._roles) for _ in table.players]
        # The players who have done nothing yet that tells of their role.
        self.strangers = {player for player in table.players if player.shown_role is None}
        self._happenings_read = 0
        self._on_turn: MatchPlayer | None = None
        self._aimed_at: PlaySeat | None = None
        self._living_seats = 0
        self._stances: StanceTable = []
        # The players whose roles have not been shown, and how many of each role that leaves.
        self._hidden: list[MatchPlayer] = []
        self._unseen: list[int] = []

    def hostilities(self, player: MatchPlayer, role: str | None) -> list[float]:
        """How much a player with this role should want to harm each player, by index."""
        if role is None:
            return [ENEMY] * len(self._table.players)
        self._catch_up()
        own_role = self._roles.index(role)
        stances = self._stances[own_role]
        scarcities = self._scarcities(player, own_role).items()
        hostilities = []
        for other in self._table.players:
            if other.shown_role is not None or other is player:
                hostilities.append(stances[self._roles.index(other.shown_role or role)])
                continue
            likelihoods = self._likelihoods[other.index]
            odds = weighted_odds = 0.0
            for guess, scarcity in scarcities:
                odds += likelihoods[guess] * scarcity
                weighted_odds += likelihoods[guess] * (stances[guess] * scarcity)
            hostilities.append(weighted_odds / odds)
        return hostilities

    def _scarcities(self, player: MatchPlayer, own_role: int) -> dict[int, float]:
        """A factor for each role that another may hide. Times their likelihood, it gives the odds that they do."""
        unseen: dict[int, float] = {}
        for role, copies in enumerate(self._unseen):
            if role == own_role and player.shown_role is None:
                copies -= 1
            if copies:
                unseen[role] = float(copies)
        rows = []
        for other in self._hidden:
            if other is not player:
                rows.append(self._likelihoods[other.index])
        return _balanced(unseen, rows) if len(rows) > 1 else unseen

    def _catch_up(self) -> None:
        """Weighs all that has happened since it was last asked."""
        table = self._table
        if self._living_seats != len(table.ring):
            self._count_roles()
        for happening in table.history[self._happenings_read :]:
            kind = happening.kind
            if kind not in _TELLING:
                continue
            if kind in _HOSTILITY:
                if happening.target is self._aimed_at:
                    self._aimed_at = None
                    self._weigh(happening)
                continue
            seat = happening.seat
            if kind in _AIMING:
                # Only a target that was picked on turn tells anything: not a victim of all, nor of a reflex.
                self._aimed_at = happening.target if seat and seat.player is self._on_turn else None
            else:
                self._on_turn = seat.player if seat else None
        self._happenings_read = len(table.history)

    def _count_roles(self) -> None:
        """Works out which roles are still hidden, and how the living roles now regard each other."""
        table = self._table
        self._living_seats = len(table.ring)
        self._hidden = [player for player in table.players if player.shown_role is None]
        shown = [player.shown_role for player in table.players]
        fallen = [player.shown_role for player in table.players if not player.is_alive]
        self._unseen = [table.lineup.roles.count(role) - shown.count(role) for role in self._roles]
        standing = [table.lineup.roles.count(role) - fallen.count(role) for role in self._roles]
        key = table.lineup.players, *standing
        if key not in self._worth.stance_tables:
            living = Counter(dict(zip(self._roles, standing, strict=True)))
            self._worth.stance_tables[key] = stance_table(table.lineup, self._roles, living)
        self._stances = self._worth.stance_tables[key]

    def _weigh(self, happening: Happening) -> None:
        """Makes the roles likelier that would have wanted to do this to the target."""
        kind, seat, target, card, _, _ = happening
        if seat is None or target is None or seat.player.shown_role or seat.player is target.player:
            return
        self.strangers.discard(seat.player)
        hostility = _HOSTILITY[kind]
        if kind in _MOVING_A_CARD and card and self._worth.lasting[card.behaviour] < 0:
            hostility = -hostility
        weight = _WEIGHT_OF_A_DEED * hostility
        likelihoods = self._likelihoods[seat.player.index]
        updated = []
        for role, stance in enumerate(self._stances_towards(target.player)):
            updated.append(likelihoods[role] * math.exp(weight * stance))
        total = sum(updated)
        for role, likelihood in enumerate(updated):
            share = likelihood / total
            likelihoods[role] = share if share > _LEAST_LIKELIHOOD else _LEAST_LIKELIHOOD

    def _stances_towards(self, player: MatchPlayer) -> list[float]:
        """How much each role should want to harm this player, by the role that they have shown or seem to have."""
        if player.shown_role:
            shown = self._roles.index(player.shown_role)
            return [row[shown] for row in self._stances]
        odds = list(map(mul, self._likelihoods[player.index], self._unseen))
        total = sum(odds)
        stances = [0.0] * len(self._roles)
        for guess, own_odds in enumerate(odds):
            if own_odds:
                chance = own_odds / total
                for role, row in enumerate(self._stances):
                    stances[role] += row[guess] * chance
        return stances


def _balanced(unseen: dict[int, float], rows: list[list[float]]) -> dict[int, float]:
    """The factors that make the players' likelihoods fit the number of each role that is unseen.

    There are only so many of each role, so suspecting one player clears the others a little.
    """
    roles = list(unseen)
    factors = unseen.copy()
    for _ in range(_BALANCING_ROUNDS):
        suspected = [0.0] * len(rows[0])
        for likelihoods in rows:
            odds = 0.0
            for role in roles:
                odds += likelihoods[role] * factors[role]
            scale = 1.0 / odds
            for role in roles:
                suspected[role] += likelihoods[role] * scale
        for role in roles:
            factors[role] = unseen[role] / suspected[role]
    return factors
