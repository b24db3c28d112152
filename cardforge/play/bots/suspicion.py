"""Guesses the hidden roles from whom each player has chosen to harm or help."""

from __future__ import annotations

import math
from collections import Counter
from operator import mul

from cardforge.play.bots.stances import ENEMY, StanceTable, stance_table
from cardforge.play.bots.worth import CardWorth
from cardforge.play.open_state import Contestant, Happened, Happening, OpenState, PlaySeat

# How hostile each kind of deed is. It is turned round for a card that is bad to have, such as a jail.
_HOSTILITY = {
    Happened.ATTACKED: 1.0,
    Happened.DEMANDED: 1.0,
    Happened.HURT: 1.0,
    Happened.STOLE: 0.6,
    Happened.DESTROYED: 0.8,
    Happened.PUT: -0.8,
    Happened.HEALED: -1.0,
}
_AIMING = frozenset({Happened.PLAYED, Happened.USED})
_TELLING = frozenset({*_HOSTILITY, *_AIMING, Happened.TURN})
# How far one deed moves the odds. The floor lets later deeds overturn any belief.
_WEIGHT_OF_A_DEED = 0.8
_LEAST_LIKELIHOOD = 1e-4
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
        self._on_turn: Contestant | None = None
        self._aimed_at: PlaySeat | None = None
        self._living_seats = 0
        self._stances: StanceTable = []
        # How many of each role have not been shown.
        self._unseen: list[int] = []

    def hostilities(self, player: Contestant, role: str | None) -> list[float]:
        """How much a player with this role should want to harm each player, by index."""
        if role is None:
            return [ENEMY] * len(self._table.players)
        odds = self._role_odds(player, role)
        stances = self._stances[self._roles.index(role)]
        return [
            sum(map(mul, stances, odds[other]))
            if other in odds
            else stances[self._roles.index(other.shown_role or role)]
            for other in self._table.players
        ]

    def chance_of(self, player: Contestant, role: str, other: Contestant, their_role: str) -> float:
        """How likely it seems to a player with `role` that another, whose role is hidden, has `their_role`."""
        return self._role_odds(player, role)[other][self._roles.index(their_role)]

    def _role_odds(self, player: Contestant, role: str) -> dict[Contestant, list[float]]:
        """The chance of each role, for each other player whose role is hidden."""
        self._catch_up()
        unseen = self._unseen.copy()
        if player.shown_role is None:
            unseen[self._roles.index(role)] -= 1
        hidden = [other for other in self._table.players if other.shown_role is None and other is not player]
        rows = [_shares(self._likelihoods[other.index], unseen) for other in hidden]
        # There are only so many of each role, so suspecting one player clears the others a little.
        for _ in range(_BALANCING_ROUNDS if len(rows) > 1 else 0):
            claimed = map(sum, zip(*rows, strict=True))
            corrections = [copies and copies / total for copies, total in zip(unseen, claimed, strict=True)]
            rows = [_shares(row, corrections) for row in rows]
        return dict(zip(hidden, rows, strict=True))

    def _catch_up(self) -> None:
        table = self._table
        if self._living_seats != len(table.ring):
            self._count_roles()
        news = [happening for happening in table.history[self._happenings_read :] if happening[0] in _TELLING]
        self._happenings_read = len(table.history)
        for happening in news:
            kind, seat, target = happening[:3]
            if kind in _AIMING:
                # Only a target that was picked on turn tells anything: not a victim of all, nor of a reflex.
                self._aimed_at = target if seat and seat.player is self._on_turn else None
            elif kind not in _HOSTILITY:
                self._on_turn = seat.player if seat else None
            elif target is self._aimed_at:
                self._aimed_at = None
                self._weigh(happening)

    def _count_roles(self) -> None:
        table = self._table
        self._living_seats = len(table.ring)
        living = Counter(table.lineup.roles)
        living.subtract(player.shown_role for player in table.players if player.shown_role and not player.is_alive)
        shown = [player.shown_role for player in table.players]
        self._unseen = [table.lineup.roles.count(role) - shown.count(role) for role in self._roles]
        key = table.lineup.players, *living.values()
        if key not in self._worth.stance_tables:
            self._worth.stance_tables[key] = stance_table(table.lineup, self._roles, living)
        self._stances = self._worth.stance_tables[key]

    def _weigh(self, happening: Happening) -> None:
        """Makes the roles likelier that would have wanted to do this to the target."""
        kind, seat, target, card = happening[:4]
        if seat is None or target is None or seat.player.shown_role or seat.player is target.player:
            return
        self.strangers.discard(seat.player)
        hostility = _HOSTILITY[kind]
        if kind in (Happened.STOLE, Happened.DESTROYED, Happened.PUT) and card and self._worth.lasting[card.kit] < 0:
            hostility = -hostility
        if target.player.shown_role:
            seems = [float(role == target.player.shown_role) for role in self._roles]
        else:
            seems = _shares(self._likelihoods[target.player.index], self._unseen)
        fits = [math.exp(_WEIGHT_OF_A_DEED * hostility * sum(map(mul, row, seems))) for row in self._stances]
        updated = _shares(self._likelihoods[seat.player.index], fits)
        self._likelihoods[seat.player.index] = [max(share, _LEAST_LIKELIHOOD) for share in updated]


def _shares(weights: list[float], factors: list[float] | list[int]) -> list[float]:
    """The products, scaled so that they add up to 1."""
    products = list(map(mul, weights, factors))
    total = sum(products)
    return [product / total for product in products]
