"""Where a translation comes from, and that rules never see it."""

import json

import pytest
from support import codes, only
from translator import CAMP, GERMAN, fill_in, printed, rows_of, save

import cardforge


def names(game):
    return [str(card.shown.name) for card in game.cards]


@pytest.mark.parametrize("header", ["name_de", "Name (de)", "Name [DE]", "nameDe", "de: name", "Name (German)"])
def test_a_column_translates_its_neighbour(write, header):
    folder = write({"cards.csv": f"name,{header},text\nTorch,Fackel,Burns.\nRope,,Holds.\n"})
    original, german = (cardforge.load_game(folder / "cards.csv", lang=lang) for lang in (None, "de"))

    assert names(german) == ["Fackel", "Rope"]
    assert [card.id for card in german.cards] == [card.id for card in original.cards]
    assert printed(original)["Torch"] == ["Torch", "Burns."]
    assert printed(german)["Torch"] == ["Fackel", "Burns."]


def test_every_column_may_name_its_language(write):
    header = "Title (en),Title (de),Title (fr),Effect (en),Effect (de),Effect (fr)"
    file = write({"cards.csv": f"{header}\nTorch,Fackel,Torche,It burns well.,Sie brennt gut.,Elle brûle bien.\n"})
    english, french = (cardforge.load_game(file / "cards.csv", lang=lang) for lang in ("en", "fr"))

    assert (english.id, printed(english)["Torch"]) == ("cards", ["Torch", "It burns well."])
    assert (french.id, printed(french)["Torch"]) == ("cards-fr", ["Torche", "Elle brûle bien."])


def test_a_column_wins_over_the_sheet_and_a_region_over_its_language(write):
    cards = "name,name_pt,name_pt-BR\nBus,Autocarro,Ônibus\nTrain,Comboio,\nBoat,,\nCar,,\n"
    sheets = {
        "lang/pt.csv": "original,translation\nBus,X\nBoat,Barco\nCar,Automóvel\n",
        "lang/pt_br.csv": "original,pt-BR\nCar,Carro\n",
    }
    folder = write({**CAMP, "camp.csv": cards, **sheets})

    assert names(cardforge.load_game(folder, lang="pt_br")) == ["Ônibus", "Comboio", "Barco", "Carro"]
    assert names(cardforge.load_game(folder, lang="pt")) == ["Autocarro", "Comboio", "Barco", "Automóvel"]


def test_in_a_game_a_column_is_a_translation_only_when_it_is_asked_for(write):
    folder = write({**CAMP, "camp.csv": "name,name_de,name_fr,text,text_ar\nTorch,Fackel,Torche,Burns.,تحترق.\n"})
    english = cardforge.load_game(folder)

    assert codes(cardforge.lint(english)) == ["G010"]
    assert "Fackel" in printed(english)["Torch"]
    assert printed(cardforge.load_game(folder, lang="de"))["Torch"] == ["Fackel", "Burns."]
    write({"game.yaml": "language: en\n" + CAMP["game.yaml"]})
    assert printed(cardforge.load_game(folder))["Torch"] == ["Torch", "Burns."]


def test_a_column_can_give_a_language_its_own_picture_but_a_sheet_cannot(write):
    cards = "name,art,art_de\nTorch,{star},{flame}\nRope,Rope,\n"
    folder = write({**CAMP, "camp.csv": cards, "lang/de.csv": "original,translation\nRope,Seil\n"})
    game = cardforge.load_game(folder, lang="de")

    assert [card.shown.get("art") for card in game.cards] == ["{flame}", "Rope"]


def test_a_second_line_overrules_a_repeated_text_in_one_place(write):
    path = fill_in(write(CAMP), GERMAN)
    own = {"where": "camp/tent: text", "original": "Holds fast.", "translation": "Steht fest."}
    save(path, [*rows_of(path), own])
    game = cardforge.load_game(path.parent.parent, lang="de")

    assert [card.shown.get("text") for card in game.cards[1:]] == ["Hält fest.", "Steht fest."]
    assert not cardforge.translate(game, "de").new
    assert rows_of(path)[-1]["where"] == "camp/tent: text"


