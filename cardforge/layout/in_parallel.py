"""Lays out a game's cards on every core, if enough of them need it."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from typing import Any

from cardforge.layout.face_maker import FaceMaker
from cardforge.model.game import Card
from cardforge.system.workers import cores, is_worth_workers, run_all

# The pace is judged from this many cards at a time.
_CARDS_IN_A_TRIAL = 8
_MOST_CARDS_IN_A_JOB = 64
# Each core gets at least so many jobs, so that none is left waiting for a slow one.
_JOBS_A_CORE = 6


def prepared(maker: FaceMaker) -> Iterator[Card]:
    """The cards in order, for the caller to make the faces of. Once that proves slow, workers make them in advance.

    Their faces reach the caller through the maker's memory, just as those of an earlier run do. So the findings, and
    their order, do not depend on who did the work.
    """
    cards = maker.cards
    done = 0
    while done < len(cards):
        trial = cards[done : done + _CARDS_IN_A_TRIAL]
        start, made_before = time.process_time(), maker.memory.newly_made
        yield from trial
        pace = (time.process_time() - start) / len(trial)
        # The first cards also pay for reading the templates and the fonts.
        is_telling = done > 0 and maker.memory.newly_made - made_before >= len(trial) / 2
        done += len(trial)
        if is_telling and is_worth_workers(pace * (len(cards) - done)):
            yield from _prepared_by_workers(maker, done)
            return


def _prepared_by_workers(maker: FaceMaker, first: int) -> Iterator[Card]:
    count = len(maker.cards)
    size = max(1, min(_MOST_CARDS_IN_A_JOB, (count - first) // (cores() * _JOBS_A_CORE)))
    spans = [(start, start + size) for start in range(first, count, size)]
    # Otherwise every worker would hand these back as its own.
    maker.memory.pack_new()
    for (start, end), batch in zip(spans, run_all(_LayoutTask(maker), spans, is_worth_it=True), strict=True):
        maker.memory.learn(batch)
        yield from maker.cards[start:end]


class _LayoutTask:
    """A worker's side of it. A forked worker has a copy of the maker; any other is sent the game, and makes its own."""

    def __init__(self, maker: FaceMaker) -> None:
        self._maker = maker
        self._process = os.getpid()

    def __call__(self, start: int, end: int) -> bytes:
        if os.getpid() == self._process:
            # No worker could do it, and the caller is about to.
            return b""
        for card in self._maker.cards[start:end]:
            self._maker.front(card)
            self._maker.back(card)
        return self._maker.memory.pack_new()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._maker.game, self._process

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        game, self._process = state
        self._maker = FaceMaker(game)
