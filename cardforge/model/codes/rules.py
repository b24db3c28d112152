"""Findings about a game's rules."""

from cardforge.model.finding import Code, Severity

WRONG_COUNT = Code("C001", Severity.ERROR, "A deck has more or fewer cards than `expect` says.")
WRONG_SHARE = Code("C002", Severity.ERROR, "Some cards make up more or less of a deck than `expect` says.")
UNKNOWN_SUBJECT = Code("C003", Severity.ERROR, "`expect` names a deck or field that does not exist.")
EMPTY_DECK = Code("C004", Severity.WARNING, "A deck has no cards.")
EMPTY_GAME = Code("C005", Severity.ERROR, "The game has no cards.")
TOO_FEW_ROLES = Code("R001", Severity.ERROR, "A row of `roles` has fewer roles than players.")
UNKNOWN_ROLE = Code("R002", Severity.ERROR, "A row names a role that no role card has.")
TOO_FEW_COPIES = Code("R003", Severity.ERROR, "A row needs more copies of a role than the deck has.")
MISSING_ROW = Code("R004", Severity.ERROR, "A player count has no row.")
ROW_OUTSIDE_PLAYERS = Code("R005", Severity.ERROR, "A row is for a player count that the game is not for.")
NO_ROLE_DECK = Code("R006", Severity.ERROR, "There are `roles` but no role deck.")
UNUSED_ROLE = Code("R007", Severity.WARNING, "A role card is dealt at no player count.")
SPARE_ROLES = Code("R008", Severity.NOTE, "A row has more roles than players; the spare ones are set aside unseen.")
TELLTALE_BACK = Code("R009", Severity.WARNING, "Role cards have different backs, which gives them away.")
