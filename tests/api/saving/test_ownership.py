"""An output replaces only what cardforge wrote and nobody has changed."""

import json
import os
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from support import codes, image_file
from tree import snapshot

import cardforge
from cardforge.api.saving import save_folder

PLAIN = {"t.yaml": "layers: [{text: '{{ name }}{{ text }}'}]"}
# Each command, and one of the files that it writes.
OUTPUTS = [
    ("build", "out/game/game.pdf"),
    ("build", "out/game/game.pcio"),
    ("build", "out/game/overview.png"),
    ("print", "out/game/game.pdf"),
    ("report", "out/game/game-report.html"),
    ("images --dpi 20", "out/game/images/torch.png"),
    ("images --dpi 20", "out/game/images/counts.csv"),
    ("images --dpi 20", "out/game/images/credits.txt"),
    ("images --vendor mpc", "out/game/mpc/fronts/001.png"),
    ("images --vendor dtc", "out/game/dtc/game-dtc.pdf"),
    ("tts", "out/game/tts/game.json"),
    ("room --format csv", "out/game/game-csv/d.csv"),
    ("room --format json", "out/game/game-room/widgets.json"),
]
# What commit 911cb52 wrote for a small game, with the game: each of build, images, tts, room, report and print.
FIRST_RELEASE = Path(__file__).with_name("first-release.zip")
FIRST_RELEASE_FILES = {
    "build": ["old.pdf", "old-parts.pdf", "old.pcio", "overview.png"],
    "images --dpi 30": ["images/torch.png", "images/counts.csv"],
    "images --vendor dtc": ["dtc/old-dtc.pdf"],
    "tts": ["tts/old.json", "tts/old.png"],
    "room --format csv": ["old-csv/main.csv"],
    "room --format json": ["old-room/widgets.json"],
    "report": ["old-report.html"],
}


@pytest.fixture
def game(write):
    def game(cards="Torch", more=""):
        deck = f"decks: {{d: {{template: t.yaml, back: t.yaml, cards: [{cards}]}}}}"
        return write({"game.yaml": f"credits: [Art by the designer]\ncard_size: micro\n{deck}\n{more}", **PLAIN})

    return game


@pytest.fixture
def first_release():
    with zipfile.ZipFile(FIRST_RELEASE) as archive:
        archive.extractall()
    game_file = Path("old/game.yaml")
    game_file.write_text(game_file.read_text().replace("name: Old", "name: New").replace("count: 2", "count: 3"))
    Path("old/plain.yaml").write_text("layers: [{text: '{{ name }}!'}]")


def assert_refused(run, *arguments, says="Nothing was written"):
    before = snapshot()
    result = run(*arguments)

    assert result.exit_code == 2 and says in result.stderr and "empty" not in result.stderr
    assert snapshot() == before


