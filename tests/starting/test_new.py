import json
import random
import re
import shlex
from pathlib import Path

import pytest
from support import PROJECT, RED, codes, front, image_file, pixels, runs
from workbook_writer import xlsx, zipped

import cardforge


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def cards_of(game):
    return [card.to_dict() for card in cardforge.load_game(game).cards]


def test_a_new_game_is_clean_with_its_comments_taken_up_too(run):
    assert run("new", "null: #1").exit_code == 0
    assert cardforge.lint(game := cardforge.load_game("null: #1")) == []
    assert (game.name, game.decks[0].count) == ("Null: #1", 16)

    for name in ("game.yaml", "card.yaml"):
        path = Path("null: #1", name)
        path.write_text(re.sub(r"(?m)^  # (?=heroes| |- )", "  ", path.read_text(encoding="utf-8")), encoding="utf-8")
    game = cardforge.load_game("null: #1")
    assert [deck.id for deck in game.decks] == ["actions", "heroes"]
    assert [found for found in cardforge.lint(game) if found.code[0] in "LT"] == []


@pytest.mark.parametrize("name", ["game.yaml", "game.yml", "actions.csv", ".schemas/game.json"])
def test_nothing_is_overwritten(write, run, name):
    result = run("new", folder := write({name: "mine"}))

    assert (result.exit_code, files_in(folder)) == (2, {name: b"mine"})
    assert "exists already" in result.stderr


def test_from_a_spreadsheet_the_guesses_are_written_down_and_its_art_comes_along(write):
    sheets = {"Items": [["My game"], ["Titel", "Anzahl", "Bild", "ID"], ["A", 2, "Art\\A.png", 1], ["B", 1, None, 1]]}
    files = {"b.xlsx": xlsx(sheets | {"Ships": [["Ship", "Speed"], ["C", 2]]}), "art/a.png": image_file((900, 900))}
    source = write(files | {"private.txt": "x"}) / "b.xlsx"
    cardforge.new_game("g", source)

    assert cards_of("g") == cards_of(source)
    assert cardforge.lint(cardforge.load_game("g")) == []
    assert set(files_in("g")) == {*files, "game.yaml", ".schemas/game.json", ".schemas/template.json"}


def test_a_game_can_start_beside_its_spreadsheet(write, run):
    folder = write({"c.csv": "Torch,2\n"})

    assert run("new", folder, "--from", folder / "c.csv", "--column", "name=A", "--column", "count=B").exit_code == 0
    assert [(card["name"], card["count"]) for card in cards_of(folder)] == [("Torch", 2)]


@pytest.mark.parametrize("name", ["bang", "two-player"])
def test_from_a_bundled_game(name):
    cardforge.new_game("g", name)

    assert cards_of("g") == cards_of(name)
    assert codes(cardforge.lint(cardforge.load_game("g"))) == codes(cardforge.lint(cardforge.load_game(name)))


def layer(kind, value, **more):
    return {"type": kind, "valueType": "dynamic", "value": value, "x": 0, "y": 0, "w": 103, "h": 160} | more


def room(types, copies, layers, members=(), more=(), **deck):
    deck = {
        "id": "d",
        "type": "cardDeck",
        "parent": "h",
        "cardTypes": types,
        "faceTemplate": {"objects": layers},
    } | deck
    cards = [{"type": "card", "deck": "d", "cardType": key} for key in copies]
    widgets = [None, {"id": "x"}, {"id": "h", "type": "cardPile", "label": "Loot"}, deck, *cards, *more]
    Path("r.pcio").write_bytes(zipped({"widgets.json": json.dumps(widgets), **dict(members)}))
    return "r.pcio"


def test_a_rooms_decks_copies_text_and_pictures_come_through(run):
    types = {
        "a": {"label": "Fox.png", "says": "Take *two* {gold}", "pic": "package://userassets/1", "count": "9"},
        "b": {"says": "=1+1", "pic": "https://example.invalid/b.png"},
        "c": {"label": "Unused"},
    }
    layers = [layer("image", "pic"), layer("text", "says", fontSize="9", h=None, color="rgba(0, 0, 0, 1)")]
    back = {"objects": [layer("text", "{{ 7*7 }}", valueType="static")]}
    members = {"userassets/1": image_file((700, 1090), format="GIF")}
    result = run("new", "g", "--from", room(types, "aabz", layers, members, backTemplate=back))
    game = cardforge.load_game("g")

    assert [(card.deck, card.name, card.count) for card in game.cards] == [("loot", "Fox", 2), ("loot", "=1+1", 1)]
    assert game.cards[0].get("own count") == "9"
    assert cardforge.lint(game) == []
    assert " ".join(run.text for run in runs(front(game))) == "Take *two* {gold}"
    assert pixels(front(game), 25).getpixel((28, 80)) == RED
    assert b"\n =1+1," in files_in("g")["loot.csv"]
    assert "1 picture that the room only links to" in result.stderr
    assert "1 card whose deck or face is missing" in result.stderr


