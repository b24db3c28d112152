"""One game of a run, told move by move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cardforge.model.finding import counted, listed
from cardforge.play.balance.playtest import Playtest, RunPlan
from cardforge.play.kits import PlayCard
from cardforge.play.match import Chooser, PlayMatch
from cardforge.play.moves import Question
from cardforge.play.open_state import Happened, Happening, PlaySeat
from cardforge.play.state import Ending
from cardforge.play.telling import tell

# The line that plays the card has said as much.
_IMPLIED = (Happened.DEALT, Happened.DEMANDED)


def story_of(playtest: Playtest, plan: RunPlan, number: int) -> list[str]:
    """The lines of the story. The reader sees every role and hand, which the bots did not."""
    match, choosers = playtest.deal(plan, number)
    hands = _play_noting_hands(match, choosers)
    heading = f"{playtest.ruleset.game.name}, game {number} for {plan.players} players"
    teller = _Narrator(match, hands)
    return [
        f"{heading} (seed {plan.seed}, {plan.style_of(number)} bots)",
        "",
        *teller.cast(),
        *teller.turns(),
        "",
        teller.ending(),
    ]


def _play_noting_hands(match: PlayMatch, choosers: list[Chooser]) -> dict[int, tuple[PlayCard, ...]]:
    """Returns the hand of the player on turn whenever they were free to play, by the length of the history then."""
    hands = {}
    while match.decision is not None:
        player = match.decision.seat.player.index
        if match.decision.question is Question.PLAY:
            hands[len(match.state.open.history)] = tuple(match.state.hands[player])
        match.apply(choosers[player](match.decision))
    return hands


class _Narrator:
    """Words a match that is over. Each play gets a line, with all that followed from it."""

    def __init__(self, match: PlayMatch, hands: dict[int, tuple[PlayCard, ...]]) -> None:
        self._match = match
        self._hands = hands
        self._table = match.state.open
        self._life = {seat: seat.max_life for seat in self._table.seats}
        names = Counter(seat.character.name for seat in self._table.seats if seat.character)
        self._names = {
            seat: seat.character.name
            if seat.character and names[seat.character.name] == 1
            else f"Seat {seat.index + 1}"
            for seat in self._table.seats
        }

    def cast(self) -> Iterator[str]:
        for player, hand in zip(self._table.players, self._match.state.opening_hands, strict=True):
            for seat in player.seats:
                company = f", with {seat.accomplice.name}" if seat.accomplice else ""
                yield f"{seat.index + 1}. {self._with_role(seat)}{company}, {seat.max_life} life"
            yield f"   Starts with {_card_names(hand)}."

    def turns(self) -> Iterator[str]:
        history = self._table.history
        start = next(
            (index for index, happening in enumerate(history) if happening.kind is Happened.TURN), len(history)
        )
        clauses: list[str] = []
        is_hand_told = False
        for index in range(start, len(history)):
            happening = history[index]
            if clauses and (index in self._hands or happening.kind in (Happened.TURN, Happened.EVENT)):
                yield _sentence(clauses)
                clauses = []
            if index in self._hands and not is_hand_told:
                is_hand_told = True
                yield f"  In hand: {_card_names(self._hands[index])}."
            if happening.kind is Happened.TURN and happening.seat:
                is_hand_told = False
                yield ""
                yield f"Turn {happening.amount}: {self._with_role(happening.seat)}, {self._life[happening.seat]} life"
            elif not _goes_without_saying(history, index):
                clauses.append(self._clause(happening))
        if clauses:
            yield _sentence(clauses)

    def ending(self) -> str:
        turns = counted(self._table.turns, "turn")
        if self._match.ending is Ending.STALL:
            return f"Unfinished: nobody had won after {turns}."
        if self._match.ending is Ending.LOOP:
            return f"Unfinished: turn {self._table.turns} went on without end."
        winners = [self._with_role(player.exposed) for player in self._match.winners]
        return f"After {turns}, {listed(winners) or 'nobody'} {'win' if len(winners) > 1 else 'wins'}."

    def _with_role(self, seat: PlaySeat) -> str:
        role = self._match.state.roles[seat.player.index] or f"player {seat.player.index + 1}"
        return f"{self._names[seat]} ({role})"

    def _clause(self, happening: Happening) -> str:
        kind, target = happening.kind, happening.target
        if kind is Happened.ELIMINATED:
            return tell(happening, self._with_role)
        words = tell(happening, self._names.__getitem__)
        if kind in (Happened.HURT, Happened.HEALED) and target:
            self._life[target] += happening.amount if kind is Happened.HEALED else -happening.amount
            words += f" ({max(0, self._life[target])} left)"
        return words


def _goes_without_saying(history: list[Happening], index: int) -> bool:
    happening = history[index]
    if happening.kind is Happened.ATTACKED:
        return history[index - 1].kind is Happened.PLAYED and history[index - 1].target is happening.target
    if happening.kind is Happened.PUT:
        return happening.seat is not None
    if happening.kind is Happened.USED:
        return any(following.kind is Happened.FLIPPED for following in history[index + 1 : index + 2])
    return happening.kind in _IMPLIED


def _sentence(clauses: list[str]) -> str:
    words = "; ".join(clauses)
    return f"  {words[0].upper()}{words[1:]}{'' if words.endswith(('!', '?', '.')) else '.'}"


def _card_names(cards: tuple[PlayCard, ...]) -> str:
    copies = Counter(card.name for card in cards)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in copies.items()) or "no cards"