def test_an_expansion_inherits_its_bases_translation_and_lists_only_its_own(write):
    base = write({f"base/{name}": content for name, content in CAMP.items()}) / "base"
    fill_in(base, GERMAN)
    more = "name: Camp\nextends: base\ndecks: {camp: {cards: [{name: Axe, text: Holds fast.}]}}\n"
    folder = write({"game.yaml": more})
    path = fill_in(folder, {"Axe": "Axt"})

    assert [row["original"] for row in rows_of(path)] == ["Axe"]
    assert cardforge.lint(cardforge.load_game(folder, lang="de")) == []
    save(path, [*rows_of(path), {"original": "Rope", "translation": "Seilchen"}])
    assert names(cardforge.load_game(folder, lang="de")) == ["Fackel", "Seilchen", "Zelt", "Axt"]


def test_a_text_that_an_expansion_changes_is_missing_rather_than_stale(write):
    fill_in(write({f"base/{name}": content for name, content in CAMP.items()}) / "base", GERMAN)
    change = "{change: [{where: {name: Torch}, set: {text: 'Burn 3 Ropes for {star}.'}}]}"
    folder = write({"game.yaml": f"name: Camp\nextends: base\ndecks: {{camp: {change}}}\n"})

    assert codes(cardforge.lint(cardforge.load_game(folder, lang="de"))) == ["G003"]


def test_cards_gives_the_same_ids_with_translated_fields(write, run):
    folder = write(CAMP)
    fill_in(folder, GERMAN)
    english, german = (run("cards", folder, "--format", "json", *more).stdout for more in ([], ["--lang", "de"]))
    english, german = json.loads(english)["cards"], json.loads(german)["cards"]

    assert [card["id"] for card in german] == [card["id"] for card in english]
    assert (german[1]["name"], german[1]["fields"]) == ("Seil", {"text": "Hält fest."})


def test_a_game_that_is_written_in_german_gets_a_german_table_and_keeps_its_file_names(write):
    from cardforge.tabletop.words import words_for

    game = cardforge.load_game(write({**CAMP, "game.yaml": "language: de\n" + CAMP["game.yaml"]}), lang="de")

    assert (game.id, words_for(game).new_game, cardforge.lint(game)) == ("game", "Neues Spiel", [])


def test_an_unknown_language_is_an_error_that_lists_the_known_ones(write, run):
    folder = write({**CAMP, "lang/fr.csv": "original,translation\n", "lang/notes and ideas.csv": ""})
    finding = only(cardforge.lint(cardforge.load_game(folder, lang="fi")))

    assert (finding.code, finding.hint.split(";")[0]) == ("G001", "it has fr")
    assert "write de" in run("lint", folder, "--lang", "German").output
    assert run("lint", folder, "--lang", "../x").exit_code == 2
    assert run("lint", folder, "--lang", "en").exit_code == 0


@pytest.mark.parametrize(
    ("lang", "encoding", "word"), [("ar", "cp1256", "حبل"), ("th", "cp874", "เชือก"), ("ja", "cp932", "縄")]
)
def test_excels_plain_csv_is_read_in_the_languages_code_page(write, lang, encoding, word):
    folder = write({**CAMP, f"lang/{lang}.csv": f"original;translation\r\nRope;{word}\r\n".encode(encoding)})

    assert names(cardforge.load_game(folder, lang=lang))[1] == word


@pytest.mark.parametrize("sheet", [{"lang/de.csv": "english,german\nRope,Seil\n"}, {"lang/de.xlsx": b"PK"}])
def test_a_sheet_that_cannot_be_read_is_one_error(write, sheet):
    assert only(cardforge.lint(cardforge.load_game(write(CAMP | sheet), lang="de"))).code == "G002"
