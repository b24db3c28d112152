"""diff, and the versions that it and `print --since` take."""

import gc
import hashlib
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from pdf_reader import read_pages
from pytest import approx
from support import image_file
from tree import snapshot

import cardforge

OLD = """name,count,type,cost,text
Knight,3,Unit,2,Must be attacked first.
Wolf,4,Unit,1,Gets +1 power for each other Wolf.
Frost,2,Spell,2,Freeze a unit until your next turn.
Goblin,1,Unit,1,Attacks every turn if able.
"""
NEW = """name,count,type,cost,text
Dragon,1,Unit,7,Deal 2 damage to all.
Goblin,3,Unit,1,Attacks every turn if able.
Knight,3,Unit,3,Must be attacked first.
Dire Wolf,4,Unit,1,Gets +1 power for each other Dire Wolf.
"""
GAME = "name: Duel\nsetup: {hand: 1}\nplayers: 2\ndecks: {units: {cards: units.csv}}"


@pytest.fixture
def versions(write):
    return write({"v1/game.yaml": GAME, "v1/units.csv": OLD, "v2/game.yaml": GAME, "v2/units.csv": NEW})


@pytest.fixture
def compare(write):
    """The JSON for two lists of cards."""

    def compare(old, new):
        files = {f"{name}/game.yaml": f"decks: {{d: {{cards: [{cards}]}}}}" for name, cards in (("a", old), ("b", new))}
        return cardforge.diff(*(cardforge.load_game(write(files) / name) for name in "ab")).to_dict()

    return compare


@pytest.fixture
def commit():
    if not shutil.which("git"):
        pytest.skip("needs git")

    def commit(tag):
        for arguments in ("init -q", "add -A", "commit -qm edit --no-gpg-sign", f"tag {tag}"):
            subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=", *arguments.split()], check=True)

    return commit


def changes(result):
    return [(entry["name"], entry["fields"]) for entry in result["changed"]]


def test_the_json_has_cards_composition_and_odds(versions, run):
    result = json.loads(run("diff", versions / "v1", versions / "v2", "--format", "json").stdout)
    (deck,) = result["composition"]

    assert result["added"] == [{"deck": "units", "id": "dragon", "name": "Dragon"}]
    assert result["removed"] == [{"deck": "units", "id": "frost", "name": "Frost"}]
    assert result["changed"][1] == {"deck": "units", "id": "knight", "name": "Knight", "fields": {"cost": ["2", "3"]}}
    assert result["changed"][2]["fields"]["name"] == ["Wolf", "Dire Wolf"]
    assert deck["cards"] == [10, 11] and deck["fields"]["type"] == {"Unit": [8, 11], "Spell": [2, 0]}
    assert deck["means"]["cost"] == approx([15 / 10, 23 / 11])
    assert {shift["cards"][0]: shift["chance"] for shift in result["odds"]} == {
        "Dire Wolf": approx([4 / 10, 4 / 11]),
        "Goblin": approx([1 / 10, 3 / 11]),
        "Knight": approx([3 / 10, 3 / 11]),
    }


def test_the_text_says_it_in_a_designers_words(versions, run):
    lines = [line.strip() for line in run("diff", versions / "v1", versions / "v2").stdout.splitlines()]

    assert {"Knight: cost 2 → 3", "2 × Frost", "units: 10 → 11 cards"} <= set(lines)
    assert 'Wolf → Dire Wolf: text "…for each other Wolf." → "…for each other Dire Wolf."' in lines
    assert "Goblin in an opening hand of 1: 10.0% → 27.3%" in lines
    assert lines[-1] == "Duel: 2 changed, 1 renamed, 1 added, 1 removed."


def test_files_of_different_names_in_another_order_are_the_same_cards(write, run):
    header, *rows = OLD.splitlines()
    folder = write({"cards-v1.csv": OLD, "final.csv": "\n".join([header, *reversed(rows)])})

    assert run("diff", folder / "cards-v1.csv", folder / "final.csv").stdout == "The cards are the same.\n"


