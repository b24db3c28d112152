import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx
from support import GREEN, extent_of

import cardforge

SIDES = {
    "f.yaml": "background: 'rgb({{ n }}, 0, 0)'\nlayers: []",
    "b.yaml": "background: 'rgb(0, 0, {{ n }})'\nlayers: []",
    "plain.yaml": "background: 'rgb(0, 0, 255)'\nlayers: []",
    "top.yaml": "layers: [{shape: box, top: 0, height: 5, fill: lime}]",
}


def cards(numbers, more=""):
    return ", ".join(f"{{name: '{n}', n: {n}{more}}}" for n in numbers)


def deck(name, listed, size="poker", template="f.yaml", back="plain.yaml"):
    return f"  {name}: {{card_size: {size}, template: {template}, back: {back}, cards: [{listed}]}}\n"


@cache
def opened(url):
    with Image.open(url.removeprefix("file:///")) as file:
        return file.copy()


def sides(card):
    """Sliced as the game does it, by the card's own numbers."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]

    def cell(picture):
        (width, spare), (height, more) = (
            divmod(picture.width, sheet["NumWidth"]),
            divmod(picture.height, sheet["NumHeight"]),
        )
        row, column = divmod(slot, sheet["NumWidth"])
        assert spare == more == 0 and max(picture.size) <= 4096 and row < sheet["NumHeight"]
        return picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    back = opened(sheet["BackURL"])
    return cell(opened(sheet["FaceURL"])), cell(back) if sheet["UniqueBack"] else back


@pytest.fixture
def saved(load):
    def saved(*decks, **choices):
        path = cardforge.write_tts(load("decks:\n" + "".join(decks), SIDES), **choices)
        return json.loads(path.read_bytes())["ObjectStates"]

    yield saved
    opened.cache_clear()


def test_slicing_by_the_sheets_own_numbers_gives_back_each_card_to_its_last_pixel(saved):
    mixed = f"{cards(range(100, 104))}, {cards([104], ', count: 3')}, {cards(range(105, 108), ', back: b.yaml')}"
    piles = saved(deck("many", cards(range(1, 73)), "20x28mm"), deck("mixed", mixed, "micro"))
    every = [card for pile in piles for card in pile["ContainedObjects"]]
    sheets = {key: sheet for pile in piles for key, sheet in pile["CustomDeck"].items()}

    assert Counter(int(card["Nickname"]) for card in every) == Counter([*range(1, 73), *range(100, 108), 104, 104])
    assert [(s["NumWidth"] * s["NumHeight"], s["UniqueBack"]) for s in sheets.values()] == [
        (70, False),
        (4, False),
        (6, False),
        (4, True),
    ]
    assert all(pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] for pile in piles)
    assert len({thing["GUID"] for thing in (*piles, *every)}) == len(every) + 2
    assert piles[1]["Transform"]["posX"] > piles[0]["Transform"]["posX"] + 1
    for card in every:
        n, (face, back) = int(card["Nickname"]), sides(card)
        assert [color for _, color in face.getcolors()] == [(n, 0, 0)]
        assert [color for _, color in back.getcolors()] == [(0, 0, n if n > 104 else 255)]


def test_a_full_sheet_of_poker_cards_stays_within_the_limit_and_sharp(saved):
    (pile,) = saved(deck("d", cards(range(36))))

    assert [sides(pile["ContainedObjects"][n])[0].size for n in (34, 35)] == [(585, 819), (750, 1050)]


def test_a_lone_card_is_not_a_deck_but_two_copies_are(saved):
    lone, pair = saved(deck("one", "{name: '[A]', n: 9}", "micro"), deck("two", cards([1], ", count: 2"), "micro"))

    assert (lone["Name"], lone["Nickname"], lone["Transform"]["scaleX"]) == ("CardCustom", "(A)", 0.5)
    assert "DeckIDs" not in lone and sides(lone)[0].getpixel((0, 0)) == (9, 0, 0)
    assert (pair["Name"], pair["DeckIDs"]) == ("DeckCustom", [200, 200])


def test_landscape_cards_lie_flat_or_are_held_sideways(saved):
    wide = deck("d", "{name: A, count: 2}", "poker landscape", "top.yaml", "top.yaml")
    (flat,), (held,) = saved(wide), saved(wide, sideways=True)
    face, back = sides(held["ContainedObjects"][0])

    assert sides(flat["ContainedObjects"][0])[0].size == (1050, 750) and not flat["SidewaysCard"]
    assert held["SidewaysCard"] and all(card["SidewaysCard"] for card in held["ContainedObjects"])
    assert extent_of(face, GREEN) == approx((691, 0, 750, 1050), abs=1)
    assert extent_of(back, GREEN) == approx((0, 0, 59, 1050), abs=1)


def test_hosted_pictures_get_a_new_address_when_they_change(saved):
    def sheet(n):
        return saved(deck("d", cards([n]), "micro"), base_url="https://example.org/cards")[0]["CustomDeck"]["1"]

    first, again, other = sheet(1), sheet(1), sheet(2)

    assert first == again and first["FaceURL"] != other["FaceURL"] and first["BackURL"] == other["BackURL"]
    assert Path(first["FaceURL"].replace("https://example.org/cards", "out/game/tts")).is_file()
    with pytest.raises(ValueError, match="not the address of a folder"):
        saved(deck("d", cards([1])), base_url="example.org")


def test_tokens_come_when_asked_for_and_round_ones_are_round(write, run):
    write({"game.yaml": "card_size: micro\ndecks: {d: {cards: [A]}}\ncomponents: {c: {round: true, cards: [C]}}"})

    def shapes(*arguments):
        states = json.loads(Path(run("tts", "game", *arguments).stdout.strip()).read_bytes())["ObjectStates"]
        return [sheet["Type"] for state in states for sheet in state["CustomDeck"].values()]

    assert (shapes(), shapes("--parts")) == ([0], [0, 4])
    with Image.open("out/game/tts/game.png") as thumbnail:
        assert thumbnail.size == (256, 256)


def states_of(game, **choices):
    return json.loads(cardforge.write_tts(game, **choices).read_bytes())["ObjectStates"]


def test_a_card_is_described_by_its_rules_text_without_markup(load):
    game = load("""
        card_size: micro
        keywords: {Guard: {reminder: Attacked first.}}
        decks:
          d:
            cards:
              - {name: A, text: "**Heal** 2{heart}.<br>[Guard] [b]x[/b]"}
              - {name: B}
        """)
    (pile,) = states_of(game)
    first, second = (card["Description"] for card in pile["ContainedObjects"])

    assert first == "Heal 2 heart.\nGuard (b)x(/b)"
    assert second == ""


def test_the_tokens_boards_and_dice_of_the_table_come_unasked(load):
    game = load("""
        card_size: micro
        decks: {d: {cards: [A, B]}}
        components:
          coins: {shape: hex, cards: [{name: Coin, count: 3}]}
          map: {kind: board, card_size: 200x100mm, cards: [Map]}
          spare: {cards: [Spare]}
        table: {tokens: {coins: all}, board: map, dice: {d6: 2, d20: 1, d7: 1}}
        """)
    found = []
    cards, coins, board, *dice = states_of(game, sideways=True, on_finding=found.append)

    assert [die["Name"] for die in dice] == ["Die_6", "Die_6", "Die_20"]
    assert [finding.code for finding in found] == ["O032"]
    assert [thing["Transform"]["rotZ"] for thing in (cards, coins, board)] == [180, 0, 0]
    assert [sheet["Type"] for sheet in coins["CustomDeck"].values()] == [3]
    assert (board["Nickname"], board["Hands"], board["SidewaysCard"]) == ("Map", False, False)
    # The board is 100 mm deep, which is 3.5 of the game's units.
    assert board["Transform"]["posZ"] > 3.5 / 2 > 0 > dice[0]["Transform"]["posZ"]
    assert len(states_of(game, parts=True)) == 7 and len(states_of(game, decks=["d"])) == 1
