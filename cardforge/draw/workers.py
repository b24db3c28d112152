"""Runs jobs on every core, in processes, as PDFium and resvg use one thread.

These are plain subprocesses: multiprocessing would run a caller's script again on macOS and Windows.
A worker ends when its pipe closes, so none outlives a killed run.
"""

from __future__ import annotations

import atexit
import os
import pickle
import queue
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
_MOST_WORKERS = 12
# Workers outlive a call, as starting one costs more than a small job.
_idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
_started: set[subprocess.Popen[bytes]] = set()


def cores() -> int:
    """How many workers to use."""
    chosen = os.environ.get("CARDFORGE_JOBS", "")
    if chosen.isdecimal():
        return max(1, int(chosen))
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_WORKERS, available or 1)


def run_all(function: Callable[..., T], jobs: Iterable[tuple[Any, ...]], is_worth_it: bool) -> Iterator[T]:
    """The result for each job's arguments, in order. Only a few jobs are held at a time."""
    count = cores()
    if not is_worth_it or count == 1 or not sys.executable or getattr(sys, "frozen", False):
        yield from (function(*job) for job in jobs)
        return
    for _ in range(count - len(_started)):
        _start()
    threads = ThreadPoolExecutor(count)
    running: deque[tuple[Future[tuple[T] | None], tuple[Any, ...]]] = deque()

    def oldest() -> T:
        future, job = running.popleft()
        result = future.result()
        # A job that failed there is run here, where its error can be seen.
        return function(*job) if result is None else result[0]

    try:
        for job in jobs:
            running.append((threads.submit(_run_elsewhere, function, job), job))
            if len(running) > 2 * count:
                yield oldest()
        while running:
            yield oldest()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        if running:
            stop()


def _start() -> None:
    """Adds an idle worker, if a process can be started."""
    # -P keeps the current folder, which may be a stranger's game, out of the import path.
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe = subprocess.PIPE
    try:
        worker = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
    except OSError:
        return
    _started.add(worker)
    _idle.put(worker)


def _run_elsewhere(function: Callable[..., T], job: tuple[Any, ...]) -> tuple[T] | None:
    """The result in a tuple, as it may be None itself. None if no worker could give it."""
    try:
        worker = _idle.get_nowait()
        # The queue may still hold workers that were stopped.
        while worker not in _started:
            worker = _idle.get_nowait()
    except queue.Empty:
        return None
    assert worker.stdin and worker.stdout
    try:
        pickle.dump((function, job), worker.stdin)
        worker.stdin.flush()
        result: T = pickle.load(worker.stdout)
    except (OSError, EOFError, ValueError, pickle.UnpicklingError):
        _end(worker)
        return None
    _idle.put(worker)
    return (result,)


def _end(worker: subprocess.Popen[bytes]) -> None:
    _started.discard(worker)
    worker.kill()
    worker.wait()
    for pipe in filter(None, (worker.stdin, worker.stdout)):
        with suppress(OSError):
            pipe.close()


@atexit.register
def stop() -> None:
    for worker in list(_started):
        _end(worker)


def serve() -> None:
    """A worker's whole life: it runs the jobs that come down its pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Nothing that a library prints may get into the results.
    with os.fdopen(os.dup(1), "wb") as results, suppress(EOFError):
        os.dup2(2, 1)
        while True:
            function, job = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*job), results)
            results.flush()
