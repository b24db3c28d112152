"""A folder of pictures is a game, or a deck's cards."""

import random
import zipfile

import pytest
from pdf_reader import read_pages
from PIL import Image, ImageChops
from pytest import approx
from support import BLUE, RED, codes, image_file, only, pictures, pixels, svg

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.fingerprint import fingerprint

CARD = image_file((750, 1050))
BACK = image_file((750, 1050), "blue")


@pytest.fixture
def folder(write):
    """Loads a folder that holds these names, or these files."""

    def folder(files, **options):
        return cardforge.load_game(write(files if isinstance(files, dict) else dict.fromkeys(files, CARD)), **options)

    return folder


def listed(game):
    return [(str(card.name), card.count, card.get("back")) for card in game.cards]


def warnings(game):
    return [finding for finding in cardforge.lint(game) if finding.severity != "note"]


def test_folders_with_alike_names_are_decks_without_a_warning(folder):
    game = folder(["adventurers1/a.png", "adventurers2/b.png"])

    assert ([deck.id for deck in game.decks], warnings(game)) == (["adventurers1", "adventurers2"], [])


def test_each_picture_is_a_card_in_natural_order(folder):
    game = folder(["card10.png", "card2.PNG", "Éclair.png", "zebra.png", "Card1.png", "3x3 grid.png"])

    assert [card.name for card in game.cards] == ["3x3 grid", "Card1", "card2", "card10", "Éclair", "zebra"]
    assert (game.id, [deck.id for deck in game.decks], warnings(game)) == ("game", ["game"], [])


@pytest.mark.parametrize(
    ("names", "cards"),
    [
        (["Imp.png", "back.png"], [("Imp", 1, "back.png")]),
        (["Imp.png", "backCard.png"], [("Imp", 1, "backCard.png")]),
        (["frontsite/Imp.png", "backsite/back_of_card.png"], [("Imp", 1, "backsite/back_of_card.png")]),
        (["Imp.png", "Card Back.png"], [("Imp", 1, "Card Back.png")]),
        (["3x Imp.png", "Imp-back.png", "Orc.png", "BACK.png"], [("Imp", 3, "Imp-back.png"), ("Orc", 1, "BACK.png")]),
        (["Imp[face,3].png", "Imp[back].png"], [("Imp", 3, "Imp[back].png")]),
        (["Imp.png", "imp[back,2].png"], [("Imp", 1, "imp[back,2].png")]),
        (["Coin[all,4].png"], [("Coin", 4, "Coin[all,4].png")]),
        (["001front.png", "001back.png"], [("001", 1, "001back.png")]),
        (["fronts/1.png", "backs/1.png", "fronts/2.png"], [("1", 1, "backs/1.png"), ("2", 1, None)]),
        (["fronts/1.png", "backs/blue.png"], [("1", 1, "backs/blue.png")]),
        (["Horseback.png", "Cold Front.png", "0x Old.png"], [("Cold Front", 1, None), ("Horseback", 1, None)]),
        (["Strike Back.png", "Imp.png"], [("Imp", 1, None), ("Strike Back", 1, None)]),
        (["Imp (x3).png", "Orc - 2 copies.png", "4xBat.png"], [("Bat", 4, None), ("Imp", 3, None), ("Orc", 2, None)]),
        (["Imp x3.png", "Orc_x2.png", "Imp-back.png"], [("Imp", 3, "Imp-back.png"), ("Orc", 2, None)]),
        (["Score x2[face].png"], [("Score x2", 1, None)]),
        (["Card Fronts/A.png", "Card Backs/A.png"], [("A", 1, "Card Backs/A.png")]),
        (["c1.png", "c2.png", "back1.png", "back2.png"], [("c1", 1, "back1.png"), ("c2", 1, "back2.png")]),
        (["a_1.png", "b_x.png", "a_back.png", "back_b.png"], [("a_1", 1, "a_back.png"), ("b_x", 1, "back_b.png")]),
        (["Hero 1.png", "Hero Back.png"], [("Hero 1", 1, "Hero Back.png")]),
        (["Strike Back.png", "Strike First.png"], [("Strike Back", 1, None), ("Strike First", 1, None)]),
        (["Cards/Heroes/a.png", "Backs/Hero Back.png"], [("a", 1, "Backs/Hero Back.png")]),
        (["Take Cover.png", "Rules.png", "Imp.png"], [("Imp", 1, None), ("Rules", 1, None), ("Take Cover", 1, None)]),
        ([" {{ x }}.png", "=1+1.png"], [("=1+1", 1, None), ("{{ x }}", 1, None)]),
    ],
)
def test_names_give_backs_and_copies(folder, names, cards):
    game = folder(names)

    assert (listed(game), warnings(game)) == (cards, [])


