"""The command line: parse, call the API, show the result."""

import io
import sys

from cardforge.cli.commands import app


def main() -> None:
    # A pipe on Windows would otherwise get the local code page, which lacks most of what is on cards.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app(prog_name="cardforge")
