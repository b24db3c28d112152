"""Findings about cards that the set-up deals by name or by steps, and about numbers that vary."""

from cardforge.model.finding import Code, Severity

TOO_FEW_BY_NAME = Code("S010", Severity.ERROR, "There are too few copies of a card that each player is dealt by name.")
TOO_FEW_FOR_STEPS = Code("S011", Severity.WARNING, "The table's `new_game` steps move more cards than a deck has.")
HAND_PAST_OWN_DECK = Code("S012", Severity.WARNING, "The opening hand is larger than the personal deck.")
COUNT_WITHOUT_NUMBER = Code("S013", Severity.ERROR, "A number that varies by player count has none for some count.")
