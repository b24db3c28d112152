"""The preview over HTTP: what it serves, what it refuses, and which saves it notices."""

import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pdfplumber
import pytest
from PIL import Image
from preview_client import CAMP, GAME, GEAR, Client, cards, previewing
from support import BLUE, PROJECT, RED, WHITE, block_font, extent_of, image_file, svg

import cardforge
from cardforge.preview import pictures, server, watcher
from cardforge.preview.inputs import Inputs

TEMPLATED = {"game.yaml": "card_size: 60x90mm\ndecks:\n  gear: {cards: gear.csv, template: t.yaml}\n", "gear.csv": GEAR}
NAMED = 'layers:\n  - text: "{{ name }}"\n'


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda game, **options: stack.enter_context(previewing(game, **options))


def fronts(state):
    return {name: card["front"] for name, card in cards(state).items()}


def error_codes(state):
    return [finding["code"] for finding in state["findings"] if finding["severity"] == "error"]


def is_clean(state):
    return not (state["stale"] or state["failure"] or error_codes(state))


def test_the_state_lists_the_cards_by_deck(write, start):
    more = "  maps: {cards: [Cave], back: none, card_size: 70x50mm}\ncomponents:\n  coins: {round: true, cards: [Coin]}"
    state = start(write(CAMP | {"game.yaml": GAME + more})).state()

    assert [(deck["id"], deck["width"], deck["height"], deck["round"]) for deck in state["decks"]] == [
        ("gear", 63.5, 88.9, False),
        ("maps", 70, 50, False),
        ("coins", 20, 20, True),
    ]
    torch, rope, _, cave, _ = cards(state).values()
    assert (torch["id"], torch["count"], torch["fields"], torch["place"]) == (
        "torch",
        2,
        {"text": "Burns."},
        "gear.csv:2",
    )
    assert torch["front"] != rope["front"]
    assert torch["back"] == rope["back"] is not None
    assert cave["back"] is None


def test_a_picture_is_the_trim_or_has_the_bleed_round_it(write, start):
    template = "layers: [{shape: box, fill: red, left: 0, top: 0, width: 30, height: 20}]"
    preview = start(write(TEMPLATED | {"t.yaml": template}))
    state = preview.state()

    trim = preview.picture(fronts(state)["Torch"], "size=900")
    bled = preview.picture(fronts(state)["Torch"], "size=984&bleed=1")

    assert (trim.size, bled.size) == ((600, 900), (684, 984))
    assert extent_of(trim, RED) == pytest.approx((0, 0, 300, 200), abs=1)
    assert extent_of(bled, RED) == pytest.approx((0, 0, 342, 242), abs=1)
    assert bled.getpixel((680, 980)) == WHITE


def test_only_what_changed_is_drawn_again_and_all_on_one_thread(write, start, monkeypatch):
    threads, draw = [], pictures.render_files
    monkeypatch.setattr(
        pictures, "render_files", lambda renders: threads.append(threading.get_ident()) or draw(renders)
    )
    preview = start(write(CAMP))
    before = fronts(preview.state())
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(preview.picture, [*before.values()] * 2))

    write({"gear.csv": GEAR.replace("Holds.", "Frays.")})
    after = fronts(preview.until(lambda state: fronts(state) != before))
    list(map(preview.picture, after.values()))

    assert [name for name in before if before[name] != after[name]] == ["Rope"]
    assert (len(threads), len(set(threads))) == (4, 1)
    assert "immutable" in preview.ask(f"/pictures/{after['Rope']}.png").headers["Cache-Control"]


@pytest.fixture
def events_only(monkeypatch):
    """Nothing is found by the slow look that backs the events up, once the watch is in place."""
    is_watching, watch = threading.Event(), watcher.watchfiles.watch

    def eventful(*folders, **options):
        for changes in watch(*folders, **options | {"rust_timeout": 20}):
            is_watching.set()
            if changes:
                yield changes

    monkeypatch.setattr(watcher.watchfiles, "watch", eventful)
    return is_watching


