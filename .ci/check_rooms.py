"""Plays every bundled game's rooms in roomcheck.py's simulation, in both dialects: check_rooms.py SHARED."""

import csv
import importlib
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cardforge

(SHARED,) = map(Path, sys.argv[1:])
sys.dont_write_bytecode = True
sys.path += [str(SHARED / "tools"), str(Path(__file__).resolve().parent.parent / "tests/helpers")]
roomcheck, room_reader = map(importlib.import_module, ("roomcheck", "room_reader"))

with (SHARED / "rules/roles.csv").open(encoding="utf-8") as file:
    BANG = {
        int(row.pop("players")): +Counter({role.capitalize(): int(n) for role, n in row.items() if role != "source"})
        for row in csv.DictReader(file)
    }
ZAP_ROLES = ("Commander", "Human", "Alien", "Android")
ZAP_ROWS = {4: (1, 0, 2, 1), 5: (1, 1, 2, 1), 6: (1, 1, 3, 1), 7: (1, 2, 3, 1), 8: (1, 2, 4, 1)}
ZAP = {players: +Counter(dict(zip(ZAP_ROLES, row, strict=True))) for players, row in ZAP_ROWS.items()}
# A game with its expansions, its player counts, and the roles at each.
GAMES = [
    (["bang"], range(4, 8), BANG),
    (["dodge-city"], range(3, 9), BANG),
    (["accomplices"], range(4, 8), BANG),
    (["accomplices", "dodge-city"], range(3, 9), BANG),
    (["two-player"], [2], {2: Counter()}),
    (["two-player", "dodge-city"], [2], {2: Counter()}),
    (["zap"], range(4, 9), ZAP),
]
ALL_ROLES = {*ZAP_ROLES, *(role for row in BANG.values() for role in row)}


class Play(roomcheck.Table):
    """A table at which no press or drag may lose or copy a card, or put one in a holder too small for it."""

    def __init__(self, room, players, game):
        super().__init__(room, players, seed=players)
        self.players, self.game, self.chance = players, game, random.Random(players)
        self.cards = self.everything()
        self.draw, self.discard = self.places[room.of_type("cardDeck")[0]["parent"]], self.pile("Discard")
        self.deck_size = game.decks[0].count

    def everything(self):
        return Counter(card for pile in self.places.values() for card in pile)

    def own(self, label, seat=None):
        """The ids of the widgets with this label: the shared ones, or one seat's."""
        prefix = "seat-" if seat is None else f"seat-{seat + 1}-"
        found = (widget["id"] for widget in self.room.widgets if widget.get("label") == label)
        return sorted(name for name in found if name.startswith(prefix) == (seat is not None))

    def pile(self, label, seat=None, index=0):
        return self.places[self.own(label, seat)[index]]

    def hand(self, seat):
        return self.places[self.seats[seat]]

    def push(self, label, seat=None, index=0):
        self.press(self.own(label, seat)[index])
        self.check()

    def drag(self, source, target, cards=None):
        for card in list(source if cards is None else cards):
            source.remove(card)
            target.append(card)
        self.check()

    def check(self):
        assert self.everything() == self.cards
        for holder in self.room.of_type(*roomcheck.PILES):
            for deck in map(self.room.by_id.get, {card.deck for card in self.places[holder["id"]]}):
                assert deck["cardWidth"] + 8 <= holder["width"] and deck["cardHeight"] + 8 <= holder["height"], holder


def new_game(play, wanted):
    play.counters = dict.fromkeys(play.counters, 0)
    play.push(f"New game: {play.players} players")
    roles, shown = [], []
    for seat in range(play.players):
        revealed = play.places.get(f"seat-{seat + 1}-role", [])
        roles.append([card.label for card in play.hand(seat) + revealed if card.label in ALL_ROLES])
        shown += [card.label for card in revealed if card.face_up]
    assert Counter(role for own in roles for role in own) == wanted, roles
    assert {len(own) for own in roles} == {1 if wanted else 0}, roles
    leaders = [role for role in wanted if role in ("Sheriff", "Commander") and play.room.version]
    assert sorted(shown) == sorted(wanted if play.players == 3 else leaders), shown
    assert len(play.draw) == play.deck_size and set(play.counters.values()) == {4}


def take_characters(play):
    for seat in range(play.players):
        (character,) = play.pile("Character", seat)
        assert character.face_up


def keep_one_skill(play):
    for seat in range(play.players):
        kept, spare = (card for card in play.hand(seat) if card.label not in ALL_ROLES)
        play.drag(play.hand(seat), play.pile("Skill", seat), [kept])
        play.drag(play.hand(seat), play.pile("Skills"), [spare])
    assert [piece.kind for piece in play.pile("Commander token")] == ["piece"]
    play.drag(play.pile("Commander token"), play.pile("In play", 0))
    for _ in range(13):
        play.push("Next Orbit card")
    assert [card.face_up for card in play.pile("Orbit discard")] == [True] * 12


