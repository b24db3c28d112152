"""Workers that are new Python processes, for where this one cannot be copied. All that a job needs is sent to them."""

from __future__ import annotations

import atexit
import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from cardforge.system.forking import Jobs, Outcome

_JOBS_AHEAD = 3
# On Windows, a wait with no end does not hear Ctrl-C.
_SECONDS_BETWEEN_LOOKS = 0.1


class _SpawnedWorker:
    """A child process that runs the jobs that come down its pipe."""

    def __init__(self) -> None:
        # -P keeps the current folder, which may be a stranger's game, out of the import path.
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
        self._task: bytes | None = None

    def run(self, task: bytes, job: tuple[Any, ...]) -> Outcome:
        """`task` is the pickled function with its setting. It is sent only with the first of its jobs."""
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(pickle.dumps((None if task is self._task else task, job)))
            self.process.stdin.flush()
            self._task = task
            outcome: Outcome = pickle.load(self.process.stdout)
        except (OSError, EOFError, ValueError, TypeError, AttributeError, pickle.PickleError):
            self.end()
            return None
        return outcome

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()


# Workers outlive a call, as starting one costs more than a small job. They keep nothing that a later call could see.
_spare: deque[_SpawnedWorker] = deque()


def outcomes_of(function: Callable[..., Any], jobs: Jobs, count: int) -> Generator[Outcome]:
    """The outcome of each job, in order. If this is closed early, the workers are ended in the middle of their jobs."""
    try:
        task = pickle.dumps((function, dict(os.environ), os.getcwd()))  # noqa: PTH109 - a plain string travels best
    except (OSError, TypeError, AttributeError, RecursionError, pickle.PickleError):
        yield from (None for _ in jobs)
        return
    workers = _hired(count)
    idle: queue.SimpleQueue[_SpawnedWorker] = queue.SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(job: tuple[Any, ...]) -> Outcome:
        if not workers:
            return None
        worker = idle.get()
        try:
            return worker.run(task, job)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(count)
    running: deque[Future[Outcome]] = deque()
    try:
        for job in jobs:
            running.append(threads.submit(run, job))
            if len(running) > count * _JOBS_AHEAD:
                yield _oldest(running)
        while running:
            yield _oldest(running)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        if running:
            for worker in workers:
                worker.end()
        else:
            _spare.extend(workers)


def _oldest(running: deque[Future[Outcome]]) -> Outcome:
    while not running[0].done():
        with suppress(TimeoutError):
            running[0].result(_SECONDS_BETWEEN_LOOKS)
    return running.popleft().result()


def _hired(count: int) -> list[_SpawnedWorker]:
    """That many live workers, or as many as can be started."""
    workers: list[_SpawnedWorker] = []
    with suppress(OSError):
        while len(workers) < count:
            try:
                worker = _spare.pop()
            except IndexError:
                workers.append(_SpawnedWorker())
                continue
            if worker.process.poll() is None:
                workers.append(worker)
            else:
                worker.end()
    return workers


@atexit.register
def stop() -> None:
    while _spare:
        _spare.pop().end()


def serve() -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Layout makes a great many small objects and hardly a cycle.
    gc.set_threshold(200_000)
    # Nothing that a library prints may get into the results.
    with os.fdopen(os.dup(1), "wb") as results, suppress(EOFError):
        os.dup2(2, 1)
        while True:
            task, job = pickle.load(sys.stdin.buffer)
            if task:
                function = _taken_on(task)
            try:
                data = pickle.dumps((function(*job),))
            except Exception:  # The parent runs the job again, and so meets the error itself.
                data = pickle.dumps(None)
            results.write(data)
            results.flush()


def _taken_on(task: bytes) -> Callable[..., Any]:
    """The function, in the folder and the environment that the parent has now."""
    sent: tuple[Callable[..., Any], dict[str, str], str] = pickle.loads(task)
    function, environment, folder = sent
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment, CARDFORGE_JOBS="1")
    return function
