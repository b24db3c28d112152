"""`translate`, and the outputs of a translated game."""

import json
import random
import re
import zipfile
from pathlib import Path

import pytest
from support import codes
from translator import CAMP, GERMAN, fill_in, in_cyrillic, printed, rows_of, save

import cardforge
from cardforge.layout.text.shaper import Shaper

TOWN = {
    "game.yaml": """
        name: Town
        description: Find the wolf.
        keywords: {Guard: {reminder: Sleeps lightly.}}
        decks:
          tools: {cards: [{name: Lamp, count: 20, text: "[Guard]", weight: 2}]}
          folk: {kind: character, cards: [{name: Baker, count: 2, life: 3}, {name: Smith, life: 4}]}
          pets: {kind: accomplice, cards: [{name: Goose, count: 3}]}
          roles: {kind: role, cards: [{name: Mayor}, {name: Wolf, count: 2}]}
        roles: {3: {Mayor: 1, Wolf: 2}}
        setup: {reveal: Mayor, hand: life, life: {field: life, bonus: {Mayor: 1}}}
        rules: {banned_pairs: {Goose: {Baker: Too much bread.}}}
        table:
          piles: {well: {name: The well}}
          actions: {drop: {name: Drop one, ask: Are you sure?, steps: {move: 1, from: tools, to: well}}}
          notes: [Whisper.]
        rulebook: rules.md
        credits: [Made at night.]
    """,
    "rules.md": "# Rules\n\n- Stay **awake**.\n\n| Hour | Deed |\n|---|---|\n| 1 | Howl |\n",
}


def again(folder):
    return cardforge.translate(cardforge.load_game(folder), "de")


def by_original(path, separator=","):
    return {row["original"]: row for row in rows_of(path, separator)}


def test_the_sheet_has_each_printed_text_once_in_the_games_order(write):
    cards = "name,text,art,color,cost\nTorch,Burns.,{flame},red,2\nRope,Holds.,,blue,X\nTent,Holds.,,red,1d6\n"
    template = "layers: [{text: '{{ name }}: {{ text }} {{ cost }}', color: '{{ color }}'}, {text: Gear, top: 5}]"
    game = "name: Camp\ndecks:\n  camp: {cards: camp.csv, template: t.yaml}\n"
    summary = again(write({"game.yaml": game, "camp.csv": cards, "t.yaml": template}))

    assert [(row["where"], row["original"]) for row in rows_of(summary.path)] == [
        ("game: name", "Camp"),
        ("camp/torch: name", "Torch"),
        ("camp/torch: text", "Burns."),
        ("camp/rope: name", "Rope"),
        ("camp/rope: text", "Holds."),
        ("camp/tent: name", "Tent"),
        ("template t.yaml", "Gear"),
    ]
    assert (summary.lines, summary.new, summary.untranslated) == (7, 7, 7)


def test_a_second_run_does_not_touch_the_sheet(write):
    folder = write(CAMP)
    before = again(folder).path.stat().st_mtime_ns
    summary = again(folder)

    assert (summary.was_written, summary.path.stat().st_mtime_ns) == (False, before)


def test_an_edited_text_keeps_its_line_and_is_marked_until_the_translator_clears_it(write):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN)
    for number in (3, 4):
        write({"camp.csv": CAMP["camp.csv"].replace("Burn 2", f"Burn {number}")})
        assert codes(cardforge.lint(cardforge.load_game(folder, lang="de"))) == ["G004"]
        assert again(folder).changed == 1
    row = by_original(path)["Burn 4 Ropes for {star}."]

    assert (row["status"], row["was"]) == ("changed", "Burn 2 Ropes for {star}.")
    assert row["translation"] == GERMAN[row["was"]]
    assert cardforge.load_game(folder, lang="de").cards[0].shown.get("text") == "Burn 4 Ropes for {star}."

    mended = row | {"translation": "Verbrenne 4 Seile für {star}.", "status": ""}
    save(path, [mended if each == row else each for each in rows_of(path)])
    assert cardforge.lint(cardforge.load_game(folder, lang="de")) == []