def test_images_refuses_a_folder_of_the_users_art(write, run):
    art = {"art/torch.png": image_file((9, 9)), "art/other.png": image_file((5, 5)), "art/credits.txt": "By me"}
    folder = write({"cards.csv": "name,art,text\nTorch,🔥,Burn.\n", **art})

    assert_refused(run, "images", folder / "cards.csv", "-o", folder / "art", says="1 file (credits.txt)")


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_our_own_file_is_replaced_until_the_user_changes_it(game, run, command, name):
    assert run(*command.split(), game()).exit_code == 0
    first = Path(name).read_bytes()
    edited = game("{name: Torch, text: Burns., count: 2}")
    edited.joinpath("game.yaml").write_text(edited.joinpath("game.yaml").read_text().replace("Art by", "Drawn by"))
    assert run(*command.split(), edited).exit_code == 0
    content = bytearray(Path(name).read_bytes())
    assert content != first

    content[len(content) // 2] ^= 1
    Path(name).write_bytes(content)
    assert_refused(run, *command.split(), edited, says="changed since cardforge wrote it")


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_a_file_of_the_users_with_an_outputs_name_is_safe(game, run, command, name):
    Path(name).parent.mkdir(parents=True)
    Path(name).write_bytes(image_file((9, 9)) if name.endswith(".png") else b"face,back,copies,deck,name\n")

    assert_refused(run, *command.split(), game(), says=str(Path(name)))


def test_sealed_files_open_in_other_programs_and_are_known_after_a_move(game):
    loaded = cardforge.load_game(game())
    paths = cardforge.build(loaded, "here")

    assert len(pypdfium2.PdfDocument(paths["pdf"].read_bytes())) == 2
    with zipfile.ZipFile(paths["room"]) as archive, Image.open(paths["overview"]) as picture:
        assert archive.testzip() is None
        picture.verify()
    Path("here").rename("there")
    assert cardforge.build(cardforge.load_game(game("Rope")), "there")["pdf"].exists()


@pytest.mark.parametrize("command", FIRST_RELEASE_FILES)
def test_the_first_releases_files_are_ours(first_release, run, command):
    paths = [Path("out/old", name) for name in FIRST_RELEASE_FILES[command]]
    before = [path.read_bytes() for path in paths]

    assert run(*command.split(), "old").exit_code == 0
    assert all(path.read_bytes() != content for path, content in zip(paths, before, strict=True))


@pytest.mark.parametrize("command", FIRST_RELEASE_FILES)
def test_the_first_releases_files_are_the_users_once_edited(first_release, run, command):
    for name in FIRST_RELEASE_FILES[command]:
        path = Path("out/old", name)
        original = path.read_bytes()
        if name.endswith(".png"):
            with Image.open(path) as picture:
                picture.putpixel((3, 3), (255, 0, 0))
                picture.save(path, dpi=(30, 30))
        else:
            path.write_bytes(original + b"my note\n")
        assert_refused(run, *command.split(), "old", says=path.name)
        path.write_bytes(original)


def test_the_first_releases_leftovers_are_removed(first_release, run):
    Path("old/game.yaml").write_text("credits: [Art by the designer]\ndecks: {main: {cards: [Torch]}}")

    assert "old-parts.pdf" in run("build", "old").stderr and not Path("out/old/old-parts.pdf").exists()
    assert "rope.png" in run("images", "old", "--dpi", 20).stderr and not Path("out/old/images/rope.png").exists()


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_stale_parts_pdf_is_removed_if_it_is_untouched_and_else_named(game, is_edited):
    parts = cardforge.build(cardforge.load_game(game(more="components: {c: {cards: [Coin]}}")))["parts"]
    if is_edited:
        parts.write_bytes(parts.read_bytes() + b"% a note\n")
    found = []
    cardforge.build(cardforge.load_game(game()), on_finding=found.append)

    assert parts.exists() == is_edited
    assert codes(found) == ["P009" if is_edited else "P045"] and parts.name in found[0].message


def test_tts_keeps_its_earlier_sheets_for_saved_games_and_says_so(game):
    cardforge.write_tts(cardforge.load_game(game("A, B")), "o")
    earlier, found = set(Path("o").glob("*-1-*.png")), []
    cardforge.write_tts(cardforge.load_game(game("A, C")), "o", on_finding=found.append)

    assert earlier and earlier < set(Path("o").glob("*-1-*.png"))
    assert codes(found) == ["P044"] and earlier.pop().name in found[0].message


def test_a_rooms_stray_jpegs_are_named_like_its_pngs(game):
    Path("o/images").mkdir(parents=True)
    Path("o/images/old.jpg").write_bytes(b"from before there were ledgers")
    found = []
    save_folder(cardforge.load_game(game()), Path("o"), "csv", [("images/new.jpg", b"new")], on_finding=found.append)

    assert codes(found) == ["P009"] and "images/old.jpg" in found[0].message


def test_stale_pictures_go_but_not_the_users_or_those_of_cards_that_were_not_chosen(game):
    def write_images(names, **choices):
        found = []
        cardforge.write_images(cardforge.load_game(game(names)), "o", dpi=20, on_finding=found.append, **choices)
        return codes(found), sorted(path.stem for path in Path("o").glob("*.png"))

    write_images("A, B, C")
    assert write_images("A, B, C", cards=["A"]) == (["P009"], ["a", "b", "c"])
    Path("o/c.png").write_bytes(image_file((9, 9)))
    Path("o/mine.png").write_bytes(image_file((9, 9)))
    assert write_images("A") == (["P045", "P009"], ["a", "c", "mine"])


@pytest.mark.parametrize(
    "user",
    [
        "d: {cards: [Torch, {name: Old, count: 0, art: pics/torch.png}]}",
        "d: {cards: [Torch, {name: Old, count: 0, art: PICS/Torch}]}",
        "d: {cards: [Torch, {name: Old, count: 0, frame: pics/torch.png}]}",
        "d: {cards: [Torch]}, e: {cards: [{name: Old, art: pics/torch.png}]}",
    ],
)
def test_our_own_picture_is_safe_once_the_game_names_it(game, write, run, user):
    pictures = game() / "pics"
    run("images", game(), "-o", pictures, "--dpi", 20)
    folder = write({"game.yaml": f"decks: {{{user}}}"})

    assert_refused(run, "images", folder, "-o", pictures, "--dpi", 20, "--deck", "d", says="the game's own files")


def test_a_file_that_is_named_outright_is_replaced_only_by_its_own_kind(game, run):
    for name in ("mine.pdf", "notes.txt"):
        Path(name).write_text("mine")
    Path("reserved").touch()

    assert_refused(run, "print", game(), "-o", "notes.txt")
    for name in ("mine.pdf", "reserved"):
        assert run("print", game(), "-o", name).exit_code == 0 and Path(name).read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("command", ["print", "report", "room", "room --format csv", "room --format json", "diff game"])
def test_a_last_slash_always_means_a_folder(game, run, command):
    name = "new.csv" if "csv" in command else "new.json"

    assert run(*command.split(), game(), "-o", f"{name}/").exit_code == 0
    assert any(Path(name).iterdir())


@pytest.mark.skipif(os.name != "posix", reason="it makes links")
def test_links_stay_links_and_what_is_behind_them_is_judged(game, run):
    Path("o").mkdir()
    Path("mine.png").write_bytes(image_file((9, 9)))
    for destination in ("../mine.png", "../nowhere.png"):
        Path("o/torch.png").symlink_to(destination)
        assert_refused(run, "images", game(), "-o", "o", "--dpi", 20)
        Path("o/torch.png").unlink()

    run("print", game(), "-o", "shared.pdf")
    first = Path("shared.pdf").read_bytes()
    Path("o/game.pdf").symlink_to("../shared.pdf")
    assert run("print", game("Rope"), "-o", "o").exit_code == 0
    assert Path("o/game.pdf").is_symlink() and Path("shared.pdf").read_bytes() != first


@pytest.mark.skipif(os.name != "posix", reason="it makes links")
def test_a_ledger_cannot_remove_anything_outside_its_folder(game, run):
    run("images", game("Torch, Rope"), "-o", "o", "--dpi", 20)
    Path("kept").mkdir()
    Path("o/rope.png").rename("kept/rope.png")
    Path("o/link").symlink_to("../kept")
    ledger = json.loads(Path("o/.cardforge.json").read_text())
    (listed,) = ledger["outputs"].values()
    listed |= dict.fromkeys(
        ["../kept/rope.png", "link/rope.png", str(Path("kept/rope.png").resolve())], listed["rope.png"]
    )
    Path("o/.cardforge.json").write_text(json.dumps(ledger))

    assert run("images", game(), "-o", "o", "--dpi", 20).exit_code == 0
    assert Path("kept/rope.png").exists()


def test_a_file_of_the_users_with_the_ledgers_name_is_safe(game, run):
    Path("o").mkdir()
    Path("o/.cardforge.json").write_text('{"theme": "dark"}')

    assert_refused(run, "images", game(), "-o", "o", says=".cardforge.json")