def test_saves_by_rename_are_pushed(write, start, events_only):
    folder = write(CAMP)
    preview = start(folder)
    assert events_only.wait(30)

    for name in ("Lamp", "Flare"):
        write({".gear.csv.tmp": GEAR.replace("Torch", name)})
        (folder / ".gear.csv.tmp").replace(folder / "gear.csv")

        assert list(cards(preview.until(lambda state, name=name: name in cards(state)))) == [name, "Rope", "Tent"]


def test_saves_are_noticed_where_the_system_gives_no_events(write, start, monkeypatch):
    def refuse(*folders, **options):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr(watcher.watchfiles, "watch", refuse)
    preview = start(write(CAMP))

    write({"gear.csv": GEAR + "Axe,1,Chops.\n"})

    assert len(cards(preview.until(lambda state: "Axe" in cards(state)))) == 4


def test_missing_art_appears_in_a_new_folder_and_is_then_followed(write, start):
    preview = start(write(CAMP | {"gear.csv": "name,art\nTorch,art/fire/torch.png\n"}))
    assert error_codes(preview.state()) == ["T006"]

    write({"Art/fire/Torch.PNG": image_file((900, 900), "red")})
    red = fronts(preview.until(is_clean))["Torch"]
    write({"Art/fire/Torch.PNG": image_file((900, 900), "blue")})
    blue = fronts(preview.until(lambda state: is_clean(state) and fronts(state)["Torch"] != red))["Torch"]

    assert extent_of(preview.picture(red), RED) == extent_of(preview.picture(blue), BLUE) is not None


def test_a_new_symbol_and_a_new_font_are_noticed(write, start):
    template = 'layers:\n  - {text: "A {orb}", font: Blocky}\n'
    preview = start(write(TEMPLATED | {"t.yaml": template, "fonts/more/readme.txt": "", "symbols/readme.txt": ""}))
    assert "T010" in error_codes(preview.state())

    write({"fonts/more/b.ttf": block_font("Blocky", "A{orb}")})
    assert error_codes(preview.until(lambda state: "T010" not in error_codes(state))) == ["T005"]
    write({"symbols/orb.svg": svg()})

    assert extent_of(preview.picture(fronts(preview.until(is_clean))["Torch"]), BLUE)


@pytest.mark.parametrize(
    ("file", "broken"),
    [
        ("game.yaml", "decks: [\n"),
        ("gear.csv", GEAR.replace("Rope,1", "Rope,-1")),
        ("gear.csv", ""),
        ("t.yaml", "layers: [\n"),
        ("t.yaml", NAMED.replace("name", "nmae")),
    ],
)
def test_a_broken_save_keeps_the_last_good_cards(write, start, file, broken):
    files = TEMPLATED | {"t.yaml": NAMED}
    preview = start(write(files))
    good = fronts(preview.state())

    write({file: broken})
    state = preview.until(error_codes)

    assert state["stale"]
    assert fronts(state) == good
    assert preview.picture(good["Rope"]).height == 640
    assert [preview.ask(path).status for path in ("/download/pdf", "/download/room", "/table.png")] == [409] * 3
    write(files)
    assert fronts(preview.until(is_clean)) == good


def test_a_card_with_an_error_is_still_drawn_with_its_finding_beside_it(write, start):
    preview = start(write(CAMP))
    before = fronts(preview.state())

    write({"gear.csv": GEAR.replace("Holds.", "Holds {nothing}.")})
    state = preview.until(error_codes)

    assert not state["stale"]
    assert fronts(state)["Rope"] != before["Rope"]
    beside = {name: [state["findings"][at]["code"] for at in card["findings"]] for name, card in cards(state).items()}
    assert beside == {"Torch": [], "Rope": ["T005"], "Tent": []}


def test_a_fault_that_cards_share_stands_beside_each_of_them(write, start):
    template = "layers: [{text: '{nothing}', if: name != 'Rope'}]"
    state = start(write(TEMPLATED | {"t.yaml": template})).state()

    assert error_codes(state) == ["T005"]
    assert [name for name, card in cards(state).items() if card["findings"]] == ["Torch", "Tent"]