def test_undoing_an_edit_takes_the_mark_away(write):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN)
    before = rows_of(path)
    again(write({"camp.csv": CAMP["camp.csv"].replace("Burn 2", "Burn 3")}))
    again(write(CAMP))

    assert rows_of(path) == before


def test_a_paragraph_keeps_its_line_when_it_is_edited_and_another_is_put_before_it(write):
    rules = "Each player draws five cards.\n\nThe youngest player starts the game.\n"
    folder = write({**CAMP, "game.yaml": CAMP["game.yaml"] + "rulebook: rules.md\n", "rules.md": rules})
    path = fill_in(folder, str.upper)
    again(write({"rules.md": "Shuffle.\n\n" + rules.replace("five", "six")}))
    rows = rows_of(path)[-3:]

    assert [(row["translation"][:8], row["status"]) for row in rows] == [
        ("", ""),
        ("EACH PLA", "changed"),
        ("THE YOUN", ""),
    ]


def test_a_sheet_that_excel_has_saved_loses_nothing(write):
    """It has semicolons, another encoding, other columns in another order, and rows of the translator's own."""
    cards = CAMP["camp.csv"].replace("Holds fast.", "Holds ♥.")
    folder = write({**CAMP, "camp.csv": cards})
    path = fill_in(folder, GERMAN | {"Holds ♥.": "Hält."})
    rows = [{"Prüfer": f"Notiz; {index}", **dict(reversed(row.items()))} for index, row in enumerate(rows_of(path))]
    rows[1]["status"] = "ask Jo"
    save(path, [*reversed(rows), {"Prüfer": "Ende"}], ";", "cp1252")
    again(write({"camp.csv": cards.replace("Torch,Burn 2 Ropes for {star}.\n", "Axe,\n")}))
    after = by_original(path, ";")

    assert list(after["Axe"]) == ["Prüfer", "was", "status", "translation", "original", "where"]
    assert [row["Prüfer"] for row in after.values() if row["Prüfer"]] == [
        *(row["Prüfer"] for row in reversed(rows)),
        "Ende",
    ]
    assert (after["Torch"]["translation"], after["Torch"]["status"]) == ("Fackel", "unused; ask Jo")
    assert (after["Holds ♥."]["translation"], after["Holds ♥."]["status"]) == ("Hält.", "")
    again(write({"camp.csv": cards}))
    assert by_original(path, ";")["Torch"]["status"] == "ask Jo"
    assert "Axe" not in by_original(path, ";")


def test_no_run_of_edits_loses_a_translation(write):
    chance, typed = random.Random(15), set()
    texts = [f"{verb} {number} cards from the top." for verb in ("Draw", "Burn", "Show") for number in (2, 3)]
    for step in range(12):
        names = chance.sample(["Ash", "Birch", "Cedar", "Elm", "Fir"], 3)
        folder = write({**CAMP, "camp.csv": "name,text\n" + "".join(f"{n},{chance.choice(texts)}\n" for n in names)})
        path = again(folder).path
        rows = rows_of(path)
        assert typed <= {row["translation"] for row in rows}
        assert len({row["original"] for row in rows}) == len(rows)
        for index, row in enumerate(rows):
            row["translation"] = row["translation"] or f'Zeile "{step}",\n{index}'
        typed = {row["translation"] for row in rows}
        save(path, rows)


def test_no_cell_is_a_formula_and_the_guard_is_not_printed(write):
    folder = write({**CAMP, "camp.csv": "name,text\n=SUM(A1),+1 card each\n"})
    path = fill_in(folder, {"'=SUM(A1)": "=SUMME(A1)", "'+1 card each": "'+1 Karte"})
    again(folder)

    assert [row["translation"] for row in rows_of(path)[1:]] == ["'=SUMME(A1)", "'+1 Karte"]
    assert printed(cardforge.load_game(folder, lang="de"))["=SUM(A1)"] == ["=SUMME(A1)", "+1 Karte"]


