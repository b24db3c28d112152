"""Workers that are copies of this process. They start at once, and already have everything that a job needs."""

from __future__ import annotations

import gc
import os
import pickle
import select
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import Any, NoReturn

# A result in a tuple, as it may be None itself; or None if no worker could give it.
Outcome = tuple[Any] | None
Jobs = Sequence[tuple[Any, ...]]
# How far each worker may run ahead of the result that is wanted next.
_JOBS_AHEAD = 6
_NUMBER_BYTES = 8
_PIPE_BYTES = 1 << 20
# Asks Linux to end a process with its parent, even in the middle of a long job.
_PR_SET_PDEATHSIG = 1
# Two settings of glibc's allocator.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MOST_BYTES_REUSED = 32 << 20


def is_safe() -> bool:
    """A copy of a process with several threads can hang, and on macOS the system's libraries do not survive one."""
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH208
    except OSError:
        return False


class _ForkedWorker:
    """A child process, with the pipes on which it gets the numbers of jobs and gives their results."""

    def __init__(self, process: int, orders: int, results: int) -> None:
        self.process = process
        self.orders = orders
        self.results = results
        self.waiting: deque[int] = deque()

    def order(self, number: int) -> None:
        self.waiting.append(number)
        # If it has died, reading its result will show that.
        with suppress(OSError):
            os.write(self.orders, number.to_bytes(_NUMBER_BYTES))

    def receive(self) -> tuple[int, Outcome]:
        """The number and the outcome of its oldest job. Raises EOFError if it has died."""
        length = int.from_bytes(_read(self.results, _NUMBER_BYTES))
        outcome = pickle.loads(_read(self.results, length))
        return self.waiting.popleft(), outcome

    def end(self) -> None:
        os.close(self.orders)
        os.close(self.results)
        # A program that collects its own children may have done so already.
        with suppress(OSError):
            os.kill(self.process, signal.SIGKILL)
            os.waitpid(self.process, 0)


def outcomes_of(function: Callable[..., Any], jobs: Jobs, count: int) -> Generator[Outcome]:
    """The outcome of each job, in order. The workers start now, and end when the outcomes do or are dropped."""
    outcomes = _start_then_outcomes(function, jobs, count)
    next(outcomes)
    return outcomes


def _start_then_outcomes(function: Callable[..., Any], jobs: Jobs, count: int) -> Generator[Outcome]:
    """It first gives None, once the workers are at work."""
    workers: list[_ForkedWorker] = []
    arrived: dict[int, Outcome] = {}
    unsent = deque(range(len(jobs)))
    try:
        with suppress(OSError):
            for _ in range(count):
                _add_worker(workers, function, jobs)
        _hand_out(unsent, workers, last=count * _JOBS_AHEAD)
        yield None
        for number in range(len(jobs)):
            while workers and number not in arrived:
                _hand_out(unsent, workers, last=number + count * _JOBS_AHEAD)
                _collect(workers, arrived)
            _hand_out(unsent, workers, last=number + count * _JOBS_AHEAD)
            yield arrived.pop(number, None)
    finally:
        for worker in workers:
            worker.end()


def _hand_out(unsent: deque[int], workers: list[_ForkedWorker], last: int) -> None:
    """Each worker gets a job to do and one to go on with, bar at the end, where that would leave another idle."""
    while workers and unsent and unsent[0] <= last:
        worker = min(workers, key=lambda one: len(one.waiting))
        if len(worker.waiting) >= (2 if len(unsent) > len(workers) else 1):
            return
        worker.order(unsent.popleft())


def _collect(workers: list[_ForkedWorker], arrived: dict[int, Outcome]) -> None:
    """Waits for at least one outcome."""
    poll = select.poll()
    for worker in workers:
        poll.register(worker.results, select.POLLIN)
    ready = dict(poll.poll())
    for worker in [worker for worker in workers if worker.results in ready]:
        try:
            number, outcome = worker.receive()
            arrived[number] = outcome
        except EOFError:
            arrived.update(dict.fromkeys(worker.waiting))
            workers.remove(worker)
            worker.end()


def _add_worker(workers: list[_ForkedWorker], function: Callable[..., Any], jobs: Jobs) -> None:
    import fcntl

    own_orders, orders = os.pipe()
    results, own_results = os.pipe()
    with suppress(OSError, AttributeError):
        fcntl.fcntl(results, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    # A Ctrl-C at this moment would send the child back into the caller's code.
    blocked_before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        process = os.fork()
        if not process:
            parents_ends = [orders, results, *(end for other in workers for end in (other.orders, other.results))]
            _serve(function, jobs, own_orders, own_results, parents_ends)
        workers.append(_ForkedWorker(process, orders, results))
    except OSError:
        os.close(orders)
        os.close(results)
        raise
    finally:
        os.close(own_orders)
        os.close(own_results)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked_before)


def _serve(function: Callable[..., Any], jobs: Jobs, orders: int, results: int, parents_ends: list[int]) -> NoReturn:
    """A worker's whole life. Ctrl-C stays blocked in it, as its parent decides when it ends."""
    try:
        for end in parents_ends:
            os.close(end)
        # Nothing that it prints is wanted, and the parent's garbage is the parent's to clear up.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        gc.freeze()
        _settle_in()
        os.environ["CARDFORGE_JOBS"] = "1"
        for name in ("SIGTERM", "SIGHUP", "SIGTSTP"):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [getattr(signal, name)])
        with os.fdopen(results, "wb") as pipe:
            while True:
                job = jobs[int.from_bytes(_read(orders, _NUMBER_BYTES))]
                data = _pickled_outcome(function, job)
                pipe.writelines([len(data).to_bytes(_NUMBER_BYTES), data])
                pipe.flush()
    finally:
        os._exit(0)


def _settle_in() -> None:
    import ctypes

    library = ctypes.CDLL(None)
    library.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # Each picture's memory would otherwise go back to the system, and cost a page fault for every 4 kB of the next.
    if hasattr(library, "mallopt"):
        library.mallopt(_M_MMAP_THRESHOLD, _MOST_BYTES_REUSED)
        library.mallopt(_M_TRIM_THRESHOLD, 2 * _MOST_BYTES_REUSED)


def _pickled_outcome(function: Callable[..., Any], job: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps((function(*job),), pickle.HIGHEST_PROTOCOL)
    except Exception:  # The parent runs the job again, and so meets the error itself.
        return pickle.dumps(None)


def _read(pipe: int, length: int) -> bytearray:
    data = bytearray(length)
    unfilled = memoryview(data)
    while unfilled:
        count = os.readv(pipe, [unfilled])
        if not count:
            raise EOFError
        unfilled = unfilled[count:]
    return data
