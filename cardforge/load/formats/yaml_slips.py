"""Names the slips that people make in YAML, where the parser would blame something else on a later line."""

from __future__ import annotations

import re

import yaml

from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import Place

QUOTE_IT = 'put quotes round text that starts with { [ * & ! or contains ": ", as in "{{ name }}"'

# How much of a line is searched for a slip, and how many sound lines end the search above an error.
_SEARCHED_LENGTH = 2000
_LINES_SEARCHED_ABOVE = 3
# A no-break space, or another that looks like an ordinary one. In each pattern, `slip` is what to point at.
_ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u3000]"
_SLASH_COMMENT = re.compile(r"\s*(?P<slip>//|/\*)")
_COLOR_IN_BRACKETS = re.compile(r"""(?:"[^"]*"|'[^']*'|[^"'#])*?[:,\[] +(?P<slip>#[0-9a-fA-F]{3,8})\b""")
_CURLY_QUOTE = re.compile(r"""[^"'#]*?[:,\[-] +(?P<slip>[“”„‘])""")
_ODD_SPACE_AFTER_KEY = re.compile(rf"(?:[ -]*|[^\"'#]*[{{,] *)[^\W\d][\w-]*:(?P<slip>{_ODD_SPACE})")
_ODD_INDENT = re.compile(rf" *-?(?P<slip>{_ODD_SPACE})")
_KEY_THEN_ODD_SPACE = re.compile(rf"[a-z][a-z0-9_-]*:(?P<slip>{_ODD_SPACE})")
_ODD_SPACE_THEN_KEY = re.compile(rf"-?(?P<slip>{_ODD_SPACE})")


def explain_error(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    """What the parser's error means, at the place of its cause."""
    assert error.problem_mark is not None
    noticed = error.problem_mark.line + 1
    opened = error.context_mark.line + 1 if error.context_mark else noticed
    is_in_brackets = "flow" in (error.context or "")
    slip = _color_in_brackets(source, opened, noticed) if is_in_brackets else None
    slip = slip or _slip_just_above(source, noticed) or _curly_quote(source, noticed)
    if slip:
        return slip
    place = source.place(noticed, error.problem_mark.column + 1, 1)
    # An unclosed quote or bracket is noticed lines later: the fault is where it opened.
    if error.context_mark and opened < noticed and "block" not in (error.context or ""):
        place = source.place(opened, error.context_mark.column + 1)
    if re.search("escape|hexdec", str(error.problem)):
        hint = "write / in a path, or use 'single quotes'"
    elif "\t" in place.excerpt or source.place(noticed).excerpt.lstrip(" ").startswith("\t"):
        place = place if "\t" in place.excerpt else source.place(noticed, 1, 1)
        hint = "indent with spaces, not tabs"
    else:
        hint = f"check the indentation, and {QUOTE_IT}"
    return Problem(codes.BAD_SYNTAX, f"this is not valid YAML: {error.problem}", hint, place)


def odd_space_in(text: str, place: Place, is_key: bool) -> Problem | None:
    """The problem, if a no-break space has made one text of a key and its value, or of a key and its indent."""
    if text.isascii():
        return None
    starts_line = not place.excerpt[: (place.column or 1) - 1].strip(" -")
    match = _KEY_THEN_ODD_SPACE.match(text) if starts_line or is_key else None
    if is_key and starts_line and not match:
        match = _ODD_SPACE_THEN_KEY.match(text)
    if not match:
        return None
    column = (place.column or 1) + match.start("slip")
    return _odd_space(Place(place.file, place.line, column, 1, place.excerpt))


def _color_in_brackets(source: Source, first: int, last: int) -> Problem | None:
    for line in range(max(1, min(first, last - 1)), min(last, len(source.lines)) + 1):
        match = _COLOR_IN_BRACKETS.match(source.lines[line - 1][:_SEARCHED_LENGTH])
        if match:
            message = f"{match['slip']} is read as a comment, which hides the rest of this line"
            hint = f'put quotes round the colour: "{match["slip"]}"'
            return Problem(codes.BAD_SYNTAX, message, hint, _place_of(match, source, line))
    return None


def _curly_quote(source: Source, line: int) -> Problem | None:
    match = _CURLY_QUOTE.match(source.place(line).excerpt[:_SEARCHED_LENGTH])
    if match is None:
        return None
    message = "this is a curly quote, which YAML takes for part of the text"
    hint = 'type a straight " at both ends, and turn off smart quotes in your editor'
    return Problem(codes.BAD_SYNTAX, message, hint, _place_of(match, source, line))


def _slip_just_above(source: Source, noticed: int) -> Problem | None:
    """The first slip in the unbroken run of them that ends at the error, or at the last line of content before it."""
    found = None
    lines_to_spare = _LINES_SEARCHED_ABOVE
    for line in range(min(noticed, len(source.lines)), 0, -1):
        text = source.lines[line - 1]
        if not text.strip(" ") or text.lstrip().startswith("#"):
            continue
        slip = _slip_in(source, line)
        if slip:
            found = slip
        else:
            lines_to_spare -= 1
            if found or not lines_to_spare:
                break
    return found


def _slip_in(source: Source, line: int) -> Problem | None:
    text = source.lines[line - 1][:_SEARCHED_LENGTH]
    comment = _SLASH_COMMENT.match(text)
    if comment:
        message = f"in YAML, comments start with #, not {comment['slip']}"
        return Problem(
            codes.BAD_SYNTAX, message, "start each line of a comment with #", _place_of(comment, source, line)
        )
    space = _ODD_SPACE_AFTER_KEY.match(text) or _ODD_INDENT.match(text)
    return _odd_space(_place_of(space, source, line)) if space else None


def _odd_space(place: Place) -> Problem:
    message = "this is a no-break space, which YAML does not take for a space"
    hint = "delete it and type an ordinary space; text that is copied from a web page often has them"
    return Problem(codes.BAD_SYNTAX, message, hint, place)


def _place_of(match: re.Match[str], source: Source, line: int) -> Place:
    return source.place(line, match.start("slip") + 1, len(match["slip"]))
