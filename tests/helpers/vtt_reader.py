"""Reads a VirtualTabletop.io game and plays it, with no code in common with the exporter.

It knows the statements that our games use, and raises where the site would only log a problem and carry on.
Stacks of cards are not kept as widgets of their own, and no card has a position.
"""

import copy
import json
import operator
import random
import re
import zipfile
import zlib
from collections import Counter

DEFAULTS = {"display": True, "movable": True, "clickable": True, "z": 0}
DEFAULTS_BY_TYPE = {
    "seat": {"player": "", "turn": False, "skipTurn": False, "index": 1},
    "label": {"text": ""},
    "card": {"activeFace": 0},
    "holder": {"dropTarget": {"type": "card"}, "onEnter": {}, "onLeave": {}},
}
OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "/": operator.truediv,
    "in": lambda item, items: item in items,
    "concatArray": operator.add,
    "min": min,
    "max": max,
    "abs": abs,
    "parseFloat": lambda number: json.loads(str(number)),
}
RELATIONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt, "in": OPERATIONS["in"]}
AGGREGATIONS = {"first": lambda values: values[0], "array": list, "sum": sum, "min": min}
EXPRESSION = re.compile(r"\$\{[^}]+\}")


class Cancelled(Exception):
    """The player said no to a dialog."""


def read_tables(path):
    """The game's tables in order. Every picture that they name is checked to be there, under its right name."""
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        texts = [archive.read(name).decode() for name in names if name.endswith(".json")]
        assert [name for name in names if name.endswith(".json")] == [f"{n}.json" for n in range(len(texts))]
        pictures = {name: archive.read(name) for name in names if not name.endswith(".json")}
    for name, data in pictures.items():
        checksum = zlib.crc32(data)
        assert name == f"assets/{checksum - 2**32 if checksum >= 2**31 else checksum}_{len(data)}"
    assert {name for text in texts for name in re.findall(r'"/(assets/[^"]+)"', text)} == set(pictures)
    return [json.loads(text) for text in texts]


def is_true(value):
    """As JavaScript has it."""
    return isinstance(value, list | dict) or bool(value)