def test_an_exported_room_comes_back(load):
    game = load(
        """
        decks: {a: {cards: [{name: A, count: 3}, {name: B, back: party}]}, b: {card_size: tarot, cards: [C]}}
        """
    )
    cardforge.new_game("g", cardforge.write_room(game, "r.pcio"))
    again = cardforge.load_game("g")

    assert sorted((card.name, card.count) for card in again.cards) == [("A", 3), ("B", 1), ("C", 1)]
    assert sorted(deck.size for deck in again.decks) == [deck.size for deck in game.decks]
    assert all(path.stat().st_size for path in cardforge.build(again, "out").values())


def test_a_members_name_never_becomes_a_path(tmp_path):
    names = ["../../escaped.png", f"{tmp_path}/escaped.png", "..\\escaped.png"]
    types = {str(n): {"label": "../CON", "pic": f"package://{name}"} for n, name in enumerate(names)}
    members = dict.fromkeys(names, image_file((9, 9)))
    cardforge.new_game("deep/er/g", room(types, "012", [layer("image", "pic")], members, collectionName="../con"))

    assert [name for name in files_in(".") if not name.startswith("deep/er/g/")] == ["r.pcio"]
    assert sorted(files_in("deep/er/g/art")) == ["001-con.png", "002-con.png", "003-con.png"]


def test_a_cut_off_room_is_a_finding_and_writes_nothing(run):
    data = Path(room({"a": {"label": "A"}}, "a", [])).read_bytes()
    for length in range(0, len(data), 40):
        Path("r.pcio").write_bytes(data[:length])
        result = run("new", "g", "--from", "r.pcio")

        assert (result.exit_code, Path("g").exists()) == (1, False)
        assert "r.pcio: error[L001]: this room is damaged or cut off" in result.stderr


def test_any_room_gives_a_game_that_reads(tmp_path):
    dice = random.Random(5)
    odd = [
        None,
        "",
        "x",
        "{{",
        "a'b\"",
        "name",
        "label",
        "\ud800",
        "\x85",
        -5,
        0,
        1e99,
        0.01,
        50,
        [],
        {},
        "package://x",
    ]
    for number in range(60):
        keys = ("value", "valueType", "x", "y", "w", "h", "fontSize", "color", "textAlign")
        layers = [layer(dice.choice(["text", "image"]), "x") | {dice.choice(keys): dice.choice(odd)} for _ in range(3)]
        types = {key: {str(dice.choice(odd)): dice.choice(odd) for _ in range(3)} for key in "ab"}
        more = {dice.choice(["cardWidth", "cardHeight", "collectionName", "backTemplate", "parent"]): dice.choice(odd)}
        cardforge.new_game(f"g{number}", room(types, "abb", layers, **more))
        game = cardforge.load_game(f"g{number}")

        assert [card.count for card in game.cards] == [1, 2]
        assert [str(found) for found in cardforge.lint(game) if found.code[0] == "L" or found.code == "T001"] == []


def test_the_tutorial_works(run):
    page = (PROJECT / "docs/tutorial.md").read_text(encoding="utf-8")
    commands = 0
    for name, language, block in re.findall(r"(?:`([\w./]+)`[^`\n]*:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL):
        if language in ("csv", "yaml"):
            Path(name).write_text(block, encoding="utf-8")
        for line in block.splitlines() if language == "sh" else ():
            if (words := shlex.split(line, comments=True))[1] != "preview":
                result, commands = run(*words[1:]), commands + 1
                assert result.exit_code == 0, result.output
    game = cardforge.load_game("harbour")

    assert commands == 5
    assert cardforge.lint(game) == []
    assert {"Deckhand", "CREW"} <= {run.text for run in runs(front(game))}
    assert Path("out/harbour/harbour.pdf").read_bytes().startswith(b"%PDF")
    assert Path("out/harbour/harbour.pcio").read_bytes().startswith(b"PK")
