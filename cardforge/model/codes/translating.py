"""Findings about translations."""

from cardforge.model.finding import Code, Severity

NO_SUCH_LANGUAGE = Code("G001", Severity.ERROR, "The game has no translation into the language that `--lang` names.")
BAD_TRANSLATION_SHEET = Code("G002", Severity.ERROR, "A translator's sheet cannot be read.")
UNTRANSLATED = Code("G003", Severity.WARNING, "A text that players read has no translation.")
STALE_TRANSLATION = Code("G004", Severity.WARNING, "A text has changed since it was translated.")
OTHER_NUMBERS = Code("G005", Severity.WARNING, "A translation has other numbers than its original.")
OTHER_SYMBOLS = Code("G006", Severity.WARNING, "A translation has other symbols or keywords than its original.")
OTHER_NAMES = Code("G007", Severity.WARNING, "A translation does not call a card by its translated name.")
UNTRANSLATED_ROOM = Code("G008", Severity.NOTE, "Some of the buttons and notes that all rooms share are in English.")
LOST_LETTERS = Code("G009", Severity.WARNING, "A translation has question marks in the place of its letters.")
PRINTED_TRANSLATION = Code("G010", Severity.NOTE, "A column that looks like a translation is printed as a stat.")