def pick_and_expose(play):
    row = play.pile("Pick from these characters")
    assert [card.face_up for card in row] == [True] * 4 and len(play.counters) == 4
    for index, seat in ((0, 0), (0, 1), (1, 0), (1, 1)):
        play.drag(row, play.pile("Character", seat, index), row[:1])
    for index, seat in ((0, 0), (0, 1), (1, 0), (1, 1)):
        play.push("Expose", seat, index)
        assert [len(play.pile("Exposed", seat, n)) for n in (index, 1 - index)] == [1, 0]
        assert [len(play.pile("Character", seat, n)) for n in (index, 1 - index)] == [0, 1]


def draft(play):
    """Holds the column to a list of (character, accomplice, cards paid) that follows the rules."""
    life = {card.label: int(card.get("life")) for card in play.game.cards if card.deck == "characters"}
    slots = [
        (
            play.pile(f"{row}: cost {cost}"),
            play.pile("Accomplice", None, cost),
            play.pile(f"Paid on {row}") if cost < 3 else [],
        )
        for cost, row in enumerate("ABCD")
    ]

    def column():
        return [(character, accomplice, len(paid)) for (character,), (accomplice,), paid in slots]

    play.push("Flip")
    lives = 0
    for seat in range(play.players):
        cost, before = play.chance.randrange(4), column()
        if cost:
            play.push(f"Pay {cost} for {'ABCD'[cost]}")
        assert not any(card.face_up for *_, paid in slots for card in paid)
        for pile, label in zip(slots[cost], ("Character", "Accomplice", "In play"), strict=True):
            play.drag(pile, play.pile(label, seat))
        assert len(play.pile("In play", seat)) == before[cost][2]
        play.push(f"Slide up to {'ABCD'[cost]}")
        assert column()[:3] == [(a, b, paid + 1) for a, b, paid in before[:cost]] + before[cost + 1 :]
        assert column()[3][2] == 0 and all(a.face_up and b.face_up for a, b, _ in column())
        lives += (own := life[before[cost][0].label])
        for _ in range((own - cost) // 2):
            play.push("Draw 2", seat)
        play.drag(play.draw, play.hand(seat), play.draw[-1:] * ((own - cost) % 2))
    left = sum(paid for *_, paid in column())
    play.push("Clear draft")
    assert not any(pile for row in slots for pile in row)
    assert (len(play.discard), len(play.draw)) == (1 + left, play.deck_size - 1 - lives)


def draw_steal_and_reshuffle(play, row, add):
    for seat in range(play.players):
        before = set(play.hand(seat))
        play.push("Draw 2", seat)
        assert len(set(play.hand(seat)) - before) == 2
        roles = [card for card in play.hand(seat) if card.label in ALL_ROLES]
        for left in reversed(range(len(play.hand(seat)) - len(roles))):
            play.push("Random card", seat)
            assert len(play.pile("Taken")) == 1 and len(play.hand(seat)) == left + len(roles)
            play.drag(play.pile("Taken"), play.pile("In play", seat) if left else play.discard)
        play.push("Random card", seat)
        assert (play.hand(seat), play.pile("Taken")) == (roles, [])
        play.push("Draw 2", seat)
        play.push(add)
    assert [card.face_up for card in play.pile(row)] == [True] * play.players
    while play.draw:
        play.push("Flip")
    discards = set(play.discard)
    play.push("Reshuffle")
    assert set(play.draw) == discards and not play.discard and not any(card.face_up for card in play.draw)


def check(path, name, game, counts, roles):
    room = roomcheck.Room(path)
    problems = [*roomcheck.format_problems(room), *roomcheck.layout_problems(room), *room_reader.Room(path).misplaced()]
    assert problems == [], problems
    assert path.stat().st_size < 5_000_000, path.stat().st_size
    assert min(max(deck["cardWidth"], deck["cardHeight"]) for deck in room.of_type("cardDeck")[:3]) >= 90
    assert len(room.of_type("turnButton")) == 1 and len(room.of_type("seat")) == max(counts)
    set_up = {"zap": keep_one_skill, "two-player": pick_and_expose, "accomplices": draft}.get(name, take_characters)
    row = ("Supply Raid", "Add to Raid") if name == "zap" else ("General Store", "Add to Store")
    for players in counts:
        play = Play(room, players, game)
        assert play.pile("Rulebook")
        for _ in range(2):
            new_game(play, roles[players])
            set_up(play)
            draw_steal_and_reshuffle(play, *row)


with tempfile.TemporaryDirectory() as folder:
    for (name, *expansions), counts, roles in GAMES:
        game = cardforge.load_game(name, expansions=expansions)
        assert game.players.counts == tuple(counts)
        for legacy in (False, True):
            path = cardforge.write_room(game, Path(folder, "room.pcio"), legacy=legacy)
            check(path, name, game, counts, roles)
        size = path.stat().st_size
        check(cardforge.write_room(game, path, players=counts[0]), name, game, counts[:1], roles)
        print(f"{' + '.join([name, *expansions])}: {size / 1e6:.1f} MB; both dialects play at {game.players} players")
