"""Times whole processes. For Linux and macOS."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 1e6
_SECONDS_A_TURN = 15
_BYTES_IN_A_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024


class Timing(NamedTuple):
    """What one run took."""

    seconds: float
    # The peak of the largest process.
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def timed(command: Sequence[str | Path], folder: Path, environment: Mapping[str, str], exit_code: int = 0) -> Timing:
    """Runs a command in a folder, and stops the benchmark if it ends with another exit code."""
    log = folder / "log.txt"
    # What the last run wrote would otherwise go to the disk during this one.
    os.sync()
    start = time.perf_counter()
    with log.open("wb") as file:
        process = subprocess.Popen(command, cwd=folder, env={**os.environ, **environment}, stdout=file, stderr=file)
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exit_code:
        sys.exit(f"{command} ended with {process.returncode}:\n{log.read_text()}")
    return Timing(seconds, usage.ru_maxrss * _BYTES_IN_A_MEMORY_UNIT / MEGABYTE)


def in_turns(runs: int, *jobs: Callable[[], Timing]) -> list[Timing]:
    """The median timing of each job. They take turns, so that a busy spell slows all of them alike."""
    rounds = [[_turn(job) for job in jobs] for _ in range(runs)]
    return [_median(timings) for timings in zip(*rounds, strict=True)]


def _turn(job: Callable[[], Timing]) -> Timing:
    """The mean of as many runs as fill a turn. A long job evens out the machine's spells; a short one has to repeat."""
    timings = [job()]
    while sum(timing.seconds for timing in timings) < _SECONDS_A_TURN:
        timings.append(job())
    return Timing(
        statistics.mean(timing.seconds for timing in timings),
        max(timing.megabytes for timing in timings),
    )


def _median(timings: Sequence[Timing]) -> Timing:
    return Timing(
        statistics.median(timing.seconds for timing in timings),
        statistics.median(timing.megabytes for timing in timings),
    )