def test_a_game_that_is_broken_from_the_start_recovers(write, start):
    preview = start(write({"game.yaml": "decks: [\n"}))
    state = preview.state()
    assert (error_codes(state), state["decks"], state["stale"]) == (["L002"], [], False)

    write({"game.yaml": GAME})
    preview.until(lambda state: error_codes(state) == ["L001"])
    write({"gear.csv": GEAR})

    assert list(cards(preview.until(is_clean))) == ["Torch", "Rope", "Tent"]


def test_a_folder_that_goes_and_comes_back_is_followed(write, start):
    folder = write(CAMP)
    preview = start(folder)

    shutil.rmtree(folder)
    state = preview.until(lambda state: "there is no game" in (state["failure"] or ""))
    assert (state["stale"], len(cards(state))) == (True, 3)
    write(CAMP | {"gear.csv": "name\nAxe\n"})

    assert list(cards(preview.until(is_clean))) == ["Axe"]


def inputs_of(game):
    game = cardforge.load_game(game)
    cardforge.lint(game)
    return Inputs().now().after_reading(game).now()


def test_a_bare_sheet_is_watched_without_its_neighbours_or_lock_files(write, tmp_path):
    folder = write({"gear.csv": GEAR, "photos/2020/a.txt": "", "notes.txt": ""})
    inputs = inputs_of(folder / "gear.csv")
    assert [path for path in inputs.folders if tmp_path in (path, *path.parents)] == [folder]

    write({"~$gear.xlsx": "", ".~lock.gear.csv#": "", "gear.csv~": "", "notes.txt": "more", "photos/b.txt": ""})
    assert not inputs.have_changed()
    write({"gear.csv": GEAR + "Axe,1,Chops.\n"})
    assert inputs.have_changed()


def test_a_save_during_the_first_reading_is_not_missed(write):
    folder, before = write(CAMP), Inputs().now()
    game = cardforge.load_game(folder)
    write({"gear.csv": GEAR + "Axe,1,Chops.\n"})

    assert before.after_reading(game).have_changed()


def test_reloading_an_unchanged_game_keeps_its_version(write, start):
    preview = start(write(CAMP))
    version = preview.state()["version"]

    assert json.loads(preview.ask("/reload", "POST").body)["version"] == version


def test_downloads_are_what_the_writers_write(write, start, tmp_path):
    folder = write(CAMP | {"game.yaml": GAME + "  maps: {cards: [Cave]}\n"})
    preview = start(folder, decks=("gear",))
    pdf = preview.ask("/download/pdf?paper=letter&layout=sheet")
    room, legacy = preview.ask("/download/room"), preview.ask("/download/room?legacy=1")
    refused = preview.ask("/download/pdf?paper=napkin")

    with pdfplumber.open(io.BytesIO(pdf.body)) as document:
        assert {tuple(sorted((page.width, page.height))) for page in document.pages} == {(612, 792)}
        text = "".join(page.extract_text() for page in document.pages)
    assert (text.count("Shelters."), text.count("Cave")) == (3, 0)
    assert b"Torch" in zipfile.ZipFile(io.BytesIO(room.body)).read("widgets.json")
    names = [reply.headers.get_filename() for reply in (pdf, room, legacy)]
    assert names == ["game.pdf", "game.pcio", "game-legacy.pcio"]
    assert (refused.status, b"napkin" in refused.body) == (400, True)
    assert sorted(path.name for path in folder.iterdir()) == ["game.yaml", "gear.csv"]
    assert not (tmp_path / "out").exists()


