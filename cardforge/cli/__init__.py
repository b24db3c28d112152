"""The command line: parse, call the API, show the result."""

import gc
import io
import signal
import sys


def main() -> None:
    # A pipe on Windows would otherwise get the local code page, which lacks most of what is on cards.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Layout makes millions of small objects and hardly a cycle, so collecting only costs a short run time.
    gc.disable()
    # Ending by an exception removes half-written files.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    try:
        from cardforge.cli.commands import program_for

        app = program_for(sys.argv[1] if len(sys.argv) > 1 else "")
        app(prog_name="cardforge")
    finally:
        # Nor is there any point in the collection that Python makes as it exits.
        gc.freeze()