class VttRoom:
    """One table in play."""

    def __init__(self, table, seed=0):
        self.widgets = {name: copy.copy(widget) for name, widget in table.items() if name != "_meta"}
        for name, widget in self.widgets.items():
            assert widget["id"] == name and re.fullmatch(r"[\w-]+", name, re.ASCII)
            assert all(widget[link] in self.widgets for link in ("parent", "deck", "linkedToSeat") if link in widget)
        for stack in self.of_type("pile"):
            home = self.widgets.pop(stack).get("parent")
            for widget in self.widgets.values():
                if widget.get("parent") == stack:
                    widget["parent"] = home
        self.random = random.Random(seed)
        self.top = max(widget.get("z", 0) for widget in self.widgets.values())
        # Who is clicking, how they answer, and what they were told.
        self.player, self.agrees, self.said = None, True, []

    # Looking

    def get(self, name, field):
        widget = self.widgets[name]
        field = "parent" if field == "_ancestor" else field
        if widget.get(field) is not None:
            return widget[field]
        sources = [DEFAULTS_BY_TYPE.get(widget.get("type"), {}), DEFAULTS]
        if widget.get("type") == "card":
            deck = self.widgets[widget["deck"]]
            sources = [deck["cardTypes"][widget["cardType"]], deck["cardDefaults"], *sources]
        return next((source[field] for source in sources if field in source), None)

    def of_type(self, kind):
        return [name for name, widget in self.widgets.items() if widget.get("type") == kind]

    def cards(self, place):
        """Those in a holder or in a seat's hand, from the bottom."""
        is_seat = self.get(place, "type") == "seat"
        wanted = ("hand", self.get(place, "player")) if is_seat else (place, None)
        inside = [name for name, one in self.widgets.items() if (one.get("parent"), one.get("owner")) == wanted]
        return sorted((name for name in inside if self.get(name, "type") == "card"), key=lambda n: self.get(n, "z"))

    def labels(self, place):
        return [self.get(card, "label") for card in self.cards(place)]

    def card_named(self, label, place):
        return self.cards(place)[self.labels(place).index(label)]

    def seen_by_all(self):
        """How many cards of each name lie face up outside the hands."""
        public = [card for card in self.of_type("card") if not self.get(card, "owner")]
        return Counter(self.get(card, "label") for card in public if self.get(card, "activeFace") == 1)

    def on_turn(self):
        (seat,) = [seat for seat in self.of_type("seat") if self.get(seat, "turn")]
        return seat

    # Playing. A player is named after their seat, unless they sit down with another name.

    def sit(self, *numbers):
        seats = [f"seat-{number}" for number in numbers]
        for seat in seats:
            self.click(seat, seat)
        return seats

    def click(self, player, name, agrees=True):
        """Returns the texts of the dialogs that the player saw."""
        self.player, self.agrees, self.said = player, agrees, []
        if self.get(name, "clickable"):
            self._click(name)
        return self.said

    def press(self, player, text, at="", agrees=True):
        """Clicks the button with that text. `at` is the start of its id, where there are several."""
        (button,) = [name for name in self.of_type("button") if self.get(name, "text") == text and name.startswith(at)]
        return self.click(player, button, agrees)

    def drag(self, player, card, holder):
        """Returns whether the holder took the card."""
        self.player = player
        accepted = self.get(holder, "dropTarget")
        tests = accepted if isinstance(accepted, list) else [accepted]
        is_accepted = any(all(self.get(card, field) == value for field, value in test.items()) for test in tests)
        if not is_accepted or not self.get(card, "movable"):
            return False
        self._move(card, holder, player)
        return True

    def type_in(self, player, label, text):
        self.player = player
        self._set(label, "text", text)

    # The site

    def _click(self, name, runs_routine=True):
        if runs_routine and self.get(name, "clickRoutine"):
            self._start(name, "clickRoutine")
        elif self.get(name, "type") == "seat":
            self._set(name, "player", None if self.get(name, "player") else self.player)
        elif self.get(name, "type") == "dice":
            self._set(name, "activeFace", self.random.randrange(len(self.get(name, "faces"))))
            self._set(name, "rollCount", (self.get(name, "rollCount") or 0) + 1)

    def _set(self, name, field, value):
        is_changed = self.get(name, field) != value
        if field == "z":
            self.top = max(self.top, value)
        self.widgets[name][field] = value
        if field == "stackOffsetX":
            self._arrange(name)
        if is_changed and self.get(name, f"{field}ChangeRoutine"):
            self._start(name, f"{field}ChangeRoutine")

    def _arrange(self, holder):
        """Numbers a spread's cards afresh."""
        cards = [card for card in self.of_type("card") if self.widgets[card].get("parent") == holder]
        for number, card in enumerate(sorted(cards, key=lambda card: self.get(card, "z")), 1):
            self.widgets[card]["z"] = number

    def _raise(self, card):
        self.top += 1
        self.widgets[card]["z"] = self.top

    def _move(self, card, holder, owner):
        widget, source = self.widgets[card], self.get(card, "parent")
        self._raise(card)
        if source == holder:
            return
        widget["parent"] = widget["owner"] = None
        if source and not self.get(card, "ignoreOnLeave"):
            widget |= self.get(source, "onLeave")
        if source and self.get(source, "leaveRoutine"):
            self._start(source, "leaveRoutine", collections={"child": [card]})
        widget |= {"parent": holder, "owner": owner if self.get(holder, "childrenPerOwner") else None}
        widget |= self.get(holder, "onEnter")
        if self.get(holder, "enterRoutine"):
            self._start(holder, "enterRoutine", collections={"child": [card]})

    def _start(self, name, routine, variables=(), collections=()):
        seats = [seat for seat in self.of_type("seat") if self.get(seat, "player") == self.player]
        given = {"seatID": seats[0] if seats else None, **dict(variables), "playerName": self.player, "thisID": name}
        run = RoutineRun(self, given, dict(collections))
        statements = self.get(name, routine)
        assert statements is not None, f"{name} has no {routine}"
        run.run(statements)
        return run


