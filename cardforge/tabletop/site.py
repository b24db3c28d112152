"""What the table needs to know of the site that it is laid for."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.model.units import Size

# Both sites measure their table in the same units, from the top left.
TABLE = Size(1600, 1000)


class Site(NamedTuple):
    """What a site's buttons can do, and how large it draws the things that cannot be resized."""

    # Whether a move can take the cards of one packet out of a pile or a hand, and leave the others.
    picks_by_packet: bool = True
    # Whether a button can have any size. If not, every button is a square of `square_button`.
    sizes_buttons: bool = True
    square_button: int = 80
    chair: Size = Size(180, 44)
    # The room that it draws a player's name and badge in.
    above_chair: int = 40
    below_chair: int = 20
    dial: Size = Size(140, 44)
    turn_button: Size = Size(162, 66)
    # The room that a label takes above a holder, and above a dial.
    above_holder: int = 22
    above_dial: int = 28
    # Whether the site writes the labels of holders and dials. If not, they are drawn into the table's pictures.
    draws_labels: bool = True