def test_components_and_the_rulebook_download_apart(write, start):
    more = "components:\n  coins: {cards: [Coin]}\nrulebook: rules.md\n"
    preview = start(write(CAMP | {"game.yaml": GAME + more, "rules.md": "Pitch first."}))

    for query, word in (("", "Torch"), ("parts=1", "Coin"), ("rules=1", "Pitch")):
        with pdfplumber.open(io.BytesIO(preview.ask(f"/download/pdf?{query}").body)) as document:
            text = "".join(page.extract_text() for page in document.pages)
        assert [each for each in ("Torch", "Coin", "Pitch") if each in text] == [word]


def test_the_table_is_a_picture(write, start):
    reply = start(write(CAMP)).ask("/table.png")

    assert reply.status == 200, reply.body
    assert Image.open(io.BytesIO(reply.body)).width >= 800


def test_no_file_is_served(write, start):
    preview = start(write(CAMP))
    paths = ["/gear.csv", "/game.yaml", "/page/", "/page/../routes.py", "/page/%2e%2e/routes.py", "/pictures/0.png"]
    face = fronts(preview.state())["Torch"]

    assert [preview.ask(path).status for path in paths] == [404] * len(paths)
    assert {preview.ask(f"/pictures/{face}.png?size={size}").status for size in ("0", "9999", "big")} == {400}


def test_only_this_machines_own_page_is_answered(write, start):
    preview = start(write(CAMP))

    def status(path, method="GET", **headers):
        return preview.ask(path, method, {name.replace("_", "-"): value for name, value in headers.items()}).status

    for host in ("cards.example", f"cards.example:{preview.port}", "127.0.0.1.example", "localhost.example", ""):
        assert (status("/", Host=host), status("/state.json", Host=host)) == (403, 403)
    assert status("/", Host=f"localhost:{preview.port}") == status("/", Sec_Fetch_Site="cross-site") == 200
    assert status("/download/pdf", Sec_Fetch_Site="cross-site") == 403
    assert status("/reload", "POST", Origin="http://cards.example") == 403


def test_a_busy_port_is_explained_or_passed_over(write, run, start, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("preview", write(CAMP), "--port", port, "--no-open")
        monkeypatch.setattr(server, "USUAL_PORTS", [port])

        assert start(write(CAMP), port=None).port != port
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "there is no game"),
        (["game", "--deck", "gera"], "did you mean 'gear'"),
        (["game/gear.csv", "--column", "nmae=A"], "did you mean 'name'"),
    ],
)
def test_wrong_usage_ends_at_once(write, run, arguments, message):
    write(CAMP)
    result = run("preview", *arguments, "--port", 0, "--no-open")

    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_the_command_prints_its_address_takes_expansions_and_stops_on_ctrl_c(write):
    write(
        CAMP
        | {
            "more/game.yaml": "extends: ..\ndecks:\n  gear: {cards: [Axe]}\n",
            "gear.csv": GEAR.replace("Holds.", "{nothing}"),
        }
    )
    command = [sys.executable, "-m", "cardforge", "preview", "game", "--with", "game/more", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background inherits a deaf ear to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
            preview = Client(url)
            assert "Axe" in cards(preview.state())
            write({"more/game.yaml": "extends: ..\ndecks:\n  gear: {cards: [Saw]}\n"})
            preview.until(lambda state: "Saw" in cards(state))
            process.send_signal(signal.SIGINT)
            _, said = process.communicate(timeout=30)
        finally:
            process.kill()

    assert process.returncode == 0
    assert "7 cards in 1 deck" in said
    assert said.count("there is no symbol 'nothing'") == 1
    assert "Traceback" not in said


def test_the_routes_and_the_state_are_documented(write, start):
    page = (PROJECT / "docs/preview.md").read_text(encoding="utf-8")
    routes = re.findall(r'"(/[a-z][\w./]*)"', (PROJECT / "cardforge/preview/routes.py").read_text(encoding="utf-8"))
    state = start(write(CAMP | {"gear.csv": "name,text\nTorch,{nothing}\n"})).state()
    keys = [*state, *state["decks"][0], *cards(state)["Torch"]]

    assert len(routes) >= 5
    assert [name for name in (*routes, *keys) if not re.search(rf"[` ]{re.escape(name)}[`?]", page)] == []
