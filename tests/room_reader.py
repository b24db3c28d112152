"""Reads a room back and presses its buttons, using none of cardforge."""

import json
import random
import zipfile


class Room:
    def __init__(self, path, seed=0):
        with zipfile.ZipFile(path) as archive:
            self.members = archive.infolist()
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["widgets.json"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}
        self.random = random.Random(seed)
        self.places = {widget["id"]: [] for widget in self.of_type("holder", "cardPile", "seat")}
        self.counters = {widget["id"]: widget["counterValue"] for widget in self.of_type("counter")}
        for card in sorted(self.of_type("card"), key=lambda card: card["z"]):
            self.places[card["parent"]].append(card)

    def of_type(self, *types):
        return [widget for widget in self.widgets if widget["type"] in types]

    def label(self, card):
        return self.by_id[card["deck"]]["cardTypes"][card["cardType"]]["label"]

    def hands(self):
        seats = sorted(self.of_type("seat"), key=lambda seat: seat["seatIndex"])
        return [[self.label(card) for card in self.places[seat["id"]]] for seat in seats]

    def piles(self, label):
        return [self.places[pile["id"]] for pile in self.of_type("holder", "cardPile") if pile["label"] == label]

    def notes(self):
        return " ".join(label["labelContent"] for label in self.of_type("labelText"))

    def press(self, label):
        button = next(button for button in self.of_type("automationButton") if button["label"] == label)
        for step in button["clickRoutine"]["steps"]:
            (call,) = step.get("branches", [step])
            arguments = {name: value.get("value", value) for name, value in call["args"].items()}
            getattr(self, call["func"].lower())(arguments)

    def recall_cards(self, arguments):
        for pile in self.places.values():
            for card in [card for card in pile if card["deck"] in arguments["decks"]]:
                pile.remove(card)
                self.places[self.by_id[card["deck"]]["parent"]].append(card)
                card["faceup"] = arguments["flip"] == "faceUp"

    def shuffle_cards(self, arguments):
        for holder in arguments["holders"]:
            self.random.shuffle(self.places[holder])

    def move_cards_between_holders(self, arguments):
        (source,) = (self.places[name] for name in arguments.get("from") or arguments["objects"]["holders"])
        for _ in range(len(source) if arguments["quantity"] == "all" else arguments["quantity"]):
            for target in (self.places[name] for name in arguments["to"] if source):
                target.insert(0 if arguments["toPosition"] == "bottom" else len(target), card := source.pop())
                card["faceup"] = arguments["moveFlip"] == "faceUp"

    def change_counter(self, arguments):
        assert arguments.get("changeMode", arguments.get("counterChangeMode")) == "set"
        self.counters.update(dict.fromkeys(arguments["counters"], arguments["changeNumber"]))
