"""Reads a room back and presses its buttons, using none of cardforge."""

import itertools
import json
import random
import re
import zipfile

HOLDERS = ("holder", "cardPile")
SIZES = {
    "seat": (180, 44),
    "counter": (140, 44),
    "automationButton": (80, 80),
    "turnButton": (162, 66),
    "dice": (60, 60),
}
# What the site draws above and below a widget.
MARGINS = {"holder": (22, 0), "cardPile": (22, 0), "seat": (40, 20), "counter": (28, 0)}


class Room:
    """A room with its first `players` seats taken, by default all.

    In a `wary` one, a holder takes any card from a button, and a recall takes all the decks that share a home.
    """

    def __init__(self, path, seed=0, players=None, wary=True):
        self.wary = wary
        with zipfile.ZipFile(path) as archive:
            self.members = archive.infolist()
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["widgets.json"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}
        self.random = random.Random(seed)
        self.places = {widget["id"]: [] for widget in self.of_type(*HOLDERS, "seat")}
        self.counters = {widget["id"]: widget["counterValue"] for widget in self.of_type("counter")}
        self.empty_seats = {seat["id"] for seat in self.seats()[players:]} if players else set()
        self.rolled = []
        for card in sorted(self.of_type("card", "piece"), key=lambda card: card["z"]):
            self.places[card["parent"]].append(card)

    def of_type(self, *types):
        return [widget for widget in self.widgets if widget["type"] in types]

    def label(self, card):
        return self.by_id[card["deck"]]["cardTypes"][card["cardType"]]["label"]

    def seats(self):
        return sorted(self.of_type("seat"), key=lambda seat: seat["seatIndex"])

    def hands(self):
        return [[self.label(card) for card in self.places[seat["id"]]] for seat in self.seats()]

    def dealt(self):
        """Each seat's hand, with any role that lies revealed in front of it."""
        shown = ([self.label(card) for card in self.places.get(f"{seat['id']}-role", [])] for seat in self.seats())
        return [hand + role for hand, role in zip(self.hands(), shown, strict=True)]

    def labelled(self, label, *types):
        """In the order of their ids, which is that of the seats."""
        return sorted((one for one in self.of_type(*types) if one["label"] == label), key=_by_number)

    def piles(self, label):
        return [self.places[pile["id"]] for pile in self.labelled(label, *HOLDERS)]

    def buttons(self):
        return {button["label"] for button in self.of_type("automationButton")}

    def is_present(self, name):
        """Whether the widget is there, as those of an empty seat are not."""
        return not {name, self.by_id[name].get("linkedSeat")} & self.empty_seats

    def drag(self, cards, target):
        for card in list(cards):
            next(pile for pile in self.places.values() if card in pile).remove(card)
            target.append(card)

    def boxes(self):
        """Left, top, right and bottom of all that takes room, with the site's margins."""
        boxes = {}
        for widget in self.of_type(*SIZES, *HOLDERS, "hand"):
            width, height = (widget["width"], widget["height"]) if "width" in widget else SIZES[widget["type"]]
            above, below = MARGINS.get(widget["type"], (0, 0))
            if widget.get("label") == "":
                above = 0
            beside = max(0, 7 * len(widget["label"]) - width) / 2 if widget["type"] in HOLDERS else 0
            x, y = widget["x"], widget["y"]
            boxes[widget["id"]] = (x - beside, y - above, x + width + beside, y + height + below)
        return boxes

    def misplaced(self):
        """Whatever leaves the table, overlaps, or is moved to a holder that is too small for it."""
        boxes = self.boxes()
        faults = [name for name, box in boxes.items() if min(box) < 0 or box[2] > 1600 or box[3] > 1000]
        for (one, a), (other, b) in itertools.combinations(boxes.items(), 2):
            if min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1]):
                faults.append(f"{one} overlaps {other}")
        for holder in self.of_type(*HOLDERS):
            for deck in {card["deck"] for card in self.places[holder["id"]]} | set(holder.get("allowedDecks", ())):
                width, height = self.by_id[deck]["cardWidth"], self.by_id[deck]["cardHeight"]
                if width + 8 > holder["width"] or height + 8 > holder["height"]:
                    faults.append(f"{deck} does not fit {holder['id']}")
        return faults

    def press(self, label, index=0):
        self.run(self.labelled(label, "automationButton")[index])

    def run(self, button):
        for step in button["clickRoutine"]["steps"]:
            (call,) = step.get("branches", [step])
            arguments = {name: value.get("value", value) for name, value in call["args"].items()}
            getattr(self, call["func"].lower())(arguments)

    def recall_cards(self, arguments):
        decks = arguments["decks"]
        if self.wary:
            homes = {self.by_id[deck]["parent"] for deck in decks}
            decks = [deck["id"] for deck in self.of_type("cardDeck") if deck.get("parent") in homes]
        for pile in self.places.values():
            for card in [card for card in pile if card["deck"] in decks]:
                pile.remove(card)
                self.places[self.by_id[card["deck"]]["parent"]].append(card)
                _turn(card, arguments["flip"])

    def shuffle_cards(self, arguments):
        for holder in arguments["holders"]:
            self.random.shuffle(self.places[holder])

    def move_cards_between_holders(self, arguments):
        query = arguments.get("objects") or {"holders": arguments["from"]}
        (source,) = (self.places[name] for name in query["holders"])
        stock = [card for card in source if card["deck"] in query.get("collections", [card["deck"]])]
        quantity = len(stock) if arguments["quantity"] == "all" else arguments["quantity"]
        for _, name in itertools.product(range(min(quantity, len(stock))), filter(self.is_present, arguments["to"])):
            target = self.places[name]
            if not stock or (arguments["fillAdd"] == "fill" and len(target) >= quantity):
                continue
            card = stock.pop()
            if self.wary or card["deck"] in self.by_id[name].get("allowedDecks", [card["deck"]]):
                source.remove(card)
                target.insert(0 if arguments["toPosition"] == "bottom" else len(target), card)
                _turn(card, arguments["moveFlip"])

    def flip_cards(self, arguments):
        assert (arguments["flipMode"], arguments["reverse"]) == ("pile", "none")
        for name in arguments.get("objects", arguments)["holders"]:
            for card in self.places[name]:
                _turn(card, arguments["flipFace"])

    def roll_dice(self, arguments):
        self.rolled += arguments["dice"]

    def change_counter(self, arguments):
        mode, number = arguments.get("changeMode", arguments.get("counterChangeMode")), arguments["changeNumber"]
        for name in arguments["counters"]:
            value = self.counters[name]
            self.counters[name] = {"set": number, "inc": value + number, "dec": value - number}[mode]


def _turn(card, flip):
    if flip != "none":
        card["faceup"] = flip == "faceUp"


def _by_number(widget):
    """Sorts seat 2's before seat 10's."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(4), widget["id"])
