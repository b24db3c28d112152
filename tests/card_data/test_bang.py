"""The bundled game, from its data to its outputs."""

import io
import re
import shutil
from collections import Counter

import pytest
from pdf_reader import behind, read_pages
from PIL import Image
from pytest import approx
from room_reader import Room
from support import MM, PROJECT, only, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out

ROLES = {
    4: {"Sheriff": 1, "Outlaw": 2, "Renegade": 1},
    5: {"Sheriff": 1, "Deputy": 1, "Outlaw": 2, "Renegade": 1},
    6: {"Sheriff": 1, "Deputy": 1, "Outlaw": 3, "Renegade": 1},
    7: {"Sheriff": 1, "Deputy": 2, "Outlaw": 3, "Renegade": 1},
}


@pytest.fixture(scope="module")
def bang():
    return cardforge.load_game("bang")


@pytest.fixture(scope="module")
def built(bang, tmp_path_factory):
    return cardforge.build(bang, tmp_path_factory.mktemp("bang"))


@pytest.fixture(scope="module")
def sides(bang):
    return lay_out(bang).sides


@pytest.fixture
def edited(tmp_path):
    def edited(file, old, new):
        folder = shutil.copytree(PROJECT / "card_data/bang", tmp_path / "bang-copy")
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return folder

    return edited


def test_it_has_no_findings(bang):
    assert cardforge.lint(bang) == []


def test_each_suit_has_two_to_seven_once_and_eight_to_ace_twice(bang):
    ranks = [*"234567", *(2 * ["8", "9", "10", "J", "Q", "K", "A"])]
    found = Counter((card.get("suit"), card.get("rank")) for card in bang.decks[0].cards for _ in range(card.count))

    assert found == Counter((suit, rank) for suit in ("hearts", "diamonds", "clubs", "spades") for rank in ranks)


def test_the_pdf_has_110_cards_at_true_size_each_with_its_own_back(built):
    pages = read_pages(built["pdf"])
    pairs = [
        (card, behind(card, back)) for page, back in zip(pages[::2], pages[1::2], strict=True) for card in page.cards
    ]
    back_for = {"PLAY": "PLAYING CARDS", "LIFE": "CHARACTERS", "ROLE": "ROLES", "Symbols": "Your turn"}
    kinds = [re.search("PLAY|LIFE|ROLE|Symbols", card.text)[0] for card, _ in pairs]

    assert Counter(kinds) == {"PLAY": 80, "LIFE": 16, "ROLE": 7, "Symbols": 7}
    assert sum(len(page.cards) for page in pages) == 220
    for kind, (card, back) in zip(kinds, pairs, strict=True):
        assert (card.width, card.height, back.width, back.height) == approx((63.5, 88.9) * 2, abs=0.01)
        assert back_for[kind] in back.text
    assert all("daVinci Editrice" in page.text for page in pages[::2])


@pytest.mark.parametrize("output", ["room", "legacy_room"])
@pytest.mark.parametrize("players", ROLES)
def test_new_game_deals_the_right_roles_every_time(built, output, players):
    room, deals = Room(built[output]), set()
    for _ in range(4):
        room.press(f"New game: {players} players")
        hands = room.dealt()

        assert list(map(len, hands)) == [1] * players + [0] * (7 - players)
        assert Counter(hand[0] for hand in hands[:players]) == ROLES[players]
        assert sorted(map(len, room.piles("Character"))) == [0] * (7 - players) + [1] * players
        assert len(room.piles("Playing cards")[0]) == 80
        deals.add(str(hands))
        room.press("Draw 2")
        room.press("Flip")
    assert len(deals) > 1


def test_the_room_is_small_and_its_pictures_are_sharp_enough_to_enlarge(built):
    room = Room(built["room"])

    assert built["room"].stat().st_size < 5_000_000
    assert len(room.of_type("card")) - len(room.piles("Rulebook")[0]) == 110
    faces = [Image.open(io.BytesIO(data)) for name, data in room.files.items() if name.startswith("userassets/")]
    assert {face.size for face in faces if face.format == "JPEG"} == {(350, 490), (450, 630), (2000, 1250)}


def test_every_name_has_its_own_picture_and_life_is_shown_as_bullets(bang, sides):
    art = {card.name: card.get("art") for deck in bang.decks[:3] for card in deck.cards}

    assert len(set(art.values())) == len(art) == 22 + 16 + 4
    for card in bang.decks[1].cards:
        bullets = [picture for picture in pictures(sides[card].front) if picture.image.name == "bullet.svg"]
        assert len(bullets) == (3 if card.name in ("El Gringo", "Paul Regret") else 4)


def test_no_text_is_below_seven_points(sides):
    assert min(run.size * MM for both in sides.values() for face in both for run in runs(face)) >= 7 - 1e-6


def test_the_frame_colour_is_also_said_in_words(bang, sides):
    for card in bang.decks[0].cards:
        words = " ".join(run.text for run in runs(sides[card].front))
        assert ("STAYS IN PLAY" if card.get("color") == "blue" else "PLAY AND DISCARD") in words


def test_a_missing_missed_card_is_pointed_at_and_stops_the_build(edited, run, tmp_path):
    folder = edited("playing.csv", "Missed!,spades,2\n", "")
    findings = cardforge.lint(cardforge.load_game(folder))

    assert "{name: Missed!}, count: 12" in only([f for f in findings if "Missed!" in f.message]).place.excerpt
    assert run("lint", folder).exit_code == run("build", folder).exit_code == 1
    assert not (tmp_path / "out").exists()


def test_five_roles_for_six_players_is_pointed_at(edited):
    findings = cardforge.lint(cardforge.load_game(edited("game.yaml", "Deputy: 1, Outlaw: 3", "Deputy: 1, Outlaw: 2")))

    assert only([f for f in findings if f.code == "R001"]).place.excerpt.startswith("  6: ")