@pytest.mark.parametrize(
    "fault",
    [
        {"camp.csv": "name,count\nTorch,-1\n"},
        {"game.yaml": "decks: {camp: {cards: camp.csv, template: t.yaml}}", "t.yaml": "layers: [{txet: Gear}]"},
        {"lang/de.csv": 'original,translation\nRope,"Seil\n'},
        {"lang/de.csv": "name,text\nMy own,file\n"},
    ],
)
def test_nothing_is_written_while_something_cannot_be_read(write, run, fault):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN)
    write(fault)
    before = path.read_bytes()

    assert run("translate", folder, "--lang", "de").exit_code == 1
    assert path.read_bytes() == before


def test_a_failed_write_leaves_the_sheet_whole(write, monkeypatch):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN)
    before = path.read_bytes()
    write({"camp.csv": "name\nAxe\n"})

    def refuse(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(OSError, match="No space"):
        again(folder)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_bundled_game_is_not_changed_and_the_language_is_needed(write, run):
    assert "--extends zap" in run("translate", "zap", "--lang", "fr").output
    assert run("translate", write(CAMP)).exit_code == 2


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def test_no_word_that_a_player_reads_escapes_the_sheet(write, monkeypatch):
    folder = write(TOWN)
    path = fill_in(folder, in_cyrillic, "ru")
    game = cardforge.load_game(folder, lang="ru")
    drawn, shape = set(), Shaper.shape
    monkeypatch.setattr(Shaper, "shape", lambda self, text, lettering: drawn.add(text) or shape(self, text, lettering))
    # The layout may have been kept by an earlier run, so the cards are read from their faces.
    drawn.update(text for side in ("front", "back") for texts in printed(game, side).values() for text in texts)
    rooms = [cardforge.write_room(game, format=kind) for kind in ("pcio", "vtt")]
    rooms.append(cardforge.write_room(game, legacy=True))

    assert [finding for finding in cardforge.lint(game) if finding.code.startswith("G")] == []
    assert [text for text in drawn if re.search("[A-Za-z]{2}", re.sub(r"\{.*?\}|<.*?>", "", text))] == []
    assert {"Гоосе + Бакер", "(Слеепс лигхтлы.)"} <= {text.strip() for text in drawn}
    english = {row["original"] for row in rows_of(path) if row["original"][0].isupper()}
    for room in rooms:
        with zipfile.ZipFile(room) as archive:
            documents = [json.loads(archive.read(name)) for name in archive.namelist() if name.endswith(".json")]
        said = set(strings_in(documents))
        assert "Дроп оне" in said
        assert said & english == set(), room


def test_the_box_is_translated(write):
    import pdfplumber

    folder = write({**CAMP, "game.yaml": CAMP["game.yaml"] + "players: 2-4\n"})
    fill_in(folder, GERMAN)
    with pdfplumber.open(cardforge.write_box(cardforge.load_game(folder, lang="de"))) as pdf:
        letters = "".join(char["text"] for char in pdf.pages[0].chars).upper()

    assert "3 KARTEN" in letters
    assert "2–4 PERSONEN" in letters


def test_languages_have_their_own_outputs_and_print_records(write):
    folder = write(CAMP)
    path = fill_in(folder, GERMAN)
    english, german = (cardforge.load_game(folder, lang=lang) for lang in (None, "de"))

    assert cardforge.write_pdf(english, changed=True) == Path("out/game/game.pdf")
    assert cardforge.write_pdf(german, changed=True) == Path("out/game-de/game-de.pdf")
    save(path, [row | {"translation": row["translation"].replace("Zelt", "Jurte")} for row in rows_of(path)])
    assert cardforge.write_pdf(cardforge.load_game(folder), changed=True) is None
    assert cardforge.write_pdf(cardforge.load_game(folder, lang="de"), changed=True)
    assert cardforge.write_overview(english, "both/") != cardforge.write_overview(german, "both/")


def test_a_translators_braces_are_never_filled_in(write):
    from cardforge.tabletop.words import words_for

    folder = write({**CAMP, "lang/fr.csv": "original,translation\nPage {number},{number.real} {0} {x} } {number}\n"})
    page = words_for(cardforge.load_game(folder, lang="fr")).page

    assert page.format(number=7) == "{number.real} {0} {x} } 7"
