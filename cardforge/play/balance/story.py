"""One game of a run, told move by move."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby, islice

from cardforge.model.finding import counted, listed
from cardforge.play.balance.playtest import Playtest, RunPlan
from cardforge.play.compiled import Behaviour, BehaviourKind, PlayCard
from cardforge.play.match import Chooser, PlayMatch
from cardforge.play.moves import Question
from cardforge.play.narration import tell
from cardforge.play.open_state import Happened, Happening, PlaySeat
from cardforge.play.state import Ending

_WIDTH = 100
_DISCARDS = "discards "
# The line that plays the card has said as much.
_IMPLIED = (Happened.DEALT, Happened.DEMANDED)


def story_of(playtest: Playtest, plan: RunPlan, number: int) -> list[str]:
    """The lines of the story. The reader sees every role and hand, which the bots did not."""
    match, choosers = playtest.deal(plan, number)
    hands = _play_noting_hands(match, choosers)
    heading = f"{playtest.ruleset.game.name}, game {number} for {plan.players} players"
    narrator = _Narrator(match, hands)
    return [
        f"{heading} (seed {plan.seed}, {plan.style_of(number)} bots)",
        "",
        *narrator.cast(),
        *narrator.turns(),
        "",
        narrator.ending(),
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
    """Tells a finished match in words. Each play gets a line, with all that followed from it."""

    def __init__(self, match: PlayMatch, hands: dict[int, tuple[PlayCard, ...]]) -> None:
        self._match = match
        self._hands = hands
        self._table = match.state.open
        self._life = {seat: seat.max_life for seat in self._table.seats}
        self._names = _seat_names(self._table.seats)

    def cast(self) -> Iterator[str]:
        for player, hand in zip(self._table.players, self._match.state.opening_hands, strict=True):
            for seat in player.seats:
                company = f", with {_label(seat.accomplice)}" if seat.accomplice else ""
                yield f"{seat.index + 1}. {self._with_role(seat)}{company}, {seat.max_life} life"
            yield " " + _paragraph(f"Starts with {_card_names(hand)}")

    def turns(self) -> Iterator[str]:
        history = self._table.history
        turn_starts = (index for index, happening in enumerate(history) if happening.kind is Happened.TURN)
        start = next(turn_starts, len(history))
        clauses: list[str] = []
        is_hand_told = False
        for index in range(start, len(history)):
            happening = history[index]
            if clauses and (index in self._hands or happening.kind in (Happened.TURN, Happened.EVENT)):
                yield _sentence(clauses, self._names.values())
                clauses = []
            if index in self._hands and not is_hand_told:
                is_hand_told = True
                yield _paragraph(f"In hand: {_card_names(self._hands[index])}")
            if happening.kind is Happened.TURN and happening.seat:
                is_hand_told = False
                yield ""
                yield f"Turn {happening.amount}: {self._with_role(happening.seat)}, {self._life[happening.seat]} life"
            elif not _goes_without_saying(history, index):
                clauses.append(self._clause(index))
        if clauses:
            yield _sentence(clauses, self._names.values())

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

    def _clause(self, index: int) -> str:
        happening = self._table.history[index]
        kind, seat, target, card, behaviour, amount = happening
        if kind is Happened.ELIMINATED and target:
            killer = f" by {self._names[seat]}" if seat else ""
            role = self._match.state.roles[target.player.index]
            return f"{self._names[target]} is eliminated{killer}" + (f" (the role was {role})" if role else "")
        if kind is Happened.USED and seat and behaviour:
            return f"{self._names[seat]} {'uses' if behaviour.card else 'comes under'} {_source_name(seat, behaviour)}"
        if kind is Happened.FLIPPED and seat and card and behaviour:
            outcome = "a match" if amount else "no match"
            return (
                f"{self._names[seat]} turns up {_label(card.behaviour)} for {_source_name(seat, behaviour)} ({outcome})"
            )
        if kind is Happened.PLAYED and seat and card and _is_put_in_front_of_its_player(self._table.history, index):
            return f"{self._names[seat]} puts {_label(card.behaviour)} in play"
        words = tell(happening, self._names.__getitem__)
        if kind in (Happened.HURT, Happened.HEALED) and target:
            self._life[target] += amount if kind is Happened.HEALED else -amount
            words += f" ({max(0, self._life[target])} left)"
        return words


def _seat_names(seats: list[PlaySeat]) -> dict[PlaySeat, str]:
    """What to call each seat: its character's name, or its number if it has no character or shares the name."""
    copies = Counter(_label(seat.character) for seat in seats if seat.character)
    names = {}
    for seat in seats:
        if seat.character and copies[_label(seat.character)] == 1:
            names[seat] = _label(seat.character)
        else:
            names[seat] = f"Seat {seat.index + 1}"
    return names


def _label(behaviour: Behaviour) -> str:
    """The name as it is printed, in the game's language."""
    return behaviour.card.shown.label if behaviour.card else behaviour.name


def _source_name(seat: PlaySeat, behaviour: Behaviour) -> str:
    if behaviour is seat.character:
        return "their ability"
    if behaviour.kind is BehaviourKind.CHARACTER:
        return f"the ability of {_label(behaviour)}"
    return _label(behaviour) if behaviour.card else f"the rule '{behaviour.name}'"


def _is_put_in_front_of_its_player(history: list[Happening], index: int) -> bool:
    """Whether the card that was played here went into its own player's play area.

    A card that it replaces is discarded in between.
    """
    play = history[index]
    following = (later for later in islice(history, index + 1, None) if later.kind is not Happened.DISCARDED)
    put = next(following, play)
    return put.kind is Happened.PUT and put.card is play.card and put.target is play.seat


def _goes_without_saying(history: list[Happening], index: int) -> bool:
    happening = history[index]
    if happening.kind is Happened.ATTACKED:
        # The card has been played, and what becomes of each target comes next.
        return happening.source is not None and bool(happening.source.plays)
    if happening.kind is Happened.PUT:
        return happening.seat is not None
    if happening.kind is Happened.USED:
        return any(following.kind is Happened.FLIPPED for following in history[index + 1 : index + 2])
    return happening.kind in _IMPLIED


def _sentence(clauses: list[str], names: Collection[str]) -> str:
    """The clauses as one sentence.

    Clauses in a row about one player name them once. A long sentence goes on in indented lines.
    """
    parts: list[str] = []
    for subject, own in groupby(clauses, key=lambda clause: _subject(clause, names)):
        if subject:
            deeds = [clause.removeprefix(f"{subject} ") for clause in own]
            parts.append(f"{subject} {listed(_merged(deeds))}")
        else:
            parts += own
    words = "; ".join(parts)
    return _paragraph(words[0].upper() + words[1:])


def _merged(deeds: list[str]) -> list[str]:
    """Several discards in a row become one deed."""
    merged: list[str] = []
    for are_discards, alike in groupby(deeds, key=lambda deed: deed.startswith(_DISCARDS)):
        if are_discards:
            merged.append(_DISCARDS + listed([deed.removeprefix(_DISCARDS) for deed in alike]))
        else:
            merged += alike
    return merged


def _subject(clause: str, names: Collection[str]) -> str:
    """The player whose name it begins with, if any."""
    return max((name for name in names if clause.startswith(f"{name} ")), key=len, default="")


def _paragraph(words: str) -> str:
    stop = "" if words.endswith(("!", "?", ".")) else "."
    return textwrap.fill(words + stop, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)


def _card_names(cards: tuple[PlayCard, ...]) -> str:
    copies = Counter(_label(card.behaviour) for card in cards)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in copies.items()) or "no cards"
