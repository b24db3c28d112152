"""The few statements of the site's language that our routines are made of."""

from __future__ import annotations

import re
from collections.abc import Iterable
from string import Formatter
from typing import Any

Json = dict[str, Any]
Statement = Json | str
Routine = list[Statement]

# The id of the hidden widget that keeps the shared routines, and what they have to remember.
DEALER = "dealer"
# The site's own variables: the name and the seat of whoever clicked, the widget that the routine is on, and the widget
# that a loop has reached.
PRESSER = "${playerName}"
PRESSERS_SEAT = "${seatID}"
THIS = "${thisID}"
EACH = "${widgetID}"
# The seat that a routine is about.
SEAT = "${seat}"
FACE_DOWN, FACE_UP = 0, 1


def widget_id(thing_id: str) -> str:
    """The id of a thing's widget. A game's own ids may have characters that the site reads meaning into."""
    return re.sub(r"[^A-Za-z0-9-]", lambda found: f"_{ord(found[0]):x}_", thing_id)


def field(name: str, widget: str = DEALER) -> str:
    """The expression that reads a widget's field. The widget is an id, or one variable that holds an id."""
    variable = re.fullmatch(r"\$\{(\w+)\}", widget)
    owner = f"${variable[1]}" if variable else widget
    return f"${{PROPERTY {name} OF {owner}}}"


def literal(text: str) -> str:
    """The text as an argument that the site will show as it is.

    The site has no escape for `${`. But it fills in an argument only once, so each `$` is read from a field instead.
    """
    return text.replace("$", field("dollar"))


def phrase(template: str, **values: str) -> str:
    """One of the table's phrases, with an expression for each of its `{names}`."""
    parts = Formatter().parse(template)
    return "".join(literal(text) + values.get(name or "", "") for text, name, _, _ in parts)


def assign(**variables: object) -> Json:
    return {"func": "VAR", "variables": variables}


def compute(variable: str, expression: str) -> str:
    """One operation on numbers, ids or lists. It would turn a name such as 007 into a number, so never give it text."""
    return f"var {variable} = {expression}"


def when(condition: str, *then: Statement, otherwise: Iterable[Statement] = ()) -> Json:
    """Runs `then` unless the condition is false, null, zero or empty."""
    return {"func": "IF", "condition": condition} | _branches(then, otherwise)


def unless(condition: str, *then: Statement) -> Json:
    return when(condition, otherwise=then)


def compare(left: str, relation: str, right: object, *then: Statement, otherwise: Iterable[Statement] = ()) -> Json:
    return {"func": "IF", "operand1": left, "relation": relation, "operand2": right} | _branches(then, otherwise)


def _branches(then: Iterable[Statement], otherwise: Iterable[Statement]) -> Json:
    branches = {"thenRoutine": list(then), "elseRoutine": list(otherwise)}
    return {name: routine for name, routine in branches.items() if routine}


def for_widgets(collection: str, *body: Statement) -> Json:
    """Runs the body with each widget's id in `EACH`."""
    return {"func": "FOREACH", "collection": collection, "loopRoutine": list(body)}


def for_values(values: str, *body: Statement) -> Json:
    """Runs the body with each of a list's items in `value`."""
    return {"func": "FOREACH", "in": values, "loopRoutine": list(body)}


def repeat(times: str | int, *body: Statement) -> Json:
    loop = {"func": "FOREACH", "range": [1, times], "loopRoutine": list(body)}
    # The site would count down from 1 to 0.
    return compare(times, ">", 0, loop) if isinstance(times, str) else loop


def routine_name(name: str) -> str:
    """The field in which a widget keeps the routine of this name."""
    return f"{name}Routine"


def call(name: str, **arguments: object) -> Json:
    """Runs one of the dealer's routines. Its variable and its collection called `result` come back."""
    return {"func": "CALL", "widget": DEALER, "routine": routine_name(name), "arguments": arguments}


def select(into: str, name: str, relation: str, value: object, *, among: str = "all", **options: object) -> Json:
    """Gathers the widgets whose field has that relation to the value."""
    test = {"property": name, "relation": relation, "value": value}
    return {"func": "SELECT", "source": among, **test, "collection": into, **options}


def count(variable: str, collection: str) -> Json:
    return {"func": "COUNT", "collection": collection, "variable": variable}


def get(variable: str, name: str, collection: str, aggregation: str = "first") -> Json:
    """Reads a field of the collection's widgets. It must have one, unless the aggregation is `array`."""
    return {"func": "GET", "collection": collection, "property": name, "variable": variable, "aggregation": aggregation}


def write(widgets: str | list[str], name: str, value: object) -> Json:
    """Sets a field of a collection's widgets, or of those in a list of ids."""
    return {"func": "SET", "collection": widgets, "property": name, "value": value}


def increase(widget: str, name: str, amount: int) -> Json:
    return write([widget], name, amount) | {"relation": "+"}


def dialog(text: str, confirm: str, cancel: str | None = None) -> Json:
    """Shows the text to whoever clicked. Cancel skips the rest of the list of statements that this is in."""
    buttons = {"confirmButtonText": literal(confirm), "cancelButtonText": cancel and literal(cancel)}
    return {"func": "INPUT", "fields": [{"type": "text", "text": text}], **buttons, "cancelButtonIcon": None}