def test_a_flips_odds_move_with_the_deck(write):
    rules = "rules: {flips: {cards: {Barrel: {needs: {suit: hearts}}}}}\n"
    deck = "decks: {d: {cards: [{name: Barrel, suit: clubs}, {name: Beer, suit: hearts, count: %d}]}}"
    folder = write({"a/game.yaml": rules + deck % 1, "b/game.yaml": rules + deck % 3})

    assert "Barrel to succeed on a flip: 50.0% → 75.0%" in str(
        cardforge.diff(cardforge.load_game(folder / "a"), cardforge.load_game(folder / "b"))
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{name: Knight, cost: 2}, {name: Elf, cost: 1}", "{name: Paladin, cost: 2}, {name: Elf, cost: 1}"),
        ("{name: Knigth}", "{name: Knight}"),
        ("{id: k, name: Knight, text: Guards.}", "{id: k, name: Paladin, text: Heals everyone.}"),
        ("{name: Knight, cost: 2, text: Must be hit first.}", "{name: Paladin, cost: 3, text: Must be hit first.}"),
    ],
)
def test_a_rename_is_recognised(compare, old, new):
    result = compare(old, new)

    assert not result["added"] and not result["removed"] and "name" in result["changed"][0]["fields"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Knight", "Dragon"),
        ("Potion 1", "Potion 2"),
        ("{name: Knight, cost: 2, text: Must be hit first.}", "{name: Dragon, cost: 2, text: Burns all it sees.}"),
        ("{name: Knight, cost: 2}, {name: Elf, cost: 2}", "{name: Dragon, cost: 2}, {name: Elf, cost: 2}"),
    ],
)
def test_a_different_card_is_not_taken_for_a_rename(compare, old, new):
    result = compare(old, new)

    assert (len(result["added"]), len(result["removed"]), result["changed"]) == (1, 1, [])


@pytest.mark.parametrize("seed", range(5))
def test_one_edit_among_shuffled_namesakes_is_one_change(compare, seed):
    shuffler = random.Random(seed)
    cards = [f"{{name: Shot, suit: {suit}, rank: {rank}}}" for suit in ("hearts", "clubs") for rank in range(2, 6)]
    edited = [cards[0].replace("rank: 2", "rank: K"), *cards[1:]]
    shuffler.shuffle(edited)
    result = compare(", ".join(cards), ", ".join(edited))

    assert (result["added"], result["removed"], changes(result)) == ([], [], [("Shot", {"rank": ["2", "K"]})])


def test_a_card_that_moves_to_another_deck_or_gets_a_new_picture(write):
    game = "name: G\ndecks: {d: {cards: [{name: A, art: a.png}%s]}, e: {cards: [C%s]}}"
    files = {"a/game.yaml": game % (", B", ""), "a/a.png": image_file((600, 600), "red")}
    files |= {"b/game.yaml": game % ("", ", B"), "b/a.png": image_file((600, 600), "blue")}
    result = cardforge.diff(*(cardforge.load_game(write(files) / name) for name in "ab")).to_dict()

    assert changes(result) == [("B", {"deck": ["d", "e"]})]
    assert [entry["name"] for entry in result["redrawn"]] == ["A"]


def test_a_version_that_cannot_be_read_is_an_error_and_not_a_loss_of_cards(versions, run):
    (versions / "v2/units.csv").unlink()
    result = run("diff", versions / "v1", versions / "v2")

    assert (result.exit_code, result.stdout) == (1, "") and "units.csv" in result.stderr


@pytest.mark.parametrize("pair", ["v1 game", "HEAD~1 HEAD:game", "v1:game v2", "v1:game/units.csv game/units.csv"])
def test_git_revisions_are_read_without_touching_the_repository(write, run, commit, pair):
    write({"game.yaml": GAME, "units.csv": OLD})
    commit("v1")
    write({"units.csv": NEW})
    commit("v2")
    before = snapshot()

    assert "Knight: cost 2 → 3" in run("diff", *pair.split()).stdout
    assert snapshot() == before


def test_a_revision_has_its_own_base_expansion_and_lfs_pictures_and_is_cleared_away(write, commit):
    picture = image_file((600, 600))
    digest = hashlib.sha256(picture).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(picture)}\n"
    files = {"base/game.yaml": "decks: {d: {cards: [{name: A, art: a.png}]}}", "base/a.png": pointer}
    write(files | {"x/game.yaml": "extends: ../base\ndecks: {d: {cards: [B]}}"})
    commit("v1")
    stored = Path(".git/lfs/objects", digest[:2], digest[2:4], digest)
    stored.parent.mkdir(parents=True)
    stored.write_bytes(picture)
    write({"x/game.yaml": "extends: ../base\ndecks: {d: {cards: [C]}}"})

    old = cardforge.load_revision("game/base", "v1", expansions=["game/x"], root="game")
    assert [card.name for card in old.cards] == ["A", "B"] and cardforge.lint(old) == []
    copy = old.folder.path
    del old
    gc.collect()
    assert not copy.exists()


@pytest.mark.parametrize(
    ("old", "says"), [("v9", "no revision 'v9'"), ("v1:nowhere", "no 'nowhere' in revision"), ("v1:.", "not a game")]
)
def test_a_version_that_does_not_exist_is_wrong_usage(write, run, commit, old, says):
    write({"game.yaml": GAME, "units.csv": OLD})
    commit("v1")
    result = run("diff", old, "game")

    assert result.exit_code == 2 and says in result.stderr