@pytest.mark.parametrize(
    ("names", "cards", "says"),
    [
        (["Imp.png", "red_back.png"], [("Imp", 1, "red_back.png")], "the back of them all"),
        (["Imp.png", "back.png", "Orc-back.png"], [("Imp", 1, "back.png"), ("Orc-back", 1, "back.png")], "as a card"),
        (["Imp.png", "back.png", "Orc[back].png"], [("Imp", 1, "back.png")], "1 back of no card"),
        (["Imp.png", "CARD_BACK_RED.png", "CARD_BACK_BLUE.png"], [("Imp", 1, "CARD_BACK_BLUE.png")], "several backs"),
        (["Imp.png", "back_red.png", "back_blue.png"], [("Imp", 1, "back_blue.png")], "not back_red.png"),
        (["Imp.png", "back.png", "back2.png"], [("Imp", 1, "back.png")], "not back2.png"),
        (["Imp.png", "Score x2.png"], [("Imp", 1, None), ("Score x2", 1, None)], "not for copies"),
        (["Score x2.png", "Score x3.png"], [("Score x2", 1, None), ("Score x3", 1, None)], "not for copies"),
        (["01a.png", "01b.png"], [("01a", 1, None), ("01b", 1, None)], "come in pairs"),
        (["Imp.png", "Imp.jpg", "Imp@2x.png"], [("Imp", 1, None)], "2 pictures left out"),
        (["Imp.png", "Orc.heic"], [("Imp", 1, None)], "Orc.heic"),
        (["Imp.png", "cards.csv"], [("Imp", 1, None)], "whole card"),
    ],
)
def test_a_doubt_that_changes_the_cards_is_a_warning(folder, names, cards, says):
    game = folder(names)

    assert listed(game) == cards
    assert says in only(warnings(game)).message


def test_each_subfolder_is_a_deck_with_the_nearest_back(folder):
    names = ["back.png", "Heroes/a.png", "Heroes/back.png", "loot/b.png", "loot/rare/c.png", "x/d.png", "x-back.png"]
    game = folder(names)

    assert [(deck.id, deck.name) for deck in game.decks][:2] == [("heroes", "Heroes"), ("loot", "Loot")]
    assert [(card.deck, card.get("back")) for card in game.cards] == [
        ("heroes", "Heroes/back.png"),
        ("loot", "back.png"),
        ("loot-rare", "back.png"),
        ("x", "x-back.png"),
    ]


def test_stray_files_cost_a_note_and_a_damaged_picture_a_warning(folder):
    strays = ["README.md", "rules.pdf", ".DS_Store", "Thumbs.db", "__MACOSX/._a.png", "._a.png", "broken.png"]
    game = folder({"a.png": CARD, "b.png": CARD, **dict.fromkeys(strays, b"junk")})

    assert [card.name for card in game.cards] == ["a", "b", "broken"]
    assert "2 other files left out: README.md, rules.pdf" in [finding.message for finding in cardforge.lint(game)]
    assert codes(warnings(game)) == ["T015"]
    assert cardforge.write_pdf(game).exists()


def test_rules_and_packaging_of_another_size_are_no_cards(folder):
    page, square, tarot = image_file((1654, 2339)), image_file((1500, 1500)), image_file((825, 1425))
    extras = {"rulebook.png": page, "Rules/page1.png": page, "box cover.png": square}
    game = folder({"Imp.png": CARD, "rules card.png": tarot, "Logo[face].png": square, **extras})

    assert sorted(card.name for deck in game.all_decks for card in deck.cards) == ["Imp", "Logo", "rules card"]
    assert only(warnings(game)).message.endswith("not a card's: box cover.png, rulebook.png, page1.png")


def test_a_scanned_page_of_rules_is_left_out_beside_cards_with_as_many_pixels(folder):
    game = folder({"Imp.png": image_file((1500, 2100)), "rules 1.png": image_file((1654, 2339), dpi=(200, 200))})

    assert ([card.name for card in game.cards], game.components) == (["Imp"], ())


