"""Shows a spreadsheet's day number as a date or a time."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import datetime, timedelta

_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]|am/pm", re.IGNORECASE)
# Not strftime's, which follow the machine's language.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_SECONDS_IN_A_DAY = 86_400
# Python has no dates after the year 9999.
_TOO_MANY_DAYS = 2_900_000
_FIRST_OF_MARCH_1900 = 61


def is_date_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def shown_date(days: float, tokens: tuple[str, ...], literal: Callable[[str], str], from_1904: bool) -> str | None:
    """A day number in the format that `tokens` spell; None if it is no date."""
    if not 0 <= days < _TOO_MANY_DAYS:
        return None
    seconds = round(days * _SECONDS_IN_A_DAY)
    # Excel counts a 29 February 1900, which never was.
    usual_start = datetime(1899, 12, 31 if days < _FIRST_OF_MARCH_1900 else 30)
    start = datetime(1904, 1, 1) if from_1904 else usual_start
    moment = start + timedelta(seconds=seconds)
    parts = [token.lower() for token in tokens if is_date_part(token)]
    units = [" ", *(part.strip("[")[0] for part in parts), " "]
    texts = []
    for index, part in enumerate(parts):
        if part[0] == "[":
            texts.append(str(seconds // _SECONDS[part[1]]).zfill(len(part) - 2))
        else:
            # An m is minutes after hours or before seconds, and otherwise the month.
            unit_before, unit_after = units[index], units[index + 2]
            is_minutes = unit_before == "h" or unit_after == "s"
            texts.append(_part(moment, part, is_minutes, "am/pm" in parts))
    remaining = iter(texts)
    return "".join(next(remaining) if is_date_part(token) else literal(token) for token in tokens)


def _part(moment: datetime, part: str, is_minutes: bool, has_am_pm: bool) -> str:
    """What one part of a format, such as yyyy or mmm, shows of a moment."""
    unit, length = part[0], len(part)
    if part == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    if unit == "y":
        return str(moment.year) if length > 2 else str(moment.year)[-2:]
    if unit in "md" and length > 2:
        name = _MONTHS.split()[moment.month - 1] if unit == "m" else _DAYS.split()[moment.weekday()]
        return name[:3] if length == 3 else name
    hour = (moment.hour % 12 or 12) if has_am_pm else moment.hour
    numbers = {"m": moment.minute if is_minutes else moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[unit]).zfill(min(length, 2))
