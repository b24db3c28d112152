"""The choices for printing."""

from cardforge.export.option import Option


class Paper(Option):
    A4 = "a4"
    LETTER = "letter"


class SheetLayout(Option):
    SHEET = "sheet"
    DUPLEX = "duplex"
