"""The `setup` part of game.yaml."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cardforge.load import parsers
from cardforge.load.game import player_counts
from cardforge.load.keys import ByName, Custom, Either, Key, Keys
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.setup import ByCount, Deal, Draft, Life, PersonalDeck, Setup
from cardforge.model.values import Record, Text, Value, is_null

_one_or_more = parsers.whole_number(1, 99)
_none_or_more = parsers.whole_number(0, 99)


def varying(parse: parsers.Parser) -> Custom:
    """The type of a value that may be given for each player count, as in `{2-3: 5, 4: 4}`."""

    def read(value: Value, _findings: list[Finding]) -> Any:
        if not isinstance(value, Record) or not value:
            return parse(value)
        by_count: dict[int, Any] = {}
        for counts, typed in value.entries():
            by_count |= dict.fromkeys(player_counts.some_players(counts), parse(typed))
        return ByCount(by_count, value.place)

    return Custom(read, Either(parse, ByName(parse)), "a number, or one for each player count")


def _hand(value: Value) -> Text:
    typed = parsers.text(value)
    is_number = typed.isascii() and typed.isdigit() and len(typed) < 3
    if typed != "life" and not is_number:
        raise parsers.expected("a number of cards, or life", value, "write hand: 5 or hand: life")
    return typed


def _with_place(keys: Keys) -> Custom:
    """The type of a mapping that is read with its own place, under the key `place`."""

    def read(value: Value, findings: list[Finding]) -> dict[str, Any]:
        return {"place": value.place, **keys.read(value, findings)}

    return Custom(read, keys)


_CARDS_EACH = varying(_none_or_more)
DEAL_KEYS = Keys(
    "a deal",
    {
        "each": Key(_CARDS_EACH, "How many cards each player gets, off the top.", default="1"),
        "keep": Key(varying(_one_or_more), "How many of them are kept. The rest go back.", otherwise="all"),
        "pick": Key(parsers.switch, "Lays everyone's cards face up, to be picked in turn.", default="false"),
        "cards": Key(ByName(_CARDS_EACH), "Cards by name, with the copies that go into each hand."),
    },
)
PERSONAL_DECK_KEYS = Keys(
    "a personal deck",
    {
        "from": Key(parsers.text, "The deck that its cards come from.", required=True),
        "cards": Key(ByName(_CARDS_EACH), "Cards by name, with the copies for each player.", required=True),
    },
)
DRAFT_KEYS = Keys(
    "a draft",
    {
        "decks": Key(parsers.texts, "A set has one card from each of these decks.", required=True),
        "places": Key(varying(parsers.whole_number(2, 8)), "How many sets lie in the column.", default="4"),
        "paid_from": Key(parsers.text, "A set costs one card from this deck for each set above it."),
    },
)
LIFE_KEYS = Keys(
    "life",
    {
        "field": Key(parsers.text, "The field of a character that holds its life.", otherwise="`life`"),
        "bonus": Key(ByName(varying(_none_or_more)), "Roles that have more life, with how much."),
        "tokens": Key(parsers.text, "The component whose tokens count it."),
    },
)


def _deals(value: Value, findings: list[Finding]) -> dict[Text, dict[str, Any]]:
    """The keys of each deck's deal. A number alone is short for `each`."""
    deals = {}
    for deck, typed in parsers.record(value).entries():
        is_by_count = isinstance(typed, Record) and any(key[:1].isdigit() for key in typed)
        if is_null(typed):
            keys = {}
        elif isinstance(typed, Text) or is_by_count:
            keys = {"each": _CARDS_EACH.read(typed, findings)}
        else:
            keys = DEAL_KEYS.stated(typed, findings)
        if "cards" in keys and keys.keys() & {"each", "pick"}:
            message = "a deal of named cards cannot also have 'each' or 'pick'"
            findings.append(codes.BAD_VALUE.at(typed.place, message, "give the copies under cards"))
        deals[deck] = {"place": typed.place, **keys}
    return deals


SETUP_KEYS = Keys(
    "the setup",
    {
        "deal": Key(
            Custom(_deals, ByName(Either(_CARDS_EACH, DEAL_KEYS))),
            "For a deck or component, what each player gets: a number, or a deal.",
            otherwise="one character and one accomplice each",
        ),
        "personal_deck": Key(
            _with_place(PERSONAL_DECK_KEYS), "A shuffled deck for each player, with its own discard pile."
        ),
        "draft": Key(_with_place(DRAFT_KEYS), "A priced column of sets that players pick from."),
        "reveal": Key(parsers.texts, "Roles that are shown at the start."),
        "open_roles": Key(player_counts.players, "Player counts at which all roles are face up."),
        "moderator": Key(parsers.switch, "One more person runs the game, and gets no role.", default="false"),
        "life": Key(_with_place(LIFE_KEYS), "Where a player's life comes from."),
        "hand": Key(
            replace(varying(_hand), words="a number or `life`, or one for each player count"),
            "The opening hand, from the personal deck or else the first playing deck.",
        ),
    },
)


def read_setup(value: Value, findings: list[Finding]) -> Setup:
    keys = SETUP_KEYS.read(value, findings)
    varied = tuple(_varied_in(keys))
    counts = sorted({count for numbers in varied for count in numbers.values})
    setup_for = partial(_setup_for, keys, findings)
    if not counts:
        return setup_for(0)
    by_count = {count: setup_for(count) for count in counts}
    return replace(by_count[counts[-1]], varying=varied, by_count=by_count)


SETUP = Custom(read_setup, SETUP_KEYS)


def _varied_in(parsed: object) -> Iterator[ByCount[object]]:
    if isinstance(parsed, ByCount):
        yield parsed
    elif isinstance(parsed, dict):
        for entry in parsed.values():
            yield from _varied_in(entry)


def _settled(parsed: Any, players: int) -> Any:
    """Parsed keys, at any depth, with each number that varies replaced by its value for that count."""
    if isinstance(parsed, dict):
        return {key: _settled(entry, players) for key, entry in parsed.items()}
    return parsed.at(players) if isinstance(parsed, ByCount) else parsed


def _setup_for(parsed: dict[str, Any], findings: list[Finding], players: int) -> Setup:
    keys = _settled(parsed, players)
    personal, draft, life = keys.get("personal_deck", {}), keys.get("draft", {}), keys.get("life")
    has_personal_deck = "from" in personal and "cards" in personal
    return Setup(
        deal={deck: _deal(deck, deal, findings) for deck, deal in keys.get("deal", {}).items()},
        draft=Draft(**draft) if draft.get("decks") else None,
        reveal=keys.get("reveal", ()),
        open_roles=keys["open_roles"].counts if "open_roles" in keys else (),
        life=Life(**{"field": Text("life", life["place"]), "bonus": {}, **life}) if life else None,
        hand=keys.get("hand"),
        personal_deck=PersonalDeck(personal["place"], personal["from"], personal["cards"])
        if has_personal_deck
        else None,
        moderator=keys["moderator"],
    )


def _deal(deck: Text, keys: dict[str, Any], findings: list[Finding]) -> Deal:
    deal = replace(Deal(**keys), place=deck.place)
    if "cards" in keys:
        deal = replace(deal, each=sum(deal.cards.values()))
    if deal.kept > deal.each:
        message = f"a player cannot keep {deal.kept} of {deal.each}"
        finding = codes.BAD_VALUE.at(keys["place"], message, "raise each, or lower keep")
        if finding not in findings:
            findings.append(finding)
    return deal
