"""Findings about marked-up text and rulebooks."""

from cardforge.model.finding import Code, Severity

UNKNOWN_SPAN_COLOR = Code("T060", Severity.WARNING, "A span or keyword has an unknown colour.")
IGNORED_ATTRIBUTE = Code("T061", Severity.NOTE, "A tag in the text has an attribute that has no effect.")
RULEBOOK_PICTURE = Code("T062", Severity.WARNING, "A picture in the rulebook cannot be drawn.")