def test_print_since_a_revision_prints_what_differs(write, commit):
    write({"game.yaml": GAME, "units.csv": OLD})
    commit("v1")
    game = cardforge.load_game(write({"units.csv": NEW}))
    pages = read_pages(cardforge.write_pdf(game, since="v1", layout="sheet"))

    assert sum(len(page.cards) for page in pages) == 1 + 2 + 3 + 4


def test_the_page_shows_each_card_before_and_after_and_keeps_text_as_text(versions, run, browser):
    (versions / "v2/units.csv").write_text(NEW.replace("attacked", "<img src=x onerror=alert(1)>"))
    run("diff", versions / "v1", versions / "v2", "-o", "page.html")
    page, requests = browser.new_page(viewport={"width": 380, "height": 800}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(Path("page.html").resolve().as_uri())
    knight = page.locator("#changed article", has_text="Knight")
    before, after = (picture.get_attribute("src") for picture in knight.locator("img").all())

    assert before != after and page.evaluate("[...document.images].every(image => image.naturalWidth > 300)")
    assert knight.locator("del").all_inner_texts() == ["2", "attacked"]
    assert knight.locator("ins").all_inner_texts() == ["3", "<img src=x onerror=alert(1)>"]
    assert page.locator("h2").all_inner_texts() == ["Changed", "Renamed", "Added", "Removed", "Composition", "Odds"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    assert len([url for url in requests if not url.startswith("data:")]) == 1
    page.close()


def test_an_expansion_only_adds_to_its_base():
    changes = cardforge.diff(cardforge.load_game("bang"), cardforge.load_game("dodge-city"))

    assert (changes.removed, changes.changed, changes.redrawn) == ([], [], [])
    assert sum(card.count for card in changes.added if card.deck == "playing") == 40


BUILDER = """
decks:
  starters: {kind: supply, cards: [{name: Copper, count: 28}, {name: Pick, count: 12}]}
  market: {cards: [{name: Knight, count: 4}, Dragon]}
  roles: {kind: role, cards: [{name: Miner, count: 3}, {name: Mole, count: 2}]}
keywords: {Guard: {reminder: Blocks.}}
roles: {2: {Miner: 1, Mole: 1}, 4: {Miner: 3, Mole: 1}}
setup: {personal_deck: {from: starters, cards: {Copper: 7, Pick: 3}}, hand: 5}
table: {dice: {d6: 1}}
rulebook: rules.md
"""
RULES = "# Rules\n\nDig deep.\n\n## Turn\n\nAt the start of your turn, draw five cards.\n"


def edited_builder(write, old="", new="", rules=RULES):
    edited = "# A comment moves every line.\n" + BUILDER.replace(old, new)
    folder = write({"a/game.yaml": BUILDER, "a/rules.md": RULES, "b/game.yaml": edited, "b/rules.md": rules})
    return cardforge.diff(cardforge.load_game(folder / "a"), cardforge.load_game(folder / "b"))


@pytest.mark.parametrize(
    ("old", "new", "settings"),
    [
        ("", "", {}),
        ("hand: 5", "hand: 4", {"setup.hand": ["5", "4"]}),
        ("hand: 5", "hand: {2-3: 5, 4: 4}", {"setup.hand": ["5", "5, 4 from 4 players"]}),
        ("Miner: 3, Mole: 1", "Miner: 2, Mole: 2", {"roles.4": ["3 Miner, 1 Mole", "2 Miner, 2 Mole"]}),
        ("Blocks.", "Blocks one.", {"keywords.Guard.reminder": ["Blocks.", "Blocks one."]}),
        ("d6: 1", "d6: 1, d8: 2", {"table.dice.d8": ["", "2"]}),
        ("market: {", "market: {kind: event, ", {"decks.market.kind": ["playing", "event"]}),
    ],
)
def test_settings_are_compared(write, old, new, settings):
    assert edited_builder(write, old, new).to_dict()["settings"] == settings


def test_settings_and_the_rulebook_are_in_the_text_and_on_the_page(write):
    changes = edited_builder(write, "hand: 5", "hand: 4", RULES.replace("five", "four"))
    page = cardforge.write_diff(changes).read_text(encoding="utf-8")

    assert "Settings\n  setup.hand: 5 → 4" in str(changes)
    assert 'Rulebook\n  Turn: "…your turn, draw five cards." → "…your turn, draw four cards."' in str(changes)
    assert "<del>5</del> → <ins>4</ins>" in page and "draw <del>five</del><ins>four</ins> cards." in page


def test_a_deck_builders_hand_comes_from_its_own_deck_and_not_the_market(write):
    assert edited_builder(write, "Dragon]", "Dragon, Imp]").odds == []

    (shift,) = edited_builder(write, "Copper: 7, Pick: 3", "Copper: 8, Pick: 2").odds
    # No Pick in five of ten cards: 21 of 252 hands with three Picks, and 56 with two.
    assert (shift.cards, shift.old, shift.new) == (["Pick"], approx(1 - 21 / 252), approx(1 - 56 / 252))
