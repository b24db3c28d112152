"""A file of scenarios."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from cardforge.load import parsers
from cardforge.load.formats.source import Source
from cardforge.load.formats.yaml_reader import read_yaml
from cardforge.load.game.conditions import where
from cardforge.load.keys import ByName, Custom, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, errors
from cardforge.model.scenarios import (
    ExpectedCards,
    ExpectedEnd,
    ExpectedSeat,
    Opening,
    Scenario,
    ScenarioMove,
    ScenarioResult,
    SeatSetup,
    SomeCard,
    SomeCards,
)
from cardforge.model.values import Items, Place, Record, Text, Value, is_null

MOST_SEATS = 30
MOST_CARDS = 500
_seat_number = parsers.whole_number(1, MOST_SEATS)
_life = parsers.whole_number(0, 99)


@parsers.takes("a card")
def _card(value: Value) -> SomeCard:
    if isinstance(value, Items):
        raise parsers.expected("one card", value, "write its name, or a condition such as {suit: hearts}")
    return SomeCard(where(value), value.place, str(value) if isinstance(value, Text) else "")


@parsers.takes("a card, or a list")
def _listed_cards(value: Value) -> SomeCards:
    listed = value if isinstance(value, Items) else (value,)
    if len(listed) > MOST_CARDS:
        raise Problem(codes.PAST_LIMIT, f"this lists more than {MOST_CARDS} cards", "list fewer", value.place)
    return tuple(map(_card, listed))


@parsers.takes("a list of cards, or a number")
def _cards(value: Value) -> SomeCards:
    if isinstance(value, Text) and value.isascii() and value.isdigit():
        return tuple(SomeCard({}, value.place) for _ in range(parsers.whole_number(0, MOST_CARDS)(value)))
    return _listed_cards(value)


@parsers.takes("a list of cards, or a number")
def _expected_cards(value: Value) -> ExpectedCards:
    return ExpectedCards(_cards(value), value.place)


def _placed(keys: Keys, build: Any, **renamed: str) -> Custom:
    """A mapping that is built with its place. `renamed` gives the field for each key that is spelt differently."""

    def read(value: Value, findings: list[Finding]) -> Any:
        parsed = keys.read(value, findings)
        if any(name not in parsed for name in keys.required):
            return None
        return build(place=value.place, **{renamed.get(name, name): item for name, item in parsed.items()})

    return Custom(read, keys)


SEAT = Keys(
    "a seat",
    {
        "role": Key(parsers.text, "Its role."),
        "character": Key(parsers.text, "Its character.", otherwise="no ability, and 4 life"),
        "accomplice": Key(parsers.text, "Its accomplice."),
        "life": Key(_life, "Its life now. With 0 it is already out.", otherwise="full"),
        "hand": Key(_cards, "The cards in its hand.", otherwise="none"),
        "in_play": Key(_cards, "The cards in front of it, laid on an earlier turn.", otherwise="none"),
        "copies": Key(parsers.text, "The character whose ability it has borrowed."),
        "exposed": Key(parsers.switch, "Whether it is the exposed one of its player's seats.", otherwise="the first"),
    },
)
MOVE = Keys(
    "a move",
    {
        "seat": Key(_seat_number, "The seat that moves.", required=True),
        "play": Key(_card, "A card from the hand or in play, in or out of turn, even as another card."),
        "use": Key(parsers.text, "The character or accomplice whose ability is used."),
        "at": Key(_seat_number, "The seat that it is aimed at.", otherwise="the first that is legal"),
        "pay": Key(_cards, "The cards that it costs.", otherwise="the first in the hand"),
        "as": Key(parsers.text, "The card that it is played as, where there is a choice."),
        "from": Key(parsers.one_of(("hand", "in play")), "Where the card is, if the seat has one in each place."),
        "take": Key(_listed_cards, "The cards that are chosen, in order. `hand` is a random one from a hand."),
        "pick": Key(_listed_cards, "The same as `take`. In a draft, a character, or a place counting from 1."),
        "discard": Key(_listed_cards, "Cards to give up when asked, or at the end of the turn."),
        "expose": Key(parsers.switch, "Makes this seat its player's exposed one."),
        "pass": Key(parsers.switch, "Declines what the seat is asked."),
        "end": Key(parsers.switch, "Ends the turn."),
        "illegal": Key(parsers.switch, "The move must be refused. Play goes on as if it had not been tried."),
    },
)
_ACTING_KEYS = ("play", "use", "at", "pay", "take", "discard", "expose", "declines", "ends_turn")


def _move(place: Place, **keys: Any) -> ScenarioMove:
    if not any(keys.get(name) for name in _ACTING_KEYS):
        raise Problem(codes.MISSING_KEY, "this move does not say what the seat does", "add play: or use:", place)
    return ScenarioMove(place, **keys)


_MOVE_FIELDS = {"as": "played_as", "from": "zone", "pick": "take", "pass": "declines", "end": "ends_turn"}
EXPECTED_SEAT = Keys(
    "what is expected of a seat",
    {
        "life": Key(_life, "Its life, which is 0 if it is out."),
        "hand": Key(_expected_cards, "The cards in its hand, in any order."),
        "in_play": Key(_expected_cards, "The cards in front of it, in any order."),
        "alive": Key(parsers.switch, "Whether it is still in the game."),
        "character": Key(parsers.text, "Its character, after a draft."),
    },
)
_EXPECTED_SEAT = _placed(EXPECTED_SEAT, ExpectedSeat)
EXPECTED_END = Keys(
    "'expect', beside the seats' numbers,",
    {
        "winners": Key(parsers.texts, "The roles, teams or seats that have won. `[]` if play goes on."),
        "turn": Key(_seat_number, "The seat whose turn it is."),
        "deck": Key(_expected_cards, "The cards in the deck."),
        "discard": Key(_expected_cards, "The cards in the discard pile, in any order."),
    },
)


def _expected_end(value: Value, findings: list[Finding]) -> ExpectedEnd:
    entries = parsers.record(value).entries()
    numbered = [(key, item) for key, item in entries if key.isdigit()]
    named = Record([(key, item) for key, item in entries if not key.isdigit()], value.place)
    seats = {_seat_number(key): _EXPECTED_SEAT.read(item, findings) for key, item in numbered}
    return ExpectedEnd(value.place, seats, **EXPECTED_END.read(named, findings))


SCENARIO = Keys(
    "a scenario",
    {
        "name": Key(parsers.text, "What it shows.", otherwise="its number"),
        "seats": Key(
            ListOf(_placed(SEAT, SeatSetup)), "The seats, clockwise. It is the first one's turn.", required=True
        ),
        "deck": Key(_cards, "The top of the deck, top first. The other cards lie below."),
        "discard": Key(_cards, "The discard pile, top first.", otherwise="empty"),
        "from": Key(
            parsers.one_of(Opening), "Begin after the draw, before the turn's checks, or with the draft.", "play"
        ),
        "moves": Key(ListOf(_placed(MOVE, _move, **_MOVE_FIELDS)), "What the seats do, in order."),
        "expect": Key(Custom(_expected_end, ByName(EXPECTED_SEAT)), "How it should end, under each seat's number."),
        "event": Key(parsers.text, "The event card that is in force."),
        "events": Key(parsers.texts, "The event deck, top first. The starting player's next turn turns one up."),
        "characters": Key(parsers.texts, "The top of the character deck, for a draft."),
        "accomplices": Key(parsers.texts, "The top of the accomplice deck, for a draft."),
    },
)


def read_scenarios(path: Path, shown_as: str) -> list[Scenario | ScenarioResult]:
    """Each scenario of the file. One that cannot be read, or a file that cannot, is a result that has failed."""
    findings: list[Finding] = []
    try:
        content = read_yaml(Source(path, shown_as), findings)
        entries = () if is_null(content) else parsers.items(content)
    except Problem as problem:
        findings.append(problem.finding(Place(shown_as)))
    if errors(findings):
        return [ScenarioResult(shown_as, tuple(errors(findings)))]
    return [_scenario(entry, number) for number, entry in enumerate(entries, 1)]


def _scenario(value: Value, number: int) -> Scenario | ScenarioResult:
    findings: list[Finding] = []
    keys = SCENARIO.read(value, findings)
    name = str(keys.pop("name", f"scenario {number}"))
    if not findings and not 2 <= len(keys["seats"]) <= MOST_SEATS:
        findings.append(codes.BAD_VALUE.at(value.place, f"a scenario has 2 to {MOST_SEATS} seats", "list each seat"))
    if findings:
        return ScenarioResult(name, tuple(findings))
    expect = keys.pop("expect", ExpectedEnd(value.place))
    return Scenario(name, value.place, expect=expect, opening=Opening(keys.pop("from")), **keys)
