"""The rooms of every bundled game and of both examples, as `build` writes them."""

import importlib.util
import io
import json
import random
import sys
from collections import Counter
from pathlib import Path

import pytest
from room_reader import Room

import cardforge
from cardforge.api.rooms import room_outputs
from cardforge.api.workbench import layout_of

EXAMPLES = ["night-market", "wreckers"]
GAMES = [
    "bang",
    "dodge-city",
    "accomplices",
    "accomplices+dodge-city",
    "two-player",
    "two-player+dodge-city",
    "zap",
    *EXAMPLES,
]
RELEASED_BUTTONS = json.loads(Path(__file__).with_name("released_buttons.json").read_text(encoding="utf-8"))


class Built:
    """A game, and the bytes of its rooms by their kind."""

    def __init__(self, names):
        self.name, *expansions = names.split("+")
        self.game = cardforge.load_game(self.name, expansions=expansions)
        self.findings = []
        outputs = room_outputs(self.game, layout_of(self.game), None, self.findings.append)
        self.rooms = {kind: b"".join(pieces) for kind, (name, pieces) in outputs.items() if name.endswith(".pcio")}
        self.roles = {card.name for deck in self.game.decks if deck.kind == "role" for card in deck.cards}

    def plays(self):
        """Each room's kind and file, with each player count that it serves."""
        for kind, content in self.rooms.items():
            _, _, last = kind.rpartition("_")
            for players in [int(last)] if last.isdigit() else self.game.players.counts:
                yield kind, io.BytesIO(content), players


@pytest.fixture(scope="module", params=GAMES)
def built(request):
    return Built(request.param)


@pytest.fixture(scope="module")
def roomcheck(shared):
    spec = importlib.util.spec_from_file_location("roomcheck", shared / "tools/roomcheck.py")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setitem(sys.modules, "roomcheck", importlib.util.module_from_spec(spec))
        spec.loader.exec_module(sys.modules["roomcheck"])
        yield sys.modules["roomcheck"]


def test_there_is_a_small_room_for_each_count_and_one_for_all_in_each_dialect(built):
    counts = built.game.players.counts
    each_count = {f"room_{players}" for players in counts if len(counts) > 1}

    assert set(built.rooms) == {"room", "legacy_room", *each_count}
    assert built.findings == [] and max(map(len, built.rooms.values())) < 5_500_000
    if built.name in EXAMPLES:
        assert cardforge.lint(built.game) == []


def test_the_released_buttons_are_still_there(built):
    for kind, ending in (("room", ""), ("legacy_room", "-legacy")):
        labels = Room(io.BytesIO(built.rooms[kind])).buttons()

        assert labels >= {"Draw 1", *RELEASED_BUTTONS.get(built.name + ending, ())} or built.name == "wreckers"


def test_a_new_game_gives_each_player_one_role_of_the_right_set(built):
    rows = {row.players: +Counter(row.copies) for row in built.game.roles}
    for kind, file, players in built.plays():
        room = Room(file, players=players)
        for _ in range(2):
            room.press(f"New game: {players} players")
            roles = [[name for name in cards if name in built.roles] for cards in room.dealt()[:players]]
            assert {len(own) for own in roles} == {1 if rows else 0}, kind
            assert Counter(role for own in roles for role in own) == rows.get(players, Counter()), kind
            assert room.misplaced() == [], kind


def test_the_reference_checker_finds_no_problem(built, roomcheck):
    for content in built.rooms.values():
        room = roomcheck.Room(io.BytesIO(content))
        problems = [*roomcheck.format_problems(room), *roomcheck.layout_problems(room), *roomcheck.wary_problems(room)]

        assert problems == []


def secret_roles(table, built):
    """Where each role is that the rules do not show. Fails if one can be seen."""
    shown = set(built.game.setup.reveal)
    found = {}
    for place, cards in table.places.items():
        for card in cards:
            if card.label in built.roles and card.label not in shown:
                assert place in table.seats or not card.face_up, f"{card.label} lies face up on {place}"
                found[card] = place
    return found


@pytest.mark.parametrize("wary", [False, True])
def test_no_sequence_of_buttons_loses_a_card_or_exposes_a_role(built, roomcheck, wary):
    """Some games are dealt for more players than are seated, or fewer."""
    chance = random.Random(built.name)
    for kind, file, players in built.plays():
        room = roomcheck.Room(file)
        table = roomcheck.Table(room, players, seed=players, wary=wary)
        everything = Counter(card for cards in table.places.values() for card in cards)
        buttons = [one for one in room.of_type("automationButton") if one.get("linkedSeat") not in table.empty_seats]
        open_deals = [f"new-game-{count}" for count in built.game.setup.open_roles]
        new_games = [one["id"] for one in buttons if one["id"].startswith("new-game")]
        others = [one["id"] for one in buttons if one["id"] not in new_games]
        for new_game in [name for name in (f"new-game-{players}", chance.choice(new_games)) if name not in open_deals]:
            table.press(new_game)
            roles = secret_roles(table, built)
            for name in chance.sample(others, len(others)) + chance.choices(others, k=30):
                table.press(name)
                assert secret_roles(table, built) == roles, (kind, name)
                assert not any(table.places.get(spare) for spare in (None, "shuffler", *table.empty_seats)), (
                    kind,
                    name,
                )
            assert Counter(card for cards in table.places.values() for card in cards) == everything
            linked_to_empty = [one for one in room.widgets if one.get("linkedSeat") in table.empty_seats]
            assert not any(table.places.get(one["id"]) for one in linked_to_empty), kind
