"""Calls the SVG renderer, in this process or in one that can be stopped.

resvg answers no signal while it draws, so only ending its process can cut it short.
That process runs this file as a script, which is why it imports nothing from cardforge.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
from typing import Any

MOST_SECONDS = 60
_REFUSED = 3
_PR_SET_PDEATHSIG = 1


def draw_here(options: dict[str, Any]) -> bytes:
    """A PNG. Raises ValueError for an SVG that resvg refuses."""
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(**options))


def draw_apart(options: dict[str, Any]) -> bytes:
    """The same from another process, which Ctrl-C ends. Raises TimeoutError after MOST_SECONDS."""
    if not sys.executable or getattr(sys, "frozen", False):
        return draw_here(options)
    # -P keeps the current folder, which may be a stranger's game, out of the import path. -S starts faster.
    command = [sys.executable, "-P", "-S", __file__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    job = json.dumps(options).encode()
    try:
        result = subprocess.run(command, input=job, capture_output=True, env=environment, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    except OSError:
        return draw_here(options)
    if result.returncode:
        reason = result.stdout.decode(errors="replace") if result.returncode == _REFUSED else "the renderer gave up"
        raise ValueError(reason)
    return result.stdout


def _end_with_parent() -> None:
    """Linux ends this process when the one that started it is killed. Elsewhere the time limit does."""
    import ctypes
    import faulthandler

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faulthandler.dump_traceback_later(MOST_SECONDS + 5, exit=True)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _serve() -> None:
    _end_with_parent()
    try:
        sys.stdout.buffer.write(draw_here(json.load(sys.stdin.buffer)))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)


if __name__ == "__main__":
    _serve()