def test_a_page_is_not_shrunk_to_a_card_and_takes_no_cards_back(folder):
    others = {"sheet 1.png": image_file((2480, 3508)), "tile.png": image_file((750, 750))}
    game = folder({"a.png": CARD, "b.png": CARD, "back.png": BACK, **others})

    assert listed(game) == [("a", 1, "back.png"), ("b", 1, "back.png"), ("tile", 1, None)]
    assert [(part.size, part.cards[0].get("back")) for part in game.components] == [((210, 297), None)]
    assert "a sheet is not cut into cards" in only(warnings(game)).message


def test_new_keeps_what_was_guessed(write):
    names = ["Score x2[face].png", "Twice x2[face].png", "hero_1.png", "hero_back.png", "Imp (x3).png"]
    source = write(dict.fromkeys(names, CARD))
    cardforge.new_game("mine", source)
    old, new = cardforge.load_game(source), cardforge.load_game("mine")

    assert (summary(new), warnings(new)) == (summary(old), [])
    assert [card.name for card in new.cards if card.get("back")] == ["hero_1"]


def test_nothing_outside_the_folder_is_read(write, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/secret.png").write_bytes(CARD)
    home = write({"a.png": CARD})
    (home / "link.png").symlink_to(tmp_path / "outside/secret.png")
    (home / "linked").symlink_to(tmp_path / "outside")
    game = cardforge.load_game(home)

    assert ([card.name for card in game.cards], codes(warnings(game))) == (["a"], ["T048", "T048"])
    (home / "game.yaml").write_text("decks: {d: {cards: ../outside}}")
    assert "L007" in codes(cardforge.lint(cardforge.load_game(home)))


def test_a_folder_with_no_cards_says_so(write, folder):
    with pytest.raises(FileNotFoundError, match="no pictures"):
        cardforge.load_game(write({"notes.txt": "x"}))
    assert "no picture of a card's face" in only(warnings(folder(["back.png"]))).message


@pytest.mark.parametrize(
    ("pixel_size", "dpi", "options", "size", "picture_width"),
    [
        ((750, 1050), None, {}, (63.5, 88.9), 63.5),
        ((825, 1125), 72, {}, (63.5, 88.9), 69.85),
        ((1644, 2244), None, {}, (63.5, 88.9), 69.596),
        ((744, 1039), 300, {}, (63, 88), 63),
        ((900, 1500), None, {}, (69.85, 120.65), 76.2),
        ((525, 750), None, {}, (44.45, 63.5), 44.45),
        ((1050, 750), None, {}, (88.9, 63.5), 88.9),
        ((488, 680), 96, {}, (63.5, 88.9), 63.5),
        ((1500, 2100), 300, {}, (63.5, 88.9), 63.5),
        ((531, 827), 300, {}, (45, 70), 45),
        ((602, 898), 300, {"image_bleed": 3}, (45, 70), 50.97),
        ((600, 900), None, {}, (59.3, 88.9), 59.3),
        ((750, 1050), 300, {"card_size": "micro"}, (31.75, 44.45), 31.75),
        ((1050, 750), None, {"card_size": "euro-poker"}, (88, 63), 88),
        ((825, 1125), None, {"card_size": "poker", "image_bleed": 0}, (63.5, 88.9), 63.5),
        ((1000, 1000), None, {"card_size": "50x50mm", "image_bleed": "0.125in"}, (50, 50), 56.35),
    ],
)
def test_the_size_comes_from_resolution_and_shape(folder, pixel_size, dpi, options, size, picture_width):
    game = folder({"a.png": image_file(pixel_size, **({"dpi": (dpi, dpi)} if dpi else {}))}, **options)
    (sides,) = lay_out(game).sides.values()

    assert game.decks[0].size == approx(size)
    assert pictures(sides.front)[0].rect.width == approx(picture_width, abs=0.01)


def test_an_svg_has_its_own_size(folder):
    game = folder({"a.svg": svg(box="0 0 100 150").replace("<svg", '<svg width="40mm" height="60mm"')})

    assert game.decks[0].size == (40, 60)


def test_a_landscape_card_is_turned_to_join_its_deck_and_another_size_is_a_deck(folder):
    wide, tarot = image_file((1050, 750), right="blue"), image_file((825, 1425))
    game = folder({"a.png": CARD, "b.png": CARD, "wide.png": wide, "big.png": tarot})
    turned = pixels(lay_out(game).sides[game.decks[0].cards[-1]].front)

    assert [(deck.id, deck.count) for deck in game.decks] == [("game", 3), ("game-tarot", 1)]
    assert [turned.getpixel((300, y)) for y in (0, 430, 460, 888)] == [RED, RED, BLUE, BLUE]
    assert warnings(game) == []


def test_scans_that_differ_a_little_are_one_deck(folder):
    dice = random.Random(0)
    sizes = [(dice.randint(740, 756), dice.randint(1036, 1056)) for _ in range(12)]
    game = folder({f"{number}.png": image_file(size, dpi=(300, 300)) for number, size in enumerate(sizes)})
    (deck,) = game.decks

    assert {pictures(sides.front)[0].rect.size for sides in lay_out(game).sides.values()} == {deck.size}
    assert warnings(game) == []


@pytest.mark.parametrize(
    ("odd_size", "odd_count", "counts"),
    [((600, 930), 1, [5]), ((600, 930), 3, [4, 3]), ((700, 700), 1, [4, 1])],
)
def test_a_stray_picture_of_nearly_the_decks_shape_stays_in_it(folder, odd_size, odd_count, counts):
    odd = {f"odd{number}.png": image_file(odd_size) for number in range(odd_count)}
    game = folder({**dict.fromkeys(["a.png", "b.png", "c.png", "d.png"], CARD), **odd})

    assert [deck.count for deck in game.decks] == counts
    assert game.decks[0].size == (63.5, 88.9)


def test_a_picture_of_another_shape_is_never_cropped(folder):
    game = folder({"a.png": image_file((1000, 1000))}, card_size="poker")
    (sides,) = lay_out(game).sides.values()

    assert pictures(sides.front)[0].rect == approx((0, 12.7, 63.5, 63.5))
    assert (pixels(sides.front).getpixel((5, 5)), codes(warnings(game))) == (RED, ["T045"])


def test_a_picture_larger_than_paper_is_a_board(folder):
    game = folder({"a.png": CARD, "map.png": image_file((2400, 1800), dpi=(150, 150))})

    assert [(part.kind, part.size) for part in game.components] == [("board", (406.4, 304.8))]


def test_build_gives_sheets_and_a_room_and_the_same_again_from_inside(run, write, monkeypatch):
    home = write({"3x Imp.png": CARD, "Orc.png": image_file((825, 1125), "green"), "back.png": BACK})
    monkeypatch.chdir(home)

    assert run("build", ".").exit_code == run("build", ".", "-o", "print").exit_code == 0
    front, back = read_pages(home / "out/game/game.pdf")
    assert (len(front.cards), len(back.cards)) == (4, 4)
    assert zipfile.is_zipfile(home / "out/game/game.pcio")
    assert listed(cardforge.load_game(".")) == [("Imp", 3, "back.png"), ("Orc", 1, "back.png")]


def test_a_decks_cards_may_be_a_folder(load):
    files = {"big/2x a.png": image_file((900, 1500)), "big/back.png": image_file((900, 1500)), "art/b.png": CARD}
    decks = "big: {cards: big, shared: [{name: a, cost: 2}]}, art: {cards: art, template: full-art, card_size: mini}"
    game = load(f"decks: {{{decks}}}", files)
    big, art = game.decks

    assert (big.size, big.count, big.cards[0].get("cost"), art.size) == ((69.85, 120.65), 2, "2", (44.45, 63.5))
    assert [len(lay_out(game).sides[deck.cards[0]].front.marks) > 1 for deck in game.decks] == [False, True]
    assert warnings(game) == []


def test_an_expansion_adds_pictures_to_a_deck_without_changing_its_other_cards(write):
    base = "card_size: euro-poker\ndecks: {d: {cards: [Old]}}"
    home = write({"base/game.yaml": base, "game.yaml": "extends: base\ndecks: {d: {cards: new}}", "new/a.png": CARD})
    extended, alone = (lay_out(cardforge.load_game(path)).sides.values() for path in (home, home / "base"))
    (old, new), (original,) = extended, alone

    assert fingerprint(old.front) == fingerprint(original.front)
    assert (pictures(new.front)[0].rect, new.back) == (approx((0, 0, 63, 88)), old.back)


GAME = """
decks:
  spells: {template: t.yaml, cards: [{name: "=Zap: 1/2", count: 3}, {name: Fall back, back: none}]}
  heroes: {template: t.yaml, card_size: tarot, cards: [{name: Ann, count: 2}]}
"""
TEMPLATE = {"t.yaml": "background: red\nlayers: [{text: '{{ name }}'}]"}


def summary(game):
    return sorted((card.deck, str(card.name), card.count, game.deck(card.deck).size) for card in game.cards)


@pytest.mark.parametrize("options", [{}, {"bleed": 3, "dpi": 200}, {"vendor": "tgc"}, {"vendor": "mpc"}], ids=str)
def test_what_images_wrote_reads_back(load, tmp_path, options):
    game = load(GAME, TEMPLATE)
    cardforge.write_images(game, "first", **options)
    again = cardforge.load_game("first")

    assert (summary(again), warnings(again)) == (summary(game), [])
    for path in cardforge.write_images(again, "second", **options) if "vendor" in options else ():
        if path.suffix == ".png":
            with Image.open(path) as second, Image.open("first" / path.relative_to("second")) as first:
                assert ImageChops.difference(first, second).getbbox() is None


def test_counts_csv_may_be_edited_and_its_faults_have_lines(folder):
    counts = "face;back;copies\na.png;;5\ngone.png;;1\n../x.png;;1\nb.png;;many\n"
    game = folder({"counts.csv": counts, "a.png": CARD, "b.png": CARD})

    assert listed(game) == [("a", 5, "none")]
    assert [finding.place.line for finding in warnings(game) if finding.place.line] == [3, 4, 5]


def test_new_makes_a_game_that_grows_by_a_picture(write, run, tmp_path):
    wide = image_file((1500, 900))
    source = write(
        {"3x Imp.png": CARD, "Imp-back.png": CARD, "Go back[face].png": CARD, "back.png": BACK, "x/b.png": wide}
    )

    assert run("new", "mine", "--from", source).exit_code == 0
    old, new = cardforge.load_game(source), cardforge.load_game("mine")
    assert summary(new) == summary(old)
    assert list(lay_out(new).sides.values()) == list(lay_out(old).sides.values())
    (tmp_path / "mine/game/Orc.png").write_bytes(CARD)
    assert len(cardforge.load_game("mine").cards) == len(new.cards) + 1


def test_new_keeps_odd_names_from_counts_csv_inside_the_folder(load):
    cardforge.write_images(load(GAME.replace("Ann", "../../Ann"), TEMPLATE), "pictures", dpi=150)
    cardforge.new_game("mine", "pictures")

    assert [(card.name, card.count) for card in cardforge.load_game("mine").cards] == [
        ("=Zap 12", 3),
        ("Fall back", 1),
        ("Ann", 2),
    ]


def test_new_in_a_folder_of_two_sizes_copies_those_decks_and_changes_no_file(write):
    tarot = image_file((825, 1425))
    home = write({"2x a.png": CARD, "b.png": CARD, "big.png": tarot, "decks/c.png": CARD})
    files = {path: path.read_bytes() for path in home.rglob("*.png")}
    before = cardforge.load_game(home)
    cardforge.new_game(home, home)
    after = cardforge.load_game(home)

    assert [(deck.id, deck.size, deck.count) for deck in after.decks] == [
        (deck.id, deck.size, deck.count) for deck in before.decks
    ]
    assert sorted(path.name for path in (home / "decks-2").rglob("*.png")) == ["2x a.png", "b.png", "big.png"]
    assert {path: path.read_bytes() for path in files} == files
    assert warnings(after) == []


def test_a_game_among_its_pictures_is_no_stray_file(write):
    home = write({"a.png": CARD})
    cardforge.new_game(home, home)

    assert cardforge.lint(cardforge.load_game(home)) == []


def test_new_in_the_folder_itself_copies_nothing(write):
    home = write({"heroes/a.png": CARD, "loot/2x b.png": CARD, "back.png": BACK})
    before = list(lay_out(cardforge.load_game(home)).sides.values())
    cardforge.new_game(home, home)
    after = lay_out(cardforge.load_game(home)).sides.values()

    assert len(list(home.rglob("*.png"))) == 3
    assert [list(map(fingerprint, sides)) for sides in after] == [list(map(fingerprint, sides)) for sides in before]