class RoutineRun:
    """One call of a routine. A method in capitals carries out the statement of that name."""

    def __init__(self, room, variables, collections):
        self.room, self.variables, self.collections = room, variables, collections

    def run(self, statements):
        for statement in statements:
            if isinstance(statement, str):
                self._compute(statement)
                continue
            arguments = {key: self._filled(value, key) for key, value in statement.items()}
            try:
                getattr(self, arguments.pop("func"))(**arguments)
            except Cancelled:
                break

    def _filled(self, value, key=""):
        if isinstance(value, str):
            if EXPRESSION.fullmatch(value):
                return self._value(value)
            return EXPRESSION.sub(lambda found: str(self._value(found[0])), value)
        if key.endswith("Routine"):
            return value
        if isinstance(value, dict):
            return {name: self._filled(one, name) for name, one in value.items()}
        return [self._filled(one) for one in value] if isinstance(value, list) else value

    def _value(self, expression):
        def name_in(text):
            return self.variables[text[1:]] if text.startswith("$") else text

        of_widget = re.fullmatch(r"\$\{PROPERTY ([\w-]+) OF (\$?[\w-]+)\}", expression)
        if of_widget:
            return self.room.get(name_in(of_widget[2]), of_widget[1])
        variable, _, index = expression[2:-1].partition(".")
        return self.variables[variable][int(name_in(index))] if index else self.variables[variable]

    def _compute(self, statement):
        variable, expression = re.fullmatch(r"var (\w+) = (.*)", statement).groups()
        words = re.findall(r"\$\{[^}]+\}|\S+", expression)
        operations = OPERATIONS | {"randInt": self.room.random.randint}
        (operation,) = [word for word in words if word in operations]
        operands = [self._value(word) if word.startswith("$") else int(word) for word in words if word != operation]
        self.variables[variable] = operations[operation](*operands)

    def _widgets(self, collection):
        if isinstance(collection, str):
            return list(self.collections[collection])
        assert all(name in self.room.widgets for name in collection), collection
        return collection

    def VAR(self, variables):
        self.variables |= variables

    def IF(self, thenRoutine=(), elseRoutine=(), **test):
        if "condition" in test:
            holds = is_true(test["condition"])
        else:
            holds = RELATIONS[test["relation"]](test["operand1"], test["operand2"])
        self.run(thenRoutine if holds else elseRoutine)

    def FOREACH(self, loopRoutine, **over):
        if "collection" in over:
            variable, values = "widgetID", self._widgets(over["collection"])
        elif "range" in over:
            first, last = over["range"]
            assert first <= last
            variable, values = "value", range(first, last + 1)
        else:
            variable, values = "value", over["in"]
        outer = self.variables.get(variable)
        for value in values:
            self.variables[variable] = value
            self.run(loopRoutine)
        self.variables[variable] = outer

    def CALL(self, widget, routine, arguments):
        run = self.room._start(widget, routine, self.variables | arguments, self.collections)
        self.variables["result"] = run.variables.get("result")
        self.collections["result"] = run.collections.get("result", [])

    def SELECT(self, source, property, relation, value, collection, type=None, sortBy=None):
        room, holds = self.room, RELATIONS[relation]
        among = list(room.widgets) if source == "all" else self._widgets(source)
        among = [name for name in among if type in (None, room.widgets[name].get("type"))]
        found = [name for name in among if holds(room.get(name, property), value)]
        if sortBy:
            order = sortBy if isinstance(sortBy, dict) else {"key": sortBy, "reverse": False}
            found.sort(key=lambda name: room.get(name, order["key"]), reverse=order["reverse"])
        self.collections[collection] = found

    def COUNT(self, collection, variable):
        self.variables[variable] = len(self._widgets(collection))

    def GET(self, collection, property, variable, aggregation):
        values = [self.room.get(name, property) for name in self._widgets(collection)]
        if aggregation == "sum":
            values = [value or 0 for value in values]
        self.variables[variable] = AGGREGATIONS[aggregation](values)

    def SET(self, collection, property, value, relation="="):
        for name in self._widgets(collection):
            self.room._set(name, property, (self.room.get(name, property) or 0) + value if relation == "+" else value)

    def MOVE(self, collection, to):
        for card in self._widgets(collection):
            self.room._move(card, to, self.room.player)
        if self.room.get(to, "stackOffsetX"):
            self.room._arrange(to)

    def RECALL(self, holder):
        room = self.room
        for home in holder:
            for deck in [deck for deck in room.of_type("deck") if room.get(deck, "parent") == home]:
                for card in [card for card in room.of_type("card") if room.get(card, "deck") == deck]:
                    room._move(card, home, None)

    def SHUFFLE(self, holder):
        cards = self.room.cards(holder)
        if len(cards) > 1:
            self.room.random.shuffle(cards)
        for card in cards:
            self.room._raise(card)

    def CLICK(self, collection, mode=None):
        for name in self._widgets(collection):
            self.room._click(name, runs_routine=mode != "ignoreClickRoutine")

    def INPUT(self, fields, confirmButtonText, cancelButtonText, cancelButtonIcon):
        self.room.said += [field["text"] for field in fields]
        if cancelButtonText and not self.room.agrees:
            raise Cancelled

    def TURN(self, source=None, turnCycle="forward", turn=None):
        room = self.room
        if turnCycle == "forward":
            seats = sorted(self._widgets(source), key=lambda seat: room.get(seat, "index"))
            now = next((number for number, seat in enumerate(seats) if room.get(seat, "turn")), 0)
            following = seats[now + 1 :] + seats[: now + 1]
            turn = next((seat for seat in following if not room.get(seat, "skipTurn")), None)
        for seat in room.of_type("seat") if turn else ():
            room._set(seat, "turn", seat == turn)
