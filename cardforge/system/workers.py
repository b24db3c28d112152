"""Runs jobs on every core, in processes, as Python, PDFium and resvg each use one.

It does not use multiprocessing, which would run a caller's script again on macOS and Windows.
A worker ends when its pipe closes, so none outlives a killed run.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from cardforge.system import forking

Result = TypeVar("Result")
_MOST_WORKERS = 12
# How long it takes to set workers going, in seconds.
_TO_FORK, _TO_SPAWN = 0.04, 0.5


def cores() -> int:
    """How many workers to use."""
    chosen = os.environ.get("CARDFORGE_JOBS", "")
    if chosen.isdecimal():
        return max(1, int(chosen))
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_WORKERS, available or 1)


def is_worth_workers(seconds: float) -> bool:
    """Whether work that takes about this long on one core would be done sooner by workers."""
    saved = seconds - seconds / cores()
    return saved > (_TO_FORK if forking.is_safe() else _TO_SPAWN)


def is_worth_forking(seconds: float) -> bool:
    """Whether work that takes about this long should be done `in_a_copy`."""
    return forking.is_safe() and is_worth_workers(seconds)


@contextmanager
def in_a_copy(work: Callable[[], None]) -> Iterator[None]:
    """Has a copy of this process do `work` during the block, on one core. Leaving the block waits for it.

    If the copy fails, the work is done here after the block, where its error can be seen. If the block fails, the copy
    is stopped.
    """
    if not forking.is_safe():
        yield
        work()
        return
    with closing(forking.outcomes_of(work, [()], 1)) as outcomes:
        yield
        if next(outcomes) is None:
            work()


def run_all(function: Callable[..., Result], jobs: Iterable[tuple[Any, ...]], is_worth_it: bool) -> Iterator[Result]:
    """The result for each job's arguments, in order. Only a few results are held at a time.

    Each worker gets its own copy of `function` once, so an object's method keeps that object from job to job.
    Workers are forked at once, as the caller may have started a thread by the time that it wants a result.
    """
    listed = list(jobs)
    count = min(cores(), len(listed)) if is_worth_it else 1
    can_spawn = sys.executable and not getattr(sys, "frozen", False)
    if count > 1 and forking.is_safe():
        outcomes = forking.outcomes_of(function, listed, count)
    elif count > 1 and can_spawn:
        from cardforge.system import spawning

        outcomes = spawning.outcomes_of(function, listed, count)
    else:
        outcomes = (None for _ in listed)
    return _results(function, listed, outcomes)


def _results(
    function: Callable[..., Result], jobs: forking.Jobs, outcomes: Generator[forking.Outcome]
) -> Iterator[Result]:
    with closing(outcomes):
        for job, outcome in zip(jobs, outcomes, strict=True):
            # A job that failed there is run here, where its error can be seen.
            yield function(*job) if outcome is None else outcome[0]
