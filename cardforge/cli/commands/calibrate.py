"""The calibrate command."""

from typing import Annotated

import cardforge
from cardforge.cli import messages, print_advice
from cardforge.cli.app import app, explained
from cardforge.cli.options import DEFAULT_LAYOUT, DEFAULT_PAPER, FlipOption, OffsetOption, PaperOption, output_option
from cardforge.export.print_options import read_sheet_setup


@app.command()
def calibrate(
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/calibration.pdf.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    flip: FlipOption = "long",
    offset: OffsetOption = "0,0",
) -> None:
    """Write a sheet that shows how far your printer shifts the backs."""
    with explained():
        path = cardforge.write_calibration(output, paper=paper, flip=flip, offset=offset)
        messages.show_paths({path: print_advice.for_calibration(read_sheet_setup(paper, DEFAULT_LAYOUT, flip))})
