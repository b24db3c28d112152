"""Jobs give the same results in workers of either kind, and no worker outlives its run."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import count

import pytest

from cardforge.system import forking, spawning, workers

JOBS_SCRIPT = """
import os, sys, time
from cardforge.system import forking, workers
from slow import slow
if sys.argv[1] == "spawn":
    forking.is_safe = lambda: False
print("started", flush=True)
list(workers.run_all(slow, [()] * 2, True))
"""
SLOW = "import os, time\ndef slow():\n    open(f'{os.getpid()}.pid', 'w').close()\n    time.sleep(120)\n"


@pytest.fixture(params=["fork", "spawn"])
def kind(request, monkeypatch):
    monkeypatch.setenv("CARDFORGE_JOBS", "2")
    if request.param == "spawn":
        monkeypatch.setattr(forking, "is_safe", lambda: False)
    elif sys.platform != "linux":
        pytest.skip("workers are forked only on Linux")
    yield request.param
    spawning.stop()


def test_jobs_run_elsewhere_and_come_back_in_order(kind):
    assert os.getpid() not in set(workers.run_all(os.getpid, [()] * 4, True))
    assert list(workers.run_all(abs, [(-number,) for number in range(50)], True)) == list(range(50))
    assert list(workers.run_all(bytes, [(3_000_000,)] * 3, True)) == [bytes(3_000_000)] * 3


def test_a_worker_keeps_its_function_from_job_to_job(kind):
    assert max(workers.run_all(partial(next, count()), [()] * 8, True)) >= 3


def test_a_failed_job_raises_in_the_caller(kind):
    with pytest.raises(ValueError, match="invalid literal"):
        list(workers.run_all(int, [("1",), ("x",)], True))


def test_jobs_survive_the_loss_of_their_workers(kind):
    die_elsewhere = f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(1)"

    assert list(workers.run_all(eval, [(die_elsewhere,)] * 9, True)) == [True] * 9


def test_a_function_that_cannot_be_sent_is_still_run(kind):
    assert list(workers.run_all(lambda number: number * 2, [(1,), (2,)], True)) == [2, 4]


def test_work_for_a_copy_is_done_after_the_block_where_none_can_be_made(monkeypatch):
    monkeypatch.setattr(forking, "is_safe", lambda: False)
    done = []

    with workers.in_a_copy(partial(done.append, "work")):
        done.append("block")

    assert done == ["block", "work"]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_ends_workers_in_the_middle_of_their_jobs_and_the_script_runs_once(kind, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW)
    (tmp_path / "script.py").write_text(JOBS_SCRIPT)
    restore = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "script.py", kind]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=restore) as run:
        while len(list(tmp_path.glob("*.pid"))) < 2 and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        printed, complaint = run.communicate(timeout=60)

    assert printed == b"started\n" and complaint.count(b"KeyboardInterrupt") == 1
    for path in tmp_path.glob("*.pid"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(path.stem), 0)
